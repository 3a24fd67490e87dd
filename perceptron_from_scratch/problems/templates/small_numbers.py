"""Random numbers that are small enough for a pencil."""

from random import Random

from ...matrix import Matrix
from ...vector import Vector


def small(random: Random, largest: int, smallest: int = 1) -> int:
    """A whole number of either sign. It is never 0, which would make a version easier."""
    return random.choice([-1, 1]) * random.randint(smallest, largest)


def small_vector(random: Random, size: int, largest: int) -> Vector:
    return Vector([small(random, largest) for _ in range(size)])


def small_matrix(random: Random, rows: int, columns: int, largest: int) -> Matrix:
    return Matrix([small_vector(random, columns, largest) for _ in range(rows)])


def spread_rows(random: Random, largest: int) -> Matrix:
    """Two rows that are within 30 degrees of a right angle. These may hold a 0."""
    while True:
        a, b = (Vector([random.randint(-largest, largest) for _ in range(2)]) for _ in range(2))
        if abs(a.dot(b)) < a.norm() * b.norm() / 2:
            return Matrix([a, b])
