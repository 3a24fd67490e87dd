"""Running a page once, so that tests can check its prose against its own variables."""

from functools import cache
from types import SimpleNamespace

import pytest
from both_painters import draw_twice
from slow_results import FOLDER, keep

from perceptron_from_scratch.book import Answer, Code, Page, find_page, run_page

PICTURES = {}  # the SVG painter's picture of each matplotlib figure


def ran(name):
    """A page's variables once it has run, with what it `printed`, and its `figures`."""
    blocks, left = _run(find_page(str(name)))
    return _outcome(blocks, left)


def answered(name, number):
    """The same, once the page has run and then this answer of it."""
    blocks, left = _run(find_page(str(name)))
    [answer] = [block for block in blocks if isinstance(block, Answer) and block.number == number]
    return _outcome(answer.blocks, left)


def _outcome(blocks, left):
    code = [block for block in blocks if isinstance(block, Code)]
    figures = [figure for block in code for figure in left[block.cell].figures]
    printed = "".join(block.printed for block in code)
    return SimpleNamespace(**left[code[-1].cell].names | {"figures": figures, "printed": printed})


@cache
def _run(page):
    """The page's blocks, as the book has them, and the names and figures that each cell left."""
    left, figures, run_cell = {}, [], Page.run

    def run(page, cell, names):
        run_cell(page, cell, names)
        left[cell] = SimpleNamespace(names=names, figures=figures.copy())
        figures.clear()

    def shown(name, description, figure, picture):
        figures.append((name, description, figure))
        PICTURES[figure] = picture

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Page, "run", run)
        draw_twice(patch, shown)
        return keep(page.name, run_page(page, FOLDER / "figures")), left
