"""The two real data sets that come with the book."""

from pathlib import Path

from ..datasets import Example
from ..vector import Vector
from .choosing import Selection, select
from .reading import read_table


def penguins(class_0: str = "Adelie", class_1: str = "Chinstrap") -> Selection:
    """Two species of the Palmer penguins (see penguins.md), with their four measurements.

    >>> len(penguins("Adelie", "Gentoo").examples)
    274
    """
    table = read_table(Path(__file__).with_name("penguins.csv"))
    return select(table, label="species", classes=(class_0, class_1), ignore=["year"])


def digits() -> list[Example]:
    """1,797 handwritten digits (see optdigits.md). Each has 8 x 8 pixels, with ink from 0 to 16.

    >>> picture, digit = digits()[7]
    >>> len(picture), digit
    (64, 7)
    """
    lines = Path(__file__).with_name("optdigits.csv").read_text(encoding="utf-8").split()
    rows = [[int(cell) for cell in line.split(",")] for line in lines]
    return [Example(Vector(inks), digit) for *inks, digit in rows]
