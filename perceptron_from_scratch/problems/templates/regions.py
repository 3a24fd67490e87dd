"""Templates about the regions that a network gives to each class."""

from itertools import pairwise, product
from random import Random

from ... import drawing as draw
from ...activations import sigmoid
from ...common import listed, plural
from ...matrix import Matrix
from ...network import Layer, Network
from ...perceptron import Perceptron
from ...vector import Vector
from ..figure import Figure
from ..notation import display, matrices, paragraphs, products, show, table, total
from ..problem import Problem
from .networks import SIGMOID
from .sketching import (
    CLOCK,
    PICTURES,
    QUARTERS,
    four_choices,
    graph_paper,
    o_clock,
    towards,
)
from .small_numbers import small, spread_rows

NO_BIAS = Vector([0, 0])
CORNERS = [Vector(corner) for corner in product([0, 1], repeat=2)]
REGIONS = {
    "bottom left": (-1, -1),
    "top left": (-1, 1),
    "bottom right": (1, -1),
    "top right": (1, 1),
}
HOURS = [(quarter + 0.5) / 4 for quarter in range(48)]
ISLANDS = [
    [(0, 0), (3, 0), (0, 3)],
    [(0, 0), (4, 0), (2, 2)],
    [(0, 0), (3, 0), (3, 2), (0, 2)],
    [(0, 0), (4, 0), (2, 2), (0, 2)],
    [(0, 0), (2, 0), (4, 2), (2, 2)],
    [(0, 0), (4, 0), (4, 2), (2, 4), (0, 2)],
    [(0, 0), (4, 0), (4, 1), (2, 3), (0, 3)],
    [(0, 0), (2, 0), (4, 2), (4, 4), (2, 4), (0, 2)],
]


def step_corners(random: Random, single: bool) -> Problem | None:
    right, up = towards(3 + random.uniform(-0.6, 0.6)), towards(random.uniform(-0.6, 0.6))
    counts = {region: random.sample(range(4), 2) for region in REGIONS}  # so there is no tie
    first, second, third, fourth = (ones > zeros for zeros, ones in counts.values())
    is_xor = first == fourth != second == third
    if first == second == third == fourth or (not is_xor and random.random() < 0.8):
        return None  # which leaves an XOR nearly half the time
    examples = []
    for region, (across, along) in REGIONS.items():
        labels = [0] * counts[region][0] + [1] * counts[region][1]
        for label, slot in zip(labels, random.sample(list(product([1, 2, 3], repeat=2)), 9)):
            a, b = (0.7 * steps + random.uniform(-0.2, 0.1) for steps in slot)
            examples.append((across * a * right + along * b * up, label))
    commoner = sum(map(max, counts.values()))
    best, sums = commoner, total(map(max, counts.values()))
    verdict = "One straight line can give the corners those classes, since they do not make an XOR."
    mistakes = {}
    if is_xor:
        cost, cheapest = min((abs(a - b), region) for region, (a, b) in counts.items())
        best, sums = commoner - cost, f"{sums} - {cost}"
        verdict = (
            "But those classes make an XOR, so one straight line can give only three corners "
            f"theirs. It costs least to give the {cheapest} region its other class."
        )
        mistakes = {"The commoner classes make an XOR, which no output unit can give.": [commoner]}

    def sketch() -> None:
        [panel] = draw.figure("Input space", size=(3.8, 3.7))
        draw.frame(panel, ((-3, 3), (-3, 3)))
        for way in (right, up):
            draw.boundary(panel, Perceptron(Vector([way[1], -way[0]]), 0), dashed=True)
        for label, (marker, fill) in enumerate([("o", "none"), ("^", draw.BLACK)]):
            look = {"marker": marker, "markerfacecolor": fill, "markersize": 8, "linestyle": ""}
            columns = zip(*(x for x, its_label in examples if its_label == label))
            panel.plot(*columns, **look, color=draw.BLACK, label=f"class {label}", zorder=4)

    seen = [
        f"The {region} region has {zeros} of class 0 and {ones} of class 1."
        for region, (zeros, ones) in counts.items()
    ]
    return Problem(
        "The dashed lines are the boundaries of a network's two hidden units. They use the step, "
        "so each gives 1 on one side of its line, and 0 on the other. You may choose any weights "
        "and bias for the network's one output unit. At most how many of these "
        f"{len(examples)} points can the network get right?",
        paragraphs(
            "The step sends each region to one corner of hidden space, so all of its points get "
            "the same prediction. The best is the commoner class there.",
            table(
                ["region", "class 0", "class 1", "right"],
                *[[region, *pair, max(pair)] for region, pair in counts.items()],
            ),
            f"{verdict} So the most is {sums} = {best}.",
        ),
        [best],
        {
            "Points in one region share a corner, so no output unit can part them.": [
                len(examples)
            ],
            "A region that holds both classes still gets its commoner class right.": [
                sum(max(pair) for pair in counts.values() if 0 in pair)
            ],
            "That is how many it must get wrong.": [len(examples) - best],
            **mistakes,
        },
        figure=Figure(f"Two lines cross, among the points. {' '.join(seen)}", sketch),
    )


def which_region(random: Random, single: bool) -> Problem | None:
    w, size = 5 * spread_rows(random, 2), random.choice([2, 4, 6])
    v, corners = Vector([size * small(random, 1) for _ in range(2)]), random.choice([1, 3])

    def bias(weights: Vector, count: int) -> float:
        """The one that gives class 1 this many corners."""
        return -sum(weights) / 2 + (count - 2) * size / 2

    def network(weights: Vector, count: int) -> Network:
        output = Layer(Matrix([weights]), Vector([bias(weights, count)]))
        return Network([Layer(w, NO_BIAS), output])

    c = bias(v, corners)
    other = random.choice([-v, Vector([-v[0], v[1]]), Vector([v[0], -v[1]])])
    slips = {
        "That is class 0. Class 1 is where v . h + c is above 0.": network(-v, 4 - corners),
        "A hidden unit gives 1 on the side that its row points to, and a negative weight in v "
        "favours the other side.": network(other, corners),
        f"That shades {plural(4 - corners, 'region')}. Work out v . h + c at each corner.": (
            network(-other, 4 - corners)
        ),
    }
    networks, answer, mistakes = four_choices(random, network(v, corners), slips)
    shaded = {
        letter: {hour for hour in HOURS if each.predict(2 * towards(hour))}
        for letter, each in networks.items()
    }

    def sketch() -> None:
        panels = draw.figure("Input space", columns=4, size=(7.8, 2.4))
        for panel, (letter, each) in zip(panels, networks.items()):
            draw.frame(panel, ((-2, 2), (-2, 2)), letter)
            draw.regions(panel, each, outline=False, samples=40, tints=("#FFFFFF", "#BBBBBB"))
            for row in w:
                draw.boundary(panel, Perceptron(row, 0), dashed=True)

    seen = [f"In {letter}, it runs {_arc(hours)}." for letter, hours in shaded.items()]
    chosen = [show(h) for h in CORNERS if v.dot(h) + c > 0]
    return Problem(
        paragraphs(
            f"A 2-2-1 network computes h = sigmoid(W x), with no hidden bias. {SIGMOID} It "
            "predicts class 1 where v . h + c is above 0. Each row of W holds one hidden unit's "
            "weights, and the dashed lines are those units' boundaries.",
            matrices(W=w),
            f"With v = {show(v)} and c = {show(c)}, which picture has class 1 shaded?",
        ),
        paragraphs(
            "Each region goes to one corner of hidden space, so try the four corners.",
            display(
                *[f"h = {show(h)}: z = {products(v, h, c)} = {show(v.dot(h) + c)}" for h in CORNERS]
            ),
            f"Class 1 has {listed(chosen)}. Now h0 is near 1 on the side that {show(w[0])} points "
            f"to, and h1 on the side that {show(w[1])} points to. So the shading runs clockwise "
            f"{_arc(list(shaded.values())[answer[0]])}.",
        ),
        answer,
        mistakes,
        choices=PICTURES,
        figure=Figure(
            f"The shading is a wedge, measured clockwise. {CLOCK} {' '.join(seen)}",
            sketch,
        ),
    )


def _arc(hours: set[float]) -> str:
    [start] = [hour - 1 / 8 for hour in hours if (hour - 1 / 4) % 12 not in hours]
    end = start + len(hours) / 4
    return f"from about {o_clock(towards(start + 0.01))} to {o_clock(towards(end + 0.01))}"


def which_threshold(random: Random, single: bool) -> Problem | None:
    rim = [Vector(h) for h in product(QUARTERS, repeat=2) if {0, 1} & set(h)]
    a, b = random.sample(rim, 2)
    v, c = 4 * Vector([a[1] - b[1], b[0] - a[0]]), small(random, 4)
    z = v.dot(a) + c
    if 0 in v or (a - b).norm() < 0.7 or abs(z) > 2.5:
        return None

    def sketch() -> None:
        [panel] = draw.figure("Hidden space", size=(3.7, 3.5))
        graph_paper(panel, QUARTERS, QUARTERS, letter="h")
        draw.boundary(panel, Perceptron(v, c - z))
        draw.dots(panel, [a, b])

    return Problem(
        f"An output unit computes p = sigmoid(v . h + c), with v = {show(v)} and c = {c}. "
        f"{SIGMOID} The network predicts class 1 where p is above a threshold. Which threshold "
        "makes the line in the picture its boundary?",
        paragraphs(
            f"On the line, p equals the threshold. So take any point on it, such as {show(a)}.",
            display(
                f"v . h + c = {products(v, a, c)} = {show(z)}",
                f"p = sigmoid({show(z)}) = {show(sigmoid(z))}",
            ),
        ),
        [sigmoid(z)],
        {
            "That is the threshold's logit. Put it through the sigmoid.": [z],
            "The bias c was left out.": [sigmoid(z - c)],
            "The sign is wrong. The line is where v . h + c = logit(threshold).": [sigmoid(-z)],
            "At that threshold, v . h + c would be 0 on the line.": [0.5],
        },
        places=2,
        figure=Figure(f"A straight line runs through h = {show(a)} and h = {show(b)}.", sketch),
    )


def how_many_units(random: Random, single: bool) -> Problem | None:
    wanted = random.randrange(3)  # how many lines are shared. The last stands for 2 or more.
    while True:
        islands = [_island(random, left) for left in (0, 5)]
        sides = [_line(a, b) for island in islands for a, b in pairwise([*island, island[0]])]
        lines = set(sides)
        if min(len(sides) - len(lines), 2) == wanted:
            break

    def sketch() -> None:
        [panel] = draw.figure("Class 1 is inside the two shapes", size=(4.8, 3.4))
        graph_paper(panel, range(10), range(7))
        for island in islands:
            draw.patch(panel, list(map(Vector, island)))

    shared = sorted(line for line in lines if sides.count(line) > 1)
    unshared = {"Two sides that lie on one straight line can share a unit.": [len(sides)]}
    first, second = (listed(map(str, island)) for island in islands)
    return Problem(
        "A network of step units is to predict class 1 inside these two shapes, and class 0 "
        "outside them. Ignore points that lie exactly on an edge. The network may have as many "
        "layers as you like. What is the fewest units that its first hidden layer can have?",
        "Only the first layer sees x0 and x1, and each of its units draws one endless straight "
        "line. Later layers can only choose among the pieces. So every side must lie on a unit's "
        f"line, and sides on the same line can share a unit. There are {len(sides)} sides. "
        + (" ".join(f"Two of them lie on {line}." for line in shared) or "No two share a line.")
        + f" So the fewest is {len(sides)} - {len(shared)} = {len(lines)}.",
        [len(lines)],
        {
            **(unshared if shared else {}),
            "Parallel sides need a unit each, unless they lie on the very same line.": [
                len({line.partition("=")[0] for line in lines})
            ],
            "That many would fence in one shape, but the other needs lines too.": [
                max(map(len, islands))
            ],
        },
        figure=Figure(
            f"The shapes have straight sides. One's corners, in order, are {first}. "
            f"The other's are {second}.",
            sketch,
        ),
    )


def _island(random: Random, left: int) -> list[tuple[int, ...]]:
    """One of the shapes, turned or mirrored, somewhere in a box that is 4 across and 6 up."""
    columns = random.sample(list(zip(*random.choice(ISLANDS))), 2)
    moved = []
    for column, low, room in zip(columns, (left, 0), (4, 6)):
        start, mirrored = low + random.randint(0, room - max(column)), random.randrange(2)
        moved.append([start + (max(column) - x if mirrored else x) for x in column])
    return list(zip(*moved))


def _line(a: tuple[int, ...], b: tuple[int, ...]) -> str:
    """The equation of a side, which is level, upright or diagonal."""
    forms = {"x0": (1, 0), "x1": (0, 1), "x0 + x1": (1, 1), "x0 - x1": (1, -1)}
    ends = {name: {p * x + q * y for x, y in (a, b)} for name, (p, q) in forms.items()}
    [equation] = [f"{name} = {min(values)}" for name, values in ends.items() if len(values) == 1]
    return equation
