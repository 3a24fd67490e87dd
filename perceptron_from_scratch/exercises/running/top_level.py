"""Telling the code that a file's functions need from the code that only tries them out.

It goes by what a statement can set or change, and never by what a name looks like.
"""

import ast
import math
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property

from ..catalogue import EXERCISES, PUBLIC
from ..source import bound_by, called, is_inert, is_stub

_EXERCISES = {exercise.name.partition(".")[0] for exercise in EXERCISES}  # or their classes
_METHODS = {exercise.name.partition(".")[2] for exercise in EXERCISES}
_IMPORTS = (ast.Import, ast.ImportFrom)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SETTINGS = {"setattr", "globals", "setrecursionlimit", "setcontext"}  # calls that act unseen
_UNCHANGING = {"float", "int", "str", "abs", "min", "max", "round", "sum", "len", *dir(math)}


class TopLevel:
    """The statements at the left margin of one file. `others` are the workspace's other files."""

    def __init__(self, tree: ast.Module, others: Iterable[ast.Module]) -> None:
        self._tree, self._others = tree, others

    def is_needed(self, node: ast.stmt) -> bool:
        """Is this a definition, or does it set up something that a function uses?"""
        return isinstance(node, _DEFINITIONS + _IMPORTS) or is_inert(node) or node in self._needed

    def is_member(self, node: ast.stmt) -> bool:
        """Does this belong in a class that was handed out, or is it a demo that is indented?"""
        if isinstance(node, _DEFINITIONS + _IMPORTS) or is_inert(node) or _only_assigns(node):
            return True
        nodes = [part for tree in [self._tree, *self._other_trees] for part in ast.walk(tree)]
        attributes = {part.attr for part in nodes if isinstance(part, ast.Attribute)}
        touched = bound_by(node) | (_reads(node) & attributes) - self.functions  # table.append(1)
        used = attributes | self.globals | _METHODS
        return not _is_main(node) and any(n in used or n.startswith("__") for n in touched)

    @cached_property
    def globals(self) -> set[str]:
        """The names that the file's functions and classes take from outside themselves."""
        return {name for scope in _scopes(self._tree) for name in _reads(scope)}

    @cached_property
    def functions(self) -> set[str]:
        """The names that stand for a function or a class, and that a demo may not take over."""
        used = {name for scope in _scopes(self._tree) for name in used_as_functions(scope)}
        return used | self._definitions.keys()

    @cached_property
    def _needed(self) -> set[ast.stmt]:
        """From the foot upwards, since a needed statement needs what it reads in its turn."""
        needed, wanted = set(), self.globals | _EXERCISES | self._taken_by_others()
        if wanted & {"eval", "globals"}:  # which can look up any name
            wanted |= bound_by(self._tree)
        for node in reversed(self._tree.body):
            if isinstance(node, _DEFINITIONS + _IMPORTS) or _is_main(node):
                continue
            if any(self._takes_over(node, name) for name in bound_by(node) & _EXERCISES):
                continue
            if self._changes(node) & wanted or self._acts_unseen(node):
                needed.add(node)
                wanted |= _reads(node) - _loop_variables(node)
            elif _only_assigns(node):
                needed.add(node)
        return needed

    def _takes_over(self, node: ast.stmt, name: str) -> bool:
        """Is this a demo that uses a finished exercise's name, as `for step in range(10)` does?"""
        written = self._definitions.get(name)
        match node:
            case ast.If() | ast.Try() | ast.Assign(value=ast.Lambda()):
                return False
            case ast.Assign(value=ast.Call(args=[ast.Name(wrapped), *_])) if wrapped == name:
                return False
            case ast.Assign() if isinstance(written, ast.FunctionDef):
                return not is_stub(written)
        return written is not None

    def _changes(self, node: ast.stmt) -> set[str]:
        """What it sets or could change: by itself, through a function, or under another name."""
        reached, names = [node], _reads(node)
        while more := [s for s, made in self._sources.items() if made & names and s not in reached]:
            reached += more
            names = names.union(*map(_reads, more))
        declared = [
            g.names for part in reached for g in ast.walk(part) if isinstance(g, ast.Global)
        ]
        return bound_by(node).union(names & self._changeable, *declared)

    def _acts_unseen(self, node: ast.stmt) -> bool:
        """Does it set an attribute, or call on a helper file, whose effects do not show here?"""
        helpers = {
            name
            for line in self._tree.body
            if isinstance(line, _IMPORTS) and not _is_standard(line)
            for name in bound_by(line) - PUBLIC.keys()
        }
        return bool(_reads(node) & helpers) or any(
            (isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store))
            or called(part) in _SETTINGS
            for part in ast.walk(node)
        )

    @cached_property
    def _definitions(self) -> dict[str, ast.stmt]:
        return {node.name: node for node in self._tree.body if isinstance(node, _DEFINITIONS)}

    @cached_property
    def _sources(self) -> dict[ast.stmt, set[str]]:
        """The definitions and assignments, each with the names that it gives a value."""
        kinds = _DEFINITIONS + _ASSIGNMENTS
        return {node: bound_by(node) for node in self._tree.body if isinstance(node, kinds)}

    @cached_property
    def _changeable(self) -> set[str]:
        """The learner's own classes, and the variables that may hold more than a number."""
        names = {n.name for n in self._definitions.values() if isinstance(n, ast.ClassDef)}
        names -= PUBLIC.keys()
        for node in self._tree.body:
            if not isinstance(node, _DEFINITIONS + _IMPORTS) and any(
                isinstance(part, (ast.List, ast.Dict, ast.Set, *_COMPREHENSIONS))
                or (isinstance(part, ast.Call) and called(part) not in _UNCHANGING)
                for part in ast.walk(node)
            ):
                names |= bound_by(node) - _loop_variables(node)
        return names

    @cached_property
    def _other_trees(self) -> list[ast.Module]:
        return list(self._others)

    def _taken_by_others(self) -> set[str]:
        """The names that another file might be importing from this one."""
        taken: set[str] = set()
        for tree in self._other_trees:
            imports = [n for n in ast.walk(tree) if isinstance(n, _IMPORTS) and not _is_standard(n)]
            taken |= {alias.name for line in imports for alias in line.names}
            modules = {name for line in imports for name in bound_by(line)}
            for node in ast.walk(tree):
                if isinstance(node, ast.Attribute) and _reads(node.value) & modules:
                    taken.add(node.attr)
            taken |= _reads(tree) if "*" in modules else set()
        return taken


def used_as_functions(tree: ast.AST) -> set[str]:
    """The names that are called, or are used as only a function or a class would be."""
    found: list[ast.expr] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            found += [node.func, *(option.value for option in node.keywords if option.arg == "key")]
            if called(node) in ("map", "starmap", "reduce", "partial"):
                found += node.args[:1]
            elif called(node) == "isinstance":
                found += node.args[1:]
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            found += node.comparators
    return {node.id for node in found if isinstance(node, ast.Name)}


def _scopes(node: ast.AST) -> Iterator[ast.AST]:
    """The outermost functions and classes."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (*_DEFINITIONS, ast.Lambda)):
            yield child
        elif not _is_main(child):
            yield from _scopes(child)


def _reads(node: ast.AST) -> set[str]:
    """The names that this looks up, other than those that are local to some part of it."""
    match node:
        case ast.Name():
            return set() if isinstance(node.ctx, ast.Store) else {node.id}
        case ast.AugAssign(target=ast.Name(name)):
            return {name} | _reads(node.value)
        case ast.FunctionDef() | ast.Lambda():
            body: list[ast.AST] = [node.body] if isinstance(node, ast.Lambda) else [*node.body]
            local = {arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
            shared = [g.names for g in ast.walk(node) if isinstance(g, ast.Global)]
            inside = set().union(*map(_reads, body)) - local.union(*map(bound_by, body))
            outside = [part for part in ast.iter_child_nodes(node) if part not in body]
            return inside.union(*map(_reads, outside), *shared)
    found = set().union(*map(_reads, ast.iter_child_nodes(node)))
    if isinstance(node, _COMPREHENSIONS):
        found -= {name for loop in node.generators for name in bound_by(loop.target)}
        found |= _reads(node.generators[0].iter)
    return found


def _loop_variables(node: ast.stmt) -> set[str]:
    return bound_by(node.target) if isinstance(node, ast.For) else set()


def _is_standard(line: ast.Import | ast.ImportFrom) -> bool:
    module = line.names[0].name if isinstance(line, ast.Import) else line.module or ""
    return not getattr(line, "level", 0) and module.partition(".")[0] in sys.stdlib_module_names


def _only_assigns(node: ast.stmt) -> bool:
    parts = ast.walk(node)
    is_alias = type(node).__name__ == "TypeAlias"  # from Python 3.12
    return is_alias or (isinstance(node, _ASSIGNMENTS) and ast.Call not in map(type, parts))


def _is_main(node: ast.AST) -> bool:
    match node:
        case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
            return True
    return False
