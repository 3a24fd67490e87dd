"""Columns that give the class away, and so a false score: ids, and codes for the label."""

import re
from collections import Counter

from ..reading import name_key, number
from .columns import Column

_ID = re.compile(r"(?i:(.*[ _.])?id|index|row([ _]?(number|no\.?))?|#|unnamed: 0)|.*[a-z]I[dD]")
_SERIAL = re.compile(  # these name an id only if its values are all different
    r"(?i:(.*[ _.-])?(id|idx|no\.?|nr\.?|num|number|code|key|ref|serial)|id[ _.-].*|s/?no?|obs"
    r"|sample|case|record|patient|subject|participant|student|person|customer|passenger)"
)
SHORT = 20  # in fewer rows than this, 1, 2, 3, ... may well be a measurement


def is_named_as_id(column: Column) -> bool:
    unnamed_first = column.index == 0 and not column.heading and any(column.table.header)
    serial = _SERIAL.fullmatch(column.heading) and len(column.values) == column.filled
    return bool(unnamed_first or _ID.fullmatch(column.heading) or serial)


def holds_row_numbers(column: Column, label: Column) -> bool:
    labelled = sum(label.counts[cell] for cell in label.keys)
    if not column.whole or 2 * len(column.values) <= min(column.filled, labelled):
        return False
    found = {
        line: int(value)
        for line, cells in column.table.rows
        if cells[label.index] in label.keys
        and (value := number(cells[column.index], column.decimal)) is not None
    }
    values = list(found.values())
    if len(values) < 2 or (min(values) < 0 and not is_named_as_id(column)):
        return False
    run = list(range(min(values), min(values) + len(values)))
    counting = (values if len(values) < SHORT else sorted(values)) == run
    in_step = len({line - value for line, value in found.items()}) == 1  # as in a sample
    return counting or in_step or is_named_as_id(column)


def is_code(column: Column, label: Column) -> bool:
    """Do its values pair off with the classes, or nearly so if it is named after the label?"""
    if not 2 <= len(column.values) <= column.filled / 4:
        return False
    stem = name_key(label.heading)
    if len(stem) > 2 and stem in name_key(column.heading):
        exact = agreement(label, column) == 1  # as species_setosa is fixed by species
        few = column.whole and len(column.values) <= max(10, len(label.values))
        return exact or (few and agreement(column, label) >= 0.95)
    paired = len(column.values) == len(label.values)
    return paired and agreement(column, label) == agreement(label, column) == 1


def agreement(given: Column, wanted: Column) -> float:
    """The share of rows in which the value of `given` is enough to guess that of `wanted`."""
    pairs = Counter(
        (given.keys[a], wanted.keys[b])
        for a, b in zip(given.cells, wanted.cells)
        if a in given.keys and b in wanted.keys
    )
    commonest = {key: count for (key, _), count in reversed(pairs.most_common())}
    return sum(commonest.values()) / max(pairs.total(), 1)
