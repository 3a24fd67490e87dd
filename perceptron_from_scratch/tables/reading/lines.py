"""A file's lines, and the cells on each. Nothing here holds more than one row in memory."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...common import InputError
from .cells import is_gap, looks_numeric

MAX_BYTES = 200_000_000
MAX_LINE = 1_000_000  # characters

_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive. Open it, and save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet. Open it, and save it as CSV",
    b"\x1f\x8b": "compressed. Unpack it first",
}


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_comment(cells: list[str], separator: str) -> bool:
    return cells[0].startswith("# ") or (cells[0] == "#" and separator == " ")


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    too_large = f"{path} is too large. The limit is {MAX_BYTES // 10**6} MB."
    with path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(too_large)
        for start, kind in _NOT_TEXT.items():
            if file.peek(len(start)).startswith(start):
                raise InputError(f"{path} is {kind}.")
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
                f"{path} is not {encoding.upper()} text. Save it as 'CSV UTF-8', or name its "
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
    for text in lines[1:]:
        alone = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        pairs = [(a.strip(), b.strip()) for a, b in zip(alone, cells) if "\n" not in b]
        alike = all(
            is_gap(a) or is_gap(b) or looks_numeric(a) == looks_numeric(b) for a, b in pairs
        )
        if len(alone) == len(cells) > 1 and alike:
            raise csv.Error
