"""Arrows and planes on a 3D panel."""

from collections.abc import Iterable, Sequence
from math import hypot

from ...common import InputError
from ...perceptron import Perceptron
from ...vector import Vector
from ..arguments import checked, coordinates
from ..geometry import cut_cube, viewpoint
from ..panel import Solid
from ..style import BLACK, GREY
from .lettering import entitle


@checked
def cube(
    ax: Solid,
    low: float,
    high: float,
    title: str = "",
    axes: Sequence[str] = ("x0", "x1", "x2"),
    heights: tuple[float, float] | None = None,
) -> None:
    """Set a 3D panel's limits and labels. `heights` gives the upright axis limits of its own."""
    _require_three(len(axes), "names for its axes")
    ticks = [low, (low + high) / 2, high]
    floor = ticks[1:]  # two labels would meet at a corner
    upright = [heights[0], 0, heights[1]] if heights else ticks
    for direction, name, marked in zip("xyz", axes, [floor, floor, upright]):
        ax.set(**{f"{direction}label": name, f"{direction}ticks": marked})
        ax.set(**{f"{direction}ticklabels": [f"{tick:.3g}".replace("-", "−") for tick in marked]})
    ax.set(xlim=(low, high), ylim=(low, high), zlim=heights or (low, high), proj_type="ortho")
    ax.set_box_aspect((1, 1, 1), zoom=0.85)
    entitle(ax, title)


@checked
def arrow_3d(
    ax: Solid, vector: Vector, name: str, colour: str = BLACK, guides: bool = False
) -> None:
    """An arrow from the origin. The guides walk to its tip one entry at a time."""
    _require_three(len(vector), "entries in a vector")
    x, y, z = vector
    level = hypot(x, y)
    aside = Vector([-z * x / level, -z * y / level, level] if level else [z, 0, 0])
    barbs = [0.885 * vector + 0.03 * aside, vector, 0.885 * vector - 0.03 * aside]
    for line in [[0 * vector, vector], barbs]:
        ax.plot(*coordinates(ax, line), color=colour, linewidth=2, zorder=5)
    look = {"color": colour, "fontweight": "bold", "zorder": 10, "parse_math": False}
    ax.text(1.1 * x, 1.1 * y, 1.1 * z, str(name), **look)
    if guides:
        ax.plot([0, x, x, x], [0, 0, y, y], [0, 0, 0, z], linestyle="--", color=GREY)


@checked
def plane_3d(ax: Solid, perceptron: Perceptron, label: str, tilt: float = 0.15) -> None:
    """The boundary of a perceptron with three inputs. A tilt of 0 looks at it edge on."""
    _require_three(len(perceptron.weights), "weights in a perceptron")
    low, high = map(float, ax.get_xlim())
    if outline := cut_cube(low, high, perceptron):
        ax.plot_trisurf(
            *coordinates(ax, outline),
            triangles=[(0, corner, corner + 1) for corner in range(1, len(outline) - 1)],
            color=GREY,
            alpha=0.3,
            linewidth=0,
            shade=False,
            label=label,
        )
        ax.plot(*coordinates(ax, [*outline, outline[0]]), color=BLACK, linewidth=1)
        ax.view_init(elev=18, azim=viewpoint(perceptron.weights, tilt, elevation=18))


@checked
def net(ax: Solid, lines: Iterable[Sequence[Vector]], label: str) -> None:
    """Thin lines, which together show a surface."""
    for line in lines:
        ax.plot(*coordinates(ax, line), color=GREY, linewidth=0.6, label=label)


def _require_three(count: int, things: str) -> None:
    if count != 3:
        raise InputError(f"A 3D panel needs 3 {things}, not {count}.")
