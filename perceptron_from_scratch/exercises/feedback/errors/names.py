"""A name that is unknown, or is not what it was taken for."""

import math
import re
from difflib import get_close_matches
from inspect import ismodule, isroutine

from ....common import listed
from ....matrix import Matrix
from ....vector import Vector
from ...cases import contents, kind
from ...catalogue import LEARNER_PACKAGE, PUBLIC
from ..evidence.values import is_number
from .scene import NAME, Scene, is_ours
from .tips import IS_NONE, MAKING

_READING = {
    "Vector": "Read a Vector as you would a list: v[i], len(v), or `for entry in v`.",
    "Matrix": "Read a Matrix with m[i][j], m.rows, or m.shape, which is (rows, columns).",
}
_METHOD = "(?:method|function|builtin_function_or_method)"


def missing_import(name: str, package: str = LEARNER_PACKAGE) -> str:
    """The line that would give this name its meaning, if there is one."""
    if name in ("math", "random"):
        return f"import {name}"
    if hasattr(math, name):
        return f"from math import {name}"
    return f"from {package} import {name}" if name in PUBLIC else ""


def unknown_name(scene: Scene) -> str:
    if type(scene.error) is not NameError:
        return ""
    name, variables = scene.error.name or "", scene.variables
    if name == "ln":
        return "Python calls ln `log`."
    if name == "self":
        return "There is no `self` here. The `def` line has the names to use."
    if name == "np":
        return "NumPy is not used here. Use plain Python, and the math module."
    for owner, value in variables.items():
        if is_ours(value) and hasattr(value, name):
            return f"`{name}` belongs to `{owner}`. Reach it through `{owner}.`, as {owner}.{name}."
    if line := missing_import(name):
        return f"Add `{line}` at the top of the file."
    if near := get_close_matches(name, [*variables, *PUBLIC, "True", "False", "None"], 1, 0.7):
        return f"Nothing is called `{name}`. Did you mean `{near[0]}`?"
    known = f" Here you have {listed(f'`{v}`' for v in list(variables)[:6])}." if variables else ""
    return f"`{name}` has not been given a value. The `def` line has the names to use.{known}"


def unknown_attribute(scene: Scene) -> str:
    if not (isinstance(scene.error, AttributeError) and scene.error.name):
        return ""
    name, owner = scene.error.name, scene.error.obj
    if owner is None:
        return IS_NONE
    if is_number(owner):
        return f"This is one plain number, so it has no `.{name}`. Write f(x), not x.f()."
    what, offered = kind(owner), [word for word in dir(owner) if not word.startswith("_")]
    if ismodule(owner):
        near = ["log"] if name == "ln" else get_close_matches(name, offered, 1)
        return f"Did you mean `{near[0]}`?" if near else ""
    if isroutine(owner):
        return f"`{owner.__name__}` is not called here. It needs its round brackets before the dot."
    if type(owner) is tuple and name in ("features", "label"):
        return "An example may be a plain pair. Begin with examples = as_examples(examples)."
    if type(owner) in (list, tuple) and (hasattr(Vector, name) or hasattr(Matrix, name)):
        return (
            f"A plain {type(owner).__name__} has no `.{name}`. Make it a Vector or a Matrix first."
        )
    if what in MAKING and name in ("append", "extend", "insert", "copy"):
        return MAKING[what]
    if name in PUBLIC or hasattr(math, name) or name in ("sum", "len", "max", "min", "abs"):
        return f"`{name}` is a function of its own. Write {name}(...), with no dot before it."
    if what in MAKING and hasattr(list, name):
        return f"A {what} is not a list, so it has no `.{name}`. list(v) gives one that has."
    if what in MAKING and (hasattr(Vector, name) or hasattr(Matrix, name)):
        other = "Matrix" if what == "Vector" else "Vector"
        return f"This is a {what}, and only a {other} has `.{name}`. Should a {what} get this far?"
    if is_ours(owner):
        offered = [word for word in offered if word not in ("count", "index")]
    near = ["transpose()"] if name == "T" else get_close_matches(name, offered, 1, 0.7)
    has = (
        f"Did you mean `.{near[0]}`?"
        if near
        else f"It has {listed(f'.{w}' for w in offered[:12])}."
    )
    return f"A {what} has no `.{name}`. {has if near or what not in _READING else _READING[what]}"


def not_callable(scene: Scene) -> str:
    if not (called := re.search(r"'(\w+)' object is not callable", scene.message)):
        return ""
    what = called[1]
    for name, rest in re.findall(r"([A-Za-z_][\w.]*)\s*\((?=\s*(.))", scene.line):
        if (value := scene.value(name)) is not None and not callable(value):
            if rest == ")":
                return f"`{name}` is a value, not a function. Leave out the brackets."
            if hasattr(value, "predict"):
                return f"A {kind(value)} is not a function. Call its method: {name}.predict(...)."
            if contents(value) is not None:
                return f"To pick an entry, use square brackets: {name}[i]. To multiply, write *."
            if name in ("sum", "max", "min", "len", "abs", "exp", "log", "step"):
                return f"Your variable `{name}` hides the function of that name. Rename it."
            return f"Python reads `{name} (...)` as a call. To multiply, write {name} * (...)."
    if what in ("int", "float"):
        return (
            "Python reads a bracket after a number as a call. To multiply, write the *. To hand "
            "a function to .map, give its name alone."
        )
    return f"A {what} is not a function. To hand a function to .map, give its name alone."


def not_called(scene: Scene) -> str:
    return uncalled(scene) if re.search(rf"'{_METHOD}'|not {_METHOD}", scene.message) else ""


def uncalled(scene: Scene) -> str:
    """A function stands where its result, or a variable, should."""
    read = re.sub(r"^[\w, ]+ = |(map|key=)\(?[\w.]+|isinstance\(.*?\)", "", scene.line)
    for name in re.findall(r"(?<![\w.])[A-Za-z_][\w.]*(?![\w.]|\s*\()", read):
        owner, _, method = name.rpartition(".")
        module = (scene.outer | scene.variables).get(owner)
        holder = module if ismodule(module) else type(scene.value(owner))
        if owner and isroutine(getattr(holder, method, None)):
            return f"`{name}` is a function. To get its result, call it with brackets: {name}(...)."
        if isroutine(value := scene.variables.get(name)):
            return f"`{name}` holds the function `{value.__name__}`. Call that, with brackets."
        if name not in scene.variables and isroutine(scene.outer.get(name)):
            near = [other for other in scene.variables if name in other.split("_")]
            near += get_close_matches(name, scene.variables, 1, 0.7)
            if hasattr(math, name) and not near:
                return f"`{name}` is a function. To get its result, write {name}(...)."
            cure = f" Did you mean `{near[0]}`?" if near else ""
            return f"You never gave `{name}` a value, so here it means the function `{name}`.{cure}"
    return ""


def whole_record(scene: Scene) -> str:
    """Arithmetic on a thing with named parts, such as a Gradient, in place of one of the parts."""
    for match in re.finditer(NAME, scene.line) if type(scene.error) is TypeError else ():
        before, after = scene.line[: match.start()], scene.line[match.end() :]
        parts = contents(value := scene.value(match[0])) or {}
        is_operand = re.search(r"[-+*/@]=?\s*$", before) or re.match(r"\s*[-+*/@]", after)
        if is_operand and is_ours(value) and parts and 0 not in parts:
            offered = listed(f"`.{part}`" for part in parts)
            return f"`{match[0]}` is a whole {kind(value)}, which has {offered}. Use one of those."
    return ""
