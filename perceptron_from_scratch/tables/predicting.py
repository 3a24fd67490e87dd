"""A saved model's answers for the rows of a new table."""

import csv
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from ..evaluation import Scale
from ..vector import Vector
from .cells import as_text, is_label, looks_numeric, name_key, value_key
from .columns import column_names, menu
from .decimals import decimal_mark
from .encoding import Encoder, Input, Schema
from .header import Expected
from .lines import Row
from .models import Model, TableModel, count_features_and_classes
from .reading import Reader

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
    model = saved if isinstance(saved, TableModel) else _by_position(saved)
    schema = model.schema
    reader = Reader(path, encoding, _expected(schema))
    header, rows = reader.collect(reader.rows())
    notes = reader.notes
    whole = [row for row in rows if len(row.cells) == len(header)]
    places, label, header = _find_columns(schema, header, whole, notes)
    if not decimal:
        numeric = [place for place, entry in zip(places, schema.inputs) if not entry.categories]
        numbers = [Row(line, [cells[place] for place in numeric]) for line, cells in whole]
        decimal, doubts = decimal_mark(numbers, reader.layout.separator, schema.decimal)
        notes += doubts + ["commas are read as decimal marks"] * (decimal == ",")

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
        raise ValueError(f"Line {line}: its numbers are too large for the model.") from error


def _padded(cells: list[str], width: int) -> list[str]:
    """A short row with empty cells added, or a long remark with its spare cells joined."""
    if len(cells) > width:
        return [*cells[: width - 1], ", ".join(cells[width - 1 :])]
    return cells + [""] * (width - len(cells))


def _by_position(model: Model) -> TableModel:
    """A model that was saved with no table takes the columns in order, with any label last."""
    features, classes = count_features_and_classes(model)
    model.predict(Vector([0] * features))  # a Network with several outputs says that it cannot
    inputs, names = [Input(i) for i in range(features)], [str(i) for i in range(classes)]
    schema = Schema([""] * (features + 1), inputs, features, names, False, ".")
    return TableModel(model, Scale(Vector([0] * features), Vector([1] * features)), schema)


def _expected(schema: Schema) -> Expected:
    names = {name_key(schema.header[column]) for column, _ in schema.inputs} - {""}
    words = [*schema.classes, *(word for _, words in schema.inputs for word in words or [])]
    return Expected(names, {word.casefold() for word in words}, len(schema.inputs) == 1)


def _find_columns(
    schema: Schema, header: list[str], rows: list[Row], notes: list[str]
) -> tuple[list[int], int | None, list[str]]:
    """Where each input is, where the label is, if it is there, and the header to write."""
    if any(header) and any(schema.header):
        places = {column: _by_name(schema, column, header) for column, _ in schema.inputs}
        if missing := [column_names(schema.header)[c] for c in places if places[c] is None]:
            raise ValueError(
                f"The model needs columns that the table does not have:{menu(missing)}\n"
                f"The table has:{menu(column_names(header))}"
            )
        found = [place for place in places.values() if place is not None]
        return found, _by_name(schema, schema.label, header), header
    order = _order(schema, len(header), rows, notes)
    if any(header):
        notes.append("the model knows no column names, so the columns are taken by position")
    else:
        names = column_names(schema.header)
        header = [schema.header[column] or names[column] for column in order]
    label = order.index(schema.label) if schema.label in order else None
    return [order.index(column) for column, _ in schema.inputs], label, header


def _by_name(schema: Schema, column: int, header: list[str]) -> int | None:
    name = schema.header[column]
    for spelling in (str, name_key):
        ours, theirs = (
            [i for i, heading in enumerate(headings) if spelling(heading) == spelling(name)]
            for headings in (schema.header, header)
        )
        if len(ours) == len(theirs):  # columns that share a name keep their order
            return theirs[ours.index(column)]
    if len(theirs) > len(ours):
        raise ValueError(f"More than one column of the table is called {name!r}. Rename one.")
    return None


def _order(schema: Schema, width: int, rows: list[Row], notes: list[str]) -> list[int]:
    """Which of the training table's columns these are: all or those in use, label or no label."""
    every, used = range(len(schema.header)), {column for column, _ in schema.inputs}
    orders = [
        [column for column in every if column in kept]
        for kept in (every, {*used, schema.label}, set(every) - {schema.label}, used)
    ]
    fitting = [order for order in orders if len(order) == width]
    if not fitting:
        widths = " or ".join(map(str, sorted({len(order) for order in orders})))
        raise ValueError(
            f"The columns are taken by position, so the table needs {widths} of them, not {width}. "
            f"The model uses {len(used)}, and the training table had {len(every)} with its label."
        )
    first, last = fitting[0], fitting[-1]
    if schema.label not in first:
        return first
    place = first.index(schema.label)
    cells = [row.cells[place] for row in rows if is_label(row.cells[place])]
    keys = {value_key(name, schema.decimal) for name in schema.classes}
    known = sum(value_key(cell, schema.decimal) in keys for cell in cells)
    if schema.label not in last:  # the table fits both with its label and without
        order = first if known and (schema.rest or 2 * known > len(cells)) else last
        names = ", ".join(column_names(schema.header)[column] for column in order)
        notes.append(f"the columns fit in two ways, and are taken to be: {names[:200]}")
        return order
    if 2 * known < len(cells) and not _could_be_other_classes(schema, cells):
        raise ValueError(
            f"The columns are taken by position, and column {place + 1} should be the label, "
            f"but it holds {cells[0][:40]!r} and the like. "
            "Put the columns in the order of the training table, or leave the label out."
        )
    return first


def _could_be_other_classes(schema: Schema, cells: Sequence[str]) -> bool:
    """A model may have been trained on some of the classes only."""
    if not any(map(looks_numeric, schema.classes)):
        return not any(map(looks_numeric, cells))
    whole = all(cell.lstrip("+-").isdecimal() for cell in cells)
    return whole and len(set(cells)) <= max(2, len(cells) / 4)


def _free_heading(header: list[str]) -> str:
    taken = set(map(name_key, header))
    names: Iterator[str] = (f"prediction_{n}" if n > 1 else "prediction" for n in count(1))
    return next(name for name in names if name_key(name) not in taken)
