"""What the exercises in backprop.py must do."""

from cmath import exp as complex_exp, log as complex_log
from itertools import pairwise
from math import exp, log
from random import Random
from typing import Any

from ... import (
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
from ..cases import Case
from .inputs import numbers, table, tidy
from .statements import Cases, Suite, expect, extreme

Units = list[list[Any]]  # a layer: for each unit, its weights and then its bias
Batch = list[tuple[list[float], int]]

TWINS = "two layers are equal"


def split(units: Units) -> tuple[Matrix, Vector]:
    return Matrix(unit[:-1] for unit in units), Vector(unit[-1] for unit in units)


def build(layers: list[Units]) -> Network:
    return Network([Layer(*split(units)) for units in layers])


def random_layers(random: Random, sizes: list[int]) -> list[Units]:
    return [table(random, units, inputs + 1, size=2) for inputs, units in pairwise(sizes)]


def mean_loss(layers: list[Units], batch: Batch) -> complex:
    total = 0j
    for features, label in batch:
        signal: list[Any] = features
        for units in layers:
            sums = [sum(w * x for w, x in zip(unit, [*signal, 1])) for unit in units]
            signal = [1 / (1 + complex_exp(-z)) for z in sums]
        total -= complex_log(signal[0] if label else 1 - signal[0])
    return total / len(batch)


def expect_slopes(layers: list[Units], batch: Batch, **rest: Any) -> Case:
    """Find each slope by nudging its weight, and expect `gradients` to agree.

    The nudge is imaginary (the complex-step method). Nothing is subtracted, so no digit is lost.
    """

    def slope(unit: list[Any], i: int) -> float:
        weight = unit[i]
        unit[i] += 1e-30j
        nudged = mean_loss(layers, batch)
        unit[i] = weight
        return float(f"{nudged.imag / 1e-30:.14g}")

    slopes = [[[slope(unit, i) for i in range(len(unit))] for unit in units] for units in layers]
    answer = [Gradient(*split(units)) for units in slopes]
    network = build(layers)
    text = f"gradients(network := {network}, forward(network, {batch}))"
    return expect(gradients, network, forward(network, batch), gives=answer, text=text, **rest)


class CrossEntropy(Suite):
    def worked_examples(self) -> Cases:
        for z in [0, 2, -2]:
            yield expect(cross_entropy, z, 1, gives=log(1 + exp(-z)))
            yield expect(cross_entropy, z, 0, gives=log(1 + exp(z)))

    def random_inputs(self) -> Cases:
        for trial, random in enumerate(self.trials("cross-entropy")[:10]):
            z = (-1) ** trial * round(random.uniform(0.1, 5), 2)
            p = 1 / (1 + exp(-z))
            yield expect(cross_entropy, z, 1, gives=-log(p))
            yield expect(cross_entropy, z, 0, gives=-log(1 - p))

    def far_from_zero(self) -> Cases:
        for z in [40, -40, 1000, -1000]:
            when = f"the weighted sum is far {'above' if z > 0 else 'below'} 0"
            yield extreme(cross_entropy, z, int(z < 0), gives=abs(z), when=when)
            yield extreme(cross_entropy, z, int(z > 0), gives=0, when=when)


class Gradients(Suite):
    def worked_examples(self) -> Cases:
        yield expect_slopes([[[0, 0, 0]]], [([2, 3], 1)])
        yield expect_slopes([[[0.5, 0]], [[-1, 0]]], [([1], 1)])  # chapter 21's smallest network
        yield expect_slopes([[[1, 0]]], [([1], 1), ([2], 0)])

    def repeats(self) -> Cases:
        yield expect_slopes([[[2, -1]], [[2, -1]], [[2, -1]]], [([3], 0)], when=TWINS)
        yield expect_slopes(
            [[[1, 0]]], [([2], 0), ([2], 0), ([2], 1)], when="an example is repeated"
        )

    def random_inputs(self) -> Cases:
        shapes = [[2, 1], [1, 2, 1], [2, 2, 1], [2, 2, 1], [3, 2, 1], [2, 3, 2, 1], [2, 2, 2, 1]]
        for random, sizes, count in zip(self.trials("gradients"), shapes, [4, 1, 1, 2, 3, 2, 3]):
            batch = [(numbers(random, sizes[0], 2), i % 2) for i in range(count)]
            yield expect_slopes(random_layers(random, sizes), batch)

    def it_is_a_backward_pass(self) -> Cases:
        """A real nudge cannot find a slope that is lost in the rounding of the loss."""
        yield expect_slopes(
            [[[2, -32]], [[-3, 1]]], [([2], 0)], tolerance=0, when="a slope is tiny"
        )


class Descend(Suite):
    def worked_examples(self) -> Cases:
        slopes = [Gradient(Matrix([[2, -4]]), Vector([1]))]
        yield expect(descend, build([[[1, 1, 0]]]), slopes, 0.5, gives=build([[[0, 3, -0.5]]]))

    def equal_layers(self) -> Cases:
        slopes = [Gradient(Matrix([[2]]), Vector([1])), Gradient(Matrix([[-4]]), Vector([6]))]
        before, after = build([[[1, 1]], [[1, 1]]]), build([[[-3, -1]], [[9, -11]]])
        yield expect(descend, before, slopes, 2, gives=after, when=TWINS)

    def random_inputs(self) -> Cases:
        shapes = [[1, 1], [1, 1, 1], [2, 1], [2, 2, 1], [1, 3, 1], [2, 2, 2, 1], [3, 2, 1], [2, 1]]
        rates = [1, 0.1, 2, 1, 0.5, 0.1, 1, 0.001]
        for random, sizes, rate in zip(self.trials("descend"), shapes, rates):
            before, slopes = random_layers(random, sizes), random_layers(random, sizes)
            after = [
                [[tidy(w - rate * s) for w, s in zip(*unit)] for unit in zip(*layer)]
                for layer in zip(before, slopes)
            ]
            given = [Gradient(*split(units)) for units in slopes]
            yield expect(descend, build(before), given, rate, gives=build(after))
