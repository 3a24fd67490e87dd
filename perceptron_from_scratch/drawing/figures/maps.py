"""A function of two numbers, drawn as a walker's map shows the height of the ground."""

from collections.abc import Callable, Iterable

from ...vector import Vector
from ..arguments import checked
from ..lattices import Lattice
from ..panel import Panel
from ..style import as_hex, blend
from .plane import window_of
from .warps import broken_line

_LOW_TO_HIGH = ("#FFFFFF", "#B4B4BE")  # pale and grey, so that points and lines show on it


@checked
def height_map(
    ax: Panel, height: Callable[[Vector], float], levels: Iterable[float], name: str = "height"
) -> None:
    """Shade the panel by a function of each place: the more levels it is above, the darker."""
    lattice, levels = Lattice(window_of(ax), 41), sorted(levels)
    heights = [height(Vector(place)) for place in zip(*lattice.points())]
    for rank, level in enumerate(levels, 1):
        higher, colour = lattice.above(heights, level), blend(_LOW_TO_HIGH, rank / len(levels))
        if higher.outline:
            label = f"{name} above {level:g}"
            look = {"color": as_hex(colour), "linewidth": 0, "label": label, "zorder": 0}
            ax.fill(*zip(*higher.outline), **look)
            broken_line(ax, higher.edges, color="#A0A0AA", linewidth=0.5, zorder=0.5)
