"""An instructor's own exercises, starting from the example in the docs."""

import json
import re
import sys
from pathlib import Path

import pytest
from course import contents, released, run_pytest, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises.assignment import parse_assignment, read_assignment
from perceptron_from_scratch.exercises.marking.pool import check
from perceptron_from_scratch.exercises.own_exercises import record, with_fresh_examples
from perceptron_from_scratch.exercises.source import body_of, with_body

DOCS = (Path(__file__).parent.parent.parent / "docs/own-exercises.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"(?s)```python\n(.*?)```", DOCS)[0]
NAMES = ["projection", "distance_to_boundary", "averaged_perceptron"]
RIGHT = {name: body_of(EXAMPLE, name) for name in NAMES}

SMALL = '''\
from perceptron_from_scratch import Vector
from perceptron_from_scratch.exercises import exercise

@exercise(inputs=lambda random: (Vector([random.randint(1, 9), random.randint(-9, 9)]),))
def unit(vector: Vector) -> Vector:
    """The vector of length 1 that points the same way."""
    return vector / vector.norm()
'''


@pytest.fixture
def solutions(tmp_path):
    (tmp_path / "week3.py").write_text(EXAMPLE)
    return tmp_path / "week3.py"


@pytest.fixture
def workspace(tmp_path, command, solutions):
    assert command("start", tmp_path / "work", "--chapters", "7", "--extra", solutions)[0] == 0
    return tmp_path / "work"


def write(workspace, bodies):
    path = workspace / "my_perceptron/extra.py"
    for name, body in bodies.items():
        path.write_text(with_body(path.read_text(), name, body))


def graded(workspace, solutions):
    fresh = with_fresh_examples(read_assignment(workspace), solutions, seed=0)
    fresh = parse_assignment(fresh.to_json().encode())
    return [result.score for result in check(workspace, fresh.extras, examples=fresh.examples)]


def test_the_handout_holds_no_solution(workspace):
    everything = b"".join(contents(workspace).values()).decode()
    for line in "\n".join(RIGHT.values()).splitlines():
        assert line.strip() not in everything
    assert "random" not in everything and "It is never negative." in everything


def test_right_solutions_pass_everywhere(workspace, solutions, command):
    assert run_pytest(workspace, "tests/test_extra.py")[-1].startswith("6 failed in")
    write(workspace, RIGHT)
    assert "3 of 6 passed" in command("check", workspace)[1]
    solve(workspace, {name: BEGINNER[name] for name in ["step", "Perceptron.predict"]})
    assert run_pytest(workspace, "tests/test_extra.py")[-1].startswith("6 passed in")
    assert graded(workspace, solutions) == [1, 1, 1]


def test_a_wrong_solution_gets_the_usual_feedback(workspace, command):
    write(workspace, {NAMES[1]: f"return 2 * {RIGHT[NAMES[1]].removeprefix('return')}"})
    printed = command("check", workspace, "--only", NAMES[1])[1]
    for words in ["extra.py, line", f"{NAMES[1]}(Perceptron(", "Expected:", "twice"]:
        assert words in printed
    assert "chapter 00" not in printed


def test_points_partial_credit_and_limits_apply(workspace, command):
    path = workspace / "assignment.json"
    settings = {"points": {"projection": 4}, "partial_credit": 0.5}
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))
    unguarded = RIGHT["projection"].splitlines()[-1]
    write(workspace, {"projection": unguarded, "averaged_perceptron": "while True: pass"})
    report = json.loads(command("check", workspace, "--json")[1])
    assert (report["score"], report["max_score"]) == (2, 9)
    assert report["exercises"][-1]["status"] == "timeout"


def test_memorising_the_recorded_examples_earns_nothing(workspace, solutions, command):
    recorded = dict(read_assignment(workspace).examples[NAMES[1]])
    write(workspace, RIGHT | {NAMES[1]: f"return eval({recorded}[repr((perceptron, features))])"})
    assert command("check", workspace, "--only", NAMES[1])[0] == 0
    assert graded(workspace, solutions) == [1, 0, 1]


def test_a_handout_never_records_every_possible_input(tmp_path):
    (tmp_path / "few.py").write_text(SMALL.replace("randint(-9, 9)", "choice([1])"))
    handed_out = record(tmp_path / "few.py")
    fresh = with_fresh_examples(handed_out, tmp_path / "few.py", seed=0)
    assert set(handed_out.examples["unit"]) < set(fresh.examples["unit"])


def test_grading_needs_the_right_file(workspace, tmp_path):
    (tmp_path / "other.py").write_text(SMALL)
    with pytest.raises(ValueError, match="--extra FILE.py"):
        graded(workspace, None)
    with pytest.raises(ValueError, match="no exercise called projection"):
        graded(workspace, tmp_path / "other.py")


def test_hints_are_optional(workspace, command, monkeypatch):
    monkeypatch.chdir(workspace)
    assert "Hint 2 of 2" in command("hint", "projection", 3)[1]
    assert "no hints" in command("hint", 5)[1]


def test_they_can_be_added_to_any_workspace(workspace, tmp_path, command):
    (tmp_path / "more.py").write_text("from math import sqrt\n" + SMALL)
    write(workspace, RIGHT)
    for folder, passes in [(workspace, "4 of 7"), (released(tmp_path) / "beginner", "23 of 23")]:
        assert command("start", folder, "--extra", tmp_path / "more.py", "--add")[0] == 0
        write(folder, {"unit": "return vector / sqrt(vector @ vector)"})
        assert f"{passes} passed" in command("check", folder)[1]
        assert run_pytest(folder, "-k", "TestUnit")[-1].startswith("2 passed")


def test_one_with_a_puzzles_name_takes_its_place(tmp_path, command):
    (tmp_path / "own.py").write_text(SMALL.replace("def unit", "def lens"))
    folder = tmp_path / "work"
    assert command("start", folder, "--chapters", "13-14", "--extra", tmp_path / "own.py")[0] == 0
    write(folder, {"lens": "return vector / vector.norm()"})
    assert "1 of 2 passed" in command("check", folder)[1]


def test_a_student_adds_them_from_a_handout(workspace, tmp_path, command):
    write(workspace, RIGHT)
    command("start", tmp_path / "mine", "--chapters", "1")
    assert command("start", tmp_path / "mine", "--add", "--extra", workspace)[0] == 0
    assert "0 of 5 passed" in command("check", tmp_path / "mine")[1]
    write(tmp_path / "mine", RIGHT)
    assert "3 of 5 passed" in command("check", tmp_path / "mine")[1]


@pytest.mark.parametrize(
    ("text", "mistake", "line", "words"),
    [
        ("vector.norm()", "vector.norm(", 7, "SyntaxError"),
        ("vector.norm()", "vector.length()", 7, "AttributeError"),
        ("vector.norm()", "vector[1] / 0", 7, "ZeroDivisionError"),
        ("import Vector", "import Vectr", 1, "ImportError"),
        ("randint(1, 9)", "randit(1, 9)", 4, "randit"),
        ("]),))", "])))", 4, "with the comma"),
        ("]),))", "]), 2))", 5, "takes 1 positional argument"),
        ("(inputs=", "(input=", 4, "input"),
        (
            "@exercise(",
            "@exercise  # (",
            4 + (sys.version_info < (3, 11)),
            "how to make its inputs",
        ),
        ("(inputs=", "(hints=[1], inputs=", 4, "three hints"),
        ("random.randint(1, 9)", "__import__('random').random()", 4, "that is given"),
        ("random.randint(1, 9), random.randint(-9, 9)", "1, 2", 5, "memorised"),
        ('    """The', "    # The", 5, "docstring"),
        ("def unit", "def step", 5, "the library uses"),
        ("vector: Vector)", "vector, by=exercise)", 5, "will not have exercise"),
        ("return vector", "vector", 5, "returns nothing"),
        ("return vector / vector.norm()", "return iter(vector)", 5, "cannot be recorded"),
        ("return vector / vector.norm()", "while True: pass", 7, "endless loop"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, command, text, mistake, line, words):
    (tmp_path / "mine.py").write_text(SMALL.replace(text, mistake))
    status, printed = command("start", tmp_path / "work", "--extra", tmp_path / "mine.py")
    assert status == 2 and f"mine.py, line {line}: " in printed and words in printed
    assert not (tmp_path / "work").exists()


def test_a_solution_that_changes_its_arguments_is_not_handed_out(tmp_path, command):
    listed = SMALL.replace("(Vector([", "(list([")
    (tmp_path / "mine.py").write_text(listed.replace("vector / vector.norm()", "vector.pop(0)"))
    status, printed = command("start", tmp_path / "work", "--extra", tmp_path / "mine.py")
    assert status == 2 and "line 5: unit changes its arguments" in printed


@pytest.mark.parametrize(
    ("text", "change", "words"),
    [
        ("same way.", "same way. Raises ValueError for zeros.", "made unit raise ValueError"),
        ("randint(-9, 9)", "choice([1])", "few possible inputs"),
    ],
)
def test_weak_inputs_earn_a_warning(tmp_path, command, text, change, words):
    (tmp_path / "mine.py").write_text(SMALL.replace(text, change))
    status, printed = command("start", tmp_path / "work", "--extra", tmp_path / "mine.py")
    assert status == 0 and words in printed


def test_the_example_earns_no_warning_until_a_solution_is_changed(tmp_path, command, solutions):
    assert "Careful" not in command("start", tmp_path / "work", "--extra", solutions)[1]
    options = "--assignment", tmp_path / "work", "--extra", solutions
    assert "Careful" not in command("gradescope", "--out", tmp_path / "a.zip", *options)[1]
    solutions.write_text(EXAMPLE.replace("return abs(", "return 2 * abs("))
    printed = command("gradescope", "--out", tmp_path / "b.zip", *options)[1]
    assert re.findall(r"Careful: (\w+) now gives", printed) == ["distance_to_boundary"]


def test_inputs_that_never_change_the_answer_are_refused(tmp_path, command):
    (tmp_path / "mine.py").write_text(SMALL.replace("vector / vector.norm()", "vector[0] == 0"))
    status, printed = command("start", tmp_path / "work", "--extra", tmp_path / "mine.py")
    assert status == 2 and "unit gave False for all" in printed


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_any_line_ends_give_the_same_exercises(tmp_path, solutions, ending):
    (tmp_path / "saved.py").write_bytes(b"\xef\xbb\xbf" + EXAMPLE.replace("\n", ending).encode())
    assert record(tmp_path / "saved.py") == record(solutions)
