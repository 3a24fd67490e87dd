"""Check: the checker's result on the files of a download, told in the editors' line numbers."""

import ast
import re
from collections.abc import Iterator

from ....common import listed
from ....drawing import draw_sketch, svg_of
from ....exercises import (
    Exercise,
    Note,
    TopLevel,
    bound_by,
    check_here,
    code_of,
    parts_of,
    tests_for,
)
from .editors import namesakes, statements
from .handout import handout
from .runs import line_name, slip_in
from .workspace import Work, Workspace

_LINE = re.compile(r"`[^`\n]*`|(?:(?P<path>[\w/]+\.py),? )?\b[Ll]ine (?P<number>\d+)")


def prepare() -> None:
    """The slow part of a first check, which runs no code of the reader's and needs no limit."""
    for exercise in handout().assignment.exercises:
        tests_for(exercise, 0, handout().assignment.examples)


def started(work: Work) -> list[str]:
    """The exercises that might have a mark."""
    typed, assigned = {*work["exercises"], *work["files"]}, handout().assignment.exercises
    return [e.name for e in assigned if typed & {e.name, e.file, *e.parts}]


def check(work: Work, name: str, width: str = "") -> dict[str, object]:
    """`depends` tells the page which changes to other editors could change this result.

    Given a `width`, "wide" or "narrow", a puzzle's answer is drawn to suit it.
    """
    workspace, assignment = Workspace(work), handout().assignment
    [exercise] = [exercise for exercise in assignment.exercises if exercise.name == name]
    if name in workspace.aside:  # the download has the stub in its place
        words = f"This cannot be marked, as {workspace.aside[name]}."
        message = slip_in(work["exercises"][name]) or words
        return {"status": "error", "message": message, "notes": []}

    [result] = check_here(
        workspace.files, assignment.exercises, examples=assignment.examples, only=name
    )
    message = _renumbered(result.message, workspace, exercise)
    is_stub = result.status == "not_started" and not (result.place and result.place.code)
    if is_stub and not exercise.parts:
        message = "Write your code in place of the line that begins with `raise`."
    parts = parts_of(exercise)
    neighbours = [other.name for part in parts for other in handout().assigned_in(part.file)]
    needs = set(exercise.parts).union(*(_needs(part.name, work["exercises"]) for part in parts))
    notes = [_note(note, workspace, exercise) for note in result.notes]
    notes += _about_names(name, work["exercises"], neighbours)
    if why := workspace.aside.get(exercise.file):
        notes.append(f"Your own {exercise.file} is not used, as {why}.")
    picture = None
    if width and (sketch := result.sketch):
        svg = svg_of(lambda: draw_sketch(sketch), narrow=width == "narrow")
        picture = {"svg": svg, "description": sketch["description"]}
    return {
        "picture": picture,
        "status": result.status,
        "message": message,
        "notes": list(filter(None, notes)),
        "text": _marked_text(workspace, exercise, result.status),
        "depends": {"words": sorted(needs), "neighbours": neighbours},
    }


def _marked_text(workspace: Workspace, exercise: Exercise, status: str) -> str | None:
    """What the page keeps the mark with. A body that was typed in a file moves to its editor."""
    if exercise.name in workspace.work["exercises"] or exercise.parts:
        return workspace.work["exercises"].get(exercise.name, "")
    is_stub = status == "not_started"
    return None if is_stub else code_of(workspace.texts[exercise.file], exercise.name)


def _renumbered(text: str, workspace: Workspace, exercise: Exercise) -> str:
    """Words that the reader's code quotes or prints are left as they are."""
    code = workspace.work["exercises"].get(exercise.name, "")

    def renamed(found: re.Match[str]) -> str:
        if not found["number"] or found[0] in code:
            return found[0]
        path, number = found["path"] or exercise.file, int(found["number"])
        words = line_name(workspace, path, number, exercise.name)
        begins = found[0][0] == "L" or re.search(r"(^|\n|\. )\Z", text[: found.start()])
        return re.sub("^line", "Line", words) if begins else words

    return _LINE.sub(renamed, text)


def _note(note: Note, workspace: Workspace, exercise: Exercise) -> str:
    """The checker's note, unless it is only about other editors."""
    lines = list(filter(None, (workspace.place(note.file, number) for number in note.lines)))
    here = [line.number for line in lines if line.editor == exercise.name]
    where = f"{'lines' if here[1:] else 'line'} {listed(here, most=8)}"
    if note.kind == "left_out":
        return f"Check leaves out {where}, which costs nothing. Only Run runs it." if here else ""
    if here:
        return note.text.replace(note.file, f"The code at {where}")
    return "" if lines and all(line.editor for line in lines) else note.text


def _about_names(name: str, editors: dict[str, str], neighbours: list[str]) -> Iterator[str]:
    """The editors of one file share its names, which a reader cannot see."""
    code = editors.get(name, "")
    for node in namesakes(name, code, neighbours):
        yield (
            f"`{node.name}` has an editor of its own, so the one at line {node.lineno} is left "
            "out. If it means something else here, rename it."
        )
    mine, needed = _definitions(code), _reads(code)
    for other in neighbours:
        theirs = _definitions(editors.get(other, ""))
        for word in sorted(mine.keys() & theirs.keys() - {n.split(".")[-1] for n in neighbours}):
            if mine[word] != theirs[word] and {word, f".{word}"} & needed:
                yield (
                    f"`{word}` means one thing here, and another in the editor of {other}. They "
                    "share a file, where only the later one counts. Rename one of them."
                )


def _definitions(code: str) -> dict[str, str]:
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)
    nodes = [node for node in statements(code) if isinstance(node, kinds)]
    return {word: ast.dump(node) for node in nodes for word in bound_by(node)}


def _reads(code: str) -> set[str]:
    """The names that an editor's functions use and that it does not import, and their `.attrs`."""
    body = statements(code)
    inside = [part for node in body if hasattr(node, "name") for part in ast.walk(node)]
    attributes = {f".{part.attr}" for part in inside if isinstance(part, ast.Attribute)}
    if any(isinstance(part, ast.MatMult) for part in inside):
        attributes |= {".dot", ".__matmul__"}
    imports = [bound_by(node) for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
    return TopLevel(ast.Module(body, []), []).globals.difference(*imports) | attributes


def _needs(name: str, editors: dict[str, str]) -> set[str]:
    """What an editor reads, and what the editors that it borrows from read in turn."""
    needed, others = _reads(editors.get(name, "")), [c for n, c in editors.items() if n != name]
    offers = {code: {f for w in _definitions(code) for f in (w, f".{w}")} for code in others}
    while lenders := [code for code in offers if offers[code] & needed]:
        for code in lenders:
            needed |= _reads(code)
            del offers[code]
    return needed
