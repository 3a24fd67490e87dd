"""Choosing a table's label, classes and features, and saying what was left out."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from ..datasets import Example
from ..vector import Vector
from .cells import is_gap, is_label, mostly_numbers, number
from .reading import Table

_LABEL_NAMES = {"label", "class", "target", "outcome", "y"}
_ID_NAME = re.compile(
    r"(?i:(.*[ _.])?id|index|row([ _]?(number|no\.?))?|#|unnamed: 0)|.*[a-z]I[dD]"
)
_MOST_CLASSES = 30  # a column with more different values is not guessed to be the label


class Selection(NamedTuple):
    """Examples taken from a table, with an account of everything else in it."""

    examples: list[Example]
    features: list[str]
    label: str
    classes: tuple[str, str]  # the names of class 0 and class 1
    left_out: list[tuple[str, str]]  # a column's name, and why
    skipped: list[tuple[int, str]]  # a line's number, and why
    other_classes: dict[str, int]  # how many rows each class that was not chosen has


class _Column:
    def __init__(self, table: Table, index: int) -> None:
        self.index, self.heading, self.decimal = index, table.header[index], table.decimal
        self.name = " ".join(self.heading.split()) or f"column {index + 1}"
        if self.heading and table.header.count(self.heading) > 1:
            self.name += f" (column {index + 1})"
        self.cells = [row.cells[index] for row in table.rows]
        self.numeric = mostly_numbers(self.cells)
        self.unnamed_first = index == 0 and not self.heading and any(table.header)

    def key(self, cell: str) -> str:
        """One spelling for a class: Yes and yes are the same, and so are 1 and 1.0."""
        value = number(cell, self.decimal)
        return (
            " ".join(normalize("NFKC", cell).casefold().split())
            if value is None
            else repr(value + 0)
        )

    @cached_property
    def classes(self) -> dict[str, str]:
        """Each value's key and its commonest spelling, in numeric or alphabetical order."""
        spellings: dict[str, str] = {}
        for cell, _ in Counter(self.cells).most_common():
            if is_label(cell):
                spellings.setdefault(self.key(cell), cell)
        return dict(sorted(spellings.items(), key=lambda kv: (number(kv[0], ".") or 0, kv[0])))

    def listing(self) -> str:
        names = list(self.classes.values())
        return ", ".join(names[:12]) + (f", ... ({len(names)} in all)" if len(names) > 12 else "")

    def holds_row_numbers(self, label: "_Column") -> bool:
        labelled = [c for c, name in zip(self.cells, label.cells) if is_label(name)]
        found = [x for cell in labelled if (x := number(cell, self.decimal)) is not None]
        if not found or any(x % 1 for x in found):
            return False
        values = [int(x) for x in found]
        run = list(range(min(values), min(values) + len(values)))
        named = self.unnamed_first or _ID_NAME.fullmatch(self.heading)
        counting = (values if len(values) < 20 else sorted(values)) == run
        return counting or bool(named and 2 * len(set(values)) > len(values))

    def could_be_label(self) -> bool:
        whole = all((number(key, ".") or 0) % 1 == 0 for key in self.classes)
        filled = sum(map(is_label, self.cells))
        return whole and 2 <= len(self.classes) <= min(_MOST_CLASSES, filled / 2)


def select(
    table: Table,
    label: str | None = None,
    features: Sequence[str] = (),
    ignore: Sequence[str] = (),
    classes: Sequence[str] = (),
    positive: str | None = None,
) -> Selection:
    """Make examples from a table. Columns are given by name, or by number from 1."""
    columns = [_Column(table, index) for index in range(len(table.header))]
    chosen, ignored = _find_all(columns, features), _find_all(columns, ignore)
    if label is None:
        free = [column for column in columns if column not in chosen + ignored]
        target = _guess_label(free, [positive] if positive else classes, columns[-1])
    else:
        target = _find(columns, label)
    if target in chosen:
        raise ValueError(f"{target.name} is the label, so it cannot also be a feature.")
    labels, names = _choose_classes(target, classes, positive)

    reasons = {c: _why_left_out(c, target, chosen, ignored) for c in columns if c is not target}
    used = [column for column in chosen or reasons if not reasons[column]]
    left_out = [(column.name, reason) for column, reason in reasons.items() if reason]
    if not used:
        account = "".join(f"\n  {name}: {reason}" for name, reason in left_out)
        raise ValueError(f"No column is left to be a feature. Name one with --features.{account}")

    examples, skipped = [], []
    others: Counter[str] = Counter()
    for line, cells in table.rows:
        gaps = [column.name for column in used if is_gap(cells[column.index])]
        if not is_label(cells[target.index]):
            skipped.append((line, f"no value for {target.name}"))
        elif (key := target.key(cells[target.index])) not in labels:
            others[target.classes[key]] += 1
        elif gaps:
            skipped.append((line, f"no value for {', '.join(gaps)}"))
        else:
            values = Vector([_value(column, cells[column.index], line) for column in used])
            examples.append(Example(values, labels[key]))
    for index, name in enumerate(names):
        if (count := sum(example.label == index for example in examples)) < 2:
            gap = f" (line {skipped[0][0]}, for one, has {skipped[0][1]})" if skipped else ""
            raise ValueError(f"Each class needs 2 or more whole rows, but {name} has {count}{gap}.")
    return Selection(
        examples, [c.name for c in used], target.name, names, left_out, skipped, others
    )


def _find(columns: list[_Column], wanted: str) -> _Column:
    wanted = wanted.strip()
    matches = [c for c in columns if wanted in (c.heading, c.name)] or [
        c for c in columns if c.name.casefold() == wanted.casefold()
    ]
    if len(matches) == 1:
        return matches[0]
    if not matches and wanted.isdecimal() and 1 <= int(wanted) <= len(columns):
        return columns[int(wanted) - 1]
    problem = "More than one column is" if matches else "No column is"
    choices = "".join(f"\n  {column.index + 1}. {column.name}" for column in columns)
    raise ValueError(f"{problem} called {wanted!r}. Give one of these names or numbers:{choices}")


def _find_all(columns: list[_Column], wanted: Sequence[str]) -> list[_Column]:
    """Columns given one at a time, or as a list with commas."""
    headings = [column.heading for column in columns]
    names = [part for name in wanted for part in ([name] if name in headings else name.split(","))]
    return list(dict.fromkeys(_find(columns, name) for name in names if name))


def _guess_label(columns: list[_Column], wanted: Sequence[str], last: _Column) -> _Column:
    possible = [column for column in columns if column.could_be_label()]
    choices = [c for c in possible if all(c.key(name) in c.classes for name in wanted)] or possible
    named = [column for column in choices if column.heading.casefold() in _LABEL_NAMES]
    only_text = [column for column in choices if not column.numeric] == [last]
    for shortlist in (choices, named, [last] * only_text):
        if len(shortlist) == 1:
            return shortlist[0]
    listed = "".join(f"\n  {c.index + 1}. {c.name}: {c.listing()}" for c in choices or columns)
    raise ValueError(f"Which column is the label? Choose one with --label:{listed}")


def _choose_classes(
    column: _Column, classes: Sequence[str], positive: str | None
) -> tuple[dict[str, int], tuple[str, str]]:
    """The label for each value that is in use, and the names of the two classes."""
    found = column.classes
    keys = [column.key(name) for name in ([positive] if positive else classes)]
    for key, name in zip(keys, [positive] if positive else classes):
        if key not in found:
            raise ValueError(f"{column.name} has no class {name!r}. It has: {column.listing()}.")
    if len(found) < 2:
        raise ValueError(f"Two classes are needed, but {column.name} has only: {column.listing()}.")
    if positive:
        rest = [name for key, name in found.items() if key != keys[0]]
        negative = rest[0] if len(rest) == 1 else f"not {found[keys[0]]}"
        return {key: int(key == keys[0]) for key in found}, (negative, found[keys[0]])
    if not keys and len(found) > 2:
        raise ValueError(
            f"{column.name} has {len(found)} classes: {column.listing()}.\n"
            "Pick two with --classes A B, or set one against the rest with --positive A."
        )
    zero, one = keys or found
    if zero == one:
        raise ValueError(f"--classes needs two different classes, from: {column.listing()}.")
    return {zero: 0, one: 1}, (found[zero], found[one])


def _why_left_out(
    column: _Column, label: _Column, chosen: list[_Column], ignored: list[_Column]
) -> str:
    if column in ignored:
        return "named in --ignore"
    if chosen:
        return "" if column in chosen else "not named in --features"
    if all(map(is_gap, column.cells)):
        return "empty"
    if not column.numeric:
        return f"text, such as {next(c for c in column.cells if not is_gap(c))[:40]!r}"
    return "row numbers, which can give the class away" if column.holds_row_numbers(label) else ""


def _value(column: _Column, cell: str, line: int) -> float:
    value = number(cell, column.decimal)
    if value is None:
        raise ValueError(
            f"Line {line}: {cell[:40]!r} in {column.name} is not a number. Correct it, "
            "empty the cell to skip that row, "
            f"or leave the column out with --ignore {column.index + 1}."
        )
    return value
