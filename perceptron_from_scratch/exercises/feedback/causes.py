"""Saying what stopped a learner's code, and keeping a message short."""

from collections.abc import Sequence

from ...common import shortened
from ..results import Refused
from .python_slips import slip, values_on_line

LONGEST = 700  # characters in a message
UNREADABLE = "Python cannot read this file."


def cause(error: BaseException) -> str:
    """The exception, in a beginner's words."""
    raised = f"Your code raised {shortened(f'{type(error).__name__}: {error}', 200)}"
    return _plain_words(error) or f"{raised}\n{slip(error)}".strip()


def advice(error: BaseException, line: str) -> list[str]:
    """What a teaching assistant would add to Python's own message about this line."""
    if words := _plain_words(error):
        return [words]
    return [slip(error, line), values_on_line(error, line)]


def _plain_words(error: BaseException) -> str:
    """Words that take the place of Python's own message, if there are any."""
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{UNREADABLE} {type(error).__name__}: {error.msg}.".replace("?.", "?")
    return {
        NotImplementedError: "Not finished: the stub's `raise NotImplementedError` is reached.",
        SystemExit: "Your code calls sys.exit() or exit(). Hand the answer back with `return`.",
        RecursionError: "Endless recursion: the function keeps calling itself, perhaps by way "
        "of an operator such as + or @.",
        MemoryError: "Your code ran out of memory. Does a list grow without end?",
    }.get(type(error), "")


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
