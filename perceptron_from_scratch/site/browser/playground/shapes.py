"""The playground's shapes as plain numbers, and the lines that a reader's dragging asks for."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import floor, log10

from ....datasets import Example, evenly_spaced
from ....drawing import Window, borders, cut, through
from ....matrix import Matrix
from ....network import Network
from ....perceptron import Perceptron
from ....vector import Vector

Shape = dict[str, object]
LATTICE = 41  # points a side. Its rows and columns are also the lines of the grid.
_HALVINGS = 5


def plain(points: Iterable[Iterable[float]]) -> list[list[float]]:
    return [[round(10_000 * x) / 10_000 for x in point] for point in points]


def marked(examples: Sequence[Example], wrong: Sequence[bool]) -> list[list[float]]:
    """Each example as x0, x1, its label, and 1 if it is predicted wrongly."""
    return plain([*x, label, miss] for (x, label), miss in zip(examples, wrong))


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


def warp(network: Network, window: Window, threshold: float) -> Shape:
    """Where the hidden layer sends a lattice, row by row, and the outline of class 1's region."""
    (low, high), _ = window
    step = (high - low) / (LATTICE - 1)
    steps = evenly_spaced(low, high, LATTICE)
    lattice = Matrix([steps * LATTICE, [x1 for x1 in steps for _ in steps]])
    hidden = through(network.layers[:1], lattice)
    [outputs] = through(network.layers[1:], hidden)
    nodes = product(range(LATTICE), repeat=2)
    inside = {(column, row) for (row, column), p in zip(nodes, outputs) if p > threshold}

    def fires(points: Matrix) -> list[bool]:
        return [p > threshold for p in through(network.layers, points)[0]]

    loops = []
    for loop in borders(inside):
        ins, outs = (step * Matrix(zip(*ends)) for ends in zip(*loop))
        ins, outs = (ends.add_to_columns(Vector([low, low])) for ends in (ins, outs))
        loops.append(plain(zip(*_close_in(fires, ins, outs))))
    # In thousandths, since whole numbers are much the quickest to round and to send.
    grid = [[round(1000 * h) for h in row] for row in hidden]
    return {"grid": grid, "lattice": LATTICE, "region": loops}


def _close_in(fires: Callable[[Matrix], list[bool]], ins: Matrix, outs: Matrix) -> Matrix:
    """Find the boundary between each column of `ins` and that of `outs`, by halving the gap.

    Where the region runs off the window there may be none, and the point ends up out of sight.
    """
    gaps = outs - ins
    for _ in range(_HALVINGS):
        gaps = gaps / 2
        ins = ins + gaps.entrywise_product(Matrix([list(map(int, fires(ins + gaps)))] * 2))
    return ins + gaps / 2
