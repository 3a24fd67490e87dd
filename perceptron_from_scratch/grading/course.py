"""Grading a whole class, on every core."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from threading import Event

from ..exercises.results import Result
from .marking import Scheme, mark
from .reports import Grade, write_feedback
from .students import Student


def grade_class(
    students: Sequence[Student],
    scheme: Scheme,
    out: Path,
    progress: Callable[[str, int, int], None],
) -> list[Grade]:
    """Write each student's feedback, and return the grades: after Ctrl-C, those done so far."""
    (out / "feedback").mkdir(parents=True)
    grades: dict[int, Grade] = {}
    stop = Event()

    def grade(index: int, filename: str) -> None:
        try:
            results, notes = mark(students[index].files, scheme, stop)
        except Exception as error:  # one student's files must never cost the class its grades
            notes = [f"The submission could not be graded ({type(error).__name__}: {error})."]
            results = [Result(exercise.name, "error", notes[0]) for exercise in scheme.exercises]
        write_feedback(out / "feedback" / filename, students[index], scheme, results, notes)
        mistakes = [(result.name, result.mistake) for result in results if result.mistake]
        grades[index] = Grade(students[index], [r.score for r in results], mistakes, notes)

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores or 1)  # each thread only waits for a process
    try:
        with suppress(KeyboardInterrupt):
            jobs = [pool.submit(grade, *job) for job in enumerate(_feedback_names(students))]
            for done, job in enumerate(as_completed(jobs), 1):
                job.result()
                progress("students", done, len(students))
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
    return [grades[index] for index in sorted(grades)]


def _feedback_names(students: Sequence[Student]) -> list[str]:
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
