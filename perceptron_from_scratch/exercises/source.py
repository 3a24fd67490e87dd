"""Finding an exercise in Python source, and replacing its body."""

import ast
import textwrap
from pathlib import Path

from .catalogue import Exercise

LIBRARY = Path(__file__).parent.parent


def source_files(workspace: Path) -> list[Path]:
    """The Python files in a workspace, and in the folders directly inside it."""
    return [*workspace.glob("*.py"), *workspace.glob("*/*.py")]


def find_definition(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    """The definition of `function` or `Class.method`: the last one, as that is what counts."""
    owner, _, function = name.rpartition(".")
    body = tree.body
    if owner:
        classes = [node for node in body if isinstance(node, ast.ClassDef) and node.name == owner]
        body = classes[-1].body if classes else []
    found = [node for node in body if isinstance(node, ast.FunctionDef) and node.name == function]
    return found[-1] if found else None


def with_body(source: str, name: str, body: str) -> str:
    """The source, with all that follows this function's docstring replaced."""
    definition = find_definition(ast.parse(source), name)
    if definition is None:
        raise ValueError(f"{name} is not defined in this source.")
    docstring = definition.body[0]
    lines = source.split("\n")
    lines[docstring.end_lineno : definition.end_lineno] = [
        textwrap.indent(textwrap.dedent(body).strip("\n"), " " * docstring.col_offset)
    ]
    return "\n".join(lines)


def stub_body(exercise: Exercise) -> str:
    return f'raise NotImplementedError("{exercise.name}")  # replace this line with your code'


def is_stub(definition: ast.FunctionDef) -> bool:
    """Is there nothing here but a docstring, `pass`, `...` or the stub's own line?"""
    return all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.unparse(node))
        for node in definition.body
    )
