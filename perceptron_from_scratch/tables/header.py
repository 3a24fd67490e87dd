"""Telling a table's header from a title above it, and from its first example."""

from collections import Counter
from collections.abc import Collection
from itertools import islice, pairwise
from typing import NamedTuple

from .cells import is_gap, looks_numeric, mostly_numbers, name_key, number
from .lines import Row

_MOST_TITLES = 5  # lines that look like examples, above a header


class Expected(NamedTuple):
    """What a saved model knows of a table. It settles the layout of one too short to tell by."""

    names: Collection[str]  # the name_key of each column that the model needs
    words: Collection[str]  # its classes and categories, case-folded
    single: bool  # is one column enough?


class Head:
    """The first rows, and what each column usually holds."""

    def __init__(self, rows: list[Row], width: int, expected: Expected | None) -> None:
        self.rows, self.width, self.expected = rows, width, expected
        self.full = [cells for _, cells in rows if len(cells) == width]
        columns = list(zip(*self.full[1:] or self.full))
        self.numeric = [j for j, column in enumerate(columns) if mostly_numbers(column)]
        self.repeating = [j for j, c in enumerate(columns) if 2 * len(set(c)) <= len(c) + 1]

    def find_header(self) -> tuple[Row | None, int]:
        """The header, if there is one, and the line on which the examples begin.

        A header has words above the columns of numbers. Whatever comes before it is a title.
        """
        headers: list[Row] = []
        first = None  # the first row that could be an example
        for row in self.rows:
            filled = sum(map(bool, row.cells))
            fullest = max((sum(map(bool, header.cells)) for header in headers), default=0)
            numbers, words = self._count(row.cells)
            whole = len(row.cells) == self.width
            if whole and not first and self._numbers_as_names(row.cells, filled > fullest):
                return row, row.line + 1
            if self._is_example(row.cells, below_header=fullest == self.width):
                first = first or row
                plain = whole and numbers == len(self.numeric) and not self._unseen(row.cells)
                if (plain and all(row.cells)) or row.line - first.line >= _MOST_TITLES:
                    break
            elif filled >= min(self.width, 2) and 2 * filled >= self.width:
                wordy = words or not self.numeric
                if wordy and (not first or (not numbers and filled > fullest)):
                    headers.append(row)
                    first = None
        if not headers:
            sparse = (row for row in self.rows if self._is_sparse_example(row.cells))
            return None, min((row.line for row in [*islice(sparse, 1), first] if row), default=1)
        last = max(headers, key=lambda r: (len(r.cells) == self.width, sum(map(bool, r.cells)), r))
        above = [r for r in headers if r.line == last.line - 1 and len(r.cells) == len(last.cells)]
        best = max([last, *above], key=_count_names)  # the last may be a row of units, or a rule
        distinct = len({cells[0] for cells in self.full}) == len(self.full)  # as R's row names are
        if len(best.cells) != self.width and not (len(best.cells) == self.width - 1 and distinct):
            cure = "Give every row a cell for each name, even an empty one."
            if len(best.cells) < self.width:
                cure = "If commas mark the decimals, part the cells with semicolons."
            raise ValueError(
                f"The header on line {best.line} has {len(best.cells)} names, but the rows have "
                f"{self.width} cells. {cure}"
            )
        return best, last.line + 1

    def _count(self, cells: list[str]) -> tuple[int, int]:
        """How many numbers and how many words a row has in the columns of numbers."""
        cells = [""] * (self.width - len(cells)) + cells
        kinds = [looks_numeric(cells[j]) for j in self.numeric if not is_gap(cells[j])]
        return kinds.count(True), kinds.count(False)

    def _unseen(self, cells: list[str]) -> list[int]:
        """The columns whose values recur, as a label's do, but where this row's does not."""
        others = [row for row in self.full if row != cells]  # a header may be repeated,
        if len(self.full) - len(others) > max(2, len(self.full) / 8):  # but not this often
            return []
        return [
            j
            for j in self.repeating
            if not is_gap(cells[j]) and all(r[j].casefold() != cells[j].casefold() for r in others)
        ]

    def _is_example(self, cells: list[str], below_header: bool) -> bool:
        numbers, words = self._count(cells)
        if 2 * sum(map(bool, cells)) <= self.width:
            return False
        if numbers >= max(words, 1):
            return True
        if len(cells) != self.width:
            return False
        if self.expected:
            known = sum(is_gap(cell) or cell.casefold() in self.expected.words for cell in cells)
            named = sum(name_key(cell) in self.expected.names for cell in cells)
            if not self.numeric:
                return below_header or known > named
            return 2 * known > self.width
        unseen = len(self._unseen(cells))
        if below_header and not self.numeric:
            return unseen < len(self.repeating) or len(self.full) < 10 or not self.repeating
        return 2 * unseen < len(self.repeating) and (not self.numeric or not unseen)

    def _is_sparse_example(self, cells: list[str]) -> bool:
        """Is this a row with many gaps, rather than a title in the first cell?"""
        return len(cells) == self.width and (any(cells[1:]) or looks_numeric(cells[0]))

    def _numbers_as_names(self, cells: list[str], fullest: bool) -> bool:
        """Is this a header such as 2019, 2020, 2021, or the 0, 1, 2 that pandas writes?"""
        below = self.full[self.full.index(cells) + 1 :]
        names = [cells[j] for j in self.numeric if cells[j]]
        if len(names) > 2 and names == [str(n) for n in range(len(names))]:
            decimals = ["." in row[j] or "," in row[j] for row in below for j in self.numeric]
            if 2 * sum(decimals) > len(decimals):
                return True
        values = {j: x for j in self.numeric if (x := _number(cells[j])) is not None}
        if not fullest or len(values) < 2 or len(below) < 4 or not self._unseen(cells):
            return False
        steps = {round(b - a, 9) for a, b in pairwise(values.values())}
        ends = {0, self.width - 1} & set(self._unseen(cells))
        labelled = any(min(Counter(row[j] for row in below).values()) > 1 for j in ends)
        if labelled and len(steps) == 1 and (steps == {1} or (len(values) > 2 and steps != {0})):
            return True
        texts = set(self.repeating) - set(values)
        outside = (_is_outside(x, [row[j] for row in below]) for j, x in values.items())
        return texts <= set(self._unseen(cells)) and all(outside)


def _count_names(row: Row) -> int:
    """How many different cells could name a column. (cm) and --- could not."""
    return len({cell for cell in row.cells if name_key(cell).strip(":") and cell[0] not in "(["})


def _number(cell: str) -> float | None:
    return number(cell, "." if number(cell, ".") is not None else ",")


def _is_outside(value: float, cells: list[str]) -> bool:
    found = [x for cell in cells if (x := _number(cell)) is not None]
    return bool(found) and not min(found) <= value <= max(found)
