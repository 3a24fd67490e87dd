"""A learner's model as plain numbers, and a judge's report on it.

Only its weights are read, so no code of the learner's runs while it is judged.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import Any, NamedTuple

from ... import Layer, Matrix, Network, Perceptron, Vector, identity, relu, sigmoid, step

Point = Sequence[float]
Panel = dict[str, Any]  # one half of a picture: see drawing/figures/sketches.py

ACTIVATIONS = {function.__name__: function for function in (sigmoid, relu, step, identity)}
ANY_WIDTH = range(1, 51)
LARGEST = 1e100  # of a weight


class Units(NamedTuple):
    """A layer."""

    rows: Sequence[Sequence[float]]
    bias: Sequence[float]
    activation: str

    def __call__(self, inputs: Point) -> list[float]:
        squash = ACTIVATIONS[self.activation]
        return [squash(sum(map(mul, row, inputs)) + b) for row, b in zip(self.rows, self.bias)]


Model = Sequence[Units]
Shape = Sequence[tuple[int | range, str]]  # each layer's number of units, and its activation


class Cause(NamedTuple):
    words: str
    mistake: str = ""  # to finish "41 of 200 ..."


class Report(NamedTuple):
    """What an answer did on one call. It is right unless there is a cause."""

    wanted: Panel
    got: Panel
    cause: Cause | None = None
    facts: Sequence[str] = ()


Judge = Callable[[Any], Report]


class Misshapen(Exception):
    """The answer is not the kind of thing that was asked for."""


def model_of(answer: Any, kind: type, shape: Shape) -> Model:
    """The layers of a Network. A Layer, a Perceptron and a Matrix are each one layer."""
    require(answer, kind)
    if kind is Matrix:
        answer = Layer(answer, Vector([0] * answer.shape[0]), identity)
    elif kind is Perceptron:
        answer = Layer(Matrix([answer.weights]), Vector([answer.bias]), step)
    layers = answer.layers if kind is Network else [answer]
    if len(layers) != len(shape):
        raise Misshapen(f"It needs {len(shape)} layers, counting the output, not {len(layers)}.")
    if (inputs := layers[0].weights.shape[1]) != 2:
        raise Misshapen(f"A point has 2 entries, so a row of weights needs 2, not {inputs}.")
    for number, (layer, (units, activation)) in enumerate(zip(layers, shape)):
        require(layer, Layer)
        name = f"Layer {number}" if kind is Network else f"The {kind.__name__}"
        if len(layer.bias) not in (units if isinstance(units, range) else [units]):
            wanted = f"at most {units[-1]}" if isinstance(units, range) else units
            raise Misshapen(f"{name} has {len(layer.bias)} rows of weights, and needs {wanted}.")
        if layer.activation is not ACTIVATIONS[activation]:
            raise Misshapen(f"{name} must have the library's `{activation}` as its activation.")
        if any(abs(x) > LARGEST for row in [*layer.weights, layer.bias] for x in row):
            raise Misshapen(f"{name} has weights so large that its sums could overflow.")
    return [
        Units([[*map(float, row)] for row in layer.weights], [*map(float, layer.bias)], activation)
        for layer, (_, activation) in zip(layers, shape)
    ]


def require(answer: Any, kind: type) -> None:
    if answer is None:
        raise Misshapen(f"It returns nothing. End it with `return`, and a {kind.__name__}.")
    if type(answer) is not kind:
        raise Misshapen(
            f"That must be the library's own {kind.__name__}, and its type is "
            f"{type(answer).__name__}."
        )


def output(model: Model, point: Point) -> Point:
    for layer in model:
        point = layer(point)
    return point


def written(numbers: Iterable[float], digits: int = 3) -> str:
    """
    >>> written([0.99999, -0.0001, 2.5])
    '(1, 0, 2.5)'
    """
    return f"({', '.join(f'{round(number, digits) + 0.0:.8g}' for number in numbers)})"


def facts_at(model: Model, point: Point, wanted: str) -> list[str]:
    """One point that goes wrong, and what each hidden unit says there."""
    facts, signal = [f"At:       {written(point)}"], point
    for number, layer in enumerate(model[:-1]):
        signal = layer(signal)
        label = "Hidden:  " if len(model) == 2 else f"Layer {number}: "
        facts.append(f"{label} {written(signal, 2)}")
    got = model[-1](signal)
    said = written(got, 6) if got[1:] else f"{got[0]:.6f}".rstrip("0").rstrip(".")
    return [*facts, f"Got:      {said}", f"Expected: {wanted}"]


def window_round(points: Iterable[Point], margin: float = 1) -> list[list[float]]:
    """A square that holds these points, with a margin."""
    spans = [(min(values), max(values)) for values in zip(*points)]
    reach = margin + 0.55 * max(high - low for low, high in spans)
    return [[(low + high) / 2 - reach, (low + high) / 2 + reach] for low, high in spans]
