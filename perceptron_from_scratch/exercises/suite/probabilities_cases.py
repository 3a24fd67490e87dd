"""What the exercises in probabilities.py must do."""

from math import e, log
from random import Random

from ... import Vector, softmax, softmax_cross_entropy
from .inputs import s_curve, worked
from .statements import Cases, Suite, expect, extreme

SIZES = [2, 3, 4, 3, 6]
REPEATS = "two sums are equal"


def shares_and_sums(random: Random, count: int, trial: int) -> tuple[list[float], Vector]:
    """Work backwards: choose the probabilities, and shift their logarithms to make the sums."""
    parts, shift = random.sample(range(1, 20), count), [0, -6, 3, -2][trial % 4]
    return [part / sum(parts) for part in parts], Vector(log(part) + shift for part in parts)


class Softmax(Suite):
    def worked_examples(self) -> Cases:
        yield expect(softmax, Vector([1, 3]), gives=Vector([s_curve(-2), s_curve(2)]))
        yield expect(softmax, Vector([0, -1]), gives=Vector([s_curve(1), s_curve(-1)]))
        yield expect(softmax, Vector([log(2), 0, log(5)]), gives=Vector([2 / 8, 1 / 8, 5 / 8]))

    def random_inputs(self) -> Cases:
        for trial, (random, count) in enumerate(self.sized_trials("softmax", SIZES)):
            shares, sums = shares_and_sums(random, count, trial)
            yield expect(softmax, sums, gives=Vector(shares))

    def equal_sums(self) -> Cases:
        yield expect(softmax, Vector([0, 0]), gives=Vector([0.5, 0.5]), when=REPEATS)
        yield expect(softmax, Vector([0, log(2), 0]), gives=Vector([0.25, 0.5, 0.25]), when=REPEATS)

    def the_far_ends(self) -> Cases:
        pair = [s_curve(-1), s_curve(1)]
        for sums, answer, size in worked(
            ([1000, 1001], pair, "far above 0"),
            ([-1001, -1000], pair, "far below 0"),
            ([-1000, 1000], [0, 1], "far apart"),
            ([1000, -1000, -1000, -1000], [1, 0, 0, 0], "far apart"),
            ([0, -200], [1, e**-200], "far apart"),
            ([1000, 1000, -100_000], [0.5, 0.5, 0], "far apart"),
            ([0, 0, 1000, 0], [0, 0, 1, 0], "far apart"),
        ):
            when = f"the sums are {size}"
            yield extreme(softmax, Vector(sums), gives=Vector(answer), tolerance=1e-300, when=when)


class SoftmaxCrossEntropy(Suite):
    def worked_examples(self) -> Cases:
        for sums, label, probability in worked(
            ([1, 3], 0, s_curve(-2)),
            ([1, 3], 1, s_curve(2)),
            ([0, -1], 1, s_curve(-1)),
            ([log(2), 0, log(5)], 2, 5 / 8),
        ):
            yield expect(softmax_cross_entropy, Vector(sums), label, gives=-log(probability))

    def random_inputs(self) -> Cases:
        for trial, (random, count) in enumerate(self.sized_trials("softmax loss", SIZES)):
            shares, sums = shares_and_sums(random, count, trial)
            label = shares.index(max(shares)) if trial % 3 == 0 else random.randrange(count)
            yield expect(softmax_cross_entropy, sums, label, gives=-log(shares[label]))

    def equal_sums(self) -> Cases:
        yield expect(softmax_cross_entropy, Vector([0, 0]), 1, gives=log(2), when=REPEATS)
        yield expect(softmax_cross_entropy, Vector([4, 4, 4]), 2, gives=log(3), when=REPEATS)

    def the_far_ends(self) -> Cases:
        for sums, label, answer, size in [
            ([1000, 1001], 0, -log(s_curve(-1)), "far above 0"),
            ([-1001, -1000], 1, -log(s_curve(1)), "far below 0"),
            ([1000, -1000], 1, 2000, "far apart"),
            ([-1000, -1000, -1000, 1000], 3, 0, "far apart"),
            ([0, 40], 0, 40, "far apart"),
            ([0, -744], 1, 744, "far apart"),
            ([1000, 1000, 0], 2, 1000 + log(2), "far apart"),
            ([-100_000, 0, 1], 0, 100_001 - log(s_curve(1)), "far apart"),
            ([0, 0, 1000, 0], 0, 1000, "far apart"),
        ]:
            when = f"the sums are {size}"
            yield extreme(softmax_cross_entropy, Vector(sums), label, gives=answer, when=when)
