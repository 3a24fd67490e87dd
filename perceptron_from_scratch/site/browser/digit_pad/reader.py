"""The digit pad's calls."""

from functools import cache
from itertools import product
from math import dist
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import cast

from ....common import InputError
from ....probabilities import SoftmaxNetwork
from ....tables import load_model
from ....vector import Vector
from .pictures import Point, Strokes, dots, picture
from .styles import handwritten

MOST_POINTS = 10_000
SURE = 0.75
_SPECK, _SHORT, _NEAR = 0.04, 0.25, 0.05  # of the largest stroke's size
_AROUND = list(product((-1, 0, 1), repeat=2))


def read(saved_network: str, strokes: Strokes) -> dict[str, object]:
    """What the network sees in these strokes, and what it makes of that."""
    network = _loaded(saved_network)
    if sum(map(len, strokes)) > MOST_POINTS:
        raise InputError("That is more ink than one digit needs. Press Clear, and draw it again.")
    sizes = [max(dist(stroke[0], point) for point in stroke) for stroke in strokes]
    if not any(sizes):
        words = "Draw one digit, from 0 to 9."
        return {"inks": [0] * 64, "probabilities": [], "digit": None, "words": words}

    inks = picture(_without_strays(strokes, sizes))
    probabilities = network.probabilities(Vector(inks))
    digit = network.predict(Vector(inks))
    second = max(set(range(10)) - {digit}, key=lambda other: probabilities[other])
    words = f"It gives {digit} a probability of {probabilities[digit]:.1%}."
    if probabilities[digit] < SURE:
        words = f"It is not sure. Its second choice is {second}."
    return {"inks": inks, "probabilities": list(probabilities), "digit": digit, "words": words}


def _without_strays(strokes: Strokes, sizes: list[float]) -> Strokes:
    """A slip of the finger would be thickened into a blot, or shrink the digit to make room.

    So a speck never counts, and a short stroke only if it touches the rest of the digit.
    """
    largest = max(sizes)
    side = _NEAR * largest
    cells = [dots([[(x / side, y / side) for x, y in stroke]]) for stroke in strokes]
    kept = {index for index, size in enumerate(sizes) if size > _SHORT * largest}
    joined, short = set(kept), {i for i, size in enumerate(sizes) if size > _SPECK * largest} - kept
    while joined:
        inked = set().union(*(cells[index] for index in joined))
        near = {(x + across, y + down) for x, y in inked for across, down in _AROUND}
        joined = {index for index in short - kept if cells[index] & near}
        kept |= joined
    return [strokes[index] for index in sorted(kept)]


def example(seed: int) -> list[list[Point]]:
    """A made-up digit, on a pad whose sides run from 0 to 1."""
    random = Random(seed)
    strokes = handwritten(random.randrange(10), random)
    return [[(0.3 + x / 16, 0.22 + y / 16) for x, y in stroke] for stroke in strokes]


@cache
def _loaded(saved_network: str) -> SoftmaxNetwork:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "digits.json")).write_text(saved_network, encoding="utf-8")
        return cast(SoftmaxNetwork, load_model(path))
