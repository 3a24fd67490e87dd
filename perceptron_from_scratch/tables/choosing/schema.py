"""Turning a row's cells into features, in the same way for training and for predicting."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common import InputError
from ...vector import Vector
from ..reading import Row, is_gap, is_label, number, value_key
from .columns import column_names


class Input(NamedTuple):
    """A column in use. With categories, it makes one feature, 0 or 1, for each of them."""

    column: int  # counted from 0
    categories: Sequence[str] | None = None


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
            for column, categories in self.inputs
            for ending in ([f"={value}" for value in categories] if categories else [""])
        ]


class Encoder:
    """Reads a schema's inputs from a table that has them in the columns `places`."""

    def __init__(self, schema: Schema, places: Sequence[int], decimal: str, cure: str) -> None:
        names = column_names(schema.header)
        self.decimal, self.cure = decimal, cure
        self.inputs = [
            (names[column], place, [value_key(value, schema.decimal) for value in values or []])
            for (column, values), place in zip(schema.inputs, places)
        ]

    def encode(self, row: Row) -> Vector | str:
        """The row's features, or why it has none. A slip in a number is an error."""
        features: list[float] = []
        gaps, slips = [], []
        for name, place, keys in self.inputs:
            cell = row.cells[place]
            if not keys and (value := number(cell, self.decimal)) is not None:
                features.append(value)
            elif not is_label(cell) or (not keys and is_gap(cell)):
                gaps.append(name)
            elif not keys:
                cure = self.cure.format(column=place + 1)
                slips.append(f"Line {row.line}: {cell[:40]!r} in {name} is not a number. {cure}")
            elif (key := value_key(cell, self.decimal)) in keys:
                features += [1.0 if key == other else 0.0 for other in keys]
            else:
                return f"{name} was never {cell[:40]!r} in training"
        if gaps:
            return f"no value for {', '.join(gaps)}"
        if slips:
            raise InputError(slips[0])
        return Vector(features)
