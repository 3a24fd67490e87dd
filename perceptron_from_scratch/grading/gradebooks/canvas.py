"""Canvas's gradebook export: Student, ID, ..., and a column `Title (id)` for each assignment."""

import re
from collections.abc import Sequence

from ...common import listed
from ...tables import number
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
        ours = [i for i in choices if "perceptron" in self.titles[i]]
        self.column = self.choose_column(wanted, choices, ours or choices)
        ids = {row: cells[id_column].strip() for row, cells in self.body.items()}
        self.people = {row: id_.removesuffix(".0") for row, id_ in ids.items() if id_}
        # The header goes on in a row of posting policies, which has no name, and one of points.
        others = {letters(self.rows[row][0]): row for row, id_ in ids.items() if not id_}
        self.headings = [others[name] for name in ("", "pointspossible") if name in others]
        maximum = self.grade(others["pointspossible"]) if "pointspossible" in others else ""
        self.decimal = "," if re.search(r",\d\d?$", maximum) else "."
        self.maximum = number(maximum, self.decimal)

    def rows_to_import(self) -> list[list[str]]:
        """Canvas imports every column, so any other would undo what was entered since."""
        identity = [i for i, title in enumerate(self.titles) if title in _IDENTITY]
        kept = sorted({*self.name_columns, *identity, self.column})
        header, *graded = super().rows_to_import()
        rows = [header, *(self.rows[row] for row in self.headings), *graded]
        return [[cells[i] for i in kept] for cells in rows]

    def cautions(self, students: Sequence[Student]) -> list[str]:
        """Canvas names one member of a group, and gives that row's grade to all the others.

        It does not say who they are. A grade that is no named member's may be at risk.
        """
        named = {row: student for student in students for row in self.rows_of(student)}
        if all(
            student.full_name or not student.id
            for row, student in named.items()
            if row in self.filled
        ):
            return []  # each bears its student's own name, so there are no groups
        explained = {"", "EX", *(self.grade(row) for row in named if row not in self.filled)}
        at_risk = [
            f"{self.title(r)} has {self.grade(r)}"
            for r in self.absent()
            if self.grade(r) not in explained
        ]
        if not at_risk:
            return []
        return [
            f"Careful: {listed(at_risk, most=10)}. Canvas gives a group's grade to every member, "
            "so if they are in a group that is graded here, take its row out of gradebook.csv."
        ]
