"""Running a page's cells, so that each sees just what it would if the script ran from the top."""

import copy
import io
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any, NoReturn

from ...exercises import LEARNER_PACKAGE, advice
from . import send

PRINTED_LINES = 2_000
PRINTED_CHARACTERS = 200_000
_LIBRARY = __name__.partition(".")[0]

_names: dict[str, Any] = {}
_ran: list[str | None] = [None]  # the cells that made these names. None is one that failed.
_kept: list[tuple[list[str | None], dict[str, Any]]] = []  # both, as they were at one moment


class _Stop(BaseException):
    """`except Exception` does not swallow it."""


class _Screen(io.TextIOBase):
    lines = characters = 0

    def write(self, text: str) -> int:
        self.lines += text.count("\n")
        self.characters += len(text) + 10  # so that endless short pieces run out quickly too
        if self.lines > PRINTED_LINES or self.characters > PRINTED_CHARACTERS:
            raise _Stop("This prints more than the page can show. Is a print in an endless loop?")
        if text:
            send(printed=text)
        return len(text)


class _Keyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise _Stop("A cell cannot wait for typing, as input() does. Put the value in the code.")

    readline = read


class _NoDrawing(ModuleType):
    """Stands in for `drawing`, and for all that it returns. The page shows the stored figures."""

    def figure(self, title: str, columns: int = 1, rows: int = 1, solid: object = ()) -> list[Any]:
        return [self] * (columns * rows)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> Any:
        return self


def resume(earlier: list[str]) -> int:
    """Get as far through these cells as is possible without running one. Says how far that is."""
    sys.modules.setdefault(f"{_LIBRARY}.drawing", _NoDrawing("drawing"))
    if _ran != earlier[: len(_ran)]:
        ran, names = next((k for k in _kept if k[0] == earlier[: len(k[0])]), ([], {}))
        _ran[:] = ran
        _names.clear()
        _names.update(_copied(names), __name__="__main__")
    return len(_ran)


def run(code: str, label: str, is_chosen: bool) -> dict[str, object] | None:
    """Run the next cell, and describe its error if it has one.

    The chosen cell is likely to be changed and run again, so the names before it are kept.
    """
    if is_chosen and not any(ran == _ran for ran, _ in _kept):
        with suppress(Exception):  # a generator cannot be copied, so its cells will run again
            _kept[:] = [(list(_ran), _copied(_names))]
    linecache.cache[label] = (len(code), None, code.splitlines(keepends=True), label)
    _ran.append(None)
    sys.stdin, screen = _Keyboard(), _Screen()
    try:
        with redirect_stdout(screen), redirect_stderr(screen):
            exec(compile(code, label, "exec"), _names)
    except BaseException as error:
        if isinstance(error, MemoryError):
            _names.clear()
            traceback.clear_frames(error.__traceback__)
        return _described(error, label)
    _ran[-1] = code
    return None


def _copied(names: dict[str, Any]) -> dict[str, Any]:
    shared = {id(value): value for value in [*sys.modules.values(), names.get("__builtins__")]}
    return copy.deepcopy(names, shared)


def _described(error: BaseException, label: str) -> dict[str, object]:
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
    if isinstance(error, _Stop):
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
