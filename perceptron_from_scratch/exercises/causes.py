"""Saying what stopped a learner's code, and on which of their lines."""

import math
import re
from dataclasses import FrozenInstanceError

from .results import Refused

_UNCHANGING = "This object cannot be changed. Build a new one, and return that."

# Words in Python's own message, and what a beginner can do about them.
_TIPS = {
    r"name 'math' is not": "Add `import math` at the top of the file.",
    r"name 'ln' is not": "Python calls ln `log`. Add `from math import log` at the top.",
    r"name '(weights|bias|rows|shape|activation|dot|norm|predict|determinant)' is not": (
        "Inside a method, reach the object's own parts through `self.`, as in self.weights."
    ),
    r"name '[a-df-zA-Z]' is not": (
        "A formula's letters are not variables yet. The `def` line has the names to use."
    ),
    r"'(Vector|Matrix)' object does not support item assignment": _UNCHANGING,
    r"operand type\(s\) for \^": "Python writes a power with **, not with ^.",
    r"instances of ('Vector' and '(int|float)'|'(int|float)' and 'Vector')|number, not Vector": (
        "That needs one number, and got a Vector. vector.map(f) applies f to every entry."
    ),
}


def cause(error: BaseException) -> str:
    """The exception, in a beginner's words."""
    raised = f"Your code raised {type(error).__name__}: {error}"[:500]
    return _plain_words(error) or f"{raised}\n{_tip(error)}".strip()


def advice(error: Exception) -> str:
    """What `cause` adds to Python's own message, if anything."""
    return _plain_words(error) or _tip(error)


def _plain_words(error: BaseException) -> str:
    """Words that take the place of Python's own message, if there are any."""
    if isinstance(error, Refused):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"Python cannot read this file. {type(error).__name__}: {error.msg}."
    return {
        NotImplementedError: "Not finished: the stub's `raise NotImplementedError` is reached.",
        SystemExit: "Your code calls sys.exit() or exit(). Hand the answer back with `return`.",
        RecursionError: "Endless recursion: the function keeps calling itself, perhaps by way "
        "of an operator such as + or @.",
        MemoryError: "Your code ran out of memory. Does a list grow without end?",
        FrozenInstanceError: _UNCHANGING,
    }.get(type(error), "")


def _tip(error: BaseException) -> str:
    if type(error) is NameError and hasattr(math, error.name or ""):
        return f"Add `from math import {error.name}` at the top of the file."
    return next((tip for words, tip in _TIPS.items() if re.search(words, str(error))), "")
