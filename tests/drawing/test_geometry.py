"""The shapes behind the figures, against areas and angles worked out another way."""

from itertools import pairwise
from math import pi
from random import Random

import pytest
from pytest import approx

from perceptron_from_scratch import Matrix, Perceptron, Vector, sigmoid
from perceptron_from_scratch.drawing import geometry

WINDOW = ((-2, 2), (-1, 1))


def area(outline):
    """Positive if the outline runs anticlockwise."""
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*outline, *outline[:1]])) / 2


@pytest.mark.parametrize("seed", range(20))
def test_a_boundary_shares_the_window_between_the_classes(seed):
    w0, w1, bias = (Random(3 * seed + i).uniform(-2, 2) for i in range(3))
    (zeros, ones), ends = geometry.cut(WINDOW, Perceptron(Vector([w0, w1]), bias))
    assert area(zeros) + area(ones) == approx(8) and len(ends) in (0, 2)
    assert all(w0 * x + w1 * y + bias == approx(0) for x, y in ends)
    assert all(w0 * x + w1 * y + bias > -1e-9 for x, y in ones)


def test_a_hull_leaves_out_the_points_inside_it_and_along_its_sides():
    band = geometry.hull(Vector([x, y]) for x in range(4) for y in range(3))
    assert {tuple(corner) for corner in band} == {(0, 0), (3, 0), (3, 2), (0, 2)}
    assert area(band) == 6


@pytest.mark.parametrize("side", [1, -1])
def test_an_arc_goes_the_short_way_round(side):
    bend = geometry.arc(Vector([3, 0]), Vector([0, side]), radius=2, samples=3)
    assert [list(point) for point in bend[1:]] == [
        approx([2**0.5, side * 2**0.5]),
        approx([0, 2 * side]),
    ]


def test_a_plane_through_a_cubes_middle_is_a_regular_hexagon():
    outline = geometry.cut_cube(-1, 1, Perceptron(Vector([1, 1, 1])))
    assert [a.angle_to(b) for a, b in pairwise(outline)] == approx([pi / 3] * 5)
    assert geometry.cut_cube(-1, 1, Perceptron(Vector([1, 1, 1]), 9)) == []


def test_grids_and_lattices_agree_with_the_network_point_by_point(network):
    upright, level = geometry.grid_lines(WINDOW, network.layers[0], lines=5, samples=3)
    assert (len(upright), len(level)) == (5, 3)
    assert upright[3][0] == approx((sigmoid(11), sigmoid(-11)))
    [outputs] = geometry.through(network.layers, Matrix([[0, 1], [2, 2]]))
    assert list(outputs) == approx([network(Vector([x0, 2]))[0] for x0 in (0, 1)])
