"""What is true of an input, such as "`label` is 0"."""

from collections import defaultdict
from collections.abc import Iterator
from math import isclose
from typing import Any, Literal

from ....matrix import Matrix
from ...cases import kind, same
from .outcomes import Outcome, Part
from .values import entries, is_block, is_number, named, parts as parts_of, shown

STILL = "nothing should change"


def facts_of(outcomes: list[Outcome]) -> dict[str, frozenset[int]]:
    """Each thing that is true of some inputs, with their positions. Stated ones come first."""
    found: dict[str, set[int]] = defaultdict(set)
    for describe in (_stated, _exact):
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
    if idleness(outcome) == "still":
        yield STILL
    labels = {part for path, part in outcome.given.items() if path[-1] == "label" and path[1:]}
    if len(labels) == 1:
        yield f"every label is {labels.pop()}"


def shared_fact(some: list[Outcome], others: list[Outcome]) -> str:
    """Something that is true of these inputs, and of none of the others."""
    for fact, inputs in facts_of(some + others).items():
        if inputs == set(range(len(some))):
            return fact
    return ""
