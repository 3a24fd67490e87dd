"""Every kind of problem: a file for each subject, and the catalogue that lists them."""

from .catalogue import TEMPLATES, draw, templates_in

__all__ = ["TEMPLATES", "draw", "templates_in"]
