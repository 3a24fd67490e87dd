import pytest
from course.downloads import RIGHT, every_kind, write_download, zipped

from perceptron_from_scratch.grading.downloads import find_students


def roster(tmp_path, files):
    (tmp_path / "class.zip").write_bytes(zipped(files))
    students, _ = find_students(tmp_path / "class.zip")
    return {student.name: [file.path for file in student.files] for student in students}


@pytest.mark.parametrize("layout", ["folders", "Canvas", "Moodle"])
def test_each_system_gives_each_student_the_files_that_they_sent(tmp_path, layout):
    people = {person.last: person for person in every_kind()}
    students, strays = find_students(write_download(tmp_path / "class", layout, people.values()))
    for student in students:
        person = people.pop(student.name.replace("Zoë", "").strip())
        sent = {n: c.encode() if isinstance(c, str) else c for n, c in person.uploads.items()}
        assert {file.path: file.read(10**6) for file in student.files if file.open} == sent
        assert student.id == ("" if layout == "folders" else str(person.id))
        assert student.late == (person.id % 5 == 0 if layout == "Canvas" else None)
    assert not people and not strays


@pytest.mark.parametrize(
    ("path", "student", "file"),
    [
        ("a b/activations.py", "a b", "activations.py"),
        ("a b.zip", "a b", "a b.zip"),
        ("ab_12_34_activations-1.py", "ab", "activations-1.py"),
        ("LATE_anon_x7Q_34_activations.py", "anon", "activations.py"),
        ("A B_12_assignsubmission_file_/activations.py", "A B", "activations.py"),
        ("A B_12_assignsubmission_file_activations.py", "A B", "activations.py"),
        ("submissions/ab_12_34_activations.py", "ab", "activations.py"),
        ("a b\\my_perceptron\\activations.py", "a b", "my_perceptron/activations.py"),
    ],
)
def test_each_form_of_name(tmp_path, path, student, file):
    assert roster(tmp_path, {path: ""}) == {student: [file]}


@pytest.mark.parametrize(
    ("folders", "students"),
    [
        (["week1", "week2"], ["top"]),
        (["mine", "old"], ["top"]),
        (["hw1_ama", "hw1_wei"], ["hw1_ama", "hw1_wei"]),
        (["101", "102"], ["101", "102"]),
    ],
)
def test_a_lone_folder_may_be_one_student_or_the_class(tmp_path, folders, students):
    assert list(roster(tmp_path, {f"top/{name}/vector.py": "" for name in folders})) == students


def test_nothing_is_dropped_in_silence(grade):
    files = {"a/activations.py": RIGHT, "a/essay.pdf": "", "stray.py": "", "b/": ""}
    scores, summary = grade(files | {"c.zip": "not a zip", "d/work.rar": ""})
    assert scores == {"a": 1, "b": None, "c": None, "d": None}
    for words in [
        "essay.pdf",
        "stray.py",
        "b: No grade is given. No activations.py",
        "c.zip cannot be",
        "work.rar",
    ]:
        assert words in summary
