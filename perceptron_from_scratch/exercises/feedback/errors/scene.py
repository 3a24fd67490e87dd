"""An error, the learner's line that raised it, and what their variables held."""

import re
import traceback
from inspect import isroutine
from typing import Any

from ....common import listed, plural
from ....matrix import Matrix
from ....perceptron import Perceptron
from ....vector import Vector
from ...cases import contents
from ...catalogue import LEARNER_PACKAGE, PUBLIC
from ..evidence.values import is_number, shown

NAME = r"(?<![\w.])[A-Za-z_](?:[\w.]|\[-?\w+\])*"  # such as layers[k].bias
DOMAIN = r"math domain error|expected a (positive|nonnegative|number in range)"
_PROPERTIES = ("shape", "rows", "classes", "targets")  # which run none of the learner's code


class Scene:
    def __init__(self, error: BaseException, line: str) -> None:
        self.error, self.line = error, re.sub(r"""(["']).*?\1|#.*""", "", line)  # the code alone
        self.message = f"{type(error).__name__}: {error}"
        self.variables: dict[str, Any] = {}  # those of the inner frames win
        self.outer: dict[str, Any] = {}  # the names that their file was given, or defines
        self.guard = ""  # the function of the library that raised it, if one did
        self.guarded: dict[str, Any] = {}  # and its variables
        for frame, _ in traceback.walk_tb(error.__traceback__):
            module = str(frame.f_globals.get("__name__"))
            if module.startswith(LEARNER_PACKAGE):
                self.variables |= {n: x for n, x in frame.f_locals.items() if n.isidentifier()}
                self.outer = frame.f_builtins | frame.f_globals
                self.guard, self.guarded = "", {}
            elif module.rpartition(".")[0] == Vector.__module__.rpartition(".")[0]:
                self.guard, self.guarded = frame.f_code.co_name, dict(frame.f_locals)

    def value(self, name: str) -> Any:
        """Of a name such as `self.weights[i]`. None if that cannot safely be looked up."""
        first, *steps = re.findall(r"\[-?\w+\]|\w+", name) or [""]
        value = self.variables.get(first)
        for step in steps:
            inside = contents(value) or {}
            if step[0] == "[":
                at = step[1:-1]
                key = int(at) if at.lstrip("-").isdigit() else self.variables.get(at)
                items = list(inside.values())
                value = items[key] if type(key) is int and -len(items) <= key < len(items) else None
            else:
                is_safe = is_ours(value) and step in (*inside, *_PROPERTIES)
                value = getattr(value, step, None) if is_safe else None
        return value


def is_ours(value: Any) -> bool:
    return type(value).__name__ in PUBLIC


def values_on_line(error: BaseException, line: str) -> str:
    """What the line's variables held when it failed, if their values or sizes are to blame."""
    scene = Scene(error, line)
    is_about_values = isinstance(error, (LookupError, ValueError, ArithmeticError))
    if not is_about_values or scene.guard == "finite_numbers":  # which shows the value itself
        return ""
    read = re.sub(r"^[\w, ]+ = |^\w+\.(append|insert)", "", scene.line)
    found = {}
    is_arithmetic = isinstance(error, ArithmeticError) or re.search(DOMAIN, scene.message)
    is_lookup = isinstance(error, LookupError)  # then the list and the position are of interest
    for name in re.findall(r"(?<![\w.])[A-Za-z_][\w.]*" if is_lookup else NAME, read):
        while (value := scene.value(name)) is None or isroutine(value):
            if not (name := name.rpartition(".")[0]):
                break
        is_to_blame = is_number(value) == bool(is_arithmetic) or is_lookup
        if name and is_to_blame and (words := _outline(value)):
            found[name] = f"`{name}` is {words}"
    return f"On that line, {listed(list(found.values())[:3])}." if found else ""


def _outline(value: Any) -> str:
    if isinstance(value, Matrix):
        return "a {} x {} Matrix".format(*value.shape)
    if isinstance(value, Perceptron):
        return f"a Perceptron with {plural(len(value.weights), 'weight')}"
    if type(value) in (Vector, list, tuple):
        return f"a {type(value).__name__} of {plural(len(value), 'entry')}"
    return shown(value) if is_number(value) else ""
