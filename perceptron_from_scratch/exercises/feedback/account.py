"""Choosing what to say about wrong answers to ordinary inputs."""

import re
from typing import NamedTuple

from ...common import listed
from ..cases import same
from .conditions import condition, facts_of
from .evidence import Outcome, Part, common, subject
from .experiments import Laboratory, cure, partly_used, unsteady, unused
from .places import wrong_entries, wrong_items
from .relations import (
    Entry,
    between_entries,
    compound_relation,
    entries_of,
    entry_by_entry,
    inner_relation,
    rounding,
    simple_relation,
    tendency,
)
from .shapes import rearranged, wrong_kind
from .values import ANY, Path, is_block, named, role

# Words of findings that are true, but leave the learner to hunt for the line.
_VAGUE = (
    "the right [",
    "None",
    "just `",
    "plus",
    "minus `",
    "minus twice",
    "always 0",
    "always 1",
    "places",
    "too ",
    "wrong s",
    "wrong l",
    "than the",
)


class Account(NamedTuple):
    part: Part  # the smallest that shows the fault
    cause: str  # the sentence that says most, if there is a telling one
    is_plain: bool  # does that sentence leave little doubt of where to look?
    details: list[str]


def account_of(outcomes: list[Outcome], lab: Laboratory) -> Account:
    """These calls all gave an answer, and some gave a wrong one. They are in order of size."""
    failed = [outcome for outcome in outcomes if not outcome.answered_rightly]
    by_role: dict[Path, list[Part]] = {}
    for part in (part for outcome in outcomes for part in outcome.parts):
        by_role.setdefault(role(part.path), []).append(part)
    faulty = [place for place, parts in by_role.items() if not all(p.right for p in parts)]
    faulty.sort(key=lambda place: _rank(by_role[place][0].expected))
    parts, it = by_role[faulty[0]], subject(faulty[0])
    wrong = [part for part in parts if not part.right]
    misfits = [part for part in wrong if not part.fits]
    when = _when(outcomes, wrong, it)
    details = [when, _right_parts(by_role, faulty)]

    if faulty[0][:1] == (ANY,) and all(same(list(o.got)[::-1], o.case.expected) for o in failed):
        return Account(wrong[0], "your list has the right items, in reverse order.", True, [])
    cause = "" if misfits else rounding(_entries([p for p in parts if p.fits]), it)
    if cause:
        return Account(wrong[0], cause, False, details[1:])
    cause = unsteady(lab, failed) or _copy_of_another_part(wrong, it)
    cause = cause or (wrong_kind(wrong, it) if misfits == wrong else rearranged(wrong, it))
    if "wrong places" in cause and not misfits:
        cause = entry_by_entry(parts, it) or cause
    if cause:
        return Account(wrong[0], cause, not any(word in cause for word in _VAGUE), details)
    if misfits:
        cause = cure(lab, outcomes) or _relation_somewhere(parts, it)
        if not cause and (cause := wrong_kind(misfits, it)):
            wrong, cause = misfits, f"sometimes {cause}"
        return Account(wrong[0], cause, False, [*details, wrong_items(parts)])
    if cause := partly_used(lab, outcomes):
        return Account(wrong[0], cause, False, [when])

    numbers, relation = _entries(parts), _relations(by_role, faulty)
    details[1:1] = [wrong_items(parts), wrong_entries(numbers, it)]
    if re.match(r"[^.]*(is always|never moves)", re.sub("`.*?`", "", relation)):
        return Account(wrong[0], relation, not any(word in relation for word in _VAGUE), details)
    cause = unused(lab, outcomes) or cure(lab, outcomes) or relation
    cause = cause or compound_relation(numbers, it) or between_entries(wrong, it)
    cause = cause or entry_by_entry(parts, it) or inner_relation(numbers, it)
    cause = cause or _relation_somewhere(parts, it)
    return Account(wrong[0], cause, False, [*details, "" if cause else tendency(numbers, it)])


def _rank(expected: object) -> int:
    """A part with the wrong make-up is told first. A yes or no tells least."""
    return 2 if type(expected) is bool else 1 if is_block(expected) else 0


def _entries(parts: list[Part]) -> list[Entry]:
    return [entry for part in parts for entry in entries_of(part)]


def _relations(by_role: dict[Path, list[Part]], faulty: list[Path]) -> str:
    """For the first two parts that are wrong, such as the weights and the bias."""
    found = {}
    for place in faulty[:2]:
        if all(part.fits for part in by_role[place]) and place[:-1] == faulty[0][:-1]:
            found[subject(place)] = simple_relation(_entries(by_role[place]), "\0")
    (first, words), *rest = found.items()
    if words and rest and rest[0][1] == words:
        return words.replace("\0", first) + f" The same goes for {rest[0][0]}."
    return " ".join(sentence(words.replace("\0", it)) for it, words in found.items() if words)


def _relation_somewhere(parts: list[Part], it: str) -> str:
    """A relation that holds for one kind of input, such as those with label 0."""
    kinds: dict[frozenset[int], str] = {}
    for fact, inputs in facts_of([part.outcome for part in parts]).items():
        chosen = [parts[index] for index in inputs]
        mostly_wrong = sum(not part.right for part in chosen) >= max(4, len(chosen) / 2)
        is_plain = len(chosen) < len(parts) and not re.search("right|than|whole|twice", fact)
        if mostly_wrong and is_plain and all(part.fits for part in chosen):
            kinds.setdefault(inputs, fact)
    numbers = [entries_of(part) if part.fits else [] for part in parts]
    for find, most in [(simple_relation, 12), (compound_relation, 4), (inner_relation, 2)]:
        for inputs in sorted(kinds, key=len, reverse=True)[:most]:
            relation = find([entry for index in sorted(inputs) for entry in numbers[index]], it)
            if " always " in relation and "should be" not in relation:
                return f"when {kinds[inputs]}, {relation}"
    return ""


def _copy_of_another_part(wrong: list[Part], it: str) -> str:
    """Such as a `best` that is merely the last."""
    twins = [
        [
            f"wherever {it} is wrong, it is the same as {owner} `{named(path)}`."
            for owner, path, value in [
                *(("your", other.path, other.got) for other in part.outcome.parts if other.right),
                *(("the given", path, value) for path, value in part.outcome.given.items()),
            ]
            if path[:-1] != part.path[:-1] and path[-1:] == part.path[-1:] != ()
            and (owner == "your" or part.before is None)
            and same(part.got, value)
        ]
        for part in wrong
    ]  # fmt: skip
    return next(iter(common(twins)), "") if len(wrong) >= 2 else ""


def _right_parts(by_role: dict[Path, list[Part]], faulty: list[Path]) -> str:
    if any(place == other[: len(place)] != other for place in faulty for other in by_role):
        return ""  # some answers could not be taken apart
    good = []
    for place, parts in by_role.items():
        if place not in faulty and is_block(parts[0].expected):
            sound = [n for n in range(1, len(place) + 1) if all(f[:n] != place[:n] for f in faulty)]
            good.append(subject(place[: sound[0]]))
    if not good:
        return ""
    bad = [subject(place[:1]) for place in faulty if place[:1] != (ANY,)]
    ending = (
        f", and {_are(bad)} not"
        if bad
        and len(set(good)) > 1
        and not set(bad) & {subject(p[:1]) for p in by_role if p not in faulty}
        else ""
    )
    return f"{_are(good)} always right{ending}."


def _are(names: list[str]) -> str:
    return f"{listed(names)} {'is' if len(set(names)) == 1 else 'are'}"


def _when(outcomes: list[Outcome], wrong: list[Part], it: str) -> str:
    """When this part is wrong."""
    failed = [o for o in outcomes if any(part.outcome is o for part in wrong)]
    others = [o for o in outcomes if not any(part.outcome is o for part in wrong)]
    is_alone = all(outcome.answered_rightly for outcome in others)
    return condition(others, failed, "your answer" if is_alone else it)


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
