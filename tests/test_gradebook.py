import pytest
from course import reference_files, write_tree

from perceptron_from_scratch.grading.gradebook import Gradebook
from perceptron_from_scratch.grading.students import Student

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (7),Perceptron (8),Current Score
    Points Possible,,,,,10.00,50.00,(read only)
"Núñez, Zoë",11,007,zn@example.edu,A,9.50,{},95.00
"Li, Wei",12,008,wl@example.edu,A,EX,,0.00
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback
Participant 11,Zoë Núñez,zn@example.edu,Submitted,{},50.00,-,Nice
Participant 12,Wei Li,wl@example.edu,No submission,,50.00,-,
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in11;Zoë Núñez;Abgegeben;{};50,00;-
Teilnehmer/in12;Wei Li;Keine Abgabe;;50,00;-
"""


def student(name, id="", system=""):
    return Student(name, id, system, None, [])


def fill(folder, text, scores, column=None):
    (folder / "export.csv").write_bytes(text.encode())
    lists = Gradebook(folder / "export.csv", column).fill(scores, folder / "copy.csv")
    return (folder / "copy.csv").read_bytes().decode(), list(lists.values())


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: f"Marks\nAutumn 2026\n\n{text}\n",
        lambda text: text.replace("\n", "\n  \n"),
    ],
    ids=["plain", "Windows", "title", "blank rows"],
)
@pytest.mark.parametrize(
    ("export", "system", "cell"),
    [(CANVAS, "Canvas", "12.5"), (MOODLE, "Moodle", "12.5"), (GERMAN, "Moodle", "12,5")],
)
def test_only_the_grade_changes(tmp_path, export, system, cell, saved):
    scores = [(student("anyone", "11", system), 12.5), (student("Wei Li", "99", system), 1)]
    copy, (unmatched, absent, replaced) = fill(tmp_path, saved(export.format("")), scores)
    assert copy == saved(export.format(cell))
    assert (unmatched, len(absent), replaced) == (["Wei Li (99)"], 1, [])


@pytest.mark.parametrize("export", [CANVAS, MOODLE])
@pytest.mark.parametrize("folder", ["Zoe Nunez", "nunez_zoe", "zn@example.edu", "ZN"])
def test_folders_are_matched_by_name_or_address(tmp_path, export, folder):
    assert fill(tmp_path, export.format(""), [(student(folder), 3)])[0] == export.format(3)


def test_a_doubtful_match_is_listed_and_not_filled(tmp_path):
    scores = [(student("Zoe Nunez"), 3), (student("zn"), 4)]
    copy, (unmatched, _, _) = fill(tmp_path, CANVAS.format(""), scores)
    assert copy == CANVAS.format("") and len(unmatched) == 2


def test_a_replaced_grade_is_listed(tmp_path):
    lists = fill(tmp_path, CANVAS.format("40.00"), [(student("zn"), 3)])[1]
    assert lists[2] == ["zn: 40.00 is now 3"]


def test_the_column_is_asked_for_when_it_is_not_plain(tmp_path):
    export = CANVAS.replace("Perceptron", "Lab 2")
    with pytest.raises(ValueError, match=r"--column:\s+Essay \(7\)\s+Lab 2 \(8\)"):
        fill(tmp_path, export.format(""), [])
    assert fill(tmp_path, export.format(""), [(student("zn"), 3)], "lab 2")[0] == export.format(3)


@pytest.mark.parametrize(
    "text", ["", "name,mark\nWei,3\n", "Student,ID,Section\n", MOODLE.partition("\n")[2]]
)
def test_other_files_are_refused(tmp_path, text):
    with pytest.raises(ValueError, match="export"):
        fill(tmp_path, text, [])


def test_the_total_is_scaled_to_the_gradebooks_maximum(tmp_path, command):
    files = {f"class/nunezzoe_11_5_{name}": text for name, text in reference_files().items()}
    write_tree(tmp_path, files | {"export.csv": CANVAS.format("")})
    options = "--out", tmp_path / "out", "--gradebook", tmp_path / "export.csv"
    status, printed = command("grade", tmp_path / "class", *options)
    assert status == 0 and "Li, Wei (12)" in printed
    assert (tmp_path / "out/gradebook.csv").read_bytes().decode() == CANVAS.format(50)
    assert (tmp_path / "export.csv").read_bytes().decode() == CANVAS.format("")
