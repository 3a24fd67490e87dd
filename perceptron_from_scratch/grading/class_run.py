"""Grading a whole class, on every core, until it is done or is told to stop."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Lock, current_thread, main_thread
from typing import NamedTuple

from ..exercises import Checker, Result
from .downloads import write_feedback_zip
from .feedback import account, feedback_names, write_feedback
from .gradebooks import GradesFile
from .marks import Mark, mark
from .plan import Plan
from .summary import LOOK_AT, Grade, Lists, to_look_at, write_summary

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")

Progress = Callable[[str, int, int], None]


class Report(NamedTuple):
    """What the instructor must hear. summary.md has more."""

    graded: int
    lists: Lists
    advice: list[str]


@contextmanager
def stop_signal() -> Iterator[Event]:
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


def grade_class(plan: Plan, stop: Event, progress: Progress) -> Report:
    """Grade until all are done or `stop` is set, and write everything about those who are done."""
    grades = _grade_each(plan, stop, progress)
    done = {id(grade.student) for grade in grades}
    waiting = [student.title for student in plan.students if id(student) not in done]
    lists = {
        "Not graded, as grading was stopped": waiting,
        "Files that belong to no student": plan.strays,
        **_hand_back(grades, plan),
    }
    write_summary(plan.out / "summary.md", grades, plan.scheme, lists, plan.advice)
    advice = plan.advice + _uploads(plan)
    return Report(len(grades), {LOOK_AT: to_look_at(grades), **lists}, advice)


def _grade_each(plan: Plan, stop: Event, progress: Progress) -> list[Grade]:
    """A row of grades.csv is written as soon as it is known, so that even `kill -9` loses none."""
    students, scheme, out = plan.students, plan.scheme, plan.out
    (out / "feedback").mkdir(parents=True)
    names = [exercise.name for exercise in scheme.exercises]
    table = GradesFile(out / "grades.csv", names, scheme.points, plan.excel)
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
            marked = Mark([Result(name, "error", why) for name in names], [why], [], [], [])
        if stop.is_set():  # whatever stopped us may have reached this student's worker too
            return
        write_feedback(path, student, scheme, marked)
        with writing:
            grades[index] = Grade.of(student, scheme, marked, path)
            table.add(index, student, grades[index].score, grades[index].shares)
            with suppress(OSError):  # the terminal may have gone
                progress("students", len(grades), len(students))

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with Checker() as checker:
        examples = scheme.assignment.examples
        check = partial(checker.check, seed=scheme.seed, stop=stop, examples=examples)
        pool = ThreadPoolExecutor(cores or 1)  # each thread mostly waits for a process
        try:
            for job in [pool.submit(grade, *job) for job in enumerate(feedback_names(students))]:
                # On Windows a signal is heard only between waits.
                while not stop.is_set() and not wait([job], timeout=0.2).done:
                    pass
                if stop.is_set():
                    break
                job.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    table.sort()
    return [grades[index] for index in sorted(grades)]


def _hand_back(grades: list[Grade], plan: Plan) -> Lists:
    """Write what goes back to the instructor's system. Returns whoever it will not reach."""
    lists = {}
    if plan.gradebook:
        marks = [(g.student, g.score, account(g.score, g.shares, plan.scheme)) for g in grades]
        lists = plan.gradebook.fill(marks, plan.out / "gradebook.csv")
    feedback = [(grade.student, grade.feedback) for grade in grades]
    left_out = write_feedback_zip(plan.out / "feedback.zip", feedback)
    return lists | {"Not in feedback.zip, which has no way to reach them": left_out}


def _uploads(plan: Plan) -> list[str]:
    steps = []
    if gradebook := plan.gradebook:
        where = f"{plan.out / 'gradebook.csv'} (column {gradebook.header[gradebook.column]!r})"
        steps.append(f"To import into {gradebook.system}: {where}.")
    if (plan.out / "feedback.zip").exists():
        steps.append(f"To give the feedback back, upload {plan.out / 'feedback.zip'}.")
    return steps
