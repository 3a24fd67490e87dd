"""What grading writes: the feedback, grades.csv and summary.md."""

import csv
import re
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from ..exercises.results import Result
from .marking import Scheme
from .students import Student

CHART = "pass_rates.png"


class Grade(NamedTuple):
    student: Student
    marks: list[int]  # 1 or 0 for each exercise
    mistakes: list[tuple[str, str]]  # an exercise, and the habit named in it
    notes: list[str]


def write_feedback(
    path: Path, student: Student, scheme: Scheme, results: list[Result], notes: list[str]
) -> None:
    passed = sum(result.score for result in results)
    lines = [
        f"Feedback for {student.title}",
        f"Score: {scheme.score(passed):g} of {scheme.points:g} "
        f"({passed} of {len(results)} exercises passed; seed {scheme.seed})",
        *(f"Note: {note}" for note in notes),
        "",
    ]
    for result in results:
        lines.append(f"{result.name}: {result.status.replace('_', ' ')}")
        if result.message:
            lines.append(textwrap.indent(result.message, "    ") + "\n")
    _write(path, lines)


def write_grades(path: Path, grades: Sequence[Grade], scheme: Scheme) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        table = csv.writer(file)
        names = [exercise.name for exercise in scheme.exercises]
        table.writerow(["student", "id", "late", "score", "max_score", *names])
        for student, marks, _, _ in grades:
            late = {True: "yes", False: "no", None: ""}[student.late]
            scores = f"{scheme.score(sum(marks)):g}", f"{scheme.points:g}"
            table.writerow([_as_text(student.name), _as_text(student.id), late, *scores, *marks])


def pass_rates(grades: Sequence[Grade], scheme: Scheme) -> dict[str, float]:
    columns = zip(*(grade.marks for grade in grades))
    return {exercise.name: mean(marks) for exercise, marks in zip(scheme.exercises, columns)}


def write_summary(
    path: Path, grades: Sequence[Grade], scheme: Scheme, lists: Mapping[str, Sequence[str]]
) -> None:
    """`lists` holds whatever needs the instructor's attention, under its heading."""
    lines = ["# Class summary", "", f"Graded: {len(grades)}. Seed: {scheme.seed}."]
    if grades:
        scores = [scheme.score(sum(grade.marks)) for grade in grades]
        lines[-1] += (
            f" Mean {mean(scores):.1f} and median {median(scores):g}, of {scheme.points:g}."
        )
        lines += ["", "## Pass rates", "", f"![A bar for each exercise's pass rate]({CHART})", ""]
        lines += ["| Exercise | Chapter | Passed |", "|---|---|---|"]
        for exercise, rate in zip(scheme.exercises, pass_rates(grades, scheme).values()):
            passed = f"{round(rate * len(grades))} of {len(grades)} ({rate:.0%})"
            lines.append(f"| `{exercise.name}` | {exercise.chapter:02} | {passed} |")

    chapters = {exercise.name: exercise.chapter for exercise in scheme.exercises}
    mistakes = Counter(mistake for grade in grades for mistake in grade.mistakes)
    lines += ["", "## Commonest named mistakes", ""]
    lines += [
        f"- {count} of {len(grades)} {habit} (`{name}`, chapter {chapters[name]:02})"
        for (name, habit), count in mistakes.most_common(20)
    ] or ["None."]
    for heading, items in lists.items():
        if items:
            lines += ["", f"## {heading}", "", *(f"- {_literal(item)}" for item in items)]
    _write(path, lines)


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return "'" + cell if cell.lstrip()[:1] in tuple("=+-@") else cell


def _literal(text: str) -> str:
    """Markdown that shows this text just as it is."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _write(path: Path, lines: list[str]) -> None:
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "?", "\n".join(lines).rstrip() + "\n")
    path.write_text(text, encoding="utf-8", errors="backslashreplace")
