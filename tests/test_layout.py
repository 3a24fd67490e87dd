"""The rules that let a newcomer guess where a thing lives, and what a change can affect."""

import ast
from collections import defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import perceptron_from_scratch

PACKAGE = Path(perceptron_from_scratch.__file__).parent
# The table in docs/design.md. Each may also import the textbook, and `common`.
MAY_IMPORT = {
    "common": set(),
    "drawing": set(),
    "tables": set(),
    "exercises": set(),
    "problems": {"drawing"},
    "grading": {"drawing", "exercises", "tables"},
    "book": {"drawing", "exercises", "problems"},
    "site": {"book", "drawing", "exercises", "problems", "tables"},
    "cli": {"book", "drawing", "exercises", "grading", "problems", "site", "tables"},
}
MOST_FILES = 12
MOST_AT_THE_TOP_OF_EXERCISES = 8
SOURCE = {".py", ".js", ".css"}


def is_ours(path):
    return not {"chapters", "node_modules", "__pycache__"} & set(path.relative_to(PACKAGE).parts)


def file_of(module):
    """The file that a module's path stands for, if there is one."""
    if (module / "__init__.py").is_file():
        return module / "__init__.py"
    return module.with_suffix(".py") if module.with_suffix(".py").is_file() else None


def imported_by(path):
    """The package's own files that this one imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name.partition(".")[0] == PACKAGE.name:
                    yield file_of(PACKAGE.parent.joinpath(*alias.name.split(".")))
        elif isinstance(node, ast.ImportFrom):
            names = node.module.split(".") if node.module else []
            if node.level or names[0] == PACKAGE.name:
                start = path.parents[node.level - 1] if node.level else PACKAGE.parent
                module = start.joinpath(*names)
                inside = {child.stem for child in module.glob("*")}  # in exactly these letter cases
                for alias in node.names:
                    yield (alias.name in inside and file_of(module / alias.name)) or file_of(module)


@cache
def imports():
    """Every import, as a pair of paths below the package, each a tuple of names."""
    return sorted(
        {
            (path.relative_to(PACKAGE).parts, target.relative_to(PACKAGE).parts)
            for path in filter(is_ours, PACKAGE.rglob("*.py"))
            for target in imported_by(path)
            if target not in (path, None)
        }
    )


def leaving(package):
    """The imports by which this package uses another."""
    return [(a, b) for a, b in imports() if a[0] == package != b[0] and b[0] in MAY_IMPORT]


def described(pairs):
    return [f"{'/'.join(a)} imports {'/'.join(b)}" for a, b in pairs]


def test_the_table_has_every_package():
    found = {path.parent.name for path in filter(is_ours, PACKAGE.glob("*/__init__.py"))}
    assert found == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_run_one_way(package):
    allowed = {"common", *MAY_IMPORT[package]}
    assert described((a, b) for a, b in leaving(package) if b[0] not in allowed) == []


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_other_packages_are_entered_by_the_front_door(package):
    assert described((a, b) for a, b in leaving(package) if b[1:] != ("__init__.py",)) == []


@pytest.mark.parametrize("package", [".", *MAY_IMPORT])
def test_no_files_or_folders_import_each_other_in_a_circle(package):
    """In each folder, what it lists can be put in an order in which each uses only earlier ones."""
    uses, examples = defaultdict(set), {}
    for a, b in imports():
        depth = next(i for i, (x, y) in enumerate(zip(a, b)) if x != y)
        if (a[0] if depth else ".") == package:
            user, used = a[: depth + 1], b[: depth + 1]
            uses[user].add(used)
            examples[user, used] = a, b
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle = error.args[1]
        pytest.fail("\n".join(described(examples[pair] for pair in zip(circle[1:], circle))), False)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_a_folder_can_be_taken_in_at_a_glance(package):
    files = defaultdict(list)
    for path in filter(is_ours, (PACKAGE / package).rglob("*")):
        if path.suffix in SOURCE and path.name != "__init__.py":
            files[path.parent.relative_to(PACKAGE).as_posix()].append(path.name)
    limits = {"exercises": MOST_AT_THE_TOP_OF_EXERCISES}
    counts = {folder: len(names) for folder, names in files.items()}
    assert {f: count for f, count in counts.items() if count > limits.get(f, MOST_FILES)} == {}


def test_only_drawing_imports_matplotlib():
    users = set()
    for path in filter(is_ours, PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                if any(name.startswith(("matplotlib", "mpl_toolkits")) for name in names):
                    users.add(path.relative_to(PACKAGE).parts[0])
    assert users == {"drawing"}
