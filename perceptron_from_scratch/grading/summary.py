"""What the instructor is told: summary.md, and its chart."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..common import printable
from ..exercises import Exercise
from .downloads import Student
from .feedback import feedback_text
from .library_bodies import is_long
from .marks import Mark
from .scheme import Scheme, rounded
from .work import some

CHART = "pass_rates.png"
LOOK_AT = "Students to look at"

Lists = Mapping[str, list[str]]  # items, under their headings


class Grade(NamedTuple):
    """What is kept of a student's results."""

    student: Student
    score: float | None
    shares: list[float]  # for each exercise: 1, 0, or the partial credit
    mistakes: list[tuple[str, str]]  # an exercise, and the habit named in it
    identical: list[str]  # the exercises whose bodies are the library's
    concerns: list[str]  # the reasons for the instructor to look
    notes: list[str]
    feedback: str

    @classmethod
    def of(cls, student: Student, scheme: Scheme, mark: Mark) -> "Grade":
        return cls(
            student,
            mark.score,
            [scheme.share(result) for result in mark.results],
            [(result.name, result.mistake) for result in mark.results if result.mistake],
            [exercise.name for exercise in mark.identical],
            _concerns(student, mark),
            mark.notes,
            feedback_text(student, scheme, mark),
        )


def _concerns(student: Student, mark: Mark) -> list[str]:
    concerns = ["No grade is given."] if mark.score is None else []
    if student.status or student.late:
        concerns.append(f'Its status is "{student.status}".' if student.status else "It was late.")
    if any(map(is_long, mark.identical)):
        names = some([exercise.name for exercise in mark.identical])
        count = f"{len(mark.identical)} of {len(mark.results)}"
        concerns.append(f"In {count} exercises the body is identical to the library's: {names}.")
    return concerns + mark.faults + mark.doubts


def to_look_at(grades: Sequence[Grade]) -> list[str]:
    """Those who have no grade come first."""
    in_order = sorted(grades, key=lambda grade: grade.score is not None)
    return [f"{g.student.title}: {' '.join(g.concerns)}" for g in in_order if g.concerns]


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


def summary_files(
    grades: Sequence[Grade], scheme: Scheme, lists: Lists, advice: Sequence[str]
) -> dict[str, str | bytes]:
    """`lists` holds what else needs the instructor's attention, after the students to look at."""
    marked = [grade for grade in grades if grade.score is not None]
    lines = ["# Class summary", "", f"Graded: {len(marked)}. Seed: {scheme.seed}."]
    if scores := [grade.score or 0 for grade in marked]:
        middle = scheme.out_of(rounded(median(scores)))
        lines[-1] += f" The mean is {rounded(mean(scores))}, and the median is {middle}."
    lines += _sections({LOOK_AT: to_look_at(grades)}) or ["", f"## {LOOK_AT}", "", "None."]
    lines += _sections(lists)
    if advice:
        lines += ["", "## Before you use these grades", "", *(f"- {_plain(a)}" for a in advice)]
    columns = zip(*(grade.shares for grade in marked))
    passes = {exercise: shares.count(1) for exercise, shares in zip(scheme.exercises, columns)}
    if marked:
        lines += _table_of_rates(passes, len(marked))
    lines += _commonest_mistakes(marked, scheme) + _sections(_remarks(grades))
    chart = {CHART: _chart({e.name: n / len(marked) for e, n in passes.items()})} if marked else {}
    return {"summary.md": printable("\n".join(lines) + "\n"), **chart}


def _table_of_rates(passes: dict[Exercise, int], size: int) -> list[str]:
    lines = ["", "## Pass rates", "", f"![A bar for each exercise's pass rate]({CHART})", ""]
    lines += ["| Exercise | Chapter | Passed |", "|---|---|---|"]
    for exercise, count in passes.items():
        chapter = f"{exercise.chapter:02}" if exercise.chapter else "your own"
        lines.append(f"| `{exercise.name}` | {chapter} | {count} of {size} ({count / size:.0%}) |")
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


def _plain(sentence: str) -> str:
    """One of ours, in which a name from the gradebook must not become a link or a tag."""
    return re.sub(r"[\\<\[]", r"\\\g<0>", " ".join(sentence.split()))


def _literal(text: str) -> str:
    """Markdown that shows this text just as it is."""
    text = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _chart(rates: dict[str, float]) -> bytes:
    from .. import drawing  # matplotlib is slow to load, and an autograder has none

    with (
        TemporaryDirectory() as folder,
        drawing.saving_to(Path(folder), lambda path, description: None),
    ):
        [panel] = drawing.figure("Pass rates")
        drawing.percent_bars(panel, rates, ("percentage of students who passed", "exercise"))
        drawing.show(Path(CHART).stem, "A bar for each exercise's pass rate.")
        return Path(folder, CHART).read_bytes()
