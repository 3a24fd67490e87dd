import subprocess
import sys

import pytest
from course import write_tree
from course.gradebooks import CANVAS, CANVAS_COPY, GERMAN, MOODLE, fill, student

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
from perceptron_from_scratch.grading.gradebooks import formats

formats.__file__ = sys.argv[1] + "/formats.py"
sys.modules[formats.__package__].__path__.append(sys.argv[1])
gradebook = formats.read_gradebook(Path(sys.argv[1], "export.csv"))
print(gradebook.system, gradebook.people, gradebook.column)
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
    assert printed.strip() == "Register {1: 'p7'} 2"
