"""Reading the table in a text file, or a sample of its rows."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...common import InputError
from .cells import looks_numeric, unquoted
from .decimals import decimal_mark
from .head import Expected
from .layout import HEAD, MAX_COLUMNS, Layout, find_layout
from .lines import MAX_BYTES, MAX_LINE, Row, is_comment, read_lines, split_rows
from .other_formats import ARFF, text_format

MAX_ROWS = 100_000
LIMITS = f"{MAX_BYTES // 10**6} MB, {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns"


class Table(NamedTuple):
    """Rows of equal length, as text."""

    header: list[str]  # "" for a column with no name
    rows: list[Row]
    decimal: str  # "." or ","
    notes: list[str]  # what was assumed or passed over


def read_table(
    path: Path | str | bytes,
    encoding: str = "utf-8",
    decimal: str | None = None,
    *,
    rows: int | None = None,
    seed: int = 0,
) -> Table:
    """Read a table whose cells are parted by commas, semicolons, tabs, bars or spaces.

    `path` may also be a file's contents, as bytes.
    With `rows`, keep only that many, chosen at random and left in the file's order.
    """
    reader = Reader(path if isinstance(path, bytes) else Path(path), encoding)
    whole = reader.whole_rows()
    header, body = reader.collect(_sample(whole, rows, seed, reader.notes) if rows else whole)
    for cells in [header, *(row.cells for row in body)]:
        if "'" in "".join(cells):
            cells[:] = map(unquoted, cells)
    return Table(header, body, reader.decimal(body, decimal), reader.notes)


class Reader:
    """One pass through a file."""

    def __init__(
        self, source: Path | bytes, encoding: str, expected: Expected | None = None
    ) -> None:
        lines = read_lines(source, encoding)
        head = list(_head(lines))
        self._lines = chain(head, lines)
        self.notes: list[str] = []
        self.layout = _layout_of_csv(head, expected)
        names = self.layout.header.cells if self.layout.header else []
        if 0 < len(names) < self.layout.width:
            self.notes.append("the header is one name short, so column 1 is taken as row names")
        self.header = self.layout.fit([""] * (self.layout.width - len(names)) + names)

    def rows(self) -> Iterator[Row]:
        """Everything below the header. A row that is too long is an error; a short one is not."""
        layout = self.layout
        for line, cells in split_rows(self._lines, layout.separator):
            cells = cells if len(cells) == layout.length else layout.fit(cells)
            if line < layout.start:
                if not layout.header or line != layout.header.line:
                    is_below = layout.header and line > layout.header.line
                    where = "under the header, and not a row" if is_below else "above the table"
                    self.notes.append(f"line {line} is {where}")
                elif any(map(looks_numeric, cells)):
                    self.notes.append(f"line {line} is read as the header, though it has numbers")
            elif cells == self.header:
                self.notes.append(f"line {line} repeats the header")
            elif len(cells) > layout.length and not _is_remark(cells, layout):
                raise self._misfit(line, cells)
            else:
                yield Row(line, cells)

    def whole_rows(self) -> Iterator[Row]:
        for row in self.rows():
            if len(row.cells) == self.layout.length:
                yield row
            elif _is_remark(row.cells, self.layout):
                self.notes.append(f"line {row.line} is a remark, not a row")
            else:
                raise self._misfit(*row)

    def collect(self, rows: Iterable[Row]) -> tuple[list[str], list[Row]]:
        """The header and these rows, less any columns at the end that are always empty."""
        body = list(map(_compactor(), islice(rows, MAX_ROWS + 1)))
        if len(body) > MAX_ROWS:
            raise InputError(f"The table has more than {MAX_ROWS:,} rows, which is the limit.")
        if not body:
            raise InputError("No table was found: there is a header, but no row below it.")
        width = self.layout.length
        while width > self.layout.width and not any(any(r.cells[width - 1 : width]) for r in body):
            width -= 1
        for row in body:
            del row.cells[width : self.layout.length]
        return self.header[:width], body

    def decimal(self, rows: list[Row], given: str | None, usual: str = ".") -> str:
        """The decimal mark of these rows, unless one is given."""
        mark, doubts = (given, []) if given else decimal_mark(rows, self.layout.separator, usual)
        self.notes += doubts
        if mark == ",":
            self.notes.append("commas are read as decimal marks")
        return mark

    def _misfit(self, line: int, cells: list[str]) -> InputError:
        return InputError(
            f"Line {line} has {len(cells)} cells, but the table has {self.layout.width} columns. "
            "Look for a missing or extra separator, or an open quote."
        )


def _head(lines: Iterator[str]) -> Iterator[str]:
    """Enough lines to tell the layout by."""
    filled = size = 0
    for line in lines:
        yield line
        filled += bool(line.strip(' \t\n,;|"'))
        size += len(line)
        if filled > 2 * HEAD or size > 2 * MAX_LINE:
            return


def _layout_of_csv(head: list[str], expected: Expected | None) -> Layout:
    if not (kind := text_format(head)):
        return find_layout(head, expected)
    # ARFF's rows are CSV, and to a model 3:1 may be a score, or in a column that it does not use.
    if expected and (kind == ARFF or expected.single or ":" in "".join(expected.words)):
        with suppress(InputError):
            return find_layout(head, expected)
    raise InputError(f"The file is {kind}.")


def _is_remark(cells: list[str], layout: Layout) -> bool:
    first, *others = cells
    alone = not any(others) and not any(map(looks_numeric, first.replace(";", ",").split(",")))
    return (alone and len(cells) < layout.width) or is_comment(cells, layout.separator)


def _compactor() -> Callable[[Row], Row]:
    """A function that lets equal cells, such as a picture's pixels, share one string.

    `sys.intern` would too, but Python 3.12 never frees what it is given.
    """
    first_seen: Callable[[str], str] = lru_cache(maxsize=2**15)(str)
    return lambda row: Row(row.line, list(map(first_seen, row.cells)))


def _sample(rows: Iterable[Row], size: int, seed: int, notes: list[str]) -> Iterator[Row]:
    """Give every row the same chance, while holding only `size` of them (reservoir sampling)."""
    if not 0 < size <= MAX_ROWS:
        raise InputError(f"A sample can have from 1 to {MAX_ROWS:,} rows, which is the limit.")
    random = Random(seed)
    kept: list[Row] = []
    compact = _compactor()
    count = 0
    for count, row in enumerate(rows, 1):
        place = count - 1 if count <= size else random.randrange(count)
        if place < size:
            kept[place : place + 1] = [compact(row)]
    if count > size:
        notes.append(f"a sample of {size:,} of the file's {count:,} rows was read")
    yield from sorted(kept)
