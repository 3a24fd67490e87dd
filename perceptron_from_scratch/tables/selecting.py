"""Making examples from a table, with an account of what was left out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..datasets import Example
from .columns import Column, columns_of, find, find_all, menu
from .encoding import Encoder, Input, Schema
from .labels import choose_classes, guess_label
from .odd_rows import note_on_copies, summaries
from .reading import Table
from .screening import has_units, screen, warning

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
        raise ValueError(f"{target.name} is the label, so it cannot also be a feature.")
    notes: list[str] = []
    labels, names = choose_classes(target, classes, positive, notes)

    reasons, text = _choose_features(columns, target, chosen, ignored, text)
    used = [column for column in dict.fromkeys(chosen + list(reasons)) if not reasons[column]]
    left_out = [(column.name, reason) for column, reason in reasons.items() if reason]
    if not used:
        account = menu([f"{name}: {reason}" for name, reason in left_out])
        raise ValueError(f"No column is left to be a feature. Name one with --features.{account}")
    notes += filter(None, [*(warning(column, target) for column in used), note_on_copies(table)])

    inputs = [Input(c.index, _categories(c, target, labels) if c in text else None) for c in used]
    rest = len(labels) > len(names)
    schema = Schema(table.header, inputs, target.index, names, rest, table.decimal)
    if (count := len(schema.features())) > MAX_FEATURES:
        widest = max(text or used, key=lambda column: len(column.values))
        raise ValueError(
            f"That makes {count:,} features, as {widest.name} has {len(widest.values):,} values. "
            f"The limit is {MAX_FEATURES:,}."
        )
    examples, skipped, others = _examples(table, schema, target, labels)
    skipped = sorted(skipped + [(n, f"{word!r} sums up other rows") for n, word in totals.items()])
    data = Selection(examples, schema.features(), target.name, names, left_out, skipped, others)
    return data, schema, notes


def _choose_features(
    columns: list[Column],
    label: Column,
    chosen: list[Column],
    ignored: list[Column],
    text: list[Column],
) -> tuple[dict[Column, str], list[Column]]:
    """Why each column is left out ("" if it is not), and those to be read as categories."""
    reasons = {column: "" for column in columns if column is not label}
    if chosen:
        reasons |= {c: "not named in --features" for c in reasons if c not in chosen + text}
        numbers = any(column.mostly_numbers or has_units(column) for column in chosen)
        unasked = [] if numbers else chosen
    else:
        screened, unasked = screen([c for c in reasons if c not in ignored], label)
        reasons |= {column: why for column, why in screened.items() if column not in text}
    reasons |= {column: "named in --ignore" for column in ignored if column is not label}
    return reasons, text + unasked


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
            gap = f" (line {skipped[0][0]}, for one, has {skipped[0][1]})" if skipped else ""
            cure = " A column with many gaps can be left out with --ignore." * bool(skipped)
            raise ValueError(
                f"Each class needs 2 or more whole rows, but {name} has {count}{gap}.{cure}"
            )
    return examples, skipped, others
