"""Columns that give the class away, and so a false score: ids, codes, and signs of the label."""

import re
from collections import Counter
from math import prod
from typing import NamedTuple

from ..reading import name_key
from .columns import Column

_ID = re.compile(r"(?i:(.*[ _.])?id|index|row([ _]?(number|no\.?))?|#|unnamed: 0)|.*[a-z]I[dD]")
_SERIAL = re.compile(  # these name an id only if its values are all different
    r"(?i:(.*[ _.-])?(id|idx|no\.?|nr\.?|num|number|code|key|ref|serial)|id[ _.-].*|s/?no?|obs"
    r"|sample|case|record|patient|subject|participant|student|person|customer|passenger)"
)
SHORT = 20  # in fewer rows than this, 1, 2, 3, ... may well be a measurement
_NOTHING = {"no", "n", "false", "none"}  # as keys
_MOST_CLASSES = 5  # among more kinds of thing, many a true feature belongs to one kind alone
_LEAST_SHARE = 0.05  # of a class: to give away fewer of its rows hardly moves the score
_LEAST_GAIN = 0.15  # the share of the baseline's mistakes that the signs must put right
_CHANCE = 0.02  # that a table of mere noise has a column named


def is_named_as_id(column: Column) -> bool:
    unnamed_first = column.index == 0 and not column.heading and any(column.table.header)
    serial = _SERIAL.fullmatch(column.heading) and len(column.values) == column.filled
    return bool(unnamed_first or _ID.fullmatch(column.heading) or serial)


def holds_row_numbers(column: Column, label: Column) -> bool:
    labelled = label.tally.total()
    if column.unit or not column.whole or 2 * len(column.values) <= min(column.filled, labelled):
        return False
    found = {
        line: int(value)
        for line, cells in column.table.rows
        if cells[label.index] in label.keys
        and (value := column.value(cells[column.index])) is not None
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


class Sign(NamedTuple):
    """A column departs from its usual value only in rows of one class."""

    usual: str  # its key, or "" for a gap
    label: int
    places: list[int]  # of the rows where it departs


def signs_of_classes(columns: list[Column], labels: list[int | None]) -> dict[Column, Sign]:
    """The columns that are like a fault which is written down only for a machine that has failed.

    `labels` has each row's class, or None. A true feature often rules out a class in some rows, so
    the signs must together beat the baseline well. A column that only one class fills need not.
    """
    rows = Counter(label for label in labels if label is not None)
    if len(rows) > _MOST_CLASSES:
        return {}
    signs = {c: sign for c in columns if (sign := _sign(c, labels, rows, len(columns)))}
    given = {place: sign.label for sign in signs.values() for place in sign.places}
    before, after = (
        left.total() - max(left.values(), default=0)
        for left in (rows, rows - Counter(given.values()))
    )
    is_telling = before - after >= _LEAST_GAIN * before
    return {column: sign for column, sign in signs.items() if is_telling or not sign.usual}


def _sign(column: Column, labels: list[int | None], rows: Counter[int], tries: int) -> Sign | None:
    for usual in _usual_keys(column):
        pairs = enumerate(zip(map(column.keys.get, column.cells), labels))
        marked = {i: n for i, (key, n) in pairs if key not in (None, usual) and n is not None}
        if len(classes := set(marked.values())) == 1:
            size = rows[only := classes.pop()]
            chance = prod((size - i) / (rows.total() - i) for i in range(len(marked)))
            if len(marked) >= _LEAST_SHARE * size and chance * tries < _CHANCE:
                return Sign(usual, only, list(marked))
    return None


def _usual_keys(column: Column) -> list[str]:
    """The values that say that there is nothing, any that half of the rows have, and the gap."""
    half = column.tally.total() / 2
    keys = [
        key
        for key, count in column.tally.items()
        if count >= half
        or (count > 1 and (key in _NOTHING or column.value(column.values[key]) == 0))
    ]
    return [*keys, ""] if column.filled < column.counts.total() else keys


def agreement(given: Column, wanted: Column) -> float:
    """The share of rows in which the value of `given` is enough to guess that of `wanted`."""
    pairs = Counter(
        (given.keys[a], wanted.keys[b])
        for a, b in zip(given.cells, wanted.cells)
        if a in given.keys and b in wanted.keys
    )
    commonest = {key: count for (key, _), count in reversed(pairs.most_common())}
    return sum(commonest.values()) / max(pairs.total(), 1)
