"""Finding the table in a text file: its separator, its header and its rows."""

import csv
import io
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from .cells import decimal_mark, is_gap, looks_numeric, mostly_numbers

MAX_CHARACTERS = 5_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
_SAMPLE = 200  # rows that are enough to tell the layout by


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    """Rows of equal length, as text."""

    header: list[str]  # "" for a column with no name
    rows: list[Row]
    decimal: str  # "." or ","
    notes: list[str]  # what was assumed or passed over


def read_table(path: Path, encoding: str = "utf-8", decimal: str | None = None) -> Table:
    """Read a table whose cells are parted by commas, semicolons, tabs, bars or spaces."""
    text = _read_text(path, encoding)
    try:
        separator = _separator(text)
        rows = _split(text, separator, MAX_ROWS + _SAMPLE)
    except csv.Error as error:
        raise ValueError(f"This is not a CSV file, or a quote is not closed ({error}).") from None
    width = _width(rows)
    if width > MAX_COLUMNS:
        raise ValueError(f"The table has {width} columns. The limit is {MAX_COLUMNS}.")
    rows = [Row(line, _trimmed(cells, width, separator)) for line, cells in rows]

    header_at, start = _find_header(rows, width)
    header = [""] * width if header_at is None else rows[header_at].cells
    notes = [
        f"line {row.line} is above the table" for row in rows[: start - (header_at is not None)]
    ]
    body = []
    for row in rows[start:]:
        if row.cells == header:
            notes.append(f"line {row.line} repeats the header")
        elif _is_remark(row, width):
            notes.append(f"line {row.line} is a remark, not a row")
        elif len(row.cells) != width:
            raise ValueError(
                f"Line {row.line} has {len(row.cells)} cells, but the table has {width} columns. "
                "Look for a missing or extra separator, or an open quote."
            )
        else:
            body.append(row)
    if len(body) > MAX_ROWS:
        raise ValueError(f"The table has more than {MAX_ROWS:,} rows, which is the limit.")
    header = [""] * (width - len(header)) + header  # R gives its row names no heading
    decimal = decimal or decimal_mark(body)
    if decimal == ",":
        notes.append("commas are read as decimal marks")
    return Table(header, body, decimal, notes)


def _read_text(path: Path, encoding: str) -> str:
    try:
        with path.open(encoding=encoding) as file:
            text = file.read(MAX_CHARACTERS + 1)
    except LookupError:
        raise ValueError(f"There is no text encoding called {encoding!r}.") from None
    except UnicodeError:
        raise ValueError(
            f"{path} is not {encoding.upper()} text. Save it as 'CSV UTF-8', or name its "
            "encoding, as in --encoding cp1252 or --encoding utf-16."
        ) from None
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"{path} is too large. The limit is {MAX_CHARACTERS:,} characters (5 MB).")
    return text.removeprefix("\ufeff")


def _split(text: str, separator: str, most: int) -> list[Row]:
    """The first rows that are not empty."""
    lines = io.StringIO(text.replace("\t", " ") if separator == " " else text)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    for cells in reader:
        if any(stripped := [cell.strip() for cell in cells]):
            rows.append(Row(line, stripped))
        line = reader.line_num + 1
        if len(rows) == most:
            break
    return rows


def _separator(text: str) -> str:
    """The separator that reveals the most numbers, in rows of the usual length."""
    scores: dict[str, int] = {}
    for separator in "\t;|, ":
        if separator == " " and scores.get("\t"):
            continue
        rows = _split(text, separator, _SAMPLE)
        if (width := _width(rows)) > 1:
            usual = [cells for _, cells in rows if len(_trimmed(cells, width, separator)) == width]
            scores[separator] = sum(
                looks_numeric(c) for cells in usual for c in cells[:MAX_COLUMNS]
            )
    if not any(scores.values()):
        raise ValueError(
            "No table was found. It needs a row for each example, with a column of labels and at "
            "least one of numbers, parted by commas, semicolons, tabs or spaces."
        )
    return max(scores, key=lambda separator: scores[separator])


def _width(rows: list[Row]) -> int:
    """The usual number of cells, less any that are always empty at the end."""
    lengths = Counter(len(row.cells) for row in rows if any(map(looks_numeric, row.cells)))
    usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
    usual_rows = (row.cells for row in rows if len(row.cells) == usual)
    return max((i + 1 for cells in usual_rows for i, cell in enumerate(cells) if cell), default=0)


def _trimmed(cells: list[str], width: int, separator: str) -> list[str]:
    """Drop spare empty cells: at the end, or where tabs were doubled to line the columns up."""
    if not any(cells[width:]):
        return cells[:width]
    return [cell for cell in cells if cell] if separator == "\t" else cells


def _is_remark(row: Row, width: int) -> bool:
    first, *others = row.cells
    alone = not any(others) and not any(map(looks_numeric, first.replace(";", ",").split(",")))
    return (alone and len(row.cells) < width) or (
        first.startswith("# ") and len(row.cells) != width
    )


def _find_header(rows: list[Row], width: int) -> tuple[int | None, int]:
    """Where the header is, if there is one, and where the examples begin.

    A header has words above the columns of numbers. Whatever comes before it is a title.
    """
    full = [row.cells for row in rows[:_SAMPLE] if len(row.cells) == width]
    numeric = [j for j in range(width) if mostly_numbers(cells[j] for cells in full[1:])]

    def filled(index: int) -> int:
        return sum(map(bool, rows[index].cells))

    def count(index: int) -> tuple[int, int]:
        """How many numbers and how many words a row has in the columns of numbers."""
        cells = [""] * (width - len(rows[index].cells)) + rows[index].cells
        kinds = [looks_numeric(cells[j]) for j in numeric if not is_gap(cells[j])]
        return kinds.count(True), kinds.count(False)

    headers = []
    for index, (_, cells) in enumerate(rows):
        numbers, words = count(index)
        if len(cells) == width and _counts_columns(cells, full, numeric):
            return index, index + 1
        if numbers >= max(words, 1) and 2 * filled(index) > width:
            break
        if words and filled(index) > 1 and 2 * filled(index) >= width:
            headers.append(index)
    else:
        raise ValueError("No rows of numbers were found. Features must be columns of numbers.")
    if not headers:
        sparse = [i for i in range(index) if len(rows[i].cells) == width and filled(i) > 1]
        return None, min(sparse, default=index)
    best = max(headers, key=lambda i: (len(rows[i].cells) == width, filled(i), i))
    line, cells = rows[best]
    row_names = len(cells) == width - 1 and len({row[0] for row in full}) == len(full)
    if len(cells) != width and not row_names:
        raise ValueError(
            f"The header on line {line} has {len(cells)} names, but the rows have {width} cells. "
            "If commas mark the decimals, part the cells with semicolons."
        )
    return best, best + 1


def _counts_columns(cells: list[str], full: list[list[str]], numeric: list[int]) -> bool:
    """Is this the header 0, 1, 2, ... that pandas writes above unnamed columns of decimals?"""
    names = [cells[j] for j in numeric if cells[j]]
    below = [row[j] for row in full[1:] for j in numeric]
    decimals = 2 * sum("." in cell or "," in cell for cell in below) > len(below)
    return len(names) > 2 and names == [str(n) for n in range(len(names))] and decimals
