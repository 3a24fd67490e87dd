"""A file's lines, and the cells on each. Nothing here holds more than one row in memory."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...common import InputError
from .amounts import is_amount
from .cells import is_gap
from .other_formats import BY_FIRST_BYTES

MAX_BYTES = 200_000_000
MAX_LINE = 1_000_000  # characters


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_comment(cells: list[str], separator: str) -> bool:
    return cells[0].startswith("# ") or (cells[0] == "#" and separator == " ")


def read_lines(source: Path | bytes, encoding: str) -> Iterator[str]:
    """The lines of a file, or of a file's contents."""
    name = source if isinstance(source, Path) else "The table"
    too_large = f"{name} is too large. The limit is {MAX_BYTES // 10**6} MB."
    raw = source.open("rb", buffering=0) if isinstance(source, Path) else io.BytesIO(source)
    with io.BufferedReader(raw) as file:
        if isinstance(source, Path) and source.stat().st_size > MAX_BYTES:
            raise InputError(too_large)
        for start, kind in BY_FIRST_BYTES.items():
            if file.peek(len(start)).startswith(start):
                raise InputError(f"{name} is {kind}.")
        try:
            with io.TextIOWrapper(file, encoding=encoding) as text:
                size = 0  # a pipe's is not known in advance
                while line := text.readline(MAX_LINE):
                    if len(line) == MAX_LINE:
                        raise InputError(f"A line is past the limit of {MAX_LINE:,} characters.")
                    yield line if size else line.removeprefix("\ufeff")
                    if (size := size + len(line)) > MAX_BYTES:
                        raise InputError(too_large)
        except LookupError:
            raise InputError(f"There is no text encoding called {encoding!r}.") from None
        except UnicodeError:
            raise InputError(
                f"{name} is not {encoding.upper()} text. Save it as 'CSV UTF-8', or name its "
                "encoding, as in --encoding cp1252 or --encoding utf-16."
            ) from None


def split_rows(lines: Iterable[str], separator: str, check_quotes: bool = True) -> Iterator[Row]:
    """The rows that are not blank. A quoted cell may run over several lines."""
    taken: list[str] = []  # the lines of the row that is being read

    def feed() -> Iterator[str]:
        for text in lines:
            taken.append(text.replace("\t", " ").rstrip() + "\n" if separator == " " else text)
            yield taken[-1]
        taken.append("")  # a row asks for a line past the end only if its quote is still open

    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    line = 1
    try:
        for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True):
            if check_quotes and len(taken) > 1:
                _check_quotes(taken, cells, separator)
            if any(cells := list(map(str.strip, cells))):
                yield Row(line, cells)
            line += len(taken)
            taken.clear()
    except csv.Error:
        if check_quotes:
            raise InputError(
                f'Line {line} has a quote (") that is not closed, or is not a row of a CSV file.'
                if any('"' in text for text in taken)
                else f"Line {line} is not a row of a CSV file."
            ) from None


def _check_quotes(lines: list[str], cells: list[str], separator: str) -> None:
    """Raise csv.Error if a cell of several lines is really a stray quote that swallowed rows."""
    list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))

    def is_like_the_row(text: str) -> bool:
        alone = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        pairs = [(a.strip(), b.strip()) for a, b in zip(alone, cells) if "\n" not in b]
        alike = all(is_gap(a) or is_gap(b) or is_amount(a) == is_amount(b) for a, b in pairs)
        return len(alone) == len(cells) > 1 and alike

    before, _, after = lines[0].rpartition('"')
    if is_like_the_row(before + after) and any(map(is_like_the_row, lines[1:])):
        raise csv.Error
