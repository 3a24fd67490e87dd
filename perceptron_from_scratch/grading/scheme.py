"""What counts, and for how much."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from math import fsum
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from ..exercises import (
    EXERCISES,
    Assignment,
    Exercise,
    Result,
    add_up,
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
    is_seed_stated: bool = True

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
        return rounded(fsum(map(self.earned, results)))

    def out_of(self, score: float) -> str:
        return f"{score:.12g} of {self.points:.12g}"


def rounded(points: float) -> float:
    """To hundredths, as on paper: a half goes up.

    >>> rounded(18.125), rounded(1.005), rounded(50 / 27), rounded(4.999)
    (18.13, 1.01, 1.85, 5)
    """
    return add_up([float(Decimal(f"{points:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP))])


def fresh_seed() -> int:
    """One that no student can foresee, and never the 0 that they check with."""
    return SystemRandom().randrange(1, 10**9)


def read_scheme(
    handout: Path | None, extra: Path | None, stated_seed: int | None, points: float | None
) -> Scheme:
    """`extra` has the solutions to an instructor's own exercises."""
    seed = fresh_seed() if stated_seed is None else stated_seed
    assignment = read_assignment(handout) if handout else Assignment(EXERCISES)
    graded = with_fresh_examples(assignment, extra, seed, add=not handout)
    changed = changed_since(assignment, extra) if extra and assignment.examples else []
    cautions = tuple(
        f"Careful: {name} now gives other answers than the handout's. The new ones count."
        for name in changed
    )
    return Scheme(graded, seed, points, bool(handout), cautions, stated_seed is not None)
