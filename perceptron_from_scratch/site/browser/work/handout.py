"""The site's own workspace, with nothing written in it."""

import json
from functools import cache
from typing import NamedTuple

from ....exercises import (
    ASSIGNMENT,
    LIBRARY,
    LIBRARY_EXERCISES,
    PUZZLES,
    Assignment,
    Exercise,
    code_of,
    parse_assignment,
    stub,
)

PATH = LIBRARY.parent / "handout.json"  # where the build puts it


class Handout(NamedTuple):
    files: dict[str, str]
    assignment: Assignment
    known: dict[str, Exercise]  # those that have an editor, whether they are assigned or not

    def assigned_in(self, path: str) -> list[Exercise]:
        return [e for e in self.assignment.exercises if e.file == path and not e.parts]

    def blank(self, name: str) -> str:
        """What an exercise's editor holds at first."""
        exercise = self.known[name]
        return code_of(self.files.get(exercise.file, ""), name) or stub(exercise)


@cache
def handout() -> Handout:
    files = json.loads(PATH.read_bytes())
    assignment = parse_assignment(files[ASSIGNMENT].encode())
    known = {e.name: e for e in [*LIBRARY_EXERCISES, *PUZZLES, *assignment.extras]}
    return Handout(files, assignment, known)
