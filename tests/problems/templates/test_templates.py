"""Hundreds of draws from every template, each checked against a solver of its own."""

import re
from collections import Counter
from functools import cache
from itertools import count
from math import degrees, sqrt
from random import Random

import pytest
from problems.templates import solvers
from problems.templates.solvers import after, dot, is_the_gate, learn, numbers, rows, tuples

from perceptron_from_scratch.problems import TEMPLATES, as_html, draw, wrapped

DRAWS = 400
WITHOUT_SUMS = ["separable", "one-epoch", "fish-eye", "which-warp", "early-stop"]


def forms(template):
    """Its form for a quiz and, where that is a different question, its form for practice."""
    seed = next(seed for seed in count() if template.attempt(Random(seed), True))
    quiz, practice = (template.attempt(Random(seed), single) for single in (True, False))
    yield pytest.param(template.name, True, id=f"{template.name}-quiz")
    if practice != quiz:
        yield pytest.param(template.name, False, id=f"{template.name}-practice")


every_form = pytest.mark.parametrize(
    ("name", "single"), [form for template in TEMPLATES.values() for form in forms(template)]
)


@cache
def versions(name, single):
    return [draw(name, seed, single=single) for seed in range(DRAWS)]


def typed(answer, problem):
    if problem.choices:
        return "ABCDEFGH"[answer[0]]
    return ", ".join(f"{number:.{problem.places or 6}f}" for number in answer)


@every_form
def test_the_answer_follows_from_the_text(name, single):
    for problem in versions(name, single):
        if problem.fault:
            assert is_the_gate(numbers(problem.solution), problem.text)
            assert problem.mark(problem.solution).right
            continue
        expected = getattr(solvers, name.replace("-", "_"))(problem.text, single)
        assert problem.answer == pytest.approx(expected, abs=1e-6), problem.text
        assert problem.mark(typed(expected, problem)).right, problem.text
        if not problem.choices:
            assert numbers(problem.solution) == numbers(typed(expected, problem))
            assert (f"to {problem.places} decimal place" in problem.text) == bool(problem.places)
        assert len(expected) == 1 or not single


@every_form
def test_there_are_hundreds_of_versions(name, single):
    assert len({problem.text for problem in versions(name, single)}) >= 200


@every_form
def test_the_best_guess_earns_under_a_third(name, single):
    problems = versions(name, single)
    guesses = [guess for guess, _ in Counter(p.solution for p in problems).most_common(5)]
    if single and problems[0].tolerance:  # a guess between two common answers may catch both
        guesses += [
            str(float(g) + side * problems[0].tolerance) for g in guesses for side in (-1, 1)
        ]
    assert max(sum(p.mark(guess).right for p in problems) for guess in guesses) < DRAWS / 3


@every_form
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
        assert "radians" in told(problem, [solvers.angle(problem.text, True)[0] / degrees(1)])
    for problem in versions("which-side", False):
        (w, *points), b = tuples(problem.text), after("and b =", problem.text)
        assert "on the line" in told(problem, [dot(w, x) + b >= 0 for x in points])
    for problem in versions("inverse", False):
        (a, b), (c, d) = rows(problem.text)
        assert "not divided" in told(problem, [d, -b, -c, a])


def test_unfair_draws_arise_and_are_rejected():
    attempts = [TEMPLATES["dot-product"].attempt(Random(seed), True) for seed in range(DRAWS)]

    def signs_do_not_matter(problem):
        return all(x * y > 0 for x, y in zip(*tuples(problem.text)))

    assert any(map(signs_do_not_matter, attempts))
    assert not any(map(signs_do_not_matter, versions("dot-product", True)))


@every_form
def test_the_arithmetic_shown_in_the_working_is_right(name, single):
    sums = re.compile(
        r"(?:= |is |^ +)((?:sqrt)?[-\d(][-+*/\d.() ]*[\d)]) += (-?\d+(?:\.\d+)?)(?![\d.]* [-+*/])",
        re.M,
    )
    for problem in versions(name, single)[:50]:
        assert sums.search(problem.steps) or name in WITHOUT_SUMS
        for left, right in sums.findall(problem.steps):
            assert eval(left, {"sqrt": sqrt}) == pytest.approx(float(right), abs=1e-3), (
                problem.steps
            )
        assert problem.working.endswith(f"nswer: {problem.solution}")


@every_form
def test_the_text_suits_a_terminal_and_a_question_bank(name, single):
    for problem in versions(name, single)[:50]:
        text = "\n\n".join([problem.text, problem.working, problem.usual_mistakes]).strip()
        assert wrapped(text).isascii() and wrapped(text).split() == text.split()
        assert max(map(len, wrapped(text).splitlines())) <= 80
        assert not re.search(r"\d\.\d{5}|-0\b(?!\.\d*[1-9])", text)
        assert not re.search(r"\([hyn]\)|:\)|:\(", as_html(text))  # Moodle makes these emoticons


def test_an_open_problem_is_marked_by_what_the_answer_does():
    random, passed = Random(0), 0
    for problem in versions("logic-gate", False)[:100]:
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
    assert passed > 25


def test_a_typed_tie_is_not_lost_to_rounding():
    problems = versions("logic-gate", False)
    problem = next(p for p in problems if "gate x0 AND x1" in p.text and "with w0 =" in p.text)
    w0 = after("with w0 =", problem.text)
    ties = [(n / 100, -round(w0 + n / 100, 2)) for n in range(1, 100)]
    w1, b = next((w1, b) for w1, b in ties if w0 + w1 + b > 0)  # in floats, this would pass
    assert "z = 0, which is not above 0" in problem.mark(f"{w0}, {w1}, {b}").message
    assert problem.mark(f"{w0}, {w1 + 0.01:.2f}, {b}").right
