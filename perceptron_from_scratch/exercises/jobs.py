"""What runner.py and worker.py say to each other.

A job is sent as a pickle. The answer is lines of text: `STARTING` and an exercise's name, a result
in JSON, `null` once all is done, and `END` with the exit status. Any others are a crash report.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .assignment import Examples
from .catalogue import Exercise
from .results import Result
from .source import Files

STARTING = "starting "
END = "ended "


class Job(NamedTuple):
    files: Files
    exercises: Sequence[Exercise]
    seed: int
    examples: Examples
    only: str | None
    known: Sequence[Result] = ()  # from before a crash
    scratch: str = ""  # a folder for the worker to make, work in and remove
