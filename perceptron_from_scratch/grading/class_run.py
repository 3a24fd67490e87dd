"""Grading a whole class, on every core, until it is done or is told to stop."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock, current_thread, main_thread
from typing import NamedTuple

from ..common import plural
from ..exercises import Checker, Result
from .downloads import Student, feedback_member, where_to_upload, zipped
from .feedback import account, feedback_names
from .gradebooks import Gradebook, grades_csv
from .marks import Check, Mark, mark
from .out_folder import write_out_folder
from .plan import Plan
from .scheme import Scheme
from .summary import LOOK_AT, Grade, Lists, summary_files, to_look_at

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")

Progress = Callable[[str, int, int], None]


class Report(NamedTuple):
    """What the instructor must hear. summary.md has more."""

    out: Path
    done: int  # how many students were reached
    lists: Lists
    advice: list[str]
    uploads: list[str]  # in their order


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
    grades, scheme, gradebook = _grade_each(plan, stop, progress), plan.scheme, plan.gradebook
    done = {grade.student.key for grade in grades}
    waiting = [student.title for student in plan.students if student.key not in done]
    lists = {
        "Not graded, as grading was stopped": waiting,
        "Files that belong to no student": plan.strays,
    }
    rows = [(grade.student, grade.score, grade.shares) for grade in grades]
    names = [exercise.name for exercise in scheme.exercises]
    files: dict[str, str | bytes] = {"grades.csv": grades_csv(rows, names, scheme.points)}
    advice, uploads = plan.advice, {}  # each file to upload, and where

    if gradebook:
        grades = [_entered(grade, gradebook, plan) for grade in grades]
        files["gradebook.csv"] = gradebook.to_import()
        absent = [gradebook.title(row) for row in gradebook.absent()]
        lists["In the gradebook, but matched to no submission"] = absent
        if gradebook.filled:  # this goes first, as Moodle takes new feedback for a newer grade
            uploads["gradebook.csv"] = gradebook.upload
        advice.append(_tally(gradebook, plan.students))

    members, unreached = [], []
    for grade, name in zip(grades, feedback_names([grade.student for grade in grades])):
        files[name] = grade.feedback
        if member := feedback_member(grade.student, grade.feedback):
            members.append(member)
            uploads["feedback.zip"] = where_to_upload(grade.student)
        elif grade.student.system:
            unreached.append(f"{grade.student.title}: send them {name}")
    if members:
        files["feedback.zip"] = zipped(members)
    lists["Not in feedback.zip, which has no way to reach them"] = unreached

    steps = [f"Upload {name} with {where}." for name, where in uploads.items()]
    files |= summary_files(grades, scheme, lists, advice + steps)
    out = write_out_folder(plan.out, files, finished=not waiting)
    steps = [f"{out / name}, with {where}." for name, where in uploads.items()]
    return Report(out, len(grades), {LOOK_AT: to_look_at(grades), **lists}, advice, steps)


def _entered(grade: Grade, gradebook: Gradebook, plan: Plan) -> Grade:
    """Put it in the gradebook, which may add to the reasons for looking at it."""
    if grade.score is None:
        return grade
    words = account(grade.score, grade.shares, plan.scheme)
    concerns = gradebook.enter(grade.student, grade.score, words, plan.replace_grades)
    return grade._replace(concerns=concerns + grade.concerns)


def _tally(gradebook: Gradebook, students: list[Student]) -> str:
    rows = {row for student in students for row in gradebook.rows_of(student)}
    kept = [row for row in rows - gradebook.filled if gradebook.grade(row)]
    column = gradebook.header[gradebook.column]
    tally = f"gradebook.csv has {plural(len(gradebook.filled), 'grade')}, in the column {column!r}."
    if kept:
        tally += f" It leaves alone {len(kept)} that you had already (see `--replace-grades`)."
    return tally


def _grade_each(plan: Plan, stop: Event, progress: Progress) -> list[Grade]:
    students, scheme = plan.students, plan.scheme
    grades: dict[int, Grade] = {}
    counting = Lock()

    def grade(index: int, student: Student) -> None:
        with suppress(KeyboardInterrupt):
            marked = _mark(student, scheme, check)
        if stop.is_set():  # whatever stopped us may have reached this student's worker too
            return
        with counting, suppress(OSError):  # the terminal may have gone
            grades[index] = Grade.of(student, scheme, marked)
            progress("students", len(grades), len(students))

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with Checker() as checker:
        examples = scheme.assignment.examples
        check = partial(checker.check, seed=scheme.seed, stop=stop, examples=examples)
        pool = ThreadPoolExecutor(cores or 1)  # each thread mostly waits for a process
        try:
            for job in [pool.submit(grade, *job) for job in enumerate(students)]:
                # On Windows a signal is heard only between waits.
                while not stop.is_set() and not wait([job], timeout=0.2).done:
                    pass
                if stop.is_set():
                    break
                job.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [grades[index] for index in sorted(grades)]


def _mark(student: Student, scheme: Scheme, check: Check) -> Mark:
    try:
        return mark(student.files, scheme, check)
    except OSError:
        raise  # the machine is at fault, and the next student would fare no better
    except Exception as error:  # one student's files must never cost the class its grades
        why = f"The submission could not be graded ({type(error).__name__}: {error})."
        return Mark(None, [Result(e.name, "error") for e in scheme.exercises], [why], [], [], [])
