"""Python's own errors, in a beginner's words.

Each function in `_CAUSES` knows one kind of error, and gives its likely cause or nothing.

scene.py     the error, the learner's line, and what their variables held
names.py     a name that is unknown, or is not what it was taken for
refusals.py  the library's own guards
tips.py      the rest, by the words of Python's message
"""

from ....common import shortened
from ...results import Refused
from . import names, refusals, tips
from .names import missing_import
from .scene import Scene, values_on_line

__all__ = ["advice", "cause", "likely_cause", "missing_import", "values_on_line"]

_CAUSES = (
    refusals.unchanging,
    names.unknown_name,
    names.unknown_attribute,
    names.not_callable,
    names.not_called,
    names.whole_record,
    refusals.library_guard,
    tips.tip,
)


def likely_cause(error: BaseException, line: str = "") -> str:
    """`line` is the text of the learner's line, if it is known."""
    scene = Scene(error, line)
    return _plain_words(error) or next(filter(None, (find(scene) for find in _CAUSES)), "")


def cause(error: BaseException, line: str = "") -> str:
    """The exception, in a beginner's words."""
    raised = f"Your code raised {shortened(f'{type(error).__name__}: {error}', 200)}"
    return _plain_words(error) or f"{raised}\n{likely_cause(error, line)}".strip()


def advice(error: BaseException, line: str) -> list[str]:
    """What a teaching assistant would add to Python's own message about this line."""
    if words := _plain_words(error):
        return [words]
    return [likely_cause(error, line), values_on_line(error, line)]


def _plain_words(error: BaseException) -> str:
    """Words that take the place of Python's own message, if there are any."""
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, SyntaxError):
        ending = "" if error.msg.endswith("?") else "."
        return f"Python cannot read this file. {type(error).__name__}: {error.msg}{ending}"
    return {
        NotImplementedError: "Not finished: the stub's `raise NotImplementedError` is reached.",
        SystemExit: "Your code calls exit(), which stops the whole program. Use `return` to give "
        "an answer, and `raise ValueError` to refuse an input.",
        RecursionError: "Endless recursion: the function keeps calling itself, perhaps by way "
        "of an operator such as + or @.",
        MemoryError: "Your code ran out of memory. Does a list grow without end?",
    }.get(type(error), "")
