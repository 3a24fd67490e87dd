import zipfile

import pytest
from course import write_tree
from course.downloads import RIGHT, WRONG, section, zipped
from course.gradebooks import GERMAN, GROUPS, MOODLE, TRANSLATED, fill, read, rows, student

from perceptron_from_scratch.common import InputError


@pytest.mark.parametrize(
    "maximum", ["1000", "1000.0", "1000.000", "1000,0", "1000,000", "1,000.00", "1.000,00"]
)
def test_moodles_maximum_has_any_number_of_decimals(tmp_path, maximum):
    for export in (MOODLE.replace("50.00", f'"{maximum}"'), GERMAN.replace("50,00", maximum)):
        assert read(tmp_path, export.format("")).maximum == 1000


@pytest.mark.parametrize(
    ("titles", "cells", "locked"),
    [
        ("Kann geändert werden;Geändert (Bewertung)", "Nein;-", True),
        ("Workflow;Kann geändert werden;Geändert (Bewertung)", "Unbewertet;NEIN;-", True),
        ("Kann geändert werden;Geändert (Abgabe);Texteingabe", "Ja;-;Nein", False),
        ("Geändert (Bewertung);Kommentar", "-;Nein", False),
    ],
)
def test_a_locked_grade_is_known_in_translation(tmp_path, titles, cells, locked):
    export = f"ID;Name;Status;Bewertung;Bestwertung;{titles}\n"
    export += f"Teilnehmer/in11;Zoë;Abgegeben;;50,00;{cells}\n"
    _, [said] = fill(tmp_path, export, [(student("Zoë", "11", "Moodle"), 25)])
    assert bool(said) == locked


def test_a_damaged_maximum_is_refused(tmp_path):
    with pytest.raises(InputError, match="one plain number, but is '#REF!'"):
        read(tmp_path, MOODLE.replace("50.00", "#REF!", 1))


@pytest.mark.parametrize("export", [MOODLE.replace("Maximum Grade", "Scale"), GERMAN])
def test_a_scale_is_refused(tmp_path, export):
    scale = '"Poor\nGood"'
    with pytest.raises(InputError, match="on a scale"):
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
    assert [person.late for person in gradebook.enrol(people)] == [late, False, None]


@pytest.mark.parametrize(
    "status",
    [
        "Draft (not submitted)",
        "Draft (not submitted) - Assignment is overdue by: 3 days",
        "Entwurf (nicht abgegeben)",
        "Reopened",
        "Submitted for grading - 6 days late",
    ],
)
@pytest.mark.parametrize(
    "export", [MOODLE.replace("Submitted", "?"), GERMAN.replace("Abgegeben", "?")]
)
def test_a_draft_and_late_work_are_looked_at(grade, tmp_path, export, status):
    write_tree(
        tmp_path,
        {"export.csv": export.format("").replace("?", status).replace("Wei", "Wei (Will)")},
    )
    files = {f"{who}_assignsubmission_file/activations.py": RIGHT for who in ["Zoë_11", "Wei_12"]}
    scores, summary = grade(files, "--gradebook", tmp_path / "export.csv")
    assert scores == {"Zoë": 50, "Wei": 50}
    look_at = section(summary, "Students to look at").strip()
    assert look_at == f'- `Zoë (11): Its status is "{status}".`'


@pytest.mark.parametrize(
    "header",
    ["Identifier,Status,Grade,Maximum grade,Last modified (grade)", "ID,Statut,Note,Maximum,Date"],
)
def test_with_blind_marking_a_student_is_known_by_their_number(tmp_path, header):
    body = "Participant 7,Submitted - 1 day late,,50,-\nParticipant 8,No submission,,50,-\n"
    gradebook = read(tmp_path, f"{header}\n{body}")
    [sender] = gradebook.enrol([student("Participant", "7", "Moodle")])
    assert sender.late and gradebook.rows_of(sender) == [1]
    assert [gradebook.name(row) for row in gradebook.absent()] == ["Participant 8"]


def test_a_regrade_replaces_only_its_own_comment(tmp_path):
    first = fill(tmp_path, GROUPS, [(student("Zoe Nunez"), 3)])[0]
    second = fill(tmp_path, first, [(student("Zoe Nunez"), 4)], replace=True)[0]
    assert second.splitlines()[1].endswith(",4,44.0,-,See me. Automatic marking: 4 (seed 0).")


def test_groups_with_like_names_are_kept_apart(tmp_path):
    gradebook = read(tmp_path, GROUPS.replace("Lab B", "Lab 1-1").replace("Lab C", "Lab 11"))
    assert gradebook.match([student("Lab 11", "1", "Moodle")]) == [[4]]


@pytest.mark.parametrize(
    "export",
    [
        MOODLE.format(""),
        f"{TRANSLATED}\nParticipant 11,Zoë Núñez,Remis,01-févr,,44,-,\n"
        "Participant 12,Wei Li,Remis,03-avr,,44,-,\n",
    ],
    ids=["deleted", "made into dates"],
)
@pytest.mark.parametrize("count", [1, 2])
def test_without_its_column_a_groups_id_is_not_taken_for_a_participants(tmp_path, export, count):
    groups = [student("1-2", "12", "Moodle"), student("3-4", "11", "Moodle")][:count]
    assert read(tmp_path, export).match(groups) == [[]] * count


@pytest.mark.parametrize("names", [("Participant", "Participant"), ("NUNEZ, Z.", "Li Wei (Will)")])
def test_ids_still_count_where_the_download_hides_or_restyles_the_names(tmp_path, names):
    people = [student(name, id_, "Moodle") for name, id_ in zip(names, ["11", "12"])]
    assert read(tmp_path, MOODLE.format("")).match(people) == [[1], [2]]


@pytest.mark.parametrize(
    ("maximum", "old", "is_listed"),
    [
        ("50", "43", False),
        ("50.0", "42.9", False),
        ("50.000", "42.850", False),
        ("50", "42", True),
        ("50.0", "43.0", True),
        ("50.00", "42.86", True),
    ],
)
def test_our_own_mark_as_the_site_rounds_it_is_no_other_grade(tmp_path, maximum, old, is_listed):
    export = MOODLE.format(old).replace("50.00", maximum)
    copy, [said] = fill(tmp_path, export, [(student("zn"), 42.85)])
    assert "Participant" not in copy and bool(said) == is_listed


def test_older_moodles_give_each_member_a_copy_of_the_groups_work(tmp_path):
    people = [student("Lab B-Ama Osei", "3", "Moodle"), student("Lab Z", "4", "Moodle")]
    assert read(tmp_path, GROUPS).match(people) == [[3], []]


@pytest.mark.parametrize("header", [GROUPS.partition("\n")[0], TRANSLATED])
def test_moodle_groups_from_download_to_upload(tmp_path, command, assignment, header):
    """The groups' ids, 3 and 4, are also those of participants in other groups."""
    files = {
        "Lab A - 2_3_assignsubmission_file/work.zip": zipped({"activations.py": RIGHT}),
        "Lab B_4_assignsubmission_file/activations.py": WRONG,
        "Default group_assignsubmission_file/essay.pdf": "",
    }
    export = header + GROUPS[GROUPS.index("\n") :]
    write_tree(tmp_path, {"class.zip": zipped(files), "export.csv": export})
    options = "--out", tmp_path / "out", "--gradebook", tmp_path / "export.csv"
    status, printed = command("grade", tmp_path / "class.zip", *options, "--assignment", assignment)
    assert status == 0 and "Default group: send them feedback/" in printed
    copy = rows(tmp_path / "out/gradebook.csv")
    assert [row[4] for row in copy] == ["44", "44", "0"]
    assert copy[0][7].startswith("See me. Automatic marking: 44 of 44, with 1 of 1")
    assert "Still to do: step" in copy[2][7]
    assert [row[2] for row in rows(tmp_path / "out/grades.csv")] == ["", "yes", "no"]
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as archive:
        first, second = archive.namelist()
        assert b"Score: 44 of 44" in archive.read(first)
    assert first == "Lab A - 2_3_assignsubmission_file_/feedback.txt"
    assert second == "Lab B_4_assignsubmission_file_/feedback.txt"
