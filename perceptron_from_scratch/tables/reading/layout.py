"""Telling from a file's first lines how its table is laid out: separator, width and header."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ...common import InputError
from .amounts import is_amount, split_unit
from .cells import looks_numeric
from .head import Expected, Head
from .header import below_subheadings, find_header
from .lines import Row, is_comment, split_rows

MAX_COLUMNS = 1000
HEAD = 200  # rows that are enough to tell the layout by
_SEPARATORS = "\t;|, "

IsValue = Callable[[str], bool]  # is this cell a number, which shows a right cut?


class Layout(NamedTuple):
    separator: str
    width: int  # the cells that a row must have
    length: int  # the cells that it may have: more, if rows end in empty ones
    header: Row | None
    start: int  # the line on which the rows begin

    def fit(self, cells: list[str]) -> list[str]:
        """Even out empty cells: at the end, or where tabs were doubled to line the columns up."""
        if len(cells) > self.length:
            cells = _rejoined(cells, self.separator)
        if self.separator == "\t" and any(cells[self.length :]):
            cells = [cell for cell in cells if cell]
        if len(cells) < self.width or any(cells[self.length :]):
            return cells
        return cells[: self.length] + [""] * (self.length - len(cells))


def find_layout(lines: list[str], expected: Expected | None = None) -> Layout:
    splits = {s: list(islice(split_rows(lines, s, check_quotes=False), HEAD)) for s in _SEPARATORS}
    layout = (expected and _by_names(splits, expected)) or _by_shape(splits, expected)
    separator = layout.separator
    rows = [Row(line, layout.fit(cells)) for line, cells in splits[separator]]
    rows = [Row(n, c if any(c[layout.width :]) else c[: layout.width]) for n, c in rows]
    rows = [r for r in rows if len(r.cells) == layout.width or not is_comment(r.cells, separator)]
    head = Head(rows, layout.width, expected)
    if not layout.header:
        found, start = find_header(head)
        header = next((row for row in rows if found and row.line == found.line), None)
        layout = layout._replace(header=header, start=start)
    return layout._replace(start=below_subheadings(head, layout.start)) if layout.header else layout


def _by_shape(splits: dict[str, list[Row]], expected: Expected | None) -> Layout:
    is_number, is_value = (expected.is_number, expected.is_amount) if expected else [is_amount] * 2
    layouts = [_shape(separator, rows, is_number) for separator, rows in splits.items()]
    layout = _best_shape([layout for layout in layouts if layout.width > 1], splits, is_value)
    if not layout and expected and expected.single and layouts[0].width:
        layout = layouts[0]
    if not layout:
        raise InputError(
            "No table was found. It needs a row for each example, and two or more columns, "
            "parted by commas, semicolons, tabs or spaces."
        )
    if layout.width > MAX_COLUMNS:
        raise InputError(f"The table has {layout.width:,} columns. The limit is {MAX_COLUMNS:,}.")
    return layout


def _by_names(splits: dict[str, list[Row]], expected: Expected) -> Layout | None:
    """The layout, if some row has all the names that are expected."""
    for separator, rows in splits.items():
        for index, (line, cells) in enumerate(rows if expected.names else []):
            if set(expected.names) <= set(expected.names_in(cells)):
                below = [row.cells for row in rows[index + 1 :]]
                if set(map(len, below)) == {len(cells) + 1} and any(row[-1] for row in below):
                    return None  # perhaps R's row names, which have no heading
                return Layout(separator, _last_filled(cells), len(cells), rows[index], line + 1)
            if all(map(looks_numeric, cells)):
                break
    return None


def _last_filled(cells: list[str]) -> int:
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)


def _shape(separator: str, rows: list[Row], is_value: IsValue) -> Layout:
    """The usual number of cells, with and without any that are always empty at the end."""
    numbered = [cells for _, cells in rows if any(map(is_value, cells[:MAX_COLUMNS]))]
    lengths = Counter(map(len, numbered if 2 * len(numbered) > len(rows) else (r[1] for r in rows)))
    usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
    width = max((_last_filled(cells) for _, cells in rows if len(cells) == usual), default=0)
    return Layout(separator, width, usual, None, 1)


def _best_shape(
    layouts: list[Layout], splits: dict[str, list[Row]], is_value: IsValue
) -> Layout | None:
    """The one that reveals the most values in rows of the usual length, or the most such rows."""
    scores: dict[str, tuple[int, int]] = {}
    for layout in layouts:
        fitted = [layout.fit(cells) for _, cells in splits[layout.separator]]
        usual = [cells for cells in fitted if len(cells) == layout.length]
        numbers = sum(_count_values(cells, layout.separator, is_value) for cells in usual)
        if layout.separator == " " and scores:  # spaces may only be parting words
            most_rows = max(rows for _, rows in scores.values())
            if scores.get("\t", [0])[0] or numbers < len(usual) or len(usual) < 0.8 * most_rows:
                continue
        scores[layout.separator] = numbers, len(usual)
    scored = [layout for layout in layouts if layout.separator in scores]
    by = 0 if any(numbers for numbers, _ in scores.values()) else 1
    return max(scored, key=lambda layout: scores[layout.separator][by], default=None)


def _count_values(cells: list[str], separator: str, is_value: IsValue) -> int:
    """Cut at its comma, the row `2,5 plum` would seem to end in an amount."""
    is_doubtful = separator == "," and split_unit(cells[-1])[1]
    return sum(map(is_value, (cells[:-1] if is_doubtful else cells)[:MAX_COLUMNS]))


def _rejoined(cells: list[str], separator: str) -> list[str]:
    """Put together again a value in single quotes that was cut at a separator inside it."""
    joined: list[str] = []
    for cell in cells:
        if joined and joined[-1].startswith("'") and not joined[-1].endswith("'"):
            joined[-1] += f"{separator.strip()} {cell}"
        else:
            joined.append(cell)
    is_open = joined[-1].startswith("'") and not joined[-1].endswith("'")
    return cells if is_open else joined
