import ast
import json
import subprocess
import sys

import pytest
from course import files_with, save
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises.catalogue import EXERCISES
from perceptron_from_scratch.exercises.source import LIBRARY, find_definition, stub_body


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def run_pytest(folder):
    arguments = [sys.executable, "-m", "pytest", "-q", "--tb=no"]
    return subprocess.run(arguments, cwd=folder, capture_output=True).stdout.decode().splitlines()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_stubs_keep_their_signatures_and_docstrings(workspace):
    for exercise in EXERCISES:
        stub, original = (
            find_definition(ast.parse(path.read_bytes()), exercise.name)
            for path in (workspace / exercise.file, LIBRARY / f"{exercise.module}.py")
        )
        assert ast.dump(stub.args) == ast.dump(original.args)
        assert ast.get_docstring(stub) == ast.get_docstring(original)
        assert [type(node) for node in stub.body] == [ast.Expr, ast.Raise]
        assert f"`{exercise.name}`" in (workspace / "README.md").read_text(encoding="utf-8")


def test_plain_pytest_tests_the_learners_code(workspace):
    summary = run_pytest(workspace)[-1]
    assert "failed" in summary and "passed" not in summary and "error" not in summary
    summary = run_pytest(save(workspace, files_with(BEGINNER)))[-1]
    assert "passed" in summary and "failed" not in summary and "error" not in summary


def test_what_is_not_assigned_comes_complete(tmp_path, command):
    command("start", tmp_path, "--chapters", "7")
    report = json.loads(command("check", tmp_path, "--json")[1])
    assert [entry["name"] for entry in report["exercises"]] == ["step", "Perceptron.predict"]
    assert "NotImplementedError" not in (tmp_path / "my_perceptron/vector.py").read_text()
    assert sum(line.startswith("FAILED") for line in run_pytest(tmp_path)) == 4


@pytest.mark.parametrize("chapters", ["3", "ten", "10-1", "", "99"])
def test_chapters_without_exercises_are_refused(tmp_path, command, chapters):
    assert command("start", tmp_path, "--chapters", chapters)[0] == 2
    assert contents(tmp_path) == {}


def test_start_never_overwrites(workspace, command):
    before = contents(save(workspace, {"vector.py": "my work"}))
    status, printed = command("start", workspace)
    assert status == 2 and "nothing was written" in printed
    assert contents(workspace) == before


def test_check_shows_progress_the_first_fault_and_the_next_exercise(workspace, command):
    bodies = BEGINNER | {"step": "return int(weighted_sum >= 0)", "logit": "pass"}
    before = contents(save(workspace, files_with(bodies)))
    status, printed = command("check", workspace)
    assert status == 1
    for words in ["20 of 22 passed", "First thing to fix: step", "Next exercise: logit"]:
        assert words in printed
    assert command("check", workspace, "--only", "dot")[0] == 0
    assert contents(workspace) == before


def test_json_is_all_that_is_printed(workspace, command):
    save(workspace, files_with({"step": "print('hello')\nreturn int(weighted_sum > 0)"}))
    status, printed = command("check", workspace, "--json", "--only", "step")
    entry = {"name": "step", "status": "passed", "score": 1, "max_score": 1, "message": ""}
    assert (status, json.loads(printed)) == (0, {"score": 1, "max_score": 1, "exercises": [entry]})


def test_watch_checks_again_after_a_save(workspace):
    arguments = ["-m", "perceptron_from_scratch", "check", "--watch", "--json", "--only", "step"]
    with subprocess.Popen([sys.executable, *arguments], cwd=workspace, stdout=-1) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["score"] == 0
            save(workspace, {"activations.py": files_with(BEGINNER)["activations.py"]})
            assert json.loads(watcher.stdout.readline())["score"] == 1
        finally:
            watcher.kill()


def test_a_workspace_of_format_1_opens(tmp_path, command):
    (tmp_path / "assignment.json").write_text('{"format": 1, "exercises": ["step", "Vector.norm"]}')
    vector = "class Vector:\n    def norm(self):\n        return sum(x * x for x in self) ** 0.5\n"
    save(tmp_path, {"vector.py": vector, "activations.py": "def step(z):\n    return int(z > 0)\n"})
    assert "2 of 2 passed" in command("check", tmp_path)[1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 2}', "Update"),
        ("{", "damaged"),
        ("[]", "damaged"),
        ('{"format": Infinity}', "damaged"),
        ('{"format": 1, "exercises": ["fly"]}', "unknown exercises: fly"),
        ('{"format": 1, "exercises": []}', "no exercises"),
    ],
)
def test_a_bad_assignment_file_is_explained(workspace, command, text, words):
    (workspace / "assignment.json").write_text(text)
    status, printed = command("check", workspace)
    assert status == 2 and words in printed


def test_hints_grow(command):
    nudge, answer = command("hint", "DOT")[1], command("hint", "Vector.dot", 3)[1]
    assert "zip(self, other)" in answer and "zip(self, other)" not in nudge
    assert "Vector.dot" in command("hint", "nothing")[1]


def test_a_chapter_runs_on_the_learners_code(workspace, command, tmp_path):
    def run():
        return command("run", 18, "--using", workspace, "--save", tmp_path / "figures")

    status, printed = run()
    assert status == 2 and "needs the exercise sigmoid" in printed
    save(workspace, files_with(BEGINNER))
    assert run() == command("run", 18, "--save", tmp_path / "figures")
    save(workspace, files_with({"Matrix.determinant": "return 12345"}))
    assert "determinant: 12345" in run()[1]
    assert "determinant: 99" in command("run", 18, "--save", tmp_path / "figures")[1]


@pytest.mark.parametrize("chapter", [1, 5, 6, 15])  # their figures need later chapters' exercises
def test_a_learner_who_works_in_order_can_run_each_chapter(workspace, command, tmp_path, chapter):
    bodies = {e.name: BEGINNER[e.name] if e.chapter <= chapter else stub_body(e) for e in EXERCISES}
    save(workspace, files_with(bodies))
    status, printed = command("run", chapter, "--using", workspace, "--save", tmp_path / "figures")
    assert status == 0 and "Saved" in printed
