"""Care for the rare inputs on which a plain formula loses its digits or overflows.

A float keeps about 16 digits, and lies between 1e-308 and 1e308. The reader may skip this file.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from math import atan2, dist, fsum, hypot, inf
from typing import cast

Numbers = Iterable[float]


def squares_need_care(arrow: Numbers) -> bool:
    """Would squaring the entries overflow, or round them all to zero?"""
    return not 1e-150 < max(map(abs, arrow)) < 1e150


def careful_norm(arrow: Numbers) -> float:
    return hypot(*arrow)  # it scales the entries before it squares them


def angle_needs_care(a: Numbers, b: Numbers) -> bool:
    """Are the arrows nearly parallel, where acos is coarse, or of a length that overflows?"""
    if squares_need_care(a) or squares_need_care(b):
        return True
    return abs(fsum(x * y for x, y in zip(_unit(a), _unit(b)))) > 0.999


def careful_angle(a: Numbers, b: Numbers) -> float:
    """Two arrows of length 1 span a rhombus. Its diagonals' ratio is tan(half the angle)."""
    a, b = _unit(a), _unit(b)
    return 2 * atan2(dist(a, b), hypot(*[x + y for x, y in zip(a, b)]))


def _unit(arrow: Numbers) -> list[float]:
    length = hypot(*arrow)
    if length == inf:
        return _unit([x / 2**64 for x in arrow])
    return [x / length for x in arrow]


def products_overflow(a: float, b: float, c: float, d: float) -> bool:
    return inf in (abs(a * d), abs(b * c))


def exact_determinant(a: float, b: float, c: float, d: float) -> float:
    """a d - b c, in fractions. It is infinite only if no float can hold the answer."""
    determinant = Fraction(a) * Fraction(d) - Fraction(b) * Fraction(c)
    try:
        return float(determinant)
    except OverflowError:
        return inf if determinant > 0 else -inf


def without_rounding(rows: Iterable[Numbers]) -> list[list[float]]:
    """The same numbers as fractions, whose arithmetic neither rounds nor overflows."""
    return [[cast(float, Fraction(entry)) for entry in row] for row in rows]


def cancels(ad: float, bc: float) -> bool:
    """Is ad - bc zero? 0.1 is rounded before it gets here, so 15 equal digits count as equal."""
    return abs(ad - bc) <= abs(ad) / 10**15


@contextmanager
def explaining_overflow() -> Iterator[None]:
    """Give the cure when training's numbers grow too large.

    Check every input before this block. Then only an infinite weight or sum can fail inside it.
    """
    try:
        yield
    except (OverflowError, ValueError) as error:
        raise ValueError(
            "Training overflowed: its numbers grew past 1e308, the largest that Python can hold. "
            "Use a smaller learning_rate, or standardise the features."
        ) from error
