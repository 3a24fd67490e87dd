"""What the chapters' prose claims, checked against the values that their own code computes."""

import re
from itertools import pairwise, product
from math import cos, log, pi, sin, sqrt

import pytest
from chapter_runs import PICTURES, ran
from painted import assert_alike
from pytest import approx

from perceptron_from_scratch import (
    Matrix,
    Perceptron,
    Vector,
    accuracy,
    decision_curve,
    forward,
    gradients,
    logic_gate,
    separate,
    sigmoid,
)
from perceptron_from_scratch.book.chapters import all_chapters, find_chapter
from perceptron_from_scratch.exercises.catalogue import EXERCISES

each_chapter = pytest.mark.parametrize("chapter", all_chapters(), ids=lambda c: c.path.stem)


def table(number, first_heading):
    """The rows of one of the tables in a chapter's prose."""
    prose = "\n\n".join(cell.text for cell in find_chapter(str(number)).cells())
    rows = prose.split(f"\n| {first_heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


def worked_out(working):
    return eval(working, {"sigmoid": sigmoid, "ln": log})


def test_the_chapters_are_numbered_in_order():
    numbers = [chapter.number for chapter in all_chapters()]
    assert numbers == list(range(1, numbers[-1] + 1))


@each_chapter
def test_its_form(chapter):
    first, *_, last = chapter.cells()
    assert chapter.title.startswith(f"{chapter.number:02}. ")
    assert ("Mirrors" in first.text) == (chapter.number < 20)
    if chapter.number < 20:  # the errata hold all that there is to say of the articles
        source = chapter.path.read_text(encoding="utf-8")
        assert source.count("(errata.md#") == 1 and "article" not in source.partition(").*")[2]
    assert re.search(r"^\*Part [IV]+\b", first.text, re.MULTILINE)
    questions, _, exercises = last.text.partition("## Exercises")
    assert "## Try it\n\n1. " in questions
    named = set(re.findall(r"`([\w.]+)`", exercises))
    assert named == {e.name for e in EXERCISES if e.chapter == chapter.number}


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


@each_chapter
def test_both_painters_draw_the_same(chapter):
    """They cannot if a chapter calls a panel's own methods, and not those of `draw`."""
    for _, _, figure in ran(chapter.number).figures:
        assert_alike(figure, PICTURES[figure])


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
    for angle in range(-180, 181, 15):
        arrow = c.swung(angle)
        shadow = c.shadow_of(arrow)
        assert (arrow.norm(), c.a.angle_to(arrow)) == approx((c.b.norm(), abs(angle) * pi / 180))
        assert shadow.dot(c.a) / c.a.norm() == approx(c.b.norm() * cos(angle * pi / 180), abs=1e-9)
        assert (arrow - shadow).dot(c.a) == approx(0)
    narrow, right, wide = c.others
    assert c.a.dot(narrow) > c.a.dot(right) == 0 > c.a.dot(wide)
    assert c.a.angle_to(narrow) < c.a.angle_to(right) == approx(pi / 2)
    assert c.m @ c.n != c.n @ c.m and (c.m @ c.n)[1][0] == 3 * 5 + 4 * 7 == 43


def test_04_the_columns_are_where_the_two_steps_land():
    c = ran(4)
    assert [c.m @ Vector([1, 0]), c.m @ Vector([0, 1])] == [Vector([1, 3]), c.column_1]
    assert c.m @ Vector([2, 1]) == 2 * c.column_0 + c.column_1
    landed = {name: tuple(move @ Vector([2, 3])) for name, move in c.moves.items()}
    assert landed == {
        "No change": (2, 3),
        "A stretch": (4, 3),
        "A turn": (-3, 2),
        "A shear": (5, 3),
        "A mirror": (-2, 3),
        "Flattened": (-1, -0.5),
    }
    assert [name for name, move in c.moves.items() if not move.determinant()] == ["Flattened"]
    sketched = Matrix([[0, 2], [1, 0]])  # question 3: no turn has a negative determinant
    assert sketched.transpose() == Matrix([[0, 1], [2, 0]]) and sketched.determinant() < 0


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
    assert c.crossings == [Vector([0, 1]), Vector([2, 0])]


def test_08_an_update_turns_w_and_raises_z_by_a_fixed_amount():
    c = ran(8)
    (before_adding, after_adding), (before_subtracting, after_subtracting) = c.angles
    assert after_adding < 90 < before_adding and before_subtracting < 90 < after_subtracting
    assert len(c.sums) > 2 and {b - a for a, b in pairwise(c.sums)} == {c.x.dot(c.x) + 1}


def test_09_the_epoch_by_hand_is_the_librarys():
    perceptron = Perceptron(Vector([0, 0]))
    for row, (features, label) in zip(table(9, "x"), ran(9).four, strict=True):
        x, said = Vector(features), perceptron.predict(Vector(features))
        z, perceptron = perceptron.weighted_sum(x), perceptron.updated(x, label)
        values = [x, label, z, said, label - said, perceptron.weights, perceptron.bias]
        assert row == [f"{value:g}" for value in values]
    assert perceptron.weighted_sum(Vector([2, 1])) == 3


def test_09_rounding_lets_the_rate_change_the_path():
    assert ran(9).paths == {1: [2, 3, 3, 2, 1, 0], 0.5: [2, 3, 3, 2, 1, 0], 0.1: [2, 3, 3, 0]}


def test_09_training_converges_from_any_start_and_halving_the_rate_halves_the_weights():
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


def test_10_no_line_runs_through_a_corner_and_the_wrong_ones_are_marked():
    c = ran(10)
    for run in c.runs.values():
        assert all(abs(run.perceptron.weighted_sum(x)) >= 0.5 for x, _ in logic_gate("XOR"))
    assert [len(corners) for corners in c.wrong.values()] == [0, 0, 0, 2, 2]
    assert accuracy(c.runs["OR"].perceptron, logic_gate("XOR")) == 0.75


def test_11_class_1_is_a_corner_that_no_line_cuts_off():
    c = ran(11)
    assert all(label == (min(x) > 0) for x, label in c.examples)
    assert (len(c.examples), c.ones, c.verdict.separable) == (20, 7, False)
    assert len(c.wrong) == 1 and min(abs(c.unit.weighted_sum(x)) for x, _ in c.examples) > 0.2
    assert (sigmoid(-2), sigmoid(2)) == approx((0.12, 0.88), abs=0.005)


def test_12_the_network_beats_each_of_its_units():
    c = ran(12)
    assert c.network.trace(c.x) == [c.h, Vector([c.p])]
    assert [accuracy(model, c.examples) for model in (*c.units, c.network)] == [0.8, 0.8, 1]
    assert sum(label > min(unit.predict(x) for unit in c.units) for x, label in c.examples) == 1


def test_12_the_forward_pass_by_hand_is_the_librarys():
    c = ran(12)
    for (*_, working, z, output), right in zip(table(12, "Unit"), [*c.h, c.p], strict=True):
        assert worked_out(working) == approx(float(z))
        assert (float(output), sigmoid(float(z))) == approx((right, right), abs=5e-4)


def test_20_mistakes_rise_but_stay_below_the_bound():
    c = ran(20)
    assert all(made <= bound for made, bound in zip(c.mistakes, c.bounds, strict=True))
    assert c.mistakes[-1] > 5 * c.mistakes[0]
    assert all(abs(c.u.dot(x)) >= 0.005 for x, _ in c.strips(0.005))
    assert not c.hasty.converged and c.patient.converged and len(c.centred.mistakes_per_epoch) < 5


def test_21_descent_halves_the_distance_to_the_floor():
    c = ran(21)
    assert c.toy_path(0.25) == approx([1, 2, 2.5, 2.75, 2.875], abs=1e-5)
    assert (c.toy_loss(1.01), c.slope(c.toy_loss, 1)) == approx((3.9601, -4))
    assert (log(0.368), log(0.5) - log(0.25)) == approx((-1, 0.693), abs=5e-4)
    assert (c.nudged_loss, c.one_unit) == approx((-0.310, -0.620), abs=5e-4)
    assert c.found.weights[0][0] == approx(c.one_unit, rel=1e-5)
    assert "0.8: by nudging 0.2139, and h (1 - h) = 0.2139" in c.printed


def test_21_the_gradient_is_the_steepest_way_up():
    c = ran(21)
    ways = [Vector([cos(turn / 100), sin(turn / 100)]) for turn in range(628)]
    for w in c.walk(0.5, 3):
        steepest = max(ways, key=lambda way: c.height(w + 1e-6 * way))
        assert steepest.angle_to(c.uphill(w)) < 0.01


def test_21_one_unit_settles_unless_the_rate_is_too_high():
    c = ran(21)
    turns = [c.uphill(a).angle_to(c.uphill(b)) for a, b in pairwise(c.walk(2, 4))]
    assert min(turns) > pi / 2  # a zigzag
    assert c.uphill(c.walk(3.5, 30)[-1]).norm() > 10 * c.uphill(c.walk(1, 30)[-1]).norm()
    assert c.height(c.walk(1, 10)[-1]) < c.height(c.walk(0.5, 10)[-1])
    assert c.uphill(c.walk(0.5, 10)[-1]).norm() < c.uphill(c.walk(0.5, 0)[0]).norm() / 10
    assert c.uphill(c.walk(1, 200)[-1]).norm() < 1e-3 and not separate(c.ten).separable
    assert accuracy(Perceptron(c.walk(0.5, 10)[-1]), c.ten) == 0.9


def test_21_the_tables_by_hand_agree_with_nudging():
    c = ran(21)
    forwards, backwards = table(21, "Forwards"), table(21, "Backwards")
    slopes = list(c.by_nudging.values())
    assert [float(row[2]) for row in forwards + backwards] == approx(
        [0.5, c.h, -c.h, c.p, c.tiny_loss()]
        + [c.output_error, *slopes[:2], c.h * (1 - c.h), c.hidden_error, *slopes[2:]],
        abs=5e-4,
    )
    for _, working, value in forwards + backwards + table(21, "Moving"):
        assert worked_out(working) == approx(float(value), abs=1.5e-3)
    assert c.by_hand == approx(c.by_nudging, rel=1e-5) and c.moved < c.tiny_loss()


def test_21_the_picture_and_the_batch_agree_with_the_library():
    c = ran(21)
    one, other = (gradients(c.small, forward(c.small, [example])) for example in c.batch)
    assert [*one[0].bias, *one[1].bias] == approx([*c.errors, c.last_error])
    for both, first, second in zip(c.slopes[0].weights, one[0].weights, other[0].weights):
        assert list(both) == approx(list((first + second) / 2))
    assert c.after < c.before
    shapes = {"W": (3, 2), "A": (2, 4), "E": (3, 4)}
    names = {name: Matrix([[0] * n] * m) for name, (m, n) in shapes.items()}
    for matrix, _, _, shape in table(21, "Matrix"):
        assert "{} x {}".format(*eval(matrix.split("`")[1], names).shape) == shape


def test_21_the_film_ends_with_the_points_right_and_still_spread_out():
    c = ran(21)
    assert accuracy(c.learned, c.examples) == 1
    seen = [c.learned.layers[0](x) for x, _ in c.examples]
    assert sum(any(0.05 < entry < 0.95 for entry in h) for h in seen) > len(seen) / 2


def test_21_two_units_can_get_stuck_on_xor():
    c = ran(21)
    assert 0 < c.solved[2] < c.solved[4] == len(c.seeds)
    assert c.ranked[0].losses[-1] < 0.02 and c.ranked[-1].losses[-1] > 0.3
    assert c.twins.layers[0].weights[0] == c.twins.layers[0].weights[1] != Vector([1, 2])


def test_22_the_ring_needs_a_third_unit_and_the_spiral_more():
    c = ran(22)
    assert c.ring_scores[2] < 0.9 < 0.97 < c.ring_scores[3]
    assert separate(c.seen).separable and not separate(c.examples).separable
    for curve in decision_curve(c.networks[2], ((-9, 9), (-9, 9))):
        assert [max(map(abs, end)) for end in (curve[0], curve[-1])] == approx([9, 9])
    assert c.spiral_scores["2-3-1"] < 0.8 < 0.9 < c.spiral_scores["2-12-12-1"]


def test_22_all_three_units_must_be_content():
    [votes], [bias] = ran(22).output.weights, ran(22).output.bias
    content = [int(vote > 0) for vote in votes]
    firing = [list(h) for h in product([0, 1], repeat=3) if votes.dot(Vector(h)) + bias > 0]
    assert firing == [content] and sum(content) == 2


def test_22_the_horseshoe_is_opened_layer_by_layer():
    c = ran(22)
    assert c.parted == [False, False, True, True] and accuracy(c.deep, c.horseshoe) == 1
    a, b = c.outer[0], c.outer[-1]
    gaps = [(p - q).norm() for p, q in zip([a, *c.deep.trace(a)], [b, *c.deep.trace(b)])]
    assert gaps[0] < 2 * c.inner[0].norm() and 1.5 * gaps[1] < gaps[2] < gaps[3]


def test_23_penguins_are_separable_on_four_features_and_on_no_two():
    c = ran(23)
    assert list(c.examples[0].features)[1::2] == [18.7, 3750]
    assert len(c.examples) == 219 and separate(c.examples).separable
    assert c.pairs_separable == [False] * 6
    assert c.standard.converged and not c.raw.converged
    assert accuracy(c.model, c.test) > 0.95 > 0.75 > c.baseline
