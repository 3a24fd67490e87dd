"""Lines that only draw are folded away, and no others."""

import ast

import pytest

from perceptron_from_scratch.book import all_pages, folds_of
from perceptron_from_scratch.book.render import _code

# Each line that should be folded ends with a bar.
CELL = """\
line = draw.output_line(network)

# The picture|
left, right = draw.figure(|
    "Two", columns=2|
)|
|
for panel in [left, right]:|
    draw.frame(panel, WINDOW)|
    panel.set_title("both")|
for x in points:
    h = hidden(x)
    draw.dots(left, [h])|
    seen.append(h)
    if x[0] > 0:|
        draw.ring(left, [h])|
def frame(step):|
    "One step."|
    draw.boundary(right, step)|
def turned(angle):
    b = Vector([cos(angle), sin(angle)])
    draw.arrow(left, b)|
def draw_twice(x):|
    twice = 2 * x|
    draw.arrow(left, twice)|
draw_twice(x)|
print(draw.window_around(points))
draw.show("name", "Words.")|"""


def test_only_drawing_is_folded():
    parts = folds_of(CELL.replace("|", ""))
    marked = [
        f"{line}|" if only_draws else line
        for text, only_draws in parts
        for line in text.split("\n")
    ]
    assert "\n".join(marked) == CELL


@pytest.mark.parametrize("page", all_pages(), ids=lambda page: page.name)
def test_a_cell_is_all_there_and_what_shows_is_still_python(page):
    for cell in page.cells():
        if not cell.is_prose:
            assert "\n".join(part.text for part in folds_of(cell.text)) == cell.text
            shown, _, _ = (markdown := _code(cell.text)).partition("<details>")
            assert "draw.show(" not in shown
            assert set(cell.text.split("\n")) <= set(markdown.split("\n"))
            ast.parse(shown.removeprefix("```python").partition("```")[0])


def test_a_cell_that_only_draws_is_folded_with_its_imports():
    cell = "from math import pi\n\ndraw.show('pi', 'Words.')"
    assert folds_of(cell) == [(cell, True)]
    assert not folds_of("from math import pi")[0].only_draws
    assert not folds_of(f"{cell}\nprint(pi)")[0].only_draws
