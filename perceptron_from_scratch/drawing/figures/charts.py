"""Graphs of functions, series and counts."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ...activations import step
from ...datasets import evenly_spaced
from ..style import BLACK, GREEN, ORANGE, PURPLE
from .plane import window_of


def graph(
    ax: Axes, function: Callable[[float], float], label: str = "", colour: str = BLACK
) -> None:
    """A function's graph, across the panel's window."""
    inputs = evenly_spaced(*window_of(ax)[0], 400)
    ax.plot(inputs, [function(x) for x in inputs], color=colour, label=label, linewidth=2)


def step_graph(ax: Axes, label: str = "", colour: str = BLACK) -> None:
    """The step function. The filled dot is its value at exactly zero."""
    left, right = window_of(ax)[0]
    ax.plot([left, 0], [step(left)] * 2, color=colour, linewidth=2, label=label)
    ax.plot([0, right], [step(right)] * 2, color=colour, linewidth=2)
    ax.plot([0], [step(0)], "o", color=colour)
    ax.plot([0], [1 - step(0)], "o", color=colour, markerfacecolor="white")


def series(
    ax: Axes,
    lines: Mapping[str, Sequence[float]],
    axes: Sequence[str],
    title: str = "",
    at: Iterable[float] | None = None,
    log: bool = False,
) -> None:
    """Named lists of values, against `at` or else against 1, 2, 3 and so on."""
    places = None if at is None else list(at)
    looks = zip([BLACK, GREEN, PURPLE, ORANGE], ["-", "--", "-.", ":"], "sDvP")
    for (name, values), (colour, dashes, marker) in zip(lines.items(), looks):
        across = places or range(1, len(values) + 1)
        dots = marker if len(values) <= 30 else ""
        ax.plot(across, values, linestyle=dashes, marker=dots, ms=4, color=colour, label=name)
    ax.set(xlabel=axes[0], ylabel=axes[1])
    ax.set_title(title, fontsize=11)
    ax.grid(color="#EEEEEE")
    if log:
        ax.set(xscale="log", yscale="log")
    else:
        ax.set_ylim(bottom=-0.03 * ax.get_ylim()[1])
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        if all(isinstance(value, int) for values in lines.values() for value in values):
            ax.yaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))


def percent_bars(ax: Axes, fractions: Mapping[str, float], axes: Sequence[str]) -> None:
    """A horizontal bar for each named fraction, top to bottom."""
    bars = ax.barh(list(fractions), [100 * part for part in fractions.values()], color=GREEN)
    ax.bar_label(bars, fmt="%.0f%%", padding=3)
    ax.set(xlim=(0, 112), xticks=range(0, 101, 20), xlabel=axes[0], ylabel=axes[1])
    ax.set_ylim(len(fractions) - 0.4, -0.6)
    ax.spines[["top", "right"]].set_visible(False)
