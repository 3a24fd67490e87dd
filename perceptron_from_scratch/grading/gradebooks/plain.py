"""grades.csv: every mark, for a spreadsheet or a script."""

import csv
from collections.abc import Sequence
from pathlib import Path

from ...common import as_text
from ..downloads import Student

_LATE = {True: "yes", False: "no", None: ""}


class GradesFile:
    def __init__(self, path: Path, exercises: Sequence[str], total: float, excel: bool) -> None:
        """Excel needs a byte-order mark to read accents. Most scripts trip over one."""
        self.path, self.total = path, total
        self.encoding = "utf-8-sig" if excel else "utf-8"
        self.header = ["student", "id", "late", "score", "max_score", *exercises]
        self.rows: dict[int, list[str]] = {}
        self.sort()

    def add(self, position: int, student: Student, score: float, shares: Sequence[float]) -> None:
        numbers = [f"{number:g}" for number in (score, self.total, *shares)]
        row = [as_text(student.name), as_text(student.id), _LATE[student.late], *numbers]
        self.rows[position] = row
        with self.path.open("a", encoding="utf-8", errors="backslashreplace", newline="") as file:
            csv.writer(file).writerow(row)

    def sort(self) -> None:
        draft = self.path.with_suffix(".new")
        with draft.open("w", encoding=self.encoding, errors="backslashreplace", newline="") as file:
            csv.writer(file).writerows([self.header, *(self.rows[i] for i in sorted(self.rows))])
        draft.replace(self.path)
