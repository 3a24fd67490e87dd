"""The reference page's lists of public names, read from the source so that they stay true."""

import ast
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from .. import drawing
from .chapters import PACKAGE, all_chapters

Definition = ast.FunctionDef | ast.ClassDef

_OPERATORS = {
    "__add__": "a + b",
    "__sub__": "a - b",
    "__neg__": "-a",
    "__mul__": "a * number",
    "__truediv__": "a / number",
    "__matmul__": "a @ b",
    "__call__": "a(x)",
}


def reference() -> str:
    library = sys.modules[PACKAGE.name]
    in_order = [PACKAGE / name for name in re.findall(r"(?m)^ +(\w+\.py)", library.__doc__ or "")]
    folder = PACKAGE / "drawing"
    drawn = [folder / "output.py", folder / "showing.py", *sorted(folder.glob("figures/*.py"))]
    drawn += sorted(set(folder.rglob("*.py")) - set(drawn))
    return "\n\n".join(
        [
            "## The library",
            *_sections(in_order, library.__all__, "", _links()),
            "## Drawing",
            *_sections(drawn, drawing.__all__, "draw.", {}),
        ]
    )


def _links() -> dict[str, str]:
    """For each name, a link to the first chapter that lists it or, if none does, calls it."""
    listed: dict[str, str] = {}
    called: dict[str, str] = {}
    for chapter in reversed(all_chapters()):
        link = f" See [chapter {chapter.number:02}]({chapter.name}.md)."
        text = "\n".join(cell.text for cell in chapter.cells())
        sources = " ".join(re.findall(r"(?m)^Source: (.*)", text))
        listed |= dict.fromkeys(re.findall(r"`(.+?)`", sources), link)
        called |= dict.fromkeys(re.findall(r"(?<![\w.])(\w+)\(", text), link)
    return called | listed


def _sections(
    paths: list[Path], public: list[str], prefix: str, shown_in: Mapping[str, str]
) -> Iterator[str]:
    """For each file that defines some of these names: a heading, its subject and a list."""
    unlisted = set(public)
    for path in paths:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        found = [n for n in tree.body if isinstance(n, Definition) and n.name in unlisted]
        unlisted -= {node.name for node in found}
        if found:
            yield f"### {path.stem.replace('_', ' ').capitalize()}"
            yield _summary(tree)
            yield "\n".join(line for node in found for line in _entries(node, prefix, shown_in))
    if unlisted:
        yield "### Other names"
        yield ", ".join(f"`{prefix}{name}`" for name in sorted(unlisted)) + "."


def _entries(node: Definition, prefix: str, shown_in: Mapping[str, str]) -> Iterator[str]:
    yield f"- `{prefix}{_usage(node)}`: {_summary(node)}{shown_in.get(node.name, '')}"
    for method in node.body if isinstance(node, ast.ClassDef) else []:
        if isinstance(method, ast.FunctionDef) and _summary(method):
            usage = _OPERATORS.get(method.name, f".{_usage(method)}")
            if not usage.startswith("._"):
                link = shown_in.get(f"{node.name}.{method.name}", "")
                yield f"  - `{usage}`: {_summary(method)}{link}"


def _usage(node: Definition) -> str:
    """How it is called, with no types. A class takes its fields, unless it has an `__init__`."""
    if isinstance(node, ast.FunctionDef):
        is_property = "property" in map(ast.unparse, node.decorator_list)
        return node.name if is_property else f"{node.name}({_parameters(node)})"
    fields = []
    for part in node.body:
        if isinstance(part, ast.FunctionDef) and part.name == "__init__":
            return f"{node.name}({_parameters(part)})"
        if isinstance(part, ast.AnnAssign):
            fields.append("=".join(ast.unparse(n) for n in [part.target, part.value] if n))
    return f"{node.name}({', '.join(fields)})" if fields else node.name


def _parameters(function: ast.FunctionDef) -> str:
    for part in ast.walk(function.args):
        if isinstance(part, ast.arg):
            part.annotation = None
    return re.sub(r"^self\b(, )?", "", ast.unparse(function.args))


def _summary(node: Definition | ast.Module) -> str:
    """The first paragraph of its docstring."""
    return " ".join((ast.get_docstring(node) or "").partition("\n\n")[0].split())
