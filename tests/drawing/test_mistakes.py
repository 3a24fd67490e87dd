"""A wrong drawing call gets an error that says what to write, and a huge one is refused."""

import re

import pytest

from perceptron_from_scratch import (
    Perceptron,
    Vector,
    drawing as draw,
    random_network,
    sigmoid,
    twenty_points,
)
from perceptron_from_scratch.common import InputError

NAMES = {
    "draw": draw,
    "Vector": Vector,
    "Perceptron": Perceptron,
    "sigmoid": sigmoid,
    "examples": twenty_points(),
    "network": random_network([2, 2, 1]),
    "wide": random_network([2, 5, 1]),
    "WINDOW": ((-2, 2), (-1, 1)),
}
UNDER_BOTH = {
    "draw.points([panel], examples)": "not a list of 1 panel",
    "draw.points(examples, panel)": "the panel must be a panel",
    "draw.points(panel, [1, 2])": "(features, label) pair",
    "draw.points(panel, [([1, 2, 3], 0)])": "has 3",
    "draw.dots(panel, Vector([1, 2]))": "square brackets",
    "draw.curve(panel, [Vector([1, 2]), Vector([2, 3])])": "a list of such lists",
    "draw.arrow(panel, 3)": "vector must be a Vector",
    "draw.arrow(panel, Vector([1, 2, 3]))": "solid=[0]",
    "draw.frame(panel, (-2, 2))": "((left, right), (bottom, top))",
    "draw.frame(panel, ((0, 0), (0, 1)))": "some width",
    "draw.frame(panel, WINDOW, axes='xy')": "axes must be a list",
    "draw.boundary(panel, network)": "must be a Perceptron",
    "draw.boundary(panel, Perceptron(Vector([1, 2, 3])))": "this perceptron takes 3",
    "draw.grid(panel, WINDOW, network)": "network.layers[0]",
    "draw.hidden_space(panel, wide.layers[0], examples)": "has 5 units",
    "draw.graph(panel, sigmoid(1))": "no round brackets",
    "draw.cube(panel, 0, 1)": "not a flat panel",
    "draw.series(panel, [1, 2], ('a', 'b'))": "a dictionary",
    "draw.series(panel, {'a': [1, 2]}, ('a', 'b'), at=[1])": "`at` has 1 place",
    "draw.pictures(panel, [Vector([1, 2, 3])], ['a'])": "`side`",
    "draw.confusion(panel, [[1, 2]])": "square",
    "draw.figure('Title', columns=0)": "from 1 up",
    "draw.figure('Title', size=(1000, 3))": "1 to 40 inches",
    "draw.animate('a', 'A.', lambda frame: None, [])": "from 1 to 5,000 frames",
    "draw.animate('a', 'A.', lambda: None, [1])": "needs 1 parameter",
    "draw.sliders('a', 'A.', lambda a, b: None, [draw.Slider('a', 0, 1, 0)])": "given 1 slider",
    "draw.sliders('a', 'A.', lambda a: None, [(0, 1)])": "draw.Slider(",
    "draw.Slider('a', 1, 0, 0)": "low below high",
    "draw.Slider('a', 0, 1, 2)": "its value between",
    "draw.Slider(0, 1, 0.5, 0.1)": "a name and three numbers",
    "draw.figure('Title', columns=1000, rows=1000)": "from 1 to 64 panels",
    "draw.animate('a', 'A.', lambda frame: None, range(10**12))": "from 1 to 5,000 frames",
    "draw.grid(panel, WINDOW, lines=10**9)": "too large to draw",
    "draw.grid(panel, ((0, 1e-9), (0, 1)))": "too large to draw",
    "draw.regions(panel, network, samples=10**5)": "too large to draw",
    "draw.class_regions(panel, network, samples=10**5)": "too large to draw",
    "draw.pictures(panel, [Vector([1] * 64)] * 2000, [])": "too large to draw",
}
UNDER_SVG = {
    "draw.arrow(panel, Vector([1, 1]), colour='gren')": "'gren' is not a colour",
    """draw.arrow(panel, Vector([1, 1]), colour='red" onload="x')""": "not a colour",
    "draw.graph(panel, lambda z: None)": "ordinary numbers",
    "panel.plot([1], [1], 'ro')": "a list each for x and y",
    "panel.plot([1, 2], [1])": "have 2 and 1",
    "panel.plot([1], [1], glow=3)": "cannot be drawn with glow=",
    "panel.plot([1], [1], marker='?')": "marker can be",
    "panel.plot([1], [1], linewidth='\"/><a')": "must be a number",
    "panel.set(facecolor='red')": "cannot be given facecolor=",
    "panel.imshow([[1, 2]])": "(red, green, blue)",
    "panel.plot(range(300_000), range(300_000))": "too large to draw",
    "[panel.plot([0] * 1000, [0] * 1000) for _ in range(10**9)]": "too large to draw",
    "draw.show('a', 'A.'), draw.show('b', 'B.')": "no figure to show",
}


def attempt(call):
    [panel] = draw.figure("A test")
    eval(call, NAMES | {"panel": panel})


@pytest.mark.parametrize("call", UNDER_BOTH)
def test_under_matplotlib(call, tmp_path):
    with pytest.raises(InputError, match=re.escape(UNDER_BOTH[call])), draw.saving_to(tmp_path):
        attempt(call)


@pytest.mark.parametrize(("call", "cause"), (UNDER_BOTH | UNDER_SVG).items())
def test_under_svg(call, cause):
    with pytest.raises(InputError, match=re.escape(cause)), draw.painting_svg(lambda picture: None):
        attempt(call)


def test_a_missing_argument_shows_the_whole_call():
    with pytest.raises(TypeError, match=re.escape("draw.points(panel, examples, names)")):
        draw.points(twenty_points())


def test_a_method_that_only_matplotlib_has_is_named_with_those_that_there_are():
    with pytest.raises(AttributeError, match="no `scatter`.* plot, "):
        draw.svg_of(lambda: attempt("panel.scatter([1], [1])"))
