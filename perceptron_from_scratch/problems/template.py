"""A kind of problem, and how a fair one is drawn from it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from .problem import Problem


class Template(NamedTuple):
    """`attempt(random, single)` draws some numbers, and gives None if they will not do.

    If `single` is true, the problem must ask for one number or one choice, as a quiz does.
    """

    name: str
    chapter: int
    title: str
    attempt: Callable[[Random, bool], Problem | None]

    def draw(self, seed: int | str, *, single: bool = False) -> Problem:
        """The first fair problem for this seed."""
        random = Random(f"{self.name} {seed} {single}")
        while True:
            problem = self.attempt(random, single)
            if problem and problem.is_fair():
                return problem
