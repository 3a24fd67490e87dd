"""Many classes: their regions and lines, pictures made of pixels, and tables of counts."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from ...datasets import evenly_spaced
from ...perceptron import Classifier
from ...vector import Vector
from ..style import BLACK, CLASS_COLOURS, CLASS_MARKERS, CLASS_TINTS, GREY
from .plane import window_of


def class_regions(ax: Axes, model: Classifier, samples: int = 150) -> None:
    """Tint the panel by the predicted class, found by trying a lattice of inputs."""
    across, up = (evenly_spaced(low, high, samples) for low, high in window_of(ax))
    winners = [[model.predict(Vector([x0, x1])) for x0 in across] for x1 in up]
    tints = [to_rgb(tint) for tint in CLASS_TINTS]
    image = [[tints[label % len(tints)] for label in row] for row in winners]
    extent = across[0], across[-1], up[0], up[-1]
    aspect = ax.get_aspect()
    ax.imshow(image, extent=extent, origin="lower", aspect=aspect, interpolation="bilinear")


def class_lines(ax: Axes, across: Sequence[float], heights: Iterable[Vector]) -> None:
    """A line for each class, through its entry of each Vector."""
    for label, line in enumerate(zip(*heights)):
        colour = CLASS_COLOURS[label % len(CLASS_COLOURS)]
        marker = CLASS_MARKERS[label % len(CLASS_MARKERS)]
        ax.plot(across, line, color=colour, marker=marker, markevery=3, label=f"class {label}")


def pictures(
    ax: Axes,
    images: Iterable[Vector],
    captions: Iterable[str],
    columns: int = 10,
    signed: bool = False,
    side: int = 8,
) -> None:
    """Vectors as square pictures, in rows. Ink is dark; `signed` shows + as red and - as blue."""
    images = list(images)
    rows = max(1, (len(images) + columns - 1) // columns)
    for index, (image, caption) in enumerate(zip(images, captions)):
        left, top = 1.15 * (index % columns), -1.45 * (index // columns)
        entries = list(image)
        most = max(map(abs, entries)) or 1
        ax.imshow(
            [entries[i : i + side] for i in range(0, len(entries), side)],
            extent=(left, left + 1, top - 1, top),
            cmap="RdBu_r" if signed else "gray_r",
            vmin=-most if signed else 0,
            vmax=most,
            interpolation="nearest",
        )
        across, up = [left, left + 1, left + 1, left], [top, top, top - 1, top - 1]
        ax.fill(across, up, fill=False, edgecolor=GREY, linewidth=0.6)
        ax.text(left + 0.5, top - 1.06, caption, ha="center", va="top", fontsize=10)
    if signed:
        for colour, name in [
            ("#B2182B", "ink here counts for"),
            ("#2166AC", "ink here counts against"),
        ]:
            ax.plot([], [], "s", color=colour, label=name)
    ax.set(xlim=(-0.05, 1.15 * columns - 0.1), ylim=(0.1 - 1.45 * rows, 0.05))
    ax.set_axis_off()
    if ax.figure.axes == [ax]:  # fit a lone panel's figure to its rows
        ax.figure.figure.set_size_inches(9, 0.9 + 9 * 1.45 * rows / (1.15 * columns))


def confusion(ax: Axes, table: Sequence[Sequence[int]]) -> None:
    """A confusion table. The right answers are on the diagonal, and the mistakes stand out."""
    green, orange, white = to_rgb("#CDEEE3"), to_rgb("#F8C9A0"), to_rgb("white")
    size = range(len(table))
    ax.imshow([[green if i == j else orange if table[i][j] else white for j in size] for i in size])
    for i in size:
        for j in size:
            colour = BLACK if table[i][j] else "#BBBBBB"
            ax.text(j, i, str(table[i][j]), ha="center", va="center", color=colour)
    ax.set(xticks=size, yticks=size, xlabel="prediction", ylabel="true class")


def powers_of_ten(ax: Axes) -> None:
    """Make each step up the panel's side ten times the last."""
    ax.set_yscale("log")
    ax.autoscale(axis="y")
