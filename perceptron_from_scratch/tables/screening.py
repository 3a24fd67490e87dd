"""Which columns make honest features. An id, or a code for the label, gives a false score."""

import re
from collections import Counter
from shlex import quote

from .cells import looks_numeric, name_key, number
from .columns import Column

_ID = re.compile(r"(?i:(.*[ _.])?id|index|row([ _]?(number|no\.?))?|#|unnamed: 0)|.*[a-z]I[dD]")
_SERIAL = re.compile(  # these name an id only if its values are all different
    r"(?i:(.*[ _.-])?(id|idx|no\.?|nr\.?|num|number|code|key|ref|serial)|id[ _.-].*|s/?no?|obs"
    r"|sample|case|record|patient|subject|participant|student|person|customer|passenger)"
)
_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d")
_UNIT = re.compile(r"[$£€¥₹%]|(?<=\d) ?°?[A-Za-z]{1,4}$")
_SHORT = 20  # in fewer rows than this, 1, 2, 3, ... may well be a measurement
_MOST_CATEGORIES = 100  # a text column with more is not used unasked
_ROW_NUMBERS = "row numbers, which can give the class away"


def screen(columns: list[Column], label: Column) -> tuple[dict[Column, str], list[Column]]:
    """Why each column is left out ("" if it is not), and the text columns that are used."""
    reasons = {column: _objection(column, label) for column in columns}
    counting = [c for c in columns if reasons[c] == _ROW_NUMBERS and not _is_named_as_id(c)]
    text = [c for c in columns if not c.numeric and not reasons[c]]
    usable = [column for column in text if _has_categories(column)]
    if any(column.numeric and not reasons[column] for column in columns):
        usable = []
    for column in text:
        if column not in usable:
            reasons[column] = _describe_text(column)
    alone = all(reasons.values())
    for column in counting:
        if alone or (column.heading and len(column.table.rows) < _SHORT):
            reasons[column] = ""
    return reasons, usable


def warning(column: Column, label: Column) -> str:
    """What a user should know of a column that is in use, or ""."""
    if _is_code(column, label):
        return f"{column.name} is used, but it is a code for the label, so the scores mean little"
    doubt = ""
    if column.numeric and _holds_row_numbers(column, label):
        doubt = "it may be only row numbers"
    elif column.keys and all(map(_DATE.fullmatch, column.keys)):
        doubt = "it looks like dates, which may only show the order in which rows were entered"
    elif 2 * column.filled < label.filled:
        doubt = f"only {column.filled:,} rows have a value for it, and the rest are skipped"
    elif column.whole and column.filled >= 10 and len(column.values) > 0.9 * column.filled:
        doubt = "its values hardly ever repeat, so it may be an id"
    elif len(column.values) <= 10 and column.filled >= 50 and _agreement(column, label) == 1:
        doubt = "each of its values goes with a single class, so it may be a code for the label"
    elif not column.numeric and len(rare := column.lonely()) in (1, 2):
        slip = f"{rare[0][:40]!r} on line {column.line_of(rare[0])}"
        return f"in {column.name}, {slip} is the only one of its kind, so it may be a slip"
    return (
        doubt and f"{column.name} is used, but {doubt} (to leave it out: --ignore {_arg(column)})"
    )


def _objection(column: Column, label: Column) -> str:
    if column.filled < 2:
        return "empty, but for one row" if column.filled else "empty"
    if not column.heading and any(column.table.header) and 4 * column.filled < label.filled:
        return "nearly empty, and with no name"
    if _is_code(column, label):
        return "a code for the label, which gives the class away"
    return _ROW_NUMBERS if column.numeric and _holds_row_numbers(column, label) else ""


def has_units(column: Column) -> bool:
    """Does it hold amounts such as $12, 40% or 5 kg, and too many to be meant as categories?"""
    amounts = (looks_numeric(_UNIT.sub("", word).strip()) for word in column.words)
    return len(column.words) > 10 and all(amounts)


def _describe_text(column: Column) -> str:
    word = column.words[0]
    if has_units(column):
        return f"amounts with a sign or unit, such as {word[:40]!r} (to use it, save plain numbers)"
    what = f"text, such as {word[:40]!r}"
    if column.mostly_numbers:
        what = f"numbers mixed with {what} on line {column.line_of(word)}"
    if _has_categories(column):
        return f"{what} (to use it: --categories {_arg(column)})"
    cure = "correct or empty such cells to use the numbers; " * column.mostly_numbers
    return f"{what} ({cure}{len(column.values):,} values are too many for --categories)"


def _has_categories(column: Column) -> bool:
    few = len(column.values) <= min(_MOST_CATEGORIES, 0.75 * column.filled)
    return few and not has_units(column)


def _arg(column: Column) -> str:
    """How to name a column on the command line."""
    plain = quote(column.name) == column.name and not column.name.startswith("-")
    return column.name if plain else str(column.index + 1)


def _is_named_as_id(column: Column) -> bool:
    unnamed_first = column.index == 0 and not column.heading and any(column.table.header)
    serial = _SERIAL.fullmatch(column.heading) and len(column.values) == column.filled
    return bool(unnamed_first or _ID.fullmatch(column.heading) or serial)


def _holds_row_numbers(column: Column, label: Column) -> bool:
    labelled = sum(label.counts[cell] for cell in label.keys)
    if not column.whole or 2 * len(column.values) <= min(column.filled, labelled):
        return False
    found = {
        line: int(value)
        for line, cells in column.table.rows
        if cells[label.index] in label.keys
        and (value := number(cells[column.index], column.decimal)) is not None
    }
    values = list(found.values())
    if len(values) < 2 or (min(values) < 0 and not _is_named_as_id(column)):
        return False
    run = list(range(min(values), min(values) + len(values)))
    counting = (values if len(values) < _SHORT else sorted(values)) == run
    in_step = len({line - value for line, value in found.items()}) == 1  # as in a sample
    return counting or in_step or _is_named_as_id(column)


def _is_code(column: Column, label: Column) -> bool:
    """Do its values pair off with the classes, or nearly so if it is named after the label?"""
    if not 2 <= len(column.values) <= column.filled / 4:
        return False
    stem = name_key(label.heading)
    if len(stem) > 2 and stem in name_key(column.heading):
        exact = _agreement(label, column) == 1  # as species_setosa is fixed by species
        few = column.whole and len(column.values) <= max(10, len(label.values))
        return exact or (few and _agreement(column, label) >= 0.95)
    paired = len(column.values) == len(label.values)
    return paired and _agreement(column, label) == _agreement(label, column) == 1


def _agreement(given: Column, wanted: Column) -> float:
    """The share of rows in which the value of `given` is enough to guess that of `wanted`."""
    pairs = Counter(
        (given.keys[a], wanted.keys[b])
        for a, b in zip(given.cells, wanted.cells)
        if a in given.keys and b in wanted.keys
    )
    commonest = {key: count for (key, _), count in reversed(pairs.most_common())}
    return sum(commonest.values()) / max(pairs.total(), 1)
