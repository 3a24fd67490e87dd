"""Choosing enough points on a curve to draw it smoothly inside a window.

This is bookkeeping for `decision_curve`. The reader may skip it.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import hypot

from ._checks import is_number
from .network import Layer
from .vector import Vector

Window = tuple[tuple[float, float], tuple[float, float]]  # ((left, right), (bottom, top))

_LONGEST_GAP = 0.02  # between neighbouring points, as a fraction of the window
_LARGEST_BEND = 0.01  # how far the curve may stray from a gap's middle, as a fraction of the gap


def corners(window: Window) -> list[Vector]:
    """The window's corners, anticlockwise from the bottom left."""
    try:
        (left, right), (bottom, top) = window
        valid = all(map(is_number, [left, right, bottom, top])) and left < right and bottom < top
    except (TypeError, ValueError):
        valid = False
    if not valid:
        raise ValueError(
            "A window is ((left, right), (bottom, top)), with left < right and bottom < top, "
            f"not {window!r}."
        )
    return [Vector(x) for x in [(left, bottom), (right, bottom), (right, top), (left, top)]]


def visible_pieces(
    point: Callable[[float], Vector], hidden: Layer, window: Window
) -> list[list[Vector]]:
    """The parts of the curve point(s), for s from -infinity to infinity, that are in the window.

    Each of the layer's two weighted sums must only rise or only fall with s. Then a stretch of
    the curve stays in the box that its ends' sums span, and we can tell when it is out of sight.
    """
    inverse = hidden.weights.inverse()

    def sums(x: Vector) -> Vector:
        return hidden.weights @ x + hidden.bias

    def undo_weights(weighted_sums: Vector) -> Vector:
        return inverse @ (weighted_sums - hidden.bias)

    reach = 1 + max(sums(x).norm() for x in corners(window))  # no sum in view is this far out
    (left, right), (bottom, top) = window

    def inside(x: Vector) -> bool:
        return left <= x[0] <= right and bottom <= x[1] <= top

    def size(gap: Vector) -> float:
        return hypot(gap[0] / (right - left), gap[1] / (top - bottom))

    def halve(s: float, t: float, p: Vector, q: Vector) -> Iterator[tuple[float, Vector]]:
        """The samples that are needed between positions s and t, whose points are p and q."""
        if not (inside(p) or inside(q)):
            (a0, a1), (b0, b1) = sums(p), sums(q)
            xs, ys = zip(p, q, undo_weights(Vector([a0, b1])), undo_weights(Vector([b0, a1])))
            if max(xs) < left or min(xs) > right or max(ys) < bottom or min(ys) > top:
                return
        half = (s + t) / 2
        middle, gap = point(half), size(q - p)
        straight = t - s < 0.01 or size(middle - (p + q) / 2) <= _LARGEST_BEND * gap
        if s < half < t and (gap > _LONGEST_GAP or not straight):
            yield from halve(s, half, p, middle)
            yield half, middle
            yield from halve(half, t, middle, q)

    def edge(within: float, beyond: float) -> Vector:
        """Close in on the place where the curve crosses the window's edge."""
        for _ in range(50):
            half = (within + beyond) / 2
            within, beyond = (half, beyond) if inside(point(half)) else (within, half)
        return point(within)

    first, last = point(-reach), point(reach)
    samples = [(-reach, first), *halve(-reach, reach, first, last), (reach, last)]
    pieces: list[list[Vector]] = []
    for (s, p), (t, q) in pairwise(samples):
        if inside(q) and not inside(p):
            pieces.append([edge(t, s)])
        if inside(p) or inside(q):
            following = q if inside(q) else edge(s, t)
            if size(following - pieces[-1][-1]) > 1e-12:
                pieces[-1].append(following)
    return [piece for piece in pieces if len(piece) > 1]
