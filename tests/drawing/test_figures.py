"""What the drawing functions put on a panel. Each test runs under both painters."""

import math
from itertools import pairwise

import pytest
from both_painters import draw_twice
from painted import assert_alike, lines_of_text

from perceptron_from_scratch import (
    Layer,
    Matrix,
    MulticlassPerceptron,
    Network,
    Perceptron,
    SoftmaxNetwork,
    Vector,
    drawing as draw,
    identity,
    relu,
    sigmoid,
    twenty_points,
)
from perceptron_from_scratch.drawing import style

WINDOW = ((-2, 2), (-1, 1))


@pytest.fixture
def finish(monkeypatch, tmp_path):
    """Show the figure, check that the painters agree, and give its Picture."""
    shown = []
    draw_twice(monkeypatch, lambda name, description, *both: shown.append(both))

    def finish():
        draw.show("figure", "A test.")
        assert_alike(*shown[-1])
        return shown[-1][1]

    with draw.saving_to(tmp_path):
        yield finish


@pytest.fixture
def panel(finish):
    [ax] = draw.figure("A test")
    return ax


def area(polygon):
    corners = polygon.get_xy().tolist()
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(corners))) / 2


@pytest.mark.parametrize(
    ("weights", "bias", "ends"),
    [([1, 0], -1, [(1, -1), (1, 1)]), ([0, 2], -1, [(-2, 0.5), (2, 0.5)])],
)
def test_a_boundary_runs_from_edge_to_edge(panel, finish, weights, bias, ends):
    draw.frame(panel, WINDOW)
    draw.boundary(panel, Perceptron(Vector(weights), bias))
    finish()
    assert sorted(zip(*panel.lines[0].get_data())) == ends


def test_nothing_to_draw_leaves_the_panel_alone(panel, finish):
    draw.boundary(panel, Perceptron(Vector([0, 0])), dashed=True)
    draw.boundary(panel, Perceptron(Vector([1, 1]), 99))
    draw.ring(panel, [], "none")
    draw.dots(panel, [])
    draw.hulls(panel, [])
    finish()
    assert not panel.lines


def test_each_of_many_classes_has_a_look_of_its_own(panel, finish):
    draw.points(panel, [([label, 0], label) for label in range(26)], names=["a", "b", "c"])
    finish()
    assert len({(line.get_marker(), line.get_color()) for line in panel.lines}) == 26
    assert [line.get_label() for line in panel.lines[2:4]] == ["c", "class 3"]


@pytest.mark.parametrize("count", [5, 28])
def test_every_series_is_drawn_and_looks_different(panel, finish, count):
    draw.series(panel, {f"line {n}": [n] * 40 for n in range(count)}, ("epoch", "loss"))
    finish()
    assert len({(line.get_color(), line.get_linestyle()) for line in panel.lines}) == count


def test_a_series_that_goes_below_zero_is_in_view(panel, finish):
    draw.series(panel, {"slope": [-3, 0.5, 2]}, ("z", "slope"))
    finish()
    assert panel.get_ylim()[0] < -3


@pytest.mark.parametrize(
    ("activation", "side"),
    [
        (sigmoid, (-0.06, 1.06)),
        (math.tanh, (-1.12, 1.12)),
        (math.sin, (-1.12, 1.12)),
        (relu, None),
        (identity, None),
        (lambda z: math.log(z + 25), None),
    ],
)
def test_hidden_space_frames_what_the_activation_gives(panel, finish, activation, side):
    layer = Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]), activation)
    examples = [(x, index % 3) for index, (x, _) in enumerate(twenty_points())]
    draw.hidden_space(panel, layer, examples)
    finish()
    low, high = panel.get_xlim()
    assert [len(line.get_xdata()) for line in panel.lines] == [7, 7, 6]
    assert all(low < h < high for x, _ in examples for h in layer(x))
    assert side is None or (low, high) == pytest.approx(side)


def test_three_hidden_units_fill_a_cube(finish):
    [space] = draw.figure("Three units", solid=[0])
    layer = Layer(Matrix([[1, 0], [0, 1], [1, 1]]), Vector([0, 0, 0]), math.tanh)
    draw.hidden_space(space, layer, twenty_points())
    draw.plane_3d(space, Perceptron(Vector([1, 0, 0])), "an upright plane")
    draw.arrow_3d(space, Vector([0, 0, 1]), "up")
    assert {"h0", "h1", "h2", "up"} <= set(lines_of_text(finish().svg()))
    assert space.get_zlim() == (-1, 1)


def test_points_that_the_window_leaves_out_are_counted(panel, finish):
    draw.points(panel, [([0, 0], 0), ([2, 1], 1), ([3, 0], 1), ([0, -5], 2)])
    draw.ring(panel, [Vector([3, 0])])
    draw.frame(panel, WINDOW)
    assert "2 points out of view" in lines_of_text(finish().svg())


def test_an_arrow_that_leaves_the_window_keeps_its_shaft_and_name(panel, finish):
    draw.frame(panel, WINDOW)
    draw.arrow(panel, [30, 0], "far")
    assert "far" in lines_of_text(finish().svg())
    assert list(panel.lines[0].get_xdata()) == [0, 30]


def test_points_that_land_together_share_a_tag(panel, finish):
    draw.frame(panel, WINDOW)
    draw.tags(panel, {"J": [0, 0], "K": [1, 0.5], "L": [1.01, 0.5]})
    assert {"J", "K, L"} <= set(lines_of_text(finish().svg()))


def test_a_region_with_a_hole_has_the_area_of_its_ring(panel, finish):
    squares = Layer(Matrix([[1, 0], [0, 1]]), Vector([0, 0]), lambda z: z * z)
    band = Layer(Matrix([[1, 1]]), Vector([-0.5]), lambda z: 1 if abs(z) < 0.25 else 0)
    draw.frame(panel, WINDOW)
    draw.regions(panel, Network([squares, band]), samples=200)
    finish()
    assert list(map(area, panel.patches)) == pytest.approx([8, math.pi * (0.75 - 0.25)], rel=0.02)


def test_each_class_is_tinted_where_it_wins(panel, finish):
    model = MulticlassPerceptron(Matrix([[-1, 0], [0, 0], [1, 0]]), Vector([0, 0.5, -0.5]))
    draw.frame(panel, WINDOW)
    draw.class_regions(panel, model, samples=20)
    finish()
    assert list(map(area, panel.patches)) == pytest.approx([8, 2.5 * 2, 1 * 2], abs=0.02)


def test_regions_takes_a_network_of_many_classes(panel, finish):
    network = SoftmaxNetwork(
        [Layer(Matrix([[-1, 0], [0, 0], [1, 0]]), Vector([0, 0.5, -0.5]), identity)]
    )
    draw.frame(panel, WINDOW)
    draw.regions(panel, network, samples=20)
    finish()
    assert list(map(area, panel.patches)) == pytest.approx([8, 2.5 * 2, 1 * 2], abs=0.02)


def test_every_hidden_unit_has_its_line(panel, finish):
    draw.frame(panel, WINDOW)
    draw.hidden_boundaries(panel, Layer(Matrix([[1, 0], [0, 1], [1, 1]]), Vector([0, 0, 0])))
    assert list(finish().sheet.legend()) == [f"hidden unit {unit}" for unit in range(3)]


def test_a_picture_with_no_caption_is_still_drawn(panel, finish):
    draw.pictures(panel, [Vector(range(4))] * 3, ["first"], side=2)
    finish()
    assert len(panel.images) == 3


def test_the_grid_is_unlike_any_class():
    for grid in style.GRID_COLOURS:
        assert min(math.dist(style.rgb(grid), style.rgb(c)) for c in style.CLASS_COLOURS) > 0.3


def test_the_readers_text_stays_text(finish):
    odd = ['<script>alert("1")</script>', r"$\nonsense{$ & co", "$5 or $6", "]]><!--", "'q'"]
    flat, bars, space = draw.figure(odd[1], columns=3, solid=[2])
    draw.frame(flat, WINDOW, odd[0], odd[1:3])
    draw.points(flat, [([0, 0], 0)], odd[1:3])
    draw.note(flat, Vector([1, 0]), odd[1])
    draw.arrow(flat, Vector([1, 0.5]), odd[1])
    draw.percent_bars(bars, {odd[1]: 0.5, odd[3]: 1}, odd[3:])
    draw.cube(space, 0, 1, odd[1], [odd[1]] * 3)
    svg = finish().svg()
    assert set(odd) <= set(lines_of_text(svg)) and "<script" not in svg


def test_a_learners_vector_is_drawn_before_its_methods_are_written(panel, finish):
    class Unfinished(Vector):
        def norm(self):
            raise NotImplementedError

    draw.frame(panel, WINDOW)
    draw.arrow(panel, Unfinished([1, 0.5]), "mine")
    assert "mine" in lines_of_text(finish().svg())
