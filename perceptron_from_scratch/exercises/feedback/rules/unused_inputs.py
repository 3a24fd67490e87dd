"""Rules that change an input, and see whether the learner's answer changes too."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from inspect import isroutine
from typing import Any

from ....activations import relu, sigmoid
from ....common import listed
from ....matrix import Matrix
from ...cases import same
from ..evidence import Evidence, Outcome
from ..evidence.laboratory import Laboratory
from ..evidence.values import ANY, Path, altered, is_block, mapped, named, role
from .finding import Finding, found

Where = Callable[[Path, Any], bool]  # is this position, in this list, one to be changed?

# The entries that are changed, the length needed, and what it means if the answer stays the same.
_BLIND_SPOTS: list[tuple[Where, int, str]] = [
    (lambda at, whole: at[0] > 0, 2, "only the first {item} of {names} is used."),
    (lambda at, whole: at[0] < len(whole) - 1, 2, "only the last {item} of {names} is used."),
    (lambda at, whole: at[0] > 1, 3, "nothing after the second {item} of {names} is used. "
     "There may be any number."),
    (lambda at, whole: at[0] == 0, 2, "the first {item} of {names} makes no difference to your "
     "answer. Positions count from 0."),
    (lambda at, whole: at[0] == len(whole) - 1, 2, "the last {item} of {names} makes no difference "
     "to your answer."),
]  # fmt: skip
_NUDGES: list[Callable[[Any], Any]] = [
    lambda x: (not x) if type(x) is bool else 1 - x,
    lambda x: x * 2 + 9,
    lambda x: x * 3 - 20,
    lambda x: x if x in (0, 1) else -0.75 * x,  # leaves labels as they are
    lambda x: x * 0.75,
]


def unused_input(evidence: Evidence) -> Finding | None:
    """An input that makes no difference to the learner's answer."""
    if not evidence.fault or evidence.fault.misfits:
        return None
    lab, outcomes = evidence.lab, evidence.fault.outcomes
    given = [(role(path), part) for outcome in outcomes for path, part in outcome.given.items()]
    functions = Counter(place for place, _ in {pair for pair in given if isroutine(pair[1])})
    # An activation counts only where the exercise is tried with several.
    places = Counter(place for place, part in given if is_block(part) or functions[place] > 1)
    names = [
        f"`{named(place)}`"
        for place in places
        if places[place] > len(outcomes) / 3
        and (lab.has_library or ANY not in place)  # else the right answer may well ignore it too
        and _is_ignored(lab, outcomes, place, lambda at, whole: True, 0)
    ]
    return _no_difference(names[:3]) if names else None


def unused_entries(evidence: Evidence) -> Finding | None:
    """Entries of an input that make no difference to the learner's answer."""
    if not evidence.fault or evidence.fault.misfits:
        return None
    lab, outcomes = evidence.lab, evidence.fault.outcomes
    lists = {path: value for outcome in outcomes for path, value in outcome.lists.items()}
    for path in list(lists):
        if _is_ignored(lab, outcomes, path, lambda at, whole: True, 0):
            del lists[path]
        elif all(getattr(o.lists.get(path), "shape", 0) == (2, 2) for o in outcomes):
            cells = [
                f"`{named(path)}{named(cell)}`"
                for cell in [(0, 0), (0, 1), (1, 0), (1, 1)]
                if _is_ignored(lab, outcomes, path, lambda at, _, c=cell: at == c, 0)  # type: ignore[misc]
            ]
            if cells:
                return _no_difference(cells)
    for where, length, words in _BLIND_SPOTS:
        if paths := [path for path in lists if _is_ignored(lab, outcomes, path, where, length)]:
            value = lists[paths[0]]
            item = "row" if isinstance(value, Matrix) else "entry" if is_block(value) else "item"
            names = listed(f"`{named(path)}`" for path in paths[:2])
            return found("pattern", words.format(item=item, names=names))
    return None


def _no_difference(names: list[str]) -> Finding | None:
    return found(
        "pattern", f"changing {listed(names, 'or')} makes no difference to your answer.", True
    )


def _is_ignored(
    lab: Laboratory, outcomes: list[Outcome], place: Path, where: Where, length: int
) -> bool:
    """Does the answer stay the same when these numbers change, though it should not?"""
    proofs = 0
    long_enough = [o for o in outcomes if len(o.lists.get(place, ())) >= length]
    for outcome in sorted(long_enough, key=lambda o: o.right):
        for nudge in _NUDGES:

            def change(whole: Any, nudge: Callable[[Any], Any] = nudge) -> Any:
                if isroutine(whole):  # an activation
                    return relu if whole is sigmoid else sigmoid
                return mapped(whole, nudge, lambda at: where(at, whole))

            with suppress(LookupError, ValueError, TypeError):
                inputs = altered(outcome.inputs, place, change)
                right = lab.library(outcome, inputs) if lab.has_library else None
                if not same(lab.learner(outcome, inputs), outcome.got, 0):
                    return False
                proofs += inputs != outcome.inputs and not same(right, outcome.case.expected)
    return proofs >= (3 if lab.has_library else 8)
