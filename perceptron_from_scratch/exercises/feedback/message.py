"""The whole message about a failure: what the rules find, and the smallest input that shows it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...common import shortened
from ...network import Network
from ..cases import Case, call_text, kind
from ..results import Place
from ..running.attempt import Attempt
from ..running.trial import Trial
from .evidence import Evidence, Outcome, Part, gather
from .evidence.outcomes import subject
from .evidence.values import is_huge, named, shown
from .rules import RULES, Finding
from .rules.finding import sentence

LONGEST = 900  # characters in a message
MOST_FINDINGS = 2


class Explanation(NamedTuple):
    message: str
    place: Place
    rules: tuple[str, ...]  # those that spoke
    mistake: str  # to finish "41 of 200 ..."


def explain(attempt: Attempt, cases: list[Case], trials: list[Trial]) -> Explanation:
    """The trials are those of the first few cases, and the last of them failed."""
    evidence = gather(attempt, cases, trials)
    spoken = _ask_the_rules(evidence)
    findings = list(spoken.values())
    usual = evidence.fault.wrong[0] if evidence.fault else None
    part = next((finding.part for finding in findings if finding.part), usual)
    outcome = part.outcome if part else evidence.shown
    named_lines = [evidence.line(line) for finding in findings for line in finding.lines]
    place = evidence.place(outcome) or next(iter(named_lines), attempt.location)

    said = " ".join(sentence(finding.text) for finding in findings)
    report = _report(outcome, part, attempt.exercise.name)
    message = fitted([shortened(str(place), 140), shortened(said, 320), *report], outcome.printed)
    if chapter := attempt.exercise.chapter:
        message += f"\nSee chapter {chapter:02}."
    mistake = next(filter(None, (finding.summary for finding in findings)), "")
    return Explanation(message, place, tuple(spoken), mistake)


def _ask_the_rules(evidence: Evidence) -> dict[str, Finding]:
    spoken: dict[str, Finding] = {}
    for rule in RULES:
        with suppress(Exception):  # an answer too strange to explain must still be shown
            finding = rule(evidence)
            if finding and all(finding.kind != other.kind for other in spoken.values()):
                spoken[rule.__name__] = finding
                if finding.certain or len(spoken) == MOST_FINDINGS:
                    break
    return spoken


def fitted(lines: Sequence[str], printed: str = "") -> str:
    """These lines, and then the start of what was printed."""
    text = "\n".join(filter(None, lines))
    if printed := " | ".join(printed.strip().splitlines()):
        text += f"\nIt printed: {shortened(printed, 110)}"
    return shortened(text, LONGEST)


def _report(outcome: Outcome, part: Part | None, name: str) -> list[str]:
    case = outcome.case
    call = call_text(name, case.arguments, case.options, lambda value: shown(value, 10))
    got, expected, label = outcome.got, case.expected, ""
    if part and part.path:
        got, expected, label = part.got, part.expected, f"{subject(part.path).strip('`')} = "
        if any(isinstance(given, Network) for given in case.arguments):  # only its outline is shown
            call += "".join(
                f", {named(path)} = {shown(given)}"
                for path, given in outcome.given.items()
                if part.before is not None and path[-2:] == part.path[-2:]
            ).replace(",", " with", 1)
    digits = next((n for n in (6, 10) if _brief(got, n) != _brief(expected, n)), 16)
    wanted = f"a {expected.__name__} to be raised" if case.is_guard else _brief(expected, digits)
    return [
        f"Input:    {shortened(call, 170)}",
        f"Got:      {label}{_brief(got, digits)}",
        f"Expected: {label}{wanted}",
    ]


def _brief(value: Any, digits: int) -> str:
    if is_huge(value):
        return f"<a {kind(value)} that is too large to show>"
    text = " ".join(shown(value, digits).split())
    return shortened(text, 130 if isinstance(value, Exception) else 90)
