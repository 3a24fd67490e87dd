"""How a wrong number relates to the right one.

Each guess is a formula for the learner's number. It is said only if it gives every one of them.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations_with_replacement, permutations
from math import cos, exp, floor, isclose, log, nan, pi, sin, sqrt, tan
from typing import NamedTuple

from ...activations import logit, sigmoid
from ...common import listed
from ...matrix import Matrix
from ..cases import same
from .evidence import Part, common
from .values import Path, entries, is_block, is_number, is_row, named, role, shown


class Entry(NamedTuple):
    """One of the learner's numbers."""

    got: float
    right: float
    before: float | None
    quantities: dict[str, float]  # those of the inputs, with the entries that match this one
    part: Part
    position: Path

    @property
    def is_right(self) -> bool:
        return same(self.got, self.right, self.part.outcome.case.tolerance)


Guess = tuple[str, Callable[[Entry], float]]  # with {right} for "the right one"

_FACTORS = {
    -1: "{right} with its sign flipped",
    2: "twice {right}",
    0.5: "half {right}",
    100: "100 times {right}, like a percentage",
    180 / pi: "{right} times 180 / pi: degrees, where radians are wanted",
    pi / 180: "{right} times pi / 180, though it was in radians already",
    1 / log(10): "{right} divided by ln 10, as a base-10 logarithm gives. ln is log(x)",
    1 / log(2): "{right} divided by ln 2, as a base-2 logarithm gives. ln is log(x)",
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "1 minus {right}": lambda x: 1 - x,
    "{right} squared. Is a square root missing?": lambda x: x * x,
    "half the square of {right}. ** 1/2 means (** 1) / 2, so write ** 0.5": lambda x: x * x / 2,
    "{right} to the power 4, as from squaring where a root is wanted": lambda x: x**4,
    "the square root of {right}": sqrt,
    "1 divided by {right}": lambda x: 1 / x,
    "{right} with any minus sign dropped": abs,
    "{right}, or 0 where that is negative": lambda x: max(x, 0),
    "{right} rounded down to a whole number, as // does": floor,
    "{right} with its fraction cut off, as int() does": int,
    "{right} rounded to a whole number": round,
    "the cosine of {right}. acos turns a cosine into an angle": cos,
    "the sine of {right}": sin,
    "the tangent of {right}": tan,
    "pi / 2 minus {right}, as asin gives in place of acos": lambda x: pi / 2 - x,
    "pi minus {right}": lambda x: pi - x,
    "e to the power of {right}. Is a logarithm missing?": exp,
    "e to the power of minus {right}. Is a -log(...) missing?": lambda x: exp(-x),
    "the logarithm of {right}": log,
    "the sigmoid of {right}": sigmoid,
    "{right} before it goes through the sigmoid": logit,
    "{right} with a minus sign, whatever sign it had": lambda x: -abs(x),
    "1 where {right} is above 0, and otherwise 0": lambda x: x > 0,
}


def entries_of(part: Part) -> list[Entry]:
    got, right = entries(part.got), entries(part.expected)
    before = {} if part.before is None else entries(part.before)
    positions = [key for key in part.path if isinstance(key, int)]
    blocks = {
        named(role(path)): given
        for path, given in part.outcome.given.items()
        if (
            [key for key in path if isinstance(key, int)] in ([], positions)
            or len(part.outcome.lists.get(path[:1], ())) == 1
        )
        and is_block(given)
        and not is_number(given)
    }
    found = []
    for at in right:
        matching = {}
        for name, block in blocks.items():
            if len(at) == 2 and isinstance(block, Matrix) and block.shape == part.expected.shape:
                matching[f"{name}[i][j]"] = block[at[0]][at[1]]
            elif at and is_row(block) and at[-1] < len(block):
                matching[f"{name}[{'ij'[len(at) - 1]}]"] = block[at[-1]]
        quantities = matching | part.outcome.quantities
        found.append(Entry(got[at], right[at], before.get(at), quantities, part, at))
    return found


def simple_relation(numbers: list[Entry], it: str) -> str:
    """One that brings in at most one of the inputs."""
    wrong = [entry for entry in numbers if not entry.is_right]
    if all(entry.before is not None and same(entry.got, entry.before) for entry in numbers):
        return f"{it} never moves: it comes back just as it went in."
    if len({entry.got for entry in numbers}) == 1 < len({entry.right for entry in numbers}):
        every = "every entry of " if numbers[0].position else ""
        return f"{every}{it} is always {shown(numbers[0].got)}."
    if all(entry.before is not None and same(entry.got, entry.before) for entry in wrong):
        return f"wherever {it} is wrong, it has stayed as it was when it should have moved."
    if all(entry.before is not None and same(entry.right, entry.before) for entry in wrong):
        return f"wherever {it} is wrong, it has moved when it should have stayed as it was."
    return _first(numbers, it, _simple_guesses) or _swaps(numbers, wrong, it)


def compound_relation(numbers: list[Entry], it: str) -> str:
    """One that brings in two of the inputs."""
    return _first(numbers, it, _compound_guesses)


def inner_relation(numbers: list[Entry], it: str) -> str:
    """One that shows when the last step, such as the sigmoid or the square root, is undone."""
    for name, undo in _LAST_STEPS.items():
        inside = []
        for entry in numbers:
            with suppress(ArithmeticError, ValueError):
                inside.append(entry._replace(got=undo(entry.got), right=undo(entry.right)))
        if len(inside) < len(numbers) or any(entry.before is not None for entry in numbers):
            continue
        for guesses in (_simple_guesses, _compound_guesses):
            words = _first(inside, name.format(it), guesses)
            if " always " in words and not re.search(
                r"1 divided by|flipped|power|square ", words[len(name) :]
            ):
                return words
    return ""


_LAST_STEPS: dict[str, Callable[[float], float]] = {
    "with the sigmoid undone, {}": logit,
    "the square of {}": lambda x: sqrt(x) ** 4,
    "the cosine of {}": lambda x: cos(x) if 0 <= x <= pi else log(0),
    "the number whose logarithm is {}": exp,
}


def entry_by_entry(parts: list[Part], it: str) -> str:
    """In a small answer of one shape, which right entry each of the learner's is."""
    pairs = [(entries(part.got), entries(part.expected)) for part in parts]
    places = list(pairs[0][1])
    if len(pairs) < 5 or not 1 < len(places) <= 4 or any(list(r) != places for _, r in pairs):
        return ""
    found = []
    for at in places:
        sources = [
            f"{'minus ' * (sign < 0)}the right {named(other)}"
            for other in [at, *places]
            for sign in (1, -1)
            if all(same(got[at], sign * right[other]) for got, right in pairs)
        ]
        if not sources:
            return ""
        if sources[0] != f"the right {named(at)}":
            found.append(f"{named(at)} is {sources[0]}")
    return f"in {it}, {listed(found)}."


def _first(numbers: list[Entry], it: str, guesses: Callable[[list[Entry]], Iterator[Guess]]) -> str:
    views = [(numbers, it, "the right one")]
    if all(entry.before is not None for entry in numbers):
        moves = [
            entry._replace(got=entry.got - old, right=entry.right - old)
            for entry in numbers
            for old in [entry.before or 0]
        ]
        views.insert(0, (moves, f"the change in {it}", "the right change"))
    for seen, name, right in views:
        wrong = [entry for entry, plain in zip(seen, numbers) if not plain.is_right]
        if len({(round(entry.got, 9), round(entry.right, 9)) for entry in wrong}) < 3:
            continue  # too few to tell a rule from a coincidence
        partly = ""
        for words, formula in guesses(wrong):
            if all(_gives(formula, entry) for entry in wrong):
                words = words.replace("{right}", right) + ("" if words[-1] == "?" else ".")
                if all(_gives(formula, entry) for entry in seen):
                    return f"{name} is always {words}"
                if len(wrong) > 5 or "`" not in words:
                    partly = partly or f"wherever {name} is wrong, it is {words}"
        if partly:
            return partly
    return ""


def _gives(formula: Callable[[Entry], float], entry: Entry) -> bool:
    try:
        return isclose(entry.got, formula(entry), rel_tol=1e-8, abs_tol=1e-10)
    except (ArithmeticError, ValueError, KeyError):
        return False


def _simple_guesses(wrong: list[Entry]) -> Iterator[Guess]:
    largest = max(wrong, key=lambda entry: abs(entry.right))
    kinds = {entry.got for entry in wrong}
    if len(kinds) == 1:
        yield shown(largest.got), lambda entry: largest.got
    for factor, words in _FACTORS.items():
        yield words, partial(lambda k, e: k * e.right, factor)
    for words, function in _FUNCTIONS.items():
        yield words, partial(lambda f, e: f(e.right), function)
    yield (
        "a number that has still to be compared with 0, as `step` does",
        lambda e: e.got if (e.got > 0) == e.right and len(kinds) > 2 else nan,
    )
    ratio, gap = largest.got / (largest.right or 1), largest.got - largest.right
    if not isclose(ratio, 1, rel_tol=1e-3):
        yield f"{ratio:.4g} times {{right}}", lambda entry: ratio * entry.right
    yield f"{abs(gap):.4g} {'more' if gap > 0 else 'less'} than {{right}}", lambda e: e.right + gap
    other = max(wrong, key=lambda entry: abs(entry.right - largest.right))
    if len({round(entry.right, 9) for entry in wrong}) > 3:
        slope = (other.got - largest.got) / (other.right - largest.right)
        offset = largest.got - slope * largest.right
        words = (
            f"{slope:.4g} times {{right}}, {'plus' if offset > 0 else 'minus'} {abs(offset):.4g}"
        )
        yield words, lambda entry: slope * entry.right + offset
    for name in _names(wrong):
        yield from _with_term(f"`{name}`", partial(lambda q, e: e.quantities[q], name))


def _compound_guesses(wrong: list[Entry]) -> Iterator[Guess]:
    names, sample = _names(wrong), max(wrong, key=lambda entry: abs(entry.right))
    terms: list[tuple[str, Callable[..., float], tuple[str, ...]]] = []
    for form, function in _TERMS.items():
        terms += [(form, function, (name,)) for name in names]
    terms += [
        ("{} * {}", lambda a, b: a * b, two) for two in combinations_with_replacement(names, 2)
    ]
    for form, function in _PAIRED_TERMS.items():
        terms += [(form, function, two) for two in permutations(names, 2)]
    got, right = sample.got, sample.right
    useful = [got, got - right, (got - right) / 2, got / (right or 1), right / (got or 1)]
    useful = [abs(x) for x in useful]
    for form, function, used in terms:

        def term(
            entry: Entry, f: Callable[..., float] = function, of: tuple[str, ...] = used
        ) -> float:
            return f(*[entry.quantities[name] for name in of])

        try:
            value = abs(term(sample))
        except (ArithmeticError, ValueError):
            continue
        if any(abs(value - x) <= 1e-7 * x for x in useful):  # a quick test, before the full one
            yield from _with_term(f"`{form.format(*used)}`", term)


_TERMS: dict[str, Callable[..., float]] = {
    "abs({})": abs,
    "max({}, 0)": lambda a: max(a, 0),
    "min({}, 0)": lambda a: min(a, 0),
    "1 - {}": lambda a: 1 - a,
    "1 + {}": lambda a: 1 + a,
    "sqrt({})": sqrt,
    "exp({})": exp,
    "log({})": log,
    "log(1 - {})": lambda a: log(1 - a),
    "{0} / ({0} - 1)": lambda a: a / (a - 1),
    "{0} / ({0} + 1)": lambda a: a / (a + 1),
    "1 / {}": lambda a: 1 / a,
}
_PAIRED_TERMS: dict[str, Callable[..., float]] = {
    "{} / {}": lambda a, b: a / b,
    "{} - {}": lambda a, b: a - b,
    "{} + {}": lambda a, b: a + b,
    "({} - 1) * {}": lambda a, b: (a - 1) * b,
}


def _with_term(q: str, term: Callable[[Entry], float]) -> Iterator[Guess]:
    yield f"{{right}} times {q}", lambda e: e.right * term(e)
    yield f"{{right}} divided by {q}", lambda e: e.right / term(e) if term(e) or e.right else e.got
    yield f"{{right}} minus {q}", lambda e: e.right - term(e)
    yield f"{{right}} plus {q}", lambda e: e.right + term(e)
    sign = "Has that term the wrong sign?"
    yield f"{{right}} minus twice {q}. {sign}", lambda e: e.right - 2 * term(e)
    yield f"{{right}} plus twice {q}. {sign}", lambda e: e.right + 2 * term(e)
    yield f"{{right}} times minus {q}", lambda e: -e.right * term(e)
    yield f"{{right}} divided by minus {q}", lambda e: -e.right / term(e)
    yield f"just {q}", term


def _names(wrong: list[Entry]) -> list[str]:
    """The quantities that vary. Of those that are always equal, only the first."""
    names = common([list(entry.quantities) for entry in wrong])
    columns = {tuple(entry.quantities[name] for entry in wrong): name for name in names[::-1]}
    return [name for name in names if name in {n for c, n in columns.items() if len(set(c)) > 1}]


def _swaps(numbers: list[Entry], wrong: list[Entry], it: str) -> str:
    """For an answer that is one of a few, such as a class."""
    swaps = {entry.right: entry.got for entry in wrong}
    if not {entry.right for entry in numbers} <= {0, 1} or len(wrong) < 2:
        return ""
    if any(swaps[entry.right] != entry.got for entry in wrong):
        return ""
    always = all(not entry.is_right for entry in numbers if entry.right in swaps)
    pairs = listed(
        f"{shown(got)} where it should be {shown(right)}" for right, got in swaps.items()
    )
    return f"{it} is {'always' if always else 'sometimes'} {pairs}."


def between_entries(parts: list[Part], it: str) -> str:
    """The entries are right but for one number, which differs from one input to the next."""
    pairs = [(list(entries(p.got).values()), list(entries(p.expected).values())) for p in parts]
    if sum(len(right) > 2 for _, right in pairs) < 3 or parts[0].before is not None:
        return ""
    if all(same([x - got[0] for x in got], [x - right[0] for x in right]) for got, right in pairs):
        return f"every entry of {it} is off by the same amount."
    for got, right in pairs:
        ratio = max(got, key=abs) / (max(right, key=abs) or 1)
        if not same(got, [ratio * x for x in right]):
            return ""
    return f"the entries of {it} are in the right proportions. Look at what they are divided by."


def rounding(numbers: list[Entry], it: str) -> str:
    gaps = [abs(entry.got - entry.right) for entry in numbers]
    for digits in range(1, 10) if sum(not entry.is_right for entry in numbers) > 1 else ():
        if all(same(entry.got, round(entry.right, digits), 1e-12) for entry in numbers):
            return (
                f"{it} is always the right one rounded to {digits} decimal places. Do not round it."
            )
    if all(gap <= 0.01 * max(abs(entry.right), 0.3) for gap, entry in zip(gaps, numbers)):
        return (
            f"{it} is close, and never off by more than {max(gaps) * 1.05:.2g}. That points to "
            "rounding or an approximation: a shortened constant, or a small number added."
        )
    return ""


_TRAITS: dict[str, Callable[[list[float]], bool]] = {
    "comes out whole": lambda xs: len(xs) == 1 and xs[0] % 1 == 0,
    "comes out at 0 or more": lambda xs: len(xs) == 1 and xs[0] >= 0,
    "lies from 0 to 1": lambda xs: len(xs) == 1 and 0 <= xs[0] <= 1,
    "keeps every entry at 0 or more": lambda xs: len(xs) > 1 and min(xs) >= 0,
    "adds up to 1": lambda xs: len(xs) > 1 and isclose(sum(xs), 1),
    "has a length of 1": lambda xs: len(xs) > 1 and isclose(sum(x * x for x in xs), 1),
}


def tendency(numbers: list[Entry], it: str) -> str:
    """The little that can be said when no formula fits."""
    answers = {id(entry.part): entry.part for entry in numbers}.values()
    for trait, holds in _TRAITS.items() if len(answers) > 5 else ():
        always = all(holds(list(entries(part.expected).values())) for part in answers)
        if always and not all(holds(list(entries(part.got).values())) for part in answers):
            return f"the right answer always {trait}, and {it} does not."
    wrong = [entry for entry in numbers if not entry.is_right]
    moved = {id(e.part) for e in wrong if e.before is not None and same(e.right, e.before)}
    if moved and len(moved) > len(answers) / 2:
        return f"in {len(moved)} of them, entries of {it} move that should stay as they were."
    lead = f"{it} is always" if len(wrong) == len(numbers) else f"wherever {it} is wrong, it is"
    for words, errs in [
        ("of the wrong sign", all(e.got * e.right < 0 for e in wrong)),
        ("too large", all(e.got > e.right for e in wrong)),
        ("too small", all(e.got < e.right for e in wrong)),
        ("too far from 0", all(abs(e.got) > abs(e.right) for e in wrong)),
        ("too close to 0", all(abs(e.got) < abs(e.right) for e in wrong)),
    ]:
        if errs and len(wrong) > 3:
            return f"{lead} {words}."
    return ""
