"""Random inputs, and plain arithmetic for working out their answers."""

from collections.abc import Sequence
from math import tanh
from random import Random
from typing import Any


def worked(*rows: Any) -> tuple[Any, ...]:
    """A table of worked examples, in which whole numbers and fractions may mix."""
    return rows


def numbers(random: Random, count: int, size: float = 5) -> list[float]:
    return [round(random.uniform(-size, size), 2) for _ in range(count)]


def table(random: Random, rows: int, columns: int, size: float = 5) -> list[list[float]]:
    return [numbers(random, columns, size) for _ in range(rows)]


def halves(random: Random, count: int) -> list[float]:
    """Whole numbers and halves, for tests in which rounding must not decide a tie."""
    drawn = [random.randint(-8, 8) for _ in range(count)]
    return [n / 2 if n % 2 else n // 2 for n in drawn]


def s_curve(z: float) -> float:
    """The sigmoid, by another route."""
    return (1 + tanh(z / 2)) / 2


def products(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(a, b))


def tidy(number: float) -> float:
    """Without the noise in the last digits, for the sake of those who read the tests."""
    return round(number, 12)
