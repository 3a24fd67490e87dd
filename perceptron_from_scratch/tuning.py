"""What training needs to know about each activation (chapter 26).

For chapter 21, the sigmoid's answers are enough: `sigmoid_slope`, and a learning rate of 2.
"""

from collections.abc import Callable
from math import sqrt, tanh
from typing import Any, TypeVar

from .activations import relu, relu_slope, sigmoid, sigmoid_slope, tanh_slope
from .network import Network

Activation = Callable[[float], float]
Choice = TypeVar("Choice")


def slope_of(activation: Activation) -> Activation:
    """The function that gives an activation's slope from its output.

    >>> slope_of(tanh)(0.5)
    0.75
    """
    return _choose(activation, {sigmoid: sigmoid_slope, tanh: tanh_slope, relu: relu_slope})


def starting_spread(activation: Activation, inputs: int) -> float:
    """How widely to scatter the starting weights of a unit with this many inputs.

    A sum of n random terms is about sqrt(n) times as large as one of them, so dividing by
    sqrt(n) keeps the signal the same size from layer to layer. relu silences half the units, and
    the 2 makes up for it.

    >>> starting_spread(relu, inputs=8)
    0.5
    """
    gain = _choose(activation, {sigmoid: 1, tanh: 1, relu: 2})
    return sqrt(gain / inputs)


def suited_rate(network: Network) -> float:
    """A learning rate that works on standardised features. Steeper slopes need smaller steps."""
    rates = {sigmoid: 2.0, tanh: 0.5, relu: 0.3}
    return min([_choose(layer.activation, rates) for layer in network.layers[:-1]], default=2.0)


def _choose(activation: Activation, choices: dict[Any, Choice]) -> Choice:
    if activation not in choices:
        name = getattr(activation, "__name__", repr(activation))
        raise ValueError(
            f"Training needs the activation's slope, and knows those of the functions sigmoid, "
            f"tanh and relu, not of {name}."
        )
    return choices[activation]
