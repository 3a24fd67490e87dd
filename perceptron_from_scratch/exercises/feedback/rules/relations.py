"""Rules about how a wrong number relates to the right value.

Each guess is a formula for the learner's number. It is said only if it gives every one of them.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations_with_replacement, permutations
from math import cos, exp, floor, isclose, log, nan, pi, sqrt
from typing import NamedTuple

from ....activations import logit, sigmoid
from ....common import listed
from ...cases import same
from ..evidence import Entry, Evidence, Fault
from ..evidence.outcomes import common, subject
from ..evidence.values import shown
from .finding import Finding, found, sentence


class Guess(NamedTuple):
    words: str  # with {right} for "the right value"
    formula: Callable[[Entry], float]
    certain: bool = False  # if it always holds, does it leave little doubt of where to look?


class Relation(NamedTuple):
    words: str  # with {it} for the part of the answer
    always: bool = False  # or only where the answer is wrong
    certain: bool = False


_FACTORS = {
    -1: "{right} with its sign flipped",
    2: "twice {right}",
    0.5: "half {right}",
    180 / pi: "{right} times 180 / pi: degrees, where radians are wanted",
    1 / log(10): "{right} divided by ln 10, as a base-10 logarithm gives. ln is log(x)",
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "{right} squared. Is a square root missing?": lambda x: x * x,
    "half the square of {right}, as ** 1/2 gives. For a root, write ** 0.5": lambda x: x * x / 2,
    "the square root of {right}": sqrt,
    "1 divided by {right}": lambda x: 1 / x,
    "{right} with any minus sign dropped": abs,
    "{right} rounded down to a whole number, as // does": floor,
    "{right} with its fraction cut off, as int() does": int,
    "{right} rounded to a whole number": round,
    "the cosine of {right}. acos turns a cosine into an angle": cos,
    "pi / 2 minus {right}, as asin gives in place of acos": lambda x: pi / 2 - x,
    "e to the power of {right}. Is a logarithm missing?": exp,
    "e to the power of minus {right}. Is a -log(...) missing?": lambda x: exp(-x),
    "the logarithm of {right}": log,
    "the sigmoid of {right}": sigmoid,
    "{right} before it goes through the sigmoid": logit,
}
# What it means when an exercise's answers are only nearly right.
_APPROXIMATE = {
    "gradients": "Nudging each weight (finite differences) is only that close. This exercise asks "
    "for a backward pass, which is exact but for rounding."
}


def rounding(evidence: Evidence) -> Finding | None:
    if not (fault := evidence.fault) or fault.misfits:
        return None
    numbers, it = fault.numbers(), fault.it
    for digits in range(1, 10) if sum(not entry.is_right for entry in numbers) > 1 else ():
        if all(same(entry.got, round(entry.right, digits), 1e-12) for entry in numbers):
            words = f"{it} is always the right value rounded to {digits} decimal places."
            return found("pattern", f"{words} Do not round it.", True)
    gaps = [abs(entry.got - entry.right) for entry in numbers]
    if not all(gap <= 0.01 * max(abs(entry.right), 0.3) for gap, entry in zip(gaps, numbers)):
        return None
    meaning = _APPROXIMATE.get(evidence.exercise.name) or (
        "Is something rounded or shortened on the way, or a small number added?"
    )
    return found(
        "pattern", f"{it} is close, and never off by more than {max(gaps) * 1.05:.2g}. {meaning}"
    )


def steady_relation(evidence: Evidence) -> Finding | None:
    """One that brings in at most one of the inputs, and holds for every answer."""
    relation = evidence.fault and _for_two_parts(evidence.fault)
    if not (relation and relation.always):
        return None
    return found("pattern", relation.words, relation.certain)


def occasional_relation(evidence: Evidence) -> Finding | None:
    """The same, but holding only for the wrong answers."""
    relation = evidence.fault and _for_two_parts(evidence.fault)
    return found("detail", relation.words) if relation and not relation.always else None


def compound_relation(evidence: Evidence) -> Finding | None:
    """One that brings in two of the inputs."""
    if not (fault := evidence.fault) or fault.misfits:
        return None
    relation = _first(fault.numbers(), _compound_guesses)
    return relation and found("pattern", relation.words.format(it=fault.it), certain=True)


def _for_two_parts(fault: Fault) -> Relation | None:
    """For the first two parts that are wrong, such as the weights and the bias."""
    found = {}
    for at in () if fault.misfits else fault.roles[:2]:
        is_alike = at[:-1] == fault.roles[0][:-1] and all(part.fits for part in fault.by_role[at])
        if is_alike and (relation := _simple_relation(fault.numbers(at))):
            found[subject(at)] = relation
    if not found:
        return None
    first, *rest = found.values()
    said = [relation.words.format(it=it) for it, relation in found.items()]
    if rest == [first]:
        said[1] = f"the same goes for {list(found)[1]}."
    return first._replace(words=" ".join([said[0], *map(sentence, said[1:])]))


def _simple_relation(numbers: list[Entry]) -> Relation | None:
    wrong = [entry for entry in numbers if not entry.is_right]
    if all(entry.before is not None and same(entry.got, entry.before) for entry in numbers):
        return Relation("{it} never moves: it comes back just as it went in.", True, True)
    if len({entry.got for entry in numbers}) == 1 < len({entry.right for entry in numbers}):
        every = "every entry of " if numbers[0].position else ""
        return Relation(f"{every}{{it}} is always {shown(numbers[0].got)}.", True)
    if all(entry.before is not None and same(entry.got, entry.before) for entry in wrong):
        return Relation(
            "wherever {it} is wrong, it has stayed as it was when it should have moved."
        )
    if all(entry.before is not None and same(entry.right, entry.before) for entry in wrong):
        return Relation(
            "wherever {it} is wrong, it has moved when it should have stayed as it was."
        )
    return _first(numbers, _simple_guesses) or _swaps(numbers, wrong)


def _first(
    numbers: list[Entry], guesses: Callable[[list[Entry]], Iterator[Guess]]
) -> Relation | None:
    views = [(numbers, "{it}", "the right value")]
    if all(entry.before is not None for entry in numbers):
        moves = [
            entry._replace(got=entry.got - old, right=entry.right - old)
            for entry in numbers
            for old in [entry.before or 0]
        ]
        views.insert(0, (moves, "the change in {it}", "the right change"))
    for seen, name, right in views:
        wrong = [entry for entry, plain in zip(seen, numbers) if not plain.is_right]
        if len({(round(entry.got, 9), round(entry.right, 9)) for entry in wrong}) < 3:
            continue  # too few to tell a rule from a coincidence
        for words, formula, certain in guesses(wrong):
            if all(_gives(formula, entry) for entry in chain(wrong, seen)):
                words = words.replace("{right}", right) + ("" if words[-1] == "?" else ".")
                return Relation(f"{name} is always {words}", True, certain)
    return None


def _gives(formula: Callable[[Entry], float], entry: Entry) -> bool:
    try:
        return isclose(entry.got, formula(entry), rel_tol=1e-8, abs_tol=1e-10)
    except (ArithmeticError, ValueError, KeyError):
        return False


def _simple_guesses(wrong: list[Entry]) -> Iterator[Guess]:
    largest = max(wrong, key=lambda entry: abs(entry.right))
    kinds = {entry.got for entry in wrong}
    if len(kinds) == 1:
        yield Guess(shown(largest.got), lambda entry: largest.got)
    for factor, words in _FACTORS.items():
        yield Guess(words, partial(lambda k, e: k * e.right, factor), True)
    yield Guess("100 times {right}, like a percentage", lambda e: 100 * e.right)
    yield Guess("1 minus {right}", lambda e: 1 - e.right)
    for words, function in _FUNCTIONS.items():
        yield Guess(words, partial(lambda f, e: f(e.right), function), True)
    yield Guess(
        "a number that has still to be compared with 0, as `step` does",
        lambda e: e.got if (e.got > 0) == e.right and len(kinds) > 2 else nan,
        True,
    )
    ratio, gap = largest.got / (largest.right or 1), largest.got - largest.right
    if not isclose(ratio, 1, rel_tol=1e-3):
        yield Guess(f"{ratio:.4g} times {{right}}", lambda entry: ratio * entry.right)
    words = f"{abs(gap):.4g} {'more' if gap > 0 else 'less'} than {{right}}"
    yield Guess(words, lambda e: e.right + gap)
    for name in _names(wrong):
        term = partial(lambda q, e: e.quantities[q], name)
        yield from _left_out(f"`{name}`", term, name.startswith("len("))
        yield from _with_term(f"`{name}`", term)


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
    "exp({})": exp,
    "log({})": log,
}
_PAIRED_TERMS: dict[str, Callable[..., float]] = {
    "{} / {}": lambda a, b: a / b,
    "{} - {}": lambda a, b: a - b,
    "{} + {}": lambda a, b: a + b,
    "({} - 1) * {}": lambda a, b: (a - 1) * b,
}


def _left_out(q: str, term: Callable[[Entry], float], is_count: bool) -> Iterator[Guess]:
    def without_factor(entry: Entry) -> float:
        return entry.right / term(entry) if term(entry) or entry.right else entry.got

    if is_count:
        why = "Is a division missing, or does a loop repeat something?"
        yield Guess(f"{{right}} times {q}. {why}", lambda e: e.right * term(e))
    else:
        why = "as if that were left out"
        yield Guess(f"{{right}} divided by {q}, {why}", without_factor, True)
        yield Guess(f"{{right}} minus {q}, {why}", lambda e: e.right - term(e), True)
        yield Guess(
            f"{{right}} times {q}. Is a division missing?", lambda e: e.right * term(e), True
        )


def _with_term(q: str, term: Callable[[Entry], float]) -> Iterator[Guess]:
    yield Guess(f"{{right}} times {q}", lambda e: e.right * term(e))
    yield Guess(f"{{right}} divided by {q}", lambda e: e.right / term(e))
    yield Guess(f"{{right}} minus {q}", lambda e: e.right - term(e))
    yield Guess(f"{{right}} plus {q}", lambda e: e.right + term(e))
    sign = "Has that term the wrong sign?"
    yield Guess(f"{{right}} minus twice {q}. {sign}", lambda e: e.right - 2 * term(e))
    yield Guess(f"{{right}} plus twice {q}. {sign}", lambda e: e.right + 2 * term(e))
    yield Guess(f"just {q}", term)


def _names(wrong: list[Entry]) -> list[str]:
    """The quantities that vary. Of those that are always equal, only the first."""
    names = common([list(entry.quantities) for entry in wrong])
    columns = {tuple(entry.quantities[name] for entry in wrong): name for name in names[::-1]}
    return [name for name in names if name in {n for c, n in columns.items() if len(set(c)) > 1}]


def _swaps(numbers: list[Entry], wrong: list[Entry]) -> Relation | None:
    """For an answer that is one of a few, such as a class."""
    swaps = {entry.right: entry.got for entry in wrong}
    if not {entry.right for entry in numbers} <= {0, 1} or len(wrong) < 2:
        return None
    if any(entry.got != swaps.get(entry.right, entry.got) for entry in numbers):
        return None
    pairs = listed(
        f"{shown(got)} where it should be {shown(right)}" for right, got in swaps.items()
    )
    return Relation(f"{{it}} is always {pairs}.", True, not set(swaps.values()) <= {0, 1})
