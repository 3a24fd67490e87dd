"""Arrows and planes on a 3D panel."""

from collections.abc import Sequence
from itertools import combinations, product
from math import atan2, cos, radians, sin
from typing import Any

from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from ..perceptron import Perceptron
from ..vector import Vector
from .style import BLACK, GREY


def cube(
    ax: Any, low: float, high: float, title: str = "", axes: Sequence[str] = ("x0", "x1", "x2")
) -> None:
    """Set a 3D panel's limits and labels."""
    ax.set(xlim=(low, high), ylim=(low, high), zlim=(low, high))
    ax.set(xlabel=axes[0], ylabel=axes[1], zlabel=axes[2])
    ax.set_title(title, fontsize=11)
    ax.set_box_aspect((1, 1, 1), zoom=0.85)
    ax.set_proj_type("ortho")
    ticks = [low, (low + high) / 2, high]
    ax.set(xticks=ticks[1:], yticks=ticks[1:], zticks=ticks)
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
    outline = []
    for a, b in combinations(map(Vector, product(map(float, ax.get_xlim()), repeat=3)), 2):
        at_a, at_b = perceptron.weighted_sum(a), perceptron.weighted_sum(b)
        is_edge = sum(p != q for p, q in zip(a, b)) == 1
        if is_edge and (at_a > 0) != (at_b > 0):
            outline.append(a + at_a / (at_a - at_b) * (b - a))
    if not outline:
        return
    normal = perceptron.weights / perceptron.weights.norm()
    centre = sum(outline[1:], outline[0]) / len(outline)
    i, j, _ = sorted(range(3), key=lambda axis: abs(normal[axis]))
    outline.sort(key=lambda x: atan2(x[j] - centre[j], x[i] - centre[i]))
    ax.add_collection3d(
        Poly3DCollection(
            [list(map(tuple, outline))], facecolor=GREY, edgecolor=BLACK, alpha=0.3, label=label
        )
    )

    def off_target(azimuth: int, elevation: float = radians(18)) -> float:
        turn = radians(azimuth)
        eye = Vector([cos(elevation) * cos(turn), cos(elevation) * sin(turn), sin(elevation)])
        return abs(eye.dot(normal) - tilt)

    ax.view_init(elev=18, azim=min(range(-160, 21), key=off_target))
