"""What the exercises in matrix.py must do."""

from ... import Matrix, SingularMatrixError, Vector
from .inputs import numbers, products, table, tidy, worked
from .statements import Cases, Suite, expect, extreme, refuses

SHAPES = [(2, 2), (2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (4, 5)]
REPEATS = "an entry or a row is repeated"
TINY = "the entries are tiny"
NOT_TWO_BY_TWO = [
    Matrix([[2, 0, 1], [1, 3, 0], [0, 1, 4]]),
    Matrix([[1, 2, 3], [4, 5, 6]]),
    Matrix([[1, 2], [3, 4], [5, 6]]),
    Matrix([[1, 2, 3, 4]]),
    Matrix([[7]]),
]


class MatrixTranspose(Suite):
    def worked_examples(self) -> Cases:
        yield expect(Matrix.transpose, Matrix([[1, 2], [3, 4]]), gives=Matrix([[1, 3], [2, 4]]))
        yield expect(Matrix.transpose, Matrix([[1, 2, 3]]), gives=Matrix([[1], [2], [3]]))
        yield expect(Matrix.transpose, Matrix([[1], [0], [3]]), gives=Matrix([[1, 0, 3]]))

    def repeated_entries(self) -> Cases:
        m, answer = Matrix([[5, 5, 1], [5, 5, 1]]), Matrix([[5, 5], [5, 5], [1, 1]])
        yield expect(Matrix.transpose, m, gives=answer, when=REPEATS)

    def random_inputs(self) -> Cases:
        for random, (height, width) in self.sized_trials("transpose", SHAPES):
            entries = numbers(random, height * width)
            rows = [entries[i * width : (i + 1) * width] for i in range(height)]
            columns = [entries[j::width] for j in range(width)]
            yield expect(Matrix.transpose, Matrix(rows), gives=Matrix(columns))


class MatrixMatmul(Suite):
    def a_matrix_times_a_vector(self) -> Cases:
        m = Matrix([[1, 2], [3, 4]])
        yield expect(Matrix.__matmul__, m, Vector([10, 1]), gives=Vector([12, 34]))
        for random, shape in zip(self.trials("matrix times vector"), SHAPES):
            rows, v = table(random, *shape), numbers(random, shape[1])
            answer = Vector(tidy(products(row, v)) for row in rows)
            yield expect(Matrix.__matmul__, Matrix(rows), Vector(v), gives=answer)

    def square_matrices(self) -> Cases:
        m, n = Matrix([[1, 2], [3, 4]]), Matrix([[5, 6], [7, 8]])
        yield expect(Matrix.__matmul__, m, n, gives=Matrix([[19, 22], [43, 50]]))
        yield expect(Matrix.__matmul__, n, m, gives=Matrix([[23, 34], [31, 46]]))

    def repeated_entries(self) -> Cases:
        m, n = Matrix([[2, 2], [2, 2]]), Matrix([[1, 0], [3, 4]])
        yield expect(Matrix.__matmul__, m, Vector([1, 5]), gives=Vector([12, 12]), when=REPEATS)
        yield expect(Matrix.__matmul__, n, Vector([2, 2]), gives=Vector([2, 14]), when=REPEATS)
        yield expect(Matrix.__matmul__, m, n, gives=Matrix([[8, 8], [8, 8]]), when=REPEATS)
        yield expect(Matrix.__matmul__, n, m, gives=Matrix([[2, 2], [14, 14]]), when=REPEATS)

    def matrices_of_any_shape(self) -> Cases:
        sizes = [(2, 3, 2), (3, 3, 3), (1, 3, 1), (2, 1, 3), (3, 2, 2), (2, 2, 3), (3, 2, 1)]
        for random, (height, inner, width) in zip(self.trials("product"), [*sizes, (3, 5, 4)]):
            rows, columns = table(random, height, inner), table(random, width, inner)
            answer = Matrix([tidy(products(row, column)) for column in columns] for row in rows)
            yield expect(Matrix.__matmul__, Matrix(rows), Matrix(zip(*columns)), gives=answer)

    def tiny_entries(self) -> Cases:
        m, v, n = Matrix([[2e-20]]), Vector([3]), Matrix([[3]])
        yield extreme(Matrix.__matmul__, m, v, gives=Vector([6e-20]), tolerance=0, when=TINY)
        yield extreme(Matrix.__matmul__, m, n, gives=Matrix([[6e-20]]), tolerance=0, when=TINY)

    def shapes_that_do_not_fit(self) -> Cases:
        m = Matrix([[1, 2], [3, 4]])
        for other, size in [
            (Vector([1, 2, 3]), "a Vector is longer"),
            (Vector([1]), "a Vector is shorter"),
            (Matrix([[1], [2], [3]]), "a column of `other` is longer"),
            (Matrix([[1, 2]]), "a column of `other` is shorter"),
        ]:
            yield refuses(Matrix.__matmul__, m, other, when=f"{size} than a row of `self`")
        wide = Matrix([[1, 2, 3], [4, 5, 6]])
        when = "`self` is not square, and `other` does not fit"
        for other in [Vector([1, 2]), wide]:
            yield refuses(Matrix.__matmul__, wide, other, when=when)


class MatrixDeterminant(Suite):
    def worked_examples(self) -> Cases:
        for rows, answer in [
            ([[1, 2], [3, 4]], -2),
            ([[10, -1], [-1, 10]], 99),
            ([[1, 2], [2, 4]], 0),
            ([[0, 2], [3, 5]], -6),
            ([[2, 0], [0, 3]], 6),
        ]:
            yield expect(Matrix.determinant, Matrix(rows), gives=answer)

    def random_inputs(self) -> Cases:
        for random in self.trials("determinant"):
            top, (c, d) = table(random, 2, 2)
            yield expect(
                Matrix.determinant, Matrix([top, [c, d]]), gives=tidy(products(top, [d, -c]))
            )

    def small_is_not_zero(self) -> Cases:
        m = Matrix([[1e-20, 0], [0, 2e-20]])
        yield extreme(Matrix.determinant, m, gives=2e-40, tolerance=0, when=TINY)

    def other_shapes(self) -> Cases:
        for m in NOT_TWO_BY_TWO:
            yield refuses(Matrix.determinant, m, when="the matrix is {} x {}".format(*m.shape))


class MatrixInverse(Suite):
    def worked_examples(self) -> Cases:
        for rows, answer in worked(
            ([[3, 1], [4, 2]], [[1, -0.5], [-2, 1.5]]),
            ([[2, 3], [1, 2]], [[2, -3], [-1, 2]]),
            ([[5, 2], [7, 3]], [[3, -2], [-7, 5]]),
            ([[0, 1], [1, 0]], [[0, 1], [1, 0]]),
            ([[2, 1], [1, 2]], [[2 / 3, -1 / 3], [-1 / 3, 2 / 3]]),
        ):
            yield expect(Matrix.inverse, Matrix(rows), gives=Matrix(answer))

    def random_inputs(self) -> Cases:
        for random in self.trials("inverse"):
            # A stretch and two shears, each of which is easy to undo.
            p, q = random.randint(-4, 4), random.randint(-4, 4)
            s, t = random.choice([-2, 0.5, 3]), random.choice([-5, 0.25, 1])
            m = Matrix([[s * (1 + p * q), s * p], [t * q, t]])
            yield expect(
                Matrix.inverse, m, gives=Matrix([[1 / s, -p / t], [-q / s, (1 + p * q) / t]])
            )

    def singular_matrices(self) -> Cases:
        for rows in [[[1, 2], [2, 4]], [[0, 0], [0, 0]], [[-3, 6], [-1, 2]]]:
            when = "the determinant is 0"
            yield refuses(Matrix.inverse, Matrix(rows), raises=SingularMatrixError, when=when)

    def small_is_not_zero(self) -> Cases:
        when = "the determinant is tiny, but not 0"
        for small, large in [(1e-7, 1e7), (1e-30, 1e30)]:
            m = Matrix([[small, 0], [0, small]])
            yield extreme(Matrix.inverse, m, gives=Matrix([[large, 0], [0, large]]), when=when)
        nearly, large = Matrix([[1, 1], [1, 1 + 2**-30]]), 2**30
        answer = Matrix([[large + 1, -large], [-large, large]])
        yield extreme(Matrix.inverse, nearly, gives=answer, when=when)

    def other_shapes(self) -> Cases:
        for m in NOT_TWO_BY_TWO:
            yield refuses(Matrix.inverse, m, when="the matrix is {} x {}".format(*m.shape))
