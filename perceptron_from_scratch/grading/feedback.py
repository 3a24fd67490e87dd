"""What a student is told: a file of feedback, and a line or two for the gradebook."""

import re
import textwrap
from collections.abc import Sequence

from ..common import printable
from ..exercises import Result
from .downloads import Student
from .marks import Mark
from .scheme import Scheme, rounded
from .work import some


def feedback_text(student: Student, scheme: Scheme, mark: Mark) -> str:
    passed = f"{sum(result.score for result in mark.results)} of {len(mark.results)}"
    score = (
        "No grade yet, as your instructor must look at this first"
        if mark.score is None
        else f"Score: {scheme.out_of(mark.score)}"
    )
    lines = [
        f"Feedback for {student.title}",
        f"{score} ({passed} exercises passed; seed {scheme.seed})",
        *(f"Note: {note}" for note in mark.faults + mark.doubts + mark.notes),
        "",
    ]
    for result in mark.results:
        lines.append(f"{result.name}: {result.status.replace('_', ' ')}{_points(result, scheme)}")
        if result.message:
            lines.append(textwrap.indent(result.message, "    ") + "\n")
    return printable("\n".join(lines).rstrip() + "\n")


def _points(result: Result, scheme: Scheme) -> str:
    if not (scheme.assignment.points or scheme.assignment.partial_credit):
        return ""
    why = ", as it is right on ordinary inputs" if 0 < scheme.share(result) < 1 else ""
    return f" ({rounded(scheme.earned(result))} of {rounded(scheme.worth(result.name))}{why})"


def account(score: float, shares: Sequence[float], scheme: Scheme) -> str:
    """The result in a line or two. It goes into a web page, so it quotes nothing that was sent."""
    to_fix = [e.name for e, share in zip(scheme.exercises, shares) if share < 1]
    passed = f"{len(shares) - len(to_fix)} of {len(shares)} exercises passed"
    rest = f". Still to do: {some(to_fix)}. The feedback file says why" if to_fix else ""
    return f"{scheme.out_of(score)}, with {passed}{rest} (seed {scheme.seed})."


def feedback_names(students: Sequence[Student]) -> list[str]:
    """A safe file name for each, different even where letter case is ignored."""
    names, taken = [], set()
    for student in students:
        stem = re.sub(r"[^\w-]+", "_", f"{student.name[:50]} {student.id[:20]}").strip("_-")
        name, number = stem or "student", 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}_{number}"
        taken.add(name.casefold())
        names.append(f"feedback/{name}.txt")
    return names
