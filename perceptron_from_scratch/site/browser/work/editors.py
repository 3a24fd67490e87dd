"""How an editor's code is laid out in its file.

An editor holds a function, unindented, with whatever the reader put around it. In the file, a
method and its helper methods go inside the class, and the rest above or below the class.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from textwrap import dedent
from typing import NamedTuple

from ....exercises import find_definition, lines_of, margin, parsed


class Line(NamedTuple):
    text: str
    number: int = 0
    editor: str = ""  # the exercise in whose editor it was typed, if it was


@lru_cache
def flush(code: str) -> str:
    """The code as Python should read it. A method that was pasted from its file comes indented."""
    code = re.sub(r"\r\n?", "\n", code).rstrip()
    return code if parsed(code) else dedent(code)


@lru_cache
def statements(code: str) -> list[ast.stmt]:
    """None, if Python cannot read the code. They are shared, so must not be changed."""
    return tree.body if (tree := parsed(flush(code))) else []


def defines(name: str, code: str) -> bool:
    return bool(find_definition(ast.Module(statements(code), []), name.rpartition(".")[2]))


def namesakes(name: str, code: str, exercises: Collection[str]) -> list[ast.FunctionDef]:
    """The helpers which, in the file, would take the place of another of these exercises."""
    owner = name.rpartition(".")[0]
    return [
        node
        for node in statements(code)
        if isinstance(node, ast.FunctionDef)
        and (f"{owner}.{node.name}" if _is_method(node, name) else node.name)
        in set(exercises) - {name}
    ]


def numbered(text: str, editor: str = "") -> list[Line]:
    return [Line(line, number, editor) for number, line in enumerate(text.split("\n"), 1)]


def joined(lines: Iterable[Line]) -> str:
    return "\n".join(line.text for line in lines)


def laid_out(source: str, editors: Mapping[str, str], exercises: Collection[str]) -> list[Line]:
    """A file's lines, with these editors in place of their stubs. It has these exercises."""
    lines, top_level = numbered(source), [span_of(node) for node in ast.parse(source).body]
    gap = [Line(""), Line("")]
    added_before: dict[int, list[Line]] = defaultdict(list)
    added_after: dict[int, list[Line]] = defaultdict(list)
    replaced: dict[int, list[Line]] = {}
    for name, code in editors.items():
        span = lines_of(source, name)
        assert span, f"{name} has no stub to replace"
        above, inside, below = _parts(name, code, exercises)
        indent = margin(lines[span.start].text)
        replaced |= {index: [] for index in range(span.start, span.stop)}
        replaced[span.start] = [x._replace(text=x.text and indent + x.text) for x in inside]
        owner = next(outer for outer in top_level if span.start < outer.stop)
        added_before[owner.start] += above and above + gap
        added_after[owner.stop - 1] += below and gap + below
    return [
        new
        for index, line in enumerate(lines)
        for new in [*added_before[index], *replaced.get(index, [line]), *added_after[index]]
    ]


def span_of(node: ast.stmt) -> slice:
    first = [*getattr(node, "decorator_list", []), node][0]
    return slice(first.lineno - 1, node.end_lineno)


def _parts(
    name: str, code: str, exercises: Collection[str]
) -> tuple[list[Line], list[Line], list[Line]]:
    """The lines that go above the class, in the stub's place, and below the class."""
    lines, body = numbered(flush(code), name), statements(code)
    for span in map(span_of, namesakes(name, code, exercises)):
        lines[span] = [line._replace(text=f"# {line.text}") for line in lines[span]]
    if "." not in name:
        return [], lines, []
    parts: tuple[list[Line], list[Line], list[Line]] = [], [], []
    start = 0
    for node in body:
        stop = len(lines) if node is body[-1] else span_of(node).stop
        parts[1 if _is_method(node, name) else 2 if parts[1] else 0].extend(lines[start:stop])
        start = stop
    return parts


def _is_method(node: ast.stmt, name: str) -> bool:
    if "." not in name or not isinstance(node, ast.FunctionDef):
        return False
    return (
        node.name == name.rpartition(".")[2]
        or [argument.arg for argument in node.args.args[:1]] in (["self"], ["cls"])
        or "staticmethod" in map(ast.unparse, node.decorator_list)
    )
