"""Whether a table's decimals are marked by points or commas. 1.258 and 1,258 can be either."""

from collections import Counter
from collections.abc import Sequence

from ...common import InputError
from .cells import number
from .lines import Row

_NAMES = {".": "point", ",": "comma"}


def decimal_mark(rows: Sequence[Row], separator: str, usual: str = ".") -> tuple[str, list[str]]:
    """The mark, going by the cells that can be read only one way, and notes on what is in doubt.

    `usual` is the mark that the table is likely to have, if it gives no sign.

    >>> decimal_mark([Row(1, ["1.258", "0,5"])], ";")
    (',', [])
    """
    votes = {".": 0, ",": 0}
    doubts: list[tuple[int, str, bool]] = []  # a line, its cell, and whether 782 stands beside it
    for column in zip(*(row.cells for row in rows)):
        counts = Counter(column)
        either, settled = [], False
        for cell in counts:
            if "." in cell or "," in cell:
                readings = [mark for mark in votes if number(cell, mark) is not None]
                if len(readings) == 1:
                    votes[readings[0]] += counts[cell]
                    settled = True
                elif readings:
                    either.append(cell)
        if either and not settled:
            mixed = any(cell.lstrip("+-").isdecimal() and cell != "0" for cell in counts)
            cell = min(either, key=lambda cell: "," not in cell)
            doubts.append((rows[column.index(cell)].line, cell, mixed))

    decimal = "," if votes[","] > votes["."] else "."
    notes = []
    for line, cell, mixed in doubts:
        mark = "," if "," in cell else "."
        doubt = f"the {_NAMES[mark]} in {cell!r} could mark decimals or thousands"
        likely = mark == "." and (separator == "," or (usual == "." and not mixed))
        if votes["."] == votes[","] and not likely:
            raise InputError(
                f"Line {line}: {doubt}. "
                "Say which mark the decimals use, with --decimal comma or --decimal point."
            )
        if mark == decimal and (mixed or (separator == ";" and not any(votes.values()))):
            notes.append(f"line {line}: {doubt}, and is read as decimals (see --decimal)")
    return decimal, notes[:3]
