"""Made-up handwriting, in the styles that the data set's 13 writers hardly use.

They nearly all cross their 7s, hook their 9s and leave their 4s open. A network that has seen
only their digits misreads most other people's.
"""

from itertools import pairwise
from random import Random

from .pictures import Point, Strokes

# "27" is the point 2 across and 7 down, on a 10 x 10 grid. A comma ends a stroke. The pen usually
# cuts the corners within a stroke, so a corner that must be sharp is where two strokes meet.
STYLES = {
    0: [
        "50 10 05 19 89 95 80 40",
        "60 21 06 29 78 93 70 31",
        "40 03 08 49 98 92 50 32",
        "80 10 19 89 80",
    ],
    1: [
        "50 59",
        "23 50, 50 59",
        "32 50, 50 59, 29 89",
        "14 60, 60 69",
        "41 50, 50 59",
        "03 50, 50 69",
    ],
    2: [
        "12 20 80 84 09, 09 99",
        "11 50 82 66 29 07 36 68 99",
        "10 80, 80 09, 09 99",
        "21 60 83 58 09 06 46 98",
        "02 30 70 73 27 19 58 98",
        "21 70 83 68 19 06 45 97",
        "31 60 82 87 49 08 15 65 98",
        "11 40 52 19, 19 99",
        "10 80 84 14 19 89",
    ],
    3: [
        "11 40 80 83 34, 34 94 99 39 08",
        "10 80, 80 34, 34 94 98 49 08",
        "20 70 72 44, 44 85 88 19",
        "10 80 84 24, 24 84 89 19",
        "01 60 82 54 25, 25 74 97 69 29",
    ],
    4: [
        "70 06, 06 96, 70 79",
        "10 05, 05 95, 70 79",
        "10 14 55 84, 80 89",
        "40 06, 06 96, 63 69",
        "20 04 25 94, 80 69",
        "60 05, 05 95, 60 69",
        "10 14, 14 84, 80 89",
    ],
    5: [
        "80 20, 20 14, 14 63 95 88 49 08",
        "90 20 03 44 85 88 39 07",
        "90 31, 31 24, 24 75 78 39 08",
        "80 10, 10 14, 14 84 89 19",
        "70 20, 20 23, 23 72 96 79 29 06",
        "90 41 34 75 69 19 07",
    ],
    6: [
        "70 21 06 29 89 95 44 16",
        "50 14 08 49 98 85 45 39",
        "81 50 12 07 39 88 84 34 06",
        "30 04 19 79 96 65 37 49",
        "60 23 08 39 78 66 27",
        "80 10 19 89 85 15",
    ],
    7: [
        "00 90, 90 39",
        "02 00, 00 90, 90 55 49",
        "00 80, 80 39, 25 85",
        "01 51 80, 80 74 69",
        "13 10 80 83 59",
    ],
    8: [
        "71 40 01 24 86 89 19 16 73 80",
        "40 10 13 44 83 80 40, 44 05 09 99 95 44",
        "60 10 13 66 69 19 16 91",
        "14 10 80 84 14, 14 19 89 84",
        "50 20 23 54 73 70 50, 54 15 19 89 85 54",
    ],
    9: [
        "81 50 01 04 55 82, 80 89",
        "81 40 02 15 64 81, 81 59",
        "82 60 10 04 55 82, 82 97 69 18",
        "71 30 03 25 74 70, 71 75 89",
        "84 24 01 40 90 94 49",
        "81 60 11 05 36 74 81, 81 75 79",
        "71 40 01 13 53 71, 71 69",
        "84 14 10 80 89 19",
        "82 70 20 04 26 75 82, 82 59",
    ],
}


def handwritten(digit: int, random: Random) -> Strokes:
    """The digit in one of its styles, by an unsteady hand."""
    style = random.choice(STYLES[digit])
    width, slant, tilt = random.uniform(0.4, 1), random.gauss(0, 0.1), random.gauss(0, 0.1)
    waist = random.gauss(0, 0.03)  # moves the middle up or down, and leaves the ends alone
    places = {}
    for name in style.replace(",", "").split():
        x, y = width * random.gauss(int(name[0]), 0.6), random.gauss(int(name[1]), 0.5)
        y += waist * y * (9 - y)
        places[name] = (x + slant * y, y + tilt * x)
    strokes = [[places[name] for name in stroke.split()] for stroke in style.split(",")]
    if random.random() < 0.2:  # as with a mouse, in straight lines
        return strokes
    return [_rounded(_rounded(stroke)) for stroke in strokes]


def _rounded(stroke: list[Point]) -> list[Point]:
    """Cut each corner, a quarter of the way along its two sides (Chaikin's method)."""
    cuts = [
        (x0 + part * (x1 - x0), y0 + part * (y1 - y0))
        for (x0, y0), (x1, y1) in pairwise(stroke)
        for part in (0.25, 0.75)
    ]
    return [stroke[0], *cuts, stroke[-1]]
