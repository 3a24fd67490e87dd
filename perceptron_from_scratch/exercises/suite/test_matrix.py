from perceptron_from_scratch import Matrix, SingularMatrixError, Vector

from .support import expect, numbers, products, table, trials

NOT_TWO_BY_TWO = [
    Matrix([[2, 0, 1], [1, 3, 0], [0, 1, 4]]),
    Matrix([[1, 2, 3], [4, 5, 6]]),
    Matrix([[1, 2], [3, 4], [5, 6]]),
    Matrix([[7]]),
]


class TestMatrixTranspose:
    def test_worked_examples(self) -> None:
        expect(Matrix.transpose, Matrix([[1, 2], [3, 4]]), gives=Matrix([[1, 3], [2, 4]]))
        expect(Matrix.transpose, Matrix([[1, 2, 3]]), gives=Matrix([[1], [2], [3]]))

    def test_random_inputs(self) -> None:
        for random in trials("transpose"):
            height, width = random.randint(1, 4), random.randint(1, 4)
            entries = numbers(random, height * width)
            rows = [entries[i * width : (i + 1) * width] for i in range(height)]
            columns = [entries[j::width] for j in range(width)]
            expect(Matrix.transpose, Matrix(rows), gives=Matrix(columns))


class TestMatrixMatmul:
    def test_a_matrix_times_a_vector(self) -> None:
        m = Matrix([[1, 2], [3, 4]])
        expect(Matrix.__matmul__, m, Vector([10, 1]), gives=Vector([12, 34]))
        for random in trials("matrix times vector"):
            v = numbers(random, random.randint(1, 4))
            rows = table(random, random.randint(1, 4), len(v))
            answer = Vector(products(row, v) for row in rows)
            expect(Matrix.__matmul__, Matrix(rows), Vector(v), gives=answer)

    def test_square_matrices(self) -> None:
        m, n = Matrix([[1, 2], [3, 4]]), Matrix([[5, 6], [7, 8]])
        expect(Matrix.__matmul__, m, n, gives=Matrix([[19, 22], [43, 50]]))
        expect(Matrix.__matmul__, n, m, gives=Matrix([[23, 34], [31, 46]]))

    def test_matrices_of_any_shape(self) -> None:
        for random in trials("matrix times matrix"):
            inner = random.randint(1, 4)
            rows, columns = (table(random, random.randint(1, 4), inner) for _ in range(2))
            answer = Matrix([products(row, column) for column in columns] for row in rows)
            expect(Matrix.__matmul__, Matrix(rows), Matrix(zip(*columns)), gives=answer)

    def test_shapes_that_do_not_fit(self) -> None:
        m = Matrix([[1, 2], [3, 4]])
        for other in [Vector([1, 2, 3]), Vector([1]), Matrix([[1], [2], [3]]), Matrix([[1, 2]])]:
            expect(Matrix.__matmul__, m, other, raises=ValueError)


class TestMatrixDeterminant:
    def test_worked_examples(self) -> None:
        expect(Matrix.determinant, Matrix([[10, -1], [-1, 10]]), gives=99)
        expect(Matrix.determinant, Matrix([[1, 2], [3, 4]]), gives=-2)
        expect(Matrix.determinant, Matrix([[1, 2], [2, 4]]), gives=0)

    def test_random_inputs(self) -> None:
        for random in trials("determinant"):
            top, (c, d) = table(random, 2, 2)
            expect(Matrix.determinant, Matrix([top, [c, d]]), gives=products(top, [d, -c]))

    def test_other_shapes(self) -> None:
        for m in NOT_TWO_BY_TWO:
            expect(Matrix.determinant, m, raises=ValueError)


class TestMatrixInverse:
    def test_worked_examples(self) -> None:
        expect(Matrix.inverse, Matrix([[3, 1], [4, 2]]), gives=Matrix([[1, -0.5], [-2, 1.5]]))
        expect(Matrix.inverse, Matrix([[0, 1], [1, 0]]), gives=Matrix([[0, 1], [1, 0]]))

    def test_random_inputs(self) -> None:
        for random in trials("inverse"):
            # A stretch and two shears, each of which is easy to undo.
            p, q = random.randint(-4, 4), random.randint(-4, 4)
            s, t = random.choice([-2, 0.5, 3]), random.choice([-5, 0.25, 1])
            m = Matrix([[s * (1 + p * q), s * p], [t * q, t]])
            expect(Matrix.inverse, m, gives=Matrix([[1 / s, -p / t], [-q / s, (1 + p * q) / t]]))

    def test_singular_matrices(self) -> None:
        for rows in [[[1, 2], [2, 4]], [[0, 0], [0, 0]], [[-3, 6], [-1, 2]]]:
            expect(Matrix.inverse, Matrix(rows), raises=SingularMatrixError)

    def test_small_is_not_zero(self) -> None:
        for small, large in [(1e-7, 1e7), (1e-30, 1e30)]:
            m = Matrix([[small, 0], [0, small]])
            expect(Matrix.inverse, m, gives=Matrix([[large, 0], [0, large]]))
        nearly = Matrix([[1, 1], [1, 1 + 2**-30]])
        expect(Matrix.inverse, nearly, gives=Matrix([[2**30 + 1, -(2**30)], [-(2**30), 2**30]]))

    def test_other_shapes(self) -> None:
        for m in NOT_TWO_BY_TWO:
            expect(Matrix.inverse, m, raises=ValueError)
