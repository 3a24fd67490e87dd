"""Running one exercise's unit tests on a learner's code, and explaining the first failure."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from .attempt import Attempt
from .catalogue import Exercise
from .causes import advice
from .mistakes import MISTAKES, Mistake
from .results import Refused, Result, Status
from .suite import support
from .suite.support import Case, report, same
from .wrong_step import first_wrong_step

Tests = dict[str, list[Case]]  # each test's cases, in the order written

_ORDINARY = ("test_worked_examples", "test_random_inputs")
NO_RETURN = "forget to return the answer"
WRONG_TYPE = "return the right numbers in the wrong type"


def collect(exercise: Exercise, seed: int) -> Tests:
    """Run the exercise's unit tests, noting each case that they expect instead of verifying it."""
    module = import_module(f"{__package__}.suite.test_{exercise.module}")
    test_class = getattr(module, exercise.test_class)
    tests: Tests = {name: [] for name in vars(test_class) if name.startswith("test_")}
    original = support.verify, support.SEED
    try:
        for name, cases in tests.items():
            vars(support).update(verify=cases.append, SEED=seed)
            getattr(test_class(), name)()
    finally:
        support.verify, support.SEED = original
    return tests


def judge(learner: Attempt, tests: Tests) -> Result:
    exercise, location = learner.exercise, learner.location

    def attempt(text: str) -> Any:
        """Make a call with the learner's function, on arguments built afresh from their text."""
        return learner.call(text)

    for name, cases in tests.items():
        for case in cases:
            got = attempt(case.text)
            if _meets(got, case):
                continue
            if isinstance(got, (NotImplementedError, RecursionError, MemoryError)):
                raise got
            evidence = [c for test in {*_ORDINARY, name} for c in tests.get(test, [])]
            status: Status = "failed"
            lines = [location, report(case, got)]
            if isinstance(got, Exception):
                status = "failed" if isinstance(case.expected, type) else "error"
                lines[0] = learner.where(got) or location
                lines.append(advice(got))
            elif exercise.name == "train_perceptron":
                lines.append(first_wrong_step(case, got, attempt))
            mistake = _diagnose(exercise, case, got, evidence, attempt)
            if mistake:
                lines.append(f"It looks as if you {mistake.habit}. {mistake.advice}")
            lines.append(f"See chapter {exercise.chapter:02}, and the function's docstring.")
            message = "\n".join(filter(None, lines))
            return Result(exercise.name, status, message, mistake.habit if mistake else "")
    return Result(exercise.name, "passed")


def _outcome(call: Callable[[], Any]) -> Any:
    """What a call returns, or the exception that it raises."""
    try:
        value = call()
    except Exception as error:
        return error
    if isinstance(value, BaseException):
        raise Refused(f"Your code returns a {type(value).__name__}. Write `raise`, not `return`.")
    return value


def _meets(got: Any, case: Case) -> bool:
    if isinstance(case.expected, type):  # by name, as the learner's copy has its own classes
        return case.expected.__name__ in [kind.__name__ for kind in type(got).__mro__]
    return same(got, case.expected, case.tolerance)


def _diagnose(
    exercise: Exercise, case: Case, got: Any, evidence: list[Case], attempt: Callable[[str], Any]
) -> Mistake | None:
    if got is None:
        cure = (
            "The function gave back None. Every path needs a `return`; printing is not one. "
            "(A list's reverse() and append() give None too, so return the list itself.)"
        )
        return Mistake(exercise.name, NO_RETURN, cure, ())
    if same(got, case.expected, case.tolerance, types=False):
        return Mistake(exercise.name, WRONG_TYPE, "Wrap them as the Expected line shows.", ())
    seen = [(case, got)] + [(other, attempt(other.text)) for other in evidence]
    for mistake in MISTAKES:
        for model in mistake.models if mistake.exercise == exercise.name else ():
            if all(
                same(outcome, _outcome(partial(model, *c.arguments, **c.options)), c.tolerance)
                for c, outcome in seen
            ):
                return mistake
    return None
