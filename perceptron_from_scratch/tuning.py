"""What training needs to know about an activation: its slope, above all (chapter 26).

For chapter 21, the sigmoid's answers are enough: `sigmoid_slope`, and a learning rate of 2.
"""

from collections.abc import Callable
from math import sqrt, tanh

from ._slopes import (
    Sloped,
    name_of,
    require_activation,
    require_same_slope,
    steepest_slope,
)
from .activations import relu, relu_slope, sigmoid, sigmoid_slope, tanh_slope
from .matrix import Matrix
from .network import Layer, Network

Activation = Callable[[float], float]


def slope_at(activation: Activation, weighted_sum: float) -> float:
    """How steep any activation is at this weighted sum, z. Unless it is known, nudge z to see.

        slope = (f(z + nudge) - f(z - nudge)) / (2 nudge)

    >>> slope_at(sigmoid, 0), round(slope_at(lambda z: z * z, 3), 6)
    (0.25, 6.0)
    """
    z = weighted_sum
    if isinstance(activation, Sloped):  # made by with_slope
        return activation.slope(z)
    if activation in (sigmoid, tanh, relu):
        return slope_of(activation)(activation(z))
    nudge = 1e-6 * max(1, abs(z))
    return (activation(z + nudge) - activation(z - nudge)) / (2 * nudge)


def with_slope(activation: Activation, slope: Callable[[float], float]) -> Activation:
    """The same activation, with its exact slope, as a function of the weighted sum.

    Raises ValueError if nudging finds another slope, anywhere that it looks from -10 to 10.

    >>> square = with_slope(lambda z: z * z, lambda z: 2 * z)
    >>> square(3), slope_at(square, 3)
    (9, 6)
    """
    require_same_slope(activation, slope)
    return Sloped(activation, slope)


def slope_of(activation: Activation) -> Activation:
    """For sigmoid, tanh or relu: the function that gives its slope from its output alone.

    Most activations have none. z * z gives 9 at both 3 and -3, where its slopes are 6 and -6.

    >>> slope_of(tanh)(0.5)
    0.75
    """
    if activation not in (sigmoid, tanh, relu):
        raise ValueError(
            f"slope_of knows only sigmoid, tanh and relu. The slope of {name_of(activation)} "
            "needs the weighted sum: use slope_at, or layer_slopes."
        )
    return {sigmoid: sigmoid_slope, tanh: tanh_slope, relu: relu_slope}[activation]


def layer_slopes(layer: Layer, inputs: Matrix, outputs: Matrix) -> Matrix:
    """The slope of each unit's activation on each example, given what went in and came out.

        slopes[j][e] = slope_at(activation, Z[j][e]),  where Z = W A + b, and A is the inputs

    >>> from perceptron_from_scratch import Vector
    >>> layer_slopes(Layer(Matrix([[1]]), Vector([0])), Matrix([[0]]), Matrix([[0.5]]))
    Matrix([[0.25]])
    """
    if layer.activation in (sigmoid, tanh, relu):  # a short cut, which needs no Z
        return outputs.map(slope_of(layer.activation))
    sums = (layer.weights @ inputs).add_to_columns(layer.bias)
    return sums.map(lambda z: slope_at(layer.activation, z))


def starting_spread(activation: Activation, inputs: int) -> float:
    """How widely to scatter the starting weights of a unit with this many inputs.

    A sum of n random terms is about sqrt(n) times as large as one of them, so dividing by
    sqrt(n) keeps the signal the same size from layer to layer. relu silences half the units, and
    the 2 makes up for it.

    >>> starting_spread(relu, inputs=8)
    0.5
    """
    gain = 2 if activation is relu else 1
    return sqrt(gain / inputs)


def suited_rate(network: Network) -> float:
    """A learning rate that works on standardised features. Steeper slopes need smaller steps."""
    rates = [2.0]
    for layer in network.layers[:-1]:
        if layer.activation in (sigmoid, tanh, relu):
            rates.append({sigmoid: 2.0, tanh: 0.5, relu: 0.3}[layer.activation])
        else:
            require_activation(layer.activation)
            rates.append(0.3 / steepest_slope(layer.activation) ** 2)
    return min(rates)
