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


class Boundary(NamedTuple):
    """What sets the wrong inputs apart."""

    must: list[str]  # facts that are true of them all
    never: list[str]  # and of none of them
    is_exact: bool  # if so, every input of which no `never` is true goes wrong

    @property
    def only_when(self) -> str:
        never = f", and never when {_any_of(self.never)}" if self.never else ""
        return f"only when {' and '.join(self.must)}{never}."


def when_it_is_wrong(evidence: Evidence) -> Finding | None:
    if not (fault := evidence.fault):
        return None
    wrong = [o for o in fault.outcomes if any(part.outcome is o for part in fault.wrong)]
    others = [o for o in fault.outcomes if not any(part.outcome is o for part in fault.wrong)]
    it = "your answer" if all(outcome.answered_rightly for outcome in others) else fault.it
    boundary = _boundary(others, wrong)
    if boundary.must:
        return found("pattern", f"{it} goes wrong {boundary.only_when}")
    if boundary.is_exact:
        return found("pattern", f"{it} is right only when {_any_of(boundary.never)}.")
    return None


def when_it_crashes(evidence: Evidence) -> Finding | None:
    if not evidence.crash or len({(evidence.place(o), kind(o.got)) for o in evidence.crashed}) > 1:
        return None
    boundary = _boundary(evidence.answered, evidence.crashed)
    if boundary.must:
        return Finding("pattern", f"the error comes {boundary.only_when}")
    if boundary.is_exact:
        return Finding("pattern", f"it works only when {_any_of(boundary.never)}.")
    return None


def _any_of(facts: list[str]) -> str:
    return ", or when ".join(facts)


def _boundary(right: list[Outcome], wrong: list[Outcome]) -> Boundary:
    idle = {idleness(outcome) for outcome in right} - {idleness(outcome) for outcome in wrong}
    outcomes = wrong + [outcome for outcome in right if idleness(outcome) not in idle - {""}]
    everything, failed = frozenset(range(len(outcomes))), frozenset(range(len(wrong)))
    stated, plain = {outcome.case.when for outcome in outcomes}, facts_of(outcomes, plain=True)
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
        if c.fact in stated or (is_exact and c.fact in plain):
            return odds / 50
        if is_exact:
            return odds
        return odds if c.fact in plain else odds * 10

    while conditions and len(chosen) < 2 and luck(best := min(conditions, key=luck)) <= CHANCE:
        chosen.append(best)
        suspects &= best.inputs
        conditions = [c for c in conditions if c.fact in plain]
    must, never = [c.fact for c in chosen if c.holds], [c.fact for c in chosen if not c.holds]
    is_exact = bool(never) and not must and suspects == failed and "zero" not in idle
    return Boundary(must, [*never, STILL] if is_exact and "still" in idle else never, is_exact)
