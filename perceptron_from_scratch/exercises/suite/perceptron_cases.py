"""What the exercises in perceptron.py must do."""

from itertools import product
from random import Random
from typing import Any

from ... import (
    Layer,
    Matrix,
    Network,
    Perceptron,
    TrainingRun,
    Vector,
    accuracy,
    train_perceptron,
)
from .inputs import halves, numbers, products, tidy
from .statements import Cases, Suite, expect, extreme

Data = list[tuple[list[float], int]]

REPEATS = "an entry is repeated"
TIE = "the weighted sum is exactly 0"


def unit(weights: Any, bias: float) -> Perceptron:
    return Perceptron(Vector(weights), bias)


def gate(*labels: int) -> Data:
    return list(zip([[0, 0], [0, 1], [1, 0], [1, 1]], labels))


def random_data(random: Random, size: int, count: int) -> Data:
    return [(halves(random, size), random.randint(0, 1)) for _ in range(count)]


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


def steps_from(
    trials: list[Random],
) -> list[tuple[list[float], list[float], int, float, bool, str]]:
    """(start, features, label, rate, use_bias, when), with the settings in every combination."""
    steps = []
    settings = list(product([1, 0.5, 2], [True, False], [0, 1]))
    for random, (rate, use_bias, label) in zip(trials, settings):
        size = random.randint(2, 3)
        x, w = [entry or 3 for entry in halves(random, size)], halves(random, size)
        z = random.randint(1, 4) * (-1 if label else 1)  # on the wrong side
        steps.append(([*w, z - products(w, x)], x, label, rate, use_bias, ""))
    for label, rate in product([0, 1], [1, 0.25]):
        steps.append(([1, -2, 4], [2, 3], label, rate, True, TIE))
        steps.append(([1, 1, 2 if label else -7], [2, 3], label, rate, rate == 1, ""))  # no mistake
    return steps


class PerceptronWeightedSum(Suite):
    def worked_examples(self) -> Cases:
        for w, b, x, z in [
            ([2], 1, [3], 7),
            ([2, -1], 0.5, [3, 4], 2.5),
            ([2, -1], 0, [3, 4], 2),
            ([1, 2, 3], -7, [0, 0, 0], -7),
        ]:
            yield expect(Perceptron.weighted_sum, unit(w, b), Vector(x), gives=z)

    def repeated_entries(self) -> Cases:
        for w, x in [([2, 2], [1, 5]), ([1, 5], [2, 2])]:
            yield expect(Perceptron.weighted_sum, unit(w, 1), Vector(x), gives=13, when=REPEATS)

    def random_inputs(self) -> Cases:
        for trial, (random, size) in enumerate(self.sized_trials("weighted sum", [2, 3, 1, 4, 7])):
            x, w = numbers(random, size), numbers(random, size)
            b = numbers(random, 1)[0] if trial % 4 else 0
            yield expect(
                Perceptron.weighted_sum, unit(w, b), Vector(x), gives=tidy(products(w, x) + b)
            )

    def tiny_sums(self) -> Cases:
        tiny, when = unit([1e-20], 0), "the weighted sum is tiny"
        yield extreme(
            Perceptron.weighted_sum, tiny, Vector([3]), gives=3e-20, tolerance=0, when=when
        )


class PerceptronPredict(Suite):
    def worked_examples(self) -> Cases:
        for x0, x1, answer in [(3, 4, 1), (0, 4, 0), (1, 2.75, 0)]:
            yield expect(Perceptron.predict, unit([2, -1], 0.5), Vector([x0, x1]), gives=answer)
        for w, x in [([2, 2], [1, -5]), ([1, -5], [2, 2])]:
            yield expect(Perceptron.predict, unit(w, 1), Vector(x), gives=0, when=REPEATS)

    def random_inputs(self) -> Cases:
        for random, size in self.sized_trials("predict", [2, 3, 1, 5])[:8]:
            w, x = halves(random, size), halves(random, size)
            for z, answer, when in [
                (random.randint(2, 9), 1, ""),
                (-random.randint(1, 9), 0, ""),
                (random.choice([0.25, 0.5]), 1, "the weighted sum is between 0 and 1"),
                (0, 0, TIE),
            ]:
                model = unit(w, z - products(w, x))
                yield expect(Perceptron.predict, model, Vector(x), gives=answer, when=when)
            total = products(w, x)
            answer, when = int(total > 0), "" if total else TIE
            yield expect(Perceptron.predict, unit(w, 0), Vector(x), gives=answer, when=when)

    def tiny_sums(self) -> Cases:
        when = "the weighted sum is tiny, but not 0"
        yield extreme(Perceptron.predict, unit([1e-20], 0), Vector([1]), gives=1, when=when)


class PerceptronUpdated(Suite):
    def worked_examples(self) -> Cases:
        x, updated = Vector([2, 3]), Perceptron.updated
        yield expect(updated, unit([0, 0], 0), x, 1, gives=unit([2, 3], 1), when=TIE)
        yield expect(updated, unit([1, 1], 0), x, 0, gives=unit([-1, -2], -1))
        yield expect(updated, unit([1, 1], 0), x, 1, gives=unit([1, 1], 0))
        yield expect(updated, unit([0, 0], 0), x, 0, gives=unit([0, 0], 0), when=TIE)
        yield expect(
            updated, unit([1, 1], 0), x, 0, learning_rate=0.1, gives=unit([0.8, 0.7], -0.1)
        )
        yield expect(updated, unit([1, 1], 4), x, 0, use_bias=False, gives=unit([-1, -2], 4))
        yield expect(updated, unit([1, 2], 0), Vector([3, 3]), 0, gives=unit([-2, -1], -1))
        yield expect(updated, unit([1, 2], 5), Vector([0, 0]), 0, gives=unit([1, 2], 4))

    def every_combination_of_settings(self) -> Cases:
        for start, x, label, rate, use_bias, when in steps_from(self.trials("updated")):
            after = on_paper([(x, label)], rate, 1, start, use_bias).perceptron
            options: dict[str, Any] = {} if use_bias else {"use_bias": False}
            before = unit(start[:-1], start[-1])
            yield expect(
                Perceptron.updated,
                before,
                Vector(x),
                label,
                rate,
                gives=after,
                when=when,
                **options,
            )


class Accuracy(Suite):
    def worked_examples(self) -> Cases:
        yield expect(accuracy, unit([1], 0), [([5], 1), ([-5], 0), ([2], 1), ([3], 0)], gives=0.75)
        yield expect(accuracy, unit([1], 0), [([5], 1), ([-5], 0)], gives=1)
        yield expect(accuracy, unit([1], 0), [([5], 0), ([3], 1)], gives=0.5)
        yield expect(accuracy, unit([1], 0), [([5], 0)], gives=0)
        yield expect(accuracy, unit([1], 0), [([5], 1)], gives=1)
        yield expect(accuracy, unit([1], -2), [([2], 0), ([1], 0), ([3], 0)], gives=2 / 3)

    def repeated_examples(self) -> Cases:
        for data in [[([5], 1), ([5], 1), ([3], 0)], [([5], 0), ([5], 1), ([3], 1)]]:
            yield expect(accuracy, unit([1], 0), data, gives=2 / 3, when="an example is repeated")

    def random_inputs(self) -> Cases:
        for random, count in self.sized_trials("accuracy", [3, 4, 5, 7])[:10]:
            w, data = halves(random, 3), random_data(random, 2, count)
            wrong = sum(abs(label - (products(w, [*x, 1]) > 0)) for x, label in data)
            yield expect(accuracy, unit(w[:2], w[2]), data, gives=(count - wrong) / count)

    def any_model(self) -> Cases:
        hidden = Layer(Matrix([[9, 9], [9, 9]]), Vector([-4, -14]))
        xor = Network([hidden, Layer(Matrix([[9, -9]]), Vector([-4]))])
        for labels, answer in [([0, 1, 1, 0], 1), ([0, 1, 1, 1], 0.75), ([0, 0, 0, 1], 0.25)]:
            yield expect(accuracy, xor, gate(*labels), gives=answer, when="the model is a Network")


class TrainPerceptron(Suite):
    def worked_examples(self) -> Cases:
        answer = TrainingRun(unit([1, 1], 0), True, [1, 2, 1, 0], unit([1, 1], 0))
        yield expect(train_perceptron, gate(0, 1, 1, 1), gives=answer)
        answer = TrainingRun(unit([2, 3], 1), True, [1, 0], unit([2, 3], 1))
        yield expect(train_perceptron, [([2, 3], 1)], gives=answer)
        for data, epochs in [(gate(0, 0, 0, 1), 6), (gate(0, 0, 0, 1), 5), (gate(0, 1, 1, 0), 4)]:
            yield expect(
                train_perceptron, data, 1, epochs, gives=on_paper(data, 1, epochs, [0, 0, 0])
            )
        slow: Data = [([2], 0), ([3], 1)]  # it takes more than ten epochs
        yield expect(train_perceptron, slow, gives=on_paper(slow, 1, 100, [0, 0]))

    def single_steps(self) -> Cases:
        for start, x, label, rate, use_bias, when in steps_from(self.trials("one step")):
            run = on_paper([(x, label)], rate, 1, start, use_bias)
            options: dict[str, Any] = {"start": unit(start[:-1], start[-1])}
            options |= {} if use_bias else {"use_bias": False}
            yield expect(train_perceptron, [(x, label)], rate, 1, gives=run, when=when, **options)

    def every_combination_of_settings(self) -> Cases:
        settings = product([1, 0.5], [False, True], [True, False])
        for random, (rate, given, use_bias) in zip(self.trials("train"), settings):
            size, epochs = random.randint(1, 3), random.randint(2, 4)
            data = random_data(random, size, random.randint(3, 4))
            start = [*halves(random, size), random.choice([-1.5, 2])] if given else [0] * (size + 1)
            options: dict[str, Any] = {"learning_rate": rate, "max_epochs": epochs}
            options |= {"start": unit(start[:-1], start[-1])} if given else {}
            options |= {} if use_bias else {"use_bias": False}
            run = on_paper(data, rate, epochs, start, use_bias)
            yield expect(train_perceptron, data, gives=run, **options)

    def best_is_the_end_of_an_epoch(self) -> Cases:
        runs: list[tuple[Data, int]] = [
            ([([1], 0), ([2], 1), ([3], 0)], 4),
            ([([1], 0), ([2], 1)], 3),
            ([([3], 1), ([1], 1), ([2], 0)], 3),  # the first epoch ends best, with most mistakes
            ([([2], 1), ([3], 0), ([1], 1)], 2),
            ([([1], 1), ([3], 0), ([-1], 0), ([-2], 1)], 2),
            ([([1], 1), ([1], 1), ([1], 0), ([2], 0)], 3),  # one example twice
        ]
        for data, epochs in runs:
            yield expect(train_perceptron, data, 1, epochs, gives=on_paper(data, 1, epochs, [0, 0]))
        starts: list[tuple[Data, int, int]] = [
            ([([1], 0)], 5, 5),  # all wrong, even after the epoch
            ([([1], 1), ([2], 1), ([3], 0)], 1, 0),  # the start is better than what follows
        ]
        for data, w, b in starts:
            run = on_paper(data, 1, 1, [w, b])
            yield expect(train_perceptron, data, 1, 1, start=unit([w], b), gives=run)

    def a_given_start(self) -> Cases:
        for *w, b in [[-1, 2, 1], [2, 2, -1]]:
            run = on_paper(gate(0, 1, 1, 1), 1, 100, [*w, b])
            yield expect(train_perceptron, gate(0, 1, 1, 1), start=unit(w, b), gives=run)

    def no_progress(self) -> Cases:
        data, when = gate(0, 1, 1, 0), "epoch after epoch ends in the same place"
        run = on_paper(data, 1, 12, [0, 0, 0])
        yield extreme(train_perceptron, data, 1, 12, gives=run, when=when)
        data, when = [([0, 0], 1)], "a wrong prediction changes no weight"
        run = on_paper(data, 1, 2, [0, 0, 0], dummy=0)
        yield extreme(train_perceptron, data, 1, 2, use_bias=False, gives=run, when=when)
