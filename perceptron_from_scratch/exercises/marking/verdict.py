"""Running one exercise's tests on a learner's code, and giving the verdict."""

from ..cases import Tests
from ..feedback import explain, fitted
from ..results import Result, Status
from ..running.attempt import Attempt
from ..running.trial import try_case
from ..source import is_stub


def judge(attempt: Attempt, tests: Tests) -> Result:
    """The first failure settles the mark. The other cases are then tried, to explain it."""
    if attempt.definition and is_stub(attempt.definition):
        return _misplaced_body(attempt)
    cases = [case for test in tests.values() for case in test]
    cases.sort(key=lambda case: not case.ordinary or case.is_guard)
    name, trials = attempt.exercise.name, []
    for case in cases:
        trials.append(first := try_case(attempt, case))
        if not first.right:
            break
    else:
        return Result(name, "passed")
    if first.raised and isinstance(first.got, (NotImplementedError, RecursionError, MemoryError)):
        raise first.got
    status: Status = "error" if first.raised and not first.case.is_guard else "failed"
    message, place, rules, mistake = explain(attempt, cases, trials)
    return Result(name, status, message, "answer", place, rules, mistake, not first.ordinary)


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
