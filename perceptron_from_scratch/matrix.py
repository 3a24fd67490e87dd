"""Matrices: vectors stacked as rows, for many dot products at once (chapters 02, 04 and 18)."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import fsum
from operator import add, mul, sub
from typing import overload

from ._checks import rectangle, require_number
from .vector import Vector


class SingularMatrixError(ValueError):
    """The matrix has no inverse."""


class Matrix:
    """A rectangle of numbers that never changes. Each row is a Vector.

    >>> m = Matrix([[1, 2, 3], [4, 5, 6]])
    >>> m[1], m[1][0]
    (Vector([4, 5, 6]), 4)
    """

    _rows: tuple[Vector, ...] = ()  # made when they are first asked for

    def __init__(self, rows: Iterable[Iterable[float]]) -> None:
        self._entries = rectangle(rows)  # a tuple of bare numbers for each row

    @property
    def rows(self) -> tuple[Vector, ...]:
        """The rows, from top to bottom.

        >>> Matrix([[1, 2], [3, 4]]).rows
        (Vector([1, 2]), Vector([3, 4]))
        """
        if not self._rows:
            self._rows = tuple(map(Vector, self._entries))
        return self._rows

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows, then the number of columns.

        >>> Matrix([[1, 2, 3], [4, 5, 6]]).shape
        (2, 3)
        """
        return len(self._entries), len(self._entries[0])

    def transpose(self) -> "Matrix":
        """Turn the rows into columns.

            transposed[j][i] = m[i][j]

        >>> Matrix([[1, 2, 3], [4, 5, 6]]).transpose()
        Matrix([[1, 4], [2, 5], [3, 6]])
        """
        return _computed(zip(*self._entries))  # zip takes one entry from each row at a time

    @overload
    def __matmul__(self, other: Vector) -> Vector: ...
    @overload
    def __matmul__(self, other: "Matrix") -> "Matrix": ...
    def __matmul__(self, other: "Vector | Matrix") -> "Vector | Matrix":
        """Dot every row with a Vector, or with every column of another Matrix.

            (m @ v)[i]    = (row i of m) . v
            (m @ n)[i][j] = (row i of m) . (column j of n)

        Raises ValueError unless a row of m is as long as v, or as a column of n.

        >>> Matrix([[1, 2], [3, 4]]) @ Vector([10, 1])
        Vector([12.0, 34.0])
        >>> Matrix([[1, 2], [3, 4]]) @ Matrix([[5, 6], [7, 8]])
        Matrix([[19.0, 22.0], [43.0, 50.0]])
        """
        if not isinstance(other, (Vector, Matrix)):
            return NotImplemented
        if self.shape[1] != len(other):
            raise ValueError(
                f"Cannot multiply: each row on the left has {self.shape[1]} entries, "
                f"but the vector or column on the right has {len(other)}."
            )
        if isinstance(other, Vector):
            return Vector([row.dot(other) for row in self.rows])
        # The same dot product again, on bare numbers: training does millions of these.
        rows, columns = self._entries, list(zip(*other._entries))
        return _computed([[fsum(map(mul, row, column)) for column in columns] for row in rows])

    def determinant(self) -> float:
        """The factor by which a 2 x 2 matrix scales areas; negative if it also mirrors them.

            determinant of [[a, b], [c, d]] = a d - b c

        Raises ValueError for any other shape.

        >>> Matrix([[10, -1], [-1, 10]]).determinant()
        99
        """
        self._require_shape((2, 2), "take a determinant")
        (a, b), (c, d) = self.rows
        return a * d - b * c

    def inverse(self) -> "Matrix":
        """The 2 x 2 matrix that undoes this one: m.inverse() @ (m @ v) gives v back.

            inverse of [[a, b], [c, d]] = [[d, -b], [-c, a]] / (a d - b c)

        Raises SingularMatrixError if the determinant is zero, and ValueError for any other
        shape. Small is not zero: [[1e-7, 0], [0, 1e-7]] has an inverse.

        >>> Matrix([[3, 1], [4, 2]]).inverse()
        Matrix([[1.0, -0.5], [-2.0, 1.5]])
        """
        self._require_shape((2, 2), "take an inverse")
        # Exact fractions cannot overflow or underflow. But 0.1 is rounded before it gets here,
        # so products that agree to 15 digits count as equal.
        (a, b), (c, d) = (map(Fraction, row) for row in self.rows)
        determinant = a * d - b * c
        if abs(determinant) <= abs(a * d) / 10**15:
            raise SingularMatrixError(
                f"{self} is singular (its determinant is 0). It sends many different points "
                "to the same place, so it cannot be undone."
            )
        return Matrix([float(entry / determinant) for entry in row] for row in [[d, -b], [-c, a]])

    def __add__(self, other: "Matrix") -> "Matrix":
        """Add matching entries.

        >>> Matrix([[1, 2]]) + Matrix([[10, 20]])
        Matrix([[11, 22]])
        """
        if not isinstance(other, Matrix):
            return NotImplemented
        other._require_shape(self.shape, "add")
        return Matrix([map(add, a, b) for a, b in zip(self._entries, other._entries)])

    def __sub__(self, other: "Matrix") -> "Matrix":
        """Subtract matching entries.

        >>> Matrix([[10, 20]]) - Matrix([[1, 2]])
        Matrix([[9, 18]])
        """
        if not isinstance(other, Matrix):
            return NotImplemented
        other._require_shape(self.shape, "subtract")
        return Matrix([map(sub, a, b) for a, b in zip(self._entries, other._entries)])

    def __mul__(self, factor: float) -> "Matrix":
        """Multiply every entry by a number.

        >>> 2 * Matrix([[1, 2]])
        Matrix([[2, 4]])
        """
        if hasattr(factor, "__len__"):  # a Vector, another Matrix or a list
            raise TypeError("* scales a Matrix by a number. For the matrix product, write a @ b.")
        require_number("The factor", factor)
        return _computed([[factor * entry for entry in row] for row in self._entries])

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "Matrix":
        """Divide every entry by a number.

        >>> Matrix([[1, 2]]) / 2
        Matrix([[0.5, 1.0]])
        """
        return self.map(lambda entry: entry / divisor)

    def add_to_columns(self, vector: Vector) -> "Matrix":
        """Add the same Vector to every column.

        >>> Matrix([[1, 2], [3, 4]]).add_to_columns(Vector([10, 20]))
        Matrix([[11, 12], [23, 24]])
        """
        self._require_shape((len(vector), self.shape[1]), f"add {len(vector)} numbers to a column")
        return _computed([[entry + b for entry in row] for row, b in zip(self._entries, vector)])

    def row_sums(self) -> Vector:
        """Add up each row.

        >>> Matrix([[1, 2], [3, 4]]).row_sums()
        Vector([3.0, 7.0])
        """
        return Vector(map(fsum, self._entries))

    def entrywise_product(self, other: "Matrix") -> "Matrix":
        """Multiply matching entries. This is not the matrix product, which is `@`.

        >>> Matrix([[1, 2]]).entrywise_product(Matrix([[10, 20]]))
        Matrix([[10, 40]])
        """
        other._require_shape(self.shape, "multiply entry by entry")
        return _computed([map(mul, a, b) for a, b in zip(self._entries, other._entries)])

    def map(self, function: Callable[[float], float]) -> "Matrix":
        """Apply a function to every entry.

        >>> Matrix([[-1, 2]]).map(abs)
        Matrix([[1, 2]])
        """
        return Matrix([map(function, row) for row in self._entries])

    # The rest makes a Matrix behave like a list of its rows, and words one error.

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> Vector:
        return self.rows[index]

    def __iter__(self) -> Iterator[Vector]:
        return iter(self.rows)

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Matrix) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"Matrix({[list(row) for row in self.rows]})"

    def __format__(self, spec: str) -> str:
        return "[" + ", ".join(format(row, spec) for row in self.rows) + "]"

    def _require_shape(self, shape: tuple[int, int], action: str) -> None:
        if self.shape != shape:
            raise ValueError(
                f"To {action}, the matrix must be {shape[0]} x {shape[1]}, "
                f"but it is {self.shape[0]} x {self.shape[1]}."
            )


def _computed(rows: Iterable[Iterable[float]]) -> Matrix:
    """The same as Matrix(rows), but quicker: rows that we worked out need no second check."""
    matrix = Matrix.__new__(Matrix)
    matrix._entries = tuple(map(tuple, rows))
    return matrix
