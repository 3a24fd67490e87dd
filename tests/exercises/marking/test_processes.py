"""The worker's processes: nothing disturbs the next check, and nothing is left behind."""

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
from course.work import VECTORS, failures, work

from perceptron_from_scratch import Vector, sigmoid
from perceptron_from_scratch.exercises import (
    EXERCISES,
    Checker,
    check,
    check_here,
    create_workspace,
)
from perceptron_from_scratch.exercises.marking import pool

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


@pytest.fixture
def workspace(tmp_path):
    create_workspace(tmp_path / "work")
    return solve(tmp_path / "work", BEGINNER)


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_check_in_this_process_agrees_and_leaves_no_trace():
    bodies = {"sigmoid": "return 1", "Vector.norm": "return self.x", "step": "input()"}
    files = work(bodies, vector="Vector.twice = lambda self: 2 * self")
    modules, members = set(sys.modules), dict(vars(Vector))
    assert check_here(files, EXERCISES) == check(files, EXERCISES)
    assert not [name for name in set(sys.modules) - modules if "my_perceptron" in name]
    assert (sigmoid(0), Vector([3, 4]).norm(), dict(vars(Vector))) == (0.5, 5, members)


@pytest.mark.parametrize("forks", [True, False])
def test_one_learner_cannot_disturb_the_next(monkeypatch, forks):
    if not forks:  # as on Windows
        monkeypatch.setattr(pool, "_START", f"import os; vars(os).pop('fork', 0); {pool._START}")
    right = work()
    vandal = "Vector.__len__ = None\nopen('mark', 'x')\nimport os; os._exit(1)"
    wrong = work({"Vector.norm": vandal})
    with Checker() as checker:
        for files, lost in [(wrong, ["Vector.norm"]), (right, []), (wrong, ["Vector.norm"])]:
            assert list(failures(checker.check(files, VECTORS))) == lost


def waiting(workspace, tmp_path):
    """Make the learner's code say which processes it is running in, and then wait."""
    say = "open('processes', 'w').write(f'{os.getpid()} {os.getppid()}')"
    solve(workspace, {"Vector.norm": f"import os, time\n{say}\ntime.sleep(1000)"})
    (tmp_path / "temporary").mkdir()
    return lambda: "".join(p.read_text() for p in tmp_path.glob("temporary/*/processes")).split()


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
            wait_for(said)
            processes = said()
            assert all(map(is_running, processes))
            process.send_signal(getattr(signal, how))
            wait_for(lambda: not any(map(is_running, processes)))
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
