"""The limits on a learner's code."""

import sys

import pytest
from course.work import VECTORS, failures, work

from perceptron_from_scratch.exercises import check, check_here
from perceptron_from_scratch.exercises.marking import pool

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return [0 for _ in iter(int, 1) if False]",
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "try:\n    while True: pass\nexcept: return sqrt(self @ self)",
    ],
)
def test_an_endless_loop_is_stopped_by_counting(body):
    files = work({"Vector.norm": body})
    [result] = failures(check_here(files, VECTORS)).values()
    assert (result.name, result.status, result.limit) == ("Vector.norm", "timeout", True)
    assert "500,000 steps" in result.message and "vector.py, line" in result.message


@pytest.mark.slow
@posix
def test_a_loop_inside_python_itself_is_stopped():
    bodies = {"Vector.norm": "return sum(iter(int, 1))"}
    [result] = failures(check(work(bodies), VECTORS)).values()
    assert (result.name, result.status, result.limit) == ("Vector.norm", "timeout", True)
    assert "sum(iter(int, 1))" in result.message


@posix
@pytest.mark.parametrize("body", ["time.sleep(1000)", "while True: time.sleep(0.01)"])
def test_code_that_only_waits_is_stopped(monkeypatch, body):
    hurried = f"import {pool.__package__}.backstops as b; b.WAITING_SECONDS = 1; main()"
    monkeypatch.setattr(pool, "_START", pool._START.replace("main()", hurried))
    files = work({"Vector.norm": body}, vector="import time")
    [result] = failures(check(files, VECTORS)).values()
    assert (result.name, result.status, result.place.code) == ("Vector.norm", "timeout", body)
