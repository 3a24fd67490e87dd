"""Trying one case on a learner's function, with fresh copies of its arguments."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from types import FunctionType
from typing import Any

from ...matrix import Matrix
from ...vector import Vector
from ..cases import Case, contents, same
from .attempt import Attempt
from .limits import STEPS


@dataclass
class Trial:
    case: Case
    got: Any  # what the function returned or raised
    raised: bool
    printed: str
    changed: list[int | str]  # the arguments that it did not leave as they were

    @cached_property
    def answered_rightly(self) -> bool:
        if self.case.is_guard:
            return self.raised and isinstance(self.got, self.case.expected)
        return not self.raised and same(self.got, self.case.expected, self.case.tolerance)

    @property
    def right(self) -> bool:
        return self.answered_rightly and not self.changed

    @property
    def ordinary(self) -> bool:
        return self.case.ordinary and not self.case.is_guard


def try_case(attempt: Attempt, case: Case, steps: int = STEPS) -> Trial:
    owner, _, method = attempt.exercise.name.partition(".")
    function = getattr(attempt.names[owner], method) if method else attempt.names[owner]
    arguments, options = copied(case.arguments), copied(case.options)
    # The answer is wrapped, since a function may return an error as well as raise one.
    result = attempt.run(lambda: (function(*arguments, **options),), steps)
    raised = isinstance(result, BaseException)
    before = dict(enumerate(case.arguments)) | case.options
    after = dict(enumerate(arguments)) | options
    changed: list[int | str] = [key for key in before if _differs(after[key], before[key])]
    return Trial(case, result if raised else result[0], raised, attempt.printed, changed)


def _differs(now: Any, old: Any) -> bool:
    return now != old and not same(now, old, 0)


def copied(value: Any) -> Any:
    """A copy that shares nothing. It is several times as quick as deepcopy."""
    kind = type(value)
    if kind is float or kind is int or kind is FunctionType:
        return value
    if kind is list or kind is tuple:
        return kind([copied(item) for item in value])
    if kind is Vector:
        return Vector(list(value))
    if kind is Matrix:
        return Matrix([Vector(list(row)) for row in value.rows])
    if kind is dict:
        return {key: copied(item) for key, item in value.items()}
    inside = contents(value)
    return deepcopy(value) if inside is None else rebuilt(value, map(copied, inside.values()))


def rebuilt(like: Any, items: Iterable[Any]) -> Any:
    """A value of the same kind, holding these items."""
    if isinstance(like, dict):
        return dict(zip(like, items))
    if hasattr(like, "_fields") or is_dataclass(like):
        return type(like)(*items)
    return type(like)(list(items))
