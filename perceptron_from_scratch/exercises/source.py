"""A workspace's source files; finding a function in one, and putting another in its place."""

import ast
import re
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..common import printable
from .catalogue import LEARNER_PACKAGE, Exercise
from .results import Place

LIBRARY = Path(__file__).parent.parent

Files = Mapping[str, bytes]  # a workspace in memory, by paths such as "my_perceptron/vector.py"


def source_files(workspace: Path) -> list[Path]:
    """The Python files that a learner's code might import."""
    beside = [path for path in workspace.glob("*/*.py") if path.parent.name != "tests"]
    return sorted({*workspace.glob("*.py"), *beside, *workspace.glob(f"{LEARNER_PACKAGE}/**/*.py")})


def read_sources(workspace: Path) -> Files:
    files = {}
    for path in source_files(workspace):
        with suppress(OSError):  # some editors remove a file for a moment as they save it
            files[path.relative_to(workspace).as_posix()] = path.read_bytes()
    return files


def save_times(workspace: Path) -> dict[Path, int]:
    """When each source file was last saved."""
    times = {}
    for path in source_files(workspace):
        with suppress(OSError):
            times[path] = path.stat().st_mtime_ns
    return times


@cache
def library_file(module: str) -> tuple[str, ast.Module]:
    """One of the textbook's files, as text and as a tree."""
    source = (LIBRARY / f"{module}.py").read_text(encoding="utf-8")
    return source, ast.parse(source)


def place(files: Files, path: str, line: int) -> Place:
    """Where a line is, and what it says."""
    lines = files[path].splitlines()[line - 1 : line]
    text = b"".join(lines).decode("utf-8", "replace").strip()[:200]
    return Place(path, line, printable(text))


def find_class(tree: ast.Module, name: str) -> ast.ClassDef | None:
    found = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == name]
    return found[-1] if found else None


def find_definitions(tree: ast.Module, name: str) -> list[ast.FunctionDef]:
    """Every definition of `function` or `Class.method`."""
    owner, _, function = name.rpartition(".")
    scope = find_class(tree, owner) if owner else tree
    body = scope.body if scope else []
    return [node for node in body if isinstance(node, ast.FunctionDef) and node.name == function]


def find_definition(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    """The last definition, as that is the one that counts."""
    found = find_definitions(tree, name)
    return found[-1] if found else None


def parsed(source: str | bytes) -> ast.Module | None:
    """The tree, if Python can read this source."""
    try:
        compile(source, "", "exec", dont_inherit=True)  # it finds errors that parsing does not
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def lines_of(source: str, name: str) -> slice | None:
    """Which lines define `function` or `Class.method`, from any decorator to its last comment.

    In a file that Python cannot read, it goes by indentation, so that the slip can be mended.

    >>> lines_of("x = 1\\ndef f():\\n    return (\\n\\ny = 2", "f")
    slice(1, 3, None)
    """
    lines = source.split("\n")
    if tree := parsed(source):
        node = find_definition(tree, name)
        return _extent(lines, first_line(node) - 1, node.end_lineno) if node else None
    heading = re.compile(rf"\s*def {re.escape(name.rpartition('.')[2])}\b")
    found = [number for number, line in enumerate(lines) if heading.match(line)]
    return _extent(lines, found[-1], found[-1] + 1) if found else None


def _extent(lines: list[str], start: int, stop: int | None) -> slice:
    """These lines, and those after them that are indented further than the first."""
    depth = len(margin(lines[start]))
    for number, line in enumerate(lines[stop:], stop or 0):
        if line.strip():
            if len(margin(line)) <= depth and not line.lstrip().startswith(")"):
                break
            stop = number + 1
    return slice(start, stop)


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def code_of(source: str, name: str) -> str | None:
    """A function's whole definition, moved to the left margin."""
    if not (span := lines_of(source, name)):
        return None
    lines = source.split("\n")[span]
    return "\n".join(line.removeprefix(margin(lines[0])) for line in lines)


def with_definition(source: str, name: str, code: str) -> str:
    """The source, with this code, written at the left margin, as the definition of `name`.

    It takes the place of the old one. If there is none, a method goes at the end of its class,
    and anything else after the file's last function or class. So if the file lacks a method's
    class, give the code of the whole class.

    >>> print(with_definition("class A:\\n  x = 1", "A.f", "def f(self): ..."))
    class A:
      x = 1
    <BLANKLINE>
      def f(self): ...
    """
    lines, tree = source.split("\n"), parsed(source) or ast.Module([], [])
    if span := lines_of(source, name):
        indent, gap = margin(lines[span.start]), []
    elif owner := find_class(tree, name.rpartition(".")[0]):
        end = _extent(lines, owner.lineno - 1, owner.end_lineno).stop
        span, indent, gap = slice(end, end), margin(lines[owner.body[-1].lineno - 1]), [""]
    else:
        end = len(source.rstrip("\n").split("\n"))
        for node in tree.body:
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                end = _extent(lines, node.lineno - 1, node.end_lineno).stop
        span, indent, gap = slice(end, end), "", ["", ""]
    lines[span] = gap + [line and indent + line for line in code.split("\n")]
    return "\n".join(lines)


def _definition_in(source: str, name: str) -> ast.FunctionDef:
    if definition := find_definition(ast.parse(source), name):
        return definition
    raise ValueError(f"{name} is not defined in this source.")


def with_body(source: str, name: str, body: str) -> str:
    """The source, with all that follows this function's docstring replaced."""
    definition = _definition_in(source, name)
    docstring = definition.body[0]
    lines = source.split("\n")
    lines[docstring.end_lineno : definition.end_lineno] = [
        textwrap.indent(textwrap.dedent(body).strip("\n"), " " * docstring.col_offset)
    ]
    return "\n".join(lines)


def body_of(source: str, name: str) -> str:
    """All that follows this function's docstring."""
    definition = _definition_in(source, name)
    lines = source.split("\n")[definition.body[0].end_lineno : definition.end_lineno]
    return textwrap.dedent("\n".join(lines))


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def stub_body(exercise: Exercise) -> str:
    return f'raise NotImplementedError("{exercise.name}")  # replace this line with your code'


def is_stub(definition: ast.FunctionDef) -> bool:
    """Is there nothing here but a docstring, `pass`, `...` or the stub's own line?"""
    return all(
        is_inert(node)
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node))
        for node in definition.body
    )


def is_inert(node: ast.stmt) -> bool:
    """A docstring, `pass` or `...`."""
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def up_to_docstring(source: str, node: ast.FunctionDef | ast.ClassDef) -> str:
    """From `def` or `class` to the end of the docstring, without any decorators."""
    *lines, last = source.split("\n")[node.lineno - 1 : node.body[0].end_lineno]
    return "\n".join([*lines, last.encode()[: node.body[0].end_col_offset].decode()])


def called(node: ast.AST | None) -> str:
    """The name of the function or method, if this is a call."""
    function = getattr(node, "func", None)
    return str(getattr(function, "attr", getattr(function, "id", "")))


def bound_by(node: ast.AST) -> set[str]:
    """The global names that a statement sets."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    if isinstance(node, ast.comprehension):
        return set()
    if isinstance(node, (ast.MatchAs, ast.MatchStar)) and node.name:
        return {node.name}
    return {name for child in ast.iter_child_nodes(node) for name in bound_by(child)}
