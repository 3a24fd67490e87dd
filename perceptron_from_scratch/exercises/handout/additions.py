"""Adding exercises to a workspace, without changing anything that the learner wrote."""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count, takewhile
from pathlib import Path

from ...common import InputError, listed, locked, write_files
from ..assignment import ASSIGNMENT, EXTRA, Assignment, in_order, read_assignment
from ..catalogue import LEARNER_PACKAGE, Exercise
from ..source import (
    Files,
    bound_by,
    code_of,
    find_class,
    find_definition,
    is_inert,
    stub_body,
    with_definition,
)
from .migration import changes_on_disk
from .workspace import INIT, README, by_module, module_file, readme_rows, tests_file

_IMPORTS = (ast.Import, ast.ImportFrom)
_ROWS = re.compile(r"(?m)(?:^\| \d+ \| `.*\n)+")


def grow_workspace(folder: Path, addition: Assignment) -> tuple[list[Exercise], list[Exercise]]:
    """Returns the exercises that are new, and those of them that the learner had written."""
    with locked(folder):
        old = read_assignment(folder)
        had = {exercise.name for exercise in old.exercises}
        namesakes = [e.name for e in addition.extras if e.name in had]
        if others := [n for n in namesakes if old.examples.get(n) != addition.examples[n]]:
            raise InputError(
                f"{folder} has another version of {listed(others)}, so nothing was changed. "
                "Work on the new one in its own handout's folder."
            )
        new = [exercise for exercise in in_order(addition.exercises) if exercise.name not in had]
        if not new:
            return [], []
        paths = [*folder.glob(f"{LEARNER_PACKAGE}/*.py"), *folder.glob("tests/*.py")]
        paths += [*folder.glob(README), folder / ASSIGNMENT]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        changes = changes_on_disk(files)
        files = {name: data for name, data in (files | changes).items() if data is not None}
        for name, text in _grown(files, old, addition, new).items():
            changes[name] = _saved_like(files.get(name, b""), text).encode()
        write_files(folder, changes, replace=True)
    stubs = [exercise for exercise in new if not exercise.parts]
    return new, [e for e in stubs if stub_body(e).encode() not in (folder / e.file).read_bytes()]


def _grown(
    files: Files, old: Assignment, addition: Assignment, new: list[Exercise]
) -> dict[str, str]:
    """The text of each file that must change, for a workspace to have the new exercises too."""
    assignment = old._replace(
        points={**addition.points, **old.points},
        partial_credit=old.partial_credit or addition.partial_credit,
        examples={**addition.examples, **old.examples},
        stubs={**addition.stubs, **old.stubs},
    ).of([*old.exercises, *new])
    texts = {name: text for name, text in INIT.items() if name not in files}
    for module, exercises in by_module(new).items():
        file, fresh = exercises[0].file, module_file(exercises, assignment)
        texts[file] = with_stubs(_source(files, file), fresh, exercises) if file in files else fresh
        tests = tests_file(exercises, assignment)
        names = chain(
            [f"tests/test_{module}.py"], (f"tests/test_{module}_{n}.py" for n in count(2))
        )
        # The same tests are there already if an earlier try was killed.
        texts[next(n for n in names if files.get(n) in (None, tests.encode()))] = tests
    with suppress(KeyError, ValueError):
        texts[README] = _ROWS.sub(readme_rows(assignment), _text(files, README), count=1)
    return texts | {ASSIGNMENT: assignment.to_json()}


def _text(files: Files, name: str) -> str:
    return re.sub("\r\n?", "\n", files[name].decode("utf-8-sig"))


def _saved_like(old: bytes, text: str) -> str:
    """With the line endings, and any byte-order mark, that the learner's editor uses."""
    if ending := re.search(b"\r?\n|\r", old):
        text = text.replace("\n", ending[0].decode())
    return f"\ufeff{text}" if old.startswith("\ufeff".encode()) else text


def _source(files: Files, name: str) -> str:
    try:
        ast.parse(source := _text(files, name))
    except SyntaxError as error:
        problem = f"has a syntax error on line {error.lineno}. Fix that"
        problem = "is not UTF-8. Save it as UTF-8" if b"\0" in files[name] else problem
    except ValueError:
        problem = "is not UTF-8. Save it as UTF-8"
    except (RecursionError, MemoryError):
        problem = "is nested too deeply for Python to read. Fix that"
    else:
        return source
    raise InputError(f"{name} {problem}, and try again. Nothing was changed.")


def with_stubs(source: str, fresh: str, exercises: Sequence[Exercise]) -> str:
    """The learner's file, with what it lacks copied from a fresh one that has these exercises."""
    fresh_tree = ast.parse(fresh)
    for exercise in exercises:
        name, tree = exercise.name, ast.parse(source)
        if not (exercise.parts or find_definition(tree, name)):
            owner = name.rpartition(".")[0]
            outline = None if find_class(tree, owner) else find_class(fresh_tree, owner)
            code = code_of(fresh, name)
            if outline:  # in whole lines, as a stub ends with a comment
                code = "\n".join(fresh.split("\n")[outline.lineno - 1 : outline.end_lineno])
            source = with_definition(source, name, code or "")

    tree = ast.parse(source)
    top = list(takewhile(lambda n: is_inert(n) or isinstance(n, _IMPORTS), tree.body))
    missing = []
    for node in fresh_tree.body:
        wanted = exercises[0].module == EXTRA or getattr(node, "module", "") == "math"
        if isinstance(node, _IMPORTS) and wanted:
            node.names = [alias for alias in node.names if not bound_by(alias) & bound_by(tree)]
            missing += [ast.unparse(node)] if node.names else []
    lines = source.removesuffix("\n").split("\n")
    after = top[-1].end_lineno if top else 0
    return "\n".join([*lines[:after], *missing, *lines[after:], ""])
