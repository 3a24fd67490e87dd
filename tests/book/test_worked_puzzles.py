"""The small case of each puzzle that its chapter works by hand."""

from chapter_runs import ran
from pytest import approx

from perceptron_from_scratch import Layer, Matrix, Vector, logit


def test_04_and_07():
    assert [*ran(4).fallen.transpose()] == [Vector([0, -2]), Vector([2, 0])]
    sums = [ran(7).ruled.weighted_sum(Vector(x)) for x in [(1, 1), (3, 2), (0, 3)]]
    assert sums == [0, 0, 5]


def test_13_to_16():
    at, after = (ran(13).magnifier(Vector([x]))[0] for x in (2, 2.001))
    assert (at, after) == approx((0.5, 0.503), abs=1e-6)
    c = ran(14)
    assert [c.sure(c.cuts(x))[0] for x in c.leaning] == approx([1, 0, 1, 0], abs=0.01)
    for x in [Vector([n / 2]) for n in range(-8, 9)]:
        assert ran(15).plain(x)[0] == approx(ran(15).flipped(x)[0])
        assert (ran(16).within_two(ran(16).rulers(x))[0] > 0.5) == (abs(x[0] - 1) < 2)


def test_17_and_18():
    stripe = ran(17).built(ran(17).edges, 10)
    assert [stripe.predict(Vector([x, 7])) for x in (-1.05, -0.5, 0.5, 1.05)] == [0, 1, 1, 0]
    assert ran(18).found == Matrix([[2, -1]]) and ran(18).steps != ran(18).steps.transpose()
    sums = [Vector([2, -1]).dot(Vector(x)) - 3 for x in [(1, 1), (2, 1), (4, 3)]]
    assert sums == approx([logit(h) for h in (0.119, 0.5, 0.881)], abs=0.01)
    assert sums == [*ran(18).z_a, *ran(18).z_b, *ran(18).z_c]


def test_22():
    sides = Layer(100 * Matrix(ran(22).walls), 100 * Vector(ran(22).offsets))
    places = [Vector([0.5, 0.5]), Vector([-2, 1]), Vector([-1.5, -1.5])]
    assert [sum(sides(x)) for x in places] == approx([4, 4, 4])
    assert [sum(list(sides(x))[:3]) > 2.5 for x in places] == [True, False, False]
