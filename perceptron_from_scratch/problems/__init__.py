"""Problems to do with a pencil, each drawn afresh from a template.

>>> problem = draw("dot-product", seed=1)
>>> problem.mark(problem.solution)
Mark(right=True, message='Right.')

The kinds of problem are in templates/, and the ways to write out a quiz are in formats/. Both
build on the files here, which know of neither.
"""

from .formats import QUIZ_FILES, require_importable, write_quiz
from .practice import practice_problems
from .problem import Mark, Problem
from .quiz import make_quiz
from .rendering import as_html, problem_html, wrapped
from .templates import TEMPLATES, draw, templates_in

__all__ = [
    "QUIZ_FILES",
    "TEMPLATES",
    "Mark",
    "Problem",
    "as_html",
    "draw",
    "make_quiz",
    "practice_problems",
    "problem_html",
    "require_importable",
    "templates_in",
    "wrapped",
    "write_quiz",
]
