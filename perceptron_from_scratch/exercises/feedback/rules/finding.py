"""What a rule gives."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..evidence import Evidence, Part

Kind = Literal[  # a message has at most one finding of each kind
    "error",  # what an error means, or which one is missing
    "code",  # what is amiss in the code, and where
    "shape",  # an answer of the wrong kind, size or order
    "pattern",  # how the wrong answers relate to the right ones, or when they come
    "detail",
]


class Finding(NamedTuple):
    kind: Kind
    text: str  # one or two sentences. The first gets its capital letter later.
    certain: bool = False  # is this the cause? If so, no more rules are asked.
    lines: tuple[int, ...] = ()  # those of the learner's that it names
    summary: str = ""  # words that other students may get too, to finish "41 of 200 ..."
    part: Part | None = None  # the answer to show, if the usual one would not show this


Rule = Callable[[Evidence], Finding | None]


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def told(words: str) -> str:
    """A summary that quotes the finding."""
    return f'were told "{sentence(words)}"'


def found(kind: Kind, words: str, certain: bool = False) -> Finding | None:
    """A finding that names no line, if there are any words."""
    return Finding(kind, words, certain, summary=told(words)) if words else None
