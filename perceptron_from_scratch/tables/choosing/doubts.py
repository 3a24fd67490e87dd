"""What a user should know of a column that is in use. A note must be likely to be true."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import pairwise

from .columns import Column
from .give_aways import SHORT, Sign, agreement, holds_row_numbers, is_code

_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d")
_FEW_VALUES, _MANY_ROWS = 10, 50
_MOST_SLIPS = 2
_NEAR = 0.75  # the share of a word that a slip leaves as it was


def give_away_note(column: Column, label: Column, sign: Sign | None, classes: Sequence[str]) -> str:
    """Why the column is likely to give the class away, or ""."""
    has_few_values = len(column.values) <= _FEW_VALUES and column.filled >= _MANY_ROWS
    if is_code(column, label):
        why = "it is a code for the label"
    elif has_few_values and agreement(column, label) == 1:
        why = "each of its values goes with a single class"
    elif sign:
        usual = column.values.get(sign.usual, "empty")
        why = f"wherever it is not {usual[:40]}, {label.name} is {classes[sign.label]}"
    else:
        return ""
    return (
        f"{column.name} is a likely give-away: {why}. If it is known only once the answer is, "
        f"leave it out with --ignore {column.argument}"
    )


def doubt_about(column: Column, label: Column, as_text: bool) -> str:
    """Any other note on the column, or ""."""
    if as_text:
        return _note_on_a_slip(column)
    if holds_row_numbers(column, label):
        doubt = "it may be only row numbers"
    elif column.keys and all(map(_DATE.fullmatch, column.keys)):
        doubt = "it looks like dates, which may only show the order in which rows were entered"
    elif _looks_like_serial_numbers(column):
        doubt = "it looks like serial numbers, so it may be an id"
    else:
        return ""
    return f"{column.name} is used, but {doubt} (to leave it out: --ignore {column.argument})"


def _looks_like_serial_numbers(column: Column) -> bool:
    """Are they all different and of one length, and padded with noughts or rising from one stem?"""
    cells = [cell for cell in column.cells if cell in column.keys]
    if len(cells) < SHORT or len(column.values) < len(cells) or len(set(map(len, cells))) > 1:
        return False
    if not all(map(str.isdecimal, cells)):
        return False
    has_a_stem = cells[0][:2] == cells[-1][:2] and all(a < b for a, b in pairwise(cells))
    return has_a_stem or any(cell.startswith("0") for cell in cells)


def _note_on_a_slip(column: Column) -> str:
    """A category that one row has, and that is spelled much like a commoner one."""
    rare = column.lonely()
    if len(rare) > _MOST_SLIPS:
        return ""
    common = [value for value in column.values.values() if value not in rare]
    for value in filter(str.isalpha, rare):
        if near := get_close_matches(value[:40], [word[:40] for word in common], 1, _NEAR):
            slip = f"{value[:40]!r} on line {column.line_of(value)}"
            return f"in {column.name}, {slip} may be a slip for {near[0]!r}"
    return ""
