"""Feedback never misleads, never depends on a comment, and never changes a status."""

import pytest
from course.slips import edited
from course.transcript import checked
from course.work import work

from perceptron_from_scratch.exercises import check_here, find_exercise


def findings(name, body):
    return checked(name, body).message.split("\n")[1]


def test_where_no_rule_is_sure_there_is_only_the_input_and_the_two_values():
    result = checked("tanh_slope", "return 3 - output**5 * 7 + abs(output) / 9")
    assert result.rules == ()
    assert [line.split()[0] for line in result.message.split("\n")[1:]] == [
        "Input:",
        "Got:",
        "Expected:",
        "See",
    ]


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (
            "softmax",
            "m = max(sums)\nreturn Vector([exp(z - m) / sum(map(exp, sums)) for z in sums])",
        ),
        edited("softmax_cross_entropy", "return m - ", "return -1 * -1 * 0 - "),
    ],
)
def test_an_edit_that_would_fail_an_extreme_case_is_not_offered(name, body):
    assert "`z - m`" not in findings(name, body)


def test_an_edit_that_only_makes_up_for_the_fault_comes_second():
    name, body = edited(
        "Perceptron.updated", "if use_bias:", "    if use_bias:", "b +=", "    b +="
    )
    assert checked(name, body).place.code == "if use_bias:"


@pytest.mark.parametrize(
    ("name", "body", "parts"),
    [
        (*edited("descend", "slopes[k].weights", "slopes[k]"), "`.weights` and `.bias`"),
        (*edited("descend", "learning_rate * slopes[k].bias", "slopes[k] * 2"), "`.bias`"),
        (*edited("descend", "layers[k].weights", "layers[k]"), "`.weights`, `.bias`"),
        ("Perceptron.updated", "return self + label", "`.weights` and `.bias`"),
    ],
)
def test_a_whole_record_in_arithmetic_is_told_its_parts(name, body, parts):
    assert parts in findings(name, body)
    assert "Write Matrix" not in checked(name, body).message


@pytest.mark.parametrize("sum_", ["self.weights + {}", "{} + self.weights", "self.bias - {}"])
def test_a_number_added_to_a_matrix_blames_neither_side(sum_):
    said = findings(
        "MulticlassPerceptron.updated",
        "error = features\nreturn " + sum_.format("learning_rate * (error @ features)"),
    )
    assert "One side" in said and "needs one number" not in said


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("softmax", "max_z = max(sums)\nreturn [exp(z - max) for z in sums]", "`max`|`max_z`"),
        ("Vector.norm", "my_sum = 1\nreturn sum ** 0.5", "`sum`|`my_sum`"),
        (*edited("Vector.dot", "a * b", "mul"), "`mul`|a value"),
        ("sigmoid", "return 1 / (1 + exp)", "`exp`"),
        ("sigmoid", "import math\nreturn 1 / (1 + math.exp)", "math.exp(...)"),
    ],
)
def test_a_function_in_place_of_a_variable_is_named(name, body, words):
    said = findings(name, body)
    assert all(word in said for word in words.split("|")), said


@pytest.mark.parametrize(
    "lengths",
    [
        "math.sqrt(self.norm()) * other.norm()",
        "math.sqrt(self.norm()) * math.sqrt(other.norm())",
        "self.norm() ** 0.5 * other.norm() ** 0.5",
        "self.norm() ** 2 * other.norm() ** 2",
    ],
)
def test_something_extra_is_not_called_missing(lengths):
    result = checked(*edited("Vector.angle_to", "self.norm() * other.norm()", lengths))
    assert "small_edit" in result.rules
    assert "missing" not in result.message


@pytest.mark.parametrize("comment", ["open question", "import os, log(x): raise ValueError max"])
@pytest.mark.parametrize(
    ("name", "body"),
    [
        edited("Vector.norm", "total = 0", "total = 1"),
        ("Vector.norm", "return sqrt(-1)"),
        ("Vector.norm", "return 1 / self.norm"),
        ("Vector.norm", "return int('x')"),
    ],
)
def test_a_comment_changes_nothing(name, body, comment):
    plain = checked(name, body)
    commented = checked(
        name, "\n".join(f"{line}  # {comment}" for line in body.strip().split("\n"))
    )
    assert commented.rules == plain.rules
    assert commented.message.split("\n")[1:] == plain.message.split("\n")[1:]


def test_a_renamed_parameter_is_blamed_only_if_the_call_cannot_get_in():
    assert "changed_def_line" not in checked("step", "def step(z):\n    return z").rules
    renamed = """def updated(self, x, y, rate=1.0, *, bias=True):
    move = rate * (y - self.predict(x))
    return Perceptron(self.weights + move * x, self.bias + move * bias)"""
    assert "changed_def_line" in checked("Perceptron.updated", renamed).rules


def test_code_that_opens_a_file_is_not_edited():
    name, body = edited("Vector.norm", "total = 0", "total = 1\nif not self: open('notes', 'w')")
    assert "small_edit" not in checked(name, body).rules


def test_a_guard_that_exits_is_told_to_raise_and_keeps_its_partial_credit():
    result = checked(*edited("logit", 'raise ValueError("out of range")', "print('no'); exit()"))
    assert result.partial and result.rules == ("missing_guard",)
    assert "exit()" in result.message and "raise ValueError" in result.message


def test_importing_numpy_gets_one_message():
    files = work({"Vector.norm": "return np.linalg.norm(self)"}, vector="import numpy as np")
    [result] = check_here(files, [find_exercise("norm")])
    assert "NumPy" in result.message and not result.notes


def test_python_s_warnings_about_an_edited_copy_are_not_shown(recwarn):
    checked("softmax", "powers = (exp(z) for z in sums)\nreturn Vector([p / 9 for p in powers])")
    assert not recwarn.list


@pytest.mark.parametrize(
    "e",
    ["(1 + 1 / n) ** n", "pow(1 + 1 / n, n)", "(1 + 1 / n) ** n + sum(range(n - n))"],
)
def test_an_edited_copy_cannot_hang(e):
    result = checked("sigmoid", f"n = 100000000\ne = {e}\nreturn 1 / (1 + e**-weighted_sum)")
    assert result.status == "failed"
    assert "\nExpected: " in result.message
