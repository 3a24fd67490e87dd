"""A learner's CSV file, turned into examples: `read_table`, then `select`."""

from pathlib import Path

from .reading import Table, read_table
from .selecting import Selection, select

__all__ = ["Selection", "Table", "penguins", "read_table", "select"]


def penguins(class_0: str = "Adelie", class_1: str = "Chinstrap") -> Selection:
    """Two species of the Palmer penguins (see penguins.md), with their four measurements.

    >>> len(penguins("Adelie", "Gentoo").examples)
    274
    """
    table = read_table(Path(__file__).with_name("penguins.csv"))
    return select(table, label="species", classes=(class_0, class_1), ignore=["year"])
