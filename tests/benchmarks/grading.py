"""Time `perceptron grade` against another checkout, and watch its memory. For Linux.

    python tests/benchmarks/grading.py [OTHER] [--students 200] [--format 2] [--large]

OTHER is a folder that holds another version's source. Without it, eec366f is taken from git. Both
grade one Canvas zip of released workspaces, no two the same, in the order ours, theirs, theirs,
ours. The ratio of processor time is the one to trust on a busy machine.
"""

import argparse
import io
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # for the made-up learners

from course import write_tree
from course.downloads import ordinary_class, read_csv, released, write_download

from perceptron_from_scratch.exercises import read_assignment

ROOT = Path(sys.path[0]).parent


def megabytes(pid):
    """The memory of a process and all that it has started. A shared page counts once."""
    total = 0
    with suppress(OSError, IndexError):  # it may end as we look
        total = (
            int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024
        )
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(map(megabytes, children.read_text().split()))
    return total


def measure(label, source, download, handout):
    """Grade the download with the code in `source`. Gives seconds, CPU seconds and the total."""
    with TemporaryDirectory() as folder:
        out, peak, start, cpu = Path(folder, "out"), 0, perf_counter(), sum(os.times()[2:4])
        arguments = ["grade", download, "--out", out, "--assignment", handout]
        grader = subprocess.Popen(
            [sys.executable, "-m", "perceptron_from_scratch", *arguments],
            cwd=source,
            env=os.environ | {"PYTHONPATH": str(source)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while grader.poll() is None:
            peak = max(peak, megabytes(grader.pid))
            with suppress(subprocess.TimeoutExpired):
                grader.wait(0.2)
        seconds, cpu = perf_counter() - start, sum(os.times()[2:4]) - cpu
        assert grader.returncode == 0
        scores = [int(row["score"]) for row in read_csv(out / "grades.csv")]
    print(
        f"{label}, {len(scores)} students: {seconds:.1f} s ({cpu:.1f} s of CPU), "
        f"peak {peak:.0f} MB in all its processes, total score {sum(scores)}",
        flush=True,
    )
    return seconds, cpu, sum(scores)


def main(folder, options):
    if (other := options.other) is None:
        archive = subprocess.check_output(["git", "archive", "--format=zip", "eec366f"], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(other := folder / "eec366f")
    blank = released("all", options.format)
    handout = write_tree(folder / "handout", blank)
    exercises = read_assignment(handout).exercises

    def run(source, size):
        people = ordinary_class(size, blank, exercises)
        download = write_download(folder / "class.zip", "Canvas", people)
        label = "today" if source == ROOT else source.name
        seconds, cpu, total = measure(label, source, download, handout)
        assert source != ROOT or total == sum(len(person.passes) for person in people)
        return seconds, cpu

    order = [ROOT, other.resolve(), other.resolve(), ROOT]
    times = zip(*(run(source, options.students) for source in order))
    clock, cpu = ((b + c) / (a + d) for a, b, c, d in times)
    print(f"Today's speed is {cpu:.2f} times {other.name}'s by CPU, and {clock:.2f} by the clock.")
    if options.large:
        run(ROOT, 5 * options.students)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "other", nargs="?", type=Path, help="a folder with another version's source"
    )
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--format", type=int, choices=(1, 2), default=2, help="of the workspaces")
    parser.add_argument("--large", action="store_true", help="then a class five times the size")
    with TemporaryDirectory() as scratch:
        main(Path(scratch), parser.parse_args())
