"""Running a page's cells, so that each sees just what it would if the script ran from the top."""

import copy
import io
import linecache
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any, NoReturn

from .. import send
from .errors import Stop, described

PRINTED_LINES = 2_000
PRINTED_CHARACTERS = 200_000
_LIBRARY = __name__.partition(".")[0]

_names: dict[str, Any] = {}
_ran: list[str | None] = [None]  # the cells that made these names. None is one that failed.
_kept: list[tuple[list[str | None], dict[str, Any]]] = []  # both, as they were at one moment


class _Screen(io.TextIOBase):
    lines = characters = 0

    def write(self, text: str) -> int:
        self.lines += text.count("\n")
        self.characters += len(text) + 10  # so that endless short pieces run out quickly too
        if self.lines > PRINTED_LINES or self.characters > PRINTED_CHARACTERS:
            raise Stop("This prints more than the page can show. Is a print in an endless loop?")
        if text:
            send(printed=text)
        return len(text)


class _Keyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Stop("A cell cannot wait for typing, as input() does. Put the value in the code.")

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
        return described(error, label)
    _ran[-1] = code
    return None


def _copied(names: dict[str, Any]) -> dict[str, Any]:
    shared = {id(value): value for value in [*sys.modules.values(), names.get("__builtins__")]}
    return copy.deepcopy(names, shared)
