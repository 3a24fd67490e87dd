"""The templates. Each problem is solved here from its text alone, without the library."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import atan2, degrees, exp, hypot, log, sqrt
from random import Random

import pytest

from perceptron_from_scratch.problems import TEMPLATES, Problem, as_html, draw, wrapped

DRAWS = 400
CORNERS = [(0, 0), (0, 1), (1, 0), (1, 1)]
every_template = pytest.mark.parametrize("name", TEMPLATES)
both_forms = pytest.mark.parametrize("single", [False, True], ids=["practice", "quiz"])


@cache
def versions(name, single):
    return [draw(name, seed, single=single) for seed in range(DRAWS)]


def numbers(text):
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", text)]


def tuples(text):
    return [numbers(found) for found in re.findall(r"\([-\d., ]+,[-\d., ]+\)", text)]


def rows(text):
    return [numbers(found) for found in re.findall(r"\[.*?\]", text)]


def after(words, text):
    return float(re.search(rf"\b{words} +(-?\d+(?:\.\d+)?)", text)[1])


def line(start, text):
    return re.search(rf"^ +{start} (.*)", text, re.MULTILINE)[1]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def squash(z):
    return 1 / (1 + exp(-z))


def solve(w, y):
    """By elimination, so that the recipe for an inverse is not used to check itself."""
    (a, b), (c, d) = w
    x1 = (y[1] - y[0] * c / a) / (d - b * c / a)
    return [(y[0] - b * x1) / a, x1]


def only(passes):
    [index] = [index for index, passed in enumerate(passes) if passed]
    return [index]


def norm(text, single):
    a, b = tuples(text)
    return [hypot(*[x + after(r"a \+", text) * y for x, y in zip(a, b)])]


def dot_product(text, single):
    return [dot(*tuples(text))]


def angle(text, single):
    a, b = tuples(text)
    turn = abs(degrees(atan2(a[1], a[0]) - atan2(b[1], b[0])))
    assert min(abs(turn - tie) for tie in (0, 90, 180, 270)) > 1e-6
    return [min(turn, 360 - turn)]


def matrix_product(text, single):
    m, n = rows(text)[::2], rows(text)[1::2]
    return [dot(m[int(after("row", text))], [row[int(after("column", text))] for row in n])]


def axis_crossing(text, single):
    [w] = tuples(text)
    return [-after("bias b =", text) / w["x1 axis" in text]]


def which_side(text, single):
    w, p, q, r, *choices = tuples(text)
    sums = [dot(w, x) + after("and b =", text) for x in (p, q, r)]
    assert sums.count(0) == 1  # the tie that it means to test
    predictions = [int(z > 0) for z in sums]
    return only(choice == predictions for choice in choices) if single else predictions


def learn(unit, x, label, rate):
    error = label - (dot(unit, [*x, 1]) > 0)
    return [weight + rate * error * entry for weight, entry in zip(unit, [*x, 1])]


def one_update(text, single):
    w, x = tuples(text)
    unit = [*w, after("and b =", text)]
    assert dot(unit, [*x, 1]) != 0
    unit = learn(unit, x, after("label is", text), after("rate of", text))
    return [dot(unit, [*x, 1])] if single else unit


def one_epoch(text, single):
    units = [[0, 0, 0]]
    for x, label in zip(tuples(line("x", text)), numbers(line("label", text)), strict=True):
        assert dot(units[-1], [*x, 1]) != 0 or len(units) == 1
        units.append(learn(units[-1], x, label, after("rate of", text)))
    assert sum(old != new for old, new in zip(units, units[1:])) == 3  # equal work in each version
    return [dot(units[-1], [*tuples(text)[-1], 1])] if single else units[-1]


def is_the_gate(unit, text):
    return [dot(unit, [*x, 1]) > 0 for x in CORNERS] == numbers(line("output", text))


def logic_gate(text, single):
    assert all(dot(unit, [*x, 1]) != 0 for unit in tuples(text)[4:] for x in CORNERS)
    return only(is_the_gate(unit, text) for unit in tuples(text)[4:])


def separable(text, single):
    """Four points can be split by a line only if they can by one that passes near two of them."""
    points = dict(zip("PQRS", tuples(text), strict=True))

    def can_split(ones):
        for a, b in combinations(points, 2):
            across = [points[a][1] - points[b][1], points[b][0] - points[a][0]]
            sides = {n: dot(across, points[n]) - dot(across, points[a]) for n in points}
            c, d = (n for n in points if n not in (a, b))
            assert sides[c] * sides[d] != 0
            if (sides[c] * sides[d] > 0) == ((c in ones) == (d in ones)):
                return True
        return False

    return only(not can_split(ones) for ones in re.findall(r"[A-D]\. (. alone|. and .)", text))


def forward_pass(text, single):
    b, v, x = tuples(text)
    h = [squash(dot(row, x) + bias) for row, bias in zip(rows(text), b)]
    return [squash(dot(v, h) + after("and c =", text))]


def inverse(text, single):
    top, bottom = zip(solve(rows(text), [1, 0]), solve(rows(text), [0, 1]))
    return [sum(top if "top row" in text else bottom)] if single else [*top, *bottom]


def undo_layer(text, single):
    b, h = tuples(text)
    x = solve(rows(text), [-log(1 / p - 1) - bias for p, bias in zip(h, b)])
    return [x["What is x1" in text]] if single else x


def gradient(text, single):
    w, b, v, c, x = (after(f"{name} =", text) for name in "wbvcx")

    def loss(w):
        p = squash(v * squash(w * x + b) + c)
        return -log(p if after("with label", text) else 1 - p)

    return [(loss(w + 1e-6) - loss(w - 1e-6)) / 2e-6]


def standardise(text, single):
    [values] = tuples(text)
    mean = sum(values) / 4
    return [(after("has the value", text) - mean) / sqrt(dot(values, values) / 4 - mean**2)]


def winner(text, single):
    *w, x = tuples(text)
    sums = [dot(row, x) + bias for row, bias in zip(w, numbers(line("b", text)), strict=True)]
    [best] = only(z == max(sums) for z in sums)
    return [max(sums)] if single else [best, max(sums)]


def softmax(text, single):
    [sums] = tuples(text)
    return [1 / sum(exp(z - sums[int(after("to class", text))]) for z in sums)]


def typed(answer, problem):
    if problem.choices:
        return "ABCDEFGH"[answer[0]]
    return ", ".join(f"{number:.{problem.places or 6}f}" for number in answer)


@every_template
@both_forms
def test_the_answer_follows_from_the_text(name, single):
    for problem in versions(name, single):
        if problem.fault:
            assert is_the_gate(numbers(problem.solution), problem.text)
            assert problem.mark(problem.solution).right
            continue
        expected = globals()[name.replace("-", "_")](problem.text, single)
        assert problem.answer == pytest.approx(expected, abs=1e-6), problem.text
        assert problem.mark(typed(expected, problem)).right, problem.text
        if not problem.choices:
            assert numbers(problem.solution) == numbers(typed(expected, problem))
            assert (f"to {problem.places} decimal place" in problem.text) == bool(problem.places)
        assert len(expected) == 1 or not single


@every_template
@both_forms
def test_there_are_hundreds_of_versions(name, single):
    assert len({problem.text for problem in versions(name, single)}) >= 200


@every_template
@both_forms
def test_the_best_guess_earns_under_a_third(name, single):
    problems = versions(name, single)
    guesses = [guess for guess, _ in Counter(p.solution for p in problems).most_common(5)]
    if single and problems[0].tolerance:  # a guess between two common answers may catch both
        guesses += [
            str(float(g) + side * problems[0].tolerance) for g in guesses for side in (-1, 1)
        ]
    assert max(sum(p.mark(guess).right for p in problems) for guess in guesses) < DRAWS / 3


@every_template
@both_forms
def test_each_usual_mistake_is_wrong_and_is_named(name, single):
    for problem in versions(name, single)[:100]:
        assert len(problem.mistakes) >= 2 or problem.fault
        for advice, wrong in problem.mistakes.items():
            assert problem.mark(problem.written(wrong)) == (False, f"Not right. {advice}")


def test_mistakes_made_as_a_student_would_are_named():
    def told(problem, answer):
        return problem.mark(typed(answer, problem)).message

    for problem in versions("one-update", False):
        (w, x), b = tuples(problem.text), after("and b =", problem.text)
        label, rate = after("label is", problem.text), after("rate of", problem.text)
        assert "rate was left out" in told(problem, learn([*w, b], x, label, 1))
        assert "wrong way" in told(problem, learn([*w, b], x, label, -rate))
        assert "bias must move" in told(problem, [*learn([*w, b], x, label, rate)[:2], b])
    for problem in versions("angle", True):
        assert "radians" in told(problem, [angle(problem.text, True)[0] / degrees(1)])
    for problem in versions("which-side", False):
        (w, *points), b = tuples(problem.text), after("and b =", problem.text)
        assert "on the line" in told(problem, [dot(w, x) + b >= 0 for x in points])
    for problem in versions("inverse", False):
        (a, b), (c, d) = rows(problem.text)
        assert "not divided" in told(problem, [d, -b, -c, a])


def test_a_draw_is_unfair_if_a_mistake_would_pass_or_the_rounding_is_in_doubt():
    problem = Problem("", "", [0.5], {"this": [0.6], "that": [0.7]}, places=2)
    assert problem.is_fair()
    assert not replace(problem, mistakes={"this": [0.52]}).is_fair()  # 0.51 would be both
    assert not replace(problem, mistakes={"this": [0.6], "that": [0.6]}).is_fair()
    assert not replace(problem, answer=[0.1249]).is_fair()


def test_unfair_draws_arise_and_are_rejected():
    attempts = [TEMPLATES["dot-product"].attempt(Random(seed), True) for seed in range(DRAWS)]

    def signs_do_not_matter(problem):
        return all(x * y > 0 for x, y in zip(*tuples(problem.text)))

    assert any(map(signs_do_not_matter, attempts))
    assert not any(map(signs_do_not_matter, versions("dot-product", True)))


@every_template
@both_forms
def test_the_arithmetic_shown_in_the_working_is_right(name, single):
    sums = re.compile(
        r"(?:= |is |^ +)((?:sqrt)?[-\d(][-+*/\d.() ]*[\d)]) += (-?\d+(?:\.\d+)?)(?![\d.]* [-+*/])",
        re.M,
    )
    for problem in versions(name, single)[:50]:
        assert sums.search(problem.steps) or name in ("separable", "one-epoch")  # none are shown
        for left, right in sums.findall(problem.steps):
            assert eval(left, {"sqrt": sqrt}) == pytest.approx(float(right), abs=1e-3), (
                problem.steps
            )
        assert problem.working.endswith(f"nswer: {problem.solution}")


@every_template
@both_forms
def test_the_text_suits_a_terminal_and_a_question_bank(name, single):
    for problem in versions(name, single)[:50]:
        text = "\n\n".join([problem.text, problem.working, problem.usual_mistakes]).strip()
        assert wrapped(text).isascii() and wrapped(text).split() == text.split()
        assert max(map(len, wrapped(text).splitlines())) <= 80
        assert not re.search(r"\d\.\d{5}|-0\b(?!\.\d*[1-9])", text)
        assert not re.search(r"\([hyn]\)|:\)|:\(", as_html(text))  # Moodle makes these emoticons


def test_an_open_problem_is_marked_by_what_the_answer_does():
    random, passed = Random(0), 0
    for problem in versions("logic-gate", False):
        name, value = re.search(r"with (\w+) = (\S+)\. ", problem.text).groups()
        for _ in range(20):
            unit = {name: random.randint(-9, 9) for name in ("w0", "w1", "b")}
            unit[name] = float(value)
            right, message = problem.mark(str(list(unit.values())))
            assert right == is_the_gate(list(unit.values()), problem.text)
            assert right or "it has z =" in message
            passed += right
        doubled = [2 * number for number in problem.answer]
        assert "Apart from that, it works" in problem.mark(str(doubled)).message
    assert passed > 100


def test_a_typed_tie_is_not_lost_to_rounding():
    drawn = (draw("logic-gate", seed) for seed in range(5000))
    problem = next(p for p in drawn if "x0 AND x1" in p.text and "w0 = 1. " in p.text)
    assert 1 + 0.14 - 1.14 > 0  # in floats, this would pass
    assert "z = 0, which is not above 0" in problem.mark("1, 0.14, -1.14").message
    assert problem.mark("1, 0.15, -1.14").right


@pytest.mark.parametrize(
    ("answer", "spellings"),
    [
        (
            [0.5],
            ["1/2", ".5", "0.50", "+0.5", " 1 / 2 ", "0,5", "5e-1", "½", "(0.5)", "z = .5", "0.5."],
        ),
        ([-0.5], ["-1/2", "1/-2", "- .5", "−0.5", "–0.5", "-0,5", "x0=-.5"]),
        ([-11], ["a . b = -11", "≈ -11", "~-11", "2 - 13 = -11"]),
        ([45], ["45", "45.", "45°", "45 degrees", "45deg", "４５"]),
        ([1, -2], ["(1, -2)", "1 -2", "1,-2", "[1; -2]", "Vector([1, -2])", "x0 = 1 and x1 = -2"]),
        ([1, 2], ["1,2", "(1,2)", "class 1, z = 2", "1\t2"]),
        ([0.5, 1.5], ["0,5 1,5", "(0,5; 1,5)", "0,5, 1,5", "(1/2,3/2)", "0.5,1.5"]),
        ([1, 2, 3], ["w = (1, 2), b = 3", "W0: 1, W1: 2, B: 3", "((1, 2), 3)"]),
        ([1, 2, 3, 4], ["[[1, 2], [3, 4]]", "1 2; 3 4", "W^-1 = [1 2] [3 4]"]),
    ],
)
def test_answers_are_read_as_people_type_them(answer, spellings):
    for spelling in spellings:
        assert Problem("", "", answer).mark(spelling).right, spelling


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Type one number"),
        ("(1,2)", "That was 2"),
        ("1 1/2", "That was 2"),
        ("1/0", "divides by zero"),
        ("b = 3, w = 1", "in the order"),
        ("x1 = 3, x0 = 1", "in the order"),
        ("Q=0, P=1, R=1", "in the order"),
        ("9" * 5000, "at most 100"),
        *[
            (text, "not a number")
            for text in ["nan", "inf", "1e999", "1+1", "sqrt(4)", "1½", "2²", "print(2)"]
        ],
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_not_marked(text, message):
    with pytest.raises(ValueError, match=message):
        Problem("", "", [2]).mark(text)


def test_a_choice_is_typed_as_its_letter_or_its_words():
    problem = Problem("", "", [1], choices=["(1, 2)", "(1.5, -2)", "P and Q", "R alone"])
    for spelling in ["b", "B", "(b)", "B.", "b)", "1.5 -2", "B. (1.5, -2)"]:
        assert problem.mark(spelling).right, spelling
    assert not problem.mark("p and q").right
    with pytest.raises(ValueError, match="from A to D"):
        problem.mark("E")


def test_a_rounded_answer_may_be_out_by_one_in_its_last_place():
    problem = Problem("", "", [1 / 3], places=2)
    marks = [problem.mark(text).right for text in ["0.31", "0.32", "1/3", "0.34", "0.35", "0.3"]]
    assert marks == [False, True, True, True, False, False]
