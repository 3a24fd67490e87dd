"""What went wrong in a cell, for its reader."""

import linecache
import traceback

from ....exercises import LEARNER_PACKAGE, advice

_LIBRARY = __name__.partition(".")[0]


class Stop(BaseException):
    """Why a cell cannot go on. `except Exception` does not swallow it."""


def described(error: BaseException, label: str) -> dict[str, object]:
    """The error, what to do about it, and the reader's own lines: none of the library's."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    here = [line for name, line in places if name == label]
    lines = [f"Line {line}: {linecache.getline(label, line).strip()}" for line in here[-1:]]
    for name, line in [place for place in places if place[0].startswith("cell ")][-1:]:
        if name != label:
            lines.append(
                f"It leads to {name}, line {line}: {linecache.getline(name, line).strip()}"
            )
    failed = [linecache.getline(*place) for place in places if place[0].startswith("cell ")]
    words = _words(error, failed[-1].strip() if failed else "")
    return {"message": "\n".join([*lines, words]), "line": here[-1] if here else None}


def _words(error: BaseException, line: str) -> str:
    if isinstance(error, Stop):
        return str(error)
    if not isinstance(error, Exception):
        return f"{type(error).__name__}: the code asked Python to stop here."
    if isinstance(error, SyntaxError):
        return f"Python cannot read this. {type(error).__name__}: {error.msg}"
    words = traceback.format_exception(error, limit=0, chain=False)[-1].strip()[:1000]
    if isinstance(error, ModuleNotFoundError):
        return f"{words.splitlines()[0]}\nThis page has Python's standard library and {_LIBRARY}."
    cure = " ".join(filter(None, advice(error, line)))
    if type(error) is NameError and "Add `" not in cure:  # the rest is advice on exercises
        cure = "Check its spelling, and that a line above gives it a value."
    return f"{words}\n{cure}".replace(LEARNER_PACKAGE, _LIBRARY).strip()
