"""Points, arrows and straight lines on a flat panel."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes

from ..._sampling import Window
from ...datasets import Pairs, as_examples
from ...perceptron import Perceptron
from ...vector import Vector
from ..geometry import arc, cut, hull, window_holding
from ..style import BLACK, CLASS_COLOURS, CLASS_MARKERS, CLASS_NAMES, CLASS_TINTS, INPUT_AXES

ORIGIN = Vector([0, 0])


def frame(
    ax: Axes, window: Window, title: str = "", axes: Sequence[str] = INPUT_AXES, equal: bool = True
) -> None:
    """Set a panel's window and labels. With `equal`, angles are drawn true."""
    ax.set(xlim=window[0], ylim=window[1], aspect="equal" if equal else "auto")
    ax.set_title(title, fontsize=11, parse_math=False)
    ax.set_xlabel(axes[0], parse_math=False)
    ax.set_ylabel(axes[1], parse_math=False)


def window_around(examples: Pairs) -> Window:
    """A window that holds all of these two-feature examples, with a margin."""
    return window_holding(Vector(features) for features, _ in examples)


def window_of(ax: Axes) -> Window:
    (left, right), (bottom, top) = sorted(ax.get_xlim()), sorted(ax.get_ylim())
    return (float(left), float(right)), (float(bottom), float(top))


def origin_lines(ax: Axes) -> None:
    """Faint lines through the origin, and a faint grid."""
    ax.axhline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)
    ax.axvline(0, color="#AAAAAA", linewidth=0.8, zorder=0.6)
    ax.grid(color="#EEEEEE")
    ax.set_axisbelow(True)


def points(ax: Axes, examples: Pairs, names: Sequence[str] = CLASS_NAMES) -> None:
    """The examples, with each class in its own colour and marker. A 3D panel works too."""
    examples = [(Vector(features), int(label)) for features, label in examples]
    for label in sorted({0, 1, *(label for _, label in examples)}):
        members = [features for features, its_label in examples if its_label == label]
        ax.plot(
            *(zip(*members) if members else [[]] * len(examples[0][0])),
            linestyle="",
            marker=CLASS_MARKERS[label % len(CLASS_MARKERS)],
            markersize=(8 if len(examples) < 50 else 5.5) * (1.2 if label == 1 else 1),
            color=CLASS_COLOURS[label % len(CLASS_COLOURS)],
            markeredgecolor="white",
            markeredgewidth=0.6,
            label=names[label] if label < len(names) else f"class {label}",
            zorder=4,
        )


def ring(ax: Axes, places: Iterable[Vector], label: str = "") -> None:
    """Circle some points to draw the eye to them."""
    ax.plot(*zip(*places), ls="", marker="o", ms=14, mfc="none", c=BLACK, label=label, zorder=5)


def dots(ax: Axes, places: Iterable[Vector], label: str = "") -> None:
    """Mark some places that are not examples."""
    ax.plot(*zip(*places), ls="", marker="s", ms=5, color=BLACK, label=label, zorder=5)


def note(ax: Axes, place: Vector, text: str, colour: str = BLACK) -> None:
    """Words centred on a point."""
    ax.text(place[0], place[1], text, color=colour, ha="center", va="center", zorder=7)


def arrow(
    ax: Axes, vector: Vector, name: str = "", colour: str = BLACK, start: Vector = ORIGIN
) -> None:
    """An arrow, named beyond its tip or, if it does not start at the origin, beside its middle."""
    if vector.norm() == 0:
        return
    tip, along = start + vector, vector / vector.norm()
    style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (tip[0], tip[1]), (start[0], start[1]), arrowprops=style, zorder=6)
    place, away = tip, along
    if start != ORIGIN:
        place, away = start + vector / 2, Vector([along[1], -along[0]])
        away = away if away.dot(place) > 0 else -away
    ax.annotate(
        name,
        (place[0], place[1]),
        (6 * away[0], 6 * away[1]),
        textcoords="offset points",
        color=colour,
        fontweight="bold",
        ha="left" if away[0] > 0.3 else "right" if away[0] < -0.3 else "center",
        va="bottom" if away[1] > 0.3 else "top" if away[1] < -0.3 else "center",
        zorder=7,
    )


def angle(ax: Axes, a: Vector, b: Vector, text: str, radius: float = 0.7) -> None:
    """Mark the angle between two arrows."""
    bend = arc(a, b, radius)
    ax.plot(*zip(*bend), color=BLACK, linewidth=1)
    note(ax, 1.8 * bend[len(bend) // 2], text)


def curve(
    ax: Axes,
    pieces: Iterable[Sequence[Vector]],
    label: str = "",
    colour: str = BLACK,
    dashed: bool = False,
) -> None:
    """Join up the points of each piece."""
    for piece in pieces:
        ax.plot(
            *zip(*piece), linestyle="--" if dashed else "-", color=colour, label=label, zorder=3
        )


def boundary(
    ax: Axes, perceptron: Perceptron, label: str = "", colour: str = BLACK, dashed: bool = False
) -> None:
    """The line where the weighted sum is zero. It may be vertical, or not be there at all."""
    curve(ax, [cut(window_of(ax), perceptron)[1]], label, colour, dashed)


def half_planes(ax: Axes, perceptron: Perceptron) -> None:
    """Tint each side of the boundary with the colour of the class predicted there."""
    sides, _ = cut(window_of(ax), perceptron)
    for side, tint in zip(sides, CLASS_TINTS):
        ax.fill(*zip(*side), color=tint, linewidth=0, zorder=0)


def hulls(ax: Axes, examples: Pairs) -> None:
    """Stretch a rubber band round each class."""
    examples = as_examples(examples)
    for label, colour in enumerate(CLASS_COLOURS[:2]):
        band = hull(example.features for example in examples if example.label == label)
        ax.fill(*zip(*band), facecolor=(colour, 0.15), edgecolor=colour, linewidth=1.5)
