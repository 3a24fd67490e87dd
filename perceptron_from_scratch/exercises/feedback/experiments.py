"""What happens if an input is changed: whether the function uses it, and what puts it right."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from math import atanh
from typing import Any, NamedTuple

from ...activations import logit, sigmoid
from ...common import listed
from ...matrix import Matrix
from ...probabilities import softmax
from ..cases import kind, same
from .evidence import Inputs, Outcome
from .values import ANY, Path, altered, is_block, is_number, mapped, named, role

Ask = Callable[[Outcome, Inputs], Any]  # the answer to an outcome's call, with other inputs
Where = Callable[[Path, Any], bool]  # is this position, in this list, one to be changed?


class Laboratory(NamedTuple):
    """Each way of asking raises LookupError if it gets no answer."""

    learner: Ask
    library: Ask | None  # an instructor's exercise has only its recorded answers


# The entries that are changed, the length needed, and what it means if the answer stays the same.
_BLIND_SPOTS: list[tuple[Where, int, str]] = [
    (lambda at, whole: at[0] > 0, 2, "only the first {item} of {names} is used."),
    (lambda at, whole: at[0] < len(whole) - 1, 2, "only the last {item} of {names} is used. "
     "Does each turn of a loop replace the total (=) instead of adding to it (+=)?"),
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


def unused(lab: Laboratory, outcomes: list[Outcome]) -> str:
    """An input that makes no difference to the learner's answer."""
    places = Counter(
        place
        for outcome in outcomes
        for place in dict.fromkeys(role(p) for p, part in outcome.given.items() if is_block(part))
    )
    names = [
        f"`{named(place)}`"
        for place in places
        if places[place] > len(outcomes) / 3
        and (lab.library or ANY not in place)  # else the right answer may well ignore it too
        and _is_ignored(lab, outcomes, place, lambda at, whole: True, 0)
    ]
    if names:
        return f"changing {listed(names[:3], 'or')} makes no difference to your answer."
    return ""


def partly_used(lab: Laboratory, outcomes: list[Outcome]) -> str:
    """Entries of an input that make no difference to the learner's answer."""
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
                return f"changing {listed(cells, 'or')} makes no difference to your answer."
    for where, length, words in _BLIND_SPOTS:
        if found := [path for path in lists if _is_ignored(lab, outcomes, path, where, length)]:
            value = lists[found[0]]
            item = "row" if isinstance(value, Matrix) else "entry" if is_block(value) else "item"
            return words.format(item=item, names=listed(f"`{named(path)}`" for path in found[:2]))
    return ""


def _is_ignored(
    lab: Laboratory, outcomes: list[Outcome], place: Path, where: Where, length: int
) -> bool:
    """Does the answer stay the same when these numbers change, though it should not?"""
    proofs = 0
    long_enough = [o for o in outcomes if len(o.lists.get(place, ())) >= length]
    for outcome in sorted(long_enough, key=lambda o: o.right):
        for nudge in _NUDGES:

            def change(whole: Any, nudge: Callable[[Any], Any] = nudge) -> Any:
                return mapped(whole, nudge, lambda at: where(at, whole))

            with suppress(LookupError, ValueError, TypeError):
                inputs = altered(outcome.inputs, place, change)
                right = lab.library(outcome, inputs) if lab.library else None
                if not same(lab.learner(outcome, inputs), outcome.got, 0):
                    return False
                proofs += inputs != outcome.inputs and not same(right, outcome.case.expected)
    return proofs >= (3 if lab.library else 8)


def _reversed(value: Any) -> Any:
    return type(value)(list(value)[::-1])


def _each(change: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda block: mapped(block, change)


_CURES: dict[str, Callable[[Any], Any]] = {
    "{} is given its opposite first": lambda x: {True: False, False: True}[x],
    "{} is negated first. Is a sign or a comparison the wrong way round?": _each(lambda x: -x),
    "{} is transposed first. Are rows and columns mixed up?": lambda m: m.transpose(),
    "{} is inverted first": lambda m: m.inverse(),
    "{} is put in reverse order first": _reversed,
    "{} is made 1 larger first. Is a count or a position off by one?": lambda x: x + 1,
    "{} is made 1 smaller first. Is a count or a position off by one?": lambda x: x - 1,
    "{} is halved first. Is it used twice?": _each(lambda x: x / 2),
    "{} is doubled first": _each(lambda x: x * 2),
    "{} is replaced by 1 over it first. Is it divided by, not multiplied by?": lambda x: 1 / x,
    "{} goes through logit first. It has been through the sigmoid already": _each(logit),
    "{} goes through the sigmoid first": _each(sigmoid),
    "{} goes through softmax first": softmax,
    "tanh is undone on {} first. It has been through tanh already": _each(atanh),
}


def cure(lab: Laboratory, outcomes: list[Outcome]) -> str:
    """A change to the inputs after which the learner's function gives each right answer."""
    wrong = [outcome for outcome in outcomes if not outcome.answered_rightly]
    alike = [o for o in outcomes if kind(o.case.expected) == kind(wrong[0].case.expected)]
    for words, change in _changes(wrong[0]) if len(wrong) >= 3 else ():
        with suppress(LookupError, ValueError, TypeError, AttributeError, ArithmeticError):
            cured = all(same(lab.learner(o, change(o.inputs)), o.case.expected) for o in wrong)
            if cured and not any(_is_spoilt(lab, outcome, change) for outcome in alike):
                return f"each wrong answer comes right if {words}" + "." * (words[-1] != "?")
    return ""


def _is_spoilt(lab: Laboratory, outcome: Outcome, change: Callable[[Inputs], Inputs]) -> bool:
    """Does the change lead to a wrong answer here?"""
    with suppress(LookupError, ValueError, TypeError, AttributeError, ArithmeticError):
        return not same(lab.learner(outcome, change(outcome.inputs)), outcome.case.expected)
    return False


def _changes(outcome: Outcome) -> Iterator[tuple[str, Callable[[Inputs], Inputs]]]:
    blocks = [role(path) for path, part in outcome.given.items() if is_block(part)]
    for words, change in _CURES.items():
        for place in dict.fromkeys([*blocks, *outcome.lists, *zip(outcome.inputs)]):
            name = f"`{named(place)}`"
            yield words.format(name), lambda inputs, p=place, c=change: altered(inputs, p, c)  # type: ignore[misc]
    for (a, first), (b, second) in combinations(outcome.inputs.items(), 2):
        if kind(first) == kind(second) or (is_number(first) and is_number(second)):
            words = f"`{a}` and `{b}` change places"
            yield words, lambda inputs, a=a, b=b: inputs | {a: inputs[b], b: inputs[a]}  # type: ignore[misc]


def unsteady(lab: Laboratory, wrong: list[Outcome]) -> str:
    """Does the same call give another answer the second time?"""
    for outcome in wrong[:4]:
        is_plain = all(part.fits or part.right for part in outcome.parts)
        with suppress(LookupError):
            if is_plain and same(outcome.got, outcome.got):  # nan is not even itself
                again = lab.learner(outcome, outcome.inputs)
                if not same(again, outcome.got):
                    return (
                        "the same call gives different answers at different times. Is something "
                        "random, or kept between calls, such as a total outside the function?"
                    )
    return ""
