"""What the chapters' prose claims, checked against the values that their own code computes."""

import re
from itertools import pairwise
from math import cos, pi, sqrt

import pytest
from chapter_runs import ran
from pytest import approx

from perceptron_from_scratch import (
    Vector,
    accuracy,
    decision_curve,
    forward,
    logic_gate,
    logit,
    loss,
    separate,
)
from perceptron_from_scratch.book.chapters import all_chapters, plain_text
from perceptron_from_scratch.exercises.catalogue import EXERCISES

each_chapter = pytest.mark.parametrize("chapter", all_chapters(), ids=lambda c: c.path.stem)


def test_the_chapters_are_numbered_in_order():
    numbers = [chapter.number for chapter in all_chapters()]
    assert numbers == list(range(1, numbers[-1] + 1))


@each_chapter
def test_its_form(chapter):
    first, *_, last = chapter.cells()
    assert chapter.title.startswith(f"{chapter.number:02}. ")
    assert ("Mirrors" in first.text) == (chapter.number < 20)
    assert re.search(r"^\*Part [IV]+\b", first.text, re.MULTILINE)
    questions, _, exercises = last.text.partition("## Exercises")
    assert "## Try it\n\n1. " in questions
    named = set(re.findall(r"`([\w.]+)`", exercises))
    assert named == {e.name for e in EXERCISES if e.chapter == chapter.number}
    for cell in chapter.cells():
        assert not (cell.is_prose and re.search(r"[$\\]", plain_text(cell.text)))


@each_chapter
def test_its_figures(chapter):
    assert ran(chapter.number).figures
    for name, description, figure in ran(chapter.number).figures:
        assert name.startswith(f"{chapter.number:02}_") and description.endswith(".")
        assert figure.get_suptitle()
        for ax in figure.axes:
            if ax.axison and ax.get_navigate():
                assert ax.get_xlabel() and ax.get_ylabel(), name
            assert ax.get_legend() is None  # legends go outside the panels


def test_01_vectors():
    c = ran(1)
    assert (c.a.norm(), c.c.norm()) == (sqrt(3**2 + 4**2), sqrt(2**2 + 3**2 + 6**2))
    assert c.a + c.b == Vector([5, 1])


def test_02_matrices():
    c = ran(2)
    assert (c.row.shape, c.column.shape, c.m.shape) == ((1, 3), (3, 1), (2, 3))
    assert c.m[1] == c.second_leaf and c.m.transpose()[2][1] == c.m[1][2]


def test_03_ranks():
    c = ran(3)
    assert [len(c.shape(t)) for t in (c.scalar, c.vector, c.matrix, c.stack)] == [0, 1, 2, 3]


def test_04_both_dot_products_agree():
    c = ran(4)
    assert c.geometric == approx(c.a.dot(c.b))
    assert c.shadow.norm() == approx(c.b.norm() * cos(c.theta))
    assert (c.b - c.shadow).dot(c.a) == approx(0)
    narrow, right, wide = c.others
    assert c.a.dot(narrow) > c.a.dot(right) == 0 > c.a.dot(wide)
    assert c.a.angle_to(narrow) < c.a.angle_to(right) == approx(pi / 2)
    assert c.m @ c.n != c.n @ c.m


def test_05_the_sign_matches_the_label_every_time():
    c = ran(5)
    assert [int(c.w.dot(x) > 0) for x, _ in c.examples] == [label for _, label in c.examples]
    assert sorted(label for _, label in c.examples) == [0] * 2 + [1] * 8


def test_06_the_bias_is_a_weight_and_only_the_middle_one_works():
    c = ran(6)
    assert c.longer_w.dot(c.longer_x) == c.perceptron.weighted_sum(c.x)
    assert [bias for bias, outputs in c.outputs.items() if outputs == c.labels] == [-3]


def test_07_the_three_forms_agree_and_a_tie_gives_0():
    c = ran(7)
    assert list(c.forms.values()) == [3, 3, 3]
    assert c.perceptron.weighted_sum(c.on_the_line) == 0
    assert [c.perceptron.predict(place) for place in c.places] == [1, 0, 0]


def test_08_an_update_turns_w_and_raises_z_by_a_fixed_amount():
    c = ran(8)
    (before_adding, after_adding), (before_subtracting, after_subtracting) = c.angles
    assert after_adding < 90 < before_adding and before_subtracting < 90 < after_subtracting
    assert len(c.sums) > 2 and {b - a for a, b in pairwise(c.sums)} == {c.x.dot(c.x) + 1}


def test_09_training_converges_from_any_start_and_at_any_rate():
    c = ran(9)
    assert c.run.converged and c.elsewhere.converged and c.run_3d.converged
    assert len(c.updates) == sum(c.run.mistakes_per_epoch) and c.perceptron == c.run.perceptron
    assert c.halved.mistakes_per_epoch == c.run.mistakes_per_epoch
    assert 2 * c.halved.perceptron.weights == c.run.perceptron.weights


def test_09_leaving_out_the_x_works_only_by_luck():
    c = ran(9)
    (lucky, correct), (unlucky, mirrored) = c.scores["as drawn"], c.scores["mirrored"]
    assert unlucky < 0.6 < 0.9 < lucky and correct == mirrored > 0.99
    first, second = c.train_without_x(c.mirror(c.examples)).weights
    assert first == second


def test_10_xor_needs_three_perceptrons():
    c = ran(10)
    assert [name for name, run in c.runs.items() if not run.converged] == ["XOR", "XNOR"]
    assert [verdict.separable for verdict in c.verdicts.values()] == [True, False, False]
    assert c.verdicts["XOR"].overlap == Vector([0.5, 0.5]) and c.separable_gates == 14
    assert [c.xor(x) for x, _ in logic_gate("XOR")] == [0, 1, 1, 0]


def test_11_class_1_is_a_corner_that_no_line_cuts_off():
    c = ran(11)
    assert all(label == (min(x) > 0) for x, label in c.examples)
    assert (len(c.examples), c.ones, c.verdict.separable) == (20, 7, False)


def test_12_the_network_beats_each_of_its_units():
    c = ran(12)
    assert c.network.trace(c.x) == [c.h, Vector([c.p])]
    assert [accuracy(model, c.examples) for model in (*c.units, c.network)] == [0.8, 0.8, 1]
    assert sum(label > min(unit.predict(x) for unit in c.units) for x, label in c.examples) == 1


def test_13_the_middle_is_magnified_and_the_rest_squashed():
    c = ran(13)
    assert c.hidden(Vector([0, 0])) == Vector([0.5, 0.5])
    assert c.stretches == sorted(c.stretches, reverse=True)
    assert c.stretches[0] > 2 and c.stretches[-1] < 0.001


def test_14_the_points_become_separable_and_the_boundaries_a_cross():
    c = ran(14)
    assert separate(c.seen).separable and not separate(c.examples).separable
    assert [h[0] for h in c.boundary_0] + [h[1] for h in c.boundary_1] == approx([0.5] * 100)


def test_15_small_weights_cannot_separate_and_large_ones_lose_a_point():
    results = ran(15).results
    assert not results[0.05][0] and (results[1], results[1.5]) == ((True, 1), (True, 0.95))


def test_16_one_corner_holds_both_classes():
    c = ran(16)
    assert {h: pair for h, pair in c.counts.items() if all(pair)} == {Vector([0, 1]): [4, 1]}
    assert c.best == 19 and not separate(c.seen).separable


def test_17_the_output_unit_needs_its_bias():
    c = ran(17)
    assert [accuracy(unit, c.seen) for unit in (c.by_eye, c.learned, c.unbiased)] == [1, 1, 0.35]


def test_18_the_line_comes_back_as_the_boundary():
    c = ran(18)
    assert [c.network(x)[0] for x in c.pulled_back] == approx([0.5] * 5)
    assert max(x.norm() for x in c.pulled_back) < 1
    [curve] = c.pieces
    ends = sorted(map(list, [curve[0], curve[-1]]))
    assert ends == [approx([0.0113707573, 1.5]), approx([2.5, 0.1113705639])]


def test_19_contours_are_parallel_lines_in_hidden_space():
    c = ran(19)
    assert list(c.curves) == [t for t in c.thresholds if c.lowest < t < c.highest]
    assert len(c.curves) == 11 and c.highest_zero < 0.5 < c.lowest_one
    for threshold, [curve] in c.curves.items():
        assert [sum(c.hidden(x)) for x in curve] == approx([1.2 + logit(threshold)] * len(curve))
    assert [c.network.predict(Vector([x0, 0.1])) for x0 in (2, 3)] == [1, 0]


def test_20_mistakes_rise_but_stay_below_the_bound():
    c = ran(20)
    assert all(made <= bound for made, bound in zip(c.mistakes, c.bounds, strict=True))
    assert c.mistakes[-1] > 5 * c.mistakes[0]
    assert all(abs(c.u.dot(x)) >= 0.005 for x, _ in c.strips(0.005))
    assert not c.hasty.converged and c.patient.converged and len(c.centred.mistakes_per_epoch) < 5


def test_21_the_slopes_agree_and_lead_downhill():
    c = ran(21)
    assert c.by_hand == approx(c.slopes[0].weights[0][0]) == approx(c.by_nudging, rel=1e-5)
    assert loss(forward(c.improved, c.batch)) < loss(c.passed)


def test_21_xor_is_learned_but_two_units_can_get_stuck():
    c = ran(21)
    assert accuracy(c.learned, c.xor) == 1
    first, second = (c.learned.layers[0](x) for x, label in c.xor if label == 1)
    assert (first - second).norm() < 0.05
    assert c.solved[2] < c.solved[4] == len(c.seeds)
    assert c.ranked[0].losses[-1] < 0.01 and c.ranked[-1].losses[-1] > 0.3
    assert c.twins.layers[0].weights[0] == c.twins.layers[0].weights[1] != Vector([1, 2])


def test_22_the_ring_needs_a_third_unit_and_the_spiral_more():
    c = ran(22)
    assert c.ring_scores[2] < 0.9 < 0.97 < c.ring_scores[3]
    assert separate(c.seen).separable and not separate(c.examples).separable
    for curve in decision_curve(c.networks[2], ((-9, 9), (-9, 9))):
        assert [max(map(abs, end)) for end in (curve[0], curve[-1])] == approx([9, 9])
    assert c.spiral_scores[3,] < 0.8 < 0.95 < c.spiral_scores[16, 16]
    assert accuracy(c.train_network(c.arms, (32,), 400).network, c.fresh_arms) > 0.95


def test_23_penguins_are_separable_on_four_features_and_on_no_two():
    c = ran(23)
    assert len(c.examples) == 219 and separate(c.examples).separable
    assert c.pairs_separable == [False] * 6
    assert c.standard.converged and not c.raw.converged
    assert accuracy(c.model, c.test) > 0.95 > 0.75 > c.baseline
