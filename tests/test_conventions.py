"""The rules that keep the library readable as a textbook."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import perceptron_from_scratch
from perceptron_from_scratch.exercises import TEXTBOOK

PACKAGE = Path(perceptron_from_scratch.__file__).parent


def parsed(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def imports(path):
    """Each import's number of leading dots, and the first name after them."""
    for node in ast.walk(parsed(path)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for name in [module] if module else [alias.name for alias in node.names]:
                yield getattr(node, "level", 0), name.partition(".")[0]


@pytest.mark.parametrize("module", TEXTBOOK)
def test_a_textbook_file_uses_only_the_ones_before_it(module):
    for dots, name in imports(PACKAGE / f"{module}.py"):
        assert name in (TEXTBOOK[: TEXTBOOK.index(module)] if dots else sys.stdlib_module_names)
    names = {n.id for n in ast.walk(parsed(PACKAGE / f"{module}.py")) if isinstance(n, ast.Name)}
    assert not names & {"print", "open", "input"}


def test_the_reading_order_lists_every_textbook_file():
    listed = [word[:-3] for word in perceptron_from_scratch.__doc__.split() if word[-3:] == ".py"]
    assert listed == [module for module in TEXTBOOK if not module.startswith("_")]
    assert {path.stem for path in PACKAGE.glob("*.py")} == {*TEXTBOOK, "__init__", "__main__"}


def test_only_what_the_textbook_uses_stands_beside_it():
    public = [module for module in TEXTBOOK if not module.startswith("_")]
    used = {name for module in public for _, name in imports(PACKAGE / f"{module}.py")}
    assert set(TEXTBOOK) - set(public) <= used


@pytest.mark.parametrize("module", [m for m in TEXTBOOK if not m.startswith("_")])
def test_every_public_function_has_a_doctest(module):
    top = parsed(PACKAGE / f"{module}.py").body
    exported = [
        node for node in top if getattr(node, "name", "") in perceptron_from_scratch.__all__
    ]
    methods = [
        member for node in exported if isinstance(node, ast.ClassDef) for member in node.body
    ]
    for node in exported + methods:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            assert ">>>" in ast.get_docstring(node), node.name


def test_importing_loads_neither_numpy_nor_matplotlib():
    code = "import sys; from perceptron_from_scratch import cli, drawing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "perceptron_from_scratch.backprop" in loaded
    assert not {"numpy", "matplotlib"} & set(loaded)
