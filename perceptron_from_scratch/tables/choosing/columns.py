"""A table's columns: what each holds, and finding one by its name or number."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from shlex import quote

from ...common import InputError, shortened
from ..reading import (
    Table,
    amount,
    column_mark,
    in_unit,
    is_gap,
    is_label,
    looks_numeric,
    name_key,
    number,
    usual_unit,
    value_key,
)


def column_names(header: Sequence[str]) -> list[str]:
    """What to call each column.

    >>> column_names(["", "x", "x", "kind"])
    ['column 1', 'x (column 2)', 'x (column 3)', 'kind']
    """
    counts = Counter(header)
    names = []
    for place, heading in enumerate(header, 1):
        name = " ".join(heading.split()) or f"column {place}"
        names.append(f"{name} (column {place})" if heading and counts[heading] > 1 else name)
    return names


class Column:
    def __init__(self, table: Table, index: int, name: str, counts: Counter[str]) -> None:
        self.table, self.index, self.name, self.counts = table, index, name, counts
        self.heading = table.header[index]
        self.unit, self.decimal = usual_unit(counts), column_mark(counts, table.decimal)
        self.words = [c for c in counts if not (is_gap(c) or looks_numeric(in_unit(c, self.unit)))]
        words = sum(counts[cell] for cell in self.words)
        self.filled = sum(count for cell, count in counts.items() if not is_gap(cell))
        # A few words among numbers are slips to correct. Many make it text, as ticket codes are.
        many = len(self.words) >= 5 or (words > 2 and 10 * words > self.filled)
        self.mostly_numbers = 2 * words < self.filled
        self.numeric = self.mostly_numbers and not many

    @property
    def cells(self) -> list[str]:
        return [row.cells[self.index] for row in self.table.rows]

    @property
    def argument(self) -> str:
        """How to name it on the command line."""
        plain = quote(self.name) == self.name and not self.name.startswith("-")
        return self.name if plain else str(self.index + 1)

    def value(self, cell: str) -> float | None:
        return amount(cell, self.unit, self.decimal)

    def line_of(self, cell: str) -> int:
        return next(row.line for row in self.table.rows if row.cells[self.index] == cell)

    @cached_property
    def keys(self) -> dict[str, str]:
        """The key of each cell that is not a gap, commonest first."""
        cells = [cell for cell, _ in self.counts.most_common() if is_label(cell)]
        return {cell: value_key(cell, self.table.decimal) for cell in cells}

    @cached_property
    def values(self) -> dict[str, str]:
        """Each value's key and its commonest spelling, in numeric or alphabetical order."""
        spellings: dict[str, str] = {}
        for cell, key in self.keys.items():
            spellings.setdefault(key, cell)
        return dict(sorted(spellings.items(), key=lambda kv: (number(kv[0], ".") or 0, kv[0])))

    @cached_property
    def whole(self) -> bool:
        """Is it free of fractions?"""
        return all((self.value(cell) or 0) % 1 == 0 for cell in self.counts)

    @cached_property
    def tally(self) -> Counter[str]:
        """How many rows have each key."""
        rows: Counter[str] = Counter()
        for cell, key in self.keys.items():
            rows[key] += self.counts[cell]
        return rows

    def lonely(self) -> list[str]:
        """The values that only one row has."""
        return [self.values[key] for key, count in self.tally.items() if count == 1]

    def listing(self) -> str:
        names = ", ".join(shortened(name, 60) for name in islice(self.values.values(), 12))
        return f"{names}, ... ({len(self.values)} in all)" if len(self.values) > 12 else names

    def has(self, wanted: str) -> bool:
        return value_key(wanted, self.table.decimal) in self.values

    def matches(self, wanted: str) -> list[str]:
        """The key of the value that is so called or, failing that, of the words that so begin."""
        if self.has(wanted):
            return [value_key(wanted, self.table.decimal)]
        start = " ".join(wanted.casefold().split())
        return [k for k in self.values if start and k.startswith(start) and not looks_numeric(k)]


def columns_of(table: Table) -> list[Column]:
    counts = [Counter(cells) for cells in zip(*(row.cells for row in table.rows))]
    names = column_names(table.header)
    return [
        Column(table, i, name, counts[i] if counts else Counter()) for i, name in enumerate(names)
    ]


def find(columns: list[Column], wanted: str) -> Column:
    wanted = wanted.strip()
    matches = [c for c in columns if wanted in (c.heading, c.name)] or [
        c for c in columns if c.name.casefold() == wanted.casefold()
    ]
    matches = matches or [c for c in columns if str(c.index + 1) == wanted.lstrip("0")]
    matches = matches or [c for c in columns if name_key(c.name) == name_key(wanted)]
    if len(matches) == 1:
        return matches[0]
    problem = "More than one column is" if matches else "No column is"
    choices = menu([f"{column.index + 1}. {column.name}" for column in columns])
    raise InputError(f"{problem} called {wanted!r}. Give one of these names or numbers:{choices}")


def find_all(columns: list[Column], wanted: Sequence[str]) -> list[Column]:
    """Columns given one at a time, or as a list with commas."""
    headings = [column.heading for column in columns]
    names = [part for name in wanted for part in ([name] if name in headings else name.split(","))]
    return list(dict.fromkeys(find(columns, name) for name in names if name))


def menu(items: list[str]) -> str:
    """An item to a line. A long list keeps its two ends, where a label is likely to be."""
    shown = items if len(items) <= 40 else [*items[:10], "...", *items[-10:]]
    return "".join(f"\n  {item}" for item in shown)
