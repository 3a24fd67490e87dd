"""What is true of an input, such as "`label` is 0"."""

from collections import defaultdict
from collections.abc import Iterator
from math import isclose
from typing import Any, Literal

from ....matrix import Matrix
from ....vector import Vector
from ...cases import kind, same
from .outcomes import Outcome, Part
from .values import entries, is_block, is_number, named, parts as parts_of, shown

STILL = "nothing should change"


def facts_of(outcomes: list[Outcome], plain: bool = False) -> dict[str, frozenset[int]]:
    """Each thing that is true of some inputs, with their positions. The plainest come first."""
    found: dict[str, set[int]] = defaultdict(set)
    for describe in (_stated, _exact) if plain else (_stated, _exact, _qualities):
        for index, outcome in enumerate(outcomes):
            for fact in describe(outcome):
                found[fact].add(index)
    return {fact: frozenset(inputs) for fact, inputs in found.items()}


def idleness(outcome: Outcome) -> Literal["", "still", "zero"]:
    """Some inputs are got right by almost any code, so they say little."""
    parts = [
        Part(outcome, path, part, part) for path, part in parts_of(outcome.case.expected).items()
    ]
    moving = [part for part in parts if part.before is not None]
    if moving and all(same(part.expected, part.before) for part in moving):
        return "still"
    return "zero" if same(outcome.case.expected, 0) else ""


def _stated(outcome: Outcome) -> Iterator[str]:
    if outcome.case.when:
        yield outcome.case.when


def _single(outcome: Outcome) -> Iterator[tuple[str, Any]]:
    """The parts of the inputs that are not one of many, and the right answer."""
    yield from ((f"`{name}`", part) for name, part in outcome.singles.items())
    for path, part in () if outcome.case.is_guard else parts_of(outcome.case.expected).items():
        if not path or type(part) is bool:
            yield f"the right {f'`{named(path)}`' if path else 'answer'}", part


def _exact(outcome: Outcome) -> Iterator[str]:
    for name, value in outcome.inputs.items():
        if not is_number(value) and value is not None:
            yield f"`{name}` is a {kind(value)}"
    for name, part in _single(outcome):
        if part is None or callable(part) or (is_number(part) and part in (0, 1)):
            yield f"{name} is {shown(part)}"
        elif is_block(part) and not any(entries(part).values()):
            yield f"{name} is all zeros"
        if isinstance(part, Matrix) and part.shape[0] == part.shape[1]:
            yield f"{name} is square"
    for name, value in outcome.quantities.items():
        if name.startswith("len(") or ".shape" in name:
            yield f"`{name}` is {value}"
        elif name.endswith(("norm()", "determinant()")) and isclose(value, 1):
            yield f"`{name}` is 1"
    matrices = [value.shape for value in outcome.inputs.values() if isinstance(value, Matrix)]
    if len(matrices) == 2 and matrices[0] == matrices[1]:
        yield "the matrices have the same shape"
    if idleness(outcome) == "still":
        yield STILL
    labels = {part for path, part in outcome.given.items() if path[-1] == "label" and path[1:]}
    if len(labels) == 1:
        yield f"every label is {labels.pop()}"


def _qualities(outcome: Outcome) -> Iterator[str]:
    for name, part in _single(outcome):
        if is_number(part) and type(part) is not bool:
            tests = {
                "is negative": part < 0,
                "is positive": part > 0,
                "is a whole number": part % 1 == 0,
                "is between 0 and 1": 0 < part < 1,
                "is between -1 and 0": -1 < part < 0,
            }
        elif is_block(part) and not is_number(part):
            numbers = list(entries(part).values())
            tests = {
                "has a negative entry": min(numbers) < 0,
                "has only negative entries": max(numbers) < 0,
                "has a 0 in it": 0 in numbers,
                "holds only whole numbers": all(x % 1 == 0 for x in numbers),
                "has an entry twice": len(set(numbers)) < len(numbers),
                "has 0 as its largest entry": max(numbers) == 0,
            }
            if isinstance(part, Matrix):
                tests["has more rows than columns"] = part.shape[0] > part.shape[1]
                tests["has more columns than rows"] = part.shape[0] < part.shape[1]
                tests["is its own transpose"] = part == part.transpose()
            elif isinstance(part, Vector) and "sums" in name:
                for other, i in outcome.inputs.items():
                    if type(i) is int and 0 <= i < len(part):
                        tests[f"is largest at `{other}`"] = part[i] == max(part)
        else:
            continue
        yield from (f"{name} {words}" for words, holds in tests.items() if holds)
    for name, value in outcome.quantities.items():
        if name.endswith("determinant()") and value < 0:
            yield f"`{name}` is negative"
    yield from _sizes(outcome)


def _sizes(outcome: Outcome) -> Iterator[str]:
    for name, part in _single(outcome):
        if is_number(part):
            for limit, words in _LIMITS.items():
                if part > limit if limit > 0 else part < limit:
                    yield f"{name} is {'more' if limit > 0 else 'less'} than {words}"
    for name, value in outcome.quantities.items():
        if name.startswith("len(") or ".shape" in name:
            yield from (f"`{name}` is more than {limit}" for limit in range(2, min(int(value), 6)))


_LIMITS = {0.5: "0.5", 1: "1", 1.5708: "pi / 2", 2: "2", 5: "5", -1: "-1", -5: "-5"}


def shared_fact(some: list[Outcome], others: list[Outcome]) -> str:
    """Something plain that is true of these inputs, and of none of the others."""
    for fact, inputs in facts_of(some + others, plain=True).items():
        if inputs == set(range(len(some))):
            return fact
    return ""
