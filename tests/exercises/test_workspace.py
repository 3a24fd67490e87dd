import ast
import json
import re
import subprocess
import sys

import pytest
from course import bodies_in, contents, files_with, released, run_pytest, save, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises.assignment import Assignment, parse_assignment
from perceptron_from_scratch.exercises.catalogue import EXERCISES
from perceptron_from_scratch.exercises.handout.workspace import exercises_in, handout_files
from perceptron_from_scratch.exercises.source import LIBRARY, find_definition, is_stub, stub_body


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def run_python(folder, code):
    ran = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    return (ran.stdout + ran.stderr).strip()


def settle(workspace, **settings):
    path = workspace / "assignment.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))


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


@pytest.mark.parametrize("chapters", ["1-28", "1", "7", "9", "11-19", "21", "24-26"])
def test_a_handout_has_no_code_but_stubs_and_assertions(chapters):
    exercises = exercises_in(chapters)
    files = handout_files(Assignment(tuple(exercises)))
    stubs = 0
    for name in [name for name in files if name.endswith(".py")]:
        for node in ast.walk(ast.parse(files[name])):
            assert not isinstance(node, (ast.For, ast.While, ast.comprehension, ast.Lambda))
            if isinstance(node, ast.FunctionDef) and not name.startswith("tests/"):
                assert is_stub(node)
                stubs += 1
            elif isinstance(node, ast.FunctionDef):
                assert {type(line) for line in node.body} <= {
                    ast.Assign,
                    ast.Assert,
                    ast.With,
                    ast.Expr,
                }
    assert stubs == len(exercises)
    assert not re.search(
        "atan2|hypot|overload|s_epochs|n_epochs|training_steps", "".join(files.values())
    )


def test_stubs_import_what_their_docstrings_lead_to(workspace, command):
    bodies = {
        "Vector.norm": "return sqrt(self @ self)",
        "Vector.angle_to": BEGINNER["Vector.angle_to"].replace("math.acos", "acos"),
    }
    assert "from math import acos, sqrt" in (workspace / "my_perceptron/vector.py").read_text()
    assert f"2 of {len(EXERCISES)} passed" in command("check", solve(workspace, bodies))[1]


def test_plain_pytest_tests_the_learners_code(workspace):
    chosen = "worked_examples or TestTanhSlope or TestStep"
    assert run_pytest(workspace, "-k", chosen)[-1].startswith(f"{len(EXERCISES) + 2} failed,")
    solve(workspace, BEGINNER | {"tanh_slope": "return 1 - output"})
    lines = run_pytest(workspace, "-k", chosen)
    assert lines[-1].startswith(f"2 failed, {len(EXERCISES)} passed,")
    assert all("TestTanhSlope" in line for line in lines if line.startswith("FAILED"))


def test_what_is_not_assigned_comes_from_the_library(tmp_path, command):
    command("start", tmp_path, "--chapters", "7")
    solve(tmp_path, {name: BEGINNER[name] for name in ["step", "Perceptron.predict"]})
    assert "2 of 2 passed" in command("check", tmp_path)[1]
    assert run_pytest(tmp_path)[-1].startswith("4 passed")


def test_the_package_runs_the_learners_code_and_leaves_the_library_alone(workspace):
    solve(workspace, {"Vector.dot": "print('mine'); return 7", "sigmoid": "return 0.25"})
    code = """if True:
        from my_perceptron import *
        from my_perceptron.vector import Vector as Same
        import perceptron_from_scratch as book
        print(Vector([1]) @ Same([2]), book.Vector([1]) @ book.Vector([2]))
        print(Layer(Matrix([[1]]), Vector([0])).activation(0), book.sigmoid(0))
        Vector([1]).norm()"""
    lines = run_python(workspace, code).splitlines()
    assert lines[:3] == ["mine", "7 2.0", "0.25 0.5"]
    assert lines[-1] == "NotImplementedError: Vector.norm"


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
    for words in [
        f"{len(EXERCISES) - 2} of {len(EXERCISES)} passed",
        "First thing to fix: step",
        "Next exercise: logit",
    ]:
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
        ('{"format": 3}', "Update"),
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


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"point": {}}, "unknown keys: point"),
        ({"points": {"dot": 5}}, "points to dot"),
        ({"points": {"step": -1}}, "step as -1"),
        ({"points": {"step": "5"}}, 'step as "5"'),
        ({"points": {"step": True}}, "step as true"),
        ({"points": {"step": float("nan")}}, "step as NaN"),
        ({"points": 5}, "by name"),
        ({"exercises": ["step"], "points": {"step": 0}}, "no points"),
        ({"exercises": "step"}, "a list"),
        ({"partial_credit": 50}, "from 0 to 1"),
        ({"extras": {"unit": {}}}, "damaged"),
    ],
)
def test_bad_settings_are_explained(workspace, command, settings, words):
    settle(workspace, **settings)
    status, printed = command("check", workspace)
    assert status == 2 and words in printed


def test_points_and_partial_credit(tmp_path, command):
    command("start", tmp_path, "--chapters", "1")
    settle(tmp_path, points={"Vector.__add__": 5}, partial_credit=0.5)
    unguarded = "return Vector([a + b for a, b in zip(self, other)])"
    solve(tmp_path, {"Vector.__add__": unguarded, "Vector.norm": BEGINNER["Vector.norm"]})
    report = json.loads(command("check", tmp_path, "--json")[1])
    assert (report["score"], report["max_score"]) == (3.5, 6)
    assert [(e["score"], e["max_score"]) for e in report["exercises"]] == [(2.5, 5), (1, 1)]
    assert "1 of 2 passed, for 3.5 of 6 points" in command("check", tmp_path)[1]
    assignment = parse_assignment((tmp_path / "assignment.json").read_bytes())
    assert parse_assignment(assignment.to_json().encode()) == assignment


def test_hints_grow(command):
    nudge, answer = command("hint", "DOT")[1], command("hint", "Vector.dot", 3)[1]
    assert "zip(self, other)" in answer and "zip(self, other)" not in nudge
    assert "Vector.dot" in command("hint", "nothing")[1]


def test_a_hint_for_the_next_exercise_or_a_numbered_one(tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("hint") == command("hint", 1) == command("hint", "Vector.__add__")
    command("start", tmp_path, "--chapters", "7")
    solve(tmp_path, {"step": BEGINNER["step"]})
    assert command("hint") == command("hint", 2) == command("hint", "Perceptron.predict")
    assert command("hint", 1, 3) == command("hint", "step", 3)
    assert "from 1 to 2" in command("hint", 3)[1]
    solve(tmp_path, {"Perceptron.predict": BEGINNER["Perceptron.predict"]})
    assert "Every exercise passes" in command("hint")[1]


def test_a_chapter_runs_on_the_learners_code(workspace, command, tmp_path):
    def run():
        return command("run", 18, "--using", workspace, "--save", tmp_path / "figures")

    status, printed = run()
    assert status == 2 and "needs the exercise sigmoid" in printed
    solve(workspace, bodies_in(LIBRARY))
    assert run() == command("run", 18, "--save", tmp_path / "figures")
    solve(workspace, {"Matrix.determinant": "return 12345"})
    assert "determinant: 12345" in run()[1]
    assert "determinant: 99" in command("run", 18, "--save", tmp_path / "figures")[1]


@pytest.mark.parametrize("chapter", [1, 5, 6, 15])  # their figures need later chapters' exercises
def test_a_learner_who_works_in_order_can_run_each_chapter(workspace, command, tmp_path, chapter):
    bodies = {e.name: BEGINNER[e.name] if e.chapter <= chapter else stub_body(e) for e in EXERCISES}
    solve(workspace, bodies)
    status, printed = command("run", chapter, "--using", workspace, "--save", tmp_path / "figures")
    assert status == 0 and "Saved" in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("made", "chapter"), [("beginner", 9), ("beginner", 24), ("own_bodies", 25), ("today", 25)]
)
def test_old_and_new_workspaces_run_chapters(tmp_path, command, made, chapter):
    command("start", tmp_path / "today")
    solve(released(tmp_path) / "today", BEGINNER)
    status, printed = command("run", chapter, "--using", tmp_path / made, "--save", tmp_path / "f")
    assert status == 0 and "Saved" in printed


def test_an_error_inside_training_points_at_the_learners_line(workspace, command, tmp_path):
    solve(workspace, bodies_in(LIBRARY) | {"Perceptron.updated": "return float('one')"})
    printed = command("run", 10, "--using", workspace, "--save", tmp_path / "figures")[1]
    assert "return float('one')" in printed and "overflowed" not in printed
