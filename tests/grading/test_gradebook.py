import csv
import zipfile

import pytest
from course import write_tree
from course.downloads import loose, released, zipped

from perceptron_from_scratch.grading.gradebook import ACCOUNT, read_gradebook
from perceptron_from_scratch.grading.students import Student

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (7),Perceptron (8),Current Score
    Points Possible,,,,,,10.00,50.00,(read only)
"Núñez, Zoë",11,007,zn@example.edu,A,ill,9.50,{},95.00
"Li, Wei",12,008,wl@example.edu,A,,EX,,0.00
"""
CANVAS_COPY = """\
Student,ID,SIS User ID,SIS Login ID,Section,Perceptron (8)
    Points Possible,,,,,50.00
"Núñez, Zoë",11,007,zn@example.edu,A,{}
"Li, Wei",12,008,wl@example.edu,A,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 11,Zoë Núñez,zn@example.edu,Submitted,{},50.00,-
Participant 12,Wei Li,wl@example.edu,No submission,,50.00,-
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in11;Zoë Núñez;Abgegeben;{};50,00;-
Teilnehmer/in12;Wei Li;Keine Abgabe;;50,00;-
"""
GROUPS = """\
Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 1,Zoë Núñez,Submitted - 2 hours late,Lab_A - 2,,44.0,-,See me.
Participant 2,Wei Li,Submitted - 2 hours late,Lab_A - 2,,44.0,-,
Participant 3,Ama Osei,Submitted,Lab B,,44.0,-,
Participant 4,Jo Kim,No submission,Lab C,,44.0,-,
"""
TRANSLATED = "ID,Nom,Statut,Groupe,Note,Note maximale,Dernière modification (note),Commentaires"


def student(name, id="", system=""):
    return Student(name, id, system, None, [])


def read(folder, text, column=None):
    (folder / "export.csv").write_bytes(text.encode())
    return read_gradebook(folder / "export.csv", column)


def fill(folder, text, scores, column=None):
    marks = [(who, score, ACCOUNT.format(score, 0)) for who, score in scores]
    lists = read(folder, text, column).fill(marks, folder / "copy.csv")
    return (folder / "copy.csv").read_bytes().decode(), list(lists.values())


def rows(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1:]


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
    ("export", "expected", "system"),
    [
        (CANVAS, CANVAS_COPY.format("12.5"), "Canvas"),
        (MOODLE, MOODLE.format("12.5"), "Moodle"),
        (GERMAN, GERMAN.format("12,5"), "Moodle"),
    ],
    ids=["Canvas", "Moodle", "German"],
)
def test_the_copy_can_change_only_this_grade(tmp_path, export, expected, system, saved):
    scores = [(student("anyone", "11", system), 12.5), (student("Wei Li", "99", system), 1)]
    copy, (unmatched, absent, replaced) = fill(tmp_path, saved(export.format("")), scores)
    assert copy == saved(expected)
    assert (unmatched, len(absent), replaced) == (["Wei Li (99)"], 1, [])


@pytest.mark.parametrize(("export", "copy"), [(CANVAS, CANVAS_COPY), (MOODLE, MOODLE)])
@pytest.mark.parametrize("folder", ["Zoe Nunez", "nunez_zoe", "zn@example.edu", "ZN"])
def test_folders_are_matched_by_name_or_address(tmp_path, export, copy, folder):
    assert fill(tmp_path, export.format(""), [(student(folder), 3)])[0] == copy.format(3)


def test_a_doubtful_match_is_listed_and_not_filled(tmp_path):
    scores = [(student("Zoe Nunez"), 3), (student("zn"), 4)]
    copy, (unmatched, _, _) = fill(tmp_path, CANVAS.format(""), scores)
    assert copy == CANVAS_COPY.format("") and len(unmatched) == 2


def test_a_replaced_grade_is_listed(tmp_path):
    lists = fill(tmp_path, CANVAS.format("40.00"), [(student("zn"), 3)])[1]
    assert lists[2] == ["zn: 40.00 is now 3"]


def test_the_column_is_asked_for_when_it_is_not_plain(tmp_path):
    export = CANVAS.replace("Perceptron", "Lab 2").format("")
    with pytest.raises(ValueError, match=r"--column:\s+Essay \(7\)\s+Lab 2 \(8\)"):
        fill(tmp_path, export, [])
    copy = fill(tmp_path, export, [(student("zn"), 3)], "lab 2")[0]
    assert copy == CANVAS_COPY.replace("Perceptron", "Lab 2").format(3)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name,mark\nWei,3\n",
        "Student,ID,Section\n",
        MOODLE.partition("\n")[2],
        MOODLE.replace("Zoë", '"Zoë'),
    ],
)
def test_other_files_are_refused(tmp_path, text):
    with pytest.raises(ValueError, match="export"):
        fill(tmp_path, text, [])


@pytest.mark.parametrize(
    "maximum", ["1000", "1000.0", "1000.000", "1000,0", "1000,000", "1,000.00", "1.000,00"]
)
def test_moodles_maximum_has_any_number_of_decimals(tmp_path, maximum):
    for export in (MOODLE.replace("50.00", f'"{maximum}"'), GERMAN.replace("50,00", maximum)):
        assert read(tmp_path, export.format("")).maximum == 1000


def test_a_damaged_maximum_is_refused(tmp_path):
    with pytest.raises(ValueError, match="one plain number, but is '#REF!'"):
        read(tmp_path, MOODLE.replace("50.00", "#REF!", 1))


@pytest.mark.parametrize("export", [MOODLE.replace("Maximum Grade", "Scale"), GERMAN])
def test_a_scale_is_refused(tmp_path, export):
    scale = '"Poor\nGood"'
    with pytest.raises(ValueError, match="on a scale"):
        read(tmp_path, export.replace("50.00", scale).replace("50,00", scale))


@pytest.mark.parametrize(
    ("status", "late"),
    [
        ("Submitted for grading - 1 day 2 hours late - Graded", True),
        ("Zur Bewertung abgegeben - 5 Minuten später", True),
        ("Submitted for grading - Graded", False),
        ("Submitted for grading - Extension granted until: 3 May", False),
        ("Abgegeben - Verlängert bis: Montag 3. Mai 2027 12:00", False),
        ("No submission - Assignment is overdue by: 3 days", False),
    ],
)
@pytest.mark.parametrize("title", ["Status", "Statut"])
def test_moodles_lateness(tmp_path, status, late, title):
    gradebook = read(tmp_path, MOODLE.replace("Submitted", status).replace("Status", title))
    people = [student("Zoë", "11", "Moodle"), student("Wei", "12", "Moodle"), student("Other")]
    assert [person.late for person in gradebook.with_lateness(people)] == [late, False, None]


def test_a_regrade_replaces_only_its_own_comment(tmp_path):
    first = fill(tmp_path, GROUPS, [(student("Zoe Nunez"), 3)])[0]
    second = fill(tmp_path, first, [(student("Zoe Nunez"), 4)])[0]
    assert second.splitlines()[1].endswith(",4,44.0,-,See me. Automatic marking: 4 (seed 0).")


def test_groups_with_like_names_are_kept_apart(tmp_path):
    gradebook = read(tmp_path, GROUPS.replace("Lab B", "Lab 1-1").replace("Lab C", "Lab 11"))
    assert gradebook.match([student("Lab 11", "1", "Moodle")]) == [[4]]


def test_older_moodles_give_each_member_a_copy_of_the_groups_work(tmp_path):
    people = [student("Lab B-Ama Osei", "3", "Moodle"), student("Lab Z", "4", "Moodle")]
    assert read(tmp_path, GROUPS).match(people) == [[3], []]


@pytest.mark.parametrize("header", [GROUPS.partition("\n")[0], TRANSLATED])
def test_moodle_groups_from_download_to_upload(tmp_path, command, header):
    """The groups' ids, 3 and 4, are also those of participants in other groups."""
    files = {
        "Lab A - 2_3_assignsubmission_file/work.zip": zipped(released("beginner")),
        "Lab B_4_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
        "Default group_assignsubmission_file/essay.pdf": "",
    }
    export = header + GROUPS[GROUPS.index("\n") :]
    write_tree(tmp_path, {"class.zip": zipped(files), "export.csv": export})
    options = "--out", tmp_path / "out", "--gradebook", tmp_path / "export.csv"
    status, printed = command("grade", tmp_path / "class.zip", *options)
    assert status == 0 and "Default group: send them feedback/" in printed
    copy = rows(tmp_path / "out/gradebook.csv")
    assert [row[4] for row in copy] == ["44", "44", "0", ""]
    assert copy[0][7].startswith("See me. Automatic marking: 44 of 44, with 22 of 22")
    assert "Still to do: Vector.__add__" in copy[2][7] and copy[3][7] == ""
    assert [row[2] for row in rows(tmp_path / "out/grades.csv")] == ["", "yes", "no"]
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        first, second = archive.namelist()
        assert b"Score: 44 of 44" in archive.read(first)
    assert first == "Lab A - 2_3_assignsubmission_file_/feedback.txt"
    assert second == "Lab B_4_assignsubmission_file_/feedback.txt"


def test_the_total_is_scaled_to_the_gradebooks_maximum(tmp_path, command):
    files = loose(released("beginner"), "class/team_104_11_5_{}.py")
    write_tree(tmp_path, files | {"export.csv": CANVAS.format("")})
    options = "--out", tmp_path / "out", "--gradebook", tmp_path / "export.csv"
    status, printed = command("grade", tmp_path / "class", *options)
    assert status == 0 and "Li, Wei (12)" in printed
    assert (tmp_path / "out/gradebook.csv").read_bytes().decode() == CANVAS_COPY.format(50)
    assert (tmp_path / "export.csv").read_bytes().decode() == CANVAS.format("")
