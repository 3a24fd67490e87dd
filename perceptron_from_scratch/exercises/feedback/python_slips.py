"""Python's own errors, in a beginner's words."""

import math
import re
import traceback
from dataclasses import FrozenInstanceError
from difflib import get_close_matches
from inspect import ismodule, isroutine
from typing import Any

from ... import __all__ as library_names
from ...common import listed
from ...matrix import Matrix
from ...vector import Vector
from ..cases import contents, kind
from ..catalogue import LEARNER_PACKAGE
from .values import counted, is_number, shown

_UNCHANGING = "This object cannot be changed. Build a new one, and return that."
_MAKING = {
    "Vector": "A Vector is made from one finished list, as in Vector([x, y]), and never changes. "
    "Collect the entries in a plain list, and end with Vector(that_list).",
    "Matrix": "A Matrix is made from one finished list of rows, as in Matrix([[a, b], [c, d]]), "
    "and never changes. Collect the rows in a plain list, and end with Matrix(that_list).",
}
_READING = {
    "Vector": "Read a Vector as you would a list: v[i], len(v), or `for entry in v`.",
    "Matrix": "Read a Matrix with m[i][j], m.rows, or m.shape, which is (rows, columns).",
}
_NUMBER = "(?:int|float|bool)"
_METHOD = "(?:method|function|builtin_function_or_method)"

# Words in "TypeError: Python's own message", and what a beginner can do about them.
_TIPS = {
    r"(is|not) Example\(": "An example is a pair, (features, label). Here only one half is wanted.",
    r"'(Vector|Matrix)' object does(n't| not) support item": _UNCHANGING
    + " Work on plain lists, such as list(v), and wrap them at the end.",
    r"'tuple' object does not support item": "A tuple cannot be changed. list(...) copies it.",
    r"Vector.__init__\(\) (takes|missing)|A Vector needs a list|needs at least one number": (
        _MAKING["Vector"]
    ),
    r"Matrix.__init__\(\) (takes|missing)|needs a list of rows|have lengths \[\]": _MAKING[
        "Matrix"
    ],
    r"rows of the same length": "Start a new, empty row in each turn of the outer loop.",
    r"finite number, not (Vector|Matrix|\[|\()": "Each entry must be one number, and this is a "
    "whole list of them. Are there too many square brackets, or is an index missing?",
    r"operand type\(s\) for \^": "Python writes a power with **, not with ^.",
    r"'NoneType'|not None\b|not NoneType": "Something here is None. That comes from a function "
    "with no `return`, from x = x.append(...) or .reverse(), or from an argument left as None.",
    rf"'{_NUMBER}' object is not iterable|non-iterable {_NUMBER}": "A loop, sum(), zip() or "
    "unpacking needs several things, and got one number. To count up to n, use range(n).",
    rf"'{_NUMBER}' object is not subscriptable|type '{_NUMBER}' has no len": "This is one number, "
    "so it has no entries to pick or count. Is there one [index] too many?",
    r"'(Vector|Matrix|list|tuple)' object cannot be interpreted as an integer": (
        "`range` needs one whole number, as in range(len(v)) or range(m.shape[0])."
    ),
    r"indices must be integers or slices, not tuple": "Write m[i][j], not m[i, j].",
    r"indices must be integers|'float' object cannot be interpreted": "A position must be a whole "
    "number. `for x in v` gives the entries themselves; `for i in range(len(v))` gives positions.",
    r"assignment index out of range": "A list does not grow when you assign to a position. Use "
    "append, or start it at its full length.",
    r"IndexError": "A position is past the end. Positions run from 0 to the length minus 1, so "
    "look at what the index counts.",
    r"can't multiply sequence|can only concatenate|operand type.*'(list|tuple)'": (
        "A plain list does no arithmetic: + joins lists, and * repeats them. Make it a Vector, "
        "or work on one entry at a time."
    ),
    r"'(generator|map|zip|reversed|list_reverseiterator)'": "This is an iterator, whose items "
    "are not worked out yet. Wrap it in list(...).",
    r"for @=?: .*": "@ needs a Vector or a Matrix on each side, with the Matrix first. "
    "For a number, use *.",
    r"for [-+]=?: '(Vector' and 'Matrix|Matrix' and 'Vector)": "+ and - need two of a kind. "
    "Matrix([v]) makes a Vector into a Matrix of one row.",
    r"\* scales a": "* needs a plain number on one side. To multiply matching entries, use a "
    "loop or a Matrix's entrywise_product.",
    r"TypeError: .*(instances of|operand type).*'(Vector|Matrix)'|number, not (Vector|Matrix)": (
        "That needs one number, and got a whole Vector or Matrix. Take an entry with [i], or "
        "apply a function to every entry with .map(f)."
    ),
    r"values to unpack": "The names on the left must be as many as the items on the right. To "
    "walk through two lists together, write `for a, b in zip(first, second)`.",
    r"(sigmoid|relu|step|logit|slope)\(\) missing": "The function is called with nothing. To hand "
    "it to .map, give its name alone, with no brackets.",
    r"missing \d+ required positional": "The call leaves out the argument that Python names. A "
    "method is called on an object, as in self.predict(features).",
    r"updated\(\) takes from 3 to 4": "Give the flag by name, as use_bias=use_bias. And `self` "
    "goes before the dot, not in the brackets.",
    r"\w\.\w+\(\) takes .*positional": "The call gives too many arguments. `self` goes before "
    "the dot, not in the brackets.",
    r"positional arguments? (but|\()|takes (exactly|no|at most)|expected at most": (
        "The call gives the wrong number of arguments. Should some of them be one list?"
    ),
    r"must be a (Vector|Matrix), not [\[(]|needs a Matrix of weights|Write (Vector|Matrix)\(\[": (
        "This needs a Vector or a Matrix, and got a plain list. Wrap it in Vector(...), or a "
        "list of rows in Matrix(...)."
    ),
    r"both must be a": "The two sides are of different kinds, so one is not what you meant.",
    r"logit needs a number": "`logit` is given a number that no sigmoid gives. Are the steps in "
    "the right order?",
    r"UnboundLocalError": "This name is used before it has a value. Give it one before the loop, "
    "and on every branch of an `if`. It must not share the name of a function that you call.",
    r"must derive from BaseException": 'Raise an error, not text: raise ValueError("...").',
    r"OverflowError: (?!cannot fit)": "A number grew too large: exp overflows above 709. Arrange "
    "the formula so that exp is never given a large positive number.",
    r"math domain error|expected a (positive|nonnegative|number in range)": "{domain}",
    r"ZeroDivisionError": "What is being divided by has come out as 0.",
    r"Cannot multiply: each row": "In a @ b, a needs as many columns as b has rows. Is the order "
    "the wrong way round, or a transpose missing?",
    r"the matrix must be \d+ x|same number of entries|one bias for each row|must match": (
        "The two sides have different sizes, so one of them is not what you meant."
    ),
}
_DOMAINS = {
    "acos": "`acos` takes only numbers from -1 to 1. Even rounding can push a cosine past them.",
    "log": "`log` takes only numbers above 0. A probability that rounds to 0 or 1 breaks it too.",
    "sqrt": "`sqrt` takes no negative number.",
}


def slip(error: BaseException, line: str = "") -> str:
    """The likely cure. `line` is the text of the learner's line, if it is known."""
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, FrozenInstanceError) or re.search("no setter|can't set attr", message):
        return _UNCHANGING
    if type(error) is NameError:
        return _unknown_name(error.name or "", _variables(error))
    if isinstance(error, AttributeError) and error.name:
        return _unknown_attribute(error.name, error.obj)
    if (called := re.search(r"'(\w+)' object is not callable", message)) is not None:
        return _not_callable(called[1], line, _variables(error))
    if re.search(rf"'{_METHOD}'|not {_METHOD}|not <(bound method|function)", message):
        return _not_called(line, _variables(error))
    if "at least one number" in message and line and not re.search(r"\(\[\]\)|\(\(\)\)", line):
        return "The list that is wrapped here is empty. Is anything ever put into it?"
    tip = next((tip for words, tip in _TIPS.items() if re.search(words, message)), "")
    return tip.replace("{domain}", next((_DOMAINS[f] for f in _DOMAINS if f in line), ""))


def _unknown_name(name: str, variables: dict[str, Any]) -> str:
    if name == "ln":
        return "Python calls ln `log`. Add `from math import log` at the top."
    if name in ("math", "random"):
        return f"Add `import {name}` at the top of the file."
    if name == "self":
        return "There is no `self` here. The `def` line has the names to use."
    if name == "np":
        return "NumPy is not used here. Use plain Python, and the math module."
    for owner, value in variables.items():
        if _is_ours(value) and hasattr(value, name):
            return f"`{name}` belongs to `{owner}`. Reach it through `{owner}.`, as {owner}.{name}."
    if hasattr(math, name):
        return f"Add `from math import {name}` at the top of the file."
    if name in library_names:
        return f"Add `from {LEARNER_PACKAGE} import {name}` at the top of the file."
    if near := get_close_matches(
        name, [*variables, *library_names, "True", "False", "None"], 1, 0.7
    ):
        return f"Nothing is called `{name}`. Did you mean `{near[0]}`?"
    known = f" Here you have {listed(f'`{v}`' for v in list(variables)[:6])}." if variables else ""
    return f"`{name}` has not been given a value. The `def` line has the names to use.{known}"


def _unknown_attribute(name: str, owner: Any) -> str:
    if owner is None:
        return next(tip for words, tip in _TIPS.items() if "NoneType" in words)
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
    if what in _MAKING and name in ("append", "extend", "insert", "copy"):
        return _MAKING[what]
    if name in library_names or hasattr(math, name) or name in ("sum", "len", "max", "min", "abs"):
        return f"`{name}` is a function of its own. Write {name}(...), with no dot before it."
    if what in _MAKING and hasattr(list, name):
        return f"A {what} is not a list, so it has no `.{name}`. list(v) gives one that has."
    if _is_ours(owner):
        offered = [word for word in offered if word not in ("count", "index")]
    near = ["transpose()"] if name == "T" else get_close_matches(name, offered, 1, 0.7)
    has = (
        f"Did you mean `.{near[0]}`?"
        if near
        else f"It has {listed(f'.{w}' for w in offered[:12])}."
    )
    return f"A {what} has no `.{name}`. {has if near or what not in _READING else _READING[what]}"


def _not_callable(what: str, line: str, variables: dict[str, Any]) -> str:
    for name, rest in re.findall(r"([A-Za-z_][\w.]*)\s*\((?=\s*(.))", line):
        if (value := _looked_up(name, variables)) is not None and not callable(value):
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


def _not_called(line: str, variables: dict[str, Any]) -> str:
    for name in re.findall(r"(?<![\w.])[A-Za-z_][\w.]*(?![\w.(])", line):
        owner, _, method = name.rpartition(".")
        value = getattr(type(_looked_up(owner, variables)), method, None) if owner else None
        if isroutine(value or getattr(math, name, None)):
            return f"`{name}` is a function. To get its result, call it with brackets: {name}(...)."
        if isroutine(value := variables.get(name)):
            return f"`{name}` holds the function `{value.__name__}`. Call that, with brackets."
    return "A function is named here, but not called. It needs its round brackets, as in v.norm()."


def values_on_line(error: BaseException, line: str) -> str:
    """What the line's variables held when it failed."""
    is_about_kinds = re.search(
        r"'(Vector|Matrix|list|tuple)'|not (Vector|Matrix)|scales|subscriptable|has no len",
        str(error),
    )
    if not (isinstance(error, (LookupError, ValueError, ArithmeticError)) or is_about_kinds):
        return ""
    if isinstance(error, AttributeError) or re.search(
        "callable|assignment$|needs a list", str(error)
    ):
        return ""
    variables = _variables(error)
    names = re.findall(
        r"(?<![\w.])[A-Za-z_][\w.]*",
        re.sub(r"^[\w, ]+ = |^\w+\.(append|insert)|[\"'#].*", "", line),
    )
    found = {}
    for name in names:
        while (value := _looked_up(name, variables)) is None or isroutine(value):
            if not (name := name.rpartition(".")[0]):
                break
        if name and (words := _outline(value)):
            found[name] = f"`{name}` is {words}"
    return f"On that line, {listed(list(found.values())[:4])}." if found else ""


def _outline(value: Any) -> str:
    if isinstance(value, Matrix):
        return "a {} x {} Matrix".format(*value.shape)
    if type(value) in (Vector, list, tuple):
        return f"a {type(value).__name__} of {counted(len(value), 'entry')}"
    return shown(value) if is_number(value) else ""


def _looked_up(name: str, variables: dict[str, Any]) -> Any:
    first, *attributes = name.split(".")
    value = variables.get(first)
    for attribute in attributes:
        is_safe = _is_ours(value) and attribute in {
            *(contents(value) or ()),
            "shape",
            "rows",
            "classes",
            "targets",
        }
        value = getattr(value, attribute, None) if is_safe else None
    return value


def _is_ours(value: Any) -> bool:
    return type(value).__name__ in library_names


def _variables(error: BaseException) -> dict[str, Any]:
    """The learner's variables when the error came, those of the inner frames winning."""
    found: dict[str, Any] = {}
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if str(frame.f_globals.get("__name__")).startswith(LEARNER_PACKAGE):
            found |= {name: value for name, value in frame.f_locals.items() if name.isidentifier()}
    return found
