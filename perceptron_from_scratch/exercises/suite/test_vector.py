from math import cos, dist, pi, sin

from perceptron_from_scratch import Vector

from .support import expect, numbers, products, trials


class TestVectorAdd:
    def test_worked_examples(self) -> None:
        expect(Vector.__add__, Vector([1, 2]), Vector([10, 20]), gives=Vector([11, 22]))
        expect(Vector.__add__, Vector([1, -2, 3]), Vector([0, 2, 0.5]), gives=Vector([1, 0, 3.5]))

    def test_random_inputs(self) -> None:
        for random in trials("add"):
            size = random.randint(1, 6)
            a, total = Vector(numbers(random, size)), Vector(numbers(random, size))
            expect(Vector.__add__, a, (total - a).map(lambda x: round(x, 2)), gives=total)

    def test_different_lengths(self) -> None:
        expect(Vector.__add__, Vector([1, 2]), Vector([3, 4, 5]), raises=ValueError)
        expect(Vector.__add__, Vector([3, 4, 5]), Vector([1, 2]), raises=ValueError)


class TestVectorNorm:
    def test_worked_examples(self) -> None:
        expect(Vector.norm, Vector([3, 4]), gives=5)
        expect(Vector.norm, Vector([2, -3, 6]), gives=7)
        expect(Vector.norm, Vector([-2]), gives=2)
        expect(Vector.norm, Vector([0, 0]), gives=0)

    def test_random_inputs(self) -> None:
        for random in trials("norm"):
            entries = numbers(random, random.randint(1, 6))
            expect(Vector.norm, Vector(entries), gives=dist(entries, [0] * len(entries)))


class TestVectorDot:
    def test_worked_examples(self) -> None:
        expect(Vector.dot, Vector([1, 2]), Vector([3, 4]), gives=11)
        expect(Vector.dot, Vector([4, 1]), Vector([-1, 4]), gives=0)
        expect(Vector.dot, Vector([1, 2, 3]), Vector([-4, 0.5, 0]), gives=-3)

    def test_random_inputs(self) -> None:
        for random in trials("dot"):
            size = random.randint(1, 6)
            a, b = numbers(random, size), numbers(random, size)
            expect(Vector.dot, Vector(a), Vector(b), gives=products(a, b))

    def test_different_lengths(self) -> None:
        expect(Vector.dot, Vector([1, 2]), Vector([3, 4, 5]), raises=ValueError)
        expect(Vector.dot, Vector([3, 4, 5]), Vector([1, 2]), raises=ValueError)


class TestVectorAngleTo:
    def test_worked_examples(self) -> None:
        expect(Vector.angle_to, Vector([1, 0]), Vector([0, 5]), gives=pi / 2)
        expect(Vector.angle_to, Vector([2, 2]), Vector([3, 0]), gives=pi / 4)
        expect(Vector.angle_to, Vector([1, 1, 0]), Vector([0, -1, 1]), gives=2 * pi / 3)
        expect(Vector.angle_to, Vector([0.001, 0]), Vector([0, 1]), gives=pi / 2)

    def test_random_inputs(self) -> None:
        for random in trials("angle"):
            first, turn = random.uniform(0, 2 * pi), random.uniform(0.1, 3)
            second = first + random.choice([turn, -turn])
            a = random.uniform(0.1, 5) * Vector([cos(first), sin(first)])
            b = random.uniform(0.1, 5) * Vector([cos(second), sin(second)])
            expect(Vector.angle_to, a, b, gives=turn)

    def test_parallel_arrows(self) -> None:
        for v in [Vector([2, 3]), Vector([1, 5]), Vector([1, 1, 1])]:
            expect(Vector.angle_to, v, v, gives=0, tolerance=1e-6)
            expect(Vector.angle_to, v, -2 * v, gives=pi, tolerance=1e-6)

    def test_zero_vectors(self) -> None:
        expect(Vector.angle_to, Vector([0, 0]), Vector([1, 2]), raises=ValueError)
        expect(Vector.angle_to, Vector([1, 2, 3]), Vector([0, 0, 0]), raises=ValueError)
