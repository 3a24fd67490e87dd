"""What a network does to the whole plane: warped grids, class regions and contours."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import chain, cycle
from math import isclose, nan
from typing import cast

from ..._sampling import Window
from ...common import InputError, plural
from ...datasets import Pairs
from ...network import Layer, Network
from ...perceptron import Perceptron
from ...vector import Vector
from ..arguments import checked, labelled, require_two_inputs
from ..geometry import cut, grid_lines, output_line, through
from ..lattices import Lattice
from ..panel import Panel, Solid, is_solid
from ..style import (
    BLACK,
    CLASS_TINTS,
    GREEN,
    GREY,
    GRID_COLOURS,
    HIDDEN_AXES,
    LOW_TO_HIGH,
    ORANGE,
    PURPLE,
    SKY,
    as_hex,
    blend,
)
from .classes import class_regions
from .plane import boundary, curve, frame, points, window_of
from .solid import cube


@checked
def grid(
    ax: Panel,
    window: Window,
    layer: Layer | None = None,
    lines: int = 41,
    samples: int = 150,
    dashed: bool = False,
) -> None:
    """Rule the window into squares, and draw the rules as they are or as the layer bends them.

    For paper, the lines of fixed x1 can be `dashed`.
    """
    if layer:
        require_two_inputs(layer.weights.shape[1], "layer")
        require_room(ax, layer)
    rules = grid_lines(window, layer, lines, samples)
    dark, pale = GRID_COLOURS
    looks = [{"color": dark}, {"color": dark, "linestyle": "--"} if dashed else {"color": pale}]
    for paths, look, name in zip(rules, looks, ["x0", "x1"]):
        broken_line(ax, paths, **look, linewidth=0.7, label=f"lines of fixed {name}", zorder=1)


def broken_line(ax: Panel, paths: Sequence[Sequence[Sequence[float]]], **look: object) -> None:
    """Many lines as one with gaps in it, which is much the quicker to draw."""
    if paths:
        gap = [[nan] * len(paths[0][0])]
        ax.plot(*zip(*chain.from_iterable([*path, *gap] for path in paths)), **look)


@checked
def hidden_space(
    ax: Panel, layer: Layer, examples: Pairs, title: str = "Hidden space", compact: bool = False
) -> None:
    """Frame all that the layer can give, and draw the examples where it puts them.

    Where its activation has no bound, the frame holds the examples. Three units take a 3D panel.
    """
    require_room(ax, layer)
    seen = [(layer(features), label) for features, label in labelled(examples)]
    low, high = _reach(layer, [entry for place, _ in seen for entry in place])
    if is_solid(ax):
        cube(cast(Solid, ax), low, high, title, ("h0", "h1", "h2"))
    else:
        side = low - 0.06 * (high - low), high + 0.06 * (high - low)  # room for points on the edge
        frame(ax, (side, side), title, ("h0", "h1") if compact else HIDDEN_AXES)
    points(ax, seen)


def _reach(layer: Layer, entries: list[float]) -> tuple[float, float]:
    """From 0 or -1 to 1, if the activation keeps to that. Otherwise, from 0 out to the entries."""
    tried = list(entries)
    for z in (-30, -3, -1, 1, 3, 30):
        with suppress(ArithmeticError, ValueError):  # an invented one may refuse some sums
            tried.append(layer.activation(z))
    for floor in (0, -1):
        if all(floor <= output <= 1 for output in tried):
            return floor, 1
    low, high = min([0, *entries]), max([0, *entries])
    return (low, high) if low < high else (0, 1)


def require_room(ax: Panel, layer: Layer) -> None:
    if len(layer.bias) != (3 if is_solid(ax) else 2):
        raise InputError(
            f"This layer has {plural(len(layer.bias), 'unit')}. A flat panel shows the outputs of "
            '2, and a 3D one, from draw.figure("Title", solid=[0]), shows those of 3.'
        )


@checked
def hidden_boundaries(ax: Panel, layer: Layer) -> None:
    """The line where each hidden unit has a weighted sum of zero."""
    colours = cycle([PURPLE, GREEN, ORANGE, SKY, GREY, BLACK])
    for unit, (weights, bias, colour) in enumerate(zip(layer.weights, layer.bias, colours)):
        boundary(ax, Perceptron(weights, bias), f"hidden unit {unit}", colour, dashed=True)


@checked
def regions(
    ax: Panel,
    network: Network,
    threshold: float = 0.5,
    outline: bool = True,
    samples: int = 90,
    tints: Sequence[str] = CLASS_TINTS,
) -> None:
    """Tint the panel by the predicted class, found by trying a lattice of inputs.

    A network with one output can be given two `tints`, such as greys for paper.
    """
    require_two_inputs(network.layers[0].weights.shape[1], "network")
    if len(network.layers[-1].bias) > 1:
        class_regions(ax, network, samples)
        return
    (left, right), (bottom, top) = window = window_of(ax)
    lattice = Lattice(window, samples)
    [outputs] = through(network.layers, lattice.points())
    ones = lattice.above(list(outputs), threshold)
    everywhere = [(left, bottom), (right, bottom), (right, top), (left, top)]
    for polygon, tint in zip([everywhere, ones.outline], tints):
        ax.fill(*zip(*polygon), color=tint, linewidth=0, zorder=0)
    if outline:
        broken_line(ax, ones.edges, color=BLACK, linewidth=1.5, zorder=3)


@checked
def contours(
    input_ax: Panel,
    hidden_ax: Panel,
    network: Network,
    curves: Mapping[float, list[list[Vector]]],
) -> None:
    """Each threshold's curve in input space and its line in hidden space, in matching colours.

    The usual threshold, 0.5, is bold and black.
    """
    usual = [threshold for threshold in curves if isclose(threshold, 0.5)]
    for rank, (threshold, pieces) in enumerate(curves.items()):
        if threshold in usual:
            continue
        colour = as_hex(blend(LOW_TO_HIGH, 0.9 * rank / len(curves)))
        curve(input_ax, pieces, f"p = {threshold:.2f}", colour, dashed=rank % 2 == 1)
        boundary(hidden_ax, output_line(network, threshold), colour=colour, dashed=rank % 2 == 1)
    for threshold in usual:  # last, so that no other covers it
        _, line = cut(window_of(hidden_ax), output_line(network, threshold))
        curve(input_ax, curves[threshold], "p = 0.50", width=3)
        curve(hidden_ax, [line], width=3)
