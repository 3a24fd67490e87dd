"""The problems of a practice, in the order that they are asked."""

from collections.abc import Iterator, Sequence
from itertools import count

from .problem import Problem
from .template import Template


def practice_problems(
    templates: Sequence[Template], seed: int
) -> Iterator[tuple[Template, Problem]]:
    """One from each template in turn, and round again with new numbers, without end."""
    for lap in count():
        for template in templates:
            yield template, template.draw(f"{seed} {lap}")
