"""Arrows and planes on a 3D panel."""

from collections.abc import Iterable, Sequence
from typing import Any

from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from ...perceptron import Perceptron
from ...vector import Vector
from ..geometry import cut_cube, viewpoint
from ..style import BLACK, GREY


def cube(
    ax: Any,
    low: float,
    high: float,
    title: str = "",
    axes: Sequence[str] = ("x0", "x1", "x2"),
    heights: tuple[float, float] | None = None,
) -> None:
    """Set a 3D panel's limits and labels. `heights` gives the upright axis limits of its own."""
    ax.set(xlim=(low, high), ylim=(low, high), zlim=heights or (low, high))
    ax.set(xlabel=axes[0], ylabel=axes[1], zlabel=axes[2])
    ax.set_title(title, fontsize=11)
    ax.set_box_aspect((1, 1, 1), zoom=0.85)
    ax.set_proj_type("ortho")
    ticks = [low, (low + high) / 2, high]
    ax.set(
        xticks=ticks[1:], yticks=ticks[1:], zticks=[heights[0], 0, heights[1]] if heights else ticks
    )
    for axis in (ax.xaxis, ax.yaxis, ax.zaxis):
        axis.set_major_formatter("{x:g}")  # short, as two labels may meet at a corner


def arrow_3d(ax: Any, vector: Vector, name: str, colour: str = BLACK, guides: bool = False) -> None:
    """An arrow from the origin. The guides walk to its tip one entry at a time."""
    ax.quiver(0, 0, 0, *vector, color=colour, linewidth=2, arrow_length_ratio=0.12)
    ax.text(*(1.1 * vector), name, color=colour, fontweight="bold", zorder=10)
    if guides:
        x, y, z = vector
        ax.plot([0, x, x, x], [0, 0, y, y], [0, 0, 0, z], "--", color=GREY)


def plane_3d(ax: Any, perceptron: Perceptron, label: str, tilt: float = 0.15) -> None:
    """The boundary of a perceptron with three inputs. A tilt of 0 looks at it edge on."""
    low, high = map(float, ax.get_xlim())
    if outline := [tuple(corner) for corner in cut_cube(low, high, perceptron)]:
        ax.add_collection3d(
            Poly3DCollection([outline], facecolor=GREY, edgecolor=BLACK, alpha=0.3, label=label)
        )
        ax.view_init(elev=18, azim=viewpoint(perceptron.weights, tilt, elevation=18))


def net(ax: Any, lines: Iterable[Sequence[Vector]], label: str) -> None:
    """Thin lines, which together show a surface."""
    for line in lines:
        ax.plot(*zip(*line), color=GREY, linewidth=0.6, label=label)
