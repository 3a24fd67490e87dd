"""Adding exercises to a workspace, without changing anything that the learner wrote."""

import ast
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from ..assignment import ASSIGNMENT, EXTRA, Assignment, in_order, parse_assignment, read_assignment
from ..catalogue import LEARNER_PACKAGE, Exercise
from ..editions import is_as_handed_out
from ..source import (
    LIBRARY,
    Files,
    bound_by,
    find_class,
    find_definition,
    find_definitions,
    first_line,
    is_inert,
    is_stub,
    stub_body,
    with_body,
)
from .workspace import COMPLETION, by_module, handout_files, module_file, readme_rows, tests_file

_INIT = f"{LEARNER_PACKAGE}/__init__.py"
_CONFTEST = "tests/conftest.py"  # in format 1, it kept the library out
_IMPORTS = (ast.Import, ast.ImportFrom)
_ROWS = re.compile(r"(?m)(?:^\| \d+ \| `.*\n)+")


def grow_workspace(folder: Path, addition: Assignment) -> tuple[list[Exercise], list[Exercise]]:
    """Returns the exercises that are new, and those of them that the learner had written."""
    had = {exercise.name for exercise in read_assignment(folder).exercises}
    paths = [*folder.glob(f"{LEARNER_PACKAGE}/*.py"), *folder.glob("tests/*.py")]
    paths += [*folder.glob("README.md"), folder / ASSIGNMENT]
    changes = grown({p.relative_to(folder).as_posix(): p.read_bytes() for p in paths}, addition)
    for name, text in changes.items():  # the list of exercises is last, so a second try is safe
        path, draft = folder / name, folder / f"{name}.new"
        path.parent.mkdir(exist_ok=True)
        try:
            draft.write_bytes(text.encode())
            os.replace(draft, path.resolve())
        finally:
            draft.unlink(missing_ok=True)
    new = [exercise for exercise in addition.exercises if exercise.name not in had]
    return new, [e for e in new if stub_body(e).encode() not in (folder / e.file).read_bytes()]


def grown(files: Files, addition: Assignment) -> dict[str, str]:
    """The text of each file that must change, for a workspace to have these exercises too."""
    old = parse_assignment(files[ASSIGNMENT])
    new = [e for e in addition.exercises if e.name not in [had.name for had in old.exercises]]
    if not new:
        return {}
    assignment = old._replace(
        exercises=in_order([*old.exercises, *new]),
        points={
            **{e.name: addition.points[e.name] for e in new if e.name in addition.points},
            **old.points,
        },
        examples={**addition.examples, **old.examples},
        stubs={**addition.stubs, **old.stubs},
    )
    texts: dict[str, str] = {}
    for module, exercises in by_module(new).items():
        file, fresh = exercises[0].file, module_file(exercises, assignment)
        texts[file] = with_stubs(_source(files, file), fresh, exercises) if file in files else fresh
        names = (f"tests/test_{module}{f'_{n}' * (n > 1)}.py" for n in count(1))
        texts[next(name for name in names if name not in files)] = tests_file(exercises, assignment)

    # A format-1 workspace was a whole library. From now on it is completed by the installed one.
    if _INIT not in files:
        texts[_INIT] = handout_files(assignment)[_INIT]
    elif b"complete(__name__)" not in files[_INIT]:
        source = _source(files, _INIT)
        docstring = [node for node in ast.parse(source).body[:1] if is_inert(node)]
        texts[_INIT] = _inserted(
            source, docstring[0].end_lineno if docstring else 0, f"\n{COMPLETION}"
        )
    if (barred := f' = sys.modules["{LIBRARY.name}"]').encode() in files.get(_CONFTEST, b""):
        texts[_CONFTEST] = _source(files, _CONFTEST).replace(barred, "")
    with suppress(KeyError, ValueError):
        texts["README.md"] = _ROWS.sub(readme_rows(assignment), _text(files, "README.md"), count=1)
    texts[ASSIGNMENT] = assignment.to_json()
    return {name: _saved_like(files.get(name, b""), text) for name, text in texts.items()}


def _text(files: Files, name: str) -> str:
    return files[name].decode("utf-8-sig").replace("\r\n", "\n")


def _saved_like(old: bytes, text: str) -> str:
    """With the line endings, and any byte-order mark, that the learner's editor uses."""
    text = text.replace("\n", "\r\n") if b"\r\n" in old else text
    return "\ufeff" * old.startswith("\ufeff".encode()) + text


def _source(files: Files, name: str) -> str:
    try:
        ast.parse(source := _text(files, name))
    except SyntaxError as error:
        problem = f"has a syntax error on line {error.lineno}. Fix that"
        problem = "is not UTF-8. Save it as UTF-8" if b"\0" in files[name] else problem
    except ValueError:
        problem = "is not UTF-8. Save it as UTF-8"
    else:
        return source
    raise ValueError(f"{name} {problem}, and try again. Nothing was changed.")


def with_stubs(source: str, fresh: str, exercises: Sequence[Exercise]) -> str:
    """The learner's file, with what it lacks copied from a fresh one that has these exercises."""
    fresh_tree, fresh_lines = ast.parse(fresh), fresh.split("\n")

    def copy(node: ast.stmt | None) -> str:
        return "\n".join(fresh_lines[node.lineno - 1 : node.end_lineno]) if node else ""

    for exercise in exercises:
        name, tree = exercise.name, ast.parse(source)
        stub, owner = copy(find_definition(fresh_tree, name)), name.rpartition(".")[0]
        if definitions := find_definitions(tree, name):
            if is_as_handed_out(source, name):
                lines = with_body(source, name, stub_body(exercise)).split("\n")
                for overload in reversed(list(filter(is_stub, definitions[:-1]))):
                    del lines[first_line(overload) - 1 : overload.end_lineno]
                source = "\n".join(lines)
        elif shell := find_class(tree, owner):
            indent = source.split("\n")[shell.body[-1].lineno - 1][: shell.body[-1].col_offset]
            stub = re.sub(r"(?m)^    ", indent, stub)
            source = _inserted(source, _end_of(shell, source), f"\n{stub}\n")
        else:
            stub = copy(find_class(fresh_tree, owner)) or stub
            last = [n for n in tree.body if isinstance(n, (ast.FunctionDef, ast.ClassDef))][-1:]
            line = _end_of(last[0], source) if last else None
            source = _inserted(source, line, f"\n\n{stub}\n")

    tree = ast.parse(source)
    top = list(takewhile(lambda n: is_inert(n) or isinstance(n, _IMPORTS), tree.body))
    missing = []
    for node in fresh_tree.body:
        wanted = exercises[0].module == EXTRA or getattr(node, "module", "") == "math"
        if isinstance(node, _IMPORTS) and wanted:
            node.names = [alias for alias in node.names if not bound_by(alias) & bound_by(tree)]
            missing += [ast.unparse(node) + "\n"] if node.names else []
    return _inserted(source, top[-1].end_lineno if top else 0, "".join(missing))


def _end_of(node: ast.stmt, source: str) -> int:
    """The last line of a class or function, counting any indented comments that follow it."""
    end = node.end_lineno or 0
    for number, line in enumerate(source.split("\n")[end:], end + 1):
        if line.strip() and not re.match(r"\s+#", line):
            break
        end = number if line.strip() else end
    return end


def _inserted(source: str, after_line: int | None, text: str) -> str:
    """The source, with this text after that line or, if there is none, at the end."""
    lines = [f"{line}\n" for line in source.removesuffix("\n").split("\n")]
    position = len(lines) if after_line is None else after_line
    return "".join([*lines[:position], text, *lines[position:]])
