"""Templates about what a layer does to the plane."""

from itertools import combinations
from math import degrees
from random import Random
from typing import Any

from ... import drawing as draw
from ...activations import sigmoid
from ...matrix import Matrix
from ...network import Layer
from ...perceptron import Perceptron
from ...vector import Vector
from ..figure import Figure
from ..notation import display, matrices, paragraphs, products, show
from ..problem import Problem
from ..typed_answers import LETTERS
from .networks import SIGMOID
from .sketching import (
    CLOCK,
    PICTURES,
    POINTS,
    QUARTERS,
    four_choices,
    graph_paper,
    o_clock,
    towards,
)
from .small_numbers import small, small_matrix, small_vector, spread_rows

ROWS = "Each row of W holds one unit's weights."
EDGES = {"right": (0, 1), "left": (0, -1), "top": (1, 1), "bottom": (1, -1)}  # a unit, and a side


def landing(random: Random, single: bool) -> Problem | None:
    w, b, x = small_matrix(random, 2, 2, 3), small_vector(random, 2, 3), small_vector(random, 2, 2)
    z = w @ x + b
    h = z.map(sigmoid)
    slips = {
        "The columns of W were used, in place of its rows.": w.transpose() @ x + b,
        "The sheet was not slid. Add b.": w @ x,
        "The sheet was slid too soon. Multiply by W, and then add b.": w @ (x + b),
        "The sheet was slid the wrong way. Add b.": w @ x - b,
        "The sigmoid sends a positive sum above 0.5, and a negative one below.": -z,
    }
    places, answer, mistakes = four_choices(
        random, h, {why: sums.map(sigmoid) for why, sums in slips.items()}
    )
    if any((one - other).norm() < 0.35 for one, other in combinations(places.values(), 2)):
        return None

    def sketch() -> None:
        before, after = draw.figure("Before the layer, and after", columns=2, size=(6.4, 3.3))
        graph_paper(before, range(-2, 3), range(-2, 3), "Input space")
        graph_paper(after, QUARTERS, QUARTERS, "Hidden space", "h")
        for panel, named in [(before, {"P": x}), (after, places)]:
            draw.dots(panel, named.values())
            draw.tags(panel, named)

    seen = [f"{name} is near {place:.1f}." for name, place in places.items()]
    return Problem(
        paragraphs(
            f"A layer computes h = sigmoid(W x + b). {SIGMOID} {ROWS}",
            matrices(W=w),
            f"With b = {show(b)}, on which of the four lettered points does P land?",
        ),
        paragraphs(
            f"P is at {show(x)}. Multiply by W, add b, and put each sum through the sigmoid.",
            display(
                *[
                    f"z{i} = {products(w[i], x, b[i])} = {show(z[i])}, so h{i} = {h[i]:.2f}"
                    for i in range(2)
                ]
            ),
        ),
        answer,
        mistakes,
        choices=POINTS,
        figure=Figure(
            f"In input space, P is at {show(x)}. In hidden space, {' '.join(seen)}", sketch
        ),
    )


def fish_eye(random: Random, single: bool) -> Problem | None:
    hour = random.randrange(12)
    rows = [towards(hour), towards(hour + small(random, 4, 2))]
    along = [Vector([row[1], -row[0]]) for row in rows]

    def start(unit: int, side: int) -> Vector:
        """A point on this side of the unit's boundary, and on the other's."""
        way = along[1 - unit]
        return 2 * way if side * rows[unit].dot(way) > 0 else -2 * way

    edge = random.choice(list(EDGES))
    unit, side = EDGES[edge]
    swapped = f"That point is on unit {unit}'s boundary, where h{unit} is 0.5. It lands on the"
    advice = {
        name: f"{swapped} {name} edge."
        if its_unit != unit
        else f"That point lands on the {name} edge. An arrow points to where its unit gives 1."
        for name, (its_unit, _) in EDGES.items()
        if name != edge
    }
    edges, answer, mistakes = four_choices(random, edge, {why: e for e, why in advice.items()})
    places = {letter: start(*EDGES[name]) for letter, name in edges.items()}

    def sketch() -> None:
        [panel] = draw.figure("Input space", size=(3.8, 3.7))
        draw.frame(panel, ((-3.4, 3.4), (-3.4, 3.4)))
        for i, row in enumerate(rows):
            draw.boundary(panel, Perceptron(row, 0), f"unit {i}", dashed=i == 1)
            for end in (-3, 3):
                draw.arrow(panel, 0.7 * row, start=end * along[i])
        draw.dots(panel, places.values())
        for letter, name in edges.items():  # beside its line, on the side with no arrows
            draw.note(panel, places[letter] - 0.45 * rows[1 - EDGES[name][0]], letter)

    seen = [f"Unit {i}'s arrows point to {o_clock(row)}." for i, row in enumerate(rows)] + [
        f"{letter} is on unit {1 - EDGES[name][0]}'s boundary, towards {o_clock(places[letter])} "
        "from the crossing."
        for letter, name in edges.items()
    ]
    return Problem(
        f"A layer has two sigmoid units, with large weights. {SIGMOID} The picture shows each "
        "unit's boundary, with arrows that point to where its weighted sum is positive. Hidden "
        "space is a square, with h0 across and h1 up. Which point lands nearest to the middle of "
        f"the square's {edge} edge?",
        f"There, h{1 - unit} is 0.5, so the point is on unit {1 - unit}'s boundary. And h{unit} is "
        f"nearly {max(side, 0)}, so unit {unit} is saturated: the point is well away from that "
        f"unit's boundary, on the side that its arrows point {'to' if side > 0 else 'away from'}.",
        answer,
        mistakes,
        choices=POINTS,
        figure=Figure(f"Two boundaries cross. {CLOCK} {' '.join(seen)}", sketch),
    )


def which_warp(random: Random, single: bool) -> Problem | None:
    columns = spread_rows(random, 4)
    w, (arms, spine) = columns.transpose(), columns
    why, slipped = "The arms follow a column of W, and not a row. So does the spine.", columns
    if random.random() < 0.15:  # far more of these draws are fit to use
        why = "The arms follow column 0, and the spine column 1."
        slipped = Matrix([spine, arms]).transpose()
    slips = {
        why: slipped,
        "That is a half turn out: every sign of W was reversed.": -1 * w,
        f"{why} Check the signs, too.": -1 * slipped,
    }
    warps, answer, mistakes = four_choices(random, w, slips)
    strokes = {letter: list(warp.transpose()) for letter, warp in warps.items()}
    for a, b in strokes.values():  # each F can be read, and any could be the right one
        if min(a.norm(), b.norm()) < 2.8 or not 61 < _angle(a, b) < 119:
            return None
    if any(max(map(_angle, *pair)) < 60 for pair in combinations(strokes.values(), 2)):
        return None

    def sketch() -> None:
        title = "The F in input space, and four pictures of hidden space (h0 across, h1 up)"
        before, *panels = draw.figure(title, columns=5, size=(8.4, 2.6))
        draw.frame(before, ((-1, 1), (-1, 1)), "Before", ("", ""))
        _ruled_f(before, Layer(Matrix([[1, 0], [0, 1]]), Vector([0, 0]), activation=float))
        for panel, letter in zip(panels, LETTERS):
            draw.frame(panel, draw.UNIT_SQUARE, letter, ("", ""))
            _ruled_f(panel, Layer(warps[letter], Vector([0, 0])))

    seen = [
        f"In {letter}, the arms point to {o_clock(across)}, and the spine to {o_clock(up)}."
        for letter, (across, up) in strokes.items()
    ]
    return Problem(
        paragraphs(
            f"A layer computes h = sigmoid(W x), with no bias. {SIGMOID} {ROWS}",
            matrices(W=w),
            "An ordinary letter F is painted on a grid, at the origin of the input space. There, "
            "its two arms point along (1, 0), and its spine, from foot to top, along (0, 1). "
            "Which picture shows it after the layer?",
        ),
        f"W sends (1, 0) to its column 0, so the arms point along {show(arms)}, to about "
        f"{o_clock(arms)}. It sends (0, 1) to its column 1, so the spine points along "
        f"{show(spine)}, to about {o_clock(spine)}. The sigmoid then bends the F a little, and "
        "does not turn it.",
        answer,
        mistakes,
        choices=PICTURES,
        figure=Figure(f"Each picture has an F on a bent grid. {CLOCK} {' '.join(seen)}", sketch),
    )


def _ruled_f(panel: Any, layer: Layer) -> None:
    panel.set(xticks=[], yticks=[])
    draw.grid(panel, ((-1, 1), (-1, 1)), layer, lines=7, samples=21, dashed=True)
    draw.patch(panel, draw.letter_f(height=0.7), layer)


def _angle(a: Vector, b: Vector) -> float:
    return degrees(a.angle_to(b))
