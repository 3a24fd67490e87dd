"""A saved model's answers for the rows of a new table."""

import csv
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from ...common import InputError, as_text
from ...vector import Vector
from ..choosing import Encoder
from ..reading import Reader, Row, decimal_mark, is_label, name_key, value_key
from .column_places import expected_of, find_columns
from .table_model import Model, TableModel, by_position

_QUICK = 1000  # rows that need no progress bar
_FAR = 10  # spreads from the mean
_CURE = "Correct it, or empty the cell to leave that row without a prediction."


class Answers(NamedTuple):
    header: list[str]  # the last is the prediction's
    rows: list[list[str]]  # the last cell is "" where there is no prediction
    skipped: list[tuple[int, str]]  # a line with no prediction, and why
    right: int
    scored: int  # the rows that have both a prediction and one of the model's classes
    notes: list[str]

    def write(self, file: TextIO) -> None:
        rows = ([as_text(cell) for cell in row] for row in [self.header, *self.rows])
        csv.writer(file, lineterminator="\n").writerows(rows)


def predict_table(
    saved: Model | TableModel,
    path: Path,
    encoding: str,
    decimal: str | None,
    progress: Callable[[str, int, int], None],
) -> Answers:
    model = saved if isinstance(saved, TableModel) else by_position(saved)
    schema = model.schema
    reader = Reader(path, encoding, expected_of(schema))
    header, rows = reader.collect(reader.rows())
    notes = reader.notes
    whole = [row for row in rows if len(row.cells) == len(header)]
    places, label, header = find_columns(schema, header, whole, notes)
    if not decimal:
        numeric = [place for place, entry in zip(places, schema.inputs) if not entry.categories]
        numbers = [Row(line, [cells[place] for place in numeric]) for line, cells in whole]
        decimal, doubts = decimal_mark(numbers, reader.layout.separator, schema.decimal)
        notes += doubts
        if decimal == ",":
            notes.append("commas are read as decimal marks")

    encoder = Encoder(schema, places, decimal, _CURE)
    labels = {value_key(name, schema.decimal): i for i, name in enumerate(schema.classes)}
    answered, skipped, marks, strangers, far = [], [], [], [], []
    amounts = _amounts(model) if model is saved else {}
    for done, (line, cells) in enumerate(rows, 1):
        if len(rows) > _QUICK:
            progress("rows", done, len(rows))
        misfit = f"it does not have the table's {len(header)} cells, but {len(cells)}"
        features = encoder.encode(Row(line, cells)) if len(cells) == len(header) else misfit
        if isinstance(features, str):
            skipped.append((line, features))
            answered.append([*_padded(cells, len(header)), ""])
            continue
        prediction = _predict(model, features, line)
        far += [
            f"{features[i]:g} for {name} on line {line}"
            for i, name in amounts.items()
            if abs(features[i] - model.scale.means[i]) > _FAR * model.scale.spreads[i]
        ][:1]
        answered.append([*cells, schema.classes[prediction]])
        if label is not None and is_label(cells[label]):
            truth = labels.get(value_key(cells[label], decimal), 0 if schema.rest else None)
            if truth is None:
                strangers.append(f"{cells[label][:40]!r} on line {line}")
            else:
                marks.append(prediction == truth)
    if strangers:
        notes.append(
            f"the accuracy leaves out {len(strangers)} of the rows, whose class the model does not "
            f"know, such as {strangers[0]}"
        )
    if far:
        notes.append(
            f"{len(far)} of the rows lie far outside the training table, as with {far[0]}. "
            "Check the units: these predictions are guesses"
        )
    heading = _free_heading(header)
    if heading != "prediction":
        notes.append(
            f"the table already has a column called prediction, so the new one is {heading}"
        )
    return Answers([*header, heading], answered, skipped, sum(marks), len(marks), notes)


def _amounts(model: TableModel) -> dict[int, str]:
    """The place and name of each feature that is not a category."""
    plain = [not values for _, values in model.schema.inputs for _ in values or [""]]
    return {i: name for i, name in enumerate(model.features) if plain[i]}


def _predict(model: TableModel, features: Vector, line: int) -> int:
    try:
        return model.predict(features)
    except (OverflowError, ValueError) as error:
        raise InputError(f"Line {line}: its numbers are too large for the model.") from error


def _padded(cells: list[str], width: int) -> list[str]:
    """A short row with empty cells added, or a long remark with its spare cells joined."""
    if len(cells) > width:
        return [*cells[: width - 1], ", ".join(cells[width - 1 :])]
    return cells + [""] * (width - len(cells))


def _free_heading(header: list[str]) -> str:
    taken = set(map(name_key, header))
    names: Iterator[str] = (f"prediction_{n}" if n > 1 else "prediction" for n in count(1))
    return next(name for name in names if name_key(name) not in taken)
