"""Many versions of one quiz, each with a problem from every template chosen."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from ..common import InputError
from .problem import Problem
from .template import Template

MOST_VERSIONS = 1000
REDRAWS = 20


class Quiz(NamedTuple):
    seed: int
    code: str  # tells one quiz from another, and does not give the seed away
    pools: dict[Template, list[Problem]]  # each template's problem for version 1, 2, ...

    @property
    def title(self) -> str:
        return f"Perceptron quiz {self.code}"

    @property
    def versions(self) -> list[list[tuple[Template, Problem]]]:
        return [list(zip(self.pools, problems)) for problems in zip(*self.pools.values())]


def make_quiz(templates: Sequence[Template], versions: int, seed: int) -> Quiz:
    """A problem depends on its template, its version and the seed, and on nothing else."""
    if not 1 <= versions <= MOST_VERSIONS:
        raise InputError(f"A quiz can have from 1 to {MOST_VERSIONS} versions, not {versions}.")
    pools = {template: _pool(template, versions, seed) for template in templates}
    texts = "".join(problem.text for pool in pools.values() for problem in pool)
    return Quiz(seed, sha256(texts.encode()).hexdigest()[:6], pools)


def _pool(template: Template, versions: int, seed: int) -> list[Problem]:
    pool, seen = [], set()
    for version in range(versions):
        for redraw in range(REDRAWS):
            problem = template.draw(f"{seed} {version} {redraw}", single=True)
            if problem.text not in seen:
                break
        pool.append(problem)
        seen.add(problem.text)
    return pool
