"""Checking a workspace in this process. The worker, pytest and the browser all come here."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from ..assignment import NO_EXAMPLES, Examples
from ..cases import Tests
from ..catalogue import EXERCISES, Exercise
from ..results import Refused, Result
from ..running.learner import Learner
from ..source import Files, find_definitions, is_stub
from ..suite import tests_for
from .loops import blame, break_loops, find_loop
from .verdict import Verdict, explained, judge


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
                result = explained(_verdict(learner, exercise, tests(exercise)))
                results[exercise.name] = _with_notes(learner, exercise, result)
                random.setstate(state)
                yield results[exercise.name]
        starting("")

    with Learner(files, exercises) as learner:
        for exercise in [exercise for exercise in exercises if exercise.name == only]:
            yield from judged([exercise])
            started = [other for other in exercises if _is_written(learner, other)]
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


def _verdict(learner: Learner, exercise: Exercise, tests: Tests) -> Verdict:
    """The library stands in for the other exercises, unless only the learner's own will do."""
    verdict = judge(learner, exercise, tests)
    if verdict.result.status in ("passed", "not_started"):
        return verdict
    if loop := verdict.loop:
        # It calls an exercise whose version in the library calls it back. The learner's may not.
        theirs = [call.exercise for call in loop if _is_written(learner, call.exercise)]
        verdict = judge(learner, exercise, tests, theirs)
        if not verdict.result.score and exercise in [call.exercise for call in loop]:
            return Verdict(blame(loop, exercise))
        return verdict
    # A helper of the learner's may have the name of an exercise that they were not set.
    theirs = [e for e in EXERCISES if e not in learner.exercises and _is_written(learner, e)]
    if theirs and (again := judge(learner, exercise, tests, theirs)).result.score:
        return again
    return verdict


def _with_notes(learner: Learner, exercise: Exercise, result: Result) -> Result:
    others = {other.file for other in [*EXERCISES, *learner.exercises]} - {exercise.file}
    notes = [learner.notes[file] for file in learner.notes if file not in others]
    # An object's address would differ from one run to the next.
    message = re.sub(r" at 0x[0-9a-fA-F]+", "", result.message)
    return result._replace(message=message, notes=tuple(notes))


def _is_written(learner: Learner, exercise: Exercise) -> bool:
    try:
        definitions = find_definitions(learner.tree(exercise.file), exercise.name)
    except (Exception, Refused):
        return False
    return not all(map(is_stub, definitions))
