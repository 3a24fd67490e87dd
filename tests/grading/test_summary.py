from course import files_with, write_tree
from course.downloads import RIGHT, WRONG, section, zipped

from perceptron_from_scratch.grading.downloads import Student
from perceptron_from_scratch.grading.gradebooks import grades_csv


def test_names_stay_text(grade, tmp_path):
    scores, summary = grade({"=1+1/activations.py": RIGHT, "<b>x/essay.pdf": ""})
    assert scores == {"'=1+1": 1, "<b>x": None}
    assert "`<b>x: " in summary


def test_feedback_and_summary_name_the_mistakes(grade, tmp_path, chart):
    people = {"a": WRONG, "b": WRONG, "c": RIGHT}
    _, summary = grade({f"{who}/activations.py": text for who, text in people.items()}, "--seed", 9)
    for words in ["2 of 3 fire at exactly zero", "1 of 3 (33%)", "Seed: 9", "pass_rates.png"]:
        assert words in summary
    assert chart.read_bytes().startswith(b"\x89PNG")
    feedback = (tmp_path / "out/feedback/a.txt").read_text(encoding="utf-8")
    assert "step(0" in feedback and "you fire at exactly zero" in feedback


def test_late_work_is_looked_at_and_loses_nothing(grade):
    scores, summary = grade({"li_LATE_1_7_activations.py": RIGHT, "jo_2_8_activations.py": RIGHT})
    assert scores == {"li": 1, "jo": 1}
    assert section(summary, "Students to look at").strip() == "- `li (1): It was late.`"


def test_escape_bytes_stay_text(tmp_path, command, assignment):
    loud = files_with({"step": "raise KeyError('\\x1b[2J\\x9b')"})["activations.py"]
    loud = loud.replace("KeyError", "TypeError")
    files = {"a\x1b[2J/activations.py": loud, "b\x9b\x07/\x1b.pdf": "", "stray\x1b": ""}
    write_tree(tmp_path, {"class.zip": zipped(files)})
    out = tmp_path / "out"
    _, printed = command("grade", tmp_path / "class.zip", "--out", out, "--assignment", assignment)
    written = [f"{path.name} {path.read_text('utf-8')}" for path in out.rglob("*.*")]
    assert len(written) == 5 and "a\\x1b[2J" in "".join(written) and "\\x9b" in printed
    assert not set("\x1b\x9b\x07") & set("".join([printed, *written]))


def test_a_name_that_is_not_unicode_is_spelled_out():
    student = Student("Zo\udceb", "", "", None, [])
    assert b"Zo\\udceb" in grades_csv([(student, 1, [1])], ["step"], 1).encode()
