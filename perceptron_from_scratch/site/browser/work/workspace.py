"""A reader's work as a workspace: marked, downloaded as a zip, and loaded from one.

The page keeps each exercise's code, and any file of a loaded zip that differs from the handout's.
The workspace is made afresh from those, on top of the handout.
"""

import base64
import io
import json
import re
from collections.abc import Iterator
from functools import cache
from typing import TypedDict
from zipfile import ZIP_DEFLATED, ZipFile

from ....common import add_to_zip, listed
from ....exercises import (
    ASSIGNMENT,
    LEARNER_PACKAGE,
    LIBRARY,
    LIBRARY_EXERCISES,
    TEXTBOOK,
    Assignment,
    Exercise,
    Files,
    Note,
    check_here,
    code_of,
    is_stub,
    migrated,
    parse_assignment,
    parsed,
    stub,
    tests_for,
    with_definition,
    with_stubs,
)
from . import editors, shared_names
from .zips import workspace_in

ASIDE = "set_aside"  # a download's folder for code that could not go in its place
_SITES_OWN = {
    ASSIGNMENT,
    "README.md",
    "pytest.ini",
    f"{LEARNER_PACKAGE}/__init__.py",
    *(f"tests/{name}.py" for name in ("__init__", "conftest", "support")),
    *(f"tests/test_{module}.py" for module in (*TEXTBOOK, "extra")),
}


class Work(TypedDict):
    exercises: dict[str, str]
    files: dict[str, str]


@cache
def handout() -> dict[str, str]:
    return dict(json.loads((LIBRARY.parent / "handout.json").read_bytes()))


def prepare() -> None:
    """The slow part of a first check, which runs no code of the reader's and needs no limit."""
    for exercise in _assignment().exercises:
        tests_for(exercise, 0, _assignment().examples)


def check(work: Work, name: str) -> dict[str, object]:
    """The checker's result. Code that Python cannot read is left out, unless it is this one's."""
    assignment = _assignment()
    [exercise] = [exercise for exercise in assignment.exercises if exercise.name == name]
    neighbours, given = _editors_of(work, exercise.file), handout()[exercise.file]
    tied = [
        other
        for other, code in neighbours.items()
        if other != name
        and (shared_names.borrows(code, given) or shared_names.clashes(other, neighbours))
    ]
    if name in neighbours and (clashes := shared_names.clashes(name, neighbours)):
        return {"status": "error", "message": clashes[0], "notes": [], "tied": tied}

    others = {other: code for other, code in work["exercises"].items() if other != name}
    files, _ = _workspace({"exercises": others, "files": work["files"]})
    lines = []
    if name in work["exercises"]:
        lines = editors.with_code(files[exercise.file], name, work["exercises"][name])
        files[exercise.file] = editors.text(lines)
    [result] = check_here(
        _encoded(files), assignment.exercises, examples=assignment.examples, only=name
    )
    typed = {place: number for place, (_, number) in enumerate(lines, 1) if number}
    notes = [_for_an_editor(note, exercise, typed) for note in result.notes]
    if (place := result.place) and place.file == exercise.file and place.line:
        if number := typed.get(place.line):
            notes.insert(0, f"(Line {place.line} of the file is line {number} of this editor.)")
        else:
            notes.insert(0, editors.slip_in(work["exercises"].get(name, "")))
    notes += [note for path, note in _unreadable_files(work) if path == exercise.file]
    notes = list(filter(None, notes))
    return {"status": result.status, "message": result.message, "notes": notes, "tied": tied}


def _for_an_editor(note: Note, exercise: Exercise, typed: dict[int, int]) -> str:
    """The note on code that was left out, with this editor's lines and no other's."""
    if note.kind != "left_out":
        return note.text
    here = [typed[line] for line in note.lines if line in typed]
    if not here or note.file != exercise.file:
        return ""
    return (
        f"Line {here[0]} of this editor was left out, which costs nothing. Outside a function, "
        "only constants and imports from Python's standard library are run."
    )


def _editors_of(work: Work, path: str) -> dict[str, str]:
    names = [exercise.name for exercise in _assignment().exercises if exercise.file == path]
    return {name: work["exercises"][name] for name in names if name in work["exercises"]}


def download(work: Work) -> dict[str, object]:
    files, notes = _workspace(work)
    for path in files:
        typed = _editors_of(work, path)
        notes += [words for name in typed for words in shared_names.clashes(name, typed)][:1]
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in sorted(_encoded(files).items()):
            add_to_zip(archive, path, data)
    return {"zip": base64.b64encode(packed.getvalue()).decode(), "notes": notes}


def load(packed: str, current: Work | None = None) -> dict[str, object]:
    """The work in a zip. Whatever is not taken is named in the notes.

    A file that is just what the `current` work would make comes back as it was typed.
    """
    found, notes = workspace_in(base64.b64decode(packed))
    found, given, known = _up_to_date(found), handout(), _known()
    files = {path: text for path, text in found.items() if path not in _SITES_OWN}
    if passed_over := [p for p in found if p in _SITES_OWN and found[p] != given.get(p)]:
        notes.append(f"This site has its own in place of: {listed(sorted(passed_over))}.")

    exercises = {}
    for name, exercise in known.items():
        source, blank = files.get(exercise.file, ""), _stub(exercise)
        if (code := code_of(source, name)) is not None:
            files[exercise.file] = with_definition(source, name, blank)
            if _has_work(code, blank):
                exercises[name] = code
    for name, code in exercises.items():
        path = known[name].file
        others = [exercises[n] for n in exercises if n != name and known[n].file == path]
        files[path], exercises[name] = editors.with_helpers(
            files[path], name, code, given.get(path, ""), others
        )
    for name in known:
        if name not in exercises and f"{ASIDE}/{name}.txt" in files:
            exercises[name] = files.pop(f"{ASIDE}/{name}.txt")

    files = {p: text for p, text in files.items() if p not in given or _differs(text, given[p])}
    if current:
        made, _ = _workspace(current)
        for path in given.keys() - current["files"].keys():
            if made[path] == found.get(path):
                files.pop(path, None)
                typed = _editors_of(current, path)
                exercises |= {name: typed[name] for name in typed if name in exercises}
    work: Work = {"exercises": exercises, "files": files}
    if unset := [name for name in exercises if known[name] not in _assignment().exercises]:
        notes.append(f"Not on this site, but kept for your downloads: {listed(unset)}.")
    if files:
        notes.append(f"Kept under Other files, below: {listed(sorted(files))}.")
    return {**work, "notes": notes + [note for _, note in _unreadable_files(work)]}


def _workspace(work: Work) -> tuple[dict[str, str], list[str]]:
    """Every file, and notes on what was set aside, since one slip would spoil its whole file."""
    files, notes = handout() | _up_to_date(work["files"]), []
    for path, note in _unreadable_files(work):
        files[f"{ASIDE}/{path}.txt"], files[path] = files[path], handout()[path]
        notes.append(f"{note} Yours is in {ASIDE}/.")
    assigned = _assignment().exercises
    for path in {exercise.file for exercise in assigned} & set(work["files"]):
        files[path] = with_stubs(
            files[path], handout()[path], [e for e in assigned if e.file == path]
        )
    for name, code in work["exercises"].items():
        path = _known()[name].file if name in _known() else ""
        source, why = files.get(path, ""), f"Python cannot read it, or it does not define {name}"
        if code_of(source, name) is None:
            why = "it is not one of this site's exercises"
        elif editors.is_whole(name, code):
            placed = editors.text(editors.with_code(source, name, code))
            if parsed(placed):
                files[path] = placed
                continue
        files[f"{ASIDE}/{name}.txt"] = code
        notes.append(f"Your code for {name} is in {ASIDE}/, and will not be marked: {why}.")
    return files, notes


def _unreadable_files(work: Work) -> Iterator[tuple[str, str]]:
    for path, source in work["files"].items():
        if path in handout() and not parsed(source):
            yield path, f"Python cannot read {path} (see My work), so the handout's is used."


@cache
def _assignment() -> Assignment:
    return parse_assignment(handout()[ASSIGNMENT].encode())


def _known() -> dict[str, Exercise]:
    return {exercise.name: exercise for exercise in [*LIBRARY_EXERCISES, *_assignment().extras]}


def _stub(exercise: Exercise) -> str:
    source = handout().get(exercise.file, "")
    return code_of(source, exercise.name) or stub(exercise)


def _has_work(code: str, blank: str) -> bool:
    """A comment counts. An old handout's stub, whose docstring may differ from ours, does not."""
    tree = parsed(code)
    comments = set(re.findall(r"#.*\S", code)) - set(re.findall(r"#.*\S", blank))
    return not tree or not is_stub(tree.body[0]) or bool(comments)  # type: ignore[arg-type]


def _differs(text: str, given: str) -> bool:
    """Is there anything here, and is it more than the handout's file with other spacing?"""
    return text.split() not in ([], given.split())


def _up_to_date(files: dict[str, str]) -> dict[str, str]:
    """A zip's files, or those that an earlier site kept from one, as today's checker reads them."""
    return {path: data.decode() for path, data in migrated(_encoded(files)).items()}


def _encoded(files: dict[str, str]) -> Files:
    return {path: text.encode(errors="replace") for path, text in files.items()}
