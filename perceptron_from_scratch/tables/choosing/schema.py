"""Turning a row's cells into features, in the same way for training and for predicting."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import InputError
from ...vector import Vector
from ..reading import (
    MARKS,
    OTHER_MARK,
    Row,
    amount,
    exact_key,
    is_gap,
    is_label,
    split_unit,
    unquoted,
    value_key,
)
from .columns import column_names

Values = tuple[float | str | None, ...]  # for each input: a number, a category, or None for a gap


class Input(NamedTuple):
    """A column in use. With categories, it makes one feature, 0 or 1, for each of them."""

    column: int  # counted from 0
    categories: Sequence[str] | None = None
    unit: str = ""  # that its numbers may be written with
    fill: float | str | None = None  # the value for a gap. Without one, the row has no features.


class Schema(NamedTuple):
    """What a model must remember of the table that it was trained on."""

    header: Sequence[str]  # "" for a column with no name
    inputs: Sequence[Input]
    label: int  # its column
    classes: Sequence[str]
    rest: bool  # does class 0 stand for every value but that of class 1?
    decimal: str

    def features(self) -> list[str]:
        """Each feature's name.

        >>> Schema(["age", "sex", "y"], [Input(0), Input(1, "fm")], 2, "ab", False, ".").features()
        ['age', 'sex=f', 'sex=m']
        """
        names = column_names(self.header)
        return [
            names[column] + ending
            for column, categories, *_ in self.inputs
            for ending in ([f"={value}" for value in categories] if categories else [""])
        ]


class Spellings:
    """Finds which of a model's classes, or of an input's categories, a cell holds."""

    def __init__(self, values: Sequence[str], decimal: str) -> None:
        # A saved model may have learned 'red' and red as two values, and keeps them apart.
        self.exact = {exact_key(value, decimal): value for value in values}
        self.loose = {
            value_key(value, decimal): value for value in values if is_label(unquoted(value))
        }

    def find(self, cell: str, decimal: str) -> str | None:
        return self.exact.get(exact_key(cell, decimal)) or self.loose.get(value_key(cell, decimal))


class Decoder:
    """Reads a schema's inputs from a table that has them in the columns `places`.

    `decimal` is that table's mark, and `marks` has each of those columns' own.
    """

    def __init__(
        self, schema: Schema, places: Sequence[int], decimal: str, marks: Sequence[str], cure: str
    ) -> None:
        names = column_names(schema.header)
        self.names = [names[entry.column] for entry in schema.inputs]
        spellings = [Spellings(entry.categories or [], schema.decimal) for entry in schema.inputs]
        self.inputs = list(zip(self.names, schema.inputs, places, marks, spellings))
        self.decimal, self.cure = decimal, cure

    def values(self, row: Row) -> Values | str:
        """The row's values, or why it has none.

        A slip is an error, unless the row is in doubt anyway: it has a gap, or a category whose
        quotes are not as in training.
        """
        values: list[float | str | None] = []
        slips = []
        for name, entry, place, mark, spellings in self.inputs:
            cell = row.cells[place]
            if entry.categories:
                category = spellings.find(cell, self.decimal)
                if category is None and is_label(unquoted(cell)):
                    return f"{name} was never {cell[:40]!r} in training"
                values.append(category)
            elif (value := amount(cell, entry.unit, mark)) is not None or is_gap(unquoted(cell)):
                values.append(value)
            else:
                slips.append((f"{cell[:40]!r} in {name} {_fault(cell, entry.unit, mark)}", place))
        if not slips:
            return tuple(values)
        slip, place = slips[0]
        categories = [(s, row.cells[at]) for _, e, at, _, s in self.inputs if e.categories]
        if None in values or any(exact_key(c, self.decimal) not in s.exact for s, c in categories):
            return slip
        raise InputError(f"Line {row.line}: {slip}. {self.cure.format(column=place + 1)}")

    def gaps(self, values: Values) -> str:
        """The names of the inputs that have no value."""
        return ", ".join(name for name, value in zip(self.names, values) if value is None)


def features_of(values: Values, inputs: Sequence[Input]) -> Vector:
    """A row's features, with any gaps filled.

    >>> features_of((None, "m"), [Input(0, fill=30.5), Input(1, ["f", "m"])])
    Vector([30.5, 0.0, 1.0])
    """
    features: list[float] = []
    for value, entry in zip(values, inputs):
        value = entry.fill if value is None else value
        if entry.categories:
            features += [1.0 if value == category else 0.0 for category in entry.categories]
        elif isinstance(value, int | float):
            features.append(value)
    return Vector(features)


def _fault(cell: str, unit: str, mark: str) -> str:
    """Why a cell cannot be read in a column of numbers."""
    if amount(cell, "", mark) is not None:
        return "has no % sign, so it could be a percentage or a share of 1"
    if amount(cell, unit, OTHER_MARK[mark]) is not None:
        return f"has a decimal {MARKS[OTHER_MARK[mark]]}, but its column has decimal {MARKS[mark]}s"
    if unit and split_unit(cell)[1]:
        return f"is not in {unit}, which is that column's unit"
    return "is not a number"
