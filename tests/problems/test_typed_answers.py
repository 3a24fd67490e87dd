"""Answers as people type them."""

import pytest

from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.problems import Problem


@pytest.mark.parametrize(
    ("answer", "spellings"),
    [
        (
            [0.5],
            ["1/2", ".5", "0.50", "+0.5", " 1 / 2 ", "0,5", "5e-1", "½", "(0.5)", "z = .5", "0.5."],
        ),
        ([-0.5], ["-1/2", "1/-2", "- .5", "−0.5", "–0.5", "-0,5", "x0=-.5"]),
        ([-1.4], ["7 / (-5)", "(-7) / 5", "(-7)/(5)", "-(7)/5", "7 ÷ ( −5 )", "(7/(-5))"]),
        ([-1.4, 0.5], ["(7 / (-5), (-1) / (-2))", "7/(-5) (1)/2"]),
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
            for text in [
                "nan",
                "inf",
                "1e999",
                "1+1",
                "sqrt(4)",
                "4/(1+1)",
                "1½",
                "2²",
                "print(2)",
            ]
        ],
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_not_marked(text, message):
    with pytest.raises(InputError, match=message):
        Problem("", "", [2]).mark(text)


def test_a_choice_is_typed_as_its_letter_or_its_words():
    problem = Problem("", "", [1], choices=["(1, 2)", "(1.5, -2)", "P and Q", "R alone"])
    for spelling in ["b", "B", "(b)", "B.", "b)", "1.5 -2", "B. (1.5, -2)"]:
        assert problem.mark(spelling).right, spelling
    assert not problem.mark("p and q").right
    with pytest.raises(InputError, match="from A to D"):
        problem.mark("E")
