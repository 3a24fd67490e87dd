"""Errors from the library's own guards, known by which guard it was and what it was given."""

import re
from collections.abc import Iterator
from dataclasses import FrozenInstanceError
from inspect import isroutine
from typing import Any

from ....datasets import Example
from ...cases import contents, kind
from .names import uncalled
from .scene import Scene, is_ours
from .tips import IS_NONE, MAKING, UNCHANGING

_PAIRING = ("refuse", "refuse_product", "dot", "entrywise_product", "require_directions")
_BUILDING = ("require_kind", "require_units", "require_fitting", "require_shape")


def unchanging(scene: Scene) -> str:
    error, target = scene.error, re.match(r"(\w+)\.(\w+) *=(?!=)", scene.line)
    if target and isinstance(error, AttributeError) and error.name in (None, target[2]):
        owner = scene.value(target[1])
        if is_ours(owner) and not hasattr(owner, target[2]):
            return (
                f"A {kind(owner)} takes no new `.{target[2]}`. Use a plain variable, with no dot."
            )
    is_property = re.search("no setter|can't set attr", scene.message)
    return UNCHANGING if is_property or isinstance(error, FrozenInstanceError) else ""


def library_guard(scene: Scene) -> str:
    if type(scene.error) not in (TypeError, ValueError):
        return ""
    if scene.guard == "finite_numbers":
        return _bad_entries(scene)
    if scene.guard == "rectangle":
        is_ragged = len(scene.guarded.get("checked", ())) > 1
        return (
            "Start a new, empty row in each turn of the outer loop."
            if is_ragged
            else MAKING["Matrix"]
        )
    if scene.guard == "__mul__":
        return (
            "* needs a plain number on one side. A dot product or a matrix product is written "
            "with @. To multiply matching entries, use a loop or a Matrix's entrywise_product."
        )
    if scene.guard == "logit" and type(scene.error) is ValueError:
        return "`logit` is given a number that no sigmoid gives. Are the steps in the right order?"
    if scene.guard in (*_PAIRING, *_BUILDING):
        return _wrong_kind(scene) if type(scene.error) is TypeError else _wrong_size(scene)
    return _stray(scene, scene.guarded["value"]) if scene.guard == "require_number" else ""


def _bad_entries(scene: Scene) -> str:
    if "entry" in scene.guarded:
        if contents(entry := scene.guarded["entry"]) is None or isinstance(entry, Example):
            return _stray(scene, entry)
        return (
            "Each entry must be one number, and this is a whole list of them. Are there too many "
            "square brackets, or is an index missing?"
        )
    entries = scene.guarded["entries"]
    spent = [n for n in re.findall(r"\w+", scene.line) if isinstance(scene.value(n), Iterator)]
    if entries in ([], ()) and spent:
        return f"`{spent[0]}` can be gone through only once, and is empty here. Make it a list."
    if entries in ([], ()) and scene.line and not re.search(r"\(\[\]\)|\(\(\)\)", scene.line):
        return "The list that is wrapped here is empty. Is anything ever put into it?"
    return _stray(scene, entries) or MAKING["Vector"]


def _wrong_kind(scene: Scene) -> str:
    given = [scene.guarded[n] for n in ("other", "value", "weights", "bias") if n in scene.guarded]
    if any(type(value) in (list, tuple) for value in given):
        return (
            "This needs a Vector or a Matrix, and got a plain list. Wrap it in Vector(...), or a "
            "list of rows in Matrix(...)."
        )
    stray = next(filter(None, (_stray(scene, value) for value in given)), "")
    if stray or scene.guard in _BUILDING:
        return stray
    return "The two sides are of different kinds, so one is not what you meant."


def _wrong_size(scene: Scene) -> str:
    if scene.guard == "refuse_product":
        return (
            "In a @ b, a needs as many columns as b has rows. Is the order the wrong way round, "
            "or a transpose missing?"
        )
    return "Two things of different sizes meet here. Look at where each of them was made."


def _stray(scene: Scene, value: Any) -> str:
    """A value that has no place in any arithmetic."""
    if isinstance(value, Example):
        return "An example is a pair, (features, label). Here only one half is wanted."
    if isroutine(value):
        return uncalled(scene)
    return IS_NONE if value is None else ""
