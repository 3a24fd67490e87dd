"""Each chapter's ways into the playground, with the data and the weights that it uses."""

from collections.abc import Callable
from itertools import product

_RANDOM = "hidden=2&seed=1"  # the weights that chapter 21 starts from
_ZERO = "w0=0&w1=0&b=0"
_NO_TIES = "w0=0&w1=0&b=-0.5"
_NETWORK = "model=network"
_RINGS = f"{_NETWORK}&data=rings&points=200"
_SPIRALS = f"{_NETWORK}&data=spirals&points=200"
_NOISY = f"{_NETWORK}&data=moons&noise=0.3&draw=4&hidden=8&activation=tanh&seed=1"
_SHIFT = "data=no+points&added=0.5,0.5,0_1.5,0.5,0_0.5,1.5,0_2,2.5,1_3,1.5,1"
_STRIPS = "-2,1.6,1_-0.4,0.4,1_2,-1.4,1_3,-2.1,1_-3,2.1,0_-1.2,0.8,0_0.8,-0.7,0_2.4,-1.9,0"

_LINKS = {
    4: {"Turn w, and watch the sign of w . x": "data=no+points&w0=2&w1=1&b=0&bias=fixed"},
    5: {"Split the leaves": "data=10+leaves&w0=1&w1=1&b=0&bias=fixed"},
    6: {"Slide the boundary with the bias": f"{_SHIFT}&w0=1&w1=1&b=0"},
    7: {"Find where the step fires": "data=no+points&added=3,1,1_0,1,0_-2,-1,0&w0=1&w1=2&b=-2"},
    8: {
        "Add x": "data=no+points&added=-1,2,1&w0=3&w1=0.5&b=0&bias=fixed",
        "Subtract x": "data=no+points&added=-1,2,0&w0=1.5&w1=2&b=0&bias=fixed",
    },
    9: {"Step through the training": f"data=110+leaves&{_ZERO}"},
    10: {"Learn AND": f"data=AND&{_NO_TIES}", "Fail to learn XOR": f"data=XOR&{_NO_TIES}"},
    11: {"Try one line on the twenty points": "data=20+points&w0=2&w1=1&b=0"},
    12: {"Follow a point through the network": _NETWORK},
    13: {
        "Warp the grid": f"{_NETWORK}&w00=4&w01=1&b0=1&w10=-1&w11=3&b1=2&c=-1.6",
        "Magnify it with chapter 12's layer": _NETWORK,
    },
    14: {"Look through the fish-eye lens": _NETWORK},
    15: {
        "Move the weights": _NETWORK,
        "Start from a weak lens": f"{_NETWORK}&w00=0.5&w01=-0.05&w10=-0.05&w11=0.5",
    },
    16: {"Step": f"{_NETWORK}&activation=step", "ReLU": f"{_NETWORK}&activation=ReLU"},
    17: {"Place the output line yourself": f"{_NETWORK}&v0=1&v1=0.2&c=-0.4"},
    18: {"Drag the line, and watch the curve": _NETWORK},
    19: {"Slide the threshold from contour to contour": f"{_NETWORK}&threshold=0.4"},
    20: {"Train across a narrow margin": f"data=no+points&added={_STRIPS}&{_ZERO}"},
    21: {
        "Watch a network learn XOR": f"{_NETWORK}&data=XOR&{_RANDOM}",
        "Watch it learn the twenty points": f"{_NETWORK}&{_RANDOM}",
    },
    22: {
        "See two units fail on the rings": f"{_RINGS}&{_RANDOM}",
        "Learn the rings with three": f"{_RINGS}&hidden=3",
        "Learn the spirals with two layers": f"{_SPIRALS}&hidden=8,8&activation=tanh&seed=3",
    },
    26: {
        "Train with tanh": f"{_NETWORK}&data=XOR&activation=tanh&{_RANDOM}",
        "A dead ReLU": f"{_NETWORK}&activation=ReLU&w00=1&w01=1&b0=0&w10=1&w11=-1&b1=-5",
        "ReLU draws in straight pieces": f"{_RINGS}&hidden=4&activation=ReLU&seed=1",
        "Three sigmoid layers start slowly": f"{_RINGS}&hidden=4,4,4&seed=1",
        "Three tanh layers do not": f"{_RINGS}&hidden=4,4,4&activation=tanh&seed=1",
    },
    27: {
        "Overfit 40 noisy points": f"{_NOISY}&points=40",
        "Cure it with 300": f"{_NOISY}&points=300",
    },
}


def _dotted(is_inside: Callable[[float, float], bool]) -> str:
    """A region, as the labels of a lattice of points."""
    lattice = product([step / 2 - 2.25 for step in range(10)], repeat=2)
    return "data=no+points&added=" + "_".join(f"{x},{y},{is_inside(x, y):d}" for x, y in lattice)


# One case of each puzzle that fits, with weights that do not solve it.
_START = f"{_NETWORK}&seed=1&hidden="
_PUZZLES = {
    "line_through": _dotted(lambda x, y: y < 2 * x - 1) + "&w0=1&w1=1&b=0",
    "unfold_xor": f"{_START}2&data=no+points&added=-1,-2,1_1,-1,0_2,2,1_0,1,0",
    "mirrored": f"{_NETWORK}&w00=-10&w01=1&w10=1&w11=-10",
    "diamond": f"{_START}4&activation=ReLU&" + _dotted(lambda x, y: abs(x - 0.5) + abs(y) < 1.75),
    "stripe": f"{_START}2&" + _dotted(lambda x, y: -0.25 < y - x < 1.75),
    "wedge": f"{_START}2&" + _dotted(lambda x, y: -1 < y < x + 0.25),
    "strictest_threshold": f"{_NETWORK}&v0=2&v1=0.2&c=-1&threshold=0.75",
    "fence": f"{_START}3&" + _dotted(lambda x, y: y > -1.5 and y + 2 * abs(x) < 2),
    "islands": f"{_START}6,2&"
    + _dotted(lambda x, y: 0.5 < x < 1.75 - y < 3.25 or -2 < x < y - 1.75 < 0.25),
}


def puzzle_link(name: str) -> str:
    return f"playground.html#{_PUZZLES[name]}" if name in _PUZZLES else ""


def links(chapter: int) -> list[tuple[str, str]]:
    """The words and the address of each link."""
    if chapter == 28:
        return [("Draw a digit of your own", "digit.html")]
    found = _LINKS.get(chapter, {})
    return [(words, f"playground.html#{settings}") for words, settings in found.items()]
