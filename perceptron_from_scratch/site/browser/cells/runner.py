"""Running a page's cells, so that each sees just what it would if the script ran from the top."""

import ast
import copy
import sys
import traceback
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, NamedTuple

from ....common import InputError
from ....drawing import Picture, painting_svg
from ..screen import Stop, screen
from . import errors, library_state

if TYPE_CHECKING:
    from .own_functions import OwnFunctions

MOST_FIGURES = 20  # from one cell

Script = list[object]  # whose functions run, and then each cell's code. None is a cell that failed.


class _Moment(NamedTuple):
    script: Script
    names: dict[str, Any]
    library: library_state.State


class _Drawn(NamedTuple):
    """A cell's figures, and what their functions must see if they are to draw again."""

    pictures: list[Picture]
    library: library_state.State
    own: "OwnFunctions | None"


class _Session:
    def __init__(self) -> None:
        self.script: Script = [None]
        self.names: dict[str, Any] = {}  # always this dict, as the cells' functions refer to it
        self.own: OwnFunctions | None = None
        self.kept: _Moment | None = None
        self.drawn: dict[str, _Drawn] = {}  # by the cell's label


_session = _Session()


def resume(earlier: list[str], mine: dict[str, Any] | None = None) -> int:
    """Get as far through these cells as is possible without running one. Says how far that is.

    With `mine`, which has a `work` and a `chapter`, they run on the reader's functions.
    """
    wanted: Script = [mine or {}, *earlier]
    if _session.script != wanted[: len(_session.script)]:
        kept = _session.kept
        if not kept or kept.script != wanted[: len(kept.script)]:
            kept = _Moment(wanted[:1], {"__name__": "__main__"}, {})
        library_state.restore(kept.library)
        _session.script, _session.own = list(kept.script), None
        _session.names.clear()
        _session.names.update(_copied(kept.names))
    if mine and not _session.own:
        from .own_functions import OwnFunctions  # slow to load, and seldom needed

        _session.own = OwnFunctions(**mine)
    return len(_session.script) - 1


def run(code: str, label: str, is_chosen: bool) -> dict[str, object]:
    """Run the next cell. Gives its `figures`, for `paint`, and its `error` if it has one.

    The chosen cell is likely to be changed and run again, so all is kept as it was before it.
    It works on copies, since the earlier cells' figures still draw from the originals.
    """
    script, names, own = _session.script, _session.names, _session.own
    if is_chosen and not (_session.kept and _session.kept.script == script):
        with suppress(Exception):  # a generator cannot be copied, so its cells will run again
            copies = _copied(names)
            _session.kept = _Moment(list(script), dict(names), library_state.current())
            names.update(copies)
    errors.remember(label, code)
    script.append(None)
    pictures: list[Picture] = []

    def shown(picture: Picture) -> None:
        if len(pictures) == MOST_FIGURES:
            raise Stop(f"A cell can show {MOST_FIGURES} figures. Try draw.animate.")
        pictures.append(picture)

    try:
        tree = ast.parse(code, label)
        library_state.watch_imports(tree)
        with _functions(own), screen(), painting_svg(shown):
            _execute(tree, label, names)
        script[-1], message = code, ""
    except BaseException as error:
        if isinstance(error, MemoryError):
            names.clear()
            traceback.clear_frames(error.__traceback__)
        message = _explained(error, label, own)
    for value in names.values():
        if isinstance(value, type) and value.__module__ == "__main__":
            library_state.watch(value)
    _session.drawn[label] = _Drawn(pictures, library_state.current(), own)
    figures = [{"description": p.description, **controls_of(p)} for p in pictures]
    return {"figures": figures, "error": message, "remark": own.remark if own else ""}


def controls_of(picture: Picture) -> dict[str, Any]:
    """What a page needs to know to move this figure."""
    sliders = [asdict(slider) for slider in picture.sliders]
    return {"sliders": sliders, "frames": picture.frames, "perSecond": picture.per_second}


def paint(label: str, index: int, values: list[float], narrow: bool) -> str | None:
    """One of a cell's figures, as SVG. None if this worker has not run the cell."""
    if not (drawn := _session.drawn.get(label)) or index >= len(drawn.pictures):
        return None
    try:
        with library_state.visiting(drawn.library), _functions(drawn.own), screen():
            return drawn.pictures[index].svg(values, narrow)
    except BaseException as error:
        raise InputError(_explained(error, label, drawn.own)) from None


def _execute(tree: ast.Module, label: str, names: dict[str, Any]) -> None:
    """As in a notebook, a last expression shows its value."""
    match tree.body:
        case [*first, ast.Expr(last)]:
            exec(compile(ast.Module(first, []), label, "exec"), names)
            if (value := eval(compile(ast.Expression(last), label, "eval"), names)) is not None:
                print(repr(value))
        case _:
            exec(compile(tree, label, "exec"), names)


def _functions(own: "OwnFunctions | None") -> AbstractContextManager[None]:
    return own.applied() if own else nullcontext()


def _explained(error: BaseException, label: str, own: "OwnFunctions | None") -> str:
    with library_state.visiting({}):  # the advice uses the library, which a cell may have broken
        return errors.described(error, label, own.blame(error) if own else "")


def _copied(names: dict[str, Any]) -> dict[str, Any]:
    shared = {id(value): value for value in [*sys.modules.values(), names.get("__builtins__")]}
    return copy.deepcopy(names, shared)
