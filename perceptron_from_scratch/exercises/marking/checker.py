"""Checking a workspace in this process. The worker, pytest and the browser all come here."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from ..assignment import NO_EXAMPLES, Examples
from ..cases import Tests
from ..catalogue import EXERCISES, Exercise
from ..feedback import cause, fitted
from ..results import Kind, Place, Refused, Result, Status
from ..running.attempt import Attempt
from ..running.learner import Learner
from ..running.limits import METER
from ..source import Files, find_definitions, is_stub
from ..suite import tests_for
from .loops import Call, blame, break_loops, find_loop, loop_in
from .verdict import judge


def check_here(
    files: Files,
    exercises: Sequence[Exercise],
    seed: int = 0,
    *,
    examples: Examples = NO_EXAMPLES,
    only: str | None = None,
) -> list[Result]:
    """A result for every exercise, or for the one named, which is the same either way."""
    found = {result.name: result for result in verdicts(files, exercises, seed, examples, only)}
    return [found[exercise.name] for exercise in exercises if only in (None, exercise.name)]


def verdicts(
    files: Files,
    exercises: Sequence[Exercise],
    seed: int,
    examples: Examples,
    only: str | None,
    known: Sequence[Result] = (),
    starting: Callable[[str], None] = lambda name: None,
) -> Iterator[Result]:
    """Each result that is not known yet. An exercise may come again, if it is part of a loop."""
    tests = cache(lambda exercise: tests_for(exercise, seed, examples))
    results = {result.name: result for result in known}
    state = random.getstate()

    def judged(chosen: Sequence[Exercise]) -> Iterator[Result]:
        for exercise in chosen:
            if exercise.name not in results:
                starting(exercise.name)
                random.seed(seed)
                results[exercise.name] = _verdict(learner, exercise, tests(exercise))
                random.setstate(state)
                yield results[exercise.name]
        starting("")

    with Learner(files, exercises) as learner:
        for exercise in [exercise for exercise in exercises if exercise.name == only]:
            yield from judged([exercise])
            started = [other for other in exercises if _is_started(learner, other)]
            if not (
                results[only or ""].score and find_loop(learner, exercise, tests(exercise), started)
            ):
                return
        yield from judged(exercises)
        passed = {
            exercise: tests(exercise) for exercise in exercises if results[exercise.name].score
        }
        for result in break_loops(learner, passed):
            yield result._replace(notes=results[result.name].notes)


def _verdict(learner: Learner, exercise: Exercise, tests: Tests) -> Result:
    result, loop = _tried(learner, exercise, tests)
    if loop and not result.score:
        # It calls an exercise whose version in the library calls it back. The learner's may not.
        theirs = [call.exercise for call in loop if _is_started(learner, call.exercise)]
        result, _ = _tried(learner, exercise, tests, theirs)
        if not result.score and exercise in [call.exercise for call in loop]:
            result = blame(loop, exercise)

    others = {other.file for other in [*EXERCISES, *learner.exercises]} - {exercise.file}
    notes = [learner.notes[file] for file in learner.notes if file not in others]
    # An object's address would differ from one run to the next.
    message = re.sub(r" at 0x[0-9a-fA-F]+", "", result.message)
    return result._replace(message=message, notes=tuple(notes))


def _tried(
    learner: Learner, exercise: Exercise, tests: Tests, others: Sequence[Exercise] = ()
) -> tuple[Result, list[Call]]:
    """The result, and any loop that was met. Whatever the code raises is part of the result."""
    METER.start_exercise()
    attempt = None
    try:
        attempt = Attempt(learner, exercise, others)
        if attempt.definitions and all(map(is_stub, attempt.definitions)):
            result = Result(
                exercise.name,
                "not_started",
                f"{attempt.location}\nNot started.",
                "",
                attempt.location,
            )
        else:
            result = judge(attempt, tests)
            result = result._replace(identical=attempt.identical and result.status == "passed")
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and not METER.in_a_worker:
            raise
        where = learner.where(error) or Place(exercise.file)
        message = fitted([str(where), cause(error)], attempt.printed if attempt else "")
        status, kind = _status_and_kind(error)
        result = Result(exercise.name, status, message, kind, where)
    return result, loop_in(learner, attempt.recursion if attempt else None)


def _status_and_kind(error: BaseException) -> tuple[Status, Kind]:
    match error:
        case Refused():
            return error.status, error.kind
        case NotImplementedError():
            return "not_started", ""
        case SyntaxError():
            return "error", "unreadable"
        case MemoryError():
            return "error", "memory"
    return "error", "answer"


def _is_started(learner: Learner, exercise: Exercise) -> bool:
    try:
        definitions = find_definitions(learner.tree(exercise.file), exercise.name)
    except (Exception, Refused):
        return False
    return exercise in learner.exercises and not all(map(is_stub, definitions))
