"""Running one exercise's unit tests on a learner's code, and explaining the first failure."""

import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from .catalogue import Exercise
from .causes import Refused, advice, cause, place, where
from .grafting import Learner
from .mistakes import MISTAKES, Mistake
from .results import Result, Status
from .source import find_definition, is_stub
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


def judge(learner: Learner, exercise: Exercise, tests: Tests) -> Result:
    """Whatever the learner's code raises becomes part of the result."""
    try:
        result = _judge(learner, exercise, tests)
    except BaseException as error:
        location = where(learner.workspace, error) or exercise.file
        result = Result(exercise.name, _status(error), f"{location}\n{cause(error)}")
    # An object's address would differ from one run to the next.
    return result._replace(message=re.sub(r" at 0x[0-9a-fA-F]+", "", result.message))


def _judge(learner: Learner, exercise: Exercise, tests: Tests) -> Result:
    path = learner.path(exercise.module)
    if not path.is_file():
        return Result(exercise.name, "error", f"{exercise.file} is missing.")
    definition = find_definition(learner.tree(exercise.module), exercise.name)
    location = place(learner.workspace, [(str(path), definition.lineno if definition else 1)])
    location = location.partition(": ")[0]
    if definition and is_stub(definition):
        return Result(exercise.name, "not_started", f"{location}\nNot started.")
    names = vars(learner.graft([exercise])["__init__"])

    def attempt(text: str) -> Any:
        """Make a call with the learner's function, on arguments built afresh from their text."""
        return _outcome(lambda: eval(text, dict(names)))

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
                lines[0] = where(learner.workspace, got) or location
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


def _status(error: BaseException) -> Status:
    return "not_started" if isinstance(error, NotImplementedError) else "error"
