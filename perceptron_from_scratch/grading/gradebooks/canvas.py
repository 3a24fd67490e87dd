"""Canvas's gradebook export: Student, ID, ..., and a column `Title (id)` for each assignment."""

import re
from collections.abc import Sequence

from ...common import listed
from ..downloads import Student
from .gradebook import Gradebook, letters
from .sheet import Sheet

_IDENTITY = ("id", "sis user id", "sis login id", "integration id", "root account", "section")


class CanvasExport(Gradebook):
    system = "Canvas"
    description = "a Canvas gradebook export (Student, ID, ...)"
    upload = "Grades, then Import, in Canvas"

    @staticmethod
    def recognises(titles: list[str], below: list[str]) -> bool:
        return "id" in titles[1:3]

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        super().__init__(sheet, header_at, wanted)
        id_column = self.titles.index("id")
        self.name_columns = range(id_column)
        choices = [i for i, title in enumerate(self.header) if re.fullmatch(r".* \(\d+\)", title)]
        ours = [i for i in choices if "perceptron" in self.titles[i] or len(choices) == 1]
        likely = [i for i in ours if "quiz" not in self.titles[i]]  # such as one that we wrote
        self.column = self.choose_column(wanted, choices, likely)
        ids = {row: cells[id_column].strip() for row, cells in self.body.items()}
        self.people = {row: id_.removesuffix(".0") for row, id_ in ids.items() if id_}
        # The header goes on in a row of posting policies, which has no name, and one of points.
        others = {letters(self.rows[row][0]): row for row, id_ in ids.items() if not id_}
        self.headings = [others[name] for name in ("", "pointspossible") if name in others]
        maximum = self.grade(others["pointspossible"]) if "pointspossible" in others else ""
        self.read_maximum(maximum, most_places=2)

    def rows_to_import(self) -> list[list[str]]:
        """Canvas imports every column, so any other would undo what was entered since."""
        identity = [i for i, title in enumerate(self.titles) if title in _IDENTITY]
        kept = sorted({*self.name_columns, *identity, self.column})
        header, *graded = super().rows_to_import()
        rows = [header, *(self.rows[row] for row in self.headings), *graded]
        return [[cells[i] for i in kept] for cells in rows]

    def enrol(self, students: Sequence[Student]) -> list[Student]:
        """Canvas names one member of a group, and gives that row's grade to all the others.

        It does not say who they are. So whoever is not named, and has a grade that no group has,
        may be one of them. Canvas passes over the excused, and those who were not set the work.
        """
        enrolled = super().enrol(students)
        self.group_rows = {
            row
            for student in students
            for row in self.rows_of(student)
            if student.system == self.system and not _is_same_name(student.name, self.name(row))
        }
        explained = {"", "EX", "N/A", *map(self.grade, self.group_rows)}
        self.at_risk = [row for row in self.absent() if self.grade(row) not in explained]
        return enrolled

    def enter(self, student: Student, score: float, account: str, replace: bool) -> list[str]:
        is_new = any(r in self.group_rows and not self.grade(r) for r in self.rows_of(student))
        others = [row for row in self.at_risk if self.differs(row, score)]
        if replace or not (is_new and others):
            return super().enter(student, score, account, replace)
        names = listed((f"{self.title(row)} has {self.grade(row)}" for row in others), most=3)
        return [
            f"Our mark, {score:.12g}, is held back, as Canvas would give it to every member, and "
            f"{names} already. If they are not in this group, delete their rows from the export, "
            "and grade again."
        ]


def _is_same_name(sent: str, listed_as: str) -> bool:
    """A download has the surname first, and may have lost the letters that are not ASCII."""
    in_ascii = "".join(filter(str.isascii, listed_as))
    return sorted(letters(sent)) in (sorted(letters(listed_as)), sorted(letters(in_ascii)))
