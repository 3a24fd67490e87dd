"""The playground's shapes as plain numbers, and the lines that a reader's dragging asks for."""

from collections.abc import Iterable, Sequence
from math import floor, log10

from ....datasets import Example
from ....drawing import Lattice, Window, borders, cut, through
from ....matrix import Matrix
from ....network import Layer, Network
from ....perceptron import Perceptron
from ....probabilities import identity
from ....vector import Vector

Shape = dict[str, object]
Rows = list[list[float]]  # a row for each unit, with an entry for each point
LATTICE = 41  # points a side. Its rows and columns are also the lines of the grid.


def plain(points: Iterable[Iterable[float]]) -> list[list[float]]:
    return [[round(10_000 * x) / 10_000 for x in point] for point in points]


def marked(rows: Rows, examples: Sequence[Example], wrong: Sequence[bool]) -> list[list[float]]:
    """Each example as its place in these two rows, its label, and 1 if it is predicted wrongly."""
    places = plain(zip(*rows))
    return [[*x, label, int(miss)] for x, (_, label), miss in zip(places, examples, wrong)]


def line(window: Window, perceptron: Perceptron) -> Shape:
    """A boundary's ends, the two sides of it, and two grips to turn it by."""
    sides, ends = cut(window, perceptron)
    grips = []
    if len(ends) == 2:
        # Class 1 is on the left, as seen from the first grip towards the second.
        along = Vector([perceptron.weights[1], -perceptron.weights[0]])
        a, b = sorted(ends, key=along.dot)
        grips = [a + part * (b - a) for part in (0.15, 0.85)]
    return {"ends": plain(ends), "sides": [plain(side) for side in sides], "grips": plain(grips)}


def slid(perceptron: Perceptron, point: Vector) -> Perceptron:
    """The same weights, with the bias that puts the boundary through this point."""
    return Perceptron(perceptron.weights, -perceptron.weights.dot(point))


def turned(perceptron: Perceptron, first: Vector, second: Vector) -> Perceptron:
    """Weights of the same length, whose boundary goes through these two grips."""
    along, length = second - first, perceptron.weights.norm()
    if along.norm() == 0 or length == 0:
        return perceptron
    weights = length * (Vector([-along[1], along[0]]) / along.norm())
    return slid(Perceptron(weights.map(lambda w: tidy(w, length))), (first + second) / 2)


def tidy(value: float, length: float) -> float:
    """Round to about a thousandth of the weights' length, which is finer than a hand can drag."""
    return round(value, 2 - floor(log10(length or 1))) + 0.0


def signals(network: Network, features: Rows) -> list[Rows]:
    """Many points at once: the features, each hidden layer's outputs, and then the output's z."""
    *hidden, output = network.layers
    found = [features]
    for layer in [*hidden, Layer(output.weights, output.bias, identity)]:
        rows = through([layer], Matrix(found[-1])) if features[0] else [()] * len(layer.bias)
        found.append([list(row) for row in rows])
    return found


def rows_of(examples: Sequence[Example]) -> Rows:
    return [[features[axis] for features, _ in examples] for axis in (0, 1)]


def region(
    network: Network, lattice: Lattice, sums: Sequence[float], level: float, halvings: int
) -> Shape:
    """Where the output's z, known on a lattice, is above a level: its outline, and its edges.

    Each halving looks again between the lattice's points, which matters where z is steep.
    """
    if not halvings:
        outline, edges = lattice.above(sums, level)
    else:
        inside = {(i % LATTICE, i // LATTICE) for i, z in enumerate(sums) if z > level}
        pairs = [pair for border in borders(inside) for pair in border]
        parts = {(a, b): 0.5 for a, b in pairs if min(b) >= 0 and max(b) < LATTICE}
        for halving in range(halvings):
            places = [lattice.between(a, b, part) for (a, b), part in parts.items()]
            [found] = signals(network, [[place[i] for place in places] for i in (0, 1)])[-1]
            for pair, z in zip(parts, found):
                parts[pair] += (1 if z > level else -1) / 2 ** (halving + 2)
        outline, edges = lattice.region(inside, lambda a, b: parts[a, b])
    return {"region": plain(outline), "boundary": list(map(plain, edges))}


def thumbnail(outputs: Sequence[float], middle: float) -> list[int]:
    """A unit's outputs at every other point of the lattice, as shades from -99 to 99."""
    rows = range(0, len(outputs), 2 * LATTICE)
    some = [h for start in rows for h in outputs[start : start + LATTICE : 2]]
    scale = 99 / max(1 - middle, max(some) - middle)  # ReLU has no ceiling
    return [int(scale * (h - middle)) for h in some]
