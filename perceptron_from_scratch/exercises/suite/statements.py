"""The words in which a suite states its cases: `expect`, `extreme` and `refuses`."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from ..cases import Case, Function, Tests, call_text

TRIALS = 14

Cases = Iterator[Case]


class Suite:
    """One exercise's cases. Each method of a subclass yields some, the worked examples first."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def tests(self) -> Tests:
        methods = {name: found for name, found in vars(type(self)).items() if callable(found)}
        return {name: list(method(self)) for name, method in methods.items()}

    def trials(self, name: str) -> list[Random]:
        """A source of random inputs for each trial. They are the same on every run."""
        return [Random(f"{self._seed} {name} {trial}") for trial in range(TRIALS)]

    def sized_trials(self, name: str, sizes: Sequence[Any]) -> list[tuple[Random, Any]]:
        """The sizes take turns, so that every seed tries them all."""
        return [(random, sizes[n % len(sizes)]) for n, random in enumerate(self.trials(name))]


def expect(
    function: Function,
    *arguments: Any,
    gives: Any,
    tolerance: float = 1e-9,
    ordinary: bool = True,
    when: str = "",
    text: str = "",
    **options: Any,
) -> Case:
    """A call gives this value, apart from rounding. With tolerance=0 it must keep nine digits."""
    text = text or call_text(function.__qualname__, arguments, options)
    return Case(function, arguments, options, text, gives, tolerance, ordinary, when)


def extreme(function: Function, *arguments: Any, when: str, **rest: Any) -> Case:
    """The same, for an input so far out that failing on it alone still earns partial credit."""
    return expect(function, *arguments, when=when, ordinary=False, **rest)


def refuses(
    function: Function, *arguments: Any, when: str, raises: type[Exception] = ValueError
) -> Case:
    """A guard: the call raises this exception."""
    return extreme(function, *arguments, when=when, gives=raises)
