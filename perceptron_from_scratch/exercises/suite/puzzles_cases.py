"""The calls on which each puzzle is tried. In place of a right answer, each has a judge.

How steep is steep enough depends on the shape. So `smallest_shape` gives the hardest that could be
drawn, and weights that `check` passes are not found too gentle under another seed.
"""

from cmath import phase, rect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import pi, radians
from random import Random
from typing import Any

from ... import Example, Layer, Matrix, Network, Perceptron, Vector
from ..cases import Case, Function
from ..puzzles import briefs, judges
from ..puzzles.answers import ANY_WIDTH, Shape
from ..puzzles.judges import TWO_TWO_ONE
from ..puzzles.regions import FAR, Region
from .statements import Cases, Suite, expect

TRIALS = 8
SMALL_TRIANGLE = [1 + 1j, 1.7 + 1j, 1 + 1.7j]


class PuzzleSuite(Suite):
    def draws(self) -> Iterator[tuple[int, Random]]:
        """The earlier trials have the rounder numbers."""
        return enumerate(self.trials(type(self).__name__)[:TRIALS])


def _judged(puzzle: Function, *arguments: Any) -> Case:
    return expect(puzzle, *arguments, gives=partial(getattr(judges, puzzle.__name__), *arguments))


def _vector(x: complex) -> Vector:
    parts = [round(part, 2) for part in (x.real, x.imag)]
    return Vector([int(part) if part.is_integer() else part for part in parts])


def _point(random: Random, trial: int) -> complex:
    steps = 1 if trial < 4 else 10
    return complex(*(random.randint(-3 * steps, 3 * steps) / steps for _ in range(2)))


def _until(draw: Callable[[], list[complex]], least_side: float = 1) -> list[complex]:
    """A convex polygon in view, with no short side, and no corner that is very sharp or flat."""
    while True:
        corners = draw()
        sides = [end - start for start, end in pairwise([*corners, *corners[:2]])]
        if min(map(abs, sides)) >= least_side and all(
            max(abs(x.real), abs(x.imag)) <= 3 for x in corners
        ):
            turns = [phase(after / before) for before, after in pairwise(sides)]
            if all(radians(20) < turn < radians(155) for turn in turns):
                return corners


def _triangle(random: Random, trial: int) -> list[complex]:
    """Its first side is by turns upright, slanted and level, and it goes either way round."""

    def draw() -> list[complex]:
        a, b, c = (_point(random, trial) for _ in range(3))
        b = [complex(a.real, b.imag), b, complex(b.real, a.imag)][trial % 3]
        return [a, b, c]

    a, b, c = _until(draw)
    return [b, a, c] if trial % 2 else [a, b, c]


def _small_triangle(random: Random) -> list[complex]:
    def draw() -> list[complex]:
        start = _point(random, TRIALS)
        return [start + _point(random, 0) / 5, start, start + _point(random, 0) / 5]

    return _until(draw, least_side=0.5)


def _polygon(random: Random, count: int, centre: complex, size: float) -> list[complex]:
    """Anticlockwise, and with one side upright or level."""

    def draw() -> list[complex]:
        start, steps = random.uniform(0, 2 * pi), 2 if size > 2 else 10
        angles = [start + 2 * pi * (n + random.uniform(-0.25, 0.25)) / count for n in range(count)]
        places = [steps * (centre + rect(size * random.uniform(0.7, 1), a)) for a in angles]
        a, b, *rest = [complex(round(x.real), round(x.imag)) / steps for x in places]
        is_steep = abs((b - a).imag) > abs((b - a).real)
        corners = [a, complex(a.real, b.imag) if is_steep else complex(b.real, a.imag), *rest]
        return [x if abs(x - centre) < 1.15 * size else a for x in corners]

    return _until(draw, least_side=0.7)


def _named(names: str, points: Sequence[complex]) -> dict[str, Vector]:
    return dict(zip(names.split(), map(_vector, points)))


def _network(random: Random) -> Network:
    """Its hidden units have lines that cross, and its output unit has a boundary in view."""
    _, a, b = _until(lambda: [0j, _point(random, 0), _point(random, 0)])
    hidden = Layer(Matrix([_vector(a), _vector(b)]), Vector(random.sample([-2, -1, 1, 2], 2)))
    votes = random.sample([-4, -2.5, 2, 3], 2)
    bias = random.choice([-0.5, 0.5]) - sum(votes) / 2
    return Network([hidden, Layer(Matrix([votes]), Vector([bias]))])


class MatrixSending(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            right, up, _ = _triangle(random, trial)
            yield _judged(briefs.matrix_sending, _vector(right), _vector(up))


class LineThrough(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            a, b, inside = points = _triangle(random, trial)
            along, away = FAR * (b - a), FAR * (inside - a)
            half = [a - along, a + along, a + along + away, a - along + away]
            named = _named("a b inside", points)
            region = Region([half], named, [(1, "step")], Perceptron)
            yield expect(briefs.line_through, *named.values(), gives=region)


class Lens(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            stretch = random.randint(2, 5) if trial < 4 else random.randint(5, 50) / 10
            yield _judged(briefs.lens, _vector(_point(random, trial)), stretch)


class UnfoldXor(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            while True:
                a, b, c = _triangle(random, trial) if trial < 6 else _small_triangle(random)
                if max(map(abs, _vector(a + c - b))) <= 3:
                    break
            yield _judged(briefs.unfold_xor, [*map(_vector, [a, b, c, a + c - b])])

    def smallest_shape(self) -> Cases:
        corners = [1 + 1j, 1.5 + 1j, 1.97 + 1.18j, 1.47 + 1.18j]
        for first in (0, 1):
            yield _judged(briefs.unfold_xor, [*map(_vector, corners[first:] + corners[:first])])


class Mirrored(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for _, random in self.draws():
            yield _judged(briefs.mirrored, _network(random))


class Diamond(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            centre = _point(random, trial)
            radius = random.randint(1, 3) if trial < 4 else random.randint(5, 30) / 10
            corners = [centre + radius * way for way in (1, 1j, -1, -1j)]
            region = Region([corners], _named("centre", [centre]), [(4, "relu"), (1, "sigmoid")])
            yield expect(briefs.diamond, _vector(centre), radius, gives=region)


class Stripe(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            a, b, _ = _triangle(random, trial)
            yield _stripe(a, b, random.randint(1, 3) if trial < 4 else random.randint(5, 30) / 10)

    def smallest_shape(self) -> Cases:
        yield _stripe(1 + 1j, 1.6 + 1.8j, 0.5)


def _stripe(a: complex, b: complex, width: float) -> Case:
    box = [complex(x * FAR, y * width / 2) for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]
    corners, named = [a + x * rect(1, phase(b - a)) for x in box], _named("a b", [a, b])
    region = Region([corners], named, TWO_TWO_ONE)
    return expect(briefs.stripe, *named.values(), width, gives=region)


class Wedge(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            yield _wedge(*_triangle(random, trial))

    def smallest_shape(self) -> Cases:
        yield _wedge(1 + 1j, 2 + 1j, 1 + 2j)


def _wedge(corner: complex, a: complex, b: complex) -> Case:
    corners = [corner, corner + FAR * (a - corner), corner + FAR * (b - corner)]
    named = _named("corner a b", [corner, a, b])
    return expect(briefs.wedge, *named.values(), gives=Region([corners], named, TWO_TWO_ONE))


class RecoverLayer(PuzzleSuite):
    def random_inputs(self) -> Cases:
        """Some layer makes any three such pairs, so none is needed here."""
        for trial, random in self.draws():
            inputs = _triangle(random, trial)
            outputs = [0.5 + 0.5j + x * 0.15 for x in _triangle(random, 1)]
            pairs = [(_vector(x), _vector(h)) for x, h in zip(inputs, outputs)]
            yield _judged(briefs.recover_layer, pairs)


class StrictestThreshold(PuzzleSuite):
    def random_inputs(self) -> Cases:
        # From the lowest output to the highest. No one rule of thumb suits them all.
        orders = ["00101", "0011", "10011", "0001011", "0110", "0000101", "001101", "0010011"]
        for trial, random in self.draws():
            labels = orders[trial]
            while True:
                network = _network(random)
                places = [_vector(_point(random, TRIALS)) for _ in labels]
                ranked = sorted((network(x)[0], list(x)) for x in places)
                if all(high - low > 0.002 for (low, _), (high, _) in pairwise(ranked)):
                    break
            examples = [Example(Vector(x), int(label)) for (_, x), label in zip(ranked, labels)]
            random.shuffle(examples)
            case = _judged(briefs.strictest_threshold, network, examples)
            yield case._replace(text=case.text.replace("features=", "").replace("label=", ""))


class Fence(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            centre, size = (_point(random, 0) / 2, 1.3) if trial % 4 in (1, 2) else (0j, 3)
            yield _fence(_polygon(random, 3 + trial // 2, centre, size)[:: (-1) ** trial])

    def smallest_shape(self) -> Cases:
        yield _fence(SMALL_TRIANGLE)


def _fence(corners: list[complex]) -> Case:
    named = _named("0 1 2 3 4 5", corners)
    region = Region([corners], named, [(len(corners), "sigmoid"), (1, "sigmoid")])
    return expect(briefs.fence, list(named.values()), gives=region)


class Islands(PuzzleSuite):
    def random_inputs(self) -> Cases:
        for trial, random in self.draws():
            way = random.choice([1, 1j, -1, -1j])
            centres = [way * complex(x, random.uniform(-1.5, 1.5)) for x in (-1.7, 1.7)]
            first = _polygon(random, 3 + trial // 2, centres[0], 1.3)[:: (-1) ** trial]
            second = _polygon(random, 3 + trial % 4, centres[1], 1.3)[:: (-1) ** (trial // 2)]
            yield _islands(first, second)

    def smallest_shape(self) -> Cases:
        yield _islands(SMALL_TRIANGLE, [-corner for corner in SMALL_TRIANGLE])


def _islands(first: list[complex], second: list[complex]) -> Case:
    named = _named("first second", [sum(xs) / len(xs) for xs in (first, second)])
    shape: Shape = [(ANY_WIDTH, "sigmoid"), (ANY_WIDTH, "sigmoid"), (1, "sigmoid")]
    polygons = [[*map(_vector, corners)] for corners in (first, second)]
    return expect(briefs.islands, *polygons, gives=Region([first, second], named, shape))
