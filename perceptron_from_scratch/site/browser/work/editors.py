"""Moving an exercise between its editor and its file.

An editor holds a function, unindented, with whatever imports and helpers the reader put around
it. In the file, a method and its helper methods go inside the class, and the rest outside.
"""

import ast
from textwrap import dedent

from ....exercises import find_definition, lines_of, margin, parsed

Line = tuple[str, int | None]  # a line of a file, and its number in the editor if it came from one


def editor_tree(code: str) -> ast.Module | None:
    return parsed(_flush(code))


def slip_in(code: str) -> str:
    """Where Python stops reading an editor. In the file, an open quote may run on past it."""
    try:
        compile(_flush(code), "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if line := getattr(error, "lineno", None):
            return f"(The slip is at or near line {line} of this editor.)"
    return ""


def is_whole(name: str, code: str) -> bool:
    """Can Python read this editor's code, and does it define the exercise?"""
    tree = editor_tree(code)
    return bool(tree and find_definition(tree, name.rpartition(".")[2]))


def with_code(source: str, name: str, code: str) -> list[Line]:
    """The file's lines with this editor's code in its place, each knowing where it came from."""
    lines: list[Line] = [(line, None) for line in source.split("\n")]
    if not (span := lines_of(source, name)):
        raise ValueError(f"{name} is not defined there.")
    indent = margin(lines[span.start][0])
    typed: list[Line] = [(line, n) for n, line in enumerate(_flush(code).split("\n"), 1)]
    above, inside, below = _sorted(typed, name) if indent else ([], typed, [])
    inside = [(line and indent + line, number) for line, number in inside]
    tree = parsed(source)
    owner = next((n for n in tree.body if span.start < _lines(n).stop), None) if tree else None
    outer = _lines(owner) if owner and indent else span
    gap: list[Line] = [("", None)] * 2
    return [
        *lines[: outer.start],
        *(above and above + gap),
        *lines[outer.start : span.start],
        *inside,
        *lines[span.stop : outer.stop],
        *(below and gap + below),
        *lines[outer.stop :],
    ]


def text(lines: list[Line]) -> str:
    return "\n".join(line for line, _ in lines)


def with_helpers(
    source: str, name: str, code: str, given: str, others: list[str]
) -> tuple[str, str]:
    """Move from the file to the editor the imports and helpers that only this code needs.

    `given` is the handout's file, whose own names stay, and `others` are the file's other
    editors. Returns the file, and the code.
    """
    lines, wanted = source.split("\n"), _needed(code, name) - _names(given, name)
    for node in reversed(_members(source, name)):
        if not _defined(node) & wanted:
            continue
        span = _lines(node)
        is_alone = not any(";" in line.partition("#")[0] for line in lines[span])
        while span.start and lines[span.start - 1].lstrip().startswith("#"):
            span = slice(span.start - 1, span.stop)
        rest = "\n".join(lines[: span.start] + lines[span.stop :])
        shared = _used(rest).union(*(_needed(other, name) for other in others))
        if is_alone and parsed(rest) and not _defined(node) & shared - _names(rest, name):
            return with_helpers(rest, name, f"{_unindented(lines[span])}\n\n{code}", given, others)
    return source, code


def _sorted(typed: list[Line], name: str) -> tuple[list[Line], list[Line], list[Line]]:
    """The lines that go above the class, inside it, and below it."""
    tree = parsed(text(typed))
    if not tree or not is_whole(name, text(typed)):
        return [], typed, []  # the checker will say what is wrong
    parts: tuple[list[Line], list[Line], list[Line]] = [], [], []
    start = 0
    for node in tree.body:
        is_method = isinstance(node, ast.FunctionDef) and (
            node.name == name.rpartition(".")[2]
            or [argument.arg for argument in node.args.args[:1]] in (["self"], ["cls"])
            or "staticmethod" in map(ast.unparse, node.decorator_list)
        )
        stop = len(typed) if node is tree.body[-1] else _lines(node).stop
        parts[1 if is_method else 2 if parts[1] else 0].extend(typed[start:stop])
        start = stop
    return parts


def _members(source: str, name: str) -> list[ast.stmt]:
    """A file's statements, and the methods of the exercise's class."""
    body = tree.body if (tree := parsed(source)) else []
    owners = [n for n in body if isinstance(n, ast.ClassDef) and n.name == name.partition(".")[0]]
    return [*body, *(n for owner in owners for n in owner.body if isinstance(n, ast.FunctionDef))]


def _defined(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Assign):
        return {target.id for target in node.targets if isinstance(target, ast.Name)}
    return set()


def _names(source: str, name: str) -> set[str]:
    return {word for node in _members(source, name) for word in _defined(node)}


def _needed(code: str, name: str) -> set[str]:
    return _used(code) - _names(code, name)


def _used(source: str) -> set[str]:
    nodes = ast.walk(tree) if (tree := parsed(source)) else []
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes}


def _lines(node: ast.stmt) -> slice:
    first = [*getattr(node, "decorator_list", []), node][0]
    return slice(first.lineno - 1, node.end_lineno)


def _unindented(lines: list[str]) -> str:
    indent = margin(next(line for line in lines if not line.lstrip().startswith("#")))
    return "\n".join(line.removeprefix(indent) for line in lines)


def _flush(code: str) -> str:
    """A method pasted from its file comes indented."""
    return (dedent(code) if code.lstrip("\n")[:1].isspace() else code).rstrip()
