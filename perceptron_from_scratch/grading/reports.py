"""What grading writes: the feedback, grades.csv and summary.md."""

import csv
import re
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from .copies import some
from .marking import Mark
from .scheme import Scheme
from .students import Student

CHART = "pass_rates.png"
LOOK_AT = "Students to look at"

Lists = Mapping[str, Sequence[str]]  # items, under their headings


class Grade(NamedTuple):
    """What is kept of a student's results. The messages are in their feedback file."""

    student: Student
    score: float
    shares: list[float]  # for each exercise: 1, 0, or the partial credit
    mistakes: list[tuple[str, str]]  # an exercise, and the habit named in it
    identical: list[str]  # the exercises whose bodies are the library's
    concerns: list[str]
    notes: list[str]
    feedback: Path

    @classmethod
    def of(cls, student: Student, scheme: Scheme, mark: Mark, feedback: Path) -> "Grade":
        return cls(
            student,
            scheme.score(mark.results),
            [scheme.share(result) for result in mark.results],
            [(result.name, result.mistake) for result in mark.results if result.mistake],
            [result.name for result in mark.results if result.identical],
            mark.concerns,
            mark.notes,
            feedback,
        )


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
    _write(path, lines)


def account(grade: Grade, scheme: Scheme) -> str:
    """The result in a line or two. It goes into a web page, so it quotes nothing that was sent."""
    to_fix = [e.name for e, share in zip(scheme.exercises, grade.shares) if share < 1]
    passed = f"{len(grade.shares) - len(to_fix)} of {len(grade.shares)} exercises passed"
    rest = f". Still to do: {some(to_fix)}. The feedback file says why" if to_fix else ""
    return f"{grade.score:g} of {scheme.points:g}, with {passed}{rest}"


def write_grades(path: Path, grades: Sequence[Grade], scheme: Scheme, excel: bool) -> None:
    """Excel needs a byte-order mark to read accents. Most scripts trip over one."""
    names = [exercise.name for exercise in scheme.exercises]
    draft = path.with_suffix(".new")
    encoding = "utf-8-sig" if excel else "utf-8"
    with draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
        table = csv.writer(file)
        table.writerow(["student", "id", "late", "score", "max_score", *names])
        table.writerows(_row(grade, scheme) for grade in grades)
    draft.replace(path)


def add_grade(path: Path, grade: Grade, scheme: Scheme) -> None:
    with path.open("a", encoding="utf-8", errors="backslashreplace", newline="") as file:
        csv.writer(file).writerow(_row(grade, scheme))


def pass_rates(grades: Sequence[Grade], scheme: Scheme) -> dict[str, float]:
    columns = zip(*(grade.shares for grade in grades))
    return {e.name: shares.count(1) / len(grades) for e, shares in zip(scheme.exercises, columns)}


def to_look_at(grades: Sequence[Grade]) -> list[str]:
    return [f"{g.student.title}: {' '.join(g.concerns)}" for g in grades if g.concerns]


def remarks(grades: Sequence[Grade]) -> Lists:
    """What cost no marks, but is worth knowing."""
    return {
        "Bodies identical to the library's (they pass, and a short one may be chance)": [
            f"{g.student.title}: {len(g.identical)} of {len(g.shares)}: {', '.join(g.identical)}"
            for g in sorted(grades, key=lambda grade: -len(grade.identical))
            if g.identical
        ],
        "Notes on submissions": [f"{g.student.title}: {note}" for g in grades for note in g.notes],
    }


def write_summary(
    path: Path, grades: Sequence[Grade], scheme: Scheme, lists: Lists, advice: Sequence[str]
) -> None:
    """`lists` holds what else needs the instructor's attention, after the students to look at."""
    lines = ["# Class summary", "", f"Graded: {len(grades)}. Seed: {scheme.seed}."]
    if scores := [grade.score for grade in grades]:
        lines[-1] += (
            f" Mean {mean(scores):.1f} and median {median(scores):g}, of {scheme.points:g}."
        )
    lines += _listed({LOOK_AT: to_look_at(grades)}) or ["", f"## {LOOK_AT}", "", "None."]
    lines += _listed(lists)
    if advice:
        lines += ["", "## Before you use these grades", "", *(f"- {line}" for line in advice)]

    chapters = {e.name: f"{e.chapter:02}" if e.chapter else "your own" for e in scheme.exercises}
    if grades:
        lines += ["", "## Pass rates", "", f"![A bar for each exercise's pass rate]({CHART})", ""]
        lines += ["| Exercise | Chapter | Passed |", "|---|---|---|"]
        for name, rate in pass_rates(grades, scheme).items():
            passed = f"{round(rate * len(grades))} of {len(grades)} ({rate:.0%})"
            lines.append(f"| `{name}` | {chapters[name]} | {passed} |")

    mistakes = Counter(mistake for grade in grades for mistake in grade.mistakes)
    lines += ["", "## Commonest mistakes", ""]
    lines += [
        f"- {count} of {len(grades)} {habit} (`{name}`, "
        f"{'chapter ' * chapters[name].isdigit()}{chapters[name]})"
        for (name, habit), count in mistakes.most_common(20)
    ] or ["None."]
    _write(path, lines + _listed(remarks(grades)))


def _row(grade: Grade, scheme: Scheme) -> list[str]:
    student = grade.student
    late = {True: "yes", False: "no", None: ""}[student.late]
    numbers = [f"{number:g}" for number in (grade.score, scheme.points, *grade.shares)]
    return [_as_text(student.name), _as_text(student.id), late, *numbers]


def _listed(lists: Lists) -> list[str]:
    lines = []
    for heading, items in lists.items():
        if items:
            lines += ["", f"## {heading}", "", *(f"- {_literal(item)}" for item in items)]
    return lines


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
