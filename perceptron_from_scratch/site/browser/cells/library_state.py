"""What modules and classes hold. A cell can change that, as with `Vector.norm = ...`."""

import ast
import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from inspect import isclass, ismodule
from typing import Any

from .... import drawing

State = dict[Any, dict[str, Any]]  # each module or class, and its attributes

_untouched: State = {}  # each as it was first seen


def watch(owner: Any) -> None:
    """From now on, a state includes this module or class, with its classes and its files."""
    if owner not in _untouched:
        _untouched[owner] = dict(vars(owner))
        for value in _untouched[owner].values() if ismodule(owner) else ():
            is_part = ismodule(value) and value.__package__ == owner.__name__
            if is_part or (isclass(value) and value.__module__ != "builtins"):
                watch(value)


def watch_imports(tree: ast.Module) -> None:
    """Watch what this code will import, before it has the chance to change it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for name in [start[:-1], *(start + alias.name for alias in node.names)]:
                with suppress(ImportError, ValueError):  # the cell's own line will say so
                    watch(import_module(name))


def current() -> State:
    return {owner: dict(vars(owner)) for owner in _untouched}


def restore(state: State) -> None:
    for owner, untouched in _untouched.items():
        then, now = state.get(owner, untouched), vars(owner)
        for name in now.keys() - then.keys():
            if not (ismodule(now[name]) or name.startswith("__") and ismodule(owner)):
                delattr(owner, name)
        for name, value in then.items():
            if name not in now or now[name] is not value:
                setattr(owner, name, value)


@contextmanager
def visiting(state: State) -> Iterator[None]:
    present = current()
    restore(state)
    try:
        yield
    finally:
        restore(present)


for _module in builtins, sys.modules[drawing.__name__.partition(".")[0]], drawing:
    watch(_module)
