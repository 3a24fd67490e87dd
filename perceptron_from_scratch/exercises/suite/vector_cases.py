"""What the exercises in vector.py must do."""

from math import atan2, cos, dist, pi, sin

from ... import Vector
from .inputs import numbers, products, tidy, worked
from .statements import Cases, Suite, expect, extreme, refuses

LENGTHS = [2, 3, 1, 4, 3, 5, 9]
REPEATS = "an entry is repeated"
TINY = "the entries are tiny"
SAME, OPPOSITE = "the arrows point the same way", "the arrows point opposite ways"
UNEQUAL = [
    (Vector([1, 2]), Vector([3, 4, 5]), "`other` has more entries than `self`"),
    (Vector([1]), Vector([3, 4, 5]), "`other` has more entries than `self`"),
    (Vector([3, 4, 5]), Vector([1, 2]), "`other` has fewer entries than `self`"),
    (Vector([3, 4, 5]), Vector([1]), "`other` has fewer entries than `self`"),
]


class VectorAdd(Suite):
    def worked_examples(self) -> Cases:
        for a, b, total in worked(
            ([1], [10], [11]),
            ([1, 2], [10, 20], [11, 22]),
            ([1, -2, 3], [0, 2, 0.5], [1, 0, 3.5]),
        ):
            yield expect(Vector.__add__, Vector(a), Vector(b), gives=Vector(total))

    def repeated_entries(self) -> Cases:
        for a, b, total in [
            ([2, 2], [1, 5], [3, 7]),
            ([1, 5], [2, 2], [3, 7]),
            ([3, 3], [3, 3], [6, 6]),
        ]:
            yield expect(Vector.__add__, Vector(a), Vector(b), gives=Vector(total), when=REPEATS)

    def random_inputs(self) -> Cases:
        for random, size in self.sized_trials("add", LENGTHS):
            a, total = Vector(numbers(random, size)), Vector(numbers(random, size))
            yield expect(Vector.__add__, a, (total - a).map(tidy), gives=total)

    def tiny_entries(self) -> Cases:
        a, b = Vector([1e-20]), Vector([2e-20])
        yield extreme(Vector.__add__, a, b, gives=Vector([3e-20]), tolerance=0, when=TINY)

    def different_lengths(self) -> Cases:
        for a, b, when in UNEQUAL:
            yield refuses(Vector.__add__, a, b, when=when)


class VectorNorm(Suite):
    def worked_examples(self) -> Cases:
        for entries, length in [([3, 4], 5), ([2, -3, 6], 7), ([-2], 2), ([3], 3), ([0, 0], 0)]:
            yield expect(Vector.norm, Vector(entries), gives=length)
        yield expect(Vector.norm, Vector([0.3, 0, 0.4]), gives=0.5)

    def repeated_entries(self) -> Cases:
        yield expect(Vector.norm, Vector([2, 1, 2]), gives=3, when=REPEATS)
        yield expect(Vector.norm, Vector([3, -3, 3, 3]), gives=6, when=REPEATS)

    def random_inputs(self) -> Cases:
        for random, size in self.sized_trials("norm", LENGTHS):
            entries = numbers(random, size)
            yield expect(Vector.norm, Vector(entries), gives=dist(entries, [0] * size))

    def tiny_entries(self) -> Cases:
        yield extreme(Vector.norm, Vector([3e-20, 4e-20]), gives=5e-20, tolerance=0, when=TINY)


class VectorDot(Suite):
    def worked_examples(self) -> Cases:
        for a, b, answer in worked(
            ([2], [3], 6),
            ([1, 2], [3, 4], 11),
            ([4, 1], [-1, 4], 0),
            ([1, 2, 3], [-4, 0.5, 0], -3),
            ([0, 2, 3], [7, 0, 5], 15),
        ):
            yield expect(Vector.dot, Vector(a), Vector(b), gives=answer)

    def repeated_entries(self) -> Cases:
        for a, b, answer in [([2, 2], [1, 5], 12), ([1, 5], [2, 2], 12), ([3, 3], [3, 3], 18)]:
            yield expect(Vector.dot, Vector(a), Vector(b), gives=answer, when=REPEATS)

    def random_inputs(self) -> Cases:
        for random, size in self.sized_trials("dot", LENGTHS):
            a, b = numbers(random, size), numbers(random, size)
            yield expect(Vector.dot, Vector(a), Vector(b), gives=tidy(products(a, b)))

    def tiny_entries(self) -> Cases:
        yield extreme(
            Vector.dot, Vector([2e-20]), Vector([3e-20]), gives=6e-40, tolerance=0, when=TINY
        )

    def different_lengths(self) -> Cases:
        for a, b, when in UNEQUAL:
            yield refuses(Vector.dot, a, b, when=when)


class VectorAngleTo(Suite):
    def worked_examples(self) -> Cases:
        for a, b, angle in worked(
            ([1, 0], [0, 5], pi / 2),
            ([2, 2], [3, 0], pi / 4),
            ([1, 0], [-1, 1], 3 * pi / 4),
            ([1, 0], [0.6, 0.8], atan2(4, 3)),
            ([0.6, -0.8], [1, 0], atan2(4, 3)),
            ([1, 1, 0], [0, -1, 1], 2 * pi / 3),
            ([0, 0, 2], [0, 3, 3], pi / 4),
            ([1, 1, 1, 1], [0, 0, 0, 3], pi / 3),
            ([0.001, 0], [0, 1], pi / 2),
        ):
            yield expect(Vector.angle_to, Vector(a), Vector(b), gives=angle)

    def random_inputs(self) -> Cases:
        for random in self.trials("angle"):
            first, turn = random.uniform(0, 2 * pi), round(random.uniform(0.1, 3), 2)
            second = first + random.choice([turn, -turn])
            a = random.uniform(0.1, 5) * Vector([cos(first), sin(first)])
            b = random.uniform(0.1, 5) * Vector([cos(second), sin(second)])
            yield expect(Vector.angle_to, a, b, gives=turn)

    def no_positive_entry(self) -> Cases:
        a, b, when = Vector([-1, 0]), Vector([0, -2]), "a vector's largest entry is 0"
        yield extreme(Vector.angle_to, a, b, gives=pi / 2, when=when)

    def parallel_arrows(self) -> Cases:
        """Each way of writing the fraction rounds past 1 on a different few of these."""
        for entries in worked(
            [2, 3], [1, 5], [1, 1, 1], [0.1, 0.7], [0.3, 0.5, 0.7], [0.1, 0.1, 0.3], [1.1, 2.3]
        ):
            for factor in (1, 3, -2, -3):
                v, (angle, when) = Vector(entries), (0, SAME) if factor > 0 else (pi, OPPOSITE)
                other = factor * v
                yield extreme(Vector.angle_to, v, other, gives=angle, tolerance=1e-6, when=when)

    def small_is_not_zero(self) -> Cases:
        a, b = Vector([1, 0]), Vector([1000, 1])
        yield extreme(Vector.angle_to, a, b, gives=atan2(1, 1000), when="the angle is tiny")
        a, b = Vector([1e-20, 0]), Vector([1e-20, 1e-20])
        yield extreme(Vector.angle_to, a, b, gives=pi / 4, when=TINY)

    def zero_vectors(self) -> Cases:
        yield refuses(Vector.angle_to, Vector([0, 0]), Vector([1, 2]), when="`self` is all zeros")
        yield refuses(
            Vector.angle_to, Vector([1, 2, 3]), Vector([0, 0, 0]), when="`other` is all zeros"
        )
        yield refuses(
            Vector.angle_to, Vector([0, 0, 0]), Vector([0, 0, 0]), when="both are all zeros"
        )
