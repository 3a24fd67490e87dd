"""The templates, in the book's order."""

from ...common import chapters_in
from ..problem import Problem
from ..template import Template
from . import algebra, classes, gates, networks, overfitting, perceptrons, regions, warps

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
        Template("landing", 13, "Where does it land?", warps.landing),
        Template("fish-eye", 14, "Through the fish-eye", warps.fish_eye),
        Template("which-warp", 15, "Which warp?", warps.which_warp),
        Template("step-corners", 16, "The best after a step", regions.step_corners),
        Template("which-region", 17, "Which region?", regions.which_region),
        Template("inverse", 18, "An inverse", algebra.inverse),
        Template("undo-layer", 18, "Undoing a layer", networks.undo_layer),
        Template("which-threshold", 19, "Which threshold?", regions.which_threshold),
        Template("gradient", 21, "A gradient", networks.gradient),
        Template("how-many-units", 22, "How many units?", regions.how_many_units),
        Template("standardise", 23, "Standardising", networks.standardise),
        Template("winner", 24, "Three classes", classes.winning_class),
        Template("softmax", 25, "Softmax", classes.softmax_probability),
        Template("early-stop", 27, "When to stop", overfitting.early_stop),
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
