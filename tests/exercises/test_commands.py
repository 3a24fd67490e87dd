"""What `perceptron check` and `perceptron hint` print."""

import json
import subprocess
import sys

import pytest
from course import contents, files_with, save, solve
from course.beginner import BEGINNER, solutions

from perceptron_from_scratch.exercises import (
    EXERCISES,
    find_exercise,
)


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def test_check_shows_progress_the_first_fault_and_the_next_exercise(workspace, command):
    bodies = solutions(EXERCISES) | {"step": "return int(weighted_sum >= 0)", "logit": "pass"}
    before = contents(solve(workspace, bodies))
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
    assert "from 1 to 3" in command("hint", 4)[1]
    solve(tmp_path, {"Perceptron.predict": BEGINNER["Perceptron.predict"]})
    assert "Hint 3 of 3" in command("hint", "line_through", 3)[1]
    assert command("hint") == command("hint", "line_through")
    solve(tmp_path, solutions([find_exercise("line_through")]))
    assert "Every exercise passes" in command("hint")[1]
