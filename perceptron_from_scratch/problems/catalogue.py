"""The templates, in the book's order, and how a problem is drawn from one."""

import re
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from . import algebra, classes, gates, networks, perceptrons
from .problem import Problem


class Template(NamedTuple):
    """`attempt(random, single)` draws some numbers, and gives None if they will not do.

    If `single` is true, the problem must ask for one number or one choice, as a quiz does.
    """

    name: str
    chapter: int
    title: str
    attempt: Callable[[Random, bool], Problem | None]


TEMPLATES = {
    template.name: template
    for template in [
        Template("norm", 1, "A vector's norm", algebra.norm),
        Template("dot-product", 4, "A dot product", algebra.dot_product),
        Template("angle", 4, "An angle", algebra.angle),
        Template("matrix-product", 4, "A matrix product", algebra.matrix_product),
        Template("axis-crossing", 7, "Crossing an axis", perceptrons.axis_crossing),
        Template("which-side", 7, "Which side of the line?", perceptrons.which_side),
        Template("one-update", 8, "One update", perceptrons.one_update),
        Template("one-epoch", 9, "One epoch", perceptrons.one_epoch),
        Template("logic-gate", 10, "A logic gate", gates.logic_gate),
        Template("separable", 10, "Separable or not?", gates.separable),
        Template("forward-pass", 12, "A forward pass", networks.forward_pass),
        Template("inverse", 18, "An inverse", algebra.inverse),
        Template("undo-layer", 18, "Undoing a layer", networks.undo_layer),
        Template("gradient", 21, "A gradient", networks.gradient),
        Template("standardise", 23, "Standardising", networks.standardise),
        Template("winner", 24, "Three classes", classes.winning_class),
        Template("softmax", 25, "Softmax", classes.softmax_probability),
    ]
}


def draw(name: str, seed: int | str, *, single: bool = False) -> Problem:
    """The template's first fair problem for this seed."""
    random = Random(f"{name} {seed} {single}")
    while True:
        problem = TEMPLATES[name].attempt(random, single)
        if problem and problem.is_fair():
            return problem


def templates_in(chapters: str) -> list[Template]:
    """The templates of some chapters, given like 8, 1-10, "4,8-10" or all.

    >>> [template.name for template in templates_in("1, 8-9")]
    ['norm', 'one-update', 'one-epoch']
    """
    if chapters.strip().lower() == "all":
        return list(TEMPLATES.values())
    wanted: set[int] = set()
    text = re.sub(r"\s*[-\N{EN DASH}]\s*", "-", chapters)
    for part in text.replace(",", " ").split() or [""]:
        found = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise ValueError(f"Give chapters like 8, 1-10 or 4,8-10, not {chapters!r}.")
        wanted.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    templates = [template for template in TEMPLATES.values() if template.chapter in wanted]
    if not templates:
        *others, last = sorted({template.chapter for template in TEMPLATES.values()})
        raise ValueError(
            f"There are no problems for chapter{'s' * (len(wanted) > 1)} {chapters}. "
            f"The chapters that have some are {', '.join(map(str, others))} and {last}."
        )
    return templates
