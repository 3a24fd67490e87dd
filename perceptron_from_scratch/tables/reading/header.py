"""Telling a table's header from a title above it, and from its first example.

A header has words above the columns of numbers. Whatever comes before it is a title.
"""

from ...common import InputError
from .cells import is_gap, is_plain_gap, looks_numeric, name_key, unquoted
from .head import Expected, Head
from .lines import Row
from .numeric_header import counts_columns, names_by_number

_MOST_TITLES = 5  # lines that look like examples, above a header
_FEWEST_ROWS = 10  # in fewer, an example may well share no word with the others


def find_header(head: Head) -> tuple[Row | None, int]:
    """The header, if there is one, and the line on which the examples begin."""
    headers: list[Row] = []  # the rows that could be the header
    first = None  # the first row below them that could be an example
    for row in head.rows:
        fullest = max((_filled(c) + _has_bare_corner(c) for _, c in headers), default=0)
        is_fuller = _filled(row.cells) > fullest
        if not first and _has_numbers_as_names(head, row.cells, is_fuller):
            return row, row.line + 1
        if _could_be_example(head, row.cells, below_header=fullest == head.width):
            first = first or row
            if _is_surely_example(head, row.cells) or row.line - first.line >= _MOST_TITLES:
                break
        elif _could_be_header(head, row.cells):
            numbers, _ = head.numbers_and_words(row.cells)
            if not first or (is_fuller and not numbers):  # then `first` was only a title
                headers.append(row)
                first = None
    if headers:
        return _best_header(head, headers)
    rows = (row for row in head.rows if row is first or _is_sparse_example(head, row.cells))
    return None, next((row.line for row in rows), 1)


def below_subheadings(head: Head, start: int) -> int:
    """The line on which the examples begin, once any further rows of headings are passed over."""
    for line, cells in head.rows:
        if line >= start:
            if len(cells) != head.width or not _is_subheading(head, cells):
                break
            start = line + 1
    return start


def _is_subheading(head: Head, cells: list[str]) -> bool:
    """Has it no number, and none of the table's words? A survey's ,Response,Response is one."""
    numbers, words = head.numbers_and_words(["" if is_gap(cell) else cell for cell in cells])
    filled = [cell.casefold() for cell in cells if not is_gap(cell)]
    if numbers:
        return False
    if head.expected:
        is_wordy = words > 1 or (words == 1 and len(set(filled)) < len(filled))
        return is_wordy and not any(map(head.expected.knows, filled))
    unseen = head.unseen(cells)
    is_unlike = unseen == [j for j in head.repeating if not is_plain_gap(cells[j])]
    signs = words + len(unseen) + (not cells[0])
    return is_unlike and signs > 1 and (bool(head.numeric) or len(head.full) >= _FEWEST_ROWS)


def _has_numbers_as_names(head: Head, cells: list[str], is_fuller: bool) -> bool:
    if len(cells) != head.width:
        return False
    return counts_columns(head, cells) or (is_fuller and names_by_number(head, cells))


def _could_be_header(head: Head, cells: list[str]) -> bool:
    """Is it half full, with a word above a column of numbers if there is one?"""
    _, words = head.numbers_and_words(cells)
    is_half_full = _filled(cells) >= max(min(head.width, 2), head.width / 2)
    # A saved model has found its own names by now, if they are there.
    only_row_numbers = head.numeric == [0] and _has_bare_corner(cells) and not head.expected
    return is_half_full and (words > 0 or not head.numeric or only_row_numbers)


def _could_be_example(head: Head, cells: list[str], below_header: bool) -> bool:
    """Is it over half full, with numbers where the others have them, or else with their words?"""
    if _filled(cells) <= head.width / 2:
        return False
    numbers, words = head.numbers_and_words(cells)
    if numbers >= max(words, 1):
        return True
    if len(cells) != head.width:
        return False
    if head.expected:
        return _has_the_models_words(head, head.expected, cells, below_header)
    has_names = head.numeric and all(cells[j][:1].isalpha() for j in head.numeric)
    if has_names and words == len(head.numeric) and not below_header:  # even x,y above y and n
        return False
    return _has_the_tables_words(head, cells, below_header)


def _has_the_models_words(
    head: Head, expected: Expected, cells: list[str], below_header: bool
) -> bool:
    known = sum(is_plain_gap(cell) or cell.casefold() in expected.words for cell in cells)
    if head.numeric:
        return known > head.width / 2
    named = len(expected.names_in(cells))
    is_quoted = all(c != unquoted(c) and expected.knows(c) for c in cells + head.full[-1] if c)
    return below_header or known > named or (is_quoted and not named)


def _has_the_tables_words(head: Head, cells: list[str], below_header: bool) -> bool:
    unseen, repeating = len(head.unseen(cells)), len(head.repeating)
    if head.numeric:
        return repeating > 0 and unseen == 0
    if below_header:
        return unseen < repeating or repeating == 0 or len(head.full) < _FEWEST_ROWS
    return unseen < repeating / 2


def _is_surely_example(head: Head, cells: list[str]) -> bool:
    """Is every cell filled, and like the others in its column?"""
    numbers, _ = head.numbers_and_words(cells)
    is_full = len(cells) == head.width and all(cells)
    return is_full and numbers == len(head.numeric) and not head.unseen(cells)


def _is_sparse_example(head: Head, cells: list[str]) -> bool:
    """Is this a row with many gaps, rather than a title in the first cell?"""
    return len(cells) == head.width and (any(cells[1:]) or looks_numeric(cells[0]))


def _best_header(head: Head, headers: list[Row]) -> tuple[Row, int]:
    """The last of the fullest, or the one above it if the last is a row of units, or a rule."""
    last = max(headers, key=lambda row: (len(row.cells) == head.width, _filled(row.cells), row))
    above = [r for r in headers if r.line == last.line - 1 and len(r.cells) == len(last.cells)]
    best = max([last, *above], key=lambda row: (_count_names(row), bool(row.cells[0])))
    if len(best.cells) != head.width and not _lacks_only_row_names(head, best.cells):
        cure = "Give every row a cell for each name, even an empty one."
        if len(best.cells) < head.width:
            cure = "If commas mark the decimals, part the cells with semicolons."
        raise InputError(
            f"The header on line {best.line} has {len(best.cells)} names, but the rows have "
            f"{head.width} cells. {cure}"
        )
    return best, last.line + 1


def _lacks_only_row_names(head: Head, names: list[str]) -> bool:
    """R begins each row with a different name, and gives that column no heading."""
    return len(names) == head.width - 1 and len({row[0] for row in head.full}) == len(head.full)


def _count_names(row: Row) -> int:
    """How many different cells could name a column. (cm) and --- could not."""
    cells = {cell for cell in row.cells if not is_gap(cell)}
    return len({cell for cell in cells if name_key(cell).strip(":") and cell[0] not in "([{"})


def _has_bare_corner(cells: list[str]) -> bool:
    """R and pandas name every column but the first, which holds the rows' numbers or names."""
    return not cells[0] and all(cells[1:])


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
