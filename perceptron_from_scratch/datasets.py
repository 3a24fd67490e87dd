"""Examples to learn from: points, each labelled 0 or 1."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from ._checks import require_count
from ._examples import CheckedTwoClasses, checked_pairs
from .vector import Vector


class Example(NamedTuple):
    """Some measurements (the features) and the class that they belong to (the label).

    >>> features, label = Example(Vector([2, 3]), 1)
    >>> features
    Vector([2, 3])
    """

    features: Vector
    label: int


Pairs = Iterable[tuple[Iterable[float], int]]  # Examples, or plain pairs such as ([2, 3], 1)


def as_examples(pairs: Pairs) -> Sequence[Example]:
    """Check (features, label) pairs, and turn them into Examples.

    >>> as_examples([([2, 3], 1)])[0]
    Example(features=Vector([2, 3]), label=1)
    """
    if isinstance(pairs, CheckedTwoClasses):  # they have been through here before
        return pairs
    return CheckedTwoClasses([Example(features, label) for features, label in checked_pairs(pairs)])


def evenly_spaced(start: float, stop: float, count: int) -> list[float]:
    """`count` numbers in equal steps, ending on exactly `stop`.

    >>> evenly_spaced(0, 1, 5)
    [0.0, 0.25, 0.5, 0.75, 1.0]
    """
    require_count("count", count, least=2)
    fractions = [i / (count - 1) for i in range(count)]
    return [(1 - fraction) * start + fraction * stop for fraction in fractions]


def logic_gate(name: str) -> list[Example]:
    """The truth table of AND, OR, NAND, NOR, XOR or XNOR.

    >>> [label for features, label in logic_gate("XOR")]  # at (0, 0), (0, 1), (1, 0), (1, 1)
    [0, 1, 1, 0]
    """
    tables = {
        "AND": [0, 0, 0, 1],
        "OR": [0, 1, 1, 1],
        "NAND": [1, 1, 1, 0],
        "NOR": [1, 0, 0, 0],
        "XOR": [0, 1, 1, 0],
        "XNOR": [1, 0, 0, 1],
    }
    if name.upper() not in tables:
        raise ValueError(f"There is no gate called {name!r}. Choose from {', '.join(tables)}.")
    corners = [Vector([x0, x1]) for x0 in (0, 1) for x1 in (0, 1)]
    return [Example(x, label) for x, label in zip(corners, tables[name.upper()])]


def leaves(healthy: int = 88, unhealthy: int = 22, seed: int = 0) -> list[Example]:
    """Made-up leaves: healthy ones (1) scattered round (2, 2), unhealthy (0) round (-2, -2).

    >>> [label for features, label in leaves(3, 2)]
    [1, 1, 1, 0, 0]
    """
    centres = [([2, 2], 1)] * healthy + [([-2, -2], 0)] * unhealthy
    return _scattered(centres, noise=1.0, seed=seed)


def moons(count: int = 200, noise: float = 0.1, seed: int = 0) -> list[Example]:
    """Two half circles that hook into each other.

    >>> len(moons(50))
    50
    """
    points = []
    for along, label in _positions(count, seed):
        upper = Vector([cos(pi * along) - 0.5, sin(pi * along) - 0.25])
        points.append((-upper if label else upper, label))
    return _scattered(points, noise, seed)


def rings(count: int = 200, noise: float = 0.1, seed: int = 0) -> list[Example]:
    """A small circle (1) inside a large one (0).

    >>> [round(features.norm(), 2) for features, label in rings(2, noise=0)]
    [1.25, 0.5]
    """
    points = [
        (_polar(0.5 if label else 1.25, turns=along), label)
        for along, label in _positions(count, seed)
    ]
    return _scattered(points, noise, seed)


def spirals(count: int = 200, noise: float = 0.04, seed: int = 0) -> list[Example]:
    """Two arms that wind round each other, one and a half turns each.

    >>> [label for features, label in spirals(4)]
    [0, 1, 0, 1]
    """
    points = [
        (_polar(0.25 + 1.75 * along, turns=1.5 * along + 0.5 * label), label)
        for along, label in _positions(count, seed)
    ]
    return _scattered(points, noise, seed)


def _positions(count: int, seed: int) -> list[tuple[float, int]]:
    """For each point: how far along its class's curve it lies, from 0 to 1, and its label."""
    require_count("count", count)
    random = Random(f"positions {seed}")
    return [(random.random(), i % 2) for i in range(count)]


def _polar(radius: float, turns: float) -> Vector:
    return radius * Vector([cos(2 * pi * turns), sin(2 * pi * turns)])


def _scattered(pairs: Pairs, noise: float, seed: int) -> list[Example]:
    """Move every point a little, at random. The same seed gives the same moves."""
    random = Random(seed)
    return [Example(Vector(random.gauss(x, noise) for x in point), label) for point, label in pairs]


def twenty_points() -> list[Example]:
    """The data of "Seeing Like A Perceptron": class 1 where both features are positive.

    >>> sum(label for features, label in twenty_points())
    7
    """
    return [Example(Vector([x0, x1]), int(x0 > 0 and x1 > 0)) for x0, x1 in _TWENTY_POINTS]


_TWENTY_POINTS = [
    (-0.6075476972112264, -0.12613641460642458),
    (-0.6846063587046353, 0.9287147485934539),
    (-1.8444010340502783, -0.46700242407710885),
    (2.2924903431515506, 0.48881005439557823),
    (0.7102669906606637, 1.05553444322415),
    (0.05407310034578517, 0.25795341634197144),
    (0.5882816497031765, 0.8852442386126442),
    (-1.0170070242068927, -0.13369303128332746),
    (-0.4381855013323405, 0.4934434944281713),
    (-0.19900911984831327, -1.274983607322147),
    (0.2934941544378734, 0.10895031182666172),
    (0.03172678585903451, 1.2726398630294582),
    (1.0714478994473615, 0.41581801215857345),
    (1.5506792313768636, -0.31137891683028124),
    (-1.3792399073577473, 1.3714087866765494),
    (0.027711652280479462, -0.3203995767435977),
    (-0.8461704050831389, -0.43342891940622374),
    (-1.337034503851399, 0.2091721706734753),
    (-1.424321301749055, -0.5534768527406204),
    (0.07479864396419998, -0.5056198334695845),
]
