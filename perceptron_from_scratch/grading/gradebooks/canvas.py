"""Canvas's gradebook export: Student, ID, ..., and a column `Title (id)` for each assignment."""

import re

from ...tables import number
from .gradebook import Gradebook, letters
from .sheet import Sheet

_IDENTITY = ("id", "sis user id", "sis login id", "integration id", "root account", "section")


class CanvasExport(Gradebook):
    system = "Canvas"
    description = "a Canvas gradebook export (Student, ID, ...)"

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
        self.people, maximum = {}, ""
        for row, cells in self.body.items():
            if cells[id_column].strip():
                self.people[row] = cells[id_column].strip().removesuffix(".0")
            elif letters(cells[0]) == "pointspossible":
                maximum = cells[self.column].strip()
        self.decimal = "," if re.search(r",\d\d?$", maximum) else "."
        self.maximum = number(maximum, self.decimal)

    def rows_to_import(self) -> list[list[str]]:
        """Canvas imports every column, so any other would undo what was entered since."""
        identity = [i for i, title in enumerate(self.titles) if title in _IDENTITY]
        kept = sorted({*self.name_columns, *identity, self.column})
        return [[cells[i] for i in kept if i < len(cells)] for cells in self.rows]
