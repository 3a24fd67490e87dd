"""Where a question says to change a cell, the chapter still runs, and shows the answer."""

import pytest

from perceptron_from_scratch import drawing as draw
from perceptron_from_scratch.book import find_page

# A chapter, some of its code, the reader's change to that, and words that are then to be seen.
EDITS = [
    (5, "w = Vector([1, 1])", "w = Vector([10, 10])", "10 of 10 are right"),
    (5, "w = Vector([1, 1])", "w = Vector([-1, -1])", ">0 of 10 are right"),
    (6, "Vector([1, 1]), bias)", "Vector([0, 0]), bias)", "b =  0: [0, 0, 0, 0, 0]"),
    (7, "Vector([1, 2]), -2", "Vector([100, 200]), -200", "axes at (0, 1) and (2, 0)\n"),
    (7, "Vector([1, 2]), -2", "Vector([1, 0]), -2", "axes at (2, 0)\n"),
    (7, "Vector([1, 2]), -2", "Vector([0, 1]), -2", "axes at (0, 2)\n"),
    (7, "Vector([1, 2]), -2", "Vector([0, 0]), -2", "axes at no point"),
    (8, "Vector([3, 0.5])", "Vector([0, 0])", "w (0, 0) -> (-1, 2)"),
    (8, "updated(x, label=1)", "updated(x, label=1, learning_rate=0.25)", "0.0, 1.5]"),
    (11, "Vector([2, 1]), bias=0", "Vector([1, 1.2]), bias=-1.4", "score 90%"),
    (13, "Vector([1, 2]))", "Vector([1, 2]), activation=lambda z: 0.5 + z / 30)", "65% right"),
    (13, "bias=Vector([0, 0])", "bias=Vector([5, 0])", "   0: h0 moves 0.06"),
    (14, "Vector([1, 1]), bias=-1.2", "Vector([0.6, 0.9]), bias=-0.96", "the line gets 100%"),
    (14, "Vector([-2, 6])", "Vector([0, 0])", "One line gets 50% right"),
    (16, "Matrix([[10, -1],", "Matrix([[10, 0],", "can do: 20 of 20"),
    (16, "Layer(W, b, activation=relu)", "Layer(-1 * W, b, activation=relu)", "ReLU: True"),
    (18, "Vector([-1.2])", "Vector([-1.5])", "h = (0.5, 1.0)"),
    (18, "Vector([-1.2])", "Vector([-3])", "logit(0.2)"),  # no curve at all
    (19, "[[1, 1]]), bias=Vector([-1.2])", "[[10, 10]]), bias=Vector([-12])", "21 of the 21"),
    (19, "[[10, -1], [-1, 10]]", "[[5, 5], [-5, 5]]", "11 of the 21"),
]


@pytest.mark.parametrize(("chapter", "old", "new", "words"), EDITS)
def test_the_change_can_be_made_and_seen(capsys, chapter, old, new, words):
    page, pictures, names = find_page(str(chapter)), [], {}
    cells = [cell for cell in page.cells() if not cell.is_prose]
    assert sum(cell.text.count(old) for cell in cells) == 1
    with draw.painting_svg(pictures.append):
        for cell in cells:
            page.run(cell._replace(text=cell.text.replace(old, new)), names)
    assert words in capsys.readouterr().out + "".join(picture.svg() for picture in pictures)
