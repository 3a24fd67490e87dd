"""`perceptron start --add`."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from course import contents, formulas_in, released, run_pytest, solve
from course.beginner import BEGINNER, solutions

from perceptron_from_scratch.exercises import (
    EXERCISES,
    Assignment,
    create_workspace,
    grow_workspace,
    read_assignment,
)
from perceptron_from_scratch.exercises.handout.workspace import assigned, exercises_in


@pytest.fixture(params=["format 1", "format 2"])
def week_one(request, tmp_path):
    folder = (
        released(tmp_path) / "chapters_1_10" if request.param == "format 1" else tmp_path / "new"
    )
    if not folder.exists():
        create_workspace(folder, formulas_in("1-10"))
    return solve(folder, solutions(formulas_in("1-10")))


def statuses(command, folder):
    report = json.loads(command("check", folder, "--json")[1])
    return {entry["name"]: entry["status"] for entry in report["exercises"]}


def test_a_workspace_grows_through_the_term(week_one, command):
    for chapters, so_far in [("4-19", "1-19"), ("9-28", "1-28")]:
        done = assigned(week_one)
        assert command("start", week_one, "--chapters", chapters, "--add")[0] == 0
        assert statuses(command, week_one) == {
            e.name: "passed" if e in done else "not_started" for e in exercises_in(so_far)
        }
        solve(week_one, solutions(exercises_in(so_far)))
        assert command("check", week_one)[0] == 0
    assert "| `tanh_slope` |" in (week_one / "README.md").read_text()
    lines = run_pytest(week_one, "-k", "not every_input", "-v")
    assert "passed" in lines[-1] and "failed" not in lines[-1] and "error" not in lines[-1]
    assert any("test_probabilities" in line for line in lines)


def test_nothing_that_the_learner_wrote_changes(week_one, command):
    path, test = week_one / "my_perceptron/matrix.py", week_one / "tests/test_matrix.py"
    mine = "# my nötes\ndef flip(rows):\n    return zip(*rows)  \nprint(flip([]))\n"
    path.write_bytes((path.read_text() + mine).replace("\n", "\r\n").encode("utf-8-sig"))
    test.write_text("def test_mine(): pass")
    settings = json.loads((week_one / "assignment.json").read_text()) | {"points": {"step": 3}}
    (week_one / "assignment.json").write_text(json.dumps(settings))
    assert command("start", week_one, "--chapters", "18", "--add")[0] == 0

    saved = path.read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and saved.count(b"\n") == saved.count(b"\r\n")
    assert saved.endswith(mine.replace("\n", "\r\n").encode())
    assert b"answer[j][i] = self[i][j]" in saved and saved.count(b'NotImplementedError("M') == 2
    assert test.read_text() == "def test_mine(): pass"
    assert "for 14 of 19 points" in command("check", week_one)[1]


def test_files_whose_lines_end_in_cr_alone_grow_too(week_one, command):
    path = week_one / "my_perceptron/matrix.py"
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r").encode())
    assert command("start", week_one, "--chapters", "18", "--add")[0] == 0
    found = statuses(command, week_one)
    assert (found["Matrix.transpose"], found["Matrix.inverse"]) == ("passed", "not_started")
    assert b"\n" not in path.read_bytes()


def test_a_stub_that_comes_with_its_class_is_not_called_the_learners(tmp_path, command):
    command("start", tmp_path / "w", "--chapters", "1")
    (tmp_path / "w/my_perceptron/vector.py").write_text("# to do\n")
    status, printed = command("start", tmp_path / "w", "--chapters", "4", "--add")
    assert status == 0 and "your own" not in printed


def own_exercises(path, **bodies):
    marked = "@exercise(inputs=lambda random: (random.randint(1, 99),))"
    lines = ["from perceptron_from_scratch.exercises import exercise"]
    lines += [f'{marked}\ndef {n}(x):\n  """It is {b}."""\n  return {b}' for n, b in bodies.items()]
    path.write_text("\n".join(lines))
    return path


@pytest.mark.parametrize("name", ["scaled", "lens"], ids=["an earlier week's", "a puzzle's"])
def test_an_exercise_is_not_passed_over_for_another_of_its_name(tmp_path, command, name):
    work, first = tmp_path / "work", own_exercises(tmp_path / "a.py", scaled="2 * x")
    command("start", work, "--chapters", "13", "--extra", first)
    before, second = contents(work), own_exercises(tmp_path / "b.py", **{name: "3 * x"})
    status, printed = command("start", work, "--add", "--extra", second)
    assert status == 2 and f"another version of {name}" in printed and contents(work) == before

    longer = own_exercises(tmp_path / "c.py", negated="-x", scaled="x + x")
    assert "Added 1 exercise" in command("start", work, "--add", "--extra", longer)[1]


def test_a_body_that_the_learner_wrote_ahead_is_kept(tmp_path, command):
    folder = solve(released(tmp_path) / "chapters_1_10", {"sigmoid": BEGINNER["sigmoid"]})
    assert "your own sigmoid already" in command("start", folder, "--chapters", "11", "--add")[1]
    assert statuses(command, folder)["sigmoid"] == "passed"


def test_a_ready_made_body_with_a_note_stays_as_a_comment(tmp_path, command):
    path = released(tmp_path) / "chapters_1_10/my_perceptron/activations.py"
    path.write_text(path.read_text().replace("(1 + power)", "(1 + power)  # I see!"))
    assert command("start", path.parent.parent, "--chapters", "11", "--add")[0] == 0
    assert "(1 + power)  # I see!" in path.read_text()
    assert statuses(command, path.parent.parent)["sigmoid"] == "not_started"


def test_earlier_chapters_can_be_added(tmp_path, command):
    command("start", tmp_path / "new", "--chapters", "11-19")
    for folder in [tmp_path / "new", released(tmp_path) / "chapters_11_19"]:
        assert command("start", folder, "--chapters", "1-10", "--add")[0] == 0
        assert set(statuses(command, folder).values()) == {"not_started"}
        assert {*formulas_in("1-19"), *exercises_in("1-10")} <= set(assigned(folder))
        assert "@overload" not in (folder / "my_perceptron/matrix.py").read_text()
        assert "acos" in (folder / "my_perceptron/vector.py").read_text()
        solve(folder, solutions(assigned(folder)))
        assert command("check", folder)[0] == 0


@pytest.mark.parametrize(
    ("saved", "chapters", "words"),
    [
        (b"def broken(:", "11-19", "syntax error on line 1"),
        ("x = 1".encode("utf-16"), "11-19", "UTF-8"),
        (b"x = " + b"-" * 100_000 + b"1", "11-19", "nested too deeply"),
        (b"", "1-2", "nothing was changed"),
    ],
    ids=["syntax", "UTF-16", "deep", "nothing new"],
)
def test_it_is_all_or_nothing(week_one, command, saved, chapters, words):
    (week_one / "my_perceptron/matrix.py").write_bytes(saved)
    before = contents(week_one)
    assert words in command("start", week_one, "--chapters", chapters, "--add")[1]
    assert contents(week_one) == before


def test_there_must_be_a_workspace_to_add_to(tmp_path, command):
    assert "not a workspace" in command("start", tmp_path / "none", "--add")[1]
    command("start", tmp_path / "work")
    assert "--add" in command("start", tmp_path / "work")[1]


def test_additions_made_at_once_are_all_kept(tmp_path, command):
    command("start", tmp_path / "w", "--chapters", "1")
    chapters = ["2", "4", "7", "11", "18"]
    with ThreadPoolExecutor(len(chapters)) as pool:
        additions = [Assignment(tuple(exercises_in(chapter))) for chapter in chapters]
        list(pool.map(partial(grow_workspace, tmp_path / "w"), additions))
    expected = exercises_in(",".join(["1", *chapters]))
    assert statuses(command, tmp_path / "w") == {e.name: "not_started" for e in expected}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_other_files_and_permissions_are_left_alone(week_one, command):
    path = week_one / "my_perceptron/activations.py"
    path.chmod(0o600)
    path.with_suffix(".py.new").write_text("mine")
    assert command("start", week_one, "--chapters", "11", "--add")[0] == 0
    assert path.stat().st_mode & 0o777 == 0o600 and "def sigmoid" in path.read_text()
    assert path.with_suffix(".py.new").read_text() == "mine"


def test_a_retry_after_a_kill_doubles_nothing(week_one, command):
    listed = (week_one / "assignment.json").read_bytes()
    command("start", week_one, "--chapters", "11-19", "--add")
    whole = contents(week_one)
    (week_one / "assignment.json").write_bytes(listed)  # it is the last to be written
    assert command("start", week_one, "--chapters", "11-19", "--add")[0] == 0
    assert contents(week_one) == whole


@pytest.mark.parametrize("in_two_steps", [False, True])
def test_a_handouts_points_come_with_its_exercises(tmp_path, command, in_two_steps):
    week3 = released(tmp_path, "workspaces_format_2.zip") / "week3.py"
    handout, work = tmp_path / "week3", tmp_path / "work"
    command("start", handout, "--chapters", "11-12", "--extra", week3)
    settings = json.loads((handout / "assignment.json").read_text())
    points = {"sigmoid": 4, "Layer.__call__": 2, "projection": 5}
    settings |= {"points": points, "partial_credit": 0.5}
    (handout / "assignment.json").write_text(json.dumps(settings))
    command("start", work, "--chapters", "1")
    if in_two_steps:
        command("start", work, "--add", "--chapters", "11")
    chapters = [] if in_two_steps else ["--chapters", "11"]
    assert command("start", work, "--add", "--extra", handout, *chapters)[0] == 0
    assignment = read_assignment(work)
    assert (assignment.points, assignment.partial_credit) == ({"sigmoid": 4, "projection": 5}, 0.5)


def test_a_handout_of_only_an_instructors_exercises(tmp_path, command):
    week3 = released(tmp_path, "workspaces_format_2.zip") / "week3.py"
    assert command("start", tmp_path / "w", "--chapters", "None", "--extra", week3)[0] == 0
    assert {exercise.module for exercise in assigned(tmp_path / "w")} == {"extra"}
    assert sorted(os.listdir(tmp_path / "w/my_perceptron")) == ["__init__.py", "extra.py"]
    assert "Vector.dot" not in (tmp_path / "w/README.md").read_text()
    assert "--extra" in command("start", tmp_path / "x", "--chapters", "none")[1]


def test_chapters_are_named_as_for_a_quiz(tmp_path, command):
    assert "'1-4,10-8'" in command("start", tmp_path / "w", "--chapters", "1-4,10-8")[1]
    assert command("start", tmp_path / "w", "--chapters", "all")[0] == 0
    assert tuple(assigned(tmp_path / "w")) == EXERCISES
