"""What `perceptron start` hands out."""

import ast
import re

import pytest
from course import (
    contents,
    save,
    solve,
)
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises import (
    EXERCISES,
    LIBRARY,
    LIBRARY_EXERCISES,
    Assignment,
    exercises_in,
    find_definition,
    handout_files,
    is_stub,
)


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def test_stubs_keep_their_signatures_and_docstrings(workspace):
    for exercise in LIBRARY_EXERCISES:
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
    assert stubs == sum(not exercise.parts for exercise in exercises)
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


@pytest.mark.parametrize("chapters", ["3", "ten", "10-1", "", "99"])
def test_chapters_without_exercises_are_refused(tmp_path, command, chapters):
    assert command("start", tmp_path, "--chapters", chapters)[0] == 2
    assert contents(tmp_path) == {}


def test_start_never_overwrites(workspace, command):
    before = contents(save(workspace, {"vector.py": "my work"}))
    status, printed = command("start", workspace)
    assert status == 2 and "nothing was written" in printed
    assert contents(workspace) == before
