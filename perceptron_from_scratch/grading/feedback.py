"""What a student is told: a file of feedback, and a line or two for the gradebook."""

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from .downloads import Student
from .marks import Mark
from .scheme import Scheme
from .work import some


def write_feedback(path: Path, student: Student, scheme: Scheme, mark: Mark) -> None:
    passed = sum(result.score for result in mark.results)
    lines = [
        f"Feedback for {student.title}",
        f"Score: {scheme.score(mark.results):g} of {scheme.points:g} "
        f"({passed} of {len(mark.results)} exercises passed; seed {scheme.seed})",
        *(f"Note: {note}" for note in mark.concerns + mark.notes),
        "",
    ]
    uneven = scheme.assignment.points or scheme.assignment.partial_credit
    for result in mark.results:
        points = f" ({round(scheme.earned(result), 2):g} of {round(scheme.worth(result.name), 2):g}"
        points += ", as it is right on ordinary inputs)" if 0 < scheme.share(result) < 1 else ")"
        lines.append(f"{result.name}: {result.status.replace('_', ' ')}{points if uneven else ''}")
        if result.message:
            lines.append(textwrap.indent(result.message, "    ") + "\n")
    write_lines(path, lines)


def account(score: float, shares: Sequence[float], scheme: Scheme) -> str:
    """The result in a line or two. It goes into a web page, so it quotes nothing that was sent."""
    to_fix = [e.name for e, share in zip(scheme.exercises, shares) if share < 1]
    passed = f"{len(shares) - len(to_fix)} of {len(shares)} exercises passed"
    rest = f". Still to do: {some(to_fix)}. The feedback file says why" if to_fix else ""
    return f"{score:g} of {scheme.points:g}, with {passed}{rest} (seed {scheme.seed})."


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
        names.append(f"{name}.txt")
    return names


def write_lines(path: Path, lines: list[str]) -> None:
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "?", "\n".join(lines).rstrip() + "\n")
    path.write_text(text, encoding="utf-8", errors="backslashreplace")
