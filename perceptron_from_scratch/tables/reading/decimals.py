"""Whether decimals are marked by points or commas. 1.258 and 1,258 can be either."""

import re
from collections import Counter
from collections.abc import Sequence

from ...common import InputError
from .amounts import is_amount, split_unit
from .cells import number
from .lines import Row

MARKS = {".": "point", ",": "comma"}
OTHER_MARK = {".": ",", ",": "."}
_MONEY_IN_THOUSANDS = re.compile(r"((?<!R)\$|[£¥₹]|€(?=\d)).*,")


def decimal_mark(rows: Sequence[Row], separator: str, usual: str = ".") -> tuple[str, list[str]]:
    """The table's mark, going by the cells that can be read only one way, and notes on it.

    `usual` is the mark that the table is likely to have, if it gives no sign.

    >>> decimal_mark([Row(1, ["1.258", "0,5"])], ";")
    (',', [])
    """
    votes: Counter[str] = Counter()
    marks = set()  # those that a whole column of numbers has, and not one stray cell
    doubts: list[tuple[int, str, bool]] = []  # a line, its cell, and whether 782 stands beside it
    for column in zip(*(row.cells for row in rows)):
        counts = Counter(column)
        own, either = _votes(counts)
        votes += own
        if own.total() > 1 and 2 * sum(map(is_amount, counts)) > len(counts):
            marks |= _clear_marks(counts, own, either)
        if either and not own:
            plain = (split_unit(cell)[0].lstrip("+-") for cell in counts)
            mixed = any(digits.isdecimal() and digits != "0" for digits in plain)
            cell = min(either, key=lambda cell: "," not in cell)
            doubts.append((rows[column.index(cell)].line, cell, mixed))

    is_settled = votes[","] != votes["."] and len(marks) < 2
    decimal = "," if is_settled and votes[","] > votes["."] else "."
    notes = []
    for line, cell, mixed in doubts:
        mark = "," if "," in cell else "."
        doubt = f"the {MARKS[mark]} in {cell!r} could mark decimals or thousands"
        likely = mark == "." and (separator == "," or (usual == "." and not mixed))
        if not is_settled and not likely:
            raise InputError(
                f"Line {line}: {doubt}. "
                "Say which mark the decimals use, with --decimal comma or --decimal point."
            )
        if mark == decimal and (mixed or (separator == ";" and not votes)):
            notes.append(f"line {line}: {doubt}, and is read as decimals (see --decimal)")
    return decimal, notes[:3]


def column_mark(counts: Counter[str], decimal: str) -> str:
    """The table's mark, unless most of this column's cells with a mark can only have the other.

    >>> column_mark(Counter(["21,5", "3,25", "1,258", "4"]), ".")
    ','
    """
    other = OTHER_MARK[decimal]
    if not any(other in cell for cell in counts):
        return decimal
    return other if other in _clear_marks(counts, *_votes(counts)) else decimal


def _clear_marks(counts: Counter[str], votes: Counter[str], either: list[str]) -> set[str]:
    """The mark, if there is one, that most of a column's cells with a mark can only have."""
    marked = votes.total() + sum(counts[cell] for cell in either)
    return {mark for mark in votes if 2 * votes[mark] > marked}


def _votes(counts: Counter[str]) -> tuple[Counter[str], list[str]]:
    """How many cells can be read only with each mark, and the cells that could have either."""
    votes: Counter[str] = Counter()
    either = []
    for cell, count in counts.items():
        if "." in cell or "," in cell:
            digits, _ = split_unit(cell)
            marks = [mark for mark in MARKS if number(digits, mark) is not None]
            if len(marks) == 1 or (marks and _MONEY_IN_THOUSANDS.search(cell)):
                votes[marks[0]] += count
            elif marks and not digits.lstrip("+-").isdecimal():
                either.append(cell)
    return votes, either
