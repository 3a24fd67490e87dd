"""The laws of vectors and matrices on seeded random input, and the floating-point traps."""

import math
import random

import pytest

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Perceptron,
    SingularMatrixError,
    Vector,
    cross_entropy,
    evenly_spaced,
    invert_layer,
    logit,
    relu,  # noqa: F401
    sigmoid,
    step,  # noqa: F401 (the tests of errors use it)
)


@pytest.fixture(params=range(10))
def rng(request):
    return random.Random(request.param)


def vector(rng, size):
    return Vector(rng.uniform(-5, 5) for _ in range(size))


def matrix(rng, rows, columns):
    return Matrix(vector(rng, columns) for _ in range(rows))


def flat(m):
    return [entry for row in m for entry in row]


def test_vector_laws(rng):
    size, k = rng.randint(1, 7), rng.uniform(-3, 3)
    a, b, c = (vector(rng, size) for _ in range(3))
    assert a + b == b + a
    assert a - b == a + -b
    assert list((a + b) + c) == pytest.approx(list(a + (b + c)))
    assert list(k * (a + b)) == pytest.approx(list(a * k + k * b))
    assert list(k * a / k) == pytest.approx(list(a))
    assert a @ b == b.dot(a)
    assert a @ (b + c) == pytest.approx(a @ b + a @ c)
    assert a @ a == pytest.approx(a.norm() ** 2)
    assert a @ b == pytest.approx(a.norm() * b.norm() * math.cos(a.angle_to(b)))
    assert (a + b).norm() <= a.norm() + b.norm() + 1e-12


def test_matrix_laws(rng):
    p, q, r, s = (rng.randint(1, 4) for _ in range(4))
    a, b, b2, c = matrix(rng, p, q), matrix(rng, q, r), matrix(rng, q, r), matrix(rng, r, s)
    v = vector(rng, r)
    assert (a @ b).shape == (p, r)
    assert a.transpose().transpose() == a
    assert (a @ b).transpose() == b.transpose() @ a.transpose()
    assert flat((a @ b) @ c) == pytest.approx(flat(a @ (b @ c)))
    assert list((a @ b) @ v) == pytest.approx(list(a @ (b @ v)))
    assert flat(a @ (b + b2)) == pytest.approx(flat(a @ b + a @ b2))
    assert b - b2 == b + -1 * b2


def test_inverse_and_determinant_laws(rng):
    a, b = matrix(rng, 2, 2), matrix(rng, 2, 2)
    assert flat(a @ a.inverse()) == pytest.approx([1, 0, 0, 1], abs=1e-10)
    assert (a @ b).determinant() == pytest.approx(a.determinant() * b.determinant())


def test_values_are_immutable_and_hashable():
    entries = [1, 2]
    v, m = Vector(entries), Matrix([entries])
    entries[0] = 9
    assert {v, Vector([1.0, 2.0])} == {m.rows[0]}
    assert len({m, Matrix([[1, 2]])}) == 1
    with pytest.raises(TypeError):
        v[0] = 5
    with pytest.raises(AttributeError):
        m.rows = ()


@pytest.mark.parametrize(
    ("code", "error", "words"),
    [
        ("Vector([])", ValueError, "at least one"),
        ("Vector(3)", ValueError, "list of numbers"),
        ("Vector([1, '2'])", ValueError, "Entry 1 .* float"),
        ("Vector({1: 2})", ValueError, "list of numbers"),
        ("Vector({1, 2})", ValueError, "list of numbers"),
        ("Matrix([{1: 2}])", ValueError, "list of numbers"),
        ("Matrix({(1, 2): 3})", ValueError, "list of rows"),
        ("Matrix(3)", ValueError, "list of rows"),
        ("Matrix([[1e200]]) @ Matrix([[1e200]])", ValueError, "inf"),
        ("step(math.nan)", ValueError, "not a number"),
        ("relu(math.nan)", ValueError, "not a number"),
        ("Vector([math.nan])", ValueError, "nan"),
        ("Vector([1, math.inf])", ValueError, "inf"),
        ("Vector([1]) + Vector([1, 2])", ValueError, "has 1 .* has 2"),
        ("Vector([1]) - Vector([1, 2])", ValueError, "has 1 .* has 2"),
        ("Vector([1, 2]).dot(Vector([3, 4, 5]))", ValueError, "has 2 .* has 3"),
        ("Vector([1]).dot([1])", TypeError, r"Write Vector\(\[1\]\)"),
        ("Vector([1]) * Vector([1])", TypeError, "@"),
        ("Vector([1]) * Matrix([[1]])", TypeError, "@"),
        ("Vector([1]) * [1]", TypeError, "number"),
        ("(1, 2) + Vector([1, 2])", TypeError, "tuple"),
        ("Vector([1]) < Vector([2])", TypeError, "<"),
        ("Vector([0, 0]).angle_to(Vector([1, 0]))", ValueError, "no direction"),
        ("Matrix([])", ValueError, "one or more rows"),
        ("Matrix([[]])", ValueError, "at least one"),
        ("Matrix([1, 2])", ValueError, "list of rows"),
        ("Matrix([[1, 2], [3]])", ValueError, r"\[2, 1\]"),
        ("Matrix([[1, 'x']])", ValueError, "'x'"),
        ("Matrix([[1, math.nan]])", ValueError, "nan"),
        ("math.nan * Matrix([[1]])", ValueError, "nan"),
        ("Matrix([[1]]) * Matrix([[1]])", TypeError, "@"),
        ("Matrix([[1, 2]]) @ Vector([1])", ValueError, "2 entries"),
        ("Matrix([[1, 2]]) @ Matrix([[1, 2]])", ValueError, "2 entries"),
        ("Matrix([[1, 2]]) + Matrix([[1], [2]])", ValueError, "2 x 1"),
        ("Matrix([[1, 2, 3]]).inverse()", ValueError, "2 x 2"),
        ("Matrix([[1]]).determinant()", ValueError, "2 x 2"),
        ("Matrix([[.1, .3], [.3, .9]]).inverse()", SingularMatrixError, "singular"),
        ("Matrix([[0, 0], [0, 0]]).inverse()", SingularMatrixError, "singular"),
    ],
)
def test_errors_name_the_cause(code, error, words):
    with pytest.raises(error, match=words):
        eval(code)


@pytest.mark.parametrize(
    "call",
    [
        lambda network, x: network.predict(x),
        lambda network, x: network.layers[0](x),
        lambda network, x: invert_layer(network.layers[0], x),
        lambda network, x: Layer(network.layers[0].weights, x),
        lambda network, x: Perceptron(x),
        lambda network, x: Perceptron(Vector(x)).updated(x, 1),
        lambda network, x: Vector(x) + x,
        lambda network, x: x - Vector(x),
        lambda network, x: Vector(x) @ x,
        lambda network, x: x @ Vector(x),
        lambda network, x: Vector(x).angle_to(x),
    ],
)
def test_a_list_in_place_of_a_vector_gets_the_cure(network, call):
    with pytest.raises(TypeError, match=r"Write Vector\(\[0.5, 0.5\]\)"):
        call(network, [0.5, 0.5])


def test_a_determinant_is_never_nan():
    assert Matrix([[1e200, 1e200], [1e200, 1e200]]).determinant() == 0
    assert Matrix([[1e200, 2e200], [1e200, 1e200]]).determinant() == -math.inf


@pytest.mark.parametrize("size", [1e-300, 1e-160, 1, 1e160, 1.7e308])
def test_angles_at_any_scale(size):
    assert Vector([size, 0]).angle_to(Vector([size, size])) == pytest.approx(math.pi / 4)


def test_sigmoid_keeps_tiny_answers():
    assert sigmoid(-710) == pytest.approx(4.476e-309, rel=1e-3, abs=0)
    assert sigmoid(-40) == pytest.approx(4.248354255291589e-18, rel=1e-15, abs=0)


@pytest.mark.parametrize("output", [0, 1, 1.2, math.nan])
def test_logit_names_its_domain(output):
    with pytest.raises(ValueError, match="between 0 and 1"):
        logit(output)


def test_a_saturated_sigmoid_cannot_be_undone():
    layer = Layer(Matrix([[1, 0], [0, 1]]), Vector([0, 0]))
    with pytest.raises(ValueError, match="saturates"):
        invert_layer(layer, layer(Vector([37, 0])))


def test_extreme_values_come_out_right():
    assert cross_entropy(40, 0) == 40.0
    assert Vector([2, 3]).angle_to(Vector([2, 3])) == 0
    assert Vector([1, 0]).angle_to(Vector([1, 1e-8])) == pytest.approx(1e-8, rel=1e-12, abs=0)
    assert Vector([1e200, 1e200]).norm() == pytest.approx(math.sqrt(2) * 1e200)
    assert list(Vector([1e308, 1e308])) == [1e308, 1e308]
    assert evenly_spaced(0, 1, 50)[-1] == 1


@pytest.mark.parametrize("size", [1e-7, 1e-200, 1e200])
def test_inverse_at_any_scale(size):
    assert flat(Matrix([[size, 0], [0, size]]).inverse()) == [1 / size, 0, 0, 1 / size]
