"""Points, arrows and straight lines on a flat panel."""

from collections.abc import Iterable, Mapping, Sequence

from ..._sampling import Window
from ...common import InputError
from ...datasets import Pairs
from ...perceptron import Perceptron
from ...vector import Vector
from ..arguments import checked, coordinates, labelled, require_two_inputs
from ..geometry import arc, cut, hull, window_holding
from ..panel import Panel
from ..style import BLACK, CLASS_NAMES, CLASS_TINTS, INPUT_AXES, class_look
from .lettering import entitle, name_axes, write

ORIGIN = Vector([0, 0])


@checked
def frame(
    ax: Panel, window: Window, title: str = "", axes: Sequence[str] = INPUT_AXES, equal: bool = True
) -> None:
    """Set a panel's window and labels. With `equal`, angles are drawn true."""
    ax.set(xlim=tuple(window[0]), ylim=tuple(window[1]), aspect="equal" if equal else "auto")
    entitle(ax, title)
    name_axes(ax, axes)


@checked
def window_around(examples: Pairs) -> Window:
    """A window that holds all of these two-feature examples, with a margin."""
    places = [features for features, _ in labelled(examples)]
    if {len(place) for place in places} != {2}:
        raise InputError("A window goes round one or more examples, with 2 features each.")
    return window_holding(places)


def window_of(ax: Panel) -> Window:
    (left, right), (bottom, top) = sorted(ax.get_xlim()), sorted(ax.get_ylim())
    return (float(left), float(right)), (float(bottom), float(top))


def width_of(window: Window) -> float:
    return window[0][1] - window[0][0]


@checked
def origin_lines(ax: Panel) -> None:
    """Faint lines through the origin, and a faint grid."""
    ax.axhline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)
    ax.axvline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)
    ax.grid(color="#EEEEEE")
    ax.set(axisbelow=True)


@checked
def points(ax: Panel, examples: Pairs, names: Sequence[str] = CLASS_NAMES) -> None:
    """The examples, with each class in its own colour and marker. A 3D panel works too."""
    examples = labelled(examples)
    for label in sorted({0, 1, *(label for _, label in examples)}):
        ax.plot(
            *coordinates(ax, [features for features, its_label in examples if its_label == label]),
            **class_look(label),
            linestyle="",
            markersize=(8 if len(examples) < 50 else 5.5) * (1.2 if label == 1 else 1),
            markeredgecolor="white",
            markeredgewidth=0.6,
            label=names[label] if 0 <= label < len(names) else f"class {label}",
            zorder=4,
        )


@checked
def ring(ax: Panel, places: Iterable[Vector], label: str = "") -> None:
    """Circle some points to draw the eye to them."""
    _mark(ax, places, marker="o", markersize=14, markerfacecolor="none", label=label)


@checked
def dots(ax: Panel, places: Iterable[Vector], label: str = "") -> None:
    """Mark some places that are not examples."""
    _mark(ax, places, marker="s", markersize=5, label=label)


def _mark(ax: Panel, places: Iterable[Vector], **look: object) -> None:
    if places := list(places):
        ax.plot(*coordinates(ax, places), linestyle="", color=BLACK, zorder=5, **look)


@checked
def note(ax: Panel, place: Vector, text: str, colour: str = BLACK) -> None:
    """Words centred on a point."""
    [x], [y], *_ = coordinates(ax, [place])
    write(ax, x, y, text, color=colour, zorder=7)


@checked
def tags(ax: Panel, places: Mapping[str, Vector]) -> None:
    """Circle some points, and write each one's short name beside it."""
    ring(ax, places.values())
    right, top = (high - 0.08 * (high - low) for low, high in window_of(ax))
    for name, place in _uncrowded(places, window_of(ax)).items():
        inside = (0, -15) if place[1] > top else (0, 14) if place[0] > right else (12, 9)
        caption(ax, place, name, inside)


def _uncrowded(places: Mapping[str, Vector], window: Window) -> dict[str, Vector]:
    """Places so close that their names would pile up share one, such as "K, L"."""
    crowds: dict[str, list[str]] = {}  # by the first name in each
    reach = [0.05 * (high - low) for low, high in window]
    for name, place in places.items():
        near = (
            first
            for first in crowds
            if all(abs(a - b) < most for a, b, most in zip(place, places[first], reach))
        )
        crowds.setdefault(next(near, name), []).append(str(name))
    return {", ".join(names): places[first] for first, names in crowds.items()}


def caption(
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
def arrow(
    ax: Panel, vector: Vector, name: str = "", colour: str = BLACK, start: Vector = ORIGIN
) -> None:
    """An arrow, named beyond its tip or, if it does not start at the origin, beside its middle."""
    coordinates(ax, [vector, start])
    if vector.norm() == 0:
        return
    tip, along = start + vector, vector / vector.norm()
    place, away, side = tip, along, Vector([along[1], -along[0]])
    if start != ORIGIN:
        place = start + vector / 2
        away = side if side.dot(place) > 0 else -side
    window = window_of(ax)
    if not all(low <= end <= high for end, (low, high) in zip(tip, window)):
        # The shaft runs on to the edge, through a head and a name that are kept in sight.
        ax.plot(*coordinates(ax, [start, tip]), color=colour, linewidth=2, solid_capstyle="butt")
        shares = [(ends[v > 0] - s) / v for s, v, ends in zip(start, vector, window) if v]
        tip = place = start + 0.85 * max(0, min(1, *shares)) * vector
        away = side
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (tip[0], tip[1]), (start[0], start[1]), arrowprops=style, zorder=6)
    ax.annotate(
        str(name),
        (place[0], place[1]),
        (6 * away[0], 6 * away[1]),
        textcoords="offset points",
        color=colour,
        fontweight="bold",
        ha="left" if away[0] > 0.3 else "right" if away[0] < -0.3 else "center",
        va="bottom" if away[1] > 0.3 else "top" if away[1] < -0.3 else "center",
        zorder=7,
        parse_math=False,
    )


@checked
def angle(ax: Panel, a: Vector, b: Vector, text: str, radius: float = 0.7) -> None:
    """Mark the angle between two arrows."""
    coordinates(ax, [a, b])
    bend = arc(a, b, radius)
    ax.plot(*coordinates(ax, bend), color=BLACK, linewidth=1)
    note(ax, 1.8 * bend[len(bend) // 2], text)


@checked
def curve(
    ax: Panel,
    pieces: Iterable[Sequence[Vector]],
    label: str = "",
    colour: str = BLACK,
    dashed: bool = False,
    width: float = 1.5,
) -> None:
    """Join up the points of each piece."""
    for piece in pieces:
        columns = coordinates(ax, piece)
        if columns[0]:
            style = "--" if dashed else "-"
            ax.plot(*columns, linestyle=style, linewidth=width, color=colour, label=label, zorder=3)


@checked
def boundary(
    ax: Panel, perceptron: Perceptron, label: str = "", colour: str = BLACK, dashed: bool = False
) -> None:
    """The line where the weighted sum is zero. It may be vertical, or not be there at all."""
    require_two_inputs(len(perceptron.weights), "perceptron")
    curve(ax, [cut(window_of(ax), perceptron)[1]], label, colour, dashed)


@checked
def half_planes(ax: Panel, perceptron: Perceptron) -> None:
    """Tint each side of the boundary with the colour of the class predicted there."""
    require_two_inputs(len(perceptron.weights), "perceptron")
    sides, _ = cut(window_of(ax), perceptron)
    for side, tint in zip(sides, CLASS_TINTS):
        ax.fill(*zip(*side), color=tint, linewidth=0, zorder=0)


@checked
def hulls(ax: Panel, examples: Pairs) -> None:
    """Stretch a rubber band round each class."""
    examples = labelled(examples)
    coordinates(ax, [features for features, _ in examples])
    for label in sorted({label for _, label in examples}):
        band = hull(features for features, its_label in examples if its_label == label)
        colour = class_look(label)["color"]
        ax.fill(*zip(*band), color=colour, alpha=0.15, linewidth=0)
        ax.fill(*zip(*band), facecolor="none", edgecolor=colour, linewidth=1.5)
