"""Many classes: their points and regions, pictures made of pixels, and tables of counts."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from ..datasets import Pairs, evenly_spaced
from ..multiclass import as_class_examples, count_classes
from ..perceptron import Classifier
from ..vector import Vector
from .plane import window_of
from .style import BLACK, CLASS_COLOURS, CLASS_MARKERS, GREEN, GREY, ORANGE, PURPLE, SKY

# Seven colours and nine markers, so that the first 63 classes all look different.
_COLOURS = (*CLASS_COLOURS, GREEN, PURPLE, ORANGE, SKY, GREY)
_MARKERS = (*CLASS_MARKERS, *"sDvPX<>")


def class_points(ax: Axes, examples: Pairs, names: Sequence[str] = ()) -> None:
    """`points`, for any number of classes."""
    examples = as_class_examples(examples)
    for label in range(count_classes(examples)):
        ax.plot(
            *zip(*[features for features, their_label in examples if their_label == label]),
            linestyle="",
            marker=_MARKERS[label % len(_MARKERS)],
            markersize=6,
            color=_COLOURS[label % len(_COLOURS)],
            markeredgecolor="white",
            markeredgewidth=0.6,
            label=names[label] if names else f"class {label}",
            zorder=4,
        )


def class_regions(ax: Axes, model: Classifier, samples: int = 150) -> None:
    """Tint the panel by the predicted class, found by trying a lattice of inputs."""
    across, up = (evenly_spaced(low, high, samples) for low, high in window_of(ax))
    winners = [[model.predict(Vector([x0, x1])) for x0 in across] for x1 in up]
    tints = [[0.86 + 0.14 * part for part in to_rgb(colour)] for colour in _COLOURS]
    image = [[tints[label % len(tints)] for label in row] for row in winners]
    extent = across[0], across[-1], up[0], up[-1]
    aspect = ax.get_aspect()
    ax.imshow(image, extent=extent, origin="lower", aspect=aspect, interpolation="bilinear")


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
