"""What the opening and chapters 13 to 19 claim about warps, checked against their own values."""

from itertools import pairwise, product
from math import cos, radians, sin
from random import Random

import pytest
from chapter_runs import PICTURES, answered, ran
from painted import assert_alike
from pytest import approx

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Perceptron,
    Vector,
    accuracy,
    drawing as draw,
    evenly_spaced,
    logit,
    separate,
    sigmoid,
    twenty_points,
)
from perceptron_from_scratch.book import find_page, folds_of


def titles(page, figure):
    [canvas] = [canvas for name, _, canvas in ran(page).figures if name == figure]
    return [ax.get_title() for ax in canvas.axes]


def area(corners):
    """Negative, if they go round clockwise."""
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*corners, corners[0]])) / 2


def test_the_opening_shows_no_code_and_only_the_bend_gets_all_twenty():
    code = [cell.text for cell in find_page("opening").cells() if not cell.is_prose]
    assert all(part.only_draws for text in code for part in folds_of(text))
    reachable = Perceptron(Vector([cos(radians(30)), sin(radians(30))]), bias=0)
    assert accuracy(reachable, twenty_points()) == 0.95 and not separate(twenty_points()).separable
    assert titles("opening", "opening_bend") == ["20 of 20"]
    for _, _, figure in ran("opening").figures:
        assert_alike(figure, PICTURES[figure])


@pytest.mark.parametrize("page", ["opening", 4, 5, 6, 11, 13, 15, 17, 18, 19])
def test_its_sliders_can_be_pushed_to_their_ends_and_to_zero(page):
    page, pictures, names = find_page(str(page)), [], {}
    with draw.painting_svg(pictures.append):
        for cell in page.cells():
            if not cell.is_prose:
                page.run(cell, names)
    assert any(picture.sliders for picture in pictures)
    for picture in filter(lambda picture: picture.sliders, pictures):
        lows, highs = zip(*[(slider.low, slider.high) for slider in picture.sliders])
        assert len({picture.svg(values) for values in [(), lows, highs, [0] * len(lows)]}) > 1


def test_13_p_is_pressed_against_the_right_edge_just_under_halfway_up():
    c = ran(13)
    assert list(c.P) == approx([1.5, -0.3], abs=0.06) and c.pressed == c.gentle(c.P)
    assert c.slid[0] > 6 and -0.5 < c.slid[1] < 0
    assert c.pressed[0] > 0.99 and 0.35 < c.pressed[1] < 0.5
    assert sigmoid(-4) < 0.02 and titles(13, "13_three_moves")[1].endswith("100% right")


def test_13_a_leaning_line_creeps_climbs_and_creeps():
    c = ran(13)
    floor, _, climb, _, ceiling = [b - a for a, b in pairwise(map(c.gentle, c.walk))]
    assert floor[0] > 5 * floor[1] > 0 and ceiling[0] > 5 * ceiling[1] > 0
    assert climb[1] > 2 * climb[0]


def test_13_the_square_is_huge_then_a_sliver_then_a_speck():
    c = ran(13)
    assert c.stretches == sorted(c.stretches, reverse=True)
    assert c.stretches[0] > 2 and c.stretches[-1] < 0.001

    def sides(x0, x1):
        corners = [c.hidden(corner) for corner in draw.square(Vector([x0, x1]), 0.2)]
        return [max(entries) - min(entries) for entries in zip(*corners)]

    assert min(sides(0, 0)) > 0.4 and max(sides(0.8, 0.8)) < 0.01
    assert sides(0.08, 0.8)[0] > 0.4 > 0.01 > sides(0.08, 0.8)[1]


def test_13_a_straight_activation_separates_nothing():
    a = answered(13, 2)
    assert not separate([(a.straight(x), label) for x, label in a.examples]).separable


def test_14_the_points_become_separable_and_neighbours_are_pulled_apart():
    c = ran(14)
    assert accuracy(c.line, c.seen) == 1 and not separate(c.examples).separable
    for t in evenly_spaced(-1, 1, 9):
        on_0, on_1 = c.hidden(t * Vector([1, 10])), c.hidden(t * Vector([10, 1]))
        assert (on_0[0], on_1[1]) == approx((0.5, 0.5))
    assert 1 - (2 * sigmoid(-2)) ** 2 > 0.9  # the share of the square that the strips fill
    for a, b in product(c.followed.values(), repeat=2):
        assert a.norm() < 0.35 and (a == b or (c.hidden(a) - c.hidden(b)).norm() > 0.4)


def test_14_xor_is_undone_by_the_third_move_and_no_sooner():
    c = ran(14)
    assert [[round(h) for h in c.gates(x)] for x, _ in c.xor] == [[0, 1], [1, 1], [1, 1], [1, 0]]
    slid = [(c.gates.weights @ x + c.gates.bias, label) for x, label in c.xor]
    assert c.score == 1 and not separate(slid).separable
    unslid = answered(14, 3).unslid
    assert all((unslid(x) - Vector([1, 0])).norm() < 0.06 for x, _ in c.xor[1:])


@pytest.mark.parametrize("seed", range(5))
def test_15_the_four_rules_hold_for_any_weights(seed):
    random = Random(seed)
    weights = Matrix([[random.uniform(-8, 8) for _ in range(2)] for _ in range(2)])
    layer = Layer(weights, Vector([0, 0]))
    for unit, row in enumerate(weights):
        assert layer(Vector([-row[1], row[0]]))[unit] == approx(0.5)
        assert layer(100 * row)[unit] == approx(1)
        half_a_strip = (4 / row.norm()) / 2 * row / row.norm()
        assert layer(half_a_strip)[unit] - layer(-half_a_strip)[unit] == approx(0.75, abs=0.02)
    for step, column in zip([Vector([1e-4, 0]), Vector([0, 1e-4])], weights.transpose()):
        assert (layer(step) - Vector([0.5, 0.5])).angle_to(column) < 1e-4


def test_15_our_weights_must_not_be_too_small_but_others_may_be():
    c = ran(15)
    assert c.widths == [0.8, 2] and not c.results[0.05][0]
    assert (c.results[1], c.results[1.5], len(c.missed)) == ((True, 1), (True, 0.95), 1)
    assert c.separates(c.faint) and max(abs(w) for row in c.faint.weights for w in row) <= 0.25
    assert not c.separates(Layer(c.faint.weights, c.NO_BIAS))


def test_15_the_three_sketches():
    a = answered(15, 1)
    turn, mirror, twins = ([Layer(w, a.NO_BIAS)(x) for x in draw.letter_f()] for w in a.three)
    (foot, *_, arm_tip, top), (across, up) = turn, zip(*mirror)
    assert top[0] < foot[0] and arm_tip[1] > top[1] and area(turn) > 0
    assert area(mirror) < 0 and max(across) - min(across) > 2 * (max(up) - min(up))
    assert all(h0 == h1 for h0, h1 in twins)


def test_16_one_corner_holds_both_classes():
    c = ran(16)
    assert {h: pair for h, pair in c.counts.items() if all(pair)} == {Vector([0, 1]): [4, 1]}
    assert c.best == 19 and not separate(c.seen).separable
    stray, label = c.examples[11]
    assert (label, c.stepped(stray), c.rectified(stray)[0]) == (1, Vector([0, 1]), 0)
    on_the_axis = [h[1] for h, label in c.seen if label == 0 and h[0] == 0]
    assert min(on_the_axis) < c.rectified(stray)[1] < max(on_the_axis)


def test_17_the_output_unit_needs_its_bias_and_is_no_blend():
    c = ran(17)
    units = [c.by_eye, c.learned, Perceptron(c.by_eye.weights, bias=0)]
    assert [accuracy(unit, c.seen) for unit in units] == [1, 1, 0.35]
    assert accuracy(c.blend, c.examples) < 1
    regions = [Vector(x) for x in product([-1, 1], repeat=2)]
    for unit, expected in [(c.by_eye, [0, 0, 0, 1]), (c.lenient, [0, 1, 1, 1])]:
        assert [unit.predict(corner) for corner in c.corners] == expected
        assert [c.network_with(unit).predict(x) for x in regions] == expected


def test_18_the_determinant_is_the_tiles_area():
    for b, expected in [(1, 12 - 3 - 2 - 2), (6, 0), (7, -1)]:
        m = Matrix([[3, b], [1, 2]])
        tile = [m @ Vector(corner) for corner in [(0, 0), (1, 0), (1, 1), (0, 1)]]
        assert area(tile) == m.determinant() == expected
    assert titles(18, "18_determinant") == ["[[3, 1], [1, 2]] has the determinant 5"]


def test_18_the_line_comes_back_as_a_curve_with_an_arm_for_each_edge():
    c = ran(18)
    assert [c.network(x)[0] for x in c.pulled_back.values()] == approx([0.5] * 5)
    assert max(x.norm() for x in c.pulled_back.values()) < 0.5
    [curve] = c.pieces
    up, across = sorted([curve[0], curve[-1]], key=tuple)
    assert [list(up), list(across)] == [approx([0.0113707573, 1.5]), approx([2.5, 0.1113705639])]
    assert ((c.W @ up)[0], (c.W @ across)[1]) == approx([logit(0.2)] * 2, abs=1e-4)


def test_19_contours_are_parallel_lines_in_hidden_space():
    c = ran(19)
    assert list(c.curves) == [t for t in c.thresholds if c.lowest < t < c.highest]
    assert len(c.curves) == 11
    for threshold, [curve] in c.curves.items():
        assert [sum(c.hidden(x)) for x in curve] == approx([1.2 + logit(threshold)] * len(curve))
    assert [c.network.predict(Vector([x0, 0.1])) for x0 in (2, 3)] == [1, 0]  # in the errata


def test_19_a_higher_threshold_trades_false_alarms_for_misses():
    counts = [tuple(map(len, ran(19).mistakes(t))) for t in (0.3, 0.4, 0.5, 0.6, 0.7)]
    assert counts == [(8, 0), (5, 0), (0, 0), (0, 2), (0, 7)]


def test_19_the_unseen_network_takes_the_left():
    places = [Vector(x) for x in [(-1, 0), (1, 0), (0, 1), (0, -1)]]
    assert [answered(19, 3).unseen.predict(x) for x in places] == [1, 0, 0, 0]
