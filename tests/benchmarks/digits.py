"""Handwritten digits, through `perceptron train` and `predict`, beside scikit-learn's models.

    python tests/benchmarks/digits.py [scores] [writers] [rows] [memory]

With no words it runs them all. `memory` writes a file of MNIST's size, and needs Linux.
"""

import json
import re
import subprocess
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

from perceptron_from_scratch import hold_out, tables
from perceptron_from_scratch.cli import main

DIGITS = Path(tables.__file__).with_name("optdigits.csv")
LINES = DIGITS.read_text().splitlines(keepends=True)
ACTIVATIONS = ["sigmoid", "tanh", "relu"]
SEEDS = range(5)


def run(*words):
    with redirect_stdout(StringIO()) as printed, redirect_stderr(StringIO()) as errors:
        if main([str(word) for word in words]):
            sys.exit(errors.getvalue())
    return printed.getvalue()


def train(file, activation, *options, epochs=15):
    network = ["--hidden", 32, "--epochs", epochs, "--activation", activation]
    return json.loads(run("train", file, "--label", 65, *network, "--json", *options))


def theirs(name, training, test, seed):
    """scikit-learn's default training, run until it settles, on inks scaled from 0 to 1."""
    from sklearn.linear_model import Perceptron
    from sklearn.neural_network import MLPClassifier

    def split(examples):
        return [[ink / 16 for ink in x] for x, _ in examples], [label for _, label in examples]

    model = Perceptron(random_state=seed)
    if name != "perceptron":
        activation = name.replace("sigmoid", "logistic")
        model = MLPClassifier((32,), activation=activation, max_iter=500, random_state=seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return model.fit(*split(training)).score(*split(test))


def report(name, ours, peers):
    spans = [f"{mean(found):.1%} ({min(found):.1%} to {max(found):.1%})" for found in (ours, peers)]
    print(f"  {name:10}  ours {spans[0]}   scikit-learn's {spans[1]}", flush=True)


def scores(folder):
    print(f"A quarter held out at random; 64-32-10, 15 epochs; {len(SEEDS)} seeds")
    splits = [(*hold_out(tables.digits(), seed=seed), seed) for seed in SEEDS]
    for name in ACTIVATIONS:
        found = [train(DIGITS, name, "--seed", seed) for seed in SEEDS]
        ours = [one["network"]["test_accuracy"] for one in found]
        report(name, ours, [theirs(name, *split) for split in splits])
    ours = [one["perceptron"]["test_accuracy"] for one in found]
    report("perceptron", ours, [theirs("perceptron", *split) for split in splits])


def writers(folder):
    """A writer's digits lie together in the file, so a block is mostly in unseen hands."""
    print("A saved relu model, on each of 6 blocks of the file that it never saw")
    digits, ours, peers = tables.digits(), [], []
    for block in range(6):
        start, end = (len(LINES) * edge // 6 for edge in (block, block + 1))
        (folder / "old.csv").write_text("".join(LINES[:start] + LINES[end:]))
        (folder / "new.csv").write_text("".join(LINES[start:end]))
        model = folder / f"{block}.json"
        train(folder / "old.csv", "relu", "--model", model)
        printed = run("predict", model, folder / "new.csv", "--out", folder / f"{block}.csv")
        right, rows = re.search(r"Accuracy: .*\((\d+) of (\d+)", printed).groups()
        ours.append(int(right) / int(rows))
        training, _ = hold_out(digits[:start] + digits[end:])
        peers.append(theirs("relu", training, digits[start:end], 0))
    report("relu", ours, peers)


def rows(folder):
    seconds = []
    for copies in (1, 10):
        (folder / "rows.csv").write_text("".join(LINES * copies))
        start = process_time()
        train(folder / "rows.csv", "relu", epochs=2)
        seconds.append(process_time() - start)
    print(
        f"2 epochs: {len(LINES):,} rows take {seconds[0]:.1f} s, and ten times the rows "
        f"{seconds[1]:.1f} s, which is {seconds[1] / seconds[0]:.1f} times as long"
    )


MEASURE = """
import sys, time
from perceptron_from_scratch.cli import main
status = main(sys.argv[1:])
# getrusage would give the parent's peak, if that is higher.
peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1e3
print(f"{peak:.0f} MB at the peak, {time.process_time():.0f} s", file=sys.stderr)
sys.exit(status)
"""


def write_large(path, count):
    """The digits, enlarged to 28 x 28, with the label first and ink from 0 to 255."""
    random, pictures = Random(0), []
    for inks, digit in tables.digits():
        pixels = [0] * 784
        for y in range(24):
            for x in range(24):
                ink = int(inks[y // 3 * 8 + x // 3])
                pixels[(y + 2) * 28 + x + 2] = ink * 15 + random.randrange(16) if ink > 7 else 0
        pictures.append(",".join(map(str, [digit, *pixels])) + "\n")
    with path.open("w") as file:
        file.write(",".join(["label", *(f"pixel{i}" for i in range(784))]) + "\n")
        file.writelines(random.choice(pictures) for _ in range(count))


def memory(folder):
    for count in (6000, 60_000):
        write_large(path := folder / "large.csv", count)
        words = ["train", path, "--rows", "1000", "--epochs", "1", "--json"]
        done = subprocess.run(
            [sys.executable, "-c", MEASURE, *words], capture_output=True, text=True, check=True
        )
        size = path.stat().st_size / 1e6
        print(f"--rows 1000 of {count:,} x 785 ({size:.0f} MB): {done.stderr.strip()}", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (scores, writers, rows, memory)}
    for word in sys.argv[1:] or parts:
        with TemporaryDirectory() as scratch:
            parts[word](Path(scratch))
