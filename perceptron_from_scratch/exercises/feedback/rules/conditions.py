"""Rules about which inputs go wrong."""

from math import comb
from typing import NamedTuple

from ...cases import kind
from ..evidence import Evidence, Outcome
from ..evidence.facts import STILL, facts_of, idleness
from .finding import Finding, found

CHANCE = 0.004  # a condition is not named if it could fit by luck more often than this


class Condition(NamedTuple):
    fact: str
    holds: bool  # False for "anything but this"
    inputs: frozenset[int]  # the ones that meet it


def when_it_is_wrong(evidence: Evidence) -> Finding | None:
    if not (fault := evidence.fault):
        return None
    wrong = [o for o in fault.outcomes if any(part.outcome is o for part in fault.wrong)]
    others = [o for o in fault.outcomes if not any(part.outcome is o for part in fault.wrong)]
    wrong += evidence.crashed  # or else "only when" would be untrue of those
    it = "your answer" if all(outcome.answered_rightly for outcome in others) else fault.it
    return found("pattern", _boundary(others, wrong, f"{it} goes wrong", f"{it} is right"))


def when_it_crashes(evidence: Evidence) -> Finding | None:
    if not evidence.crash or len({(evidence.place(o), kind(o.got)) for o in evidence.crashed}) > 1:
        return None
    words = _boundary(evidence.answered, evidence.crashed, "the error comes", "it works")
    return Finding("pattern", words) if words else None


def _boundary(right: list[Outcome], wrong: list[Outcome], fails: str, works: str) -> str:
    """What sets the wrong inputs apart, in a sentence that begins with `fails` or `works`."""
    idle = {idleness(outcome) for outcome in right} - {idleness(outcome) for outcome in wrong}
    outcomes = wrong + [outcome for outcome in right if idleness(outcome) not in idle - {""}]
    everything, failed = frozenset(range(len(outcomes))), frozenset(range(len(wrong)))
    stated = {outcome.case.when for outcome in outcomes}
    conditions = [
        Condition(fact, holds, inputs if holds else everything - inputs)
        for fact, inputs in facts_of(outcomes).items()
        for holds in (True, False)
    ]
    conditions = [c for c in conditions if failed <= c.inputs and (c.holds or c.fact not in stated)]
    chosen: list[Condition] = []
    suspects = everything

    def luck(c: Condition) -> float:
        """How often as many inputs, picked at random, would take in all the wrong ones."""
        odds = comb(len(c.inputs & suspects), len(failed)) / comb(len(suspects), len(failed))
        is_exact = c.inputs & suspects == failed and len(suspects - failed) > 1
        return odds / 50 if is_exact or c.fact in stated else odds

    while conditions and len(chosen) < 2 and luck(best := min(conditions, key=luck)) <= CHANCE:
        chosen.append(best)
        suspects &= best.inputs
    must, never = [c.fact for c in chosen if c.holds], [c.fact for c in chosen if not c.holds]
    if must:
        return f"{fails} only when {', and never when '.join([' and '.join(must), *never])}."
    if never and suspects == failed and "zero" not in idle:
        never += [STILL] if "still" in idle else []
        return f"{works} only when {', or when '.join(never)}."
    return ""
