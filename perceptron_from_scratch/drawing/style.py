"""One look for every figure. The colours are Okabe and Ito's, which colour-blind readers can tell
apart, and the classes differ by marker too."""

from collections.abc import Sequence
from functools import cache

RGB = tuple[float, float, float]  # each from 0 to 1

BLACK = "#222222"
GREY = "#888888"
GREEN = "#009E73"
PURPLE = "#CC79A7"
ORANGE = "#E69F00"
SKY = "#56B4E9"

# With many classes these go round again. There are 7 colours and 10 markers, so 70 looks.
CLASS_COLOURS = ("#0072B2", "#D55E00", GREEN, PURPLE, ORANGE, SKY, BLACK)
CLASS_TINTS = ("#E3F0F7", "#FBEBDF", "#DFF3ED", "#F7E8F0", "#FCF1D9", "#EEF8FD", "#E8E8E8")
CLASS_MARKERS = ("o", "^", "s", "D", "v", "P", "X", "*", "<", ">")
CLASS_NAMES = ("class 0", "class 1")

# The lines of fixed x0, and of fixed x1. They are nearly grey, so that neither looks like a
# class, and one is much the darker, so that they differ on paper too.
GRID_COLOURS = ("#7A5C88", "#97BA8C")

# Scales for `blend`.
LOW_TO_HIGH = ("#440154", "#3B528B", "#21918C", "#5EC962", "#FDE725")
WHITE_TO_BLACK = ("#FFFFFF", "#000000")
AGAINST_TO_FOR = ("#053061", "#2F7AB6", "#A7D0E4", "#F7F7F7", "#F7B799", "#C13639", "#67001F")

INPUT_AXES = ("x0", "x1")
HIDDEN_AXES = ("h0, the output of hidden unit 0", "h1, the output of hidden unit 1")
UNIT_SQUARE = ((-0.06, 1.06), (-0.06, 1.06))  # with room for the points on its edges


def class_look(label: int) -> dict[str, str]:
    """A class's colour and marker, as the keywords of `plot`."""
    return {
        "color": CLASS_COLOURS[label % len(CLASS_COLOURS)],
        "marker": CLASS_MARKERS[label % len(CLASS_MARKERS)],
    }


@cache
def rgb(colour: str) -> RGB:
    """
    >>> rgb("#FF0033")
    (1.0, 0.0, 0.2)
    """
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def as_hex(colour: Sequence[float]) -> str:
    return "#" + bytes(round(255 * part) for part in colour).hex().upper()


def blend(scale: Sequence[str], fraction: float) -> RGB:
    """The colour this far along a scale. Below 0 it is the first, and above 1 the last.

    >>> blend(WHITE_TO_BLACK, 0.25)
    (0.75, 0.75, 0.75)
    """
    place = max(0, min(fraction, 1)) * (len(scale) - 1)
    index = min(int(place), len(scale) - 2)
    ends = zip(rgb(scale[index]), rgb(scale[index + 1]))
    red, green, blue = (a + (place - index) * (b - a) for a, b in ends)
    return red, green, blue
