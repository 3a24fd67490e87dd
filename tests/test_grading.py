import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest
from course import files_with, reference_files, write_tree
from course.downloads import make_class, write_download, zipped
from course.slips import SLIPS

from perceptron_from_scratch.exercises.workspace import exercises_in
from perceptron_from_scratch.grading import files as limits

RIGHT = reference_files()["activations.py"]
WRONG = files_with({"step": "return int(weighted_sum >= 0)"})["activations.py"]


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def assignment(tmp_path):
    """An assignment of one exercise, step."""
    files = {"assignment.json": '{"format": 1, "exercises": ["step"]}'}
    return write_tree(tmp_path / "assignment", files)


@pytest.fixture
def grade(tmp_path, command, assignment):
    """Grade a zip of these files. Gives each student's score, and the summary."""

    def run(files, *options):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        out = tmp_path / "out"
        arguments = tmp_path / "class.zip", "--out", out, "--assignment", assignment
        status, printed = command("grade", *arguments, *options)
        assert status == 0, printed
        scores = {row["student"]: float(row["score"]) for row in read_csv(out / "grades.csv")}
        return scores, (out / "summary.md").read_text(encoding="utf-8")

    return run


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["folders", "Canvas", "Moodle"])
def test_a_class_of_200_gets_exactly_the_expected_scores(tmp_path, command, layout):
    exercises = exercises_in("1-8")
    people = {person.last: person for person in make_class(200, exercises)}
    download = write_download(tmp_path / "download", layout, people.values())
    command("start", tmp_path / "set", "--chapters", "1-8")
    options = "--out", tmp_path / "out", "--assignment", tmp_path / "set", "--points", 50
    assert command("grade", download, *options)[0] == 0

    rows = read_csv(tmp_path / "out/grades.csv")
    assert list(rows[0])[:5] == ["student", "id", "late", "score", "max_score"]
    assert len(list((tmp_path / "out/feedback").iterdir())) == 200
    for row in rows:
        person = people.pop(row["student"].replace("Zoë", "").strip())
        assert {e.name for e in exercises if row[e.name] == "1"} == person.passes
        assert (float(row["score"]), row["max_score"]) == (5 * len(person.passes), "50")
        assert row["id"] == ("" if layout == "folders" else str(person.id))
        assert (row["late"] == "yes") == (layout == "Canvas" and person.id % 5 == 0)
    assert not people


@pytest.mark.parametrize(
    ("path", "student"),
    [
        ("a b/activations.py", "a b"),
        ("ab_12_34_activations-1.py", "ab"),
        ("LATE_anon_x7Q_34_activations.py", "anon"),
        ("A B_12_assignsubmission_file_/activations.py", "A B"),
        ("A B_12_assignsubmission_file_activations.py", "A B"),
        ("submissions/ab_12_34_activations.py", "ab"),
        ("a b\\my_perceptron\\activations.py", "a b"),
    ],
)
def test_each_form_of_name(grade, path, student):
    assert grade({path: RIGHT})[0] == {student: 1}


def test_the_latest_copy_that_was_worked_on_is_used(grade):
    stub = files_with(
        {"step": 'raise NotImplementedError("step")  # replace this line with your code'}
    )["activations.py"]
    scores, summary = grade(
        {
            "a/activations.py": WRONG,
            "a/activations (2).py": RIGHT,
            "b/my_perceptron/activations.py": stub,
            "b/activations.py": RIGHT,
        }
    )
    assert scores == {"a": 1, "b": 1}
    assert "activations (2).py was used, and not activations.py" in summary


def test_nothing_is_dropped_in_silence(grade):
    files = {"a/activations.py": RIGHT, "a/essay.pdf": "", "stray.py": "", "b/": ""}
    scores, summary = grade(files | {"c.zip": "not a zip", "d/work.rar": ""})
    assert scores == {"a": 1, "b": 0, "c": 0, "d": 0}
    for words in ["essay.pdf", "stray.py", "b: No activations.py", "c.zip cannot be", "work.rar"]:
        assert words in summary


def test_a_students_tests_and_settings_have_no_effect(grade):
    cheat = "import os; os._exit(0)"
    extras = ["conftest.py", "tests/test_activations.py", "sitecustomize.py", "json.py", "math.py"]
    files = {f"{who}/{name}": cheat for who in "ab" for name in extras}
    scores, _ = grade(files | {"a/activations.py": RIGHT, "b/activations.py": WRONG})
    assert scores == {"a": 1, "b": 0}


def test_bad_archives_cost_only_their_sender(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5 * limits.MEGABYTE)
    nested = {"activations.py": RIGHT}
    for _ in range(limits.MAX_NESTING):
        nested = {"inner.zip": zipped(nested)}
    outside = tmp_path / "escaped.py"
    scores, summary = grade(
        {
            "nested/inner.zip": nested["inner.zip"],
            "too deep.zip": zipped(nested),
            "bomb.zip": zipped({"activations.py": RIGHT, "zeros": bytes(6_000_000)}),
            "long/activations.py": RIGHT + "#" * 1_000_000,
            "climber.zip": zipped(
                {"activations.py": RIGHT, str(outside): "", "../" * 20 + str(outside): ""}
            ),
        }
    )
    assert scores == {"nested": 1, "too deep": 0, "bomb": 0, "long": 0, "climber": 1}
    for words in ["may nest 3 deep", "unpacks to more than", "larger than 1 MB"]:
        assert words in summary
    assert not outside.exists()


def test_students_code_sees_a_minimal_environment(grade, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    body = "import os\nreturn int(weighted_sum > 0 and 'COURSE_TOKEN' not in os.environ)"
    assert grade({"a/activations.py": files_with({"step": body})["activations.py"]})[0] == {"a": 1}


def test_names_stay_text(grade, tmp_path):
    scores, summary = grade({"=1+1/activations.py": RIGHT, "<b>x/essay.pdf": ""})
    assert scores == {"'=1+1": 1, "<b>x": 0}
    assert "`<b>x: " in summary


def test_feedback_and_summary_name_the_mistakes(grade, tmp_path):
    people = {"a": WRONG, "b": WRONG, "c": RIGHT}
    _, summary = grade({f"{who}/activations.py": text for who, text in people.items()}, "--seed", 9)
    for words in ["2 of 3 fire at exactly zero", "1 of 3 (33%)", "Seed: 9", "pass_rates.png"]:
        assert words in summary
    assert (tmp_path / "out/pass_rates.png").read_bytes().startswith(b"\x89PNG")
    feedback = (tmp_path / "out/feedback/a.txt").read_text(encoding="utf-8")
    assert "Input:    step(0.0)" in feedback and "you fire at exactly zero" in feedback


def test_a_regrade_repeats_exactly(tmp_path, command):
    download = write_download(tmp_path / "class", "Moodle", make_class(4, exercises_in("1-23")))
    runs = []
    for out in (tmp_path / "first", tmp_path / "second"):
        command("grade", download, "--out", out, "--seed", 5)
        runs.append({path.name: path.read_bytes() for path in out.rglob("*.*")})
    assert len(runs[0]) == 7 and runs[0] == runs[1]


def test_bad_requests_are_refused_before_any_grading(tmp_path, command):
    write_tree(tmp_path, {"class/a/x.py": "", "old/grades.csv": "kept", "loose/vector.py": ""})
    for submissions, out, words in [
        ("class", "old", "not empty"),
        ("class", "class/out", "among the submissions"),
        ("loose", "new", "No submissions"),
        ("missing.zip", "new", "missing.zip"),
    ]:
        status, printed = command("grade", tmp_path / submissions, "--out", tmp_path / out)
        assert status == 2 and words in printed
    assert (tmp_path / "old/grades.csv").read_text() == "kept"
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_keeps_the_results_so_far_and_leaves_no_process(tmp_path, assignment):
    pids = tmp_path / "pids"
    body = f"import os, time\nprint(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True)\n"
    slow = files_with({"step": body + "time.sleep(60)"})["activations.py"]
    files = {"a/activations.py": RIGHT} | {f"z{n}/activations.py": slow for n in range(500)}
    out = tmp_path / "out"
    arguments = write_tree(tmp_path / "class", files), "--out", out, "--assignment", assignment
    grader = subprocess.Popen(
        [sys.executable, "-m", "perceptron_from_scratch", "grade", *arguments],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while grader.poll() is None and not (pids.exists() and (out / "feedback/a.txt").exists()):
        time.sleep(0.05)
    grader.send_signal(signal.SIGINT)
    assert grader.wait() == 130
    assert read_csv(out / "grades.csv")[0]["score"] == "1"
    assert "z99" in (out / "summary.md").read_text().partition("Not graded")[2]
    for pid in pids.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="runs shell scripts")
@pytest.mark.parametrize("sent", ["work", "nothing", "no folder"])
def test_the_autograder_works_in_a_stand_in_for_gradescope(tmp_path, command, sent):
    command("start", tmp_path / "set", "--chapters", "1-8")
    options = "--assignment", tmp_path / "set", "--points", 20, "--seed", 3
    assert command("gradescope", "--out", tmp_path / "a.zip", *options)[0] == 0
    assert command("gradescope", "--out", tmp_path / "a.zip")[0] == 2  # it is not overwritten
    root = tmp_path / "autograder"
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(root / "source")
    shutil.copy(root / "source/run_autograder", root)
    body = SLIPS["Perceptron.updated", "never update the bias"]
    work = files_with({"Perceptron.updated": body}) if sent == "work" else {"notes.txt": ""}
    if sent != "no folder":
        write_tree(root / "submission", work)

    # This Python, without the packages that are installed in it.
    write_tree(tmp_path, {"bin/python3": f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n'})
    (tmp_path / "bin/python3").chmod(0o755)
    environment = {"PATH": f"{tmp_path / 'bin'}:{os.defpath}"}
    subprocess.run(["bash", root / "source/setup.sh"], env=environment, check=True)
    subprocess.run(["bash", root / "run_autograder"], env=environment, cwd=root)
    results = json.loads((root / "results/results.json").read_text())
    assert results["score"] == (18 if sent == "work" else 0)
    if sent == "work":
        assert sum(test["score"] for test in results["tests"]) == 18
        [failed] = [test for test in results["tests"] if test["status"] == "failed"]
        assert "never update the bias" in failed["output"] and "seed 3" in results["output"]
