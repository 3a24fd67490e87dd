"""Checking a workspace in this process. The worker, pytest and the browser all come here."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from ...common import listed
from ..assignment import NO_EXAMPLES, Examples
from ..cases import Tests
from ..catalogue import EXERCISES, Exercise, parts_of
from ..feedback import fitted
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
    if exercise.parts:
        return _verdict_on_parts(learner, exercise, tests)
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


def _verdict_on_parts(learner: Learner, exercise: Exercise, tests: Tests) -> Verdict:
    """An exercise with no stub begins once its parts pass, and then tries each on its own cases."""
    parts = parts_of(exercise)
    for part in parts:
        if not (plain := _verdict(learner, part, tests_for(part, 0, NO_EXAMPLES)).result).score:
            words = f"This asks more of your {listed(exercise.parts)}. First pass {part.name}."
            return Verdict(Result(exercise.name, "not_started", words, "", plain.place))
    for part in parts:
        verdict = _verdict(learner, part, {part.name: tests[part.name]})
        result = verdict.result._replace(name=exercise.name, partial=False)
        if verdict.failure:  # the part is right otherwise, so the cause is what the case adds
            last = verdict.failure[2][-1]
            lines = [
                str(last.raised and learner.where(last.got) or result.place),
                f"Your {part.name} passes its own exercise, but not when {last.case.when}.",
                f"It raised {type(last.got).__name__}: {last.got}" if last.raised else "",
                f"See chapter {exercise.chapter}.",
            ]
            result = result._replace(message=fitted([line for line in lines if line]))
        if not result.score:
            return Verdict(result)
    return Verdict(Result(exercise.name, "passed"))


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
