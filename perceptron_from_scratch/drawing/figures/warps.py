"""What a network does to the whole plane: warped grids, class regions and contours."""

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import to_hex

from ..._sampling import Window
from ...datasets import Pairs, as_examples, evenly_spaced
from ...network import Layer, Network
from ...perceptron import Perceptron
from ...vector import Vector
from ..geometry import grid_lines, output_line, outputs_over
from ..style import BLACK, CLASS_TINTS, GREEN, HIDDEN_AXES, ORANGE, PURPLE, SKY, UNIT_SQUARE
from .plane import boundary, curve, frame, points, window_of


def grid(
    ax: Axes, window: Window, layer: Layer | None = None, lines: int = 41, samples: int = 150
) -> None:
    """Rule the window into squares, and draw the rules as they are or as the layer bends them."""
    rules = grid_lines(window, layer, lines, samples)
    for paths, colour, name in zip(rules, [ORANGE, SKY], ["x0", "x1"]):
        label = f"lines of fixed {name}"
        ax.add_collection(
            LineCollection(paths, colors=colour, linewidths=0.7, label=label, zorder=1),
            autolim=False,
        )


def hidden_space(
    ax: Axes, layer: Layer, examples: Pairs, title: str = "Hidden space", compact: bool = False
) -> None:
    """Frame the unit square, and draw the examples where the layer puts them."""
    frame(ax, UNIT_SQUARE, title, ("h0", "h1") if compact else HIDDEN_AXES)
    points(ax, [(layer(features), label) for features, label in as_examples(examples)])


def hidden_boundaries(ax: Axes, layer: Layer) -> None:
    """The lines where each of two hidden units has a weighted sum of zero."""
    for unit, colour in enumerate([PURPLE, GREEN]):
        boundary(
            ax,
            Perceptron(layer.weights[unit], layer.bias[unit]),
            f"hidden unit {unit}",
            colour,
            dashed=True,
        )


def regions(
    ax: Axes, network: Network, threshold: float = 0.5, outline: bool = True, samples: int = 90
) -> None:
    """Tint the panel by the predicted class, found by trying a lattice of inputs."""
    across, up = (evenly_spaced(low, high, samples) for low, high in window_of(ax))
    heights = outputs_over(network, across, up)
    ax.contourf(across, up, heights, [-1, threshold, 2], colors=CLASS_TINTS[:2], zorder=0)
    if outline and min(map(min, heights)) < threshold < max(map(max, heights)):
        ax.contour(across, up, heights, [threshold], colors=BLACK, linewidths=1.5, zorder=3)


def contours(
    input_ax: Axes, hidden_ax: Axes, network: Network, curves: dict[float, list[list[Vector]]]
) -> None:
    """Each threshold's curve in input space and its line in hidden space, in matching colours."""
    for rank, (threshold, pieces) in enumerate(curves.items()):
        colour = to_hex(colormaps["viridis"](0.9 * rank / len(curves)))
        curve(input_ax, pieces, f"p = {threshold:.2f}", colour, dashed=rank % 2 == 1)
        boundary(hidden_ax, output_line(network, threshold), colour=colour, dashed=rank % 2 == 1)
