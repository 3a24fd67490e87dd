"""From a zip back to the editors.

A download's record gives back exactly what was typed. Only a file that is not as it was
downloaded, or that has no record, is taken apart.
"""

import ast
import base64
import re
from itertools import groupby

from ....common import listed
from ....exercises import (
    ASSIGNMENT,
    LEARNER_PACKAGE,
    TEXTBOOK,
    bound_by,
    code_of,
    is_stub,
    lines_of,
    margin,
    parsed,
    with_definition,
)
from .editors import Line, flush, joined, span_of, statements
from .handout import handout
from .workspace import Work, Workspace, aside_path, up_to_date
from .zips import checksum, workspace_in

_SITES_OWN = {
    ASSIGNMENT,
    "README.md",
    "pytest.ini",
    f"{LEARNER_PACKAGE}/__init__.py",
    *(f"tests/{name}.py" for name in ("__init__", "conftest", "support")),
    *(f"tests/test_{module}.py" for module in (*TEXTBOOK, "extra")),
}


def load(packed: str) -> dict[str, object]:
    """The exercises, files and cells in a zip. Whatever is not taken is named in the notes."""
    found, record, notes = workspace_in(base64.b64decode(packed))
    given, typed = handout(), Work(exercises=record.exercises, files=record.files)
    changed = {
        path: text
        for path, text in up_to_date(found).items()
        if checksum(found[path]) != record.checksums.get(path)
    }
    own = _SITES_OWN | {path for path in given.files if path.startswith("tests/")}
    if passed_over := [p for p in sorted(own & changed.keys()) if changed[p] != given.files.get(p)]:
        notes.append(f"This site has its own in place of: {listed(passed_over)}.")

    def is_as_typed(name: str) -> bool:
        home = given.known[name].file if name in given.known else name
        return (aside_path(name) if name in record.set_aside else home) not in changed

    exercises = {name: code for name, code in record.exercises.items() if is_as_typed(name)}
    files = {path: text for path, text in record.files.items() if is_as_typed(path)}
    elsewhere = _taken_apart(changed, Workspace(typed))
    for name, newer in (elsewhere["exercises"] | elsewhere["files"]).items():
        if (older := (exercises | files).get(name, newer)) != newer:  # it was set aside
            files[aside_path(name)] = older
    exercises |= elsewhere["exercises"]
    files = {path: text for path, text in (files | elsewhere["files"]).items() if path not in own}

    if unset := sorted(exercises.keys() - {e.name for e in given.assignment.exercises}):
        notes.append(f"Not on this site, but kept for your downloads: {listed(unset)}.")
    if files:
        notes.append(f"Kept under Other files, below: {listed(sorted(files))}.")
    aside = Workspace(Work(exercises={}, files=files)).aside
    notes += [f"Your own {path} is not used, as {why}." for path, why in aside.items()]
    return {"exercises": exercises, "files": files, "cells": record.cells, "notes": notes}


def _taken_apart(files: dict[str, str], downloaded: Workspace) -> Work:
    """Each exercise that has work in it, and what is left of the files."""
    given, files, exercises, bare = handout(), dict(files), {}, []
    for name, exercise in given.known.items():
        path, blank = exercise.file, given.blank(name)
        if (code := code_of(files.get(path, ""), name)) is None:
            continue
        if rest := _less_surroundings(files[path], name, downloaded.lines.get(path, [])):
            files[path], exercises[name] = rest, downloaded.work["exercises"][name]
            if code != code_of(downloaded.texts[path], name):
                short = name.rpartition(".")[2]
                exercises[name] = with_definition(flush(exercises[name]), short, code)
        elif _has_work(code, blank):
            exercises[name] = code
            bare.append(exercise)
        elif code.split() != blank.split():
            continue  # notes in its docstring, or an older handout's wording: the file keeps them
        files[path] = with_definition(files[path], name, blank)
    for exercise in bare:
        name, path = exercise.name, exercise.file
        others = [c for n, c in exercises.items() if n != name and given.known[n].file == path]
        files[path], exercises[name] = _with_helpers(
            files[path], name, exercises[name], given.files.get(path, ""), others
        )
    for name in given.known.keys() - exercises.keys():
        if aside_path(name) in files:
            exercises[name] = files.pop(aside_path(name))
    return Work(exercises=exercises, files={p: t for p, t in files.items() if _is_news(p, t)})


def _less_surroundings(source: str, name: str, downloaded: list[Line]) -> str | None:
    """The file without the lines that an editor had around its function, if all are still there."""
    span = lines_of(joined(downloaded), name)
    if not span or downloaded[span.start].editor != name:
        return None
    around = [*downloaded[: span.start], Line(""), *downloaded[span.stop :]]
    for editor, lines in groupby(around, key=lambda line: line.editor):
        if editor == name and (text := joined(lines).strip("\n")).strip():
            if f"\n{text}\n" not in f"{source}\n":
                return None
            source = f"{source}\n".replace(f"\n{text}\n", "\n", 1).removesuffix("\n")
    return source if code_of(source, name) else None


def _has_work(code: str, blank: str) -> bool:
    """A comment counts. An old handout's stub, whose docstring may differ from ours, does not."""
    body = statements(code)
    comments = set(re.findall(r"#.*\S", code)) - set(re.findall(r"#.*\S", blank))
    is_blank = bool(body) and isinstance(body[0], ast.FunctionDef) and is_stub(body[0])
    return not is_blank or bool(comments)


def _is_news(path: str, text: str) -> bool:
    """Is this more than the handout's file with other spacing, or with nothing left in it?"""
    return path not in handout().files or text.split() not in ([], handout().files[path].split())


def _with_helpers(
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
        span = span_of(node)
        is_alone = not any(";" in line.partition("#")[0] for line in lines[span])
        while span.start and lines[span.start - 1].lstrip().startswith("#"):
            span = slice(span.start - 1, span.stop)
        rest = "\n".join(lines[: span.start] + lines[span.stop :])
        shared = _used(rest).union(*(_needed(other, name) for other in others))
        if is_alone and parsed(rest) and not _defined(node) & shared - _names(rest, name):
            return _with_helpers(rest, name, f"{_unindented(lines[span])}\n\n{code}", given, others)
    return source, code


def _members(source: str, name: str) -> list[ast.stmt]:
    """A file's statements, and the methods of the exercise's class."""
    body = statements(source)
    owners = [n for n in body if isinstance(n, ast.ClassDef) and n.name == name.partition(".")[0]]
    return [*body, *(n for owner in owners for n in owner.body if isinstance(n, ast.FunctionDef))]


def _defined(node: ast.stmt) -> set[str]:
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign)
    return bound_by(node) if isinstance(node, kinds) else set()


def _names(source: str, name: str) -> set[str]:
    return {word for node in _members(source, name) for word in _defined(node)}


def _needed(code: str, name: str) -> set[str]:
    return _used(code) - _names(code, name)


def _used(source: str) -> set[str]:
    nodes = [part for node in statements(source) for part in ast.walk(node)]
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes}


def _unindented(lines: list[str]) -> str:
    indent = margin(next(line for line in lines if not line.lstrip().startswith("#")))
    return "\n".join(line.removeprefix(indent) for line in lines)
