"""assignment.json: its mistakes, points and partial credit."""

import json

import pytest
from course import save, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises import (
    parse_assignment,
)


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def settle(workspace, **settings):
    path = workspace / "assignment.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))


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
