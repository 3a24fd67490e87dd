"""What a rule gives."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..evidence import Evidence, Part

Kind = Literal[  # a message has at most one finding of each kind
    "def_line",
    "cause",  # the whole story, after which no rule is asked
    "error",  # what Python's error means
    "line",  # which line is at fault
    "pattern",  # how the wrong answers relate to the right ones
    "detail",
    "condition",  # on which inputs it goes wrong
    "formula",
]


class Finding(NamedTuple):
    kind: Kind
    text: str  # one or two sentences. The first gets its capital letter later.
    certain: bool = False  # does it leave little doubt of where to look?
    lines: tuple[int, ...] = ()  # those of the learner's that it names
    summary: str = ""  # words that other students may get too, to finish "41 of 200 ..."
    part: Part | None = None  # the answer to show, if the usual one would not show this


Rule = Callable[[Evidence], Finding | None]


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def told(words: str) -> str:
    """A summary that quotes the finding."""
    return f'were told "{sentence(words)}"'


def pattern(words: str, certain: bool = False, part: Part | None = None) -> Finding | None:
    """A finding about the answers, if there are any words."""
    return Finding("pattern", words, certain, summary=told(words), part=part) if words else None
