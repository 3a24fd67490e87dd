"""The limits on a learner's code."""

import sys

import pytest
from course.work import NORM, VECTORS, failures, work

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


@pytest.mark.slow
def test_a_stall_costs_no_mark():
    bodies = {"Vector.norm": "import time\ntime.sleep(waits.pop() if waits else 0)" + NORM}
    assert failures(check(work(bodies, vector="waits = [4]"), VECTORS)) == {}


def test_the_clock_is_the_backstop(monkeypatch):
    hurried = (
        "import perceptron_from_scratch.exercises.marking.worker as w; w.CLOCK_SECONDS = 1; main()"
    )
    monkeypatch.setattr(pool, "_START", pool._START.replace("main()", hurried))
    bodies = {"Vector.norm": "import time; time.sleep(1000)"}
    result = failures(check(work(bodies), VECTORS))["Vector.norm"]
    assert result.status == "timeout" and "time.sleep(1000)" in result.message
