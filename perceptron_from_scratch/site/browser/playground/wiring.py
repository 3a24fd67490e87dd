"""A network's units as plain lists, which a link can hold and a reader can change.

Adding or removing a part leaves every other weight as it was.
"""

from collections.abc import Sequence
from itertools import islice, pairwise
from random import Random

from ....activations import sigmoid
from ....backprop import random_network
from ....common import InputError
from ....drawing import ACTIVATIONS
from ....matrix import Matrix
from ....network import Layer, Network
from ....vector import Vector

MOST_LAYERS, MOST_UNITS = 3, 8  # hidden layers, and units in each

Unit = list[float]  # its weights, and then its bias
Layers = list[list[Unit]]  # the hidden ones, and then the output unit's

# The weight and bias with which a unit gives out much what came in.
_PASSING_ON = {"sigmoid": (4.0, -2.0), "step": (1.0, -0.5), "ReLU": (1.0, 0.0), "tanh": (1.0, 0.0)}


def network_of(layers: Layers, activation: str) -> Network:
    functions = [ACTIVATIONS[activation]] * (len(layers) - 1) + [sigmoid]
    return Network(
        [
            Layer(Matrix([u[:-1] for u in units]), Vector([u[-1] for u in units]), function)
            for units, function in zip(layers, functions)
        ]
    )


def layers_of(network: Network) -> Layers:
    return [[[*w, b] for w, b in zip(layer.weights, layer.bias)] for layer in network.layers]


def widths(layers: Layers) -> list[int]:
    return [len(units) for units in layers[:-1]]


def random_layers(hidden: Sequence[int], seed: int, activation: str) -> Layers:
    suited_to = sigmoid if activation == "step" else ACTIVATIONS[activation]
    return layers_of(random_network([2, *hidden, 1], seed, suited_to))


def arranged(units: Sequence[Unit], hidden: Sequence[int]) -> Layers | None:
    """These units, dealt into layers of these widths, if they fit."""
    lengths = [inputs + 1 for inputs, count in pairwise([2, *hidden, 1]) for _ in range(count)]
    if list(map(len, units)) != lengths:
        return None
    rest = iter(units)
    return [list(islice(rest, count)) for count in [*hidden, 1]]


def add_unit(layers: Layers, number: int, seed: int) -> None:
    """The next layer gives it weights of zero, so no answer changes until training moves them."""
    units = layers[number]
    if len(units) == MOST_UNITS:
        raise InputError(f"A layer has room for {MOST_UNITS} units.")
    random = Random(f"{seed} {number} {len(units)}")
    units.append([round(random.gauss(0, 1), 2) for _ in units[0]])
    for unit in layers[number + 1]:
        unit.insert(-1, 0.0)


def remove_unit(layers: Layers, number: int, index: int) -> None:
    if len(layers[number]) == 1:
        raise InputError("A layer needs at least one unit.")
    del layers[number][index]
    for unit in layers[number + 1]:
        del unit[index]


def add_layer(layers: Layers, activation: str) -> None:
    """It comes last, and each of its units passes on one of the layer before."""
    if len(layers) > MOST_LAYERS:
        raise InputError(f"There is room for {MOST_LAYERS} hidden layers.")
    (weight, bias), places = _PASSING_ON[activation], range(len(layers[-2]))
    layers.insert(-1, [[*(weight if i == j else 0.0 for j in places), bias] for i in places])


def remove_layer(layers: Layers) -> None:
    """The last hidden one. The output unit keeps as many of its weights as it can use."""
    if len(layers) == 2:
        raise InputError("A network needs a hidden layer. With none, it is one perceptron.")
    del layers[-2]
    [[*weights, bias]], width = layers[-1], len(layers[-2])
    layers[-1] = [[*(weights + [0.0] * width)[:width], bias]]
