"""What the answers to "Try it" claim, checked against what their own code computes."""

import re
from math import exp

import pytest
from chapter_runs import answered
from pytest import approx

from perceptron_from_scratch import Vector, accuracy
from perceptron_from_scratch.book.chapters import find_chapter

# For each answer, words that it must print if its prose is true.
PRINTS = {
    ("python", 1): ["[4, 5]"],
    ("python", 2): ["525 pence, and with +: 525"],
    (1, 1): ["= 50.0"],
    (1, 2): ["= 5.10, |a| + |b| = 8.61", "= 15.00, |a| + |b| = 15.00"],
    (2, 1): ["shape: (100, 4)", "transposed: (4, 100)"],
    (2, 2): ["transpose: True"],
    (3, 1): ["rank 4 and a collection 5"],
    (3, 2): ["= 6"],
    (4, 1): ["product 0, angle 90 degrees"],
    (4, 2): ["= 17, and |a| squared = 17"],
    (4, 4): ["follow (0, 2), and the spine (-1, 0)", "follow (0, 1), and the spine (-2, 0)"],
    (5, 1): ["10): [1, 1, 1, 1, 1, 1, 1, 1, 0, 0]", "-1): [0, 0, 0, 0, 0, 0, 0, 0, 1, 1]"],
    (6, 1): [
        "-4.5: all five right: False",
        "-4.4: all five right: True",
        "-2: all five right: True",
        "-1.9: all five right: False",
    ],
    (6, 2): ["[0, 0] -> 0\n[0, 1] -> 0\n[1, 0] -> 0\n[1, 1] -> 1"],
    (7, 1): ["z = 300, prediction 1", "z = 0, prediction 0", "z = -600, prediction 0"],
    (7, 2): ["[0.0, 0.0, 0.0]", "[1, 1, 1]"],
    (8, 1): ["w = (2, 3), b = 1"],
    (8, 2): ["9 updates"],
    (9, 2): ["with a bias, converged: True", "without one, converged: False"],
    (10, 1): ["separable: True", "score 100%"],
    (10, 2): ["104 of 256"],
    (11, 1): ["[1.0, 1.0, 1.0, 1.0]"],
    (11, 2): ["without (1.55, -0.31)\nw = (1, 1.2) and b = -1.4 score 90%"],
    (12, 1): ["x = (0.03, 1.27), h = (0.28, 1.00), p = 0.519"],
    (12, 2): ["(5, 3) turns 3 inputs into 5 outputs"],
    (13, 1): ["(-6, 7) -> (0.00, 1.00)", "(0, -1) -> (0.50, 0.27)"],
    (13, 2): [" (0.033, 0.100)" * 3],
    (13, 3): ["(0.99, 0.50), and h0 moves 0.06", "(0.51, 0.50), and h0 moves 2.49"],
    (14, 2): ["100%"],
    (15, 2): ["(0.25, 0) lands at (0.12, 0.50)", "(0, 0.25) lands at (0.50, 0.12)"],
    (15, 3): ["separable: True"],
    (16, 1): ["on {Vector([1, 1])}", "separable: True"],
    (16, 2): ["(0.0, 0.0) " * 5 + "(1.0, 0.0) (0.0, 0.0)", "separable: True"],
    (17, 2): ["prediction 0\nx = ( 1, -1): h = (1, 0), prediction 1"],
    (17, 3): ["separable: False"],
    (18, 1): ["not 1.0"],
    (18, 2): ["h = (0.50, 1.00)", "h = (1.00, 0.50)"],
    (18, 3): ["relu: [0.0, 0.0, 0.0]", "(-3, 2) -> (0, 3, 2, 0) -> (-3, 2)"],
    (19, 1): ["21 of the 21", "{0.5}"],
    (20, 1): ["is 51, and the margin 0.010", "101, and the margin 0.005", "4.0 times as many"],
    (21, 2): ["slopes (1, 1) and (0.5)", "new weights (0, -2)"],
    (21, 3): ["2.1269, and -ln(p) = 2.1269", "-1000: 1000"],
    (21, 1): ["[1.0, 3.0, 3.0,", "[1.0, 5.0, 1.0, 5.0,", "[1.0, 7.0, -5.0, 19.0,"],
}


@pytest.mark.parametrize(("page", "number"), PRINTS)
def test_it_prints_what_its_prose_says(page, number):
    for words in PRINTS[page, number]:
        assert words in answered(page, number).printed


def test_05_one_wide_range_of_angles_works():
    working = answered(5, 2).working
    assert working == list(range(working[0], working[-1] + 1))
    assert 0 in working and len(working) > 60


def test_09_the_order_changes_the_line():
    a = answered(9, 1)
    assert a.backwards.weights.angle_to(a.run.perceptron.weights) > 0.1
    assert accuracy(a.backwards, a.examples) == 1


def test_11_only_one_point_can_be_given_up():
    assert answered(11, 2).printed.count("separable without") == 1


def test_14_the_point_nearest_the_origin_lands_nearest_the_centre():
    a = answered(14, 1)
    assert a.nearest == min((x for x, _ in a.examples), key=Vector.norm)
    assert max(a.hidden(a.nearest)) > 0.9


def test_17_the_biases_that_work():
    a = answered(17, 1)
    biases = [-a.lowest - 1e-6, -a.lowest + 1e-6, -a.highest - 1e-6, -a.highest + 1e-6]
    scores = [accuracy(a.Perceptron(Vector([1, 1]), bias), a.seen) for bias in biases]
    assert [score == 1 for score in scores] == [False, True, True, False]


def test_19_four_points_go_wrong_together_in_two_corners():
    a = answered(19, 2)
    assert [sum(map(len, a.mistakes(t))) for t in (0.45, 0.46, 0.51, 0.52)] == [4, 0, 0, 1]
    assert {f"{a.hidden(x):.1f}" for x in a.mistakes(0.45)[0]} == {"(0.0, 1.0)", "(1.0, 0.0)"}


def test_20_twice_as_far_out_the_bound_is_sixteen_times_as_large():
    near, far = answered(20, 1).limits
    assert far / near == approx(16, abs=0.7)


def test_20_ten_times_the_points_do_not_double_the_mistakes():
    totals = answered(20, 2).totals
    assert sum(totals[400]) < 2 * sum(totals[40])


def test_21_stuck_means_two_labels_in_one_corner():
    a = answered(21, 5)
    undecided = [(x, label) for x, label in a.xor if abs(a.stuck(x)[0] - 0.5) < 0.02]
    assert sorted(label for _, label in undecided) == [0, 1]
    for x, _ in undecided:
        assert list(a.stuck.layers[0](x)) == approx([1, 1], abs=0.01)


def test_21_a_rate_can_be_too_small_or_too_large():
    losses = answered(21, 6).losses
    assert losses[2][-1] < 0.05 < 0.6 < losses[0.1][-1] < losses[0.1][0] < losses[100][-1]


def test_21_the_backward_pass_by_hand():
    p = 1 / (1 + exp(-1))
    slopes = [f"{slope:.3f}" for slope in (p / 2, p, p * 3 / 4 * 2, p * 3 / 4)]
    assert re.findall(r"\d\.\d{3}", answered(21, 4).printed) == slopes
    assert set(re.findall(r"\d\.\d{3}", find_chapter("21").answers()[4][0].text)) == set(slopes)


def test_22_width_is_enough_and_twenty_points_are_overfitted():
    scores, a = answered(22, 1).scores, answered(22, 3)
    assert max(scores[2,], scores[2, 2, 2, 2]) < 1 == scores[4,]
    assert accuracy(a.crammed, a.few) == 1 and accuracy(a.crammed, a.fresh_arms) < 0.75


def test_23_the_score_moves_with_the_seed_and_gentoos_are_easy():
    scores, a = answered(23, 1).scores, answered(23, 2)
    assert 0.03 < max(scores) - min(scores) < 0.1 and 0.017 < 1 / len(a.test) < 0.02
    assert sum(a.easy.mistakes_per_epoch) < sum(a.standard.mistakes_per_epoch) / 2
    assert a.printed.endswith("alone: True\n")
