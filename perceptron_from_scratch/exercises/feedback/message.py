"""The whole message about a failure: the smallest input that shows it, and what the rules find."""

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
from .rules import LAST_RESORTS, RULES, Finding
from .rules.finding import sentence

LONGEST = 700  # characters in a message
_NO_PATTERN = (
    "The checker finds no simple pattern in your answers. Work this input by hand from the "
    "docstring, and print each step of your code to compare."
)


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
    place, exercise = evidence.place(outcome) or attempt.location, attempt.exercise

    lines = [shortened(str(place), 140), *_report(outcome, part, exercise.name)]
    chapter = f"chapter {exercise.chapter:02}, and " if exercise.chapter else ""
    last = f"See {chapter}the function's docstring."
    message = fitted(lines, outcome.printed, _sentences(findings, evidence), last)
    summaries = [finding for finding in findings if finding.summary]
    summaries = [finding for finding in summaries if finding.certain] or summaries[-1:]
    return Explanation(message, place, tuple(spoken), summaries[0].summary if summaries else "")


def _ask_the_rules(evidence: Evidence) -> dict[str, Finding]:
    spoken: dict[str, Finding] = {}
    for rule in RULES:
        if rule in LAST_RESORTS and any(finding.certain for finding in spoken.values()):
            continue
        with suppress(Exception):  # an answer too strange to explain must still be shown
            finding = rule(evidence)
            if finding and all(finding.kind != other.kind for other in spoken.values()):
                spoken[rule.__name__] = finding
                if finding.kind == "cause":
                    break
    return spoken


def _sentences(findings: list[Finding], evidence: Evidence) -> list[str]:
    """The first that sums up the answers says how many there were."""
    texts = [finding.text for finding in findings]
    if fault := evidence.fault:
        inputs = "ordinary inputs that get an answer" if evidence.crashed else "ordinary inputs"
        if fault.outcomes is not evidence.answered:
            inputs = "runs of a single step"
        summing_up = [n for n, f in enumerate(findings) if f.kind in ("pattern", "condition")]
        for n in summing_up[:1]:
            texts[n] = f"over the {len(fault.outcomes)} {inputs}: {texts[n]}"
        if all(finding.kind == "formula" for finding in findings):
            texts.insert(0, _NO_PATTERN)
    return list(map(sentence, texts))


def fitted(
    lines: Sequence[str], printed: str = "", sentences: Sequence[str] = (), last: str = ""
) -> str:
    """The lines, then as many of the sentences as there is room for, then what was printed."""
    ending = []
    if printed.strip():
        ending.append("It printed: " + shortened(" | ".join(printed.strip().splitlines()), 110))
    said = ""
    room = LONGEST - len("\n".join(["", *lines, *ending]))
    for words in filter(None, sentences):
        if len(said) + len(words) < room:
            said = f"{said} {words}".strip()
        elif not said and room > 40:
            said = shortened(words, room)
    ending += [last] if len(said) + len(last) < room else []
    tail = "".join(f"\n{line}" for line in [said, *ending] if line)
    return shortened("\n".join(filter(None, lines)), LONGEST - len(tail)) + tail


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
