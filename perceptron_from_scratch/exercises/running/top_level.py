"""Telling the code that a file's functions need from the code that only tries them out."""

import ast
import re
from collections.abc import Iterable
from functools import cached_property

from ..source import bound_by, is_inert

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)


class TopLevel:
    """The statements at the left margin of one file."""

    def __init__(self, tree: ast.Module, other_sources: Iterable[bytes]) -> None:
        self._tree = tree
        self._other_sources = other_sources

    def is_needed(self, node: ast.stmt) -> bool:
        """Is this a definition, or does it set up something that a function uses?"""
        if isinstance(node, _DEFINITIONS) or is_inert(node):
            return True
        # A demo may take a function's name for something else, as in `for step in range(10)`.
        redefines = not isinstance(node, (ast.If, ast.Try)) and bound_by(node) & self._defined
        if redefines or _is_main(node):
            return False
        if _is_plain_assignment(node) or sets_an_attribute(node):
            return True
        changed = bound_by(node) | (set(map(_changed, ast.walk(node))) & self._variables)
        return any(name in self.globals or self._is_imported(name) for name in changed)

    def is_member(self, node: ast.stmt) -> bool:
        """Does this belong in its class, or is it a demo that happens to be indented?"""
        if isinstance(node, _DEFINITIONS) or is_inert(node) or _is_plain_assignment(node):
            return True
        return not _is_main(node) and any(
            name in self._attributes or name.startswith("__") or self._is_imported(name)
            for name in bound_by(node)
        )

    @cached_property
    def _attributes(self) -> set[str]:
        return {node.attr for node in ast.walk(self._tree) if isinstance(node, ast.Attribute)}

    @cached_property
    def _defined(self) -> set[str]:
        statements = [node for node in self._tree.body if isinstance(node, _DEFINITIONS)]
        return {name for node in statements for name in bound_by(node)}

    @cached_property
    def _variables(self) -> set[str]:
        statements = [node for node in self._tree.body if isinstance(node, _ASSIGNMENTS)]
        return {name for node in statements for name in bound_by(node)}

    @cached_property
    def globals(self) -> set[str]:
        """The names that definitions read and do not set, and those that the assignments of
        such names read in turn."""
        used = set()
        for node in self._tree.body:
            for part in node.body if isinstance(node, ast.ClassDef) else [node]:
                if isinstance(part, ast.FunctionDef) or part is not node:
                    arguments = {arg.arg for arg in ast.walk(part) if isinstance(arg, ast.arg)}
                    shared = [g.names for g in ast.walk(part) if isinstance(g, ast.Global)]
                    used |= _names(part, ast.Load) - _names(part, ast.Store) - arguments
                    used.update(*shared)
        for node in reversed(self._tree.body):
            if not isinstance(node, _DEFINITIONS) and bound_by(node) & used:
                used |= _names(node, ast.Load) - bound_by(node)
        return used

    def _is_imported(self, name: str) -> bool:
        """Might another file use it? A capitalised name might, by way of `import *`."""
        pattern = re.compile(rf"(\bimport\b.*\b|\.){name}\b".encode())
        return (len(name) > 1 and name.isupper()) or any(map(pattern.search, self._other_sources))


def used_as_functions(tree: ast.AST) -> set[str]:
    """The names that are called, or handed to something that will call them."""
    found: list[ast.expr] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            found += [node.func, *(option.value for option in node.keywords if option.arg == "key")]
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            found += node.args[:1] if called in ("map", "starmap", "reduce", "partial") else []
    return {node.id for node in found if isinstance(node, ast.Name)}


def sets_an_attribute(node: ast.stmt) -> bool:
    targets = node.targets if isinstance(node, ast.Assign) else []
    return any(isinstance(target, ast.Attribute) for target in targets)


def _is_plain_assignment(node: ast.stmt) -> bool:
    parts = ast.walk(node)
    return isinstance(node, _ASSIGNMENTS) and not any(isinstance(p, ast.Call) for p in parts)


def _is_main(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in _names(node.test, ast.Load)


def _changed(node: ast.AST) -> str:
    """`table`, from `table[key] = value` or `table.append(value)`."""
    holder = None
    if isinstance(node, ast.Subscript) and _is(node, ast.Store):
        holder = node.value
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        holder = getattr(node.value.func, "value", None)
    return holder.id if isinstance(holder, ast.Name) else ""


def _names(node: ast.AST, context: type) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and _is(part, context)}


def _is(node: ast.Name | ast.Attribute | ast.Subscript, context: type) -> bool:
    return isinstance(node.ctx, context)
