"""What one cell holds: a number, a gap or text."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import isfinite
from unicodedata import normalize

_SPREADSHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}
_NO_LABEL = {"", "na", "n/a", "nan", "null", "?"} | _SPREADSHEET_ERRORS
_PLAIN_GAPS = _NO_LABEL | {"none", ".", "-", "--"}  # these could be the names of classes
_OTHER_GAPS = {"n.a.", "\N{EN DASH}", "\N{EM DASH}", "..", "<na>", "<null>", "#null!", r"\n"}
_NO_NUMBER = _PLAIN_GAPS | _OTHER_GAPS

_GROUPS = {".": ", '\xa0\u202f", ",": ". '\xa0\u202f"}  # what may part thousands, for each mark
_PATTERNS = {
    mark: re.compile(
        rf"[+-]?(([1-9]\d{{0,2}}([{groups}]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)([eE][+-]?\d+)?"
    )
    for mark, groups in _GROUPS.items()
}
_PLAIN = re.compile(r"-?\d{1,99}(\.\d*)?")  # most cells, which need no more work
_FOR_PYTHON = {mark: str.maketrans(mark, ".", groups) for mark, groups in _GROUPS.items()}


def is_label(cell: str) -> bool:
    return cell.casefold() not in _NO_LABEL


def is_gap(cell: str) -> bool:
    return cell.casefold() in _NO_NUMBER


def is_plain_gap(cell: str) -> bool:
    """Is it a gap even while the header is looked for? The rarer marks count as words then."""
    return cell.casefold() in _PLAIN_GAPS


@lru_cache(maxsize=4096)
def number(cell: str, decimal: str) -> float | None:
    """The cell's value, given the decimal mark, or None if it is not a finite number.

    >>> number("1,234.5", "."), number("1.234,5", ","), number("5.1.", ".")
    (1234.5, 1234.5, None)
    """
    if decimal == "." and _PLAIN.fullmatch(cell):
        return float(cell)
    cell = cell.replace("\N{MINUS SIGN}", "-")
    if not _PATTERNS[decimal].fullmatch(cell):
        return None
    value = float(cell.translate(_FOR_PYTHON[decimal]))
    return value if isfinite(value) else None


def looks_numeric(cell: str) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Is this a column of numbers, perhaps with gaps and a slip or two?"""
    filled = [looks_numeric(cell) for cell in cells if not is_plain_gap(cell)]
    return 2 * sum(filled) > len(filled)


def unquoted(cell: str) -> str:
    """The cell without single quotes around it, as Weka and SQL write them."""
    return cell.strip("' ") if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell


def value_key(cell: str, decimal: str) -> str:
    """One spelling for a class or a category.

    >>> [value_key(cell, ".") for cell in ["Yes", "'yes'", "1", "1.0"]]
    ['yes', 'yes', '1.0', '1.0']
    """
    return exact_key(unquoted(cell), decimal)


def exact_key(cell: str, decimal: str) -> str:
    """The same, but with any quotes kept."""
    value = number(cell, decimal)
    if value is None:
        return " ".join(normalize("NFKC", cell).casefold().split())
    return repr(value + 0)


def name_key(heading: str) -> str:
    """One spelling for a column's name.

    >>> name_key("Petal.Length") == name_key(" petal length") == name_key("PETAL_LENGTH")
    True
    """
    return re.sub(r"[\s_.-]", "", normalize("NFKC", unquoted(heading)).casefold())
