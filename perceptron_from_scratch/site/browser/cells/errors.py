"""What went wrong in a cell, for its reader."""

import linecache
import traceback

from ....common import InputError
from ..screen import Stop

_LIBRARY = __name__.partition(".")[0]
_labels: set[str] = set()


def remember(label: str, code: str) -> None:
    """Code that is compiled under this label, as its file's name, is the reader's."""
    _labels.add(label)
    linecache.cache[label] = (len(code), None, code.splitlines(keepends=True), label)


def described(error: BaseException, label: str, blame: str = "") -> str:
    """The error, what to do about it, and the reader's own lines: none of the library's."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    theirs = [
        (name, n, linecache.getline(name, n).strip()) for name, n in places if name in _labels
    ]
    lines = [f"Line {n}: {text}" for name, n, text in theirs if name == label][-1:]
    lines += [
        f"It leads to {name}, line {n}: {text}" for name, n, text in theirs[-1:] if name != label
    ]
    if blame and isinstance(error, NotImplementedError):
        return "\n".join([*lines, blame])
    raised_at = theirs[-1][2] if places and places[-1][0] in _labels else ""
    return "\n".join(filter(None, [*lines, blame, _words(error), _cure(error, raised_at)]))


def _words(error: BaseException) -> str:
    if isinstance(error, Stop | InputError):
        return str(error)
    if not isinstance(error, Exception):
        return f"{type(error).__name__}: the code asked Python to stop here."
    if isinstance(error, SyntaxError):
        return f"Python cannot read this. {type(error).__name__}: {error.msg}"
    if isinstance(error, ModuleNotFoundError):
        return f"There is no {error.name}. This page has Python's standard library and {_LIBRARY}."
    words = traceback.format_exception(error, limit=0, chain=False)[-1].strip()
    return words.removeprefix(f"{type(error).__module__}.")[:1000]


def _cure(error: BaseException, line: str) -> str:
    """For a slip on the reader's own line. The library's refusals give their own cure."""
    from ....exercises import advice, missing_import  # slow to load, and seldom needed

    if type(error) is NameError:
        if needed := missing_import(error.name or "", _LIBRARY):
            return f"Add `{needed}` above it."
        return "Check its spelling, and that a line above gives it a value."
    is_slip = line and isinstance(error, TypeError | AttributeError)
    if is_slip or isinstance(error, MemoryError | RecursionError):
        return " ".join(filter(None, advice(error, line)))
    return ""
