"""A workspace's source files; finding an exercise in one, and replacing its body."""

import ast
import textwrap
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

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


def place(files: Files, path: str, line: int) -> Place:
    """Where a line is, and what it says."""
    lines = files[path].splitlines()[line - 1 : line]
    text = b"".join(lines).decode("utf-8", "replace").strip()[:200]
    return Place(path, line, text)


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
    return {name for child in ast.iter_child_nodes(node) for name in bound_by(child)}
