"""Problems to do with a pencil, each drawn afresh from a template.

>>> problem = draw("dot-product", seed=1)
>>> problem.mark(problem.solution)
Mark(right=True, message='Right.')
"""

from .catalogue import TEMPLATES, Template, draw, templates_in
from .notation import as_html
from .problem import Mark, Problem

__all__ = ["TEMPLATES", "Mark", "Problem", "Template", "as_html", "draw", "templates_in"]
