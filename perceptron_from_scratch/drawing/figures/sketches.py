"""A puzzle's picture: what was wanted, beside what a learner's answer does.

The checker gives it as plain data: a `title`, a `description`, a `name` and two `panels`. Each
panel has a `title` and a `window`, and any of these:

    axes       their two names
    model      layers, each of rows, biases and an activation's name
    filled     polygons to tint, and `fill`, their name in the legend
    outlines   polygons to outline
    examples   points with labels
    tags       points by name, and `arrows` likewise
    errors     pairs of a wanted place and the place that was got
    wrong      the point that goes wrong
"""

from collections.abc import Mapping
from typing import Any

from ...activations import relu, sigmoid, step
from ...matrix import Matrix
from ...network import Layer, Network
from ...perceptron import Perceptron
from ...vector import Vector
from ..geometry import cut
from ..output import figure, show
from ..panel import Panel
from ..style import BLACK, GREEN, GRID_COLOURS, INPUT_AXES, PURPLE
from .classes import class_regions
from .plane import arrow, curve, frame, origin_lines, points, ring, tags, window_of

_ACTIVATIONS = {function.__name__: function for function in (sigmoid, relu, step)}
_UNITS = GRID_COLOURS[0]
_ONES = "#F6CDAE"  # stronger than class 1's usual tint, as a region may be small
_RIM = "#D55E00"


def draw_sketch(sketch: Mapping[str, Any]) -> None:
    for ax, panel in zip(figure(sketch["title"], columns=2, size=(8.6, 5.4)), sketch["panels"]):
        across, up = panel["window"]
        is_square = abs(across[1] - across[0] - (up[1] - up[0])) < 0.01
        frame(ax, (across, up), panel["title"], panel.get("axes", INPUT_AXES), is_square)
        if not is_square:
            ax.set(yticks=[0, 1])
        if "model" in panel:
            layers = [Layer(Matrix(w), Vector(b), _ACTIVATIONS[f]) for w, b, f in panel["model"]]
            _model(ax, Network(layers))
        else:
            origin_lines(ax)
        _marks(ax, panel)
    show(sketch["name"], sketch["description"])


def _model(ax: Panel, network: Network) -> None:
    class_regions(ax, network, samples=56, tints=("#FFFFFF", _ONES))
    ax.fill([], [], color=_ONES, linewidth=0, label="class 1")
    if not network.layers[1:]:
        return
    (left, right), _ = window = window_of(ax)
    taken: list[Vector] = []  # each label keeps as far as it can from the earlier ones
    for number, (weights, bias) in enumerate(
        zip(network.layers[0].weights, network.layers[0].bias)
    ):
        if ends := cut(window, Perceptron(weights, bias))[1]:
            curve(ax, [ends], "a hidden unit's line, and its yes side", _UNITS, dashed=True)
            spots = [ends[0] + share * (ends[1] - ends[0]) for share in (0.2, 0.8, 0.35, 0.65, 0.5)]
            start = max(spots, key=lambda x: min([(x - y).norm() for y in taken], default=0))
            taken.append(start)
            yes = 0.07 * (right - left) * weights / weights.norm()
            arrow(ax, yes, f"unit {number}", _UNITS, start)


def _marks(ax: Panel, panel: Mapping[str, Any]) -> None:
    for polygon in panel.get("filled", []):
        name = panel.get("fill", "class 1")
        ax.fill(*zip(*polygon), color=_ONES, linewidth=0, label=name, zorder=0.7)
        if "fill" in panel:  # which may have been flattened, and have no inside to tint
            ax.plot(*zip(*polygon, polygon[0]), color=_RIM, linewidth=2.5, zorder=3)
    for polygon in panel.get("outlines", []):
        columns = zip(*polygon, polygon[0])
        ax.plot(*columns, color=BLACK, linewidth=1.2, label="the wanted edge", zorder=3.5)
    if "examples" in panel:
        points(ax, [(Vector(x), label) for x, label in panel["examples"]], ("label 0", "label 1"))
    for (name, tip), colour in zip(panel.get("arrows", {}).items(), [PURPLE, GREEN]):
        arrow(ax, Vector(tip), name, colour)
    for wanted, got in panel.get("errors", []):
        ring(ax, [Vector(wanted)])
        if (error := Vector(got) - Vector(wanted)).norm() > 0.005:
            arrow(ax, error, "", PURPLE, Vector(wanted))
            ax.plot([], [], color=PURPLE, marker=">", label="from the wanted output to yours")
    tags(ax, {name: Vector(place) for name, place in panel.get("tags", {}).items()})
    if "wrong" in panel:
        look = {"marker": "s", "markersize": 12, "markerfacecolor": "none", "markeredgewidth": 2.2}
        x, y = panel["wrong"]
        ax.plot(
            [x], [y], color=BLACK, linestyle="", label="where it goes wrong", zorder=6.5, **look
        )
