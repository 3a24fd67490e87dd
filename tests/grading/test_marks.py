import io

import pytest
from course import formulas_in, write_tree
from course.downloads import (
    RIGHT,
    WRONG,
    edited,
    every_kind,
    inside,
    loose,
    ordinary_class,
    read_csv,
    released,
    section,
    solved,
    todays,
    write_download,
)

from perceptron_from_scratch.exercises import Assignment, Result, find_exercise
from perceptron_from_scratch.grading import Scheme, class_run, marks
from perceptron_from_scratch.grading.downloads import File

NO_GRADE = {"essay", "damaged", "otherweek", "otherweeksolved", "otherweeknew"}


@pytest.mark.slow
def test_every_kind_of_submission_gets_exactly_the_expected_score(tmp_path, command):
    week = formulas_in("1-10")
    people = {
        person.last: person for person in every_kind() + ordinary_class(8, todays(week), week)
    }
    download = write_download(tmp_path / "download", "Canvas", people.values())
    handout = write_tree(tmp_path / "set", todays(week))
    options = "--out", tmp_path / "out", "--assignment", handout, "--points", 60, "--seed", 4
    assert command("grade", download, *options)[0] == 0

    rows = read_csv(tmp_path / "out/grades.csv")
    summary = (tmp_path / "out/summary.md").read_text(encoding="utf-8")
    assert list(rows[0])[:5] == ["student", "id", "late", "score", "max_score"]
    assert len(list((tmp_path / "out/feedback").iterdir())) == len(people)
    assert summary.index("## ") == summary.index("## Students to look at")
    look_at = section(summary, "Students to look at").splitlines()
    for row in rows:
        person = people.pop(row["student"].replace("Zoë", "").strip())
        assert {e.name for e in week if row[e.name] == "1"} == person.passes, person.last
        score = "" if person.last in NO_GRADE else str(5 * len(person.passes))
        assert (row["score"], row["max_score"]) == (score, "60"), person.last
        assert row["id"] == str(person.id)
        assert (row["late"] == "yes") == (person.id % 5 == 0)
        title = f"- `{row['student']} ({row['id']}):"
        said = "".join(line.removeprefix(title) for line in look_at if line.startswith(title))
        assert ("It was late." in said) == (row["late"] == "yes")
        said = said.replace(" It was late.", "").strip("`")
        assert person.flag in said and bool(said) == bool(person.flag), person.last
    assert not people
    assert all(kind in section(summary, "Notes on") for kind in ["input", "demo", "plot"])


@pytest.mark.parametrize(("format", "total"), [(1, 22), (2, 27)])
def test_released_workspaces_keep_their_marks(grade, tmp_path, format, total):
    right, blank = released("beginner", format), released("all", format)
    slip = edited(right, {"step": "return int(weighted_sum >= 0)"})
    tampered = right | {"assignment.json": f'{{"format": {format}, "exercises": ["step"]}}'}
    files = inside("right", right) | inside("loose", loose(slip)) | inside("blank", blank)
    handout = write_tree(tmp_path / "set", blank)
    scores, _ = grade(files | inside("tampered", tampered), handout=handout)
    assert scores == {"right": total, "loose": total - 1, "blank": 0, "tampered": total}
    assert {row["max_score"] for row in read_csv(tmp_path / "out/grades.csv")} == {str(total)}


def test_a_body_that_came_ready_made_scores_nothing(grade, tmp_path):
    files = {}
    for week in ["1-10", "11-19"]:
        blank = released(f"chapters_{week.replace('-', '_')}")
        done = solved(blank, formulas_in(week))
        files |= inside(f"blank {week}", blank) | inside(f"done {week}", done)
        files |= inside(f"both/{week}", done)
    scores, _ = grade(files, handout=write_tree(tmp_path / "set", released("all")))
    assert scores == {
        "blank 1-10": 0,
        "done 1-10": 12,
        "blank 11-19": 0,
        "done 11-19": 6,
        "both": 18,
    }


def test_too_many_copies_are_reported(grade, monkeypatch):
    monkeypatch.setattr(marks, "MAX_TRIALS", 3)
    files = {f"a/activations ({n}).py": f"{WRONG}# {n}" for n in range(5)}
    assert "only 3 were tried" in section(grade(files)[1], "Students to look at")


def test_a_grown_workspace_scores_only_what_was_done(grade, tmp_path, command):
    first, second = formulas_in("1-10"), formulas_in("11-19")
    folder = write_tree(tmp_path / "mine", solved(released("chapters_1_10"), first))
    assert command("start", folder, "--chapters", "11-19", "--add")[0] == 0
    paths = [path for path in folder.rglob("*") if path.is_file()]
    grown = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    sent = {"grown": grown, "done": solved(grown, second)}
    files = {}
    for name, workspace in sent.items():
        files |= inside(name, workspace) | inside(f"{name} loose", loose(workspace))
    scores, _ = grade(files, handout=write_tree(tmp_path / "set", todays(first + second)))
    assert scores == {"grown": 12, "grown loose": 12, "done": 18, "done loose": 18}


def test_work_that_we_cannot_read_gets_no_grade_in_place_of_a_zero(grade, tmp_path):
    stub = todays(formulas_in("7"))["my_perceptron/activations.py"]
    sent = {
        "tar": {"work.tar.gz": "?"},
        "notebook": {"Work.IPYNB": "{}"},
        "beside stubs": {"activations.py": stub, "work.ipynb": "{}"},
        "half a zip": {"activations.py": stub, "work.zip": "PK"},
        "beside work": {"activations.py": RIGHT, "work.7z": "?"},
        "untouched": {"activations.py": stub},
    }
    scores, summary = grade({f"{who}/{n}": c for who in sent for n, c in sent[who].items()})
    assert scores == dict.fromkeys(sent) | {"beside work": 1, "untouched": 0}
    look_at = section(summary, "Students to look at")
    assert all(f"`{who}: " in look_at for who in sent) and look_at.count("No grade") == 4
    assert "Graded: 2." in summary and "1 of 2 (50%)" in summary
    assert "Score" not in (tmp_path / "out/feedback/tar.txt").read_text("utf-8")


def test_a_file_in_utf_16_is_not_taken_for_another_weeks(grade):
    scores, summary = grade({"a/activations.py": RIGHT.encode("utf-16")})
    look_at = section(summary, "Students to look at")
    assert scores == {"a": None} and "UTF-16" in look_at and "another week" not in look_at


def test_a_fault_of_ours_is_not_a_students_zero(grade, monkeypatch):
    monkeypatch.setattr(class_run, "mark", lambda *given: 1 / 0)
    scores, summary = grade({"a/activations.py": RIGHT})
    assert scores == {"a": None} and "ZeroDivisionError" in section(summary, "Students to look at")


@pytest.mark.parametrize(
    ("kind", "score"), [("newer_python", None), ("private_name", 0), ("limit", 0), ("memory", 0)]
)
def test_kinds_of_result_that_the_instructor_must_hear_of(kind, score):
    scheme = Scheme(Assignment((find_exercise("step"),)), seed=0)
    sent = [File(("activations.py",), len(RIGHT), lambda: io.BytesIO(RIGHT.encode()))]
    marked = marks.mark(sent, scheme, lambda files, exercises: [Result("step", "error", "", kind)])
    [reason] = marked.faults + marked.doubts
    assert marked.score == score and "step" in reason


def test_a_private_name_is_listed(grade, tmp_path):
    old = released("own_bodies")
    scores, summary = grade(inside("a", old), handout=write_tree(tmp_path / "set", old))
    assert 0 < scores["a"] < 22 and "library's insides" in section(summary, "Students to look at")
