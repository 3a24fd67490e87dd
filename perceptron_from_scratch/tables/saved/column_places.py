"""Finding a saved model's columns in a new table: by name or, with no header, by position."""

from collections.abc import Sequence

from ...common import InputError
from ..choosing import Schema, column_names, menu
from ..reading import Expected, Row, is_label, looks_numeric, name_key, unquoted, value_key


def expected_of(schema: Schema) -> Expected:
    names = {name_key(schema.header[entry.column]) for entry in schema.inputs} - {""}
    categories = {word.casefold() for entry in schema.inputs for word in entry.categories or []}
    words = categories | {name.casefold() for name in schema.classes}
    units = {entry.unit for entry in schema.inputs if entry.unit}
    return Expected(
        names, {*words, *map(unquoted, words)}, categories, units, len(schema.inputs) == 1
    )


def find_columns(
    schema: Schema, header: list[str], rows: list[Row], notes: list[str]
) -> tuple[list[int], int | None, list[str]]:
    """Where each input is, where the label is, if it is there, and the header to write."""
    if any(header) and any(schema.header):
        places = {column: _by_name(schema, column, header) for column, *_ in schema.inputs}
        if missing := [column_names(schema.header)[c] for c in places if places[c] is None]:
            raise InputError(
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
    return [order.index(column) for column, *_ in schema.inputs], label, header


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
        raise InputError(f"More than one column of the table is called {name!r}. Rename one.")
    return None


def _order(schema: Schema, width: int, rows: list[Row], notes: list[str]) -> list[int]:
    """Which of the training table's columns these are: all or those in use, label or no label."""
    every, used = range(len(schema.header)), {column for column, *_ in schema.inputs}
    orders = [
        [column for column in every if column in kept]
        for kept in (every, {*used, schema.label}, set(every) - {schema.label}, used)
    ]
    fitting = [order for order in orders if len(order) == width]
    if not fitting:
        widths = " or ".join(map(str, sorted({len(order) for order in orders})))
        raise InputError(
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
        raise InputError(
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
