"""The plane as a sheet that is moved, and the marks on it that the eye can follow."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product
from math import cos, floor, log10, pi

from ..._sampling import Window, corners
from ...activations import sigmoid
from ...common import InputError
from ...datasets import Pairs
from ...matrix import Matrix
from ...network import Layer
from ...perceptron import Perceptron
from ...vector import Vector
from ..arguments import checked, coordinates, labelled, require_two_inputs
from ..geometry import Path, cut, grid_lines, through
from ..panel import Panel
from ..style import BLACK, CLASS_NAMES, GREEN, GREY, GRID_COLOURS, PURPLE, UNIT_SQUARE
from .lettering import entitle
from .plane import ORIGIN, arrow, frame, points, ring, window_of
from .warps import broken_line, grid, hidden_boundaries, require_room

_NO_CHANGE = Matrix([[1, 0], [0, 1]])
_YELLOW = "#F0E442"
_F = [(-3, -5), (-1, -5), (-1, -1), (2, -1), (2, 1), (-1, 1), (-1, 3), (3, 3), (3, 5), (-3, 5)]
_MOVES = ["1. Multiply by W", "2. Add b", "3. Put each sum through the {}"]


@checked
def letter_f(centre: Vector = ORIGIN, height: float = 1) -> list[Vector]:
    """The corners of a letter F. It is lopsided, so every turn and mirror shows."""
    return [centre + height / 10 * Vector(corner) for corner in _F]


@checked
def square(centre: Vector, side: float) -> list[Vector]:
    """The corners of an upright square."""
    return [centre + side * corner for corner in corners(((-0.5, 0.5), (-0.5, 0.5)))]


@checked
def patch(
    ax: Panel, outline: Sequence[Vector], layer: Layer | None = None, label: str = ""
) -> None:
    """Paint the shape with these corners, as it is or as the layer bends it."""
    columns = coordinates(ax, _edge(outline) if layer else outline)
    if layer and outline:
        require_room(ax, layer)
        columns = [list(row) for row in through([layer], Matrix(columns))]
    ax.fill(*columns, facecolor=_YELLOW, edgecolor=BLACK, linewidth=1, label=label, zorder=2)


def _edge(outline: Sequence[Vector], samples: int = 12) -> Path:
    """Enough points round a shape to show its sides bending."""
    return [
        tuple(p + (q - p) * step / samples for p, q in zip(a, b))
        for a, b in pairwise([*outline, *outline[:1]])
        for step in range(samples)
    ]


@checked
def tags(ax: Panel, places: Mapping[str, Vector]) -> None:
    """Circle some points, and write each one's short name beside it."""
    ring(ax, places.values())
    for name, place in places.items():
        _label(ax, place, str(name), (12, 9))


def _label(
    ax: Panel, place: Vector, words: str, offset: tuple[int, int] = (0, 0), colour: str = BLACK
) -> None:
    """Words that stay legible over a grid."""
    ax.annotate(
        words,
        tuple(place)[:2],
        offset,
        textcoords="offset points",
        fontweight="bold",
        bbox={"facecolor": "white", "edgecolor": "none", "alpha": 0.75, "pad": 1},
        zorder=7,
        parse_math=False,
        ha="center",
        va="center",
        color=colour,
    )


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
    middles = Layer(_NO_CHANGE, Vector([-0.5, -0.5]))
    for ax, units, reach in [(input_ax, layer, 2), (hidden_ax, middles, sigmoid(2) - 0.5)]:
        hidden_boundaries(ax, units)
        for weights, bias, colour in zip(units.weights, units.bias, [PURPLE, GREEN]):
            strip(ax, Perceptron(weights, bias), colour, reach)


@checked
def lens(input_ax: Panel, hidden_ax: Panel, layer: Layer) -> None:
    """All that can be read from a sigmoid layer's weights: its strips, its rows and its corners."""
    window = ((-1.5, 1.5), (-1.5, 1.5))
    frame(input_ax, window, f"Input space: W = {_as_typed(layer.weights)}")
    frame(hidden_ax, UNIT_SQUARE, "Hidden space", ("h0", "h1"))
    strips(input_ax, hidden_ax, layer)
    for ax, through_it in [(input_ax, None), (hidden_ax, layer)]:
        grid(ax, window, through_it, lines=7, samples=50)
        patch(ax, letter_f(), through_it)
    for unit, (row, colour) in enumerate(zip(layer.weights, [PURPLE, GREEN])):
        way = 0.9 * row / (row.norm() or 1)
        arrow(input_ax, way, "", colour)
        aside = (0.2 if unit else -0.2) * Vector([-way[1], way[0]])
        _label(input_ax, 1.2 * way + aside, f"row {unit}", colour=colour)
    if abs(layer.weights.determinant()) > 1e-9:
        back = layer.weights.inverse()
        for h0, h1 in product([0, 1], repeat=2):
            sums = [(2 * h - 1) * row.norm() for h, row in zip([h0, h1], layer.weights)]
            way = back @ Vector(sums)  # equally far from the two boundaries
            place = 1.12 * way / max(map(abs, way)) - back @ layer.bias
            if max(map(abs, place)) < 1.4:
                _label(input_ax, place, f"to ({h0}, {h1})")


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
    outwards = (0.1 if matrix.determinant() >= 0 else -0.1) * _width(window_of(ax))
    columns = zip(matrix.transpose(), [PURPLE, GREEN], ["(1, 0)", "(0, 1)"], [1, -1])
    for column, colour, start, side in columns:
        arrow(ax, column, "", colour)
        away = side * outwards * Vector([column[1], -0.6 * column[0]]) / (column.norm() or 1)
        _label(ax, 0.9 * column + away, f"{column:.3g}", colour=colour)
        ax.plot([], [], color=colour, linewidth=2, label=f"where {start} goes")


@checked
def stages(frames: Iterable[int] = (8, 5, 12), pause: int = 8) -> list[float]:
    """The frames of a film of `three_moves`. Each move starts and ends gently, and then waits."""
    film = [0.0] * pause
    for done, count in enumerate(frames):
        film += [done + (1 - cos(pi * step / count)) / 2 for step in range(1, count + 1)]
        film += film[-1:] * pause
    return film


@checked
def three_moves(
    ax: Panel,
    layer: Layer,
    window: Window,
    stage: float,
    examples: Pairs = (),
    marked: Sequence[Vector] = (),
    named: Mapping[str, Vector] = {},
    lines: int = 21,
    names: Sequence[str] = CLASS_NAMES,
) -> None:
    """The window as a sheet, on its way through a layer. The view zooms to keep it in sight.

    At stage 1 it has been multiplied by W, at 2 had b added, and at 3 been through the activation.
    The examples, a `marked` shape and some `named` points ride along.
    """
    require_two_inputs(layer.weights.shape[1], "layer")
    require_room(ax, layer)
    stage = max(0, min(stage, 3))
    move = max(0, floor(stage - 1e-9))
    before, after = _stops(layer)[move : move + 2]
    views = _views(layer, window)
    first, last = views[move : move + 2]
    # A point should cross the picture evenly, however much the view zooms meanwhile.
    towards, behind = (stage - move) * _width(first), (move + 1 - stage) * _width(last)
    share = towards / (towards + behind)

    def carried(places: Iterable[Iterable[float]]) -> Path:
        if not (places := list(places)):
            return []
        x = Matrix(coordinates(ax, places))
        return _blend(zip(*through([before], x)), zip(*through([after], x)), share)

    (left, right), (bottom, top) = _blend(first, last, share)
    title = _MOVES[move].format(_name_of(layer)) if stage else "The start"
    letter = "x" if stage == 0 else "z" if stage <= 2 else "h"
    frame(ax, ((left, right), (bottom, top)), title, (f"{letter}0", f"{letter}1"))
    _steady_ticks(ax, max(map(_width, views)))
    samples = 40 if stage > 2 else 2  # until then, the lines are straight
    rules = zip(*(grid_lines(window, stop, lines, samples) for stop in (before, after)))
    _cloth(ax, [[_blend(a, b, share) for a, b in zip(*paths)] for paths in rules])
    if marked:
        patch(ax, list(map(Vector, carried(_edge(marked)))))
    if examples := labelled(examples):
        places, labels = zip(*examples)
        points(ax, list(zip(carried(places), labels)), names)
    tags(ax, dict(zip(named, map(Vector, carried(named.values())))))


@checked
def layer_by_layer(
    ax: Panel,
    layers: Sequence[Layer],
    window: Window,
    stage: float,
    examples: Pairs = (),
    named: Mapping[str, Vector] = {},
) -> None:
    """The window as a sheet, after `stage` of these layers of two units.

    At a stage of 1.5, it is halfway from where the first layer put it to where the second will.
    The examples and some `named` points ride along.
    """
    for layer in layers:
        require_two_inputs(layer.weights.shape[1], "layer")
        require_room(ax, layer)
    stage = max(0, min(stage, len(layers)))
    done = floor(stage)

    def carried(places: Iterable[Iterable[float]]) -> Path:
        if not (places := list(places)):
            return []
        before = through(layers[:done], Matrix(coordinates(ax, places)))
        after = through(layers[done : done + 1], before) if stage > done else before
        return _blend(zip(*before), zip(*after), stage - done)

    unmoved = Layer(Matrix([[1, 0], [0, 1]]), ORIGIN, activation=float)
    _cloth(ax, [list(map(carried, paths)) for paths in grid_lines(window, unmoved, 13, 60)])
    if examples := labelled(examples):
        places, labels = zip(*examples)
        points(ax, list(zip(carried(places), labels)))
    tags(ax, dict(zip(named, map(Vector, carried(named.values())))))


@checked
def sheet(ax: Panel, window: Window, layer: Layer | None = None, lines: int = 21) -> None:
    """Like `grid`, but with every other row and column tinted, as a checked cloth is."""
    if layer:
        require_two_inputs(layer.weights.shape[1], "layer")
        require_room(ax, layer)
    _cloth(ax, grid_lines(window, layer, lines, 64))


def _cloth(ax: Panel, rules: Iterable[list[Path]]) -> None:
    for paths, colour, alpha in zip(rules, GRID_COLOURS, [0.13, 0.2]):
        bands: Path = []  # as one polygon: out and back along one line encloses nothing
        for one, other in zip(paths[::2], paths[1::2]):
            bands += [*one, *other[::-1], one[0], paths[0][0]]
        ax.fill(*zip(*bands), color=colour, alpha=alpha, linewidth=0, zorder=0.8)
        broken_line(ax, paths, color=colour, linewidth=0.7, zorder=1)


def _blend(start: Iterable[Sequence[float]], end: Iterable[Sequence[float]], share: float) -> Path:
    """Each pair of numbers, this share of the way to its partner."""
    return [(a + share * (c - a), b + share * (d - b)) for (a, b), (c, d) in zip(start, end)]


def _stops(layer: Layer) -> list[Layer]:
    """Layers that give x, W x, W x + b and h."""
    return [
        Layer(_NO_CHANGE, ORIGIN, activation=float),
        Layer(layer.weights, ORIGIN, activation=float),
        Layer(layer.weights, layer.bias, activation=float),
        layer,
    ]


def _views(layer: Layer, window: Window) -> list[Window]:
    """What is in view at each stop. It holds still while b is added, so that the slide shows."""
    rim = Matrix(list(zip(*_edge(corners(window)))))
    start, moved, slid, bent = (list(zip(*through([stop], rim))) for stop in _stops(layer))
    sums = _square_round(moved + slid, 1.08)
    fits = all(0 <= entry <= 1 for place in bent for entry in place)
    end = UNIT_SQUARE if fits else _square_round(bent, 1.12)
    return [_square_round(start, 2.2), sums, sums, end]


def _square_round(places: Path, room: float) -> Window:
    (left, right), (bottom, top) = ((min(values), max(values)) for values in zip(*places))
    x, y = (left + right) / 2, (bottom + top) / 2
    half = room * max(right - left, top - bottom) / 2 or 1
    return (x - half, x + half), (y - half, y + half)


def _width(window: Window) -> float:
    return window[0][1] - window[0][0]


def _steady_ticks(ax: Panel, widest: float) -> None:
    """Ticks that slide as the view zooms, with names of one width, so that nothing jumps."""
    power = 10.0 ** floor(log10(widest / 2))
    step = power / 2 if widest < 4 * power else 2 * power if widest > 8 * power else power
    close = _width(window_of(ax))
    ticks = {step * n for n in range(-20, 21)}
    ticks |= {0.5, 1} if close < 2.5 else {1} if close < 8 else set()
    across, up = ([t for t in sorted(ticks) if low <= t <= high] for low, high in window_of(ax))
    ax.set(xticks=across, xticklabels=[f"{tick:g}" for tick in across])
    ax.set(yticks=up, yticklabels=[f"{tick:g}".rjust(3, "\N{FIGURE SPACE}") for tick in up])
    ax.axhline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)
    ax.axvline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)


def _name_of(layer: Layer) -> str:
    name = getattr(layer.activation, "__name__", "")
    return name if name.isidentifier() else "activation"
