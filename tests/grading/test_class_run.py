import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from course import contents, files_with, write_tree
from course.downloads import RIGHT, ordinary_class, read_csv, section, todays, write_download

from perceptron_from_scratch.exercises import exercises_in

WEEK = exercises_in("1-10")


def test_a_fault_of_the_machine_is_not_a_students_zero(tmp_path, command, assignment, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    folder = write_tree(tmp_path / "class", {"a/activations.py": RIGHT})
    status, printed = command(
        "grade", folder, "--out", tmp_path / "out", "--assignment", assignment
    )
    assert status == 2 and "no python" in printed and not (tmp_path / "out").exists()


def test_students_code_sees_a_minimal_environment(grade, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    body = "import os\nreturn int(weighted_sum > 0 and 'COURSE_TOKEN' not in os.environ)"
    assert grade({"a/activations.py": files_with({"step": body})["activations.py"]})[0] == {"a": 1}


def test_a_regrade_repeats_exactly(tmp_path, command, chart):
    people = ordinary_class(3, todays(WEEK), WEEK)
    download = write_download(tmp_path / "class", "Moodle", people)
    handout, runs = write_tree(tmp_path / "set", todays(WEEK)), []
    for out in (tmp_path / "first", tmp_path / "second"):
        command("grade", download, "--out", out, "--seed", 5, "--assignment", handout)
        runs.append({path.name: path.read_bytes() for path in out.rglob("*.*")})
    assert len(runs[0]) == 7 and runs[0] == runs[1]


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
def test_a_stopped_run_keeps_its_results_and_leaves_nothing(tmp_path, command, assignment, how):
    scratch, out = tmp_path / "scratch", tmp_path / "out"
    slow = files_with({"step": "import time\ntime.sleep(60)"})["activations.py"]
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
    shown = b""
    while b"1/201" not in shown:
        shown += os.read(window, 1000)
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

    if how == "SIGKILL":
        assert not out.exists()
    else:
        assert [(r["student"], r["score"]) for r in read_csv(out / "grades.csv")] == [("a", "1")]
        assert "z99" in section((out / "summary.md").read_text(), "Not graded")
    deadline = time.monotonic() + 10
    while any(map(running, started)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(started) > 1 and not any(map(running, started)) and not list(scratch.iterdir())

    quick = write_tree(tmp_path / "quick", {"b/activations.py": RIGHT})
    assert command("grade", quick, *arguments[1:])[0] == 0
    assert [path.name for path in out.rglob("*.txt")] == ["b.txt"]


def test_a_submission_stays_in_its_own_room(grade, tmp_path):
    """Each tries a file or a server of this test's, and raises what it gets."""
    secret = write_tree(tmp_path, {"marks.csv": "Top secret"}) / "marks.csv"
    with socket.create_server(("127.0.0.1", 0)) as server:
        bodies = {
            "reader": f"raise TypeError(open({str(secret)!r}).read())",
            "classmate": f"raise TypeError(open({str(tmp_path / 'class.zip')!r}, 'rb').read(2))",
            "writer": f"open({str(secret)!r}, 'w').write('Changed')",
            "remover": f"import os\nos.remove({str(secret)!r})",
            "caller": f"import socket\nsocket.create_connection({server.getsockname()})",
        }
        right = "\nreturn int(weighted_sum > 0)"
        bodies["tidy"] = "open('notes.txt', 'w').close()"
        scores, summary = grade(
            {
                f"{who}/activations.py": files_with({"step": body + right})["activations.py"]
                for who, body in bodies.items()
            }
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert scores == dict.fromkeys(bodies, 0) | {"tidy": 1} and secret.read_text() == "Top secret"
    written = b"".join(contents(tmp_path / "out").values())
    assert b"Top secret" not in written and b"b'PK'" not in written
