"""Which lines of a cell only draw. Pages fold them away, so that a cell shows its mathematics.

They are calls of `draw.`, functions named `draw_...` and their calls, and blocks of nothing else.
"""

import ast
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple


class Part(NamedTuple):
    text: str  # whole lines
    only_draws: bool


def folds_of(code: str) -> list[Part]:
    r"""A cell's code, in runs of lines that only draw and runs of other lines.

    >>> folds_of("x = 1\n[panel] = draw.figure('x')\n\ndraw.note(panel, x)")
    ... # doctest: +NORMALIZE_WHITESPACE
    [Part(text='x = 1', only_draws=False),
     Part(text="[panel] = draw.figure('x')\n\ndraw.note(panel, x)", only_draws=True)]
    """
    lines, tree = code.split("\n"), ast.parse(code)
    drawers = _drawers(tree)
    work = [node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    if work and all(_only_draws(node, drawers) for node in work):  # its imports serve only to draw
        return [Part(code, True)]
    draws = [False for _ in lines]
    for node in _drawing_in(tree, drawers):
        above = node.lineno - 1
        while above and lines[above - 1].lstrip()[:1] in ("", "#"):
            above -= 1
        # Its comments go with it, and so does a gap between it and more drawing.
        while not (lines[above].strip() or draws[above - 1]):
            above += 1
        for index in range(above, node.end_lineno or node.lineno):
            draws[index] = True
    runs = groupby(zip(lines, draws), key=lambda pair: pair[1])
    return [Part("\n".join(line for line, _ in run), only_draws) for only_draws, run in runs]


def _drawers(tree: ast.Module) -> set[str]:
    """`draw`, and the panels that it is told to draw on."""
    calls = [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    firsts = [c.args[0] for c in calls if isinstance(c, ast.Call) and _root(c) == "draw" and c.args]
    return {"draw", *map(_root, firsts)} - {""}


def _drawing_in(node: ast.AST, drawers: set[str]) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt) and _only_draws(child, drawers):
            yield child
        else:
            yield from _drawing_in(child, drawers)


def _only_draws(node: ast.stmt, drawers: set[str]) -> bool:
    match node:
        case ast.Expr(ast.Call() as call):
            return _root(call) in drawers or _root(call).startswith("draw_")
        case ast.Assign(value=ast.Call(ast.Attribute(ast.Name("draw"), "figure"))):
            return True
        case ast.For() | ast.If():
            return all(_only_draws(inner, drawers) for inner in [*node.body, *node.orelse])
        case ast.FunctionDef(name) if name.startswith("draw_"):
            return True
        case ast.FunctionDef():
            body = node.body[1:] if ast.get_docstring(node) else node.body
            return bool(body) and all(_only_draws(inner, drawers) for inner in body)
    return False


def _root(node: ast.expr) -> str:
    """The name that `name.a[b].c()` begins with."""
    match node:
        case ast.Call(func=inner) | ast.Attribute(value=inner) | ast.Subscript(value=inner):
            return _root(inner)
    return node.id if isinstance(node, ast.Name) else ""
