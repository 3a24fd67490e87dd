"""What the instructor is told: summary.md, and its chart."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from .downloads import Student
from .feedback import write_lines
from .marks import Mark
from .scheme import Scheme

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
            mark.identical,
            mark.concerns,
            mark.notes,
            feedback,
        )


def _pass_rates(grades: Sequence[Grade], scheme: Scheme) -> dict[str, float]:
    columns = zip(*(grade.shares for grade in grades))
    return {e.name: shares.count(1) / len(grades) for e, shares in zip(scheme.exercises, columns)}


def to_look_at(grades: Sequence[Grade]) -> list[str]:
    return [f"{g.student.title}: {' '.join(g.concerns)}" for g in grades if g.concerns]


def _remarks(grades: Sequence[Grade]) -> Lists:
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
    lines += _sections({LOOK_AT: to_look_at(grades)}) or ["", f"## {LOOK_AT}", "", "None."]
    lines += _sections(lists)
    if advice:
        lines += ["", "## Before you use these grades", "", *(f"- {line}" for line in advice)]

    if grades:
        lines += _table_of_rates(grades, scheme)
    write_lines(path, lines + _commonest_mistakes(grades, scheme) + _sections(_remarks(grades)))
    if grades:
        _draw_chart(path.parent, _pass_rates(grades, scheme))


def _table_of_rates(grades: Sequence[Grade], scheme: Scheme) -> list[str]:
    lines = ["", "## Pass rates", "", f"![A bar for each exercise's pass rate]({CHART})", ""]
    lines += ["| Exercise | Chapter | Passed |", "|---|---|---|"]
    for exercise, rate in zip(scheme.exercises, _pass_rates(grades, scheme).values()):
        chapter = f"{exercise.chapter:02}" if exercise.chapter else "your own"
        passed = f"{round(rate * len(grades))} of {len(grades)} ({rate:.0%})"
        lines.append(f"| `{exercise.name}` | {chapter} | {passed} |")
    return lines


def _commonest_mistakes(grades: Sequence[Grade], scheme: Scheme) -> list[str]:
    where = {
        e.name: f"chapter {e.chapter:02}" if e.chapter else "your own" for e in scheme.exercises
    }
    mistakes = Counter(mistake for grade in grades for mistake in grade.mistakes)
    lines = [
        f"- {count} of {len(grades)} {habit} (`{name}`, {where[name]})"
        for (name, habit), count in mistakes.most_common(20)
    ]
    return ["", "## Commonest mistakes", "", *(lines or ["None."])]


def _sections(lists: Lists) -> list[str]:
    lines = []
    for heading, items in lists.items():
        if items:
            lines += ["", f"## {heading}", "", *(f"- {_literal(item)}" for item in items)]
    return lines


def _literal(text: str) -> str:
    """Markdown that shows this text just as it is."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _draw_chart(out: Path, rates: dict[str, float]) -> None:
    from .. import drawing  # matplotlib is slow to load, and an autograder has none

    with drawing.saving_to(out, lambda path, description: None):
        [panel] = drawing.figure("Pass rates")
        drawing.percent_bars(panel, rates, ("percentage of students who passed", "exercise"))
        drawing.show(Path(CHART).stem, "A bar for each exercise's pass rate.")
