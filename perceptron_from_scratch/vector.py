"""Vectors: lists of numbers that can be added, scaled and compared (chapters 01 and 04)."""

from collections.abc import Callable, Iterable, Iterator
from math import acos, fsum, sqrt
from operator import mul

from ._checks import finite_numbers, mismatch, refuse, require_directions
from ._extremes import angle_needs_care, careful_angle, careful_norm, squares_need_care


class Vector:
    """A list of numbers that never changes. Picture it as an arrow from the origin.

    >>> v = Vector([3, 4])
    >>> v[0], len(v), list(v)
    (3, 2, [3, 4])
    """

    __slots__ = ("_entries",)

    def __init__(self, entries: Iterable[float]) -> None:
        self._entries = finite_numbers(entries)

    def __add__(self, other: "Vector") -> "Vector":
        """Add matching entries: walk along one arrow, then along the other.

            (a + b)[i] = a[i] + b[i]

        Raises ValueError if the vectors have different numbers of entries.

        >>> Vector([1, 2]) + Vector([10, 20])
        Vector([11, 22])
        """
        if not isinstance(other, Vector) or len(self) != len(other):
            return refuse("add", self, other)
        return Vector([a + b for a, b in zip(self, other)])

    def __sub__(self, other: "Vector") -> "Vector":
        """Subtract matching entries: the arrow from the tip of `other` to the tip of `self`.

        >>> Vector([10, 20]) - Vector([1, 2])
        Vector([9, 18])
        """
        if not isinstance(other, Vector) or len(self) != len(other):
            return refuse("subtract", self, other)
        return Vector([a - b for a, b in zip(self, other)])

    def __mul__(self, factor: float) -> "Vector":
        """Multiply every entry by a number: stretch the arrow.

        >>> 2 * Vector([1, 2])
        Vector([2, 4])
        """
        if hasattr(factor, "__len__"):  # another Vector, a Matrix or a list
            raise TypeError("* scales a Vector by a number. For the dot product, write a @ b.")
        return Vector([factor * entry for entry in self])

    __rmul__ = __mul__  # so that 2 * v means the same as v * 2

    def __truediv__(self, divisor: float) -> "Vector":
        """Divide every entry by a number.

        >>> Vector([1, 2]) / 2
        Vector([0.5, 1.0])
        """
        return Vector([entry / divisor for entry in self])

    def __neg__(self) -> "Vector":
        """The same arrow, pointing the opposite way.

        >>> -Vector([1, -2])
        Vector([-1, 2])
        """
        return -1 * self

    def norm(self) -> float:
        """The length of the arrow, by Pythagoras.

            |v| = sqrt(v[0]^2 + v[1]^2 + ...)

        >>> Vector([3, 4]).norm()
        5.0
        """
        if squares_need_care(self):
            return careful_norm(self)
        return sqrt(fsum([entry**2 for entry in self]))  # fsum is sum, with less rounding

    def dot(self, other: "Vector") -> float:
        """The dot product: multiply matching entries, and add up the products.

            a . b = a[0] b[0] + a[1] b[1] + ...

        Raises ValueError if the vectors have different numbers of entries.

        >>> Vector([1, 2]).dot(Vector([3, 4]))
        11.0
        """
        if not isinstance(other, Vector) or len(self._entries) != len(other._entries):
            raise mismatch("take a dot product", self, other)
        # This is sum([a * b for a, b in zip(self, other)]), in a quicker spelling, as training
        # spends most of its time here.
        return fsum(map(mul, self._entries, other._entries))

    def __matmul__(self, other: "Vector") -> float:
        """`a @ b` is another way to write `a.dot(b)`.

        >>> Vector([1, 2]) @ Vector([3, 4])
        11.0
        """
        if not isinstance(other, Vector):
            return refuse("take a dot product", self, other)
        return self.dot(other)

    def angle_to(self, other: "Vector") -> float:
        """The angle between two arrows, in radians: from 0 (same way) to pi (opposite ways).

            cos(angle) = (a . b) / (|a| |b|)

        Parallel arrows must work too, although rounding can push that fraction just past 1
        or -1. Raises ValueError if either vector is all zeros, and so has no direction.

        >>> round(Vector([1, 0]).angle_to(Vector([0, 5])), 4)  # a right angle, pi / 2
        1.5708
        """
        require_directions(self, other)
        if angle_needs_care(self, other):  # nearly parallel, so the cosine may round past 1 or -1
            return careful_angle(self, other)
        cosine = self.dot(other) / (self.norm() * other.norm())
        return acos(cosine)

    def map(self, function: Callable[[float], float]) -> "Vector":
        """Apply a function to every entry.

        >>> Vector([-1, 2]).map(abs)
        Vector([1, 2])
        """
        return Vector([function(entry) for entry in self])

    # The rest makes a Vector behave like other Python values: len(v), v[0], for, ==, print.

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> float:
        return self._entries[index]

    def __iter__(self) -> Iterator[float]:
        return iter(self._entries)

    def __eq__(self, other: object) -> bool:
        return self._entries == other._entries if isinstance(other, Vector) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._entries)

    def __rsub__(self, other: object) -> "Vector":
        return refuse("subtract", self, other)  # says what to write in place of [1, 2] - v

    def __rmatmul__(self, other: object) -> float:
        return refuse("take a dot product", self, other)

    def __repr__(self) -> str:
        return f"Vector({list(self)})"

    def __format__(self, spec: str) -> str:
        """Let an f-string round the entries.

        >>> f"{Vector([1 / 3, 2]):.2f}"
        '(0.33, 2.00)'
        """
        return "(" + ", ".join(format(entry, spec) for entry in self) + ")"
