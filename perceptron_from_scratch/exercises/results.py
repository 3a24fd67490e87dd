"""What the checker says about one exercise."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Status = Literal["passed", "failed", "not_started", "error", "timeout"]


class Result(NamedTuple):
    name: str
    status: Status
    message: str = ""
    mistake: str = ""  # a known mistake's habit, such as "never update the bias"
    partial: bool = False  # right on ordinary inputs, and wrong only on guards or extreme cases
    limit: bool = False  # stopped by one of the limits in limits.py
    identical: bool = False  # it passed, with the same body as the library's
    notes: tuple[str, ...] = ()  # about the exercise's file. They cost nothing.

    @property
    def score(self) -> int:
        return int(self.status == "passed")


def notes_of(results: Iterable[Result]) -> list[str]:
    """Each note once, though exercises in the same file share theirs."""
    return list(dict.fromkeys(note for result in results for note in result.notes))


class Refused(BaseException):
    """Something that an exercise may not do. `except Exception` does not swallow it."""


class Exhausted(Refused):
    """The code has done, or printed, far more than any right answer would."""

    def __init__(self, message: str, status: Status = "timeout") -> None:
        super().__init__(message)
        self.status = status
