"""What one cell holds: a number, a gap or text."""

import re
from collections.abc import Iterable
from math import isfinite

_NO_LABEL = {"", "na", "n/a", "#n/a", "nan", "null", "?"}
_NO_NUMBER = _NO_LABEL | {"none", "-", "--", "."}  # these could be the names of classes

_PATTERNS = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}([{group} '\xa0\u202f]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)"
        r"([eE][+-]?\d+)?"
    )
    for mark, group in [(".", ","), (",", ".")]
}


def is_label(cell: str) -> bool:
    return cell.casefold() not in _NO_LABEL


def is_gap(cell: str) -> bool:
    return cell.casefold() in _NO_NUMBER


def number(cell: str, decimal: str) -> float | None:
    """The cell's value, given the decimal mark, or None if it is not a finite number.

    >>> number("1,234.5", "."), number("1.234,5", ","), number("5.1.", ".")
    (1234.5, 1234.5, None)
    """
    cell = cell.replace("\N{MINUS SIGN}", "-")
    if not _PATTERNS[decimal].fullmatch(cell):
        return None
    value = float(re.sub(rf"[^\deE+\-{decimal}]", "", cell).replace(",", "."))
    return value if isfinite(value) else None


def looks_numeric(cell: str) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Is this a column of numbers, perhaps with gaps and a slip or two?"""
    filled = [looks_numeric(cell) for cell in cells if not is_gap(cell)]
    return 2 * sum(filled) > len(filled)


def decimal_mark(rows: Iterable[tuple[int, list[str]]]) -> str:
    """Point or comma, going by the cells that can be read only one way."""
    votes = {".": 0, ",": 0}
    doubt = None
    for line, cells in rows:
        for cell in cells:
            if "," in cell or "." in cell:
                readings = [mark for mark in votes if number(cell, mark) is not None]
                if len(readings) == 1:
                    votes[readings[0]] += 1
                elif readings and "," in cell:
                    doubt = doubt or (line, cell)
    if doubt and votes["."] == votes[","]:
        raise ValueError(
            f"Line {doubt[0]}: the comma in {doubt[1]!r} could mark decimals or thousands. "
            "Say which mark the decimals use, with --decimal comma or --decimal point."
        )
    return "," if votes[","] > votes["."] else "."
