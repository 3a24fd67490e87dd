"""Matrices: vectors stacked as rows, for many dot products at once (chapters 02, 04 and 18)."""

from collections.abc import Callable, Iterable, Iterator
from math import fsum
from typing import overload

from ._checks import mismatch, rectangle, refuse, refuse_product, require_shape
from ._extremes import cancels, exact_determinant, products_overflow, without_rounding
from .vector import Vector


class SingularMatrixError(ValueError):
    """The matrix has no inverse."""


class Matrix:
    """A rectangle of numbers that never changes. Each row is a Vector.

    >>> m = Matrix([[1, 2, 3], [4, 5, 6]])
    >>> m[1], m[1][0]
    (Vector([4, 5, 6]), 4)
    """

    def __init__(self, rows: Iterable[Iterable[float]]) -> None:
        self._rows: tuple[Vector, ...] = rectangle(rows, Vector)

    @property
    def rows(self) -> tuple[Vector, ...]:
        """The rows, from top to bottom.

        >>> Matrix([[1, 2], [3, 4]]).rows
        (Vector([1, 2]), Vector([3, 4]))
        """
        return self._rows

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows, then the number of columns.

        >>> Matrix([[1, 2, 3], [4, 5, 6]]).shape
        (2, 3)
        """
        return len(self._rows), len(self._rows[0])

    def transpose(self) -> "Matrix":
        """Turn the rows into columns.

            transposed[j][i] = m[i][j]

        >>> Matrix([[1, 2, 3], [4, 5, 6]]).transpose()
        Matrix([[1, 4], [2, 5], [3, 6]])
        """
        return Matrix(zip(*self.rows))  # zip takes one entry from each row at a time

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
        if not isinstance(other, (Vector, Matrix)) or self.shape[1] != len(other):
            return refuse_product(self, other)
        if isinstance(other, Vector):
            return Vector([row.dot(other) for row in self.rows])
        columns = other.transpose().rows
        return Matrix([[row.dot(column) for column in columns] for row in self.rows])

    def determinant(self) -> float:
        """The factor by which a 2 x 2 matrix scales areas; negative if it also mirrors them.

            determinant of [[a, b], [c, d]] = a d - b c

        Raises ValueError for any other shape.

        >>> Matrix([[10, -1], [-1, 10]]).determinant()
        99
        """
        require_shape(self, (2, 2), "take a determinant")
        (a, b), (c, d) = self.rows
        if products_overflow(a, b, c, d):
            return exact_determinant(a, b, c, d)
        return a * d - b * c

    def inverse(self) -> "Matrix":
        """The 2 x 2 matrix that undoes this one: m.inverse() @ (m @ v) gives v back.

            inverse of [[a, b], [c, d]] = [[d, -b], [-c, a]] / (a d - b c)

        Raises SingularMatrixError if the determinant is zero, and ValueError for any other
        shape. Small is not zero: [[1e-7, 0], [0, 1e-7]] has an inverse.

        >>> Matrix([[3, 1], [4, 2]]).inverse()
        Matrix([[1.0, -0.5], [-2.0, 1.5]])
        """
        require_shape(self, (2, 2), "take an inverse")
        (a, b), (c, d) = without_rounding(self.rows)
        if cancels(a * d, b * c):  # the determinant is zero
            raise SingularMatrixError(
                f"{self} is singular (its determinant is 0). It sends many different points "
                "to the same place, so it cannot be undone."
            )
        inverse = Matrix([[d, -b], [-c, a]]) / (a * d - b * c)
        return inverse.map(float)  # back to ordinary numbers

    def __add__(self, other: "Matrix") -> "Matrix":
        """Add matching entries.

        >>> Matrix([[1, 2]]) + Matrix([[10, 20]])
        Matrix([[11, 22]])
        """
        if not isinstance(other, Matrix) or self.shape != other.shape:
            return refuse("add", self, other)
        return Matrix([a + b for a, b in zip(self.rows, other.rows)])

    def __sub__(self, other: "Matrix") -> "Matrix":
        """Subtract matching entries.

        >>> Matrix([[10, 20]]) - Matrix([[1, 2]])
        Matrix([[9, 18]])
        """
        if not isinstance(other, Matrix) or self.shape != other.shape:
            return refuse("subtract", self, other)
        return Matrix([a - b for a, b in zip(self.rows, other.rows)])

    def __mul__(self, factor: float) -> "Matrix":
        """Multiply every entry by a number.

        >>> 2 * Matrix([[1, 2]])
        Matrix([[2, 4]])
        """
        if hasattr(factor, "__len__"):  # a Vector, another Matrix or a list
            raise TypeError("* scales a Matrix by a number. For the matrix product, write a @ b.")
        return Matrix([row * factor for row in self.rows])

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> "Matrix":
        """Divide every entry by a number.

        >>> Matrix([[1, 2]]) / 2
        Matrix([[0.5, 1.0]])
        """
        return Matrix([row / divisor for row in self.rows])

    def add_to_columns(self, vector: Vector) -> "Matrix":
        """Add the same Vector to every column.

        >>> Matrix([[1, 2], [3, 4]]).add_to_columns(Vector([10, 20]))
        Matrix([[11, 12], [23, 24]])
        """
        require_shape(self, (len(vector), self.shape[1]), f"add {len(vector)} numbers to a column")
        return Matrix([[entry + b for entry in row] for row, b in zip(self.rows, vector)])

    def row_sums(self) -> Vector:
        """Add up each row.

        >>> Matrix([[1, 2], [3, 4]]).row_sums()
        Vector([3.0, 7.0])
        """
        return Vector([fsum(row) for row in self.rows])

    def entrywise_product(self, other: "Matrix") -> "Matrix":
        """Multiply matching entries. This is not the matrix product, which is `@`.

        >>> Matrix([[1, 2]]).entrywise_product(Matrix([[10, 20]]))
        Matrix([[10, 40]])
        """
        if not isinstance(other, Matrix) or self.shape != other.shape:
            raise mismatch("multiply entry by entry", self, other)
        return Matrix([[x * y for x, y in zip(a, b)] for a, b in zip(self.rows, other.rows)])

    def map(self, function: Callable[[float], float]) -> "Matrix":
        """Apply a function to every entry.

        >>> Matrix([[-1, 2]]).map(abs)
        Matrix([[1, 2]])
        """
        return Matrix([row.map(function) for row in self.rows])

    # The rest makes a Matrix behave like a list of its rows.

    def __len__(self) -> int:
        return len(self._rows)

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
