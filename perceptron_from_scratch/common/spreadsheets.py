"""Writing cells that a spreadsheet will open."""

import re

_NUMBER = re.compile(r"\s*[+-][\d.,]*\d[\d.,]*(e[+-]?\d+)?\s*", re.IGNORECASE)


def as_text(cell: str) -> str:
    """The cell, written so that a spreadsheet will not run it as a formula.

    >>> [as_text(cell) for cell in ["=A1", "-1.5", "+", "pear"]]
    ["'=A1", '-1.5', '+', 'pear']
    """
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and cell.strip("+-")
    return f"'{cell}" if is_formula and not _NUMBER.fullmatch(cell) else cell
