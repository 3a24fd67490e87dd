"""How a learner's code is run: what is left out, the limits, and what is left behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Event, Timer

import pytest
from course import solve
from course.beginner import BEGINNER

from perceptron_from_scratch import Vector, sigmoid
from perceptron_from_scratch.exercises.catalogue import EXERCISES, find_exercise
from perceptron_from_scratch.exercises.handout.workspace import create_workspace, exercises_in
from perceptron_from_scratch.exercises.marking import pool as runner
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.exercises.marking.pool import Checker, check
from perceptron_from_scratch.exercises.results import notes_of
from perceptron_from_scratch.exercises.source import read_sources

VECTORS = exercises_in("1-4")
NORM = BEGINNER["Vector.norm"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


@pytest.fixture
def workspace(tmp_path):
    create_workspace(tmp_path / "work")
    return solve(tmp_path / "work", BEGINNER)


def failures(results):
    return {result.name: result for result in results if not result.score}


def ending_with(workspace, text):
    files = dict(read_sources(workspace))
    files["my_perceptron/vector.py"] += f"\n{text}\n".encode()
    return files


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    "demo",
    [
        "input('Press Enter')",
        "name = input()",
        "print(Vector([1]).dot(Vector([1, 2])))",
        "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()",
        "import numpy as np",
        "while True:\n    pass",
        "for entry in iter(int, 1):\n    total = entry",
        "import time\ntime.sleep(1000)",
        "import os\nos._exit(0)",
        "answer = sum(iter(int, 1))",
        "oops = 1 / 0",
        "    print(input())",
        "    answer = input()",
        "for Vector in range(3):\n    print(Vector)",
        "def main():\n    input()\nmain()",
        "if __name__ == '__main__':\n    sqrt = None",
        "assert Vector([3, 4]).norm() == 6",
    ],
)
def test_code_outside_the_functions_costs_nothing_and_earns_a_note(workspace, demo):
    results = check_here(ending_with(workspace, demo), VECTORS)
    assert failures(results) == {}
    [note] = notes_of(results)
    assert (note.kind, note.file) == ("left_out", "my_perceptron/vector.py") and note.lines


@pytest.mark.parametrize(
    "setup",
    [
        "power = float('0.5')",
        "one = int('1')\npower = one / 2",
        "table = []\nfor n in range(3):\n    table.append(n / 4)\npower = table[2]",
        "try:\n    from nowhere import power\nexcept ImportError:\n    power = 0.5",
        "from dataclasses import dataclass\n@dataclass\nclass Half:\n"
        "    value: float\npower = Half(0.5).value",
        "from beside import power",
    ],
)
def test_what_the_functions_need_is_run(workspace, setup):
    (workspace / "beside.py").write_text("power = float('0.5')")
    solve(workspace, {"Vector.norm": "return sum(x * x for x in self) ** power"})
    results = check_here(ending_with(workspace, setup), VECTORS)
    assert failures(results) == {} and notes_of(results) == []


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("import numpy as power", "NumPy"),
        ("power = input()", "input()"),
        ("power = 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_failed_line_costs_only_the_functions_that_need_it(workspace, setup, words):
    solve(workspace, {"Vector.norm": "return sum(x * x for x in self) ** power"})
    [result] = failures(check_here(ending_with(workspace, setup), VECTORS)).values()
    assert result.name == "Vector.norm" and words in result.message and setup in result.message


def test_a_file_saved_as_utf_16_is_named_with_the_cure(workspace):
    path = workspace / "my_perceptron/matrix.py"
    path.write_bytes(path.read_text().encode("utf-16"))
    results = check(workspace, VECTORS)
    assert set(failures(results)) == {"Matrix.transpose", "Matrix.__matmul__"}
    assert "UTF-16" in notes_of(results)[0].text and "Save As" in results[2].message


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("Vector.dot", "return self @ other"),
        ("Vector.dot", "return (Matrix([self]) @ other)[0]"),
        ("Vector.norm", "return theirs(self)"),
        ("Vector.angle_to", "require_directions(self, other)\nreturn careful_angle(self, other)"),
        ("sigmoid", "from . import sigmoid as theirs\nreturn theirs(weighted_sum)"),
        ("step", "import sys\nreturn sys.modules['perceptron_from_scratch'].step(weighted_sum)"),
        ("step", "import runpy, sys\n"
            "file = sys.modules['perceptron_from_scratch'].activations.__file__\n"
            "return runpy.run_path(file, None, 'perceptron_from_scratch.x')['step'](weighted_sum)"),
        ("train_perceptron", "from itertools import islice\n"
            "stream = perceptron_epochs(examples, learning_rate, start=start, use_bias=use_bias)\n"
            "*_, last = run = list(islice(stream, max_epochs))\n"
            "return TrainingRun(last[0], not last[1], [e[1] for e in run], last.best)"),
    ],
)  # fmt: skip
def test_handing_an_exercise_to_the_library_does_not_pass(workspace, name, body):
    files = ending_with(solve(workspace, {name: body}), "theirs = Vector.norm")
    [result] = check(files, [find_exercise(name)])
    assert result.status == "error"
    assert (
        "the solution" in result.message
        or "library's answer" in result.message
        or "for ever" in result.message
        or "recursion" in result.message
    )


@pytest.mark.parametrize("norm", [NORM, "return sqrt(self.dot(self))"])
def test_functions_that_call_each_other_for_ever_cost_one_exercise(workspace, command, norm):
    dot = (
        "if len(self) != len(other): raise ValueError\n"
        "if not (any(self) and any(other)): return 0\n"
        "self.angle_to(other)\nreturn fsum(a * b for a, b in zip(self, other))"
    )
    files = read_sources(solve(workspace, {"Vector.dot": dot, "Vector.norm": norm}))
    [result] = failures(check_here(files, EXERCISES)).values()
    assert result.name == "Vector.dot"
    assert "Vector.dot calls Vector.angle_to, which calls" in result.message
    assert check(files, EXERCISES, only="Vector.dot") == [result]
    assert check_here(files, EXERCISES, only="Vector.angle_to")[0].score
    printed = command("run", 4, "--using", workspace, "--save", workspace / "figures")[1]
    assert "Vector.dot calls Vector.angle_to, which calls" in printed


def test_a_loop_that_only_the_learners_versions_make_costs_one_exercise(workspace):
    bodies = {
        "sigmoid": "logit(0.5)" + BEGINNER["sigmoid"],
        "logit": "sigmoid(0)" + BEGINNER["logit"],
    }
    files = read_sources(solve(workspace, bodies))
    [result] = failures(check_here(files, EXERCISES)).values()
    assert "sigmoid calls logit, which calls sigmoid" in result.message
    assert check_here(files, EXERCISES, only="sigmoid") == [result]


def test_a_loop_that_only_the_librarys_version_would_make_costs_nothing(workspace):
    bodies = {
        "Vector.dot": "if len(self) == len(other) and any(self) and any(other):\n"
        "    self.angle_to(other)" + BEGINNER["Vector.dot"],
        "Vector.angle_to": BEGINNER["Vector.angle_to"]
        .replace("self.dot(other)", "fsum(map(mul, self, other))")
        .replace("import math", "import math\nif len(self) != len(other): raise ValueError"),
    }
    assert failures(check_here(read_sources(solve(workspace, bodies)), VECTORS)) == {}


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "return [0 for _ in iter(int, 1) if False]",
        "while True:\n    try:\n        while True: pass\n    except: pass",
        "try:\n    while True: pass\nexcept: return hypot(*self)",
    ],
)
def test_an_endless_loop_is_stopped_by_counting(workspace, body):
    files = read_sources(solve(workspace, {"Vector.norm": body}))
    [result] = failures(check_here(files, VECTORS)).values()
    assert (result.name, result.status, result.limit) == ("Vector.norm", "timeout", True)
    assert "500,000 steps" in result.message and "vector.py, line" in result.message


@pytest.mark.slow
@posix
def test_a_loop_inside_python_itself_is_stopped(workspace):
    solve(workspace, {"Vector.norm": "return sum(iter(int, 1))"})
    [result] = failures(check(workspace, VECTORS)).values()
    assert (result.name, result.status, result.limit) == ("Vector.norm", "timeout", True)
    assert "sum(iter(int, 1))" in result.message


@pytest.mark.slow
def test_a_stall_costs_no_mark(workspace):
    solve(workspace, {"Vector.norm": "import time\ntime.sleep(waits.pop() if waits else 0)" + NORM})
    assert failures(check(ending_with(workspace, "waits = [4]"), VECTORS)) == {}


def test_the_clock_is_the_backstop(workspace, monkeypatch):
    hurried = (
        "import perceptron_from_scratch.exercises.marking.worker as w; w.CLOCK_SECONDS = 1; main()"
    )
    monkeypatch.setattr(runner, "_START", runner._START.replace("main()", hurried))
    solve(workspace, {"Vector.norm": "import time; time.sleep(1000)"})
    result = failures(check(workspace, VECTORS))["Vector.norm"]
    assert result.status == "timeout" and "time.sleep(1000)" in result.message


def test_a_check_in_this_process_agrees_and_leaves_no_trace(workspace):
    solve(workspace, {"sigmoid": "return 1", "Vector.norm": "return self.x", "step": "input()"})
    files = ending_with(workspace, "Vector.twice = lambda self: 2 * self")
    modules, members = set(sys.modules), dict(vars(Vector))
    assert check_here(files, EXERCISES) == check(files, EXERCISES)
    assert not [name for name in set(sys.modules) - modules if "my_perceptron" in name]
    assert (sigmoid(0), Vector([3, 4]).norm(), dict(vars(Vector))) == (0.5, 5, members)


@pytest.mark.parametrize("forks", [True, False])
def test_one_learner_cannot_disturb_the_next(workspace, monkeypatch, forks):
    if not forks:  # as on Windows
        monkeypatch.setattr(
            runner, "_START", f"import os; vars(os).pop('fork', 0); {runner._START}"
        )
    right = read_sources(workspace)
    vandal = "Vector.__len__ = None\nopen('mark', 'x')\nimport os; os._exit(1)"
    wrong = read_sources(solve(workspace, {"Vector.norm": vandal}))
    with Checker() as checker:
        for files, lost in [(wrong, ["Vector.norm"]), (right, []), (wrong, ["Vector.norm"])]:
            assert list(failures(checker.check(files, VECTORS))) == lost


def waiting(workspace, tmp_path):
    """Make the learner's code say which processes it is running in, and then wait."""
    said = tmp_path / "processes"
    say = f"open({str(said)!r}, 'w').write(f'{{os.getpid()}} {{os.getppid()}}')"
    solve(workspace, {"Vector.norm": f"import os, time\n{say}\ntime.sleep(1000)"})
    (tmp_path / "temporary").mkdir()
    return said


def is_running(process):
    if sys.platform == "linux":  # where `ps` may not be installed
        try:
            with open(f"/proc/{process}/stat") as status:
                return status.read().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False
    state = subprocess.run(["ps", "-o", "stat=", "-p", process], capture_output=True).stdout.strip()
    return state[:1] not in (b"", b"Z")


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_nothing_is_left_however_a_check_is_stopped(workspace, tmp_path, how):
    said, temporary = waiting(workspace, tmp_path), tmp_path / "temporary"
    command = [sys.executable, "-m", "perceptron_from_scratch", "check", str(workspace)]
    environment = os.environ | {"TMPDIR": str(temporary)}

    def listen():  # tests that run in the background inherit a deafness to these
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, env=environment, preexec_fn=listen) as process:
        try:
            wait_for(lambda: said.exists() and said.read_text())
            assert list(temporary.iterdir()) and all(map(is_running, said.read_text().split()))
            process.send_signal(getattr(signal, how))
            wait_for(lambda: not any(map(is_running, said.read_text().split())))
        finally:
            process.kill()
    assert list(temporary.iterdir()) == []


def test_stop_interrupts_a_check(workspace, tmp_path, monkeypatch):
    waiting(workspace, tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    stop = Event()
    Timer(1, stop.set).start()
    with pytest.raises(KeyboardInterrupt):
        check(workspace, VECTORS, stop=stop)
    assert list(Path(tmp_path, "temporary").iterdir()) == []
