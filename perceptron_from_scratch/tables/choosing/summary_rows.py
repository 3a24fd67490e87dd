"""Rows that sum up other rows, such as a spreadsheet's totals."""

import re
from collections import Counter

from ..reading import Row, is_amount

_SUMMARY = re.compile(r"(?i)((grand|sub)[ -]?)?(totals?|sum|average|avg|mean|median)\W*")
_AFTER_ONE = re.compile(r"(?i)(min|max|minimum|maximum|count|std|stdev|sd)\W*")  # Max is a name


def summaries(rows: list[Row]) -> dict[int, str]:
    """The lines that begin with a word such as Total, among names or numbers, each with a reason.

    In a column of a few recurring words, `average` is one of the values, but a lone Total is not.
    """
    starts = {
        line: next(((place, cell) for place, cell in enumerate(cells) if cell), (0, ""))
        for line, cells in rows
    }
    places = {place for place, cell in starts.values() if _SUMMARY.fullmatch(cell)}
    free = {place for place in places if not _recurs([row.cells[place] for row in rows])}
    counts = Counter(starts.values())
    found: dict[int, str] = {}
    for line, (place, cell) in starts.items():
        follows = line - 1 in found and _AFTER_ONE.fullmatch(cell)
        is_no_value = place in free or (counts[place, cell] == 1 and "total" in cell.lower())
        if is_no_value and (_SUMMARY.fullmatch(cell) or follows):
            found[line] = f"{cell!r} sums up other rows"
    return found


def _recurs(cells: list[str]) -> bool:
    words = Counter(cell for cell in cells if cell and not is_amount(cell))
    return 2 * words.total() > sum(map(bool, cells)) and 2 * len(words) <= words.total()
