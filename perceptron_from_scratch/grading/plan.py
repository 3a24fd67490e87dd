"""All that is read before a class is graded, so that a bad request is refused at once."""

from pathlib import Path
from typing import NamedTuple

from ..common import InputError
from ..exercises import EXERCISES
from .downloads import Student, find_students
from .gradebooks import Gradebook, read_gradebook
from .scheme import Scheme
from .work import find_work


class Plan(NamedTuple):
    students: list[Student]
    strays: list[str]  # files that belong to nobody
    scheme: Scheme
    gradebook: Gradebook | None
    out: Path
    excel: bool

    @property
    def advice(self) -> list[str]:
        """What to know before the grades are used."""
        advice, scheme, gradebook = list(self.scheme.cautions), self.scheme, self.gradebook
        if not scheme.is_named:
            advice.append(
                f"No `--assignment` was given, so all {len(scheme.exercises)} exercises count, "
                "for equal points."
            )
        if gradebook and gradebook.maximum != scheme.points:
            theirs = f"is out of {gradebook.maximum:g}" if gradebook.maximum else "has no maximum"
            advice.append(
                f"Careful: the gradebook's column {theirs}, and these are out of {scheme.points:g}."
            )
        if not self.excel and not all(student.name.isascii() for student in self.students):
            advice.append(
                "Excel will garble some names in grades.csv, unless you grade with `--excel`."
            )
        return advice


def make_plan(
    download: Path, out: Path, scheme: Scheme, export: Path | None, column: str | None, excel: bool
) -> Plan:
    """`export` is a gradebook, in whose `column` the grades are to go."""
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty. Name a new folder, so that no grades are lost.")
    if out.resolve().is_relative_to(download.resolve()):
        raise InputError(f"{out} is among the submissions, and would be taken for a student.")
    if column and not export:
        raise InputError("--column names a column of the gradebook, so it needs --gradebook.")
    gradebook = read_gradebook(export, column) if export else None
    students, strays = find_students(download, set(gradebook.people.values()) if gradebook else ())
    if gradebook:
        students = gradebook.with_lateness(students)
        scheme = scheme._replace(scaled_to=scheme.scaled_to or gradebook.maximum)
    if not scheme.is_named and not scheme.assignment.extras and _most_sent_extras(students):
        raise InputError(
            "The submissions hold extra.py, which has your own exercises. "
            "Give --assignment DIR and --extra FILE.py, as you made the handout with."
        )
    return Plan(students, strays, scheme, gradebook, out, excel)


def _most_sent_extras(students: list[Student]) -> bool:
    found = (find_work(student.files, EXERCISES).sources for student in students)
    votes = [any(s.module == "extra" for s in sources) for sources in found if sources]
    return 2 * sum(votes) > len(votes)
