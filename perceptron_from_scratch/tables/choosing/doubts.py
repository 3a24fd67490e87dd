"""What a user should know of a column that is in use."""

import re

from .columns import Column
from .give_aways import agreement, holds_row_numbers, is_code

_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d")


def doubt_about(column: Column, label: Column) -> str:
    """A note on the column, or ""."""
    if is_code(column, label):
        return f"{column.name} is used, but it is a code for the label, so the scores mean little"
    doubt = ""
    if column.numeric and holds_row_numbers(column, label):
        doubt = "it may be only row numbers"
    elif column.keys and all(map(_DATE.fullmatch, column.keys)):
        doubt = "it looks like dates, which may only show the order in which rows were entered"
    elif 2 * column.filled < label.filled:
        doubt = f"only {column.filled:,} rows have a value for it, and the rest are skipped"
    elif column.whole and column.filled >= 10 and len(column.values) > 0.9 * column.filled:
        doubt = "its values hardly ever repeat, so it may be an id"
    elif len(column.values) <= 10 and column.filled >= 50 and agreement(column, label) == 1:
        doubt = "each of its values goes with a single class, so it may be a code for the label"
    elif not column.numeric and len(rare := column.lonely()) in (1, 2):
        slip = f"{rare[0][:40]!r} on line {column.line_of(rare[0])}"
        return f"in {column.name}, {slip} is the only one of its kind, so it may be a slip"
    cure = f"to leave it out: --ignore {column.argument}"
    return doubt and f"{column.name} is used, but {doubt} ({cure})"
