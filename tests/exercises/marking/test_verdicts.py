"""One mistake costs one exercise, and what stops code is named."""

import pytest
from course.slips import SLIPS
from course.work import VECTORS, failures, verdict, work

from perceptron_from_scratch.exercises import (
    EXERCISES,
    LIBRARY_EXERCISES,
    Checker,
    check,
    check_here,
    create_workspace,
    find_exercise,
)
from perceptron_from_scratch.exercises.source import stub_body


@pytest.fixture(scope="module")
def checker():
    with Checker() as shared:
        yield shared


def test_a_fresh_workspace_scores_nothing(tmp_path):
    create_workspace(tmp_path)
    assert [result.status for result in check(tmp_path, EXERCISES)] == ["not_started"] * len(
        EXERCISES
    )


def test_a_mistake_costs_only_its_own_exercise():
    files = work({"Vector.dot": SLIPS["Vector.dot", "keep only the last product"]})
    assert list(failures(check_here(files, EXERCISES))) == ["Vector.dot"]


def test_exercises_can_be_done_in_any_order():
    done = ["train_perceptron", "gradients", "invert_layer"]
    stubs = {e.name: stub_body(e) for e in LIBRARY_EXERCISES if e.name not in done}
    assert set(failures(check_here(work(stubs), EXERCISES))) == {*stubs, "any_network"}


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("return undefined", "error", "NameError"),
        ("return self[99]", "error", "IndexError"),
        ("import sys; sys.exit(0)", "error", "exit()"),
        ("exit()", "error", "exit()"),
        ("return float(input('norm? '))", "error", "input()"),
        ("while True: pass", "timeout", "endless loop"),
        ("while True: print('hello')", "error", "prints far too much"),
        ("import numpy", "error", "NumPy"),
        ("from numpy.linalg import norm", "error", "NumPy"),
        ("from perceptron_from_scratch import Vector", "error", "the solution"),
        ("import subprocess; subprocess.Popen(['none'])", "error", "another program"),
        ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
        pytest.param(
            "return [bytearray(10**8) for _ in range(100)]",
            "error",
            "out of memory",
            marks=pytest.mark.skipif("sys.platform != 'linux'"),
        ),
    ],
)
def test_the_real_cause_is_given_with_its_line(checker, body, status, words):
    files = work({"Vector.norm": body}, VECTORS)
    [result] = failures(checker.check(files, VECTORS)).values()
    assert (result.name, result.status) == ("Vector.norm", status)
    assert words in result.message
    assert result.place.code == body and str(result.place.line) in result.message


def test_endless_recursion_is_named():
    assert "Endless recursion" in verdict("Vector.norm", "return self.norm()").message


def test_a_crash_is_never_a_pass(checker):
    files = work({"Vector.norm": "import os; os._exit(0)"})
    [result] = failures(checker.check(files, VECTORS)).values()
    assert (result.name, result.status, result.kind) == ("Vector.norm", "error", "crash")


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("Vector.dot", "return self @ other"),
        ("Vector.dot", "return (Matrix([self]) @ other)[0]"),
        ("Vector.norm", "return theirs(self)"),
        ("sigmoid", "from . import sigmoid as theirs\nreturn theirs(weighted_sum)"),
        ("step", "import sys\nreturn sys.modules['perceptron_from_scratch'].step(weighted_sum)"),
        ("step", "import runpy, sys\n"
            "file = sys.modules['perceptron_from_scratch'].activations.__file__\n"
            "return runpy.run_path(file, None, 'perceptron_from_scratch.x')['step'](weighted_sum)"),
    ],
)  # fmt: skip
def test_handing_an_exercise_to_the_library_does_not_pass(checker, name, body):
    files = work({name: body}, vector="theirs = Vector.norm")
    [result] = checker.check(files, [find_exercise(name)])
    assert result.status == "error"
    assert (
        "the solution" in result.message
        or "for ever" in result.message
        or "recursion" in result.message
    )
