"""Grading a whole class, on every core, until it is done or is told to stop."""

import os
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock, current_thread, main_thread

from ..exercises import Checker, Result
from .marking import Mark, mark
from .reports import Grade, add_grade, write_feedback, write_grades
from .scheme import Scheme
from .students import Student

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


@contextmanager
def stopping_gently() -> Iterator[Event]:
    """In here Ctrl-C, a kill or a closed terminal only sets the event, however often it comes."""
    stop, asked = Event(), Lock()

    def ask(number: int, frame: object) -> None:
        if asked.acquire(blocking=False):  # a second signal may arrive inside set()
            stop.set()

    numbers = [getattr(signal, name) for name in _STOPS if hasattr(signal, name)]
    heard = [n for n in numbers if signal.getsignal(n) not in (signal.SIG_IGN, None)]  # nohup
    before = {n: signal.signal(n, ask) for n in heard if current_thread() is main_thread()}
    try:
        yield stop
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def grade_class(
    students: Sequence[Student],
    scheme: Scheme,
    out: Path,
    stop: Event,
    progress: Callable[[str, int, int], None],
    excel: bool = False,
) -> list[Grade]:
    """Write each student's feedback and grades.csv, and return the grades of those who are done.

    A row is written as soon as it is known, so that even `kill -9` loses none.
    """
    (out / "feedback").mkdir(parents=True)
    write_grades(out / "grades.csv", [], scheme, excel)
    grades: dict[int, Grade] = {}
    writing = Lock()

    def grade(index: int, filename: str) -> None:
        student, path = students[index], out / "feedback" / filename
        try:
            marked = mark(student.files, scheme, check)
        except OSError:
            if not stop.is_set():
                raise  # the machine is at fault, and that must not become a student's zero
        except KeyboardInterrupt:
            pass
        except Exception as error:  # one student's files must never cost the class its grades
            why = f"The submission could not be graded ({type(error).__name__}: {error})."
            marked = Mark([Result(e.name, "error", why) for e in scheme.exercises], [why], [], [])
        if stop.is_set():  # whatever stopped us may have reached this student's worker too
            return
        write_feedback(path, student, scheme, marked)
        with writing:
            grades[index] = Grade.of(student, scheme, marked, path)
            add_grade(out / "grades.csv", grades[index], scheme)
            with suppress(OSError):  # the terminal may have gone
                progress("students", len(grades), len(students))

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with Checker() as checker:
        examples = scheme.assignment.examples
        check = partial(checker.check, seed=scheme.seed, stop=stop, examples=examples)
        pool = ThreadPoolExecutor(cores or 1)  # each thread mostly waits for a process
        try:
            for job in [pool.submit(grade, *job) for job in enumerate(_feedback_names(students))]:
                # On Windows a signal is heard only between waits.
                while not stop.is_set() and not wait([job], timeout=0.2).done:
                    pass
                if stop.is_set():
                    break
                job.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    in_order = [grades[index] for index in sorted(grades)]
    write_grades(out / "grades.csv", in_order, scheme, excel)
    return in_order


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
