"""Running one exercise's cases on a learner's code. That settles the mark, before any feedback."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...common import shortened
from ..cases import Case, Tests
from ..catalogue import Exercise
from ..feedback import cause, explain, fitted
from ..feedback.evidence.values import is_huge, shown
from ..results import Kind, Place, Refused, Result, Status
from ..running.attempt import Attempt
from ..running.learner import Learner
from ..running.limits import METER
from ..running.trial import Trial, try_case
from ..source import is_stub
from .loops import Call, loop_in
from .puzzle_result import puzzle_result


class Verdict(NamedTuple):
    result: Result
    loop: Sequence[Call] = ()  # if exercises were calling each other for ever
    failure: tuple[Attempt, list[Case], list[Trial]] | None = None  # if there is more to explain


def judge(
    learner: Learner, exercise: Exercise, tests: Tests, others: Collection[Exercise] = ()
) -> Verdict:
    """Whatever the learner's code raises is part of the verdict. `others` are theirs too."""
    cases = [case for test in tests.values() for case in test]
    cases.sort(key=lambda case: not case.ordinary or case.is_guard)
    attempt: Attempt | None = None
    trials: list[Trial] = []
    try:
        attempt = Attempt(learner, exercise, others)
        verdict = _first_failure(attempt, cases, trials)
    except BaseException as error:
        _pass_on_ctrl_c(error)
        where = learner.where(error) or Place(exercise.file)
        message = fitted([str(where), cause(error)], attempt.printed if attempt else "")
        status, kind = _status_and_kind(error)
        verdict = Verdict(Result(exercise.name, status, message, kind, where))
    right = sum(trial.right for trial in trials)
    partial = 0 < sum(case.ordinary and not case.is_guard for case in cases) <= right < len(cases)
    loop = loop_in(learner, attempt.recursion if attempt else None)
    return verdict._replace(result=verdict.result._replace(partial=partial), loop=loop)


def explained(verdict: Verdict) -> Result:
    """The result with its feedback or, should that fail, with only its input and values."""
    result = verdict.result._replace(draft=False)
    try:
        if verdict.failure:
            message, place, rules, mistake = explain(*verdict.failure)
            return result._replace(message=message, place=place, rules=rules, mistake=mistake)
    except BaseException as error:
        _pass_on_ctrl_c(error)
    return result


def _pass_on_ctrl_c(error: BaseException) -> None:
    if isinstance(error, KeyboardInterrupt) and not METER.in_a_worker:
        raise error


def _first_failure(attempt: Attempt, cases: list[Case], trials: list[Trial]) -> Verdict:
    """Try the cases in turn, adding to `trials`, until one fails."""
    name, place = attempt.exercise.name, attempt.location
    if attempt.definitions and all(map(is_stub, attempt.definitions)):
        return Verdict(Result(name, "not_started", f"{place}\nNot started.", "", place))
    if attempt.definition and is_stub(attempt.definition):
        return Verdict(_misplaced_body(attempt))
    if attempt.exercise.is_puzzle:
        return Verdict(puzzle_result(attempt, cases))
    for case in cases:
        trials.append(last := try_case(attempt, case))
        if not last.right:
            break
    else:
        return Verdict(Result(name, "passed"))
    if last.raised and isinstance(last.got, (NotImplementedError, RecursionError, MemoryError)):
        raise last.got
    status: Status = "error" if last.raised and not last.case.is_guard else "failed"
    result = Result(name, status, _values(place, last), "answer", place, draft=True)
    return Verdict(result, failure=(attempt, cases, trials))


def _values(place: Place, trial: Trial) -> str:
    """All that can be said of a failure without running the learner's function again."""
    case, got = trial.case, f"<a {type(trial.got).__name__} that cannot be shown>"
    with suppress(Exception):
        got = got if is_huge(trial.got) else shown(trial.got, 12)
    wanted = f"a {case.expected.__name__}" if case.is_guard else shown(case.expected, 12)
    lines = [str(place), f"Input:    {case.text}", f"Got:      {got}", f"Expected: {wanted}"]
    return fitted([shortened(line, 170) for line in lines])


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
