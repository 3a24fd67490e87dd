"""Running one exercise's cases on a learner's code. That settles the mark, before any feedback."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..cases import Case, Tests
from ..catalogue import Exercise
from ..feedback import cause, explain, fitted
from ..results import Kind, Place, Refused, Result, Status
from ..running.attempt import Attempt
from ..running.learner import Learner
from ..running.limits import METER
from ..running.trial import Trial, try_case
from ..source import is_stub
from .loops import Call, loop_in


class Verdict(NamedTuple):
    result: Result
    loop: Sequence[Call] = ()  # if exercises were calling each other for ever
    failure: tuple[Attempt, list[Case], list[Trial]] | None = None  # if there is more to explain


def judge(
    learner: Learner, exercise: Exercise, tests: Tests, others: Collection[Exercise] = ()
) -> Verdict:
    """Whatever the learner's code raises is part of the verdict. `others` are theirs too."""
    METER.start_exercise()
    attempt = None
    try:
        attempt = Attempt(learner, exercise, others)
        verdict = _first_failure(attempt, tests)
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and not METER.in_a_worker:
            raise
        where = learner.where(error) or Place(exercise.file)
        message = fitted([str(where), cause(error)], attempt.printed if attempt else "")
        status, kind = _status_and_kind(error)
        verdict = Verdict(Result(exercise.name, status, message, kind, where))
    return verdict._replace(loop=loop_in(learner, attempt.recursion if attempt else None))


def explained(verdict: Verdict) -> Result:
    if not verdict.failure:
        return verdict.result
    message, place, rules, mistake = explain(*verdict.failure)
    return verdict.result._replace(message=message, place=place, rules=rules, mistake=mistake)


def _first_failure(attempt: Attempt, tests: Tests) -> Verdict:
    name, place = attempt.exercise.name, attempt.location
    if attempt.definitions and all(map(is_stub, attempt.definitions)):
        return Verdict(Result(name, "not_started", f"{place}\nNot started.", "", place))
    if attempt.definition and is_stub(attempt.definition):
        return Verdict(_misplaced_body(attempt))
    cases = [case for test in tests.values() for case in test]
    cases.sort(key=lambda case: not case.ordinary or case.is_guard)
    trials = []
    for case in cases:
        trials.append(last := try_case(attempt, case))
        if not last.right:
            break
    else:
        return Verdict(Result(name, "passed"))
    if last.raised and isinstance(last.got, (NotImplementedError, RecursionError, MemoryError)):
        raise last.got
    status: Status = "error" if last.raised and not last.case.is_guard else "failed"
    result = Result(name, status, "", "answer", place, partial=not last.ordinary)
    return Verdict(result, failure=(attempt, cases, trials))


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


def _misplaced_body(attempt: Attempt) -> Result:
    """The function is defined more than once, and the definition that counts is still a stub."""
    written = next(node for node in attempt.definitions if not is_stub(node))
    under = (
        "an `@overload` line, which only describes types"
        if written.decorator_list
        else "an earlier `def`"
    )
    words = (
        f"Your code is under {under}, at line {written.lineno}. Python runs only the last "
        "`def` of a name, which is this one. Move your code here, in place of its `raise` line."
    )
    return Result(
        attempt.exercise.name,
        "failed",
        fitted([str(attempt.location), words]),
        "answer",
        attempt.location,
    )
