import subprocess
import sys

import pytest
from course import write_tree
from course.gradebooks import CANVAS, CANVAS_COPY, GERMAN, MOODLE, fill, first, read, student

from perceptron_from_scratch.common import InputError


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
        (MOODLE, first(MOODLE.format("12.5"), 2), "Moodle"),
        (GERMAN, first(GERMAN.format("12,5"), 2), "Moodle"),
    ],
    ids=["Canvas", "Moodle", "German"],
)
def test_the_copy_can_change_only_this_grade(tmp_path, export, expected, system, saved):
    scores = [(student("anyone", "11", system), 12.5), (student("Wei Li", "99", system), 1)]
    text = saved(export.format(""))
    copy, (matched, unmatched) = fill(tmp_path, text, scores)
    assert copy == (saved(expected) if "\r" in text else expected)  # an importer needs no title
    assert not matched and "matches no row" in unmatched and "1, yourself" in unmatched


@pytest.mark.parametrize(("export", "copy"), [(CANVAS, CANVAS_COPY), (MOODLE, first(MOODLE, 2))])
@pytest.mark.parametrize("folder", ["Zoe Nunez", "nunez_zoe", "zn@example.edu", "ZN"])
def test_folders_are_matched_by_name_or_address(tmp_path, export, copy, folder):
    assert fill(tmp_path, export.format(""), [(student(folder), 3)])[0] == copy.format(3)


def test_a_doubtful_match_is_listed_and_not_filled(tmp_path):
    scores = [(student("Zoe Nunez"), 3), (student("zn"), 4)]
    copy, said = fill(tmp_path, CANVAS.format(""), scores)
    assert copy == first(CANVAS_COPY, 2) and all("not plain whose" in words for words in said)


@pytest.mark.parametrize(("export", "rows"), [(CANVAS, [2]), (MOODLE, [])])
def test_a_folder_may_be_named_by_an_id_that_students_know(tmp_path, export, rows):
    assert read(tmp_path, export.format("")).match([student("11")]) == [rows]


@pytest.mark.parametrize("old", ["40.00", "0", "EX", "B+", "80%"])
def test_any_grade_that_is_there_stays_unless_it_is_to_be_replaced(tmp_path, old):
    copy, [said] = fill(tmp_path, CANVAS.format(old), [(student("zn"), 3)])
    assert copy == first(CANVAS_COPY, 2)
    assert said == f"The gradebook's {old} is left alone. Our mark is 3."
    copy, [said] = fill(tmp_path, CANVAS.format(old), [(student("zn"), 3)], replace=True)
    assert copy == CANVAS_COPY.format(3) and f"{old} is replaced" in said


@pytest.mark.parametrize(
    ("export", "system"),
    [
        ("Student;ID;Lab (8)\nPoints Possible;;50\nZoë Núñez;11;7,5\nWei Li;12;\n", "Canvas"),
        (GERMAN.format("7,5").replace("50,00", "50"), "Moodle"),
    ],
)
def test_decimal_commas_outlast_a_spreadsheet_that_drops_the_zeros(tmp_path, export, system):
    scores = [(student("Zoë Núñez", "11", system), 7.5), (student("Wei Li", "12", system), 2.25)]
    copy, said = fill(tmp_path, export, scores)
    assert ";2,25" in copy and said == ["", ""]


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
    with pytest.raises(InputError, match="export"):
        fill(tmp_path, text, [])


NEW_FORMAT = """
import sys
from pathlib import Path
from perceptron_from_scratch.grading.downloads import Student
from perceptron_from_scratch.grading.gradebooks import formats

formats.__file__ = sys.argv[1] + "/formats.py"
sys.modules[formats.__package__].__path__.append(sys.argv[1])
gradebook = formats.read_gradebook(Path(sys.argv[1], "export.csv"))
print(gradebook.system, gradebook.match([Student('p7', '', '', None, [])]), gradebook.column)
"""
REGISTER = """
from .gradebook import Gradebook

class Register(Gradebook):
    system, description = "Register", "a register (Pupil, Name, Mark)"

    @staticmethod
    def recognises(titles, below):
        return titles[0] == "pupil"

    def __init__(self, sheet, header_at, wanted):
        super().__init__(sheet, header_at, wanted)
        self.people = {row: cells[0] for row, cells in self.body.items()}
        self.name_columns, self.column = range(1, 2), 2
"""


def test_a_format_is_added_by_writing_one_file(tmp_path):
    """Its rows have the shape of Moodle's, but its titles settle the matter."""
    write_tree(tmp_path, {"register.py": REGISTER, "export.csv": "Pupil,Name,Mark\np7,Wei Li,\n"})
    printed = subprocess.check_output([sys.executable, "-c", NEW_FORMAT, tmp_path], text=True)
    assert printed.strip() == "Register [[1]] 2"
