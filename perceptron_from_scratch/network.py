"""Layers of units side by side, and networks of layers in a row (chapters 11 to 17)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ._checks import require_fitting, require_number, require_units
from .activations import sigmoid
from .matrix import Matrix
from .vector import Vector


@dataclass(frozen=True)
class Layer:
    """Units that all see the same inputs. Unit i has row i of the weights, and bias[i].

    >>> Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]))
    Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]), sigmoid)
    """

    weights: Matrix
    bias: Vector
    activation: Callable[[float], float] = sigmoid

    def __post_init__(self) -> None:
        require_units("Layer", self.weights, self.bias, Matrix, Vector)

    def __call__(self, inputs: Vector) -> Vector:
        """Every unit's output: its weighted sum, put through this layer's own activation.

            h = activation(W x + b)

        >>> Layer(Matrix([[1, 0], [0, -1]]), Vector([-2, 3]))(Vector([2, 3]))
        Vector([0.5, 0.5])
        """
        weighted_sums = self.weights @ inputs + self.bias
        return weighted_sums.map(self.activation)

    def __repr__(self) -> str:
        name = getattr(self.activation, "__name__", self.activation)
        return f"Layer({self.weights!r}, {self.bias!r}, {name})"


@dataclass(frozen=True)
class Network:
    """Layers in a row, each feeding the next. All but the last are called hidden.

    >>> hidden = Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]))
    >>> network = Network([hidden, Layer(Matrix([[1, 1]]), Vector([-1]))])
    >>> network(Vector([0, 0]))
    Vector([0.5])
    """

    layers: Sequence[Layer]

    def __post_init__(self) -> None:
        object.__setattr__(self, "layers", tuple(self.layers))  # a copy that cannot change
        require_fitting(self.layers)

    def trace(self, features: Vector) -> list[Vector]:
        """Each layer's output in turn, as the features pass through.

        >>> halve = Layer(Matrix([[0.5]]), Vector([0]), activation=abs)
        >>> Network([halve, halve]).trace(Vector([8]))
        [Vector([4.0]), Vector([2.0])]
        """
        outputs = []
        signal = features
        for layer in self.layers:
            signal = layer(signal)
            outputs.append(signal)
        return outputs

    def __call__(self, features: Vector) -> Vector:
        """The last layer's output.

        >>> halve = Layer(Matrix([[0.5]]), Vector([0]), activation=abs)
        >>> Network([halve, halve])(Vector([8]))
        Vector([2.0])
        """
        return self.trace(features)[-1]

    def predict(self, features: Vector, threshold: float = 0.5) -> int:
        """Choose a class: 1 if the network's one output is above the threshold, otherwise 0.

        >>> network = Network([Layer(Matrix([[1]]), Vector([0]))])
        >>> network.predict(Vector([1])), network.predict(Vector([1]), threshold=0.9)
        (1, 0)
        """
        require_number("The threshold", threshold)
        output = self(features)
        if len(output) != 1:
            raise ValueError(f"To predict, the last layer must have one unit, not {len(output)}.")
        return 1 if output[0] > threshold else 0
