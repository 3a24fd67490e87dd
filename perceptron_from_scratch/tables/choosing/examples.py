"""Making the examples once the columns are chosen, with an account of every row."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...common import InputError, listed, plural
from ...datasets import Example
from .columns import Column, column_names
from .gaps import hardest_hit, with_fills
from .schema import Decoder, Input, Schema, Values, features_of
from .split import note_on_copies, split

MAX_FEATURES = 2000
MAX_CATEGORY_CELLS = 10_000_000  # rows x 0/1 features: training needs some 60 bytes for each
_SMALLEST, _LARGEST = 1e-250, 1e250  # for a column's largest number. Floats end near 1e308.
_CURE = (
    "Correct it, empty the cell, or leave the column out with --ignore {column}. "
    "If the column holds text, use --categories {column}."
)


class Plan(NamedTuple):
    label: Column
    labels: dict[str, int]  # the class for the key of each of the label's values that is in use
    classes: tuple[str, ...]
    features: list[Column]
    text: list[Column]  # those that are read as categories
    left_out: list[tuple[str, str]]
    skipped: list[tuple[int, str]]


class Selection(NamedTuple):
    """Examples taken from a table, with an account of everything else in it."""

    examples: list[Example]
    features: list[str]
    label: str
    classes: tuple[str, ...]  # the names of class 0, class 1 and so on
    left_out: list[tuple[str, str]]  # a column's name, and why
    skipped: list[tuple[int, str]]  # a line's number, and why
    other_classes: dict[str, int]  # how many rows each class that was not chosen has
    filled: Sequence[tuple[int, str]] = ()  # a line's number, and the columns where it had gaps


class Dataset(NamedTuple):
    selection: Selection
    schema: Schema
    training: list[Example]
    test: list[Example]
    notes: list[str]


class _Record(NamedTuple):
    line: int
    values: Values
    label: int


def make_dataset(plan: Plan, seed: int) -> Dataset:
    schema = _schema(plan)
    places, marks = [c.index for c in plan.features], [c.decimal for c in plan.features]
    decoder = Decoder(schema, places, schema.decimal, marks, _CURE)
    records, skipped, others = _records(plan, decoder)
    gaps = [(line, decoder.gaps(values)) for line, values, _ in records if None in values]
    hit = hardest_hit([r.values for r in records], [r.label for r in records])
    if not hit:
        records = [record for record in records if None not in record.values]
        skipped += [(line, f"no value for {names}") for line, names in gaps]

    rows, labels = [r.values for r in records], [r.label for r in records]
    _require_two_of_each(plan.classes, labels)
    for column, values in zip(plan.features, zip(*rows)):
        _require_workable_sizes(column, values)
    training, test = split(rows, labels, seed)
    notes = [note_on_copies(rows, training, test)]
    if hit:
        schema = schema._replace(inputs=with_fills(schema.inputs, [rows[i] for i in training]))
        notes.append(_note_on_fills(schema, decoder.names, rows, *hit))
    examples = [Example(features_of(r.values, schema.inputs), r.label) for r in records]
    account = plan.left_out, sorted(skipped), others, gaps if hit else []
    selection = Selection(examples, schema.features(), plan.label.name, plan.classes, *account)
    parts = [examples[i] for i in training], [examples[i] for i in test]
    return Dataset(selection, schema, *parts, notes)


def _schema(plan: Plan) -> Schema:
    table, inputs = plan.label.table, []
    for column in plan.features:
        if column in plan.text:
            inputs.append(Input(column.index, _categories(column, plan) or None))
        else:
            inputs.append(Input(column.index, unit=column.unit))
    rest = len(plan.labels) > len(plan.classes)
    schema = Schema(table.header, inputs, plan.label.index, plan.classes, rest, table.decimal)

    widest = max(plan.text or plan.features, key=lambda column: len(column.counts))
    cause = f"as {widest.name} has {len(widest.values):,} values"
    if (count := len(schema.features())) > MAX_FEATURES:
        raise InputError(f"That makes {count:,} features, {cause}. The limit is {MAX_FEATURES:,}.")
    categories = sum(len(entry.categories or []) for entry in inputs)
    if categories * len(table.rows) > MAX_CATEGORY_CELLS:
        raise InputError(
            f"That makes {categories:,} categories for each of {len(table.rows):,} rows, {cause}. "
            f"The limit is {MAX_CATEGORY_CELLS:,} for rows x categories. Use a sample, with "
            f"--rows {MAX_CATEGORY_CELLS // categories}, or leave that column out."
        )
    return schema


def _categories(column: Column, plan: Plan) -> list[str]:
    """The values that the column has in rows of the classes in use."""
    pairs = set(zip(column.cells, plan.label.cells))
    seen = {column.keys.get(c) for c, name in pairs if plan.label.keys.get(name) in plan.labels}
    return [value for key, value in column.values.items() if key in seen]


def _require_workable_sizes(column: Column, values: Values) -> None:
    largest = max((abs(value) for value in set(values) if isinstance(value, float)), default=0)
    if largest and not _SMALLEST <= largest <= _LARGEST:
        raise InputError(
            f"The largest number in {column.name} has the size {largest:.3g}, which is too "
            f"{'little' if largest < 1 else 'much'} to compute with. Give that column in other "
            f"units, or leave it out with --ignore {column.argument}."
        )


def _records(
    plan: Plan, decoder: Decoder
) -> tuple[list[_Record], list[tuple[int, str]], dict[str, int]]:
    """The rows of the classes in use, those that are skipped, and a count of the other classes."""
    records, skipped, label = [], list(plan.skipped), plan.label
    others: Counter[str] = Counter()
    for row in label.table.rows:
        if (key := label.keys.get(row.cells[label.index])) is None:
            skipped.append((row.line, f"no value for {label.name}"))
        elif key not in plan.labels:
            others[label.values[key]] += 1
        elif isinstance(values := decoder.values(row), str):
            skipped.append((row.line, values))
        else:
            records.append(_Record(row.line, values, plan.labels[key]))
    return records, skipped, others


def _require_two_of_each(classes: Sequence[str], labels: list[int]) -> None:
    counts = Counter(labels)
    for label, name in enumerate(classes):
        if counts[label] < 2:
            raise InputError(f"Each class needs 2 or more rows, but {name} has {counts[label]}.")


def _note_on_fills(
    schema: Schema, names: list[str], rows: list[Values], label: int, lost: int, size: int
) -> str:
    fills = [
        f"{entry.fill if entry.categories else format(entry.fill, 'g')} for {name}"
        for name, entry, column in zip(names, schema.inputs, zip(*rows))
        if None in column
    ]
    return (
        f"gaps in {plural(sum(None in row for row in rows), 'row')} are filled with the training "
        f"rows' median or commonest value: {listed(fills, most=6)}. To skip them would lose "
        f"{lost:,} of the {size:,} rows where {column_names(schema.header)[schema.label]} is "
        f"{schema.classes[label]}"
    )
