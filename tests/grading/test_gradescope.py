"""The autograder, run in a stand-in for Gradescope's container."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from glob import glob
from pathlib import Path

import pytest
from course import files_with, formulas_in, write_tree
from course.downloads import edited, loose, released, solved, todays

pytestmark = pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="runs bash")

# Gradescope's own Python is 3.10, so that is used if pyenv has it.
PYTHON = [*glob(os.path.expanduser("~/.pyenv/versions/3.10*/bin/python")), sys.executable][0]
WEEK = formulas_in("1-8")
UNIT = '''
from perceptron_from_scratch import Vector
from perceptron_from_scratch.exercises import exercise

@exercise(inputs=lambda random: (Vector([random.randint(1, 99), random.randint(-99, 99)]),))
def unit(vector: Vector) -> Vector:
    """The vector of length 1 that points the same way."""
    secret_length = vector.norm()
    return vector / secret_length
'''


@pytest.fixture
def autograder(tmp_path, command):
    """Build the zip with these options. Gives a function from a submission to its results."""

    def build(*options, python=PYTHON):
        status, printed = command("gradescope", "--out", tmp_path / "a.zip", *options)
        assert status == 0, printed
        root = tmp_path / "autograder"
        with zipfile.ZipFile(tmp_path / "a.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        shutil.copy(root / "source/run_autograder", root)
        write_tree(tmp_path, {"bin/python3": f'#!/bin/sh\nexec "{python}" -S "$@"\n'})
        (tmp_path / "bin/python3").chmod(0o755)
        environment = {"PATH": f"{tmp_path / 'bin'}:{os.defpath}"}
        subprocess.run(["bash", root / "source/setup.sh"], env=environment, check=True)

        def submit(files):
            shutil.rmtree(root / "submission", ignore_errors=True)
            write_tree(root / "submission", files)
            subprocess.run(["bash", root / "run_autograder"], env=environment, cwd=root)
            return json.loads((root / "results/results.json").read_text())

        return submit

    return build


def out_of(results):
    return results["score"], round(sum(test["max_score"] for test in results["tests"]), 9)


def test_with_no_seed_stated_each_submission_draws_its_own(tmp_path, autograder):
    submit = autograder("--assignment", write_tree(tmp_path / "set", todays(WEEK)))
    first, second = (submit(loose(todays(WEEK)))["output"] for _ in range(2))
    assert "(seed " in first and first != second


def test_points_partial_credit_and_feedback(tmp_path, command, autograder):
    handout = todays(WEEK)
    assignment = json.loads(handout["assignment.json"])
    assignment |= {"points": {"Vector.dot": 5, "step": 7}, "partial_credit": 0.5}
    write_tree(tmp_path / "set", handout | {"assignment.json": json.dumps(assignment)})
    submit = autograder("--assignment", tmp_path / "set", "--points", 40, "--seed", 3)
    assert (
        command("gradescope", "--out", tmp_path / "a.zip", "--assignment", tmp_path / "set")[0] == 2
    )

    slips = {"Vector.dot": "return sum(a * b for a, b in zip(self, other))", "step": "return 1"}
    results = submit(loose(edited(solved(handout, WEEK), slips)))
    assert out_of(results) == (21, 40) and "8 of 10 passed (seed 3)" in results["output"]
    assert sum(test["score"] for test in results["tests"]) == 21
    failed = [test for test in results["tests"] if test["status"] == "failed"]
    assert [(test["score"], test["max_score"]) for test in failed] == [(5, 10), (0, 14)]
    assert all(test["output"] and test["visibility"] == "visible" for test in failed)
    assert out_of(submit({"notes.txt": ""})) == (0, 40)
    assert submit({})["score"] == 0  # not even a folder


def test_a_format_1_workspace_keeps_its_mark(tmp_path, autograder):
    submit = autograder("--assignment", write_tree(tmp_path / "set", released("all")))
    assert out_of(submit(released("beginner"))) == (22, 22)
    assert out_of(submit(released("chapters_1_10"))) == (0, 22)


def test_the_assignment_must_be_named(tmp_path, command, capsys):
    with pytest.raises(SystemExit, match="2"):
        command("gradescope", "--out", tmp_path / "a.zip")
    assert "--assignment" in capsys.readouterr().err and not (tmp_path / "a.zip").exists()


def test_scores_are_rounded(tmp_path, autograder):
    week = formulas_in("4")
    submit = autograder("--assignment", write_tree(tmp_path / "set", todays(week)), "--points", 50)
    results = submit(solved(todays(week), week[:2]))
    scores = [(test["score"], test["max_score"]) for test in results["tests"]]
    assert results["score"] == 33.33 and scores == [(16.67, 16.67), (16.67, 16.67), (0, 16.67)]


def is_open_to_all(python):
    folders = Path(python).resolve().parents
    return Path(python).exists() and all(folder.stat().st_mode & 0o001 for folder in folders)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="Gradescope runs as root")
def test_students_code_runs_as_a_user_who_can_reach_nothing_of_ours(
    tmp_path, autograder, assignment
):
    python = next(filter(is_open_to_all, [PYTHON, sys.executable, "/usr/bin/python3"]), None)
    if python is None:
        pytest.skip("every Python here is in a folder that only root can enter")
    submit = autograder("--assignment", assignment, python=python)
    body = (
        "import os, statistics\n"  # this one is not loaded yet
        "is_plain = 0 not in (os.getuid(), os.geteuid(), os.getgid(), *os.getgroups())\n"
        "return int(weighted_sum > 0 and is_plain)"
    )
    assert submit({"activations.py": files_with({"step": body})["activations.py"]})["score"] == 1
    root = (tmp_path / "autograder").stat()
    assert root.st_uid == 0 and not root.st_mode & 0o077


def test_code_for_a_newer_python_is_told_so_even_while_results_are_held_back(
    autograder, assignment
):
    if "3.10" not in PYTHON and sys.version_info >= (3, 12):
        pytest.skip("needs a Python before 3.12")
    submit = autograder("--assignment", assignment, "--visibility", "hidden")
    body = "import math\nreturn int(math.sumprod([weighted_sum], [1]) > 0)"
    results = submit({"activations.py": files_with({"step": body})["activations.py"]})
    assert "A newer Python" in results["output"] and "3.12" in results["tests"][0]["output"]


def test_results_can_be_held_back(tmp_path, autograder):
    files = loose(edited(solved(todays(WEEK), WEEK), {"step": "while True: pass"}))
    del files["matrix.py"]
    handout = write_tree(tmp_path / "set", todays(WEEK))
    results = autograder("--assignment", handout, "--visibility", "after_published")(files)
    assert {part["visibility"] for part in [results, *results["tests"]]} == {"after_published"}
    assert results["score"] == 7 and "No matrix.py" in results["output"]
    assert not any(word in results["output"] for word in ["7", "seed", "step"])


def test_an_instructors_own_exercise(tmp_path, command, autograder):
    extra = write_tree(tmp_path, {"mine.py": UNIT}) / "mine.py"
    command("start", tmp_path / "set", "--chapters", 7, "--extra", extra)
    stub = (tmp_path / "set/my_perceptron/extra.py").read_text(encoding="utf-8")
    sent = {
        who: stub[: stub.rindex("raise NotImplementedError")] + body
        for who, body in [("right", "return vector / vector.norm()"), ("wrong", "return vector")]
    }
    write_tree(tmp_path / "class", {f"{who}/extra.py": text for who, text in sent.items()})
    grade = "grade", tmp_path / "class", "--out", tmp_path / "out"
    named = "--assignment", tmp_path / "set"
    for arguments in [grade, (*grade, *named), ("gradescope", "--out", tmp_path / "a.zip", *named)]:
        status, printed = command(*arguments)
        assert status == 2 and "--extra" in printed

    assert command(*grade, *named, "--extra", extra)[0] == 0
    rows = (tmp_path / "out/grades.csv").read_text().splitlines()
    assert rows[1:] == ["right,,,1,4,0,0,0,1", "wrong,,,0,4,0,0,0,0"]
    submit = autograder(*named, "--extra", extra)
    assert [out_of(submit({"extra.py": text})) for text in sent.values()] == [(1, 4), (0, 4)]
    carried = [path for path in (tmp_path / "autograder/source").rglob("*") if path.is_file()]
    assert not any(b"secret_length" in path.read_bytes() for path in carried)
