"""Recognising a body that is the library's own, whatever its layout and comments."""

import ast
from collections.abc import Mapping
from functools import cache

from ..exercises import LIBRARY, LIBRARY_EXERCISES, Exercise, find_definition, is_inert


def identical_bodies(sources: Mapping[Exercise, bytes]) -> list[Exercise]:
    """The exercises whose body, in the file that is given for each, is the library's."""
    trees = {source: _parsed(source) for source in set(sources.values())}
    return [
        exercise
        for exercise, source in sources.items()
        if exercise in LIBRARY_EXERCISES and _is_librarys(_body(trees[source], exercise), exercise)
    ]


def is_long(exercise: Exercise) -> bool:
    """A body of one statement is often the library's by chance."""
    return len(_librarys(exercise)) > 1


def _parsed(source: bytes) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.parse("")


def _body(tree: ast.Module, exercise: Exercise) -> list[ast.stmt]:
    definition = find_definition(tree, exercise.name)
    return [node for node in definition.body if not is_inert(node)] if definition else []


@cache
def _librarys(exercise: Exercise) -> list[str]:
    tree = ast.parse((LIBRARY / f"{exercise.module}.py").read_bytes())
    return [ast.dump(node) for node in _body(tree, exercise)]


def _is_librarys(body: list[ast.stmt], exercise: Exercise) -> bool:
    ours = _librarys(exercise)
    try:
        return len(body) == len(ours) and all(ast.dump(a) == b for a, b in zip(body, ours))
    except RecursionError:  # a sum of a thousand terms, which is not ours
        return False
