import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from course import files_with, write_tree
from course.downloads import RIGHT, ordinary_class, read_csv, section, todays, write_download

from perceptron_from_scratch.exercises import EXERCISES


def test_a_fault_of_the_machine_is_not_a_students_zero(tmp_path, command, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    folder = write_tree(tmp_path / "class", {"a/activations.py": RIGHT})
    status, printed = command("grade", folder, "--out", tmp_path / "out")
    assert status == 2 and "no python" in printed and not read_csv(tmp_path / "out/grades.csv")


def test_students_code_sees_a_minimal_environment(grade, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    body = "import os\nreturn int(weighted_sum > 0 and 'COURSE_TOKEN' not in os.environ)"
    assert grade({"a/activations.py": files_with({"step": body})["activations.py"]})[0] == {"a": 1}


def test_a_regrade_repeats_exactly(tmp_path, command, chart):
    people = ordinary_class(4, todays(), EXERCISES)
    download = write_download(tmp_path / "class", "Moodle", people)
    runs = []
    for out in (tmp_path / "first", tmp_path / "second"):
        command("grade", download, "--out", out, "--seed", 5)
        runs.append({path.name: path.read_bytes() for path in out.rglob("*.*")})
    assert len(runs[0]) == 8 and runs[0] == runs[1]


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def family(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(p for path in lists for child in path.read_text().split() for p in family(child)),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="sends signals, and looks in /proc")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_run_keeps_its_results_and_leaves_nothing(tmp_path, assignment, how):
    asleep, scratch, out = tmp_path / "asleep", tmp_path / "scratch", tmp_path / "out"
    body = f"import os, time\nos.makedirs({str(asleep)!r}, exist_ok=True)\ntime.sleep(60)"
    slow = files_with({"step": body})["activations.py"]
    files = {"a/activations.py": RIGHT} | {f"z{n}/activations.py": slow for n in range(200)}
    arguments = write_tree(tmp_path / "class", files), "--out", out, "--assignment", assignment
    scratch.mkdir()
    window, terminal = os.openpty()
    grader = subprocess.Popen(
        [sys.executable, "-m", "perceptron_from_scratch", "grade", *arguments],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=terminal,
        stderr=terminal,
        preexec_fn=lambda: [
            signal.signal(n, signal.SIG_DFL) for n in (signal.SIGINT, signal.SIGHUP)
        ],
        start_new_session=True,
    )
    os.close(terminal)
    while grader.poll() is None and not (asleep.exists() and read_csv(out / "grades.csv")):
        time.sleep(0.05)
    time.sleep(0.5)
    started = family(grader.pid)
    if how == "SIGHUP":
        os.close(window)
    for _ in range(5):  # as an impatient person would, and to all in the terminal's group
        os.killpg(grader.pid, getattr(signal, how))
        time.sleep(0.02)
    assert grader.wait() == (-9 if how == "SIGKILL" else 130)
    if how != "SIGHUP":
        os.close(window)

    assert [(row["student"], row["score"]) for row in read_csv(out / "grades.csv")] == [("a", "1")]
    if how != "SIGKILL":
        assert "z99" in section((out / "summary.md").read_text(), "Not graded")
    deadline = time.monotonic() + 10
    while any(map(running, started)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(started) > 1 and not any(map(running, started)) and not list(scratch.iterdir())
