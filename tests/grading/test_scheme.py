import json

from course import formulas_in, write_tree
from course.downloads import WRONG, edited, inside, read_csv, solved, todays


def test_a_half_is_rounded_up(grade, tmp_path):
    listing = '{"format": 2, "exercises": ["step", "sigmoid"]}'
    handout = write_tree(tmp_path / "set", {"assignment.json": listing})
    assert grade({"a/activations.py": WRONG}, "--points", 36.25, handout=handout)[0] == {"a": 18.13}


def test_points_and_partial_credit(grade, tmp_path):
    week = formulas_in("4")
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
