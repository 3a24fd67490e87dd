"""Judging a model that should say 1 in a region, and 0 everywhere else.

A region is one or two convex polygons. One with no end has some corners far out of sight. Here a
point is a complex number, so that to divide by a side is to measure along it and across it.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import hypot
from random import Random
from typing import Any

from ... import Network, Vector
from .answers import (
    Cause,
    Model,
    Panel,
    Point,
    Report,
    Shape,
    facts_at,
    model_of,
    output,
    window_round,
    written,
)
from .causes import AT_THE_ORIGIN, sharpened, usual_cause

BAND = 0.05  # on each side of an edge, where nothing counts
REACH = 10
FAR = 1000

Polygon = Sequence[complex]

_BEYOND = BAND + 0.002  # which allows for rounding


class Region:
    """`named` are the points among the call's arguments, for the picture."""

    def __init__(
        self,
        polygons: Sequence[Polygon],
        named: dict[str, Vector],
        shape: Shape,
        kind: type = Network,
    ) -> None:
        self._polygons, self._shape, self._kind = polygons, shape, kind
        self._named = {name: list(point) for name, point in named.items()}
        places = dict.fromkeys(complex(round(x.real, 3), round(x.imag, 3)) for x in self._places())
        labels = {x: self._label(x) for x in places if max(abs(x.real), abs(x.imag)) <= REACH}
        self.probes = [(_pair(x), label) for x, label in labels.items() if label is not None]

    def __call__(self, answer: Any) -> Report:
        model = model_of(answer, self._kind, self._shape)
        wrong = next(self._wrong(model), None)
        outlines = [[_pair(corner) for corner in polygon] for polygon in self._polygons]
        shown = [x for outline in outlines for x in outline if hypot(*x) < REACH]
        window = window_round(
            [*shown, *self._named.values(), *([wrong[0], (0, 0)] if wrong else [])]
        )
        both: Panel = {"window": window, "outlines": outlines}
        wanted, got = both | {"filled": outlines, "tags": self._named}, both | {"model": model}
        if not wrong:
            return Report(wanted, got)
        point, label = wrong
        words = "above 0.5, as it is inside" if label else "0.5 or less, as it is outside"
        facts = facts_at(model, point, words if model[1:] else str(label))
        return Report(
            wanted | {"wrong": point},
            got | {"wrong": point},
            self._cause(model, point, label),
            facts,
        )

    def _places(self) -> Iterator[complex]:
        """The plainest come first, as the first that goes wrong is the one to be shown."""
        near = [[x for x in polygon if abs(x) < REACH] for polygon in self._polygons]
        yield from (sum(corners) / len(corners) for corners in near if corners)
        yield from (complex(x, y) for x, y in product([0, 1, -1, 2, -2, 3, -3], [0, 1.5, -1.5]))
        for polygon, gap in product(self._polygons, [0.4, _BEYOND]):
            for before, (start, side) in zip([polygon[-1], *polygon], _sides(polygon)):
                along, back = side / abs(side), (before - start) / abs(before - start)
                nearest = (-start / along).real
                low, high = max(0, nearest - REACH), min(abs(side), nearest + REACH)
                shares = [0.5] if gap > _BEYOND else [0.5, 0.25, 0.75, 0.02, 0.98]
                for share, way in product(shares, [1j, -1j]):
                    yield start + along * (low + share * (high - low) + gap * way)
                yield start + gap * (along + back) / abs((back / along).imag)
                yield start - gap * (along + back) / abs(along + back)
        random = Random(str(self._polygons))
        for reach in [4] * 12 + [REACH] * 12:
            yield complex(random.uniform(-reach, reach), random.uniform(-reach, reach))
        yield from (complex(x, y) for x, y in product([0, REACH, -REACH], repeat=2))

    def _label(self, x: complex) -> int | None:
        """1 inside, 0 outside, and None if it is too near an edge to count."""
        label = 0
        for polygon in self._polygons:
            hands = set()
            for start, side in _sides(polygon):
                place = (x - start) / side
                if abs((place - max(0, min(place.real, 1))) * side) <= BAND:
                    return None
                hands.add(place.imag > 0)
            label |= len(hands) == 1
        return label

    def _wrong(self, model: Model) -> Iterator[tuple[Point, int]]:
        return ((x, label) for x, label in self.probes if (output(model, x)[0] > 0.5) != label)

    def _is_clearly_right(self, model: Model) -> bool:
        """With no ties, which go the right way only by rounding."""
        return all(abs(output(model, x)[0] - label) < 0.5 for x, label in self.probes)

    def _cause(self, model: Model, point: Point, label: int) -> Cause:
        if cause := usual_cause(model, self._is_clearly_right):
            return cause
        is_relu, bare = model[0].activation == "relu", self._bare_side(model)
        if bare and not any(model[0].bias) and not self._is_at_the_origin():
            return AT_THE_ORIGIN
        if bare and (cause := self._wrong_width(model)):
            return cause
        if bare and not is_relu:
            whose = "No hidden unit's line runs" if model[1:] else "Its boundary does not run"
            return Cause(f"{whose} along the edge at {written(bare, 2)}.", "misplace a line")
        if not label and not is_relu and (unit := self._too_lenient(model, point)) is not None:
            who = f"Unit {unit} of layer 1" if model[2:] else "The output unit"
            words = (
                "says yes when only some of its sides agree: an OR, or near it, in place of an AND."
            )
            return Cause(f"{who} {words}", "use OR in place of AND")
        outside, inside = self._sums(model, 0)
        if max(outside) < min(inside):
            asks = "much" if label else "little"
            words = f"The hidden units will do, but the output unit's bias asks too {asks} of them."
            return Cause(words, "misjudge the output unit's bias")
        if is_relu:
            return Cause(f"It says {1 - label} at a point {'inside' if label else 'outside'}.")
        return Cause(
            "Each edge has a hidden unit's line. So look at which way each unit faces, and at how "
            "their answers are combined."
        )

    def _edges(self) -> Iterator[tuple[complex, complex]]:
        """The middle of what can be seen of each side, and a short step along it."""
        for start, side in (found for polygon in self._polygons for found in _sides(polygon)):
            inset = min(0.5, 1 / abs(side))
            middle = start + side * max(inset, min((-start / side).real, 1 - inset))
            if abs(middle) < REACH:
                yield middle, side * min(0.5, REACH / abs(side))

    def _is_at_the_origin(self) -> bool:
        return all(abs((x / step).imag * step) < BAND for x, step in self._edges())

    def _bare_side(self, model: Model) -> Point | None:
        """A place on an edge along which no unit of the first layer has its line."""
        lines = [(complex(*row), b) for row, b in zip(model[0].rows, model[0].bias)]
        for middle, step in self._edges():
            ends = [(middle - step).conjugate(), (middle + step).conjugate()]
            if not any(all(abs((w * x).real + b) < BAND * abs(w) for x in ends) for w, b in lines):
                return _pair(middle)
        return None

    def _wrong_width(self, model: Model) -> Cause | None:
        """For a stripe whose two lines run the right way, and have the right middle."""
        edges, units = list(self._edges()), model[0]
        if len(edges) != 2 or len(units.bias) != 2:
            return None
        (one, step), (other, other_step) = edges
        across = 1j * step / abs(step)
        middle, width = (one + other) / 2, abs(((other - one) / across).real)
        weights = [complex(*row) for row in units.rows]
        if not all(
            w and abs((w / across).imag) < 1e-3 * abs(w) for w in [*weights, 1j * other_step]
        ):
            return None
        first, second = (
            ((w * middle.conjugate()).real + b) / (w / across).real
            for w, b in zip(weights, units.bias)
        )
        if abs(first + second) > BAND:
            return None
        too = "narrow" if abs(first - second) < width else "wide"
        return Cause(
            f"The stripe is too {too}: its lines are {abs(first - second):.3g} apart, not "
            f"{width:.3g}. How far should each be from the middle? A weighted sum is a distance "
            "only if the weights have a norm of 1. Had yours, before you made them steep?",
            "make the stripe too narrow or too wide",
        )

    def _too_lenient(self, model: Model, point: Point) -> int | None:
        """A unit of layer 1 that likes the inside best, and yet says yes at this point outside."""
        for unit, said in enumerate(output(model[:2], point) if model[1:] else []):
            outside, inside = self._sums(model[:2], unit)
            if said > 0.5 and max(outside) < max(inside):
                return unit
        return None

    def _sums(self, layers: Model, unit: int) -> list[list[float]]:
        """What a unit of the last layer would add up, outside and inside, if the rest were sure."""
        sums = [*sharpened(layers)[:-1], layers[-1]._replace(activation="identity")]
        return [[output(sums, x)[unit] for x, y in self.probes if y == label] for label in (0, 1)]


def _sides(polygon: Polygon) -> list[tuple[complex, complex]]:
    return [(start, end - start) for start, end in zip(polygon, [*polygon[1:], polygon[0]])]


def _pair(x: complex) -> Point:
    return x.real, x.imag
