"""What the tests share: `expect`, and seeded random inputs."""

from collections.abc import Callable
from dataclasses import is_dataclass
from math import isclose, tanh
from numbers import Real
from random import Random
from typing import Any, NamedTuple

SEED = 0  # an instructor may grade with another
TRIALS = 20


class Case(NamedTuple):
    """One call, and what should come of it."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    text: str  # the call, as you would type it
    expected: Any  # a value, or the kind of exception
    tolerance: float


def expect(
    function: Callable[..., Any],
    *arguments: Any,
    gives: Any = None,
    raises: type[Exception] | None = None,
    tolerance: float = 1e-9,
    text: str = "",
    **options: Any,
) -> None:
    """Check that a call gives this value, apart from rounding, or raises this exception."""
    __tracebackhide__ = True  # pytest then points at the test, and not at this file
    text = text or call_text(function.__qualname__, arguments, options)
    verify(Case(function, arguments, options, text, raises or gives, tolerance))


def verify(case: Case) -> None:
    __tracebackhide__ = True
    errors: Any = (case.expected,) if isinstance(case.expected, type) else ()
    try:
        got = case.function(*case.arguments, **case.options)
    except errors:
        return
    if not same(got, case.expected, case.tolerance):
        raise AssertionError(report(case, got))


def call_text(name: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> str:
    parts = [*map(repr, arguments), *(f"{key}={value!r}" for key, value in options.items())]
    if "." not in name:
        return f"{name}({', '.join(parts)})"
    method = name.rpartition(".")[2]
    if operator := {"__add__": "+", "__matmul__": "@"}.get(method):
        return f" {operator} ".join(parts)
    return f"{parts[0]}.{method}".removesuffix(".__call__") + f"({', '.join(parts[1:])})"


def report(case: Case, got: Any) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, type):
            return f"a {value.__name__} to be raised"
        if isinstance(value, BaseException):
            return f"{type(value).__name__}: {value}"[:500]
        return repr(value)[:1000]

    return f"Input:    {case.text}\nGot:      {shown(got)}\nExpected: {shown(case.expected)}"


def same(got: Any, expected: Any, tolerance: float = 1e-9, types: bool = True) -> bool:
    """Are these the same kind of thing, holding the same numbers?"""
    if isinstance(expected, Real):
        return isinstance(got, Real) and isclose(got, expected, rel_tol=1e-9, abs_tol=tolerance)
    (kind, parts), (wanted_kind, wanted_parts) = _taken_apart(got), _taken_apart(expected)
    if parts is None or wanted_parts is None:
        return parts is wanted_parts and kind == wanted_kind
    return (
        (kind == wanted_kind or not types)
        and len(parts) == len(wanted_parts)
        and all(same(a, b, tolerance, types) for a, b in zip(parts, wanted_parts))
    )


def _taken_apart(value: Any) -> tuple[str, list[Any] | None]:
    kind = type(value).__name__
    if kind in ("Vector", "Matrix") or isinstance(value, (list, tuple)):
        return "list" if kind == "tuple" else kind, list(value)
    if is_dataclass(value):
        return kind, list(vars(value).values())
    return f"{kind} {getattr(value, '__name__', '')}", None


def trials(name: str) -> list[Random]:
    """A source of random inputs for each trial. They are the same on every run."""
    return [Random(f"{SEED} {name} {trial}") for trial in range(TRIALS)]


def numbers(random: Random, count: int, size: float = 5) -> list[float]:
    return [round(random.uniform(-size, size), 2) for _ in range(count)]


def table(random: Random, rows: int, columns: int, size: float = 5) -> list[list[float]]:
    return [numbers(random, columns, size) for _ in range(rows)]


def whole_numbers(random: Random, count: int) -> list[int]:
    """For tests in which rounding must not decide a tie."""
    return [random.randint(-5, 5) for _ in range(count)]


def s_curve(z: float) -> float:
    """The sigmoid, by another route."""
    return (1 + tanh(z / 2)) / 2


def products(a: list[float] | list[int], b: list[float] | list[int]) -> float:
    return sum(x * y for x, y in zip(a, b))
