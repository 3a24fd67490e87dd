"""What can be read from the weights: a matrix's columns and area, and a layer's strips."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import copysign

from ...._sampling import Window
from ....activations import sigmoid
from ....common import InputError
from ....matrix import Matrix
from ....network import Layer
from ....perceptron import Perceptron
from ....vector import Vector
from ...arguments import checked, coordinates, require_two_inputs
from ...geometry import cut, grid_lines
from ...panel import Panel
from ...style import GREEN, GREY, GRID_COLOURS, PURPLE, UNIT_SQUARE
from ..lettering import entitle
from ..plane import ORIGIN, arrow, caption, frame, width_of, window_of
from ..warps import broken_line, grid, hidden_boundaries, require_room
from .shapes import letter_f, patch, square


@checked
def moved_plane(
    ax: Panel, matrix: Matrix, title: str = "", window: Window = ((-1.6, 2.4), (-1.1, 1.9))
) -> None:
    """Where a 2 x 2 matrix sends a grid, a letter F, and the arrows (1, 0) and (0, 1)."""
    frame(ax, window, f"{title}: {_as_typed(matrix)}" if title else _as_typed(matrix))
    _carry(ax, matrix, letter_f(Vector([0.5, 0.5]), 0.8), "the F")


@checked
def tile(ax: Panel, matrix: Matrix, window: Window) -> None:
    """Where a 2 x 2 matrix sends a square of area 1, and the box that shows what its area is."""
    frame(ax, window)
    _carry(ax, matrix, square(Vector([0.5, 0.5]), 1), "the square", ruled=False)
    entitle(ax, f"{_as_typed(matrix)} has the determinant {matrix.determinant() + 0.0:g}")
    (a, b), (c, d) = matrix
    if min(a, b, c, d) >= 0 < matrix.determinant():
        box = [(0, 0), (a + b, 0), (a + b, c + d), (0, c + d), (0, 0)]
        cuts = [[(a, 0), (a, c), (a + b, c)], [(0, d), (b, d), (b, c + d)]]
        broken_line(ax, [box, *cuts], color=GREY, linestyle="--", linewidth=1, zorder=1)


def _carry(ax: Panel, matrix: Matrix, shape: list[Vector], name: str, ruled: bool = True) -> None:
    """A shape before and after, and the matrix's columns."""
    if matrix.shape != (2, 2):
        raise InputError(f"Only a 2 x 2 matrix moves a plane, and this one is {matrix:g}.")
    layer = Layer(matrix, ORIGIN, activation=float)
    if ruled:
        for paths, colour in zip(grid_lines(((-8, 8), (-8, 8)), layer, 17, 2), GRID_COLOURS):
            broken_line(ax, paths, color=colour, linewidth=0.7, zorder=1)
    look = {"color": GREY, "alpha": 0.3, "linewidth": 0, "zorder": 1.5}
    ax.fill(*coordinates(ax, shape), **look, label=f"{name} before")
    patch(ax, [matrix @ corner for corner in shape], label=f"{name} after")
    # Each column is named beside its tip, on the side away from the other.
    outwards = (0.1 if matrix.determinant() >= 0 else -0.1) * width_of(window_of(ax))
    columns = zip(matrix.transpose(), [PURPLE, GREEN], ["(1, 0)", "(0, 1)"], [1, -1])
    for column, colour, start, side in columns:
        arrow(ax, column, "", colour)
        away = side * outwards * Vector([column[1], -0.6 * column[0]]) / (column.norm() or 1)
        caption(ax, 0.9 * column + away, f"{column:.3g}", colour=colour)
        ax.plot([], [], color=colour, linewidth=2, label=f"where {start} goes")


@checked
def strip(ax: Panel, unit: Perceptron, colour: str = PURPLE, reach: float = 2) -> None:
    """Tint the strip in which a unit's weighted sum is within `reach` of zero."""
    require_two_inputs(len(unit.weights), "unit")
    (_, above), _ = cut(window_of(ax), Perceptron(unit.weights, unit.bias + reach))
    between = _below(above, Perceptron(unit.weights, unit.bias - reach))
    ax.fill(*coordinates(ax, between), color=colour, alpha=0.18, linewidth=0, zorder=0.5)


@checked
def strips(input_ax: Panel, hidden_ax: Panel, layer: Layer) -> None:
    """Each sigmoid unit's boundary and the strip beside it, before the layer and after."""
    require_room(hidden_ax, layer)
    middles = Layer(Matrix([[1, 0], [0, 1]]), Vector([-0.5, -0.5]))
    for ax, units, reach in [(input_ax, layer, 2), (hidden_ax, middles, sigmoid(2) - 0.5)]:
        hidden_boundaries(ax, units)
        for weights, bias, colour in zip(units.weights, units.bias, [PURPLE, GREEN]):
            strip(ax, Perceptron(weights, bias), colour, reach)


@checked
def lens(input_ax: Panel, hidden_ax: Panel, layer: Layer) -> None:
    """All that can be read from a sigmoid layer's weights: its strips, its rows and its corners."""
    window = ((-1.5, 1.5), (-1.5, 1.5))
    bias = f", b = {layer.bias:g}" if any(layer.bias) else ""
    frame(input_ax, window, f"Input space: W = {_as_typed(layer.weights)}{bias}")
    frame(hidden_ax, UNIT_SQUARE, "Hidden space", ("h0", "h1"))
    strips(input_ax, hidden_ax, layer)
    for ax, through_it in [(input_ax, None), (hidden_ax, layer)]:
        grid(ax, window, through_it, lines=7, samples=50)
        patch(ax, letter_f(), through_it)
    taken = []
    for name, place in _regions(layer):
        caption(input_ax, place, name)
        taken.append(place)
    for unit, (row, colour) in enumerate(zip(layer.weights, [PURPLE, GREEN])):
        way = 0.9 * row / (row.norm() or 1)
        arrow(input_ax, way, "", colour)
        aside = Vector([-way[1], way[0]])
        spots = [on * way + off * aside for on, off in product([1.2, 0.8], [-0.3, 0.3])]
        taken.append(max(spots, key=lambda spot: _room(spot, taken)))
        caption(input_ax, taken[-1], f"row {unit}", colour=colour)


def _regions(layer: Layer) -> Iterator[tuple[str, Vector]]:
    """The corner that each region goes to, and a place to say so near the window's edge."""
    if abs(layer.weights.determinant()) > 1e-9:
        back = layer.weights.inverse()
        crossing = -(back @ layer.bias)
        for h0, h1 in product([0, 1], repeat=2):
            sums = [(2 * h - 1) * row.norm() for h, row in zip([h0, h1], layer.weights)]
            way = back @ Vector(sums)  # equally far from the two boundaries
            far = min((copysign(1.12, step) - at) / step for at, step in zip(crossing, way) if step)
            place = crossing + far * way
            if far * way.norm() > 0.55 and max(map(abs, place)) < 1.4:  # if there is room
                yield f"to ({h0}, {h1})", place


def _room(spot: Vector, taken: list[Vector]) -> float:
    """1 if words here are clear of those at the other places, and less as they overlap more."""
    return min([1, *(max(abs(x - spot[0]) / 0.8, abs(y - spot[1]) / 0.25) for x, y in taken)])


def _as_typed(matrix: Matrix) -> str:
    return f"{matrix:g}".replace("(", "[").replace(")", "]")


def _below(outline: list[Vector], perceptron: Perceptron) -> list[Vector]:
    """The part of a convex shape in which the weighted sum is not above zero."""
    kept = []
    for a, b in pairwise([*outline, *outline[:1]]):
        at_a, at_b = perceptron.weighted_sum(a), perceptron.weighted_sum(b)
        if at_a <= 0:
            kept.append(a)
        if (at_a > 0) != (at_b > 0):
            kept.append(a + at_a / (at_a - at_b) * (b - a))
    return kept
