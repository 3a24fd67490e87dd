"""The checked sheet on its way through a layer, frame by frame."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, floor, log10, pi

from ...._sampling import Window, corners
from ....datasets import Pairs
from ....matrix import Matrix
from ....network import Layer
from ....vector import Vector
from ...arguments import checked, coordinates, labelled, require_two_inputs
from ...geometry import Path, grid_lines, through
from ...panel import Panel
from ...style import CLASS_NAMES, GRID_COLOURS, UNIT_SQUARE
from ..plane import ORIGIN, frame, points, tags, width_of, window_of
from ..warps import broken_line, require_room
from .shapes import patch, rim_of

_NO_CHANGE = Matrix([[1, 0], [0, 1]])
_MOVES = ["1. Multiply by W", "2. Add b", "3. Put each sum through the {}"]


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
    towards, behind = (stage - move) * width_of(first), (move + 1 - stage) * width_of(last)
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
    _steady_ticks(ax, max(map(width_of, views)))
    samples = 40 if stage > 2 else 2  # until then, the lines are straight
    rules = zip(*(grid_lines(window, stop, lines, samples) for stop in (before, after)))
    _cloth(ax, [[_blend(a, b, share) for a, b in zip(*paths)] for paths in rules])
    if marked:
        patch(ax, list(map(Vector, carried(rim_of(marked)))))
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

    unmoved = Layer(_NO_CHANGE, ORIGIN, activation=float)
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
    rim = Matrix(list(zip(*rim_of(corners(window)))))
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


def _steady_ticks(ax: Panel, widest: float) -> None:
    """Ticks that slide as the view zooms, with names of one width, so that nothing jumps."""
    power = 10.0 ** floor(log10(widest / 2))
    step = power / 2 if widest < 4 * power else 2 * power if widest > 8 * power else power
    close = width_of(window_of(ax))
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
