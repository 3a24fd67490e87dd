"""`perceptron run --using`."""

import pytest
from course import bodies_in, released, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises import LIBRARY, LIBRARY_EXERCISES
from perceptron_from_scratch.exercises.source import stub_body


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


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
    bodies = {
        e.name: BEGINNER[e.name] if e.chapter <= chapter else stub_body(e)
        for e in LIBRARY_EXERCISES
    }
    solve(workspace, bodies)
    status, printed = command("run", chapter, "--using", workspace, "--save", tmp_path / "figures")
    assert status == 0 and "Saved" in printed


@pytest.mark.slow
@pytest.mark.parametrize(("made", "chapter"), [("beginner", 24), ("today", 25)])
def test_old_and_new_workspaces_run_chapters(tmp_path, command, made, chapter):
    command("start", tmp_path / "today")
    solve(released(tmp_path) / "today", BEGINNER)
    status, printed = command("run", chapter, "--using", tmp_path / made, "--save", tmp_path / "f")
    assert status == 0 and "Saved" in printed


def test_an_error_inside_training_points_at_the_learners_line(workspace, command, tmp_path):
    solve(workspace, bodies_in(LIBRARY) | {"Perceptron.updated": "return float('one')"})
    printed = command("run", 10, "--using", workspace, "--save", tmp_path / "figures")[1]
    assert "return float('one')" in printed and "overflowed" not in printed
