from random import Random
from typing import Any

from perceptron_from_scratch import Perceptron, TrainingRun, Vector, accuracy, train_perceptron

from .support import expect, numbers, products, trials, whole_numbers

Data = list[tuple[list[int], int]]


def unit(weights: Any, bias: float) -> Perceptron:
    return Perceptron(Vector(weights), bias)


def gate(*labels: int) -> Data:
    return list(zip([[0, 0], [0, 1], [1, 0], [1, 1]], labels))


def random_data(random: Random, size: int) -> Data:
    return [
        (whole_numbers(random, size), random.randint(0, 1)) for _ in range(random.randint(3, 7))
    ]


def on_paper(data: Data, rate: float, epochs: int, start: Any, dummy: int = 1) -> TrainingRun:
    """The right run, with the bias kept as the last weight (chapter 06)."""
    w, ends = start, []
    counts: list[int] = []
    while len(counts) < epochs and 0 not in counts:
        counts.append(0)
        for x, label in data:
            if error := label - (products(w, [*x, 1]) > 0):
                w = [a + rate * error * b for a, b in zip(w, [*x, dummy])]
                counts[-1] += 1
        ends.append((sum((products(w, [*x, 1]) > 0) == label for x, label in data), len(counts), w))
    best = max(ends)[2]
    return TrainingRun(unit(w[:-1], w[-1]), 0 in counts, counts, unit(best[:-1], best[-1]))


class TestPerceptronWeightedSum:
    def test_worked_examples(self) -> None:
        expect(Perceptron.weighted_sum, unit([2, -1], 0.5), Vector([3, 4]), gives=2.5)
        expect(Perceptron.weighted_sum, unit([1, 1, 1], -7), Vector([0, 0, 0]), gives=-7)

    def test_random_inputs(self) -> None:
        for random in trials("weighted sum"):
            x = numbers(random, random.randint(1, 5))
            *w, b = numbers(random, len(x) + 1)
            expect(Perceptron.weighted_sum, unit(w, b), Vector(x), gives=products(w, x) + b)


class TestPerceptronPredict:
    def test_worked_examples(self) -> None:
        for x0, x1, answer in [(3, 4, 1), (0, 4, 0), (1, 2.5, 0), (1, 2.25, 1)]:
            expect(Perceptron.predict, unit([2, -1], 0.5), Vector([x0, x1]), gives=answer)

    def test_random_inputs(self) -> None:
        for random in trials("predict"):
            size = random.randint(1, 5)
            w, x = whole_numbers(random, size), whole_numbers(random, size)
            for z, answer in [(random.randint(1, 9), 1), (-random.randint(0, 9), 0)]:
                expect(Perceptron.predict, unit(w, z - products(w, x)), Vector(x), gives=answer)


class TestPerceptronUpdated:
    def test_worked_examples(self) -> None:
        x = Vector([2, 3])
        expect(Perceptron.updated, unit([0, 0], 0), x, 1, gives=unit([2, 3], 1))
        expect(Perceptron.updated, unit([1, 1], 0), x, 0, gives=unit([-1, -2], -1))
        expect(Perceptron.updated, unit([1, 1], 0), x, 1, gives=unit([1, 1], 0))
        expect(Perceptron.updated, unit([0, 0], 0), x, 0, gives=unit([0, 0], 0))
        expect(Perceptron.updated, unit([0, 0], 0), x, 1, 0.5, gives=unit([1, 1.5], 0.5))

    def test_random_inputs(self) -> None:
        for random in trials("updated"):
            x, rate = whole_numbers(random, random.randint(1, 4)), random.choice([0.25, 0.5, 2])
            *w, b = start = whole_numbers(random, len(x) + 1)
            for label in (0, 1):
                after = on_paper([(x, label)], rate, 1, start).perceptron
                expect(Perceptron.updated, unit(w, b), Vector(x), label, rate, gives=after)

    def test_without_a_bias(self) -> None:
        before, x = unit([1, 1], 4), Vector([2, 3])
        expect(Perceptron.updated, before, x, 0, use_bias=False, gives=unit([-1, -2], 4))


class TestAccuracy:
    def test_worked_examples(self) -> None:
        expect(accuracy, unit([1], 0), [([5], 1), ([-5], 0), ([2], 1), ([3], 0)], gives=0.75)
        expect(accuracy, unit([1], 0), [([5], 0)], gives=0)

    def test_random_inputs(self) -> None:
        for random in trials("accuracy"):
            w, data = whole_numbers(random, 2), random_data(random, 2)
            wrong = sum(abs(label - (products(w, x) > 0)) for x, label in data)
            expect(accuracy, unit(w, 0), data, gives=1 - wrong / len(data))


class TestTrainPerceptron:
    def test_worked_examples(self) -> None:
        answer = TrainingRun(unit([1, 1], 0), True, [1, 2, 1, 0], unit([1, 1], 0))
        expect(train_perceptron, gate(0, 1, 1, 1), gives=answer)
        for data, epochs in [(gate(0, 0, 0, 1), 6), (gate(0, 0, 0, 1), 5), (gate(0, 1, 1, 0), 8)]:
            run = on_paper(data, 1, epochs, [0, 0, 0])
            expect(train_perceptron, data, max_epochs=epochs, gives=run)

    def test_random_inputs(self) -> None:
        for random in trials("train"):
            size, rate = random.randint(1, 3), random.choice([0.5, 1, 2])
            data, epochs = random_data(random, size), random.randint(1, 6)
            run = on_paper(data, rate, epochs, [0] * (size + 1))
            expect(train_perceptron, data, learning_rate=rate, max_epochs=epochs, gives=run)

    def test_best_is_the_end_of_an_epoch(self) -> None:
        for data, epochs in [([([1], 0), ([2], 1), ([3], 0)], 4), ([([1], 0), ([2], 1)], 3)]:
            run = on_paper(data, 1, epochs, [0, 0])
            expect(train_perceptron, data, max_epochs=epochs, gives=run)
        all_wrong = [([1], 0)]  # even after the one epoch
        run = on_paper(all_wrong, 1, 1, [5, 5])
        expect(train_perceptron, all_wrong, max_epochs=1, start=unit([5], 5), gives=run)

    def test_a_single_example(self) -> None:
        answer = TrainingRun(unit([2, 3], 1), True, [1, 0], unit([2, 3], 1))
        expect(train_perceptron, [([2, 3], 1)], gives=answer)

    def test_a_given_start(self) -> None:
        for *w, b in [[-3, 2, 1], [2, 2, -1]]:
            run = on_paper(gate(0, 1, 1, 1), 1, 100, [*w, b])
            expect(train_perceptron, gate(0, 1, 1, 1), start=unit(w, b), gives=run)

    def test_without_a_bias(self) -> None:
        run = on_paper(gate(0, 0, 0, 1), 1, 4, [0, 0, 0], dummy=0)
        expect(train_perceptron, gate(0, 0, 0, 1), max_epochs=4, use_bias=False, gives=run)
