"""What counts, and for how much."""

from collections.abc import Callable, Iterable
from math import fsum
from typing import NamedTuple

from ..exercises import EXERCISES, FORMAT_1, Assignment, Exercise, Result
from .copies import Source, defines, find_work
from .files import File


class Scheme(NamedTuple):
    assignment: Assignment
    seed: int
    scaled_to: float | None = None  # a total, in place of the assignment's own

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


def as_handed_out(assignment: Assignment, submissions: Iterable[list[File]]) -> Assignment:
    """For an instructor who names no assignment: the whole course, as these students had it.

    The exercises added since format 1 count only if most of the class has some of them. So an old
    handout keeps its total, and one student's files cannot change the class's.
    """
    later = [exercise for exercise in EXERCISES if exercise.name not in FORMAT_1]
    if most_sent(
        submissions, lambda s: any(s.role == e.file and defines(s.data, e) for e in later)
    ):
        return assignment
    return assignment._replace(exercises=tuple(e for e in assignment.exercises if e not in later))


def most_sent(submissions: Iterable[list[File]], is_wanted: Callable[[Source], bool]) -> bool:
    """Of those who sent any code, did more than half send such a file?"""
    found = (find_work(files, EXERCISES).sources for files in submissions)
    votes = [any(map(is_wanted, sources)) for sources in found if sources]
    return 2 * sum(votes) > len(votes)
