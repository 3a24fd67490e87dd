"""What the checker says about one exercise. Code goes by these fields, and never by the words."""

import json
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

Status = Literal["passed", "failed", "not_started", "error", "timeout"]
Kind = Literal[
    "",  # it passed, or was not started
    "answer",  # a wrong answer, or an error in its place
    "private_name",  # it uses a name that belongs to the library's insides
    "newer_python",  # it needs a newer Python than the one that checked it
    "unreadable",  # Python cannot read its file
    "missing",  # its file or its function is not there
    "refused",  # it did something that no exercise may do
    "loop",  # it and other exercises call each other for ever
    "limit",  # it did, or printed, far too much
    "memory",
    "crash",  # Python itself stopped
]
Sketch = dict[str, Any]  # a picture as plain data, for drawing.draw_sketch


class Place(NamedTuple):
    """A line in one of a workspace's files, or with no line the whole file."""

    file: str
    line: int = 0
    code: str = ""

    def __str__(self) -> str:
        where = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{where}: {self.code}" if self.code else where


class Note(NamedTuple):
    """A remark about a file."""

    kind: Literal["left_out", "encoding", "newer_python"]
    file: str
    lines: tuple[int, ...]
    text: str


class Result(NamedTuple):
    name: str
    status: Status
    message: str = ""
    kind: Kind = ""
    place: Place | None = None  # where the message points
    rules: tuple[str, ...] = ()  # the rules of feedback that spoke
    mistake: str = ""  # for a class's summary, such as "never update the bias"
    partial: bool = False  # right on ordinary inputs, and wrong only on guards or extreme cases
    notes: tuple[Note, ...] = ()
    draft: bool = False  # the mark is settled, and the feedback is still to come
    sketch: Sketch | None = None  # of a puzzle's answer, right or wrong

    @property
    def score(self) -> int:
        return int(self.status == "passed")

    @property
    def limit(self) -> bool:
        """Was it stopped by one of the limits in running/limits.py?"""
        return self.kind in ("limit", "memory")


def result_from_json(line: str) -> Result:
    result = Result(*json.loads(line))
    return result._replace(
        place=result.place and Place(*result.place),
        rules=tuple(result.rules),
        notes=tuple(Note(kind, file, tuple(at), text) for kind, file, at, text in result.notes),
    )


def notes_of(results: Iterable[Result]) -> list[Note]:
    """Each note once, though exercises in the same file share theirs."""
    return list(dict.fromkeys(note for result in results for note in result.notes))


class Refused(BaseException):
    """Why a learner's code cannot go on. `except Exception` does not swallow it."""

    def __init__(self, message: str, kind: Kind = "refused", status: Status = "error") -> None:
        super().__init__(message)
        self.kind: Kind = kind
        self.status: Status = status
