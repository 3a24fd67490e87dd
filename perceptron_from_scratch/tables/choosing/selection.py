"""Making examples from a table, with an account of what was left out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...common import InputError
from ...datasets import Example
from ..reading import Table
from .columns import Column, columns_of, find, find_all, menu
from .doubts import doubt_about
from .features import choose_features
from .labels import choose_classes, guess_label
from .odd_rows import note_on_copies, summaries
from .schema import Encoder, Input, Schema

MAX_FEATURES = 2000
_CURE = (
    "Correct it, empty the cell to skip that row, or leave the column out with --ignore {column}. "
    "If the column holds text, use --categories {column}."
)


class Selection(NamedTuple):
    """Examples taken from a table, with an account of everything else in it."""

    examples: list[Example]
    features: list[str]
    label: str
    classes: tuple[str, ...]  # the names of class 0, class 1 and so on
    left_out: list[tuple[str, str]]  # a column's name, and why
    skipped: list[tuple[int, str]]  # a line's number, and why
    other_classes: dict[str, int]  # how many rows each class that was not chosen has


def select(
    table: Table,
    label: str | None = None,
    features: Sequence[str] = (),
    ignore: Sequence[str] = (),
    classes: Sequence[str] = (),
    positive: str | None = None,
    categories: Sequence[str] = (),
) -> Selection:
    """Make examples from a table. Columns are given by name, or by number from 1."""
    return select_in_full(table, label, features, ignore, classes, positive, categories)[0]


def select_in_full(
    table: Table,
    label: str | None,
    features: Sequence[str],
    ignore: Sequence[str],
    classes: Sequence[str],
    positive: str | None,
    categories: Sequence[str],
) -> tuple[Selection, Schema, list[str]]:
    """The selection, how to read another table in the same way, and warnings."""
    totals = summaries(table)
    table = table._replace(rows=[row for row in table.rows if row.line not in totals])
    columns = columns_of(table)
    chosen, ignored, text = (find_all(columns, names) for names in (features, ignore, categories))
    if label is None:
        free = [column for column in columns if column not in chosen + ignored + text]
        target = guess_label(free, [positive] if positive else classes, columns[-1])
    else:
        target = find(columns, label)
    if target in chosen + text:
        raise InputError(f"{target.name} is the label, so it cannot also be a feature.")
    notes: list[str] = []
    labels, names = choose_classes(target, classes, positive, notes)

    reasons, text = choose_features(columns, target, chosen, ignored, text)
    used = [column for column in dict.fromkeys(chosen + list(reasons)) if not reasons[column]]
    left_out = [(column.name, reason) for column, reason in reasons.items() if reason]
    if not used:
        account = menu([f"{name}: {reason}" for name, reason in left_out])
        raise InputError(f"No column is left to be a feature. Name one with --features.{account}")
    notes += filter(None, [*(doubt_about(c, target) for c in used), note_on_copies(table)])

    inputs = [Input(c.index, _categories(c, target, labels) if c in text else None) for c in used]
    rest = len(labels) > len(names)
    schema = Schema(table.header, inputs, target.index, names, rest, table.decimal)
    if (count := len(schema.features())) > MAX_FEATURES:
        widest = max(text or used, key=lambda column: len(column.values))
        raise InputError(
            f"That makes {count:,} features, as {widest.name} has {len(widest.values):,} values. "
            f"The limit is {MAX_FEATURES:,}."
        )
    examples, skipped, others = _examples(table, schema, target, labels)
    skipped = sorted(skipped + [(n, f"{word!r} sums up other rows") for n, word in totals.items()])
    data = Selection(examples, schema.features(), target.name, names, left_out, skipped, others)
    return data, schema, notes


def _categories(column: Column, label: Column, labels: dict[str, int]) -> list[str]:
    """The values that the column has in rows of the classes in use."""
    pairs = set(zip(column.cells, label.cells))
    seen = {column.keys.get(cell) for cell, name in pairs if label.keys.get(name) in labels}
    return [value for key, value in column.values.items() if key in seen]


def _examples(
    table: Table, schema: Schema, label: Column, labels: dict[str, int]
) -> tuple[list[Example], list[tuple[int, str]], dict[str, int]]:
    encoder = Encoder(schema, [column for column, _ in schema.inputs], table.decimal, _CURE)
    examples, skipped = [], []
    others: Counter[str] = Counter()
    for row in table.rows:
        if (key := label.keys.get(row.cells[label.index])) is None:
            skipped.append((row.line, f"no value for {label.name}"))
        elif key not in labels:
            others[label.values[key]] += 1
        elif isinstance(features := encoder.encode(row), str):
            skipped.append((row.line, features))
        else:
            examples.append(Example(features, labels[key]))
    counts = Counter(example.label for example in examples)
    for index, name in enumerate(schema.classes):
        if (count := counts[index]) < 2:
            problem = f"Each class needs 2 or more whole rows, but {name} has {count}"
            if not skipped:
                raise InputError(f"{problem}.")
            line, why = skipped[0]
            raise InputError(
                f"{problem} (line {line}, for one, has {why}). "
                "A column with many gaps can be left out with --ignore."
            )
    return examples, skipped, others
