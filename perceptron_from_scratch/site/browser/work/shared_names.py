"""Exercises have an editor each, but several share a file, and so they share its names."""

import ast
import builtins
from collections.abc import Mapping

from ....exercises import TopLevel, bound_by
from .editors import editor_tree


def clashes(name: str, editors: Mapping[str, str]) -> list[str]:
    """A sentence for each helper or constant that another of this file's editors would replace."""
    mine, needed = _definitions(editors[name]), _globals(editors[name])
    return [
        f"`{word}` means one thing in the editor of {name}, and another in that of {other}. "
        "They share a file, where it can mean only one. Rename one of them."
        for other, code in editors.items()
        for word, node in _definitions(code).items()
        if word in mine
        and ast.dump(node) != ast.dump(mine[word])
        and (isinstance(node, ast.FunctionDef) or word in needed | _globals(code))
    ]


def borrows(code: str, given: str) -> bool:
    """Does this code need a name that neither it nor the handout's file defines?"""
    trees = [tree for source in (code, given) if (tree := editor_tree(source))]
    return bool(_globals(code).difference(vars(builtins), *map(bound_by, trees)))


def _definitions(code: str) -> dict[str, ast.stmt]:
    body = tree.body if (tree := editor_tree(code)) else []
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)
    return {word: node for node in body if isinstance(node, kinds) for word in bound_by(node)}


def _globals(code: str) -> set[str]:
    return TopLevel(tree, []).globals if (tree := editor_tree(code)) else set()
