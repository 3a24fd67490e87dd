"""From a download to an import, against models of Canvas's and Moodle's rules."""

import math
from itertools import count

import pytest
from course import write_tree
from course.downloads import RIGHT, WRONG, read_csv, section
from course.importers import Canvas, Moodle

GOOD, BAD = ("activations.py", RIGHT), ("activations.py", WRONG)
PEOPLE = {1: "Zoë Núñez", 2: "Pat O'Brien", 3: "Ama Osei", 4: "Wei Li", 5: "Jo Kim"}
BOX = "Allow updating records that have been modified more recently in Moodle than in the"


@pytest.fixture
def run(tmp_path, command, assignment):
    """Download, export and grade. Gives the folder, who to look at, and what was printed."""
    numbers = count()

    def run(system, work, *options):
        write_tree(tmp_path, {"class.zip": system.download(work), "export.csv": system.export()})
        out = tmp_path / f"marks{next(numbers)}"
        given = "--assignment", assignment, "--gradebook", tmp_path / "export.csv", "--seed", 0
        status, printed = command("grade", tmp_path / "class.zip", "--out", out, *given, *options)
        assert status == 0, printed
        return out, section((out / "summary.md").read_text("utf-8"), "Students to look"), printed

    return run


def test_every_member_of_a_canvas_group_gets_its_grade(run):
    canvas = Canvas(PEOPLE, {"team_1": [1, 3], "team_2": [2, 4]})
    out, _, _ = run(canvas, {1: GOOD, 4: BAD})
    canvas.import_grades(out / "gradebook.csv")
    assert canvas.grades == {1: 50, 3: 50, 2: 0, 4: 0}


@pytest.mark.parametrize("kind", [Canvas, Moodle])
def test_what_was_entered_since_the_export_stays(run, kind):
    system = kind(PEOPLE)
    system.grades[3] = 10
    out, _, _ = run(system, {1: GOOD, 2: ("work.tar.gz", "?"), 3: GOOD})
    if kind is Canvas:
        system.grades |= {2: 45, 3: 20, 4: "EX"}
        system.columns["Essay (7)"][1] = 9
        system.import_grades(out / "gradebook.csv")
        assert system.columns == {
            "Essay (7)": {1: 9},
            "Perceptron (8)": {1: 50, 2: 45, 3: 20, 4: "EX"},
        }
    else:
        for who, grade in {2: 45, 3: 20, 4: 7}.items():
            system.enter(who, grade, "By hand")
        system.import_grades(out / "gradebook.csv", box_ticked=True)
        assert system.grades == {1: 50, 2: 45, 3: 20, 4: 7}
        assert [system.comments[who] for who in (2, 3, 4)] == ["By hand"] * 3


@pytest.mark.parametrize("kind", [Canvas, Moodle])
def test_a_rerun_leaves_grades_alone_unless_it_is_told_to_replace_them(run, kind):
    system = kind(PEOPLE)
    system.grades |= {1: 40, 2: 50, 3: 0}
    work = dict.fromkeys([1, 2, 3, 4], GOOD)
    out, look_at, printed = run(system, work)
    system.import_grades(out / "gradebook.csv")
    assert system.grades == {1: 40, 2: 50, 3: 0, 4: 50}
    assert "(1): The gradebook's 40.00 is left alone. Our mark is 50." in look_at
    assert "(3): " in look_at and "(2)" not in look_at and "leaves alone 3" in printed

    out, look_at, _ = run(system, work, "--replace-grades")
    system.import_grades(out / "gradebook.csv")
    assert system.grades == dict.fromkeys(work, 50) and "40.00 is replaced" in look_at


def test_a_late_canvas_group_is_graded_beside_one_that_has_its_grade(run):
    canvas = Canvas(PEOPLE, {"team_1": [1, 3], "team_2": [2, 4, 5]})
    canvas.grades |= {1: 40, 3: 40, 5: "EX"}
    out, _, _ = run(canvas, {1: GOOD, 2: GOOD})
    canvas.import_grades(out / "gradebook.csv")
    assert canvas.grades == {1: 40, 3: 40, 2: 50, 4: 50, 5: "EX"}


def test_a_grade_that_only_an_unnamed_member_of_a_canvas_group_has_stays(run):
    canvas = Canvas(PEOPLE, {"team_1": [1, 3], "team_2": [2, 4]})
    canvas.grades[3] = 0
    work = {1: GOOD, 2: BAD, 5: GOOD}
    out, look_at, _ = run(canvas, work)
    canvas.import_grades(out / "gradebook.csv")
    assert canvas.grades == {3: 0, 2: 0, 4: 0, 5: 50}
    assert "team_1 (1): Our mark, 50, is held back" in look_at

    out, _, _ = run(canvas, work, "--replace-grades")
    canvas.import_grades(out / "gradebook.csv")
    assert canvas.grades == {1: 50, 3: 50, 2: 0, 4: 0, 5: 50}


@pytest.mark.skipif(hasattr(math, "sumprod"), reason="needs a Python before 3.12")
def test_code_for_a_newer_python_gets_no_grade(run):
    canvas = Canvas(PEOPLE)
    source = "import math\n" + RIGHT.replace(
        "int(weighted_sum >", "int(math.sumprod([weighted_sum], [1]) >"
    )
    out, look_at, _ = run(canvas, {1: ("activations.py", source), 2: GOOD})
    canvas.import_grades(out / "gradebook.csv")
    assert canvas.grades == {2: 50} and "(1): No grade is given. A newer Python" in look_at


def test_moodle_takes_everything_in_the_order_that_grade_gives(run):
    moodle = Moodle(PEOPLE)
    out, _, printed = run(moodle, {1: GOOD, 2: BAD})
    first, second = printed.partition("in this order:\n")[2].splitlines()[:2]
    assert first.startswith(f"  1. {out / 'gradebook.csv'}") and BOX in first
    assert second.startswith(f"  2. {out / 'feedback.zip'}")
    moodle.import_grades(out / "gradebook.csv")
    moodle.import_feedback(out / "feedback.zip")
    assert moodle.grades == {1: 50, 2: 0}
    assert moodle.feedback[2].startswith("Feedback for Pat O'Brien (2)\nScore: 0 of 50")


def test_a_grade_that_moodle_would_skip_as_locked_is_listed(run):
    moodle = Moodle(PEOPLE, {7: ("Team", [1, 2]), 8: ("Alone", [3])})
    moodle.locked, moodle.grades = {2, 3, 4}, {3: 50}
    out, look_at, _ = run(moodle, {7: GOOD, 8: GOOD})
    moodle.import_grades(out / "gradebook.csv")
    assert moodle.grades == {1: 50, 3: 50}
    assert "locked the grade of Pat O'Brien" in look_at and look_at.count("locked") == 1

    moodle.locked.clear()
    moodle.import_grades(out / "gradebook.csv")
    assert moodle.grades == {1: 50, 2: 50, 3: 50}


def test_in_the_other_order_moodle_needs_its_box(run):
    moodle = Moodle(PEOPLE)
    out, _, _ = run(moodle, {1: GOOD})
    moodle.import_feedback(out / "feedback.zip")
    moodle.import_grades(out / "gradebook.csv")
    assert moodle.grades == {}
    moodle.import_grades(out / "gradebook.csv", box_ticked=True)
    assert moodle.grades == {1: 50}


@pytest.mark.parametrize("english", [True, False])
def test_moodle_groups_and_their_regrade(run, english):
    """The groups' ids are also those of participants in other groups."""
    groups = {3: ("Wei & Wei", [1, 2]), 1: ("R&D's", [3, 4])}
    moodle = Moodle(PEOPLE, groups, english)
    out, _, _ = run(moodle, {3: BAD, 1: GOOD})
    moodle.import_grades(out / "gradebook.csv")
    moodle.import_feedback(out / "feedback.zip")
    assert moodle.grades == {1: 0, 2: 0, 3: 50, 4: 50}
    assert moodle.feedback[2].startswith("Feedback for Wei & Wei (3)")
    assert [row["student"] for row in read_csv(out / "grades.csv")] == ["R&Ds", "Wei & Wei"]

    moodle.enter(2, 25, "See me. " + moodle.comments[2])
    out, look_at, _ = run(moodle, {3: GOOD})
    assert "25.00 for Pat O'Brien is left alone" in look_at and not read_csv(out / "gradebook.csv")
    out, _, _ = run(moodle, {3: GOOD}, "--replace-grades")
    moodle.import_grades(out / "gradebook.csv", box_ticked=not english)
    assert moodle.grades == dict.fromkeys([1, 2, 3, 4], 50)
    assert moodle.comments[2].startswith("See me. Automatic marking: 50 of 50")
    assert moodle.comments[2].count("Automatic") == 1
