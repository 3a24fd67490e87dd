"""A pen's strokes, made into an 8 x 8 picture like those that the digit network learned from.

The data set's digits were scaled to the height of a 32 x 32 box and centred, and the inked dots
in each 4 x 4 block were counted. The three numbers below were measured on its pictures.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from math import ceil, dist, hypot
from statistics import covariance, variance

from ....datasets import evenly_spaced

Point = tuple[float, float]  # across, then down
Strokes = Sequence[Sequence[Point]]

BOX, BLOCK = 32, 4
INK = 310  # every digit has about this many inked dots, so a 1 is much fatter than an 8
HEIGHT, WIDTH = 27, 16  # of the path of the pen's centre, in dots
WIDEN = 1.4  # the most that a narrow digit is stretched sideways: a 1 must stay narrow

# The dots under a pen's nib, from its centre outwards.
_NIB = sorted(product(range(-BOX // 2, BOX // 2), repeat=2), key=lambda offset: hypot(*offset))


def picture(strokes: Strokes) -> list[int]:
    """The 64 inks, from 0 to 16, row by row. The drawing's size and place make no difference."""
    path = dots(_fitted(_upright(_fitted(strokes))))
    inked: set[tuple[int, int]] = set()
    for across, down in _NIB:
        inked |= {(x + across, y + down) for x, y in path}
        if len(inked) >= INK:
            break
    inks = [0] * (BOX // BLOCK) ** 2
    for x, y in inked:
        if 0 <= x < BOX and 0 <= y < BOX:
            inks[y // BLOCK * (BOX // BLOCK) + x // BLOCK] += 1
    return inks


def _fitted(strokes: Strokes) -> Strokes:
    """Centred in the box, as tall as it allows, and no wider than the data set's digits."""
    xs, ys = zip(*(point for stroke in strokes for point in stroke))
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    height = max(height, width / 4) or 1  # a dash stays flat, and a dot stays a dot
    tall = HEIGHT / height
    wide = WIDTH / max(width, WIDTH / (WIDEN**0.5 * tall))
    x0, y0 = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return [[(BOX / 2 + wide * (x - x0), BOX / 2 + tall * (y - y0)) for x, y in s] for s in strokes]


def _upright(strokes: Strokes) -> Strokes:
    """Take out most of the slant. Many people lean their digits, and the data set's writers few."""
    xs, ys = zip(*dots(strokes))
    if max(ys) - min(ys) < HEIGHT / 2:
        return strokes
    slant = 0.8 * covariance(xs, ys) / variance(ys)
    return [[(x - slant * y, y) for x, y in stroke] for stroke in strokes]


def dots(strokes: Strokes) -> set[tuple[int, int]]:
    """The dots that the pen's centre passes over, however fast it moved."""
    found = set()
    for stroke in strokes:
        for a, b in pairwise([stroke[0], *stroke]):
            count = 2 + ceil(dist(a, b))
            xs, ys = (evenly_spaced(start, stop, count) for start, stop in zip(a, b))
            found |= set(zip(map(int, xs), map(int, ys)))
    return found
