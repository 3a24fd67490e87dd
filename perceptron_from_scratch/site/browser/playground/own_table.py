"""A reader's table, as points. The page keeps them, packed as text, and no link ever does."""

import json
from base64 import b64decode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from ....common import InputError, plural, shortened
from ....datasets import Example
from ....evaluation import Scale, measure_scale
from ....tables import Column, Input, Request, Schema, Table, columns_of, prepare, read_table
from ....vector import Vector
from .points import FRESH_POINTS, MOST_POINTS, Data, window_for
from .shapes import Shape

LARGEST_FILE = 10_000_000  # bytes
MOST_ROWS = 5000  # that are looked at
_MOST_CLASSES = 100  # in a column that is offered as the label
_MOST_NOTES = 8


class OwnTable(NamedTuple):
    file: str
    request: Request
    schema: Schema
    scale: Scale
    data: Data  # standardised by the scale

    def words(self) -> Shape:
        """What the picture's classes and axes stand for."""
        axes = [
            f"({shortened(name, 40)} {'+' if mean < 0 else '−'} {abs(mean):.4g}) ÷ {spread:.4g}"
            for name, mean, spread in zip(self.schema.features(), *self.scale)
        ]
        return {
            "classes": [shortened(name, 30) for name in self.schema.classes],
            "axes": f"Standardised: x0 = {axes[0]}, and x1 = {axes[1]}.",
        }


def choose(file: str, contents: str, wanted: Mapping[str, str]) -> Shape:
    """Fill the page's menus for a file, given in base 64, and pack the points that they ask for.

    Each menu stays at what is wanted, if it can. A file that is no table is an InputError.
    """
    table, columns = _read(contents)
    menus: dict[str, tuple[list[str], str]] = {}

    def menu(name: str, options: Sequence[str], likeliest: Sequence[str]) -> str:
        """Unasked, no menu repeats the choice of the one before it."""
        before = [choice for _, choice in menus.values()][-1:]
        usual = [option for option in likeliest if option not in before]
        menus[name] = list(options), wanted[name] if wanted.get(name) in options else usual[0]
        return menus[name][1]

    labels = {c.name: c for c in columns if 2 <= len(c.values) <= _MOST_CLASSES}
    numbers = [column for column in columns if column.numeric]
    if numbers[1:] and not numbers[2:]:  # both are needed as features
        labels = {name: column for name, column in labels.items() if column not in numbers}
    if not labels or not numbers[1:]:
        raise InputError(
            "The playground needs two columns of numbers, and another that names each row's class. "
            f"This table has {plural(len(columns), 'column')}, with numbers in {len(numbers)}."
        )

    def unlike_a_label(name: str) -> tuple[bool, ...]:
        column = labels[name]
        return _seldom_repeats(column), column.numeric, column is not columns[-1]

    label = labels[menu("label", list(labels), sorted(labels, key=unlike_a_label))]
    numbers = [column for column in numbers if column is not label]
    likeliest = [c.name for c in sorted(numbers, key=lambda c: c.whole)]  # not ids, or years
    features = [menu(axis, [c.name for c in numbers], likeliest) for axis in ("x0", "x1")]
    commonest = dict(label.tally.most_common(2))
    usual = [value for key, value in label.values.items() if key in commonest]
    classes = [menu(f"class {i}", list(label.values.values()), usual) for i in (0, 1)]
    try:
        packed, notes = _packed(file, table, Request(label.name, features, classes=classes))
    except InputError as fault:
        return {"menus": menus, "table": "", "notes": [str(fault)]}
    return {"menus": menus, "table": packed, "notes": notes}


def _seldom_repeats(column: Column) -> bool:
    return 2 * len(column.values) > column.filled


@lru_cache(1)
def _read(contents: str) -> tuple[Table, list[Column]]:
    table = read_table(b64decode(contents), rows=MOST_ROWS)
    return table, columns_of(table)


def _packed(file: str, table: Table, request: Request) -> tuple[str, list[str]]:
    if len(set(request.features)) < 2 or len(set(request.classes)) < 2:
        raise InputError("Choose two different features, and two different classes.")
    data, notes, *_ = prepare(table, request)
    training, test = _sample(data.training, MOST_POINTS), _sample(data.test, FRESH_POINTS)
    account = f"{len(training)} rows are trained on, and {len(test)} are held out as fresh points."
    if (rows := len(data.selection.examples)) > len(training) + len(test):
        account += f" They are a random sample of {rows:,}."
    if skipped := data.selection.skipped:
        line, reason = skipped[0]
        notes.insert(0, f"{plural(len(skipped), 'row')} skipped, as on line {line}: {reason}")
    notes = [f"Note: {note}." for note in notes]
    if notes[_MOST_NOTES:]:
        notes[_MOST_NOTES:] = [f"And {plural(len(notes) - _MOST_NOTES, 'more note')}."]
    parts = [[[list(x), label] for x, label in part] for part in (training, test)]
    return json.dumps([file, request, data.schema, *parts]), [account, *notes]


def _sample(examples: list[Example], most: int) -> list[Example]:
    """However rare a class is, it keeps a row."""
    if len(examples) <= most:
        return examples
    shuffled = Random(0).sample(examples, len(examples))
    last = {example.label: index for index, example in enumerate(shuffled)}.values()
    others = [example for index, example in enumerate(shuffled) if index not in last]
    return others[: most - len(last)] + [shuffled[index] for index in last]


@lru_cache(2)
def unpacked(packed: str) -> OwnTable:
    parts: list[Any] = json.loads(packed)
    file, request, (header, inputs, *rest), *rows = parts
    schema = Schema(header, [Input(*entry) for entry in inputs], *rest)
    raw = [[Example(Vector(x), label) for x, label in part] for part in rows]
    scale = measure_scale(raw[0])
    training, test = map(scale.standardise, raw)
    data = Data(window_for(training), training, test)
    return OwnTable(file, Request(*request), schema, scale, data)
