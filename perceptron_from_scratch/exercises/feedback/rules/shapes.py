"""Rules about an answer of the wrong kind or size, or with its numbers in the wrong places."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import Any

from ....common import plural
from ....matrix import Matrix
from ....vector import Vector
from ...cases import contents, kind, same
from ..evidence import Evidence, Part
from ..evidence.outcomes import common
from ..evidence.values import ANY, entries, is_block, is_number, is_row, named, parts, shown
from .finding import Finding, found

_KINDS = {
    "str": "text. Leave out the quotes, and any formatting.",
    "complex": "a complex number, which comes from the root of a negative one.",
    "set": "a set, which has no order and no repeats. Use square brackets, not curly ones.",
    **dict.fromkeys(
        ["generator", "map", "zip", "reversed", "list_reverseiterator"],
        "an iterator, whose items are not worked out yet. Collect them, as list(...) does.",
    ),
}


def reversed_list(evidence: Evidence) -> Finding | None:
    if not (fault := evidence.fault) or fault.roles[0][:1] != (ANY,):
        return None
    wrong = [outcome for outcome in fault.outcomes if not outcome.answered_rightly]
    if not all(same(list(outcome.got)[::-1], outcome.case.expected) for outcome in wrong):
        return None
    words = "your list has the right items, in reverse order."
    return found("shape", words, certain=True)


def wrong_kind(evidence: Evidence) -> Finding | None:
    """Every answer that is of the wrong kind or size is so in the same way."""
    if not (fault := evidence.fault) or not fault.misfits:
        return None
    if not (words := _true_of_all(_kinds, fault.misfits, fault.it)):
        return None
    part = fault.misfits[0]
    if len(fault.misfits) < len(fault.wrong):
        return Finding("shape", f"sometimes {words}", part=part)
    is_another_kind = part.got is not None and kind(part.got) != kind(part.expected)
    return found("shape", words, certain=is_another_kind)


def rearranged(evidence: Evidence) -> Finding | None:
    """Every wrong answer has its entries out of order, and in the same way."""
    if not (fault := evidence.fault) or len({shown(part.expected) for part in fault.wrong}) < 2:
        return None
    return found("shape", _true_of_all(_orders, fault.wrong, fault.it))


def _true_of_all(describe: Callable[[Part, str], Iterator[str]], parts: list[Part], it: str) -> str:
    return next(iter(common([list(describe(part, it)) for part in parts])), "")


def _kinds(part: Part, it: str) -> Iterator[str]:
    got, right = part.got, part.expected
    if got is None:
        yield f"{it} is None."
    elif isinstance(got, str) and isinstance(right, str):
        if got.lower().strip() == right.lower().strip():
            yield f"{it} differs only in capital letters or spaces."
    elif isinstance(got, dict) and isinstance(right, dict):
        yield from (f"{it} lacks the key {key!r}." for key in right if key not in got)
        yield f"{it} has the wrong keys."
    elif kind(got) in _KINDS and kind(got) != kind(right):
        yield f"{it} is {_KINDS[kind(got)]}"
    elif callable(got) and contents(got) is None and not callable(right):
        yield f"{it} is a function, not its result. Call it, with brackets."
    elif callable(right) and contents(right) is None:
        yield f"{it} is {shown(got)}, and should be {shown(right)}."
    elif same(got, right, types=False):
        yield f"{it} has the right numbers, but is {_a(got)}. Wrap them in {kind(right)}(...)."
        yield f"{it} has the right numbers, in the wrong type. Wrap them as Expected shows."
    elif is_number(right):
        yield from _not_one_number(got, right, it)
    else:
        yield from _pieces(got, right, it)
        if _items(got) is not None and _items(right) is not None:
            yield from _orders(part, it)
            yield from _lengths(part, it)
    if _a(got) != _a(right):
        yield f"{it} is {_a(got)}, and should be {_a(right)}."


def _not_one_number(got: Any, right: float, it: str) -> Iterator[str]:
    numbers = list(entries(got).values()) if is_block(got) else []
    if len(numbers) == 1 and same(numbers[0], right):
        yield f"{it} holds the right number, but inside {_a(got)}. Return the number itself."
    for total, words in [(sum(numbers), "sum"), (sum(numbers) / (len(numbers) or 1), "mean")]:
        if numbers and same(total, right):
            yield f"{it} is {_a(got)}, and should be one number: the {words} of its entries."
    if is_row(got) and type(right) is int and 0 <= right < len(got) and got[right] == max(got):
        yield f"{it} is {_a(got)}, and should be one number: the position of its largest entry."


def _pieces(got: Any, right: Any, it: str) -> Iterator[str]:
    """The answer is a piece of the right answer, or has the right answer as a piece."""
    for key, item in (contents(right) or {}).items():
        if isinstance(key, str) and same(got, item):
            yield f"{it} is only the `{key}` of the {kind(right)} that is wanted."
    if (items := _items(got)) and len(items) == 1 and same(items[0], right, types=False):
        yield f"{it} is the right answer, inside an extra {kind(got)}."


def _lengths(part: Part, it: str) -> Iterator[str]:
    got, right, noun = list(part.got), list(part.expected), _noun(part.expected)
    are_matrices = isinstance(part.got, Matrix) and isinstance(part.expected, Matrix)
    if are_matrices and (len(got) == len(right) or len(got[0]) == 1 < len(right[0])):
        got, right, noun = list(part.got.transpose()), list(part.expected.transpose()), "column"
    extra = len(got) - len(right)
    for piece, words in [
        ([], "is empty. Nothing is ever added to it."),
        (right[-1:], f"holds only the last {noun}. Is the list made afresh inside the loop, or "
         "added to only after it?"),
        (right[:-1] if right[-1] == 0 else None, f"lacks the last {noun}, which is a 0."),
        (right[:-1], f"lacks the last {noun}."),
        (right[1:], f"lacks the first {noun}. Positions count from 0."),
        (right[: len(got)], "starts rightly, but stops too soon."),
    ]:  # fmt: skip
        if extra and same(got, piece, types=False):
            yield f"{it} {words}"
    for piece, end in [(got[: len(right)], "end"), (got[-len(right) :], "start")]:
        if extra > 0 and same(piece, right, types=False):
            for many in (plural(extra, f"extra {noun}"), "more"):
                yield f"{it} holds all that it should, but has {many} at the {end}."
    nouns = plural(2, noun)[2:]
    if extra:
        yield f"{it} has {plural(abs(extra), noun)} too {'many' if extra > 0 else 'few'}."
    if len(got) == 2 * len(right):
        yield f"{it} has twice as many {nouns} as it should, as when + joins two lists."
    for name, count in part.outcome.quantities.items():
        if extra and ("len(" in name or ".shape" in name) and len(got) == count * len(right):
            yield f"{it} has `{name}` times too many {nouns}."
    if extra:
        yield f"{it} has too {'many' if extra > 0 else 'few'} {nouns}."


def _orders(part: Part, it: str) -> Iterator[str]:
    got, right = part.got, part.expected
    for path, given in part.outcome.given.items():
        if part.before is None and not is_number(given) and is_block(given) and same(got, given):
            yield f"{it} is just `{named(path)}`, unchanged."
    if isinstance(right, Matrix):
        if same(got, right.transpose()):
            yield f"{it} is the right answer transposed: its rows should be its columns."
        if isinstance(got, Matrix) and len(got) > 1 and len(set(got)) == 1:
            yield f"every row of {it} is the same."
    if (items := _items(right)) is None or (mine := _items(got)) is None:
        return
    if same(mine, items[::-1]):
        yield f"{it} has the right {plural(2, _noun(right))[2:]}, in reverse order."
    totals = list(accumulate(_numbers(right)))
    if is_block(right) and len(totals) > 1 and same(_numbers(got)[: len(totals)], totals):
        yield f"{it} holds running totals of the right entries. Start each one again from 0."
    if part.fits and same(sorted(_numbers(got)), sorted(_numbers(right))):
        yield f"{it} has the right numbers, in the wrong places."


def _items(value: Any) -> list[Any] | None:
    return list(value) if type(value) in (list, tuple, Vector, Matrix) else None


def _numbers(value: Any) -> list[float]:
    return [x for part in parts(value).values() if is_block(part) for x in entries(part).values()]


def _noun(whole: Any) -> str:
    """What a list's items are called."""
    first = next(iter((contents(whole) or {0: 0}).values()))
    return (
        "row" if isinstance(whole, Matrix) else "entry" if contents(first) is None else kind(first)
    )


def _a(value: Any) -> str:
    if is_number(value):
        return "one number"
    return f"a {type(value).__name__}"
