"""A released workspace of format 2 is checked, tested, added to and graded as it was."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

import perceptron_from_scratch

HERE = Path(__file__).parent


@pytest.fixture
def old(tmp_path):
    with ZipFile(HERE / "workspaces_format_2.zip") as archive:
        archive.extractall(tmp_path / "old")
    return tmp_path / "old"


@pytest.fixture
def check(command):
    return lambda folder: json.loads(command("check", folder, "--json")[1])


@pytest.fixture
def grade(command, tmp_path):
    """Each student's row of grades.csv. A submission is a workspace's folder or a zip."""

    def run(submissions, *options):
        sent, marks = tmp_path / "class", tmp_path / "marks"
        sent.mkdir()
        for path in submissions:
            (shutil.copytree if path.is_dir() else shutil.copy)(path, sent / path.name)
        status, printed = command("grade", sent, "--out", marks, "--seed", 1, *options)
        assert status == 0, printed
        with (marks / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    return run


def totals(rows):
    return {name: (float(row["score"]), float(row["max_score"])) for name, row in rows.items()}


def statuses(report):
    return {result["name"]: result["status"] for result in report["exercises"]}


def python(folder, *arguments):
    """Run Python in a workspace, on the package that is under test."""
    library = Path(perceptron_from_scratch.__file__).parent.parent
    environment = os.environ | {"PYTHONPATH": str(library)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )


def without_the_guard(old):
    """`extra`, with a projection that is right on ordinary inputs only."""
    folder = shutil.copytree(old / "extra", old / "unguarded")
    path = folder / "my_perceptron/extra.py"
    text = path.read_text("utf-8").replace('raise ValueError("no direction")', "return onto")
    path.write_text(text, "utf-8")
    return folder


@pytest.mark.parametrize(
    ("name", "status", "score", "most"),
    [
        ("all", "not_started", 0, 27),
        ("beginner", "passed", 27, 27),
        ("own_bodies", "passed", 27, 27),
        ("extra_handout", "not_started", 0, 23),
        ("extra", "passed", 23, 23),
    ],
)
def test_a_workspace_keeps_its_exercises_and_its_marks(old, check, name, status, score, most):
    assigned = json.loads((old / name / "assignment.json").read_bytes())["exercises"]
    report = check(old / name)
    assert statuses(report) == dict.fromkeys(assigned, status)
    assert (report["score"], report["max_score"]) == (score, most)
    assert not score or not any(result["message"] for result in report["exercises"])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["beginner", "own_bodies", "extra"])
def test_a_workspaces_own_tests_pass(old, name):
    ran = python(old / name, "-m", "pytest", "-q")
    assert ran.returncode == 0 and "skipped" not in ran.stdout, ran.stdout + ran.stderr


def test_a_workspaces_own_tests_notice_a_slip(old):
    ran = python(without_the_guard(old), "-m", "pytest", "-q", "tests/test_extra.py")
    assert ran.returncode == 1 and "projection" in ran.stdout, ran.stdout + ran.stderr


def test_a_learners_script_imports_their_package(old):
    script = (
        "from my_perceptron import Vector as V, projection as p; print(*p(V([3, 4]), V([2, 0])))"
    )
    ran = python(old / "extra", "-c", script)
    assert [float(x) for x in ran.stdout.split()] == [3, 0], ran.stderr


def test_a_chapter_runs_on_a_workspace(old):
    ran = python(old / "beginner", "-m", "perceptron_from_scratch", "run", "8", "--using", ".")
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_instructors_hints_and_partial_credit_are_kept(old, command, check, monkeypatch):
    assert check(without_the_guard(old))["score"] == 21
    monkeypatch.chdir(old / "extra_handout")
    assert "is zero only once" in command("hint", "projection", 2)[1]


def test_chapters_are_added_to_a_workspace(old, command, check):
    assert command("start", old / "extra", "--chapters", "11", "--add")[0] == 0
    report = check(old / "extra")
    assert (report["score"], report["max_score"]) == (23, 24)
    assert statuses(report)["sigmoid"] == "not_started"


def test_a_handouts_own_exercises_are_added_to_a_workspace(old, command, check):
    assert command("start", old / "beginner", "--add", "--extra", old / "extra_handout")[0] == 0
    shutil.copy(old / "extra/my_perceptron/extra.py", old / "beginner/my_perceptron")
    assert list(statuses(check(old / "beginner")).values()) == ["passed"] * 30


def test_a_class_is_graded(old, grade):
    rows = grade([old / "all", old / "beginner", old / "own_bodies"], "--assignment", old / "all")
    assert totals(rows) == {"all": (0, 27), "beginner": (27, 27), "own_bodies": (27, 27)}


@pytest.mark.parametrize("handout", ["extra_handout", "made today"])
def test_the_instructors_file_grades_a_class(old, command, grade, handout):
    own, most, slipped, unset = ["--extra", old / "week3.py"], 23, 21, 0
    if handout == "made today":  # so with a point for each, and no partial credit
        assert command("start", old / handout, "--chapters", "1-10", *own)[0] == 0
        most, slipped, unset = 15, 14, 2  # that student was not set the two puzzles
    rows = grade([old / "extra", without_the_guard(old)], "--assignment", old / handout, *own)
    assert totals(rows) == {"extra": (most, most + unset), "unguarded": (slipped, most + unset)}


def test_a_browsers_download_is_checked_and_graded(old, check, grade):
    before = json.loads((HERE / "browser_format_1.json").read_bytes())["download_statuses"]
    with ZipFile(HERE / "browser_download.zip") as archive:
        archive.extractall(old / "download")
    assert statuses(check(old / "download")) == before
    [row] = grade([HERE / "browser_download.zip"], "--assignment", old / "all").values()
    assert {name: row[name] == "1" for name in before} == {
        name: status == "passed" for name, status in before.items()
    }
