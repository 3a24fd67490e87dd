"""What the checker says about one exercise."""

from typing import Literal, NamedTuple

Status = Literal["passed", "failed", "not_started", "error", "timeout"]

SECONDS = 2  # for each exercise. A right solution takes a few hundredths of one.
MEGABYTES = 512
PRINTED_CHARACTERS = 1_000_000


class Result(NamedTuple):
    name: str
    status: Status
    message: str = ""
    mistake: str = ""  # a known mistake's habit, such as "never update the bias"

    @property
    def score(self) -> int:
        return int(self.status == "passed")
