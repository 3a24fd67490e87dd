"""grades.csv: every mark, for a spreadsheet or a script."""

import csv
import io
from collections.abc import Iterable, Sequence

from ...common import as_text, printable
from ..downloads import Student

_LATE = {True: "yes", False: "no", None: ""}

Row = tuple[Student, float | None, Sequence[float]]  # a score, if any, and each exercise's share


def grades_csv(rows: Iterable[Row], exercises: Sequence[str], total: float) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without which Excel garbles accents
    table = csv.writer(text)
    table.writerow(["student", "id", "late", "score", "max_score", *exercises])
    for student, score, shares in rows:
        who = [as_text(printable(cell)) for cell in (student.name, student.id)]
        numbers = ["" if number is None else f"{number:.12g}" for number in (score, total, *shares)]
        table.writerow([*who, _LATE[student.late], *numbers])
    return text.getvalue()
