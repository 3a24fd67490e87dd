"""The source of a textbook function, cut from the library's own file."""

import ast
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from ..common import InputError
from ..exercises import EXERCISES
from .chapters import PACKAGE, Page


class Listing(NamedTuple):
    name: str  # a function, a class, or Class.method
    path: Path
    line: int  # where it begins, counting from 1
    text: str
    is_exercise: bool  # if so it is shown folded, so that a reader can try first


def listing(name: str) -> Listing:
    """A class is shown as far as its first method, so that it gives no exercise away."""
    if name not in _listings():
        raise InputError(f"The textbook has no function, class or method called {name!r}.")
    return _listings()[name]


def library_files(page: Page) -> list[Path]:
    """The textbook files that define what a page imports."""
    names = [
        alias.name
        for cell in page.cells()
        if not cell.is_prose
        for node in ast.parse(cell.text).body
        if isinstance(node, ast.ImportFrom) and node.module == PACKAGE.name
        for alias in node.names
    ]
    return sorted({listing(name).path for name in names if name in _listings()})


@cache
def _listings() -> dict[str, Listing]:
    exercises = {exercise.name for exercise in EXERCISES}
    found = {}
    for path in PACKAGE.glob("[a-z]*.py"):
        source = path.read_text(encoding="utf-8")
        for top in _definitions(ast.parse(source).body):
            methods = _definitions(top.body) if isinstance(top, ast.ClassDef) else []
            # Of several definitions with one name the last counts, which passes over @overload.
            for node in [top, *methods]:
                name = top.name if node is top else f"{top.name}.{node.name}"
                start = _first_line(node)
                end = _first_line(methods[0]) - 1 if node is top and methods else node.end_lineno
                text = dedent("\n".join(source.splitlines()[start - 1 : end])).rstrip()
                found[name] = Listing(name, path, start, text, name in exercises)
    # This exercise's answer is in two parts, which are shown and hidden together.
    loop, rest = found["perceptron_epochs"], found["train_perceptron"]
    found[rest.name] = rest._replace(line=loop.line, text=f"{loop.text}\n\n\n{rest.text}")
    return found


def _definitions(body: list[ast.stmt]) -> list[ast.FunctionDef | ast.ClassDef]:
    return [node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]


def _first_line(node: ast.FunctionDef | ast.ClassDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno
