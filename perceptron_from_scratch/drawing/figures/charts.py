"""Graphs of functions, series and counts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle

from ...activations import step
from ...common import InputError, plural
from ...datasets import evenly_spaced
from ..arguments import checked
from ..panel import Panel
from ..style import BLACK, CLASS_COLOURS, GREEN, ORANGE, PURPLE, SKY
from .lettering import entitle, name_axes, write
from .plane import window_of

# These go round again, at different times, so 28 lines all look different.
_COLOURS = (BLACK, GREEN, PURPLE, ORANGE, SKY, *CLASS_COLOURS[:2])
_DASHES = ("-", "--", "-.", ":")
_MARKERS = "sDvPX*<>"


@checked
def graph(
    ax: Panel, function: Callable[[float], float], label: str = "", colour: str = BLACK
) -> None:
    """A function's graph, across the panel's window."""
    inputs = evenly_spaced(*window_of(ax)[0], 400)
    ax.plot(inputs, [function(x) for x in inputs], color=colour, label=label, linewidth=2)


@checked
def step_graph(ax: Panel, label: str = "", colour: str = BLACK) -> None:
    """The step function. The filled dot is its value at exactly zero."""
    left, right = window_of(ax)[0]
    ax.plot([left, 0], [step(left)] * 2, color=colour, linewidth=2, label=label)
    ax.plot([0, right], [step(right)] * 2, color=colour, linewidth=2)
    ax.plot([0], [step(0)], marker="o", color=colour)
    ax.plot([0], [1 - step(0)], marker="o", color=colour, markerfacecolor="white")


@checked
def series(
    ax: Panel,
    lines: Mapping[str, Sequence[float]],
    axes: Sequence[str],
    title: str = "",
    at: Iterable[float] | None = None,
    log: bool = False,
) -> None:
    """Named lists of values, against `at` or else against 1, 2, 3 and so on."""
    places = None if at is None else list(at)
    looks = zip(cycle(_COLOURS), cycle(_DASHES), cycle(_MARKERS))
    for (name, values), (colour, dashes, marker) in zip(lines.items(), looks):
        if not hasattr(values, "__len__"):
            raise InputError(f"The series {name!r} must be a list of numbers, not {values!r}.")
        if places is not None and len(places) != len(values):
            raise InputError(
                f"The series {name!r} has {plural(len(values), 'value')}, "
                f"but `at` has {plural(len(places), 'place')} for them."
            )
        ax.plot(
            places or range(1, len(values) + 1),
            list(values),
            linestyle=dashes,
            marker=marker if len(values) <= 30 else "",
            markersize=4,
            color=colour,
            label=name,
        )
    name_axes(ax, axes)
    entitle(ax, title)
    ax.grid(color="#EEEEEE")
    if log:
        ax.set(xscale="log", yscale="log")
        return
    every_value = [value for values in lines.values() for value in values]
    if min(every_value, default=0) >= 0:
        ax.set(ylim=(-0.03 * ax.get_ylim()[1], None))
    ax.locator_params("x", integer=True, steps=[1, 2, 5, 10])
    if all(isinstance(value, int) for value in every_value):
        ax.locator_params("y", integer=True, min_n_ticks=1)


@checked
def percent_bars(ax: Panel, fractions: Mapping[str, float], axes: Sequence[str]) -> None:
    """A horizontal bar for each named fraction, top to bottom."""
    for row, fraction in enumerate(fractions.values()):
        end, top, bottom = 100 * fraction, row - 0.4, row + 0.4
        ax.fill([0, end, end, 0], [top, top, bottom, bottom], color=GREEN, linewidth=0)
        write(ax, end + 1, row, f"{fraction:.0%}", ha="left")
    ax.set(xticks=range(0, 101, 20), yticks=range(len(fractions)), yticklabels=list(fractions))
    ax.set(xlim=(0, 116), ylim=(len(fractions) - 0.4, -0.6))
    name_axes(ax, axes)
