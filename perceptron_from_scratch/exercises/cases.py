"""A case: one call and what should come of it. Also how two answers are compared."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from math import isclose
from numbers import Real
from typing import Any, NamedTuple

from ..vector import Vector
from .catalogue import PUBLIC

Function = Callable[..., Any]
Tests = dict[str, list["Case"]]  # each test's cases, in the order written


class Case(NamedTuple):
    """One call, and what should come of it."""

    function: Function
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    text: str  # the call, as you would type it
    expected: Any  # a value, the kind of exception, or a puzzle's judge
    tolerance: float = 1e-9
    ordinary: bool = True  # as opposed to an extreme case, for partial credit
    when: str = ""  # what is special about it, to finish "It goes wrong when ..."

    @property
    def is_guard(self) -> bool:
        return isinstance(self.expected, type)


def call_text(
    name: str, arguments: tuple[Any, ...], options: dict[str, Any], show: Function = repr
) -> str:
    parts = [*map(show, arguments), *(f"{key}={show(value)}" for key, value in options.items())]
    if "." not in name:
        return f"{name}({', '.join(parts)})"
    method = name.rpartition(".")[2]
    if operator := {"__add__": "+", "__matmul__": "@"}.get(method):
        return f" {operator} ".join(parts)
    return f"{parts[0]}.{method}".removesuffix(".__call__") + f"({', '.join(parts[1:])})"


def same(got: Any, expected: Any, tolerance: float = 1e-9, types: bool = True) -> bool:
    """Are these the same kind of thing, holding the same numbers?

    Two numbers are the same if they agree to nine digits, or differ by `tolerance` at most.
    """
    if type(got) is type(expected) is Vector and len(got) == len(expected):  # the usual case
        return all([isclose(a, b, rel_tol=1e-9, abs_tol=tolerance) for a, b in zip(got, expected)])
    if isinstance(expected, (int, float, Real)):
        if not isinstance(got, (int, float, Real)):
            return False
        try:
            return isclose(got, expected, rel_tol=1e-9, abs_tol=tolerance)
        except OverflowError:  # a whole number too large for a float
            return got == expected
    mine, wanted = contents(got), contents(expected)
    if mine is None or wanted is None:
        if callable(expected):  # an activation
            return getattr(got, "__name__", None) == getattr(expected, "__name__", "")
        return mine is wanted and bool(got == expected)
    if len(mine) != len(wanted) or (types and kind(got) != kind(expected)):
        return False
    if isinstance(expected, dict):
        return all(key in mine and same(mine[key], wanted[key], tolerance, types) for key in wanted)
    return all(same(a, b, tolerance, types) for a, b in zip(mine.values(), wanted.values()))


def kind(value: Any) -> str:
    """The name of a value's type. A tuple will do for a list."""
    return "list" if type(value) is tuple else type(value).__name__


def contents(value: Any) -> dict[Any, Any] | None:
    """What a value holds, by position or by name. None if it has no parts."""
    if isinstance(value, (list, tuple)) or type(value).__name__ in ("Vector", "Matrix"):
        return dict(zip(getattr(value, "_fields", range(len(value))), value))
    if is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return value if isinstance(value, dict) else None


def rebuild(text: str) -> Any:
    """A recorded value, from its text."""
    return eval(text, dict(PUBLIC))
