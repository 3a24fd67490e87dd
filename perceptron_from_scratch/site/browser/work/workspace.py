"""The files that a reader's work makes. These very files are marked, run and downloaded.

The page keeps each editor's text, and any file of a loaded zip that differs from the handout's.
The workspace is made afresh from those, on top of the handout.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from ....exercises import Exercise, Files, lines_of, migrated, parsed, with_stubs
from .editors import Line, defines, flush, joined, laid_out, numbered
from .handout import handout

ASIDE = "set_aside"


class Work(TypedDict):
    exercises: dict[str, str]
    files: dict[str, str]


class Workspace:
    """Code that Python cannot read would spoil its whole file, so it is set aside."""

    def __init__(self, work: Work) -> None:
        given = handout()
        self.work = work
        self.texts = given.files | up_to_date(work["files"])
        self.lines: dict[str, list[Line]] = {}  # of the files that have exercises
        self.aside: dict[str, str] = {}  # why, for each such exercise or file
        for path in dict.fromkeys(e.file for e in given.assignment.exercises if not e.parts):
            self.lines[path] = self._with_editors(path, self._base(path))
            self.texts[path] = joined(self.lines[path])
        for name in sorted(work["exercises"].keys() - {e.name for e in given.assignment.exercises}):
            if code := work["exercises"][name]:
                self._set_aside(name, code, "it is not one of this site's exercises")

    @property
    def files(self) -> Files:
        return encoded(self.texts)

    def place(self, path: str, number: int) -> Line | None:
        """Where a line of a file came from."""
        lines = self.lines.get(path) or numbered(self.texts.get(path, ""))
        return lines[number - 1] if 0 < number <= len(lines) else None

    def _base(self, path: str) -> str:
        """The file as it is with no editors in it."""
        given, source = handout().files[path], self.texts[path]
        if source == given:
            return given
        why, exercises = "Python cannot read it", handout().assigned_in(path)
        if parsed(source):
            why = "its exercises cannot be put into it"
            with suppress(SyntaxError):  # as when a class is written on one line
                whole = with_stubs(source, given, exercises)
                if parsed(whole) and all(lines_of(whole, e.name) for e in exercises):
                    return whole
        self._set_aside(path, source, f"{why} (see Other files, in My work)")
        return given

    def _with_editors(self, path: str, source: str) -> list[Line]:
        names = [exercise.name for exercise in handout().assigned_in(path)]
        readable = {}
        for name in filter(self.work["exercises"].__contains__, names):
            code = self.work["exercises"][name]
            if not parsed(flush(code)):
                self._set_aside(name, code, "Python cannot read it")
            elif not defines(name, code):
                heading = f"def {name.rpartition('.')[2]}("
                self._set_aside(name, code, f"no line of it begins with `{heading}`")
            else:
                readable[name] = code
        if parsed(joined(lines := laid_out(source, readable, names))):
            return lines
        lines, placed = numbered(source), dict[str, str]()
        for name, code in readable.items():  # one by one, to find which spoils it
            if parsed(joined(longer := laid_out(source, placed | {name: code}, names))):
                lines, placed[name] = longer, code
            else:
                self._set_aside(name, code, "Python cannot read it as part of a longer file")
        return lines

    def _set_aside(self, name: str, text: str, why: str) -> None:
        self.texts[aside_path(name)], self.aside[name] = text, why


def files_of(work: Work) -> tuple[Files, Sequence[Exercise]]:
    """The files of a download, and the site's exercises."""
    return Workspace(work).files, handout().assignment.exercises


def aside_path(name: str) -> str:
    return f"{ASIDE}/{name}.txt"


def up_to_date(texts: dict[str, str]) -> dict[str, str]:
    """A zip's files, or those that an earlier site kept from one, as today's checker reads them."""
    return {path: data.decode() for path, data in migrated(encoded(texts)).items()}


def encoded(texts: dict[str, str]) -> Files:
    return {path: text.encode(errors="replace") for path, text in texts.items()}
