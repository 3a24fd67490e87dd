"""The moving sheet, and the marks that ride on it."""

from itertools import combinations, pairwise

import pytest
from both_painters import draw_twice
from painted import assert_alike
from pytest import approx

from perceptron_from_scratch import Layer, Matrix, Perceptron, Vector, drawing as draw, relu
from perceptron_from_scratch.common import InputError

LAYER = Layer(Matrix([[4, 1], [-1, 3]]), Vector([1, 2]))
WINDOW = ((-2, 2), (-1, 1))
X = Vector([1.5, -0.5])


@pytest.fixture
def panels(monkeypatch, tmp_path):
    draw_twice(monkeypatch, lambda name, description, *both: assert_alike(*both))
    with draw.saving_to(tmp_path):
        yield draw.figure("A test", columns=2)
        draw.show("figure", "A test.")


def carried(panel, layer, stage):
    draw.three_moves(panel, layer, WINDOW, stage, [(X, 1)])
    return [line for line in panel.lines if line.get_label() == "class 1"][-1].get_xydata()[0]


@pytest.mark.parametrize(
    ("stage", "place"), [(0, X), (1, [5.5, -3]), (1.5, [6, -2]), (2, [6.5, -1]), (3, LAYER(X))]
)
def test_each_stage_is_one_more_move(panels, stage, place):
    assert list(carried(panels[0], LAYER, stage)) == approx(list(place))


@pytest.mark.parametrize("activation", [relu, abs, lambda z: 0, lambda z: 1000 * z**3])
def test_the_view_keeps_the_sheet_in_sight_whatever_the_activation(panels, activation):
    for panel, stage in zip(panels, [2.5, 3]):
        x, y = carried(panel, Layer(LAYER.weights, LAYER.bias, activation), stage)
        (left, right), (bottom, top) = panel.get_xlim(), panel.get_ylim()
        assert left < x < right and bottom < y < top


def test_a_film_never_goes_back_and_rests_after_each_move():
    film = draw.stages([3, 2, 4], pause=2)
    assert film == sorted(film) and [film.count(stage) for stage in range(4)] == [2, 3, 3, 3]


def test_a_strip_is_4_over_the_norm_wide(panels):
    draw.frame(panels[0], WINDOW)
    draw.strip(panels[0], Perceptron(Vector([8, 0]), bias=-4))
    corners = panels[0].patches[0].get_xy().tolist()
    assert sorted({x for x, _ in corners}) == approx([0.25, 0.75])
    assert abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(corners))) / 2 == approx(1)


def test_a_lens_with_a_bias_says_so_and_keeps_its_words_apart(panels):
    draw.lens(*panels, Layer(Matrix([[2, 2], [-0.5, 0.5]]), Vector([2, 0])))
    assert panels[0].get_title().endswith("b = (2, 0)")
    panels[0].figure.draw_without_rendering()
    boxes = [text.get_window_extent() for text in panels[0].texts if text.get_text()]
    assert len(boxes) == 6
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize("place", [(1, 1), (0, 1), (1, 0), (0.5, 0.5)])
def test_a_tag_stays_inside_its_panel(panels, place):
    draw.frame(panels[0], ((-0.04, 1.04), (-0.04, 1.04)))
    draw.tags(panels[0], {"A": Vector(place)})
    panels[0].figure.draw_without_rendering()
    assert panels[0].bbox.contains(*panels[0].texts[0].get_window_extent().max)


@pytest.mark.parametrize("bias", [(0, 0), (2, -1)])
def test_each_region_is_named_for_the_corner_that_it_goes_to(panels, bias):
    layer = Layer(Matrix([[-1, 5], [3, 1]]), Vector(bias))
    draw.lens(*panels, layer)
    names = {t.get_text(): t.xy for t in panels[0].texts if t.get_text().startswith("to ")}
    assert len(names) == 4
    assert all(name == f"to {layer(Vector(x)):.0f}" for name, x in names.items())


@pytest.mark.parametrize(
    "mistake",
    [
        lambda panel: draw.moved_plane(panel, Matrix([[1, 2, 3], [4, 5, 6]])),
        lambda panel: draw.moved_plane(panel, [[1, 0], [0, 1]]),
        lambda panel: draw.tile(panel, Matrix([[1, 2]]), WINDOW),
        lambda panel: draw.three_moves(panel, Layer(Matrix([[1, 1]]), Vector([0])), WINDOW, 1),
        lambda panel: draw.tags(panel, {"A": 3}),
    ],
)
def test_a_mistake_is_refused_in_words(mistake):
    with pytest.raises(InputError):
        draw.svg_of(lambda: mistake(*draw.figure("A test")))


@pytest.mark.parametrize(
    ("stage", "place"),
    [(-1, X), (1, LAYER(X)), (1.5, (LAYER(X) + LAYER(LAYER(X))) / 2), (9, LAYER(LAYER(X)))],
)
def test_each_stage_is_one_more_layer(panels, stage, place):
    draw.layer_by_layer(panels[0], [LAYER, LAYER], WINDOW, stage, [(X, 1)])
    [marks] = [line for line in panels[0].lines if line.get_label() == "class 1"]
    assert list(marks.get_xydata()[0]) == approx(list(place))


def test_a_height_map_has_a_contour_at_each_level_that_it_reaches(panels):
    draw.frame(panels[0], ((-2, 2), (-2, 2)))
    draw.height_map(panels[0], Vector.norm, [1.5, 1, 99])
    for line, level in zip(panels[0].lines, [1, 1.5], strict=True):
        radii = [Vector(map(float, place)).norm() for place in line.get_xydata()[:-1]]
        assert radii == approx([level] * len(radii), abs=0.01)
