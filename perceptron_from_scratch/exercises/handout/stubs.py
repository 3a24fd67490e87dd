"""The files of `my_perceptron/`: the assigned exercises' stubs, and no code of the library's."""

import ast
import math
import re
import textwrap
from collections.abc import Collection, Sequence

from ..assignment import Assignment
from ..catalogue import LEARNER_PACKAGE, LIBRARY_EXERCISES, PUBLIC, Exercise, parts_of
from ..source import bound_by, find_definition, library_file, stub_body, up_to_docstring

# What the docstrings' formulas lead to, which is not always what the library's bodies use.
MATH = {
    "vector": ("acos", "sqrt"),
    "activations": ("exp", "log"),
    "backprop": ("exp", "log", "log1p"),
    "probabilities": ("exp", "log"),
}

HEADING = f"""\
# Write your code in place of each `raise NotImplementedError`. The library supplies the rest.
# This file cannot be run on its own. To try it, start `python` in the folder above, and type
# `from {LEARNER_PACKAGE} import {{name}}`."""

_BRIEFS = "exercises/puzzles/briefs"


def stub_file(module: str, exercises: Collection[Exercise]) -> str:
    """The library's file, cut down to these exercises and what it takes to understand them."""
    source, tree = library_file(module)
    every = [exercise for exercise in LIBRARY_EXERCISES if exercise.module == module]
    wanted = {part for exercise in exercises for part in parts_of(exercise)}
    assigned = {exercise.name: exercise for exercise in every if exercise in wanted}
    prose = "\n".join(text for e in every for text in [e.name, stub(e), *e.hints])
    prose = re.sub(r'(?s)>>>.*?"""', "", prose)  # without the doctests
    told = set(re.findall(r"\w+", prose))
    parts = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.name in assigned:
            parts.append(stub(assigned[node.name]))
        elif isinstance(node, ast.ClassDef) and node.name in told:
            parts.append(_shell(source, node, assigned))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in told:
            parts.append(ast.get_source_segment(source, node) or "")

    code = ast.parse("\n".join(parts))
    used = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
    used |= (told | {"Vector"}) & set(PUBLIC)
    imports = [_import(node, used) for node in tree.body if isinstance(node, ast.ImportFrom)]
    standard = [line for line in imports if line and not line.startswith(("from .", "from math"))]
    standard += [f"from math import {', '.join(MATH[module])}"] if module in MATH else []
    ours = [line for line in imports if line.startswith("from .")]
    called = {name for found in re.findall(r"(?<!\.)\b(\w+)\(|`(\w+)`", prose) for name in found}
    if lacking := called & set(PUBLIC) - bound_by(code) - bound_by(
        ast.parse("\n".join(imports))
    ) - set(dir(math)):
        ours.insert(0, f"from . import {', '.join(sorted(lacking))}")
    title = (ast.get_docstring(tree) or "").partition("\n")[0]
    heading = HEADING.format(name=next(iter(assigned)).partition(".")[0])
    top = [f'"""{title}"""', heading, "\n".join(sorted(standard)), "\n".join(ours)]
    return "\n\n\n".join(["\n\n".join(filter(None, top)), *parts]) + "\n"


def puzzles_file(exercises: Sequence[Exercise]) -> str:
    top = [
        f'"""{ast.get_docstring(library_file(_BRIEFS)[1])}\n"""',
        HEADING.format(name=exercises[0].name),
        "from . import Example, Layer, Matrix, Network, Perceptron, Vector, logit, relu, sigmoid",
    ]
    return "\n\n\n".join(["\n\n".join(top), *map(stub, exercises)]) + "\n"


def stub(exercise: Exercise) -> str:
    """The exercise's `def` line and docstring, and the line to replace."""
    source, tree = library_file(_BRIEFS if exercise.is_puzzle else exercise.module)
    definition = find_definition(tree, exercise.name)
    if definition is None:
        raise ValueError(f"The library does not define {exercise.name}.")
    indent = " " * definition.body[0].col_offset
    return f"{up_to_docstring(source, definition)}\n{indent}{stub_body(exercise)}"


def _shell(source: str, node: ast.ClassDef, assigned: dict[str, Exercise]) -> str:
    """A class with its fields, a list of what the library supplies, and its stubs."""
    lines = source.split("\n")
    fields = [lines[part.lineno - 1] for part in node.body if isinstance(part, ast.AnnAssign)]
    methods = {part.name: part for part in node.body if isinstance(part, ast.FunctionDef)}
    names = {f"{node.name}.{name}": method for name, method in methods.items()}
    usages = dict.fromkeys(_usage(method) for name, method in names.items() if name not in assigned)
    supplied = f"The library supplies: {', '.join(filter(None, usages))}".replace(" ", "\0")
    supplied = textwrap.fill(supplied.replace(",\0", ", "), 92).replace("\0", " ")
    parts = [
        up_to_docstring(source, node),
        "\n".join(fields),
        textwrap.indent(supplied, "    # ") if any(usages) else "",
        *[stub(assigned[name]) for name in names if name in assigned],
    ]
    return "\n\n".join(filter(None, parts))


_OPERATORS = {
    "__add__": "a + b",
    "__sub__": "a - b",
    "__mul__": "number * a",
    "__truediv__": "a / number",
    "__neg__": "-a",
    "__matmul__": "a @ b",
    "__len__": "len(a)",
    "__getitem__": "a[i]",
    "__iter__": "for item in a",
    "__eq__": "a == b",
}


def _usage(method: ast.FunctionDef) -> str:
    """How a method is used, such as `a.dot(other)`. Empty if it is private."""
    if method.name.startswith("_"):
        return _OPERATORS.get(method.name, "")
    arguments = ", ".join(argument.arg for argument in method.args.args[1:])
    is_property = "property" in map(ast.unparse, method.decorator_list)
    return f"a.{method.name}" + ("" if is_property else f"({arguments})")


def _import(node: ast.ImportFrom, used: set[str]) -> str:
    names = [alias.name for alias in node.names if alias.name in used]
    return f"from {'.' * node.level}{node.module} import {', '.join(names)}" if names else ""


def _imports_and_definition(stub: str) -> tuple[list[str], str]:
    imports, _, rest = f"\n{stub}".partition("\ndef ")
    return imports.split("\n")[1:], f"def {rest}"


def extra_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    imports, stubs = zip(*[_imports_and_definition(assignment.stubs[e.name]) for e in exercises])
    lines = dict.fromkeys(line for some in imports for line in some)
    ours = [line.removeprefix("from . import ") for line in lines if line.startswith("from . ")]
    ours = ["*"] if "*" in ours else ours
    top = [
        '"""Your instructor\'s own exercises. Grading tries other inputs than `check` does."""',
        HEADING.format(name=exercises[0].name),
        "\n".join(line for line in lines if not line.startswith("from . ")),
        f"from . import {', '.join(ours)}" if ours else "",
    ]
    return "\n\n\n".join(["\n\n".join(filter(None, top)), *stubs]) + "\n"
