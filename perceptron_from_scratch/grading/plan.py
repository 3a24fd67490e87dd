"""All that is read before a class is graded, so that a bad request is refused at once."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..common import InputError, listed
from ..exercises import ASSIGNMENT, Assignment, parse_assignment
from .downloads import Student, find_students
from .gradebooks import Gradebook, read_gradebook
from .out_folder import check_out_folder
from .scheme import Scheme
from .work import Work, defines, find_work


class Plan(NamedTuple):
    students: list[Student]
    strays: list[str]  # files that belong to nobody
    scheme: Scheme
    gradebook: Gradebook | None
    out: Path
    replace_grades: bool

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
            theirs = (
                f"is out of {gradebook.maximum:.12g}" if gradebook.maximum else "has no maximum"
            )
            ours = f"these are out of {scheme.points:.12g}"
            advice.append(f"Careful: the gradebook's column {theirs}, and {ours}.")
        return advice


def make_plan(
    download: Path,
    out: Path,
    scheme: Scheme,
    export: Path | None,
    column: str | None,
    replace: bool,
) -> Plan:
    """`export` is a gradebook, in whose `column` the grades are to go, and may `replace` others."""
    if out.resolve().is_relative_to(download.resolve()):
        raise InputError(f"{out} is among the submissions, and would be taken for a student.")
    if (column or replace) and not export:
        raise InputError(
            "--column and --replace-grades are about a gradebook, so give --gradebook."
        )
    gradebook = read_gradebook(export, column) if export else None
    students, strays = find_students(download, set(gradebook.people.values()) if gradebook else ())
    if gradebook:
        students = gradebook.enrol(students)
        scheme = scheme._replace(scaled_to=scheme.scaled_to or gradebook.maximum)
    if not scheme.is_named and (sign := _sign_of_another_handout(students, scheme.assignment)):
        raise InputError(
            f"{sign}, so the whole course would be the wrong total. Give --assignment DIR, the "
            "folder that you handed out, and --extra FILE.py if it has exercises of your own."
        )
    check_out_folder(out)
    return Plan(students, strays, scheme, gradebook, out, replace)


def _sign_of_another_handout(students: list[Student], course: Assignment) -> str:
    """Why this class does not seem to have been given the whole course, or "" if it does.

    Students' files never set a total. They can only make us ask for one.
    """
    unseen, others, extras = list(course.exercises), [], []
    for student in students:
        work = find_work(student.files, course.exercises)
        unseen = [
            e
            for e in unseen
            if not any(s.role == e.file and defines(s.data, e) for s in work.sources)
        ]
        if handouts := _handouts(work):
            others.append(_terms(handouts) != _terms([course]))
        if work.sources:
            extras.append(not course.extras and any(s.module == "extra" for s in work.sources))
    if 2 * sum(others) >= len(others) > 0:
        return "The submissions record a handout with other exercises or points"
    if 2 * sum(extras) > len(extras):
        return "The submissions hold extra.py, which has exercises of your own"
    if unseen:
        return f"Nobody sent {listed((exercise.name for exercise in unseen), 'or', most=3)}"
    return ""


def _handouts(work: Work) -> list[Assignment]:
    found = []
    for records in work.records.values():
        with suppress(KeyError, InputError):  # it may be missing or damaged
            found.append(parse_assignment(records[ASSIGNMENT]))
    return found


def _terms(handouts: list[Assignment]) -> set[tuple[str, float, float]]:
    return {(e.name, h.worth(e.name), h.partial_credit) for h in handouts for e in h.exercises}
