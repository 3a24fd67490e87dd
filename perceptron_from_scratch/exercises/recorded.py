"""The examples recorded from an instructor's exercise, as cases for the checker."""

from typing import Any, NoReturn

from .assignment import ASSIGNMENT, Examples
from .catalogue import Exercise
from .grafting import PUBLIC
from .judging import Tests
from .suite.support import Case, call_text


def rebuild(text: str) -> Any:
    """A recorded value, from its text."""
    return eval(text, dict(PUBLIC))


def recorded_tests(exercise: Exercise, examples: Examples) -> Tests:
    def solution(*arguments: Any) -> NoReturn:
        raise LookupError("An instructor's solution is never where a student's code runs.")

    solution.__qualname__ = solution.__name__ = exercise.name
    cases = []
    for written in examples[exercise.name]:
        try:
            arguments, answer = map(rebuild, written)
            text = call_text(exercise.name, arguments, {})
        except Exception:
            raise ValueError(f"{ASSIGNMENT} has a damaged example for {exercise.name}.") from None
        cases.append(
            Case(solution, arguments, {}, text, answer, ordinary=not isinstance(answer, type))
        )
    return {
        "test_random_inputs": sorted(cases, key=lambda case: (not case.ordinary, len(case.text)))
    }
