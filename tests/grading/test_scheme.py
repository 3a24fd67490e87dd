import json

from course import write_tree
from course.downloads import edited, inside, loose, read_csv, solved, todays

from perceptron_from_scratch.exercises import EXERCISES, exercises_in


def test_with_no_assignment_a_new_handout_has_every_exercise(grade, tmp_path):
    grade(inside("a", todays()) | inside("b", loose(todays())) | {"c/": ""}, handout=None)
    totals = {row["max_score"] for row in read_csv(tmp_path / "out/grades.csv")}
    assert totals == {str(len(EXERCISES))}


def test_points_and_partial_credit(grade, tmp_path):
    week = exercises_in("4")
    files = todays(week)
    assignment = json.loads(files["assignment.json"])
    assignment |= {"points": {"Vector.dot": 5}, "partial_credit": 0.5}
    handout = write_tree(tmp_path / "set", files | {"assignment.json": json.dumps(assignment)})
    right = solved(files, week)
    unguarded = edited(right, {"Vector.dot": "return sum(a * b for a, b in zip(self, other))"})
    wrong = edited(right, {"Vector.dot": "return 1"})
    sent = inside("a", right) | inside("b", unguarded) | inside("c", wrong)
    assert grade(sent, handout=handout)[0] == {"a": 7, "b": 4.5, "c": 2}
    assert [row["Vector.dot"] for row in read_csv(tmp_path / "out/grades.csv")] == ["1", "0.5", "0"]
    assert "Vector.dot: failed (2.5 of 5" in (tmp_path / "out/feedback/b.txt").read_text("utf-8")
