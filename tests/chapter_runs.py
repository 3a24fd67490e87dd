"""Running a chapter once, so that tests can check its prose against its own variables."""

import io
from contextlib import redirect_stdout
from functools import cache
from types import SimpleNamespace

import matplotlib.pyplot as plt
import pytest

from perceptron_from_scratch import drawing
from perceptron_from_scratch.book.chapters import find_page
from perceptron_from_scratch.drawing.output import add_legend


@cache
def ran(name):
    """A page's variables once it has run, with what it `printed`, and its `figures`."""
    page = find_page(str(name))
    return _run(page, page.cells(), {})


@cache
def answered(name, number):
    """The same, once the page has run and then this answer of it."""
    page = find_page(str(name))
    return _run(page, page.answers()[number], dict(vars(ran(name))))


def _run(page, cells, namespace):
    """The figures are built, but not drawn."""
    figures = []

    def show(name, description):
        add_legend(plt.gcf())
        figures.append((name, description, plt.gcf()))
        plt.close()

    def animate(name, description, draw_frame, frames):
        draw_frame(frames[-1])
        show(name, description)

    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as printed:
        patch.setattr(drawing, "show", show)
        patch.setattr(drawing, "animate", animate)
        for cell in cells:
            if not cell.is_prose:
                page.run(cell, namespace)
    return SimpleNamespace(**namespace | {"figures": figures, "printed": printed.getvalue()})
