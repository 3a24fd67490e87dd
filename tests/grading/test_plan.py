import pytest
from course import write_tree
from course.downloads import inside, loose, read_csv, released, todays

from perceptron_from_scratch.exercises import EXERCISES, exercises_in


def test_bad_requests_are_refused_before_any_grading(tmp_path, command, assignment):
    write_tree(tmp_path, {"class/a/x.py": "", "old/grades.csv": "kept", "loose/vector.py": ""})
    for submissions, out, words in [
        ("class", "old", "not empty"),
        ("class", "class/out", "among the submissions"),
        ("class", "old/grades.csv", "exists already"),
        ("loose", "new", "No submissions"),
        ("missing.zip", "new", "missing.zip"),
    ]:
        options = "--out", tmp_path / out, "--assignment", assignment
        status, printed = command("grade", tmp_path / submissions, *options)
        assert status == 2 and words in printed
    assert (tmp_path / "old/grades.csv").read_text() == "kept"
    assert not (tmp_path / "new").exists()


def test_with_no_assignment_everyone_is_marked_on_the_whole_course(grade, tmp_path):
    """One student's other handout changes nothing."""
    files = inside("a", todays()) | inside("b", todays()) | inside("c", loose(todays()))
    grade(files | inside("d", todays(exercises_in("7"))) | {"e/": ""}, handout=None)
    totals = {row["max_score"] for row in read_csv(tmp_path / "out/grades.csv")}
    assert totals == {str(len(EXERCISES))}


def with_points():
    files = todays()
    listing = files["assignment.json"].replace("{", '{"points": {"step": 3},', 1)
    return files | {"assignment.json": listing}


@pytest.mark.parametrize(
    ("handout", "sign"),
    [
        (lambda: todays(exercises_in("1-10")), "record a handout"),
        (lambda: todays(EXERCISES[:-1]), "record a handout"),  # as before the course last grew
        (lambda: released("beginner"), "record a handout"),
        (with_points, "record a handout"),
        (lambda: loose(todays(exercises_in("1-10"))), "Nobody sent"),
        (lambda: loose(released("beginner")), "Nobody sent"),
        (lambda: loose(todays([e for e in EXERCISES if e.name != "logit"])), "Nobody sent logit,"),
        (lambda: loose(todays()) | {"extra.py": ""}, "extra.py"),
    ],
)
def test_a_class_that_had_another_handout_needs_its_assignment(tmp_path, command, handout, sign):
    sent = write_tree(tmp_path / "class", inside("a", handout()) | {"b/essay.pdf": ""})
    status, printed = command("grade", sent, "--out", tmp_path / "out")
    assert status == 2 and sign in printed and "--assignment" in printed
    assert not (tmp_path / "out").exists()
