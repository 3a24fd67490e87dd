"""What each exercise must do. The right answers are worked out here without the library, so
these files are never handed out.

<module>_cases.py   a class for each exercise in that file of the textbook
statements.py       how such a class states its cases
inputs.py           random inputs, and plain arithmetic
"""

from functools import cache
from importlib import import_module
from typing import Any, NoReturn

from ...common import InputError
from ..assignment import ASSIGNMENT, EXTRA, Examples
from ..cases import Case, Tests, call_text, rebuild
from ..catalogue import Exercise
from .statements import Suite


def tests_for(exercise: Exercise, seed: int, examples: Examples) -> Tests:
    """An exercise's cases, in named groups. An instructor's own has only its recorded examples."""
    return _recorded(exercise, examples) if exercise.module == EXTRA else _stated(exercise, seed)


def suite_of(exercise: Exercise) -> type[Suite]:
    module = import_module(f"{__name__}.{exercise.module}_cases")
    suite: type[Suite] = getattr(module, exercise.test_class.removeprefix("Test"))
    return suite


@cache
def _stated(exercise: Exercise, seed: int) -> Tests:
    return suite_of(exercise)(seed).tests()


def _recorded(exercise: Exercise, examples: Examples) -> Tests:
    def solution(*arguments: Any) -> NoReturn:
        raise LookupError("An instructor's solution is never where a student's code runs.")

    solution.__qualname__ = solution.__name__ = exercise.name
    cases = []
    for written in examples[exercise.name]:
        try:
            arguments, answer = map(rebuild, written)
            text = call_text(exercise.name, arguments, {})
        except Exception:
            raise InputError(f"{ASSIGNMENT} has a damaged example for {exercise.name}.") from None
        cases.append(
            Case(solution, arguments, {}, text, answer, ordinary=not isinstance(answer, type))
        )
    return {"random_inputs": sorted(cases, key=lambda case: (not case.ordinary, len(case.text)))}
