from itertools import pairwise
from math import exp, log
from random import Random

from perceptron_from_scratch import (
    Gradient,
    Layer,
    Matrix,
    Network,
    Vector,
    cross_entropy,
    descend,
    forward,
    gradients,
)

from .support import expect, numbers, products, table, trials

Units = list[list[float]]  # a layer: for each unit, its weights and then its bias
Batch = list[tuple[list[float], int]]


def split(units: Units) -> tuple[Matrix, Vector]:
    return Matrix(unit[:-1] for unit in units), Vector(unit[-1] for unit in units)


def build(layers: list[Units]) -> Network:
    return Network([Layer(*split(units)) for units in layers])


def random_layers(random: Random, sizes: list[int]) -> list[Units]:
    return [table(random, units, inputs + 1, size=2) for inputs, units in pairwise(sizes)]


def mean_loss(layers: list[Units], batch: Batch) -> float:
    total = 0.0
    for signal, label in batch:
        for units in layers:
            signal = [1 / (1 + exp(-products(unit, [*signal, 1]))) for unit in units]
        total -= log(signal[0] if label else 1 - signal[0])
    return total / len(batch)


def expect_slopes(layers: list[Units], batch: Batch) -> None:
    """Find each slope by nudging its weight, and expect `gradients` to agree."""

    def slope(unit: list[float], i: int) -> float:
        weight, losses = unit[i], []
        for unit[i] in (weight + 1e-4, weight - 1e-4):
            losses.append(mean_loss(layers, batch))
        unit[i] = weight
        return round((losses[0] - losses[1]) / 2e-4, 7)

    slopes = [[[slope(unit, i) for i in range(len(unit))] for unit in units] for units in layers]
    answer = [Gradient(*split(units)) for units in slopes]
    network = build(layers)
    text = f"gradients(network := {network}, forward(network, {batch}))"
    expect(gradients, network, forward(network, batch), gives=answer, tolerance=1e-6, text=text)


class TestCrossEntropy:
    def test_worked_examples(self) -> None:
        expect(cross_entropy, 0, 1, gives=log(2))
        expect(cross_entropy, log(4), 0, gives=-log(0.2))  # the sigmoid of ln(4) is 0.8
        expect(cross_entropy, log(4), 1, gives=-log(0.8))

    def test_random_inputs(self) -> None:
        for random in trials("cross-entropy"):
            p = random.uniform(0.01, 0.99)
            expect(cross_entropy, log(p / (1 - p)), 1, gives=-log(p))
            expect(cross_entropy, log(p / (1 - p)), 0, gives=-log(1 - p))

    def test_sure_and_wrong(self) -> None:
        expect(cross_entropy, 40, 0, gives=40)

    def test_huge_sums(self) -> None:
        for z, label, answer in [(1000, 0, 1000), (-1000, 1, 1000), (1000, 1, 0), (-1000, 0, 0)]:
            expect(cross_entropy, z, label, gives=answer)


class TestGradients:
    def test_worked_examples(self) -> None:
        expect_slopes([[[0, 0, 0]]], [([2, 3], 1)])
        expect_slopes([[[0.5, 0]], [[-1, 0]]], [([1], 1)])  # chapter 21's smallest network
        expect_slopes([[[1, 0]]], [([1], 1), ([2], 0)])

    def test_random_inputs(self) -> None:
        shapes = [[2, 1], [1, 2, 1], [2, 2, 1], [3, 2, 1], [2, 3, 2, 1], [2, 2, 2, 1]]
        for random, sizes in zip(trials("gradients"), shapes):
            batch = [(numbers(random, sizes[0], 2), i % 2) for i in range(random.randint(2, 4))]
            expect_slopes(random_layers(random, sizes), batch)


class TestDescend:
    def test_worked_examples(self) -> None:
        slopes = [Gradient(Matrix([[2, -4]]), Vector([1]))]
        expect(descend, build([[[1, 1, 0]]]), slopes, 0.5, gives=build([[[0, 3, -0.5]]]))

    def test_random_inputs(self) -> None:
        for random in trials("descend")[:8]:
            sizes = [random.randint(1, 3) for _ in range(random.randint(2, 3))] + [1]
            before, slopes = random_layers(random, sizes), random_layers(random, sizes)
            rate = random.choice([0.1, 0.5, 2])
            after = [
                [[w - rate * s for w, s in zip(*unit)] for unit in zip(*layer)]
                for layer in zip(before, slopes)
            ]
            given = [Gradient(*split(units)) for units in slopes]
            expect(descend, build(before), given, rate, gives=build(after))
