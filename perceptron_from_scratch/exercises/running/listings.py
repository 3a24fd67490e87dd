"""The one rule for names: a learner's function sees the public ones, and those that the book's
listing of that function uses. They are the library's own objects.

So a listing passes when it is retyped. A name that the learner defines is always theirs.
"""

import ast
import math
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ... import _extremes
from ..catalogue import EXERCISES, LIBRARY_EXERCISES, PUBLIC, TEXTBOOK, Exercise, library
from ..results import Refused
from ..source import find_definition, library_file
from .graft import Function, library_function

# The functions that the docstrings' formulas and the hints call for need no import.
_HINTED = re.findall(r"\b(\w+)\(", " ".join(hint for e in EXERCISES for hint in e.hints))
FROM_MATH = {name: getattr(math, name) for name in _HINTED if hasattr(math, name)}

# The book lists these as a part of an exercise's answer.
_LISTED_WITH = {"train_perceptron": ["perceptron_epochs"]}

# Guards that could answer their whole exercise, each with the test for when it is needed.
_ONLY_IF: dict[Function, Function] = {
    _extremes.careful_norm: _extremes.squares_need_care,
    _extremes.careful_angle: _extremes.angle_needs_care,
    _extremes.exact_determinant: _extremes.products_overflow,
}

_YOUR_OWN_CHECK = "Write the check yourself, as `if ...: raise ValueError(...)`."
_IN_PLACE_OF = {
    "_entries": "Write `.rows` for a Matrix's rows. Each is a Vector, which `for` can visit.",
    "_computed": "Write Matrix(...) in its place.",
    "_require_shape": "Write `if self.shape != (2, 2): raise ValueError(...)`.",
    "_require_sigmoid": "Write `if layer.activation is not sigmoid: raise ValueError(...)`.",
    "explaining_overflow": "Leave out that `with` line.",
    "mismatch": "Write ValueError(...) in its place.",
}


def listed_names(exercise: Exercise, public: Mapping[str, Any] = PUBLIC) -> dict[str, Any]:
    """What the book's listing of this exercise uses, beyond the public names."""
    if exercise not in LIBRARY_EXERCISES:
        return {}
    scope = library_function(exercise.name, public).__globals__
    used = _names_in_listing(exercise) & scope.keys() - public.keys()
    return {name: _guarded(name, scope[name]) for name in used}


@cache
def _names_in_listing(exercise: Exercise) -> set[str]:
    names = [exercise.name, *_LISTED_WITH.get(exercise.name, [])]
    nodes = [node for name in names for node in ast.walk(_listing(exercise.module, name))]
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def _guarded(name: str, thing: Any) -> Any:
    def guard(*arguments: Any) -> Any:
        if not _ONLY_IF[thing](*arguments):
            raise Refused(f"{name} is the library's answer to this exercise. Work it out yourself.")
        return thing(*arguments)

    return guard if thing in _ONLY_IF else thing


def private_name(name: str) -> Refused | None:
    """The error for using this name, if it belongs to the library's insides."""
    if name not in _IN_PLACE_OF and name not in _insides():
        return None
    cure = _YOUR_OWN_CHECK if name.startswith("require_") else "Write that part yourself."
    words = f"`{name}` is a private name of the library's, which your code cannot use here."
    return Refused(f"{words} {_IN_PLACE_OF.get(name, cure)}", "private_name")


@cache
def _insides() -> set[str]:
    return {
        name
        for module in (getattr(library, module) for module in TEXTBOOK)
        for name, thing in vars(module).items()
        if getattr(thing, "__module__", "") == module.__name__ and name not in PUBLIC
    }


def read_listings() -> None:
    """Do now what every check would otherwise do for itself."""
    for exercise in LIBRARY_EXERCISES:
        _names_in_listing(exercise)


def _listing(module: str, name: str) -> ast.FunctionDef:
    if definition := find_definition(library_file(module)[1], name):
        return definition
    raise LookupError(f"The library's {module}.py does not define {name}.")
