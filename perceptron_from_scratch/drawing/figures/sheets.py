"""The plane as a sheet that is moved, and the marks on it that the eye can follow."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, pairwise
from math import cos, floor, log10, pi

from ..._sampling import Window, corners
from ...datasets import Pairs
from ...matrix import Matrix
from ...network import Layer
from ...perceptron import Perceptron
from ...vector import Vector
from ..arguments import checked, coordinates, labelled, require_two_inputs
from ..geometry import Path, cut, grid_lines, through
from ..panel import Panel
from ..style import BLACK, GREEN, GREY, GRID_COLOURS, ORANGE, PURPLE, SKY, UNIT_SQUARE
from .plane import ORIGIN, arrow, frame, points, ring, window_of
from .warps import broken_line, require_room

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
    """Circle some points, and name each on the side that faces the middle of the panel."""
    ring(ax, places.values())
    (left, right), (bottom, top) = window_of(ax)
    for name, (x, y) in places.items():
        leftwards, downwards = x > left + 0.8 * (right - left), y > bottom + 0.8 * (top - bottom)
        ax.annotate(
            str(name),
            (x, y),
            (-8 if leftwards else 8, -8 if downwards else 8),
            textcoords="offset points",
            ha="right" if leftwards else "left",
            va="top" if downwards else "bottom",
            color=BLACK,
            fontweight="bold",
            bbox={"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1},
            zorder=7,
            parse_math=False,
        )


@checked
def strips(ax: Panel, layer: Layer, reach: float = 2) -> None:
    """Tint the strip in which each unit's weighted sum is within `reach` of zero."""
    require_two_inputs(layer.weights.shape[1], "layer")
    colours = cycle([PURPLE, GREEN, ORANGE, SKY, GREY])
    for weights, bias, colour in zip(layer.weights, layer.bias, colours):
        (_, above), _ = cut(window_of(ax), Perceptron(weights, bias + reach))
        strip = _below(above, Perceptron(weights, bias - reach))
        ax.fill(*coordinates(ax, strip), color=colour, alpha=0.18, linewidth=0, zorder=0.5)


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
    ax: Panel, matrix: Matrix, title: str = "", window: Window = ((-1.5, 2.5), (-1.2, 2.2))
) -> None:
    """Where a 2 x 2 matrix sends a grid, a letter F, and the arrows (1, 0) and (0, 1)."""
    layer = Layer(matrix, Vector([0] * len(matrix)), activation=float)
    require_two_inputs(matrix.shape[1], "matrix")
    require_room(ax, layer)
    frame(ax, window, title)
    for paths, colour in zip(grid_lines(((-8, 8), (-8, 8)), layer, 17, 2), GRID_COLOURS):
        broken_line(ax, paths, color=colour, linewidth=0.7, zorder=1)
    letter = letter_f(Vector([0.5, 0.5]), 0.8)
    ax.fill(*coordinates(ax, letter), color=GREY, alpha=0.3, linewidth=0, label="the F before")
    patch(ax, [matrix @ corner for corner in letter], label="the F after")
    for column, colour, start in zip(matrix.transpose(), [PURPLE, GREEN], ["(1, 0)", "(0, 1)"]):
        arrow(ax, column, f"{column:.3g}", colour)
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
    for paths, colour, name, alpha in zip(rules, GRID_COLOURS, ["x0", "x1"], [0.11, 0.17]):
        bands: Path = []  # as one polygon: out and back along one line encloses nothing
        for one, other in zip(paths[::2], paths[1::2]):
            bands += [*one, *other[::-1], one[0], paths[0][0]]
        ax.fill(*zip(*bands), color=colour, alpha=alpha, linewidth=0, zorder=0.8)
        label = f"lines of fixed {name}"
        broken_line(ax, paths, color=colour, linewidth=0.7, label=label, zorder=1)


def _blend(start: Iterable[Sequence[float]], end: Iterable[Sequence[float]], share: float) -> Path:
    """Each pair of numbers, this share of the way to its partner."""
    return [(a + share * (c - a), b + share * (d - b)) for (a, b), (c, d) in zip(start, end)]


def _stops(layer: Layer) -> list[Layer]:
    """Layers that give x, W x, W x + b and h."""
    return [
        Layer(Matrix([[1, 0], [0, 1]]), ORIGIN, activation=float),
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
