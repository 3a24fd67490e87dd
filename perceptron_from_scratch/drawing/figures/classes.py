"""Many classes: their regions and lines, pictures made of pixels, and tables of counts."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import islice, product, zip_longest

from ..._sampling import corners
from ...common import InputError, plural
from ...perceptron import Classifier
from ...vector import Vector
from ..arguments import checked, require_drawable
from ..lattices import Lattice, Node
from ..output import painter
from ..panel import Panel
from ..style import (
    AGAINST_TO_FOR,
    BLACK,
    CLASS_TINTS,
    GREY,
    RGB,
    WHITE_TO_BLACK,
    blend,
    class_look,
    rgb,
)
from .lettering import name_axes, write
from .plane import window_of

_HALVINGS = 4
_MOST_ROWS = 40


@checked
def class_regions(
    ax: Panel, model: Classifier, samples: int = 70, tints: Sequence[str] = CLASS_TINTS
) -> None:
    """Tint the panel by the predicted class, found by trying a lattice of inputs."""
    lattice = Lattice(window_of(ax), samples)
    predict = cache(lambda place: model.predict(Vector(place)))

    def crossing(label: int, inside: Node, outside: Node) -> float:
        fraction = 0.5
        for halving in range(_HALVINGS):
            is_inside = predict(lattice.between(inside, outside, fraction)) >= label
            fraction += 0.5 ** (halving + 2) * (1 if is_inside else -1)
        return fraction

    nodes = product(range(samples), range(samples))
    winners = {node: predict(lattice.between(node, node, 0)) for node in nodes}
    # Each class is painted where it or a later one wins, so that no gap is left between two.
    for rank, label in enumerate(sorted(set(winners.values()))):
        inside = {node for node, winner in winners.items() if winner >= label}
        region = lattice.region(inside, partial(crossing, label))
        outline = region.outline if rank else corners(window_of(ax))
        ax.fill(*zip(*outline), color=tints[label % len(tints)], linewidth=0, zorder=0)


@checked
def class_lines(ax: Panel, across: Sequence[float], heights: Iterable[Vector]) -> None:
    """A line for each class, through its entry of each Vector."""
    for label, line in enumerate(zip(*heights)):
        ax.plot(list(across), line, **class_look(label), markevery=3, label=f"class {label}")


@checked
def pictures(
    ax: Panel,
    images: Iterable[Vector],
    captions: Iterable[str],
    columns: int = 10,
    signed: bool = False,
    side: int = 8,
) -> None:
    """Vectors as square pictures, in rows. Ink is dark; `signed` shows + as red and - as blue."""
    images = [Vector(image) for image in images]
    rows = max(1, (len(images) + columns - 1) // columns)
    if rows > _MOST_ROWS:
        raise InputError(
            f"This figure is too large to draw: it has {rows:,} rows of pictures, and "
            f"{_MOST_ROWS} is the most. Draw fewer, or give it more columns."
        )
    for index, (image, caption) in enumerate(zip_longest(images, islice(captions, len(images)))):
        left, top = 1.15 * (index % columns), -1.45 * (index // columns)
        ax.imshow(
            _pixels(image, side, signed),
            extent=(left, left + 1, top - 1, top),
            interpolation="nearest",
        )
        across, up = [left, left + 1, left + 1, left], [top, top, top - 1, top - 1]
        ax.fill(across, up, facecolor="none", edgecolor=GREY, linewidth=0.6)
        write(ax, left + 0.5, top - 1.06, "" if caption is None else caption, va="top")
    if signed:
        for colour, name in [("#B2182B", "for"), ("#2166AC", "against")]:
            ax.plot([], [], linestyle="", marker="s", color=colour, label=f"ink here counts {name}")
    ax.set(xlim=(-0.05, 1.15 * columns - 0.1), ylim=(0.1 - 1.45 * rows, 0.05))
    ax.set_axis_off()
    width = min(9, 1.3 * columns)
    painter().fit(ax, (max(width, 6.4), 0.9 + width * 1.45 * rows / (1.15 * columns)))


def _pixels(image: Vector, side: int, signed: bool) -> list[list[RGB]]:
    if len(image) % side:
        raise InputError(
            f"A picture with {plural(len(image), 'entry')} does not fill rows of {side}. "
            "Give its width as `side`."
        )
    most = max(map(abs, image)) or 1
    if signed:
        colours = [blend(AGAINST_TO_FOR, (1 + entry / most) / 2) for entry in image]
    else:
        colours = [blend(WHITE_TO_BLACK, entry / most) for entry in image]
    return [colours[start : start + side] for start in range(0, len(colours), side)]


@checked
def confusion(ax: Panel, table: Sequence[Sequence[int]]) -> None:
    """A confusion table. The right answers are on the diagonal, and the mistakes stand out."""
    if not table or any(not hasattr(row, "__len__") or len(row) != len(table) for row in table):
        raise InputError("A confusion table is square, with a row and a column for each class.")
    require_drawable(10 * len(table) ** 2)
    green, orange, white = rgb("#CDEEE3"), rgb("#F8C9A0"), rgb("#FFFFFF")
    size = range(len(table))
    tints = [[green if i == j else orange if table[i][j] else white for j in size] for i in size]
    ax.imshow(tints, interpolation="nearest")
    for i, j in product(size, size):
        write(ax, j, i, str(table[i][j]), color=BLACK if table[i][j] else "#BBBBBB")
    ax.set(xticks=size, yticks=size)
    name_axes(ax, ("prediction", "true class"))


@checked
def powers_of_ten(ax: Panel) -> None:
    """Make each step up the panel's side ten times the last."""
    ax.set(autoscaley_on=True)
    ax.set(yscale="log")
