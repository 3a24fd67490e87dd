"""Features that the learner's Python may have, and the one that marks their work may not."""

import ast
import re
import sys
from collections.abc import Iterator
from traceback import walk_tb
from typing import NamedTuple

from ...common import listed
from ..results import Note, Place, Refused
from ..source import is_inert

OLDEST = "3.10"

# Each has the minor version of Python 3 that brought it.
_NAMES = {
    ("math", "cbrt"): 11,
    ("math", "exp2"): 11,
    ("operator", "call"): 11,
    ("math", "sumprod"): 12,
    ("itertools", "batched"): 12,
    ("typing", "override"): 12,
    ("math", "fma"): 13,
    ("copy", "replace"): 13,
}
_FIELD = r"""(?i)\br?fr?(["'])(?!\1)(?:(?!\1).)*?(?<!\{)\{(?:(?!\1)[^{}\n])*"""  # into its braces
_SYNTAX = {  # with how each shows in a line
    "an f-string that reuses its quotes": (12, _FIELD + r"\1(?:(?!\1).)*\1[^{}]*\}"),
    "a backslash inside an f-string's braces": (12, _FIELD + r"\\(?:(?!\1)[^{}])*\}"),
    "a `type` statement": (12, r"^[ \t]*type +\w+(\[.*\])? *="),
    "a type parameter in square brackets": (12, r"^[ \t]*(def|class) +\w+\["),
    "`except` with several errors and no brackets": (14, r"^[ \t]*except +[\w.]+ *,[\w., ]+:"),
}


class _Use(NamedTuple):
    line: int
    feature: str
    minor: int


def note_on(path: str, source: bytes, tree: ast.Module) -> Note | None:
    """A warning, if this file could not be marked on the oldest Python."""
    uses = sorted(_uses(source.decode("utf-8", "replace"), tree))
    if not uses:
        return None
    words = (
        f"{path} uses {listed(use.feature for use in uses)}, which needs Python "
        f"3.{max(use.minor for use in uses)}. Write it another way, as your work may be marked "
        f"with Python {OLDEST}."
    )
    return Note("newer_python", path, tuple(use.line for use in uses), words)


def too_new(error: BaseException, place: Place) -> Refused | None:
    """What to say of this error, if all that is wrong is that this Python is too old."""
    if isinstance(error, SyntaxError):
        found = [
            (name, minor) for name, (minor, sign) in _SYNTAX.items() if re.search(sign, place.code)
        ]
    else:
        found = [(f"`{m}.{n}`", minor) for (m, n), minor in _NAMES.items() if _lacks(error, m, n)]
    for feature, minor in found:
        if sys.version_info < (3, minor):
            return Refused(
                f"This line uses {feature}, which needs Python 3.{minor}. It is being checked "
                f"with Python 3.{sys.version_info.minor}, so write it another way.",
                "newer_python",
            )
    return None


def _lacks(error: BaseException, module: str, name: str) -> bool:
    if isinstance(error, AttributeError):
        return error.name == name and error.obj is sys.modules.get(module)
    if isinstance(error, ImportError):
        return error.name == module and repr(name) in str(error)
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    if isinstance(error, NameError) and error.name == name and module == "math" and frames:
        return "nextafter" in frames[-1].f_globals  # which only `from math import *` would bring
    return False


def _uses(source: str, tree: ast.Module) -> Iterator[_Use]:
    if any(name in source for _, name in _NAMES):
        is_starred = "from math import *" in ast.unparse(tree)
        yield from _names_in(tree, {"*": "math"} if is_starred else {})
    for feature, (minor, sign) in _SYNTAX.items():
        for found in re.finditer(sign, source, re.MULTILINE):
            line = source.count("\n", 0, found.start()) + 1
            if sys.version_info >= (3, minor) and _is_code(found, line, tree):
                yield _Use(line, feature, minor)


def _names_in(node: ast.AST, modules: dict[str, str]) -> Iterator[_Use]:
    """Those under `try` or `hasattr` are passed over, as the code may do without them."""
    used = []
    if isinstance(node, ast.Import):
        modules.update({alias.asname or alias.name: alias.name for alias in node.names})
    elif isinstance(node, ast.ImportFrom):
        used = [(node.module or "", alias.name) for alias in node.names]
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        used = [(modules.get("*", ""), node.func.id)]
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        used = [(modules.get(node.value.id, node.value.id), node.attr)]
    for module, name in _NAMES.keys() & used:
        yield _Use(getattr(node, "lineno", 0), f"`{module}.{name}`", _NAMES[module, name])
    for child in ast.iter_child_nodes(node):
        asks_first = isinstance(child, ast.If) and "hasattr" in ast.unparse(child.test)
        if not (asks_first or isinstance(child, ast.Try)):
            yield from _names_in(child, modules)


def _is_code(found: re.Match[str], line: int, tree: ast.Module) -> bool:
    """As opposed to a comment or a docstring."""
    docstrings = [node for node in ast.walk(tree) if isinstance(node, ast.Expr) and is_inert(node)]
    is_comment = "#" in found.string[: found.start()].rpartition("\n")[2]
    return not (is_comment or any(n.lineno <= line <= (n.end_lineno or 0) for n in docstrings))
