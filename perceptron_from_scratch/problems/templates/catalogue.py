"""The templates, in the book's order."""

from ...common import chapters_in
from ..problem import Problem
from ..template import Template
from . import algebra, classes, gates, networks, perceptrons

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
    """A problem from the template of this name."""
    return TEMPLATES[name].draw(seed, single=single)


def templates_in(chapters: str) -> list[Template]:
    """The templates of some chapters, given like 8, 1-10, "4,8-10" or all.

    >>> [template.name for template in templates_in("1, 8-9")]
    ['norm', 'one-update', 'one-epoch']
    """
    available = {template.chapter for template in TEMPLATES.values()}
    wanted = chapters_in(chapters, available, "problems")
    return [template for template in TEMPLATES.values() if template.chapter in wanted]
