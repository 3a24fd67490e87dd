"""What the exercises in backprop.py must do."""

from cmath import exp as complex_exp, log as complex_log, tanh as complex_tanh
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, repeat
from math import exp, log, tanh
from random import Random
from typing import Any, NamedTuple

from ... import (
    Gradient,
    Layer,
    Matrix,
    MulticlassPerceptron,
    Network,
    SoftmaxNetwork,
    Vector,
    accuracy,
    cross_entropy,
    descend,
    forward,
    gradients,
    identity,
    relu,
    sigmoid,
    softmax_forward,
    unit_gradient,
)
from ..cases import Case, Function
from .inputs import numbers, products, s_curve, table, tidy
from .statements import Cases, Suite, expect, extreme

Units = list[list[Any]]  # a layer: for each unit, its weights and then its bias
Batch = list[tuple[list[float], int]]

TWINS = "two layers are equal"
MANY = "there are more than two classes"
SOFTMAX = f"{MANY}. Then passed.targets, and the errors, have a row for each class"
MIXED = "the hidden layers differ. The slopes are those of the layer before, k - 1"
NOT_SIGMOID = "a layer is not a sigmoid one. Each new Layer must keep the old one's activation"


def split(units: Units) -> tuple[Matrix, Vector]:
    return Matrix(unit[:-1] for unit in units), Vector(unit[-1] for unit in units)


class Bend(NamedTuple):
    """A hidden activation, the same for complex numbers, and what is special about it."""

    real: Function
    complex: Function
    when: str = ""


def _s_curve(z: complex) -> complex:
    return 1 / (1 + complex_exp(-z))


SIGMOID = Bend(sigmoid, _s_curve)
TANH = Bend(tanh, complex_tanh, "a hidden layer is tanh, which has a slope of its own")
RELU = Bend(
    relu, lambda z: z if z.real > 0 else 0j, "a hidden layer is relu, which has a slope of its own"
)


def invented(steepness: float) -> Bend:
    """It dips before it rises, so its output does not tell its slope."""

    def function(z: float) -> float:
        return z * sigmoid(steepness * z)

    function.__name__ = f"lambda z: z * sigmoid({steepness} * z)"
    when = "an activation is invented. Its slope needs the weighted sum: see layer_slopes"
    return Bend(function, lambda z: z * _s_curve(steepness * z), when)


def build(layers: list[Units], bends: Sequence[Bend] = ()) -> Network:
    """Hidden layers are sigmoid unless `bends` is given. Several outputs are left to softmax."""
    hidden = [bend.real for bend in bends] or [sigmoid] * (len(layers) - 1)
    activations = [*hidden, identity if layers[-1][1:] else sigmoid]
    return Network([Layer(*split(units), f) for units, f in zip(layers, activations)])


def random_layers(random: Random, sizes: list[int]) -> list[Units]:
    return [table(random, units, inputs + 1, size=2) for inputs, units in pairwise(sizes)]


def mean_loss(layers: list[Units], batch: Batch, bends: Sequence[Bend]) -> complex:
    total = 0j
    for features, label in batch:
        signal: list[Any] = features
        for units, bend in zip(layers, chain(bends, repeat(SIGMOID))):
            sums = [sum(w * x for w, x in zip(unit, [*signal, 1])) for unit in units]
            signal = [bend.complex(z) for z in sums]
        if sums[1:]:
            total += complex_log(sum(map(complex_exp, sums))) - sums[label]
        else:
            total -= complex_log(signal[0] if label else 1 - signal[0])
    return total / len(batch)


def expect_slopes(
    layers: list[Units], batch: Batch, bends: Sequence[Bend] = (), **rest: Any
) -> Case:
    """Find each slope by nudging its weight, and expect `gradients` to agree.

    The nudge is imaginary (the complex-step method). Nothing is subtracted, so no digit is lost.
    """

    def slope(unit: list[Any], i: int) -> float:
        weight = unit[i]
        unit[i] += 1e-30j
        nudged = mean_loss(layers, batch, bends)
        unit[i] = weight
        return float(f"{nudged.imag / 1e-30:.14g}")

    slopes = [[[slope(unit, i) for i in range(len(unit))] for unit in units] for units in layers]
    answer = [Gradient(*split(units)) for units in slopes]
    network = build(layers, bends)
    if layers[-1][1:]:
        network = SoftmaxNetwork(network.layers)
    passing: Any = softmax_forward if layers[-1][1:] else forward
    text = f"gradients(network := {network}, {passing.__name__}(network, {batch}))"
    return expect(gradients, network, passing(network, batch), gives=answer, text=text, **rest)


def expect_descent(
    random: Random, sizes: list[int], rate: float, bends: Sequence[Bend] = (), when: str = ""
) -> Case:
    before, slopes = random_layers(random, sizes), random_layers(random, sizes)
    after = [
        [[tidy(w - rate * s) for w, s in zip(*unit)] for unit in zip(*layer)]
        for layer in zip(before, slopes)
    ]
    given = [Gradient(*split(units)) for units in slopes]
    return expect(descend, build(before, bends), given, rate, gives=build(after, bends), when=when)


def expect_unit(unit: list[float], features: list[float], label: int) -> Case:
    error = s_curve(products(unit, [*features, 1])) - label
    answer = Gradient(*split([[tidy(error * x) for x in [*features, 1]]]))
    return expect(unit_gradient, Layer(*split([unit])), Vector(features), label, gives=answer)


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
        for z in [40, -40, 1000, -1000, 100_000, -100_000]:
            when = f"the weighted sum is far {'above' if z > 0 else 'below'} 0"
            yield extreme(cross_entropy, z, int(z < 0), gives=abs(z), when=when)
            yield extreme(cross_entropy, z, int(z > 0), gives=0, when=when)

    def where_a_probability_has_lost_its_digits(self) -> Cases:
        for z, label, side in [(35, 0, "above"), (-744, 1, "below")]:
            when = f"the weighted sum is far {side} 0"
            yield extreme(cross_entropy, z, label, gives=abs(z), tolerance=1e-3, when=when)

    def a_small_loss_is_not_zero(self) -> Cases:
        for z, label, side in [(12, 1, "above"), (-12, 0, "below")]:
            when = f"the weighted sum is far {side} 0"
            yield extreme(cross_entropy, z, label, gives=log(1 + exp(-12)), when=when)


class UnitGradient(Suite):
    def worked_examples(self) -> Cases:
        yield expect_unit([0, 0, 0], [2, 3], 1)
        yield expect_unit([0, 0, 0], [2, 3], 0)
        yield expect_unit([1, -1], [2], 1)

    def random_inputs(self) -> Cases:
        for trial, (random, size) in enumerate(self.sized_trials("unit", [2, 1, 3])):
            yield expect_unit(numbers(random, size + 1, 1), numbers(random, size, 2), trial % 2)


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
            yield expect_descent(random, sizes, rate)


class AnyNetwork(Suite):
    """Each method has the cases of the part that it is named after."""

    def accuracy(self) -> Cases:
        model = MulticlassPerceptron(Matrix([[-1], [0], [1]]), Vector([0, 1, 0]))
        when = f"{MANY}. as_class_examples allows them, and as_examples does not"
        for random in self.trials("any accuracy")[:3]:
            points = [([-3], 0), ([0], 1), ([3], 2), *random.choices([([3], 2), ([0], 1)], k=2)]
            wrong = [([-2], 2), ([2], 1), ([0], 2)][: random.randint(0, 3)]
            share = len(points) / len(points + wrong)
            yield expect(accuracy, model, points + wrong, gives=share, when=when)

    def gradients(self) -> Cases:
        for random, sizes, bends, when in _networks(self):
            classes = max(2, sizes[-1])
            batch = [(numbers(random, sizes[0], 2), (i + 2) % classes) for i in range(3)]
            # The biases are not round, so that no sum falls on relu's corner.
            layers = [
                [[*u[:-1], u[-1] + 1 / 2048] for u in units]
                for units in random_layers(random, sizes)
            ]
            yield expect_slopes(layers, batch, bends, tolerance=1e-3, when=when)

    def descend(self) -> Cases:
        for random, sizes, bends, _ in _networks(self):
            yield expect_descent(random, sizes, 0.5, bends, NOT_SIGMOID)


def _networks(suite: Suite) -> Iterator[tuple[Random, list[int], list[Bend], str]]:
    """One new thing at a time, and then all of them together."""
    trials = suite.trials("any network")
    own = invented(round(trials[0].uniform(1, 2), 1))
    shapes = [
        *[([1, 2, 1], [bend], bend.when) for bend in (TANH, TANH, RELU, RELU, own, own)],
        ([1, 3], [], SOFTMAX),
        ([2, 2, 3], [SIGMOID], SOFTMAX),
        ([2, 4, 1], [RELU], RELU.when),
        ([2, 3, 2, 1], [RELU, TANH], MIXED),
        ([2, 2, 2, 1], [TANH, own], MIXED),
        ([2, 2, 3, 3], [own, SIGMOID], MIXED),
    ]
    for random, shape in zip(trials, shapes):
        yield (random, *shape)
