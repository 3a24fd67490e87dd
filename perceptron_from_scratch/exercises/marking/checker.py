"""Checking a workspace in this process. The worker, pytest and the browser all come here."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from ...common import listed, printable
from ..assignment import NO_EXAMPLES, Examples
from ..cases import Tests
from ..catalogue import EXERCISES, LIBRARY_EXERCISES, Exercise, parts_of
from ..feedback import fitted
from ..results import Place, Refused, Result
from ..running.learner import Learner
from ..running.limits import METER
from ..source import Files, find_definitions, is_stub
from ..suite import tests_for
from .loops import blame, break_loops, find_loops
from .verdict import Verdict, explained, judge


class Job(NamedTuple):
    files: Files
    exercises: Sequence[Exercise]
    seed: int
    examples: Examples
    only: str | None
    user: int | None = None  # the id of the user to become
    known: Sequence[Result] = ()  # from before a crash
    find_loops: bool = True  # unless that is where it crashed
    scratch: str = ""  # a folder for the worker to make, work in and remove


def check_here(
    files: Files,
    exercises: Sequence[Exercise],
    seed: int = 0,
    *,
    examples: Examples = NO_EXAMPLES,
    only: str | None = None,
) -> list[Result]:
    """A result for every exercise, or for the one named, which is the same either way."""
    job = Job(files, exercises, seed, examples, only)
    found = {result.name: result for result in verdicts(job)}
    return [found[exercise.name] for exercise in exercises if only in (None, exercise.name)]


def verdicts(job: Job, starting: Callable[[str], None] = lambda name: None) -> Iterator[Result]:
    """Each result that is not known yet. One that comes again takes the place of the first.

    Every mark is settled before any feedback is worked out, so that feedback can change none.
    `starting` is told which exercise is about to be run, or "" if it is several together.
    """
    with Learner(job.files, job.exercises) as learner:
        marking = _Marking(job, learner, starting)
        chosen = [exercise for exercise in job.exercises if job.only in (None, exercise.name)]
        yield from marking.marks(chosen)
        if job.find_loops and (job.only is None or any(map(marking.is_in_a_loop, chosen))):
            yield from marking.marks(job.exercises)
            yield from marking.loops()
        yield from marking.feedback(chosen)


class _Marking:
    def __init__(self, job: Job, learner: Learner, starting: Callable[[str], None]) -> None:
        self._job, self._learner, self._starting = job, learner, starting
        self._tests = cache(lambda exercise: tests_for(exercise, job.seed, job.examples))
        self._results = {result.name: result for result in job.known}
        self._verdicts: dict[Exercise, Verdict] = {}
        self._is_loaded = False

    def marks(self, exercises: Sequence[Exercise]) -> Iterator[Result]:
        for exercise in exercises:
            if exercise.name not in self._results:
                self._verdicts[exercise] = self._verdict(exercise)
                yield self._recorded(exercise, self._verdicts[exercise].result)

    def is_in_a_loop(self, exercise: Exercise) -> bool:
        if not self._results[exercise.name].score:
            return False
        with self._turn(""):
            written = [e for e in self._job.exercises if _is_written(self._learner, e)]
            return bool(find_loops(self._learner, {exercise: self._tests(exercise)}, written))

    def loops(self) -> Iterator[Result]:
        passed = {e: self._tests(e) for e in self._job.exercises if self._results[e.name].score}
        with self._turn(""):
            blamed = {result.name: result for result in break_loops(self._learner, passed)}
        return (self._recorded(e, blamed[e.name]) for e in passed if e.name in blamed)

    def feedback(self, exercises: Sequence[Exercise]) -> Iterator[Result]:
        for exercise in exercises:
            if (draft := self._results[exercise.name]).draft:
                verdict = self._verdicts.get(exercise) or self._verdict(exercise)
                with self._turn(exercise.name):
                    result = explained(verdict._replace(result=draft))
                yield self._recorded(exercise, result)

    def _verdict(self, exercise: Exercise) -> Verdict:
        if exercise.parts:
            return Verdict(self._result_of_parts(exercise))
        return self._verdict_on(exercise, self._tests(exercise), exercise.name)

    def _result_of_parts(self, exercise: Exercise) -> Result:
        """One with no stub begins once its parts pass, and then tries each on its own cases."""
        name, parts = exercise.name, parts_of(exercise)
        for part in parts:
            plain = (
                self._results.get(part.name)
                or self._verdict_on(part, self._tests(part), name).result
            )
            if not plain.score:
                words = f"This asks more of your {listed(exercise.parts)}. First pass {part.name}."
                return Result(name, "not_started", words, "", Place(part.file))
        for part in parts:
            verdict = self._verdict_on(part, {part.name: self._tests(exercise)[part.name]}, name)
            result = verdict.result._replace(name=name, partial=False, draft=False)
            if verdict.failure:  # the part is right otherwise, so the cause is what the case adds
                last = verdict.failure[2][-1]
                lines = [
                    str(last.raised and self._learner.where(last.got) or result.place),
                    f"Your {part.name} passes its own exercise, but not when {last.case.when}.",
                    f"It raised {type(last.got).__name__}: {last.got}" if last.raised else "",
                    f"See chapter {exercise.chapter}.",
                ]
                result = result._replace(message=fitted([line for line in lines if line]))
            if not result.score:
                return result
        return Result(name, "passed")

    def _verdict_on(self, exercise: Exercise, tests: Tests, turn: str) -> Verdict:
        """The library stands in for the other exercises, unless only the learner's own will do."""
        learner = self._learner

        def judged(others: Sequence[Exercise] = ()) -> Verdict:
            with self._turn(turn):
                return judge(learner, exercise, tests, others)

        verdict = judged()
        if verdict.result.status in ("passed", "not_started"):
            return verdict
        if loop := verdict.loop:
            # It calls an exercise whose version in the library calls it back. Theirs may not.
            theirs = [call.exercise for call in loop if _is_written(learner, call.exercise)]
            verdict = judged(theirs)
            if not verdict.result.score and exercise in [call.exercise for call in loop]:
                return Verdict(blame(loop, exercise))
            return verdict
        # A helper of the learner's may have the name of an exercise that they were not set.
        rest = [other for other in LIBRARY_EXERCISES if other != exercise]
        groups = [[other for other in rest if other not in learner.exercises]]
        if verdict.result.status == "error" and not verdict.result.partial:
            groups.append(rest)  # their `dot` may take a plain list, which the library's refuses
        for group in groups:
            if verdict.result.limit or verdict.result.score:
                break
            if theirs := [other for other in group if _is_written(learner, other)]:
                again = judged(theirs)
                verdict = max(verdict, again, key=lambda v: (v.result.score, v.result.partial))
        return verdict

    @contextmanager
    def _turn(self, name: str) -> Iterator[None]:
        """A fresh allowance and the same random numbers, and nothing left over for the next."""
        state = random.getstate()
        try:
            self._start(name)
            if not self._is_loaded:  # which is not charged to whichever exercise comes first
                self._learner.load()
                self._is_loaded = True
                self._start(name)
            with self._learner.shared.restored():
                yield
        finally:
            random.setstate(state)

    def _start(self, name: str) -> None:
        self._starting(name)
        random.seed(self._job.seed)
        METER.start_exercise()

    def _recorded(self, exercise: Exercise, result: Result) -> Result:
        """With the notes on its own file and on any helper file, and safe to print."""
        others = {other.file for other in [*EXERCISES, *self._job.exercises]} - {exercise.file}
        notes = sorted(note for note in self._learner.notes if note.file not in others)
        # An object's address would differ from one run to the next.
        message = printable(re.sub(r" at 0x[0-9a-fA-F]+", "", result.message))
        self._results[exercise.name] = result._replace(message=message, notes=tuple(notes))
        return self._results[exercise.name]


def _is_written(learner: Learner, exercise: Exercise) -> bool:
    try:
        definitions = find_definitions(learner.tree(exercise.file), exercise.name)
    except (Exception, Refused):
        return False
    return not all(map(is_stub, definitions))
