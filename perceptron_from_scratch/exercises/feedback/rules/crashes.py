"""Rules about an error that an ordinary input raises."""

from ..errors import likely_cause, values_on_line
from ..evidence import Evidence
from ..evidence.failure import SLIPS
from .finding import Finding, found


def own_guard(evidence: Evidence) -> Finding | None:
    if not (evidence.crash and evidence.is_own_guard(evidence.crash)):
        return None
    words = "your own check raises an error for an input that is fine. Look at its test."
    return found("error", words)


def python_error(evidence: Evidence) -> Finding | None:
    if not (crash := evidence.crash):
        return None
    place = evidence.place(crash)
    words = likely_cause(crash.got, place.code if place else "")
    return Finding("error", words, certain=type(crash.got) in SLIPS) if words else None


def values_on_the_line(evidence: Evidence) -> Finding | None:
    crash = evidence.crash
    if not crash or evidence.is_own_guard(crash) or not (place := evidence.place(crash)):
        return None
    words = values_on_line(crash.got, place.code)
    return Finding("detail", words, lines=(place.line,)) if words else None
