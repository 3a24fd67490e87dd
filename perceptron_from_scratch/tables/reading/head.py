"""A table's first rows, and what its columns usually hold. `header.py` judges each row by this."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .amounts import in_unit, is_amount, split_unit, usual_unit
from .cells import is_plain_gap, looks_numeric, mostly_numbers, name_key, unquoted
from .lines import Row

_MOST_HEADERS = 2  # a header may be repeated so often,
_HEADERS_SHARE = 1 / 8  # or in this share of the rows. A row that is commoner is an example.


class Expected(NamedTuple):
    """What a saved model knows of a table. It settles the layout of one too short to tell by."""

    names: Collection[str]  # the name_key of each column that the model needs
    words: Collection[str]  # its classes and categories, case-folded, with and without any quotes
    categories: Collection[str]  # its inputs', case-folded
    units: Collection[str]  # those of its inputs. To it, an amount in any other is a word.
    single: bool  # is one column enough?

    def knows(self, cell: str) -> bool:
        """Could this be one of the model's values, in quotes or not?"""
        return unquoted(cell).casefold() in self.words or looks_numeric(unquoted(cell))

    def names_in(self, cells: list[str]) -> list[str]:
        """The names that these cells have. A category in quotes is a value, and no name."""
        cells = [c for c in cells if c == unquoted(c) or c.casefold() not in self.words]
        return [key for key in map(name_key, cells) if key in self.names]

    def is_number(self, cell: str) -> bool:
        """Is it a plain number, or one in a unit that the model was trained on?"""
        return looks_numeric(cell) or split_unit(cell)[1] in self.units

    def is_amount(self, cell: str) -> bool:
        """Is it that, or an amount that is one of the model's categories?"""
        return self.is_number(cell) or (cell.casefold() in self.categories and is_amount(cell))


class Head:
    """In its rows, 5 kg is 5 if the column is in kg. In a column of plain numbers it is a word."""

    def __init__(self, rows: list[Row], width: int, expected: Expected | None) -> None:
        self.width, self.expected = width, expected
        written = zip(*(cells for _, cells in rows if len(cells) == width))
        units = [usual_unit(Counter(column)) for column in written]
        units = [unit if not expected or unit in expected.units else "" for unit in units]
        self.rows = [
            Row(line, list(map(self._bare, cells, units)) if len(cells) == width else cells)
            for line, cells in rows
        ]
        self.full = [cells for _, cells in self.rows if len(cells) == width]
        columns = list(zip(*self.full[1:] or self.full))
        self.numeric = [j for j, column in enumerate(columns) if mostly_numbers(column)]
        self.repeating = [j for j, c in enumerate(columns) if 2 * len(set(c)) <= len(c) + 1]

    def numbers_and_words(self, cells: list[str]) -> tuple[int, int]:
        """How many of each a row has in the columns of numbers."""
        cells = [""] * (self.width - len(cells)) + cells
        kinds = [looks_numeric(cells[j]) for j in self.numeric if not is_plain_gap(cells[j])]
        return kinds.count(True), kinds.count(False)

    def unseen(self, cells: list[str]) -> list[int]:
        """The columns whose values recur, as a label's do, but where this row's does not."""
        others = [row for row in self.full if row != cells]
        if len(self.full) - len(others) > max(_MOST_HEADERS, _HEADERS_SHARE * len(self.full)):
            return []
        return [
            j
            for j in self.repeating
            if not is_plain_gap(cells[j])
            and all(r[j].casefold() != cells[j].casefold() for r in others)
        ]

    def below(self, cells: list[str]) -> list[list[str]]:
        """The full rows that come after this one."""
        return self.full[self.full.index(cells) + 1 :]

    def _bare(self, cell: str, unit: str) -> str:
        """A row such as (1),(2),(3) numbers the columns, so only a unit makes brackets a minus.

        A model may know '1' as a category, so for a model the quotes stay.
        """
        return in_unit(cell, unit) if unit else cell if self.expected else unquoted(cell)
