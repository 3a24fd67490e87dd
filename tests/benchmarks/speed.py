"""Time training against plain lists, micrograd and scikit-learn.

    python tests/benchmarks/speed.py

Each pair runs interleaved in this one process. A ratio is the median, over the rounds, of the
other's time divided by ours, so above 1 means that we are faster. Our perceptron keeps its best
epoch, so the fair baseline is the one that does too.
"""

import gc
import platform
import random
import tracemalloc
from functools import partial
from statistics import median
from time import process_time

import baselines

from perceptron_from_scratch import (
    accuracy,
    moons,
    rings,
    spirals,
    train_network,
    train_perceptron,
)


def timed(work):
    """What was there before is hidden from the collector, or micrograd would pay to search it."""
    gc.collect()
    gc.freeze()
    start = process_time()
    result = work()
    return process_time() - start, result


def compare(title, ours, other, rounds=15):
    times = [(timed(ours)[0], timed(other)[0]) for _ in range(rounds)]
    ratio = median(theirs / mine for mine, theirs in times)
    mine, theirs = (1000 * median(column) for column in zip(*times))
    print(f"{title:58} {mine:8.1f} ms {theirs:8.1f} ms {ratio:6.2f}x", flush=True)


def noisy(count, features, seed=0):
    """Points split by a plane, with one label in ten flipped, so that training never stops."""
    rng = random.Random(seed)
    points = [[rng.gauss(0, 1) for _ in range(features)] for _ in range(count)]
    return [(x, int((sum(x) > 0) != (rng.random() < 0.1))) for x in points]


def plain(examples):
    return [(list(x), label) for x, label in examples]


def peak_kilobytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def perceptrons():
    for features in (2, 60):
        data, fresh = noisy(1000, features), noisy(1000, features, seed=1)
        ours = partial(train_perceptron, data, max_epochs=20)
        title = f"perceptron, {features} features, against"
        lists = partial(baselines.plain_perceptron, data, 20)
        peer = partial(baselines.sklearn_perceptron, data, 20)
        compare(f"{title} lists that keep the best", ours, partial(lists, keep_best=True))
        compare(f"{title} lists that do not", ours, lists)
        compare(f"{title} scikit-learn", ours, peer)
        run = ours()
        print(
            f"  fresh accuracy: last {accuracy(run.perceptron, fresh):.1%}, "
            f"best {accuracy(run.best, fresh):.1%}, scikit-learn {peer().score(*zip(*fresh)):.1%}"
        )


def networks():
    data = plain(moons())
    for hidden in [(8,), (16, 16)]:
        ours = partial(train_network, data, hidden, 5)
        title = f"5 epochs, hidden {hidden}, against"
        compare(f"{title} lists", ours, partial(baselines.plain_network, data, hidden, 5))
        for size in (1, 16):
            peer = partial(baselines.micrograd_network, data, hidden, 5, batch_size=size)
            compare(f"{title} micrograd, {size} at a time", ours, peer, 3)


def scaling():
    small, large = noisy(1000, 2), noisy(10_000, 2)
    trainers = {
        "perceptron": lambda data, epochs: train_perceptron(data, max_epochs=epochs),
        "network": lambda data, epochs: train_network(data, (8,), epochs),
    }
    for name, train in trainers.items():
        title = f"{name}, 1,000 examples against 10,000"
        compare(title, partial(train, small, 5), partial(train, large, 5))
        peaks = [peak_kilobytes(partial(train, small, epochs)) for epochs in (10, 100)]
        print(f"  peak memory: {peaks[0]:.0f} kB for 10 epochs, {peaks[1]:.0f} kB for 100")


def against_scikit_learn():
    for dataset, hidden in [(moons, (8,)), (rings, (8,)), (spirals, (16, 16))]:
        data, fresh = plain(dataset()), plain(dataset(1000, seed=1))
        seconds, fit = timed(partial(train_network, data, hidden, 400))
        print(
            f"{dataset.__name__}, 400 epochs: {seconds:.1f} s, {accuracy(fit.network, fresh):.1%}"
        )
        for name, like_ours in [("our settings", True), ("its ReLU and Adam", False)]:
            seconds, model = timed(partial(baselines.sklearn_network, data, hidden, 400, like_ours))
            print(f"  MLPClassifier with {name}: {seconds:.1f} s, {model.score(*zip(*fresh)):.1%}")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.platform()}")
    print(f"{'':58} {'ours':>11} {'other':>11}  ratio")
    perceptrons()
    networks()
    scaling()
    against_scikit_learn()
