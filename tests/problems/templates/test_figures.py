"""The pictures themselves: what is drawn gives the key's answer, and the choices look different.

test_templates.py solves the same problems from their words.
"""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from math import dist

import pytest
from problems.templates import solvers
from problems.templates.solvers import after, dot, hours, only, rows, squash, tuples

from perceptron_from_scratch import drawing
from perceptron_from_scratch.problems import TEMPLATES, draw

SEEDS = 40
PICTURED = [name for name in TEMPLATES if draw(name, 0).figure]


def drawn(name):
    """Some problems, each with the panels of its picture."""
    for seed in range(SEEDS):
        problem, pictures = draw(name, seed, single=True), []
        with drawing.painting_svg(pictures.append):
            problem.figure.draw()
        [picture] = pictures
        assert "out of view" not in picture.svg()
        yield problem, picture.sheet.panels


def marks(panel, **look):
    """The points of each mark that has this look."""
    found = [m for m in panel.marks if all(getattr(m, k, None) == v for k, v in look.items())]
    return [list(zip(*mark.columns)) for mark in found]


def lettered(panel):
    return [marks(panel, words=letter)[0][0] for letter in "ABCD"]


def side(point, a, b):
    """How far the point is to the left of the line from a to b."""
    return ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])) / dist(a, b)


def is_inside(point, outline):
    edges = zip(outline, [*outline[1:], outline[0]])
    rising = [sorted(edge, key=lambda end: end[1]) for edge in edges]
    return sum(a[1] <= point[1] < b[1] and side(point, a, b) > 0 for a, b in rising) % 2 == 1


def test_the_chapters_about_seeing_have_pictures():
    assert {TEMPLATES[name].chapter for name in PICTURED} >= {13, 14, 15, 16, 17, 19, 22, 27}


def test_landing():
    for problem, (before, after_it) in drawn("landing"):
        [[x]], [b] = marks(before, words="P"), tuples(problem.question)
        h = [squash(dot(row, x) + bias) for row, bias in zip(rows(problem.question), b)]
        assert only(dist(h, place) < 1e-9 for place in lettered(after_it)) == problem.answer
        assert all(dist(*pair) > 1 / 3 for pair in combinations(lettered(after_it), 2))


def test_fish_eye():
    middles = {"left": (0, 0.5), "right": (1, 0.5), "bottom": (0.5, 0), "top": (0.5, 1)}
    for problem, [panel] in drawn("fish-eye"):
        lines = [marks(panel, label=f"unit {unit}")[0] for unit in (0, 1)]
        assert marks(panel, linestyle="--") == [lines[1]]
        arrows, signs = marks(panel, arrowstyle="-|>"), []
        for line in lines:
            [sign] = {round(side(b, *line), 6) for a, b in arrows if abs(side(a, *line)) < 1e-9}
            signs.append(sign)
        wanted = middles[re.search(r"(\w+) edge", problem.question)[1]]
        [dots], letters = marks(panel, marker="s"), lettered(panel)
        assert all(abs(side(at, *line)) > 0.4 for at in letters for line in lines)
        places = [dots[only(dist(at, x) < 0.5 for x in dots)[0]] for at in letters]
        lands = [
            [squash(9 * sign * side(x, *line)) for sign, line in zip(signs, lines)] for x in places
        ]
        assert only(dist(h, wanted) < 0.1 for h in lands) == problem.answer
        assert all(dist(*pair) > 1.9 for pair in combinations(places, 2))


def test_which_warp():
    for problem, (before, *panels) in drawn("which-warp"):
        assert marks(before, zorder=2)[0][::12] == list(map(tuple, drawing.letter_f(height=0.7)))
        assert all(len(marks(panel, linestyle="--")) == 1 for panel in [before, *panels])
        assert [panel.title for panel in panels] == list("ABCD")
        w = rows(problem.question)
        wanted = [[squash(dot(row, x)) for row in w] for x in drawing.letter_f(height=0.7)]
        letters = [marks(panel, zorder=2)[0][::12] for panel in panels]  # their corners
        assert only(max(map(dist, f, wanted)) < 1e-9 for f in letters) == problem.answer
        assert all(max(map(dist, *pair)) > 0.2 for pair in combinations(letters, 2))


def test_step_corners():
    for problem, [panel] in drawn("step-corners"):
        lines, classes = marks(panel, linestyle="--"), marks(panel, zorder=4)
        counts = {(a, b): [0, 0] for a in (False, True) for b in (False, True)}
        for label, points in enumerate(classes):
            for x in points:
                assert all(abs(side(x, *line)) > 0.35 for line in lines)
                counts[tuple(side(x, *line) > 0 for line in lines)][label] += 1
        seen = [f"{zeros} of class 0 and {ones}" for zeros, ones in counts.values()]
        assert solvers.step_corners(f"{problem.question} {seen}", True) == problem.answer
        assert marks(panel, markerfacecolor="none") == classes[:1]
        assert all(dist(*pair) > 0.3 for pair in combinations(sum(classes, []), 2))


def test_which_region():
    spots = [(x / 3 + 0.01, y / 3 + 0.02) for x in range(-5, 6) for y in range(-5, 6)]
    for problem, panels in drawn("which-region"):
        assert [panel.title for panel in panels] == list("ABCD")
        w, [v], c = rows(problem.question), tuples(problem.question), after("c =", problem.question)
        ones = {x for x in spots if dot(v, [squash(dot(row, x)) for row in w]) + c > 0}
        outlines = [marks(panel, color="#BBBBBB")[0] for panel in panels]
        shaded = [{x for x in spots if is_inside(x, outline)} for outline in outlines]
        assert only(len(each ^ ones) <= 2 for each in shaded) == problem.answer
        assert all(len(a ^ b) > len(spots) / 7 for a, b in combinations(shaded, 2))


def test_which_threshold():
    for problem, [panel] in drawn("which-threshold"):
        [v], c = tuples(problem.question), after("and c =", problem.question)
        [line], [dots] = marks(panel, zorder=3), marks(panel, marker="s")
        assert all(4 * entry % 1 == 0 for place in dots for entry in place)  # on the graph paper
        for h in [*line, *dots]:
            assert [squash(dot(v, h) + c)] == pytest.approx(problem.answer)


def test_how_many_units():
    for problem, [panel] in drawn("how-many-units"):
        first, second = ([f"({x:g}, {y:g})" for x, y in shape] for shape in marks(panel))
        seen = f"{first} The other's {second}"
        assert solvers.how_many_units(seen, True) == problem.answer


def test_early_stop():
    for problem, [panel] in drawn("early-stop"):
        [curve] = marks(panel, label="validation")
        assert [min(curve, key=lambda point: point[1])[0]] == problem.answer
        [[name]] = marks(panel, words="validation")  # beside its end, for want of colour
        assert name[1] == curve[-1][1]


@pytest.mark.parametrize("name", ["landing", "fish-eye", "which-warp", "which-region"])
def test_the_words_treat_every_choice_alike(name):
    for seed in range(SEEDS):
        words = draw(name, seed).figure.words
        sentences = re.findall(r"(?:In )?\b[A-D]\b.*?\.(?= |$)", words)
        assert len(sentences) == 4
        assert len({re.sub(r"\b[A-D]\b|[\d.]+", "", each) for each in sentences}) == 1


@cache
def many(name):
    return [draw(name, seed, single=True) for seed in range(240)]


def assert_even(outcomes, kinds):
    """There are this many kinds of outcome, and each has about its share."""
    counts = Counter(outcomes)
    assert len(counts) == kinds
    assert all(0.65 < kinds * count / counts.total() < 1.35 for count in counts.values()), counts


@pytest.mark.parametrize("name", ["landing", "fish-eye", "which-warp", "which-region"])
def test_the_right_choice_is_in_any_place(name):
    assert_even((problem.solution for problem in many(name)), 4)


@pytest.mark.parametrize("name", ["which-warp", "which-region"])
def test_the_choices_alone_do_not_point_to_the_answer(name):
    """Each has one partner, its half turn or its complement, and the right one faces any way."""
    facing = []
    for problem in many(name):
        times = hours(problem.figure.words)
        pairs = [(a % 12, b % 12) for a, b in zip(times[::2], times[1::2])]
        turned = [((a + 6) % 12, (b + 6) % 12) for a, b in pairs]
        partners = turned if name == "which-warp" else [(b, a) for a, b in pairs]
        assert sorted(partners) == sorted(pairs)
        facing.append(pairs[problem.answer[0]][0] // 3)
    assert_even(facing, 4)


def test_no_rule_of_thumb_does_instead_of_looking():
    assert_even(("But those classes make an XOR" in p.steps for p in many("step-corners")), 2)
    spare = [len(tuples(p.figure.words)) - p.answer[0] for p in many("how-many-units")]
    assert_even((min(sides, 2) for sides in spare), 3)
