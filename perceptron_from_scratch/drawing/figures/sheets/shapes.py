"""Shapes to paint on the sheet."""

from collections.abc import Sequence
from itertools import pairwise

from ...._sampling import corners
from ....matrix import Matrix
from ....network import Layer
from ....vector import Vector
from ...arguments import checked, coordinates
from ...geometry import Path, through
from ...panel import Panel
from ...style import BLACK
from ..plane import ORIGIN
from ..warps import require_room

_YELLOW = "#F0E442"
_F = [(-3, -5), (-1, -5), (-1, -1), (2, -1), (2, 1), (-1, 1), (-1, 3), (3, 3), (3, 5), (-3, 5)]


@checked
def letter_f(centre: Vector = ORIGIN, height: float = 1) -> list[Vector]:
    """The corners of a letter F. It is lopsided, so every turn and mirror shows."""
    return [centre + height / 10 * Vector(corner) for corner in _F]


@checked
def square(centre: Vector, side: float) -> list[Vector]:
    """The corners of an upright square."""
    return [centre + side * corner for corner in corners(((-0.5, 0.5), (-0.5, 0.5)))]


@checked
def patch(
    ax: Panel, outline: Sequence[Vector], layer: Layer | None = None, label: str = ""
) -> None:
    """Paint the shape with these corners, as it is or as the layer bends it."""
    columns = coordinates(ax, rim_of(outline) if layer else outline)
    if layer and outline:
        require_room(ax, layer)
        columns = [list(row) for row in through([layer], Matrix(columns))]
    ax.fill(*columns, facecolor=_YELLOW, edgecolor=BLACK, linewidth=1, label=label, zorder=2)


def rim_of(outline: Sequence[Vector], samples: int = 12) -> Path:
    """Enough points round a shape to show its sides bending."""
    return [
        tuple(p + (q - p) * step / samples for p, q in zip(a, b))
        for a, b in pairwise([*outline, *outline[:1]])
        for step in range(samples)
    ]
