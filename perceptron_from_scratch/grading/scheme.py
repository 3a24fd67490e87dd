"""What counts, and for how much."""

from collections.abc import Iterable
from math import fsum
from pathlib import Path
from typing import NamedTuple

from ..exercises import (
    EXERCISES,
    Assignment,
    Exercise,
    Result,
    changed_since,
    read_assignment,
    with_fresh_examples,
)


class Scheme(NamedTuple):
    assignment: Assignment
    seed: int
    scaled_to: float | None = None  # a total, in place of the assignment's own
    is_named: bool = True  # False where no handout was named, so the whole course counts
    cautions: tuple[str, ...] = ()  # for the instructor

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return self.assignment.exercises

    @property
    def points(self) -> float:
        return self.scaled_to or self.assignment.total

    def worth(self, name: str) -> float:
        return self.assignment.worth(name) * self.points / self.assignment.total

    def share(self, result: Result) -> float:
        return self.assignment.share(result)

    def earned(self, result: Result) -> float:
        return self.worth(result.name) * self.share(result)

    def score(self, results: Iterable[Result]) -> float:
        return round(fsum(map(self.earned, results)), 2)


def read_scheme(
    handout: Path | None, extra: Path | None, seed: int, points: float | None
) -> Scheme:
    """`extra` has the solutions to an instructor's own exercises."""
    assignment = read_assignment(handout) if handout else Assignment(EXERCISES)
    graded = with_fresh_examples(assignment, extra, seed, add=not handout)
    changed = changed_since(assignment, extra) if extra and assignment.examples else []
    cautions = tuple(
        f"Careful: {name} now gives other answers than the handout's. The new ones count."
        for name in changed
    )
    return Scheme(graded, seed, points, bool(handout), cautions)
