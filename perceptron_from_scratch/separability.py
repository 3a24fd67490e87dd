"""Can any perceptron get these examples right? An exact answer, with evidence.

This is an appendix: the reader may use `separate` and skip how it works.

A class's convex hull is everything that can be made by taking weighted averages of its points.
Either the two hulls share a point, or a flat boundary fits between them. To find out which, give
example i the column (x, 1, 1) if its label is 1 and (-x, -1, 1) if it is 0, and look for amounts
a[i] >= 0 with

    sum of a[i] * column[i] = (0, ..., 0, 0, 2)

The last two rows say that each class's amounts add up to 1, and the others that the two weighted
averages are equal. Phase one of the simplex method either finds such amounts or proves that there
are none, and its proof is a separating perceptron. It runs on whole numbers, so nothing is rounded.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import NamedTuple

from .datasets import Example, Pairs, as_examples
from .perceptron import Perceptron, accuracy
from .vector import Vector


class Verdict(NamedTuple):
    """Whether the classes can be separated. One of the two kinds of evidence is None."""

    separable: bool
    perceptron: Perceptron | None  # gets every example right
    overlap: Vector | None  # lies in both classes' convex hulls


def separate(examples: Pairs) -> Verdict:
    """Decide whether a perceptron can separate the classes. Numbers count as they print.

    >>> separate([([0, 0], 0), ([0, 1], 0), ([1, 0], 0), ([1, 1], 1)]).separable
    True
    >>> separate([([0, 0], 0), ([0, 1], 1), ([1, 0], 1), ([1, 1], 0)])
    Verdict(separable=False, perceptron=None, overlap=Vector([0.5, 0.5]))
    """
    examples = as_examples(examples)
    points = [_as_printed(features) for features, _ in examples]
    scales = [lcm(*(x.denominator for x in feature)) for feature in zip(*points)]
    columns = []
    for point, (_, label) in zip(points, examples):
        sign = 1 if label else -1
        whole = [x.numerator * (scale // x.denominator) for x, scale in zip(point, scales)]
        columns.append([sign * x for x in whole] + [sign, 1])

    amounts, proof = _phase_one(columns)
    if amounts is not None:
        ones = [i for i in amounts if examples[i].label == 1]
        overlap = [sum(amounts[i] * points[i][j] for i in ones) for j in range(len(scales))]
        return Verdict(False, None, Vector(map(float, overlap)))
    weights = [-y * scale for y, scale in zip(proof, scales)]
    return Verdict(True, _separator(weights, -proof[-2], examples), None)


def _phase_one(columns: list[list[int]]) -> tuple[dict[int, Fraction] | None, list[int]]:
    """Solve the equations above, giving the amounts by column number; or else None and a proof.

    The proof is a list y that ends in a positive number and has y . column <= 0 for every column.

    Each equation starts with a stand-in variable that takes up its slack, and each pivot lets a
    real column in to lower the stand-ins' total. A row holds its variable's value, then a row
    of the basis's inverse; the last row holds that total, then y. All are over one `divisor`,
    which divides each new row exactly (Edmonds's integer pivoting).
    """
    size = len(columns[0])
    rows = [[2 * (i == size - 1)] + [int(i == j) for j in range(size)] for i in range(size)]
    rows.append([2] + [1] * size)
    basis: dict[int, int] = {}  # row -> the real column that has taken it over
    divisor = 1
    while rows[-1][0] > 0:
        y = rows[-1][1:]
        gains = [sum(map(mul, y, column)) for column in columns]
        entering = gains.index(max(gains))
        if gains[entering] <= 0:
            return None, y
        rates = [sum(map(mul, row[1:], columns[entering])) for row in rows]
        leaving = _first_to_run_out(rows[:-1], rates)
        pivot, pivot_row = rates[leaving], rows[leaving]
        for i, row in enumerate(rows):
            if i != leaving:
                rows[i] = [(pivot * a - rates[i] * b) // divisor for a, b in zip(row, pivot_row)]
        basis[leaving], divisor = entering, pivot
    return {column: Fraction(rows[i][0], divisor) for i, column in basis.items()}, []


def _first_to_run_out(rows: list[list[int]], rates: list[int]) -> int:
    """The row with the least value / rate. Later entries break ties, which rules out cycling."""
    tied = [i for i in range(len(rows)) if rates[i] > 0]
    entry = 0
    while len(tied) > 1:
        ratios = {i: Fraction(rows[i][entry], rates[i]) for i in tied}
        least = min(ratios.values())
        tied = [i for i in tied if ratios[i] == least]
        entry += 1
    return tied[0]


def _separator(weights: list[int], bias: int, examples: Sequence[Example]) -> Perceptron:
    """Scale the proof down to floats, unless rounding would cost it an example."""
    largest = max(map(abs, [*weights, bias]))
    rounded = Perceptron(Vector(w / largest for w in weights), bias / largest)
    try:
        if accuracy(rounded, examples) == 1:
            return rounded
    except OverflowError:
        pass
    *exact_weights, exact_bias = (Fraction(w, largest) for w in [*weights, bias])
    return _ExactPerceptron(Vector(exact_weights), exact_bias)  # type: ignore[arg-type]


class _ExactPerceptron(Perceptron):
    """A perceptron that works in fractions, for a gap too narrow for floats."""

    def predict(self, features: Vector) -> int:
        products = [w * x for w, x in zip(self.weights, _as_printed(features), strict=True)]
        return int(sum(products) + self.bias > 0)


def _as_printed(features: Vector) -> list[Fraction]:
    """0.1 as exactly one tenth, and not as the nearest binary fraction."""
    return [Fraction(str(x) if isinstance(x, float) else x) for x in features]
