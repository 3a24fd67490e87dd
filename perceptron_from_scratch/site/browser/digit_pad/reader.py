"""The digit pad's calls."""

from functools import cache
from math import dist
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import cast

from ....common import InputError
from ....probabilities import SoftmaxNetwork
from ....tables import load_model
from ....vector import Vector
from .pictures import Point, Strokes, picture
from .styles import handwritten

MOST_POINTS = 10_000
SURE = 0.75
_SPECK = 0.04  # of the largest stroke's size


def read(saved_network: str, strokes: Strokes) -> dict[str, object]:
    """What the network sees in these strokes, and what it makes of that."""
    network = _loaded(saved_network)
    if sum(map(len, strokes)) > MOST_POINTS:
        raise InputError("That is more ink than one digit needs. Press Clear, and draw it again.")
    sizes = [max(dist(stroke[0], point) for point in stroke) for stroke in strokes]
    if not any(sizes):
        words = "Draw one digit, from 0 to 9."
        return {"inks": [0] * 64, "probabilities": [], "digit": None, "words": words}

    # A slip of the finger, far from the digit, would shrink the digit to make room for itself.
    least = _SPECK * max(sizes)
    inks = picture([stroke for stroke, size in zip(strokes, sizes) if size > least])
    probabilities = network.probabilities(Vector(inks))
    digit = network.predict(Vector(inks))
    second = max(set(range(10)) - {digit}, key=lambda other: probabilities[other])
    words = f"It gives {digit} a probability of {probabilities[digit]:.1%}."
    if probabilities[digit] < SURE:
        words = f"It is not sure. Its second choice is {second}."
    return {"inks": inks, "probabilities": list(probabilities), "digit": digit, "words": words}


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
