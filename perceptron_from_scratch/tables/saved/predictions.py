"""A saved model's answers for the rows of a new table."""

import csv
import io
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...common import InputError, as_text, plural
from ...vector import Vector
from ..choosing import Decoder, Schema, Spellings, Values, features_of, summaries
from ..reading import Reader, Row, column_mark, is_label, looks_numeric, name_key, unquoted
from .column_places import expected_of, find_columns
from .table_model import Model, TableModel, by_position

_QUICK = 1000  # rows that need no progress bar
_FAR, _VERY_FAR = 10, 100  # spreads from the mean
_CURE = "Correct it, or empty the cell."


class Answers(NamedTuple):
    header: list[str]  # the last is the prediction's
    rows: list[list[str]]  # the last cell is "" where there is no prediction
    skipped: list[tuple[int, str]]  # a line with no prediction, and why
    right: int
    scored: int  # the rows that have both a prediction and one of the model's classes
    notes: list[str]

    def as_csv(self) -> str:
        text = io.StringIO()
        rows = ([as_text(cell) for cell in row] for row in [self.header, *self.rows])
        csv.writer(text, lineterminator="\n").writerows(rows)
        return text.getvalue()


def predict_table(
    saved: Model | TableModel,
    source: Path | bytes,
    encoding: str,
    decimal: str | None,
    progress: Callable[[str, int, int], None],
) -> Answers:
    model = saved if isinstance(saved, TableModel) else by_position(saved)
    schema = model.schema
    reader = Reader(source, encoding, expected_of(schema))
    header, rows = reader.collect(reader.rows())
    notes = reader.notes
    whole = [row for row in rows if len(row.cells) == len(header)]
    places, label, header = find_columns(schema, header, whole, notes)
    decoder = _decoder(schema, places, whole, reader, decimal)

    totals = summaries(whole)
    reaches = _reaches(model) if model is saved else {}
    answered, skipped, filled, far = [], [], [], []
    for done, row in enumerate(rows, 1):
        if len(rows) > _QUICK:
            progress("rows", done, len(rows))
        values = _values(row, len(header), decoder, schema, totals)
        if isinstance(values, str):
            skipped.append((row.line, values))
            answered.append([*_padded(row.cells, len(header)), ""])
            continue
        if None in values:
            filled.append(f"{decoder.gaps(values)} on line {row.line}")
        features = features_of(values, schema.inputs)
        answered.append([*row.cells, schema.classes[_predict(model, features, row.line)]])
        if outlier := _outlier(model, features, reaches):
            far.append(f"{outlier} on line {row.line}")

    if filled:
        notes.append(
            f"gaps in {plural(len(filled), 'row')} are filled as in training, such as {filled[0]}"
        )
    if far:
        notes.append(
            f"{len(far)} of the rows lie far outside the training table, as with {far[0]}. "
            "Check the units: these predictions are guesses"
        )
    pairs = [] if label is None else [(r.line, a[label], a[-1]) for r, a in zip(rows, answered)]
    marks = _marks(schema, pairs, decoder.decimal, notes)
    heading = _free_heading(header)
    if heading != "prediction":
        notes.append(
            f"the table already has a column called prediction, so the new one is {heading}"
        )
    return Answers([*header, heading], answered, skipped, sum(marks), len(marks), notes)


def _decoder(
    schema: Schema, places: list[int], rows: list[Row], reader: Reader, decimal: str | None
) -> Decoder:
    """The new table's decimal marks need not be the training table's."""
    pairs = list(zip(places, schema.inputs))
    columns = {
        p: _numbers([r.cells[p] for r in rows], e.unit) for p, e in pairs if not e.categories
    }
    numbers = [Row(row.line, cells) for row, *cells in zip(rows, *columns.values())]
    decimal = reader.decimal(numbers, decimal, schema.decimal)
    marks = [column_mark(Counter(columns.get(place, [])), decimal) for place in places]
    return Decoder(schema, places, decimal, marks, _CURE)


def _numbers(cells: list[str], unit: str) -> list[str]:
    """Among plain numbers, a stray such as 5 kg has no say in the decimal mark."""
    plain = [cell if looks_numeric(cell) else "" for cell in cells]
    return plain if any(plain) and not unit else cells


def _values(
    row: Row, width: int, decoder: Decoder, schema: Schema, totals: dict[int, str]
) -> Values | str:
    """The row's values, if any gaps among them can be filled, or why it gets no answer."""
    if len(row.cells) != width:
        return f"it does not have the table's {width} cells, but {len(row.cells)}"
    try:
        values = decoder.values(row)
    except InputError:
        if row.line in totals:
            return totals[row.line]
        raise
    if isinstance(values, str):
        return values
    gaps = [entry for entry, value in zip(schema.inputs, values) if value is None]
    is_blank = len(gaps) == len(values) > 1  # such a row is not guessed at
    if is_blank or any(entry.fill is None for entry in gaps):
        return f"no value for {decoder.gaps(values)}"
    return values


def _marks(
    schema: Schema, pairs: list[tuple[int, str, str]], decimal: str, notes: list[str]
) -> list[bool]:
    """Whether each prediction is right, from a line's number, its label and its prediction."""
    classes, marks, strangers = Spellings(schema.classes, schema.decimal), [], []
    for line, label, prediction in pairs:
        if prediction and is_label(unquoted(label)):
            truth = classes.find(label, decimal) or (schema.rest and schema.classes[0])
            if truth:
                marks.append(prediction == truth)
            else:
                strangers.append(f"{label[:40]!r} on line {line}")
    if strangers:
        notes.append(
            f"the accuracy leaves out {len(strangers)} of the rows, whose class the model does not "
            f"know, such as {strangers[0]}"
        )
    return marks


def _reaches(model: TableModel) -> dict[int, float]:
    """How far from its mean each feature that is not a category may lie without a remark.

    A column that is nearly always 0 has a tiny spread, but its other values are about
    spread ** 2 / mean in size, and they are not strange.
    """
    plain = [not e.categories for e in model.schema.inputs for _ in e.categories or [""]]
    reaches = {}
    for i, (mean, spread) in enumerate(zip(*model.scale)):
        lumps = 3 * spread / abs(mean) if mean else _VERY_FAR
        if plain[i]:
            reaches[i] = spread * min(max(_FAR, lumps), _VERY_FAR)
    return reaches


def _outlier(model: TableModel, features: Vector, reaches: dict[int, float]) -> str:
    for i, reach in reaches.items():
        value, mean = features[i], model.scale.means[i]
        if abs(value - mean) > reach and not (value in (0, 1) and 0 <= mean <= 1):
            return f"{value:g} for {model.features[i]}"
    return ""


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
    names = (f"prediction_{n}" if n > 1 else "prediction" for n in count(1))
    return next(name for name in names if name_key(name) not in taken)
