"""Functions that each pass alone, but call each other for ever when they are run together."""

import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..cases import Tests
from ..catalogue import LIBRARY_EXERCISES, Exercise
from ..results import Place, Refused, Result
from ..running.graft import Function, library_function
from ..running.learner import Learner
from ..running.limits import METER
from ..running.trial import copied
from ..source import place


class Call(NamedTuple):
    """A line in one exercise, which leads to the next one in a loop."""

    exercise: Exercise
    place: Place | None  # None if the library's version was running


def loop_in(learner: Learner, error: BaseException | None) -> list[Call]:
    """The exercises that were calling each other when Python gave up. Empty unless several were."""
    if not isinstance(error, RecursionError):
        return []
    ours = {library_function(exercise.name).__code__: exercise for exercise in LIBRARY_EXERCISES}
    theirs = {(e.file, e.name.rpartition(".")[2]): e for e in learner.exercises}
    steps = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        code = frame.f_code
        key = learner.paths.get(code.co_filename, ""), code.co_name
        if code in ours or key in theirs:
            steps.append((ours[code], 0) if code in ours else (theirs[key], line))
    steps = steps[: len(steps) // 2]  # the last few may be a call that would have returned
    before = [index for index, step in enumerate(steps[:-1]) if step == steps[-1]]
    lines = dict(steps[max(before, default=-1) :])
    calls = [Call(e, place(learner.files, e.file, n) if n else None) for e, n in lines.items()]
    return calls if len(calls) > 1 and any(lines.values()) else []


def blame(loop: Sequence[Call], culprit: Exercise) -> Result:
    start = [call.exercise for call in loop].index(culprit)
    names = [call.exercise.name for call in [*loop[start:], *loop[: start + 1]]]
    message = (
        f"{loop[start].place}\nThese functions call each other for ever: {names[0]} calls "
        f"{', which calls '.join(names[1:])}.\nWrite {names[0]} without {names[1]}."
    )
    return Result(culprit.name, "error", message, "loop", loop[start].place)


def suspects(learner: Learner, loop: Sequence[Call]) -> list[Exercise]:
    """Later exercises build on earlier ones, so the earliest comes first. But a norm may fairly
    be the root of a dot product."""
    exercises = [call.exercise for call in loop if call.place]
    return sorted(exercises, key=lambda e: (e.name == "Vector.norm", learner.exercises.index(e)))


def break_loops(learner: Learner, passed: Mapping[Exercise, Tests]) -> Iterator[Result]:
    """Fail as few of these exercises as will let the rest run together."""
    together = list(passed)

    def loops_without(culprit: Exercise | None) -> list[list[Call]]:
        rest = {exercise: passed[exercise] for exercise in together if exercise != culprit}
        return find_loops(learner, rest, rest)

    while loops := loops_without(None):
        culprit = min(suspects(learner, loops[0]), key=lambda e: len(loops_without(e)))
        if culprit not in together:  # an instructor's exercise, which has failed already
            return
        together.remove(culprit)
        yield blame(loops[0], culprit)


def find_loops(
    learner: Learner, tried: Mapping[Exercise, Tests], theirs: Collection[Exercise]
) -> list[list[Call]]:
    """Try a few inputs of each kind on each of these exercises, with all of `theirs` in place."""
    names, overflows = learner.names(), []
    with learner.graft(theirs).applied():
        for exercise, tests in tried.items():
            if not (exercise.parts or exercise.is_puzzle):  # which only use the others
                overflows.append(_overflow(library_function(exercise.name, names), tests))
    return [loop for error in overflows if (loop := loop_in(learner, error))]


def _overflow(function: Function, tests: Tests) -> RecursionError | None:
    METER.start_exercise()
    for case in [case for cases in tests.values() for case in cases[:2]]:
        try:
            with METER.limited():
                function(*copied(case.arguments), **copied(case.options))
        except RecursionError as error:
            return error
        except Refused:
            break
        except (Exception, SystemExit):
            continue
    return None
