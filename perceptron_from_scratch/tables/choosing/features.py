"""Which columns are used as features, and why each of the others is left out."""

from ...datasets import Example
from ..reading import is_known_unit, split_unit
from .columns import Column
from .give_aways import SHORT, holds_row_numbers, is_code, is_named_as_id

_MOST_CATEGORIES = 100  # a text column with more is not used unasked
_FEW_AMOUNTS = 10  # so few may be sizes, such as 500 g and 1 kg
_ROW_NUMBERS = (
    "row numbers, which can give the class away "
    "(if it is a real measurement, name all the features in --features)"
)


def choose_features(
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
        numbers = any(column.mostly_numbers or _mixes_units(column) for column in chosen)
        unasked = [] if numbers else chosen
    else:
        screened, unasked = _screen([c for c in reasons if c not in ignored], label)
        reasons |= {column: why for column, why in screened.items() if column not in text}
    reasons |= {column: "named in --ignore" for column in ignored if column is not label}
    return reasons, text + unasked


def _screen(columns: list[Column], label: Column) -> tuple[dict[Column, str], list[Column]]:
    """The same, where the user has named none."""
    reasons = {column: _objection(column, label) for column in columns}
    text = [c for c in columns if not c.numeric and not reasons[c]]
    numbers = [c for c in columns if c.numeric and not reasons[c]]
    counting = [column for column in numbers if holds_row_numbers(column, label)]
    usable = [] if numbers != counting else list(filter(_has_categories, text))
    alone = numbers == counting and not usable
    reasons |= {column: _describe_text(column) for column in text if column not in usable}
    for column in counting:
        may_measure = alone or (column.heading and len(column.table.rows) < SHORT)
        if is_named_as_id(column) or not may_measure:
            reasons[column] = _ROW_NUMBERS
    return reasons, usable


def _objection(column: Column, label: Column) -> str:
    if column.filled < 2:
        return "empty, but for one row" if column.filled else "empty"
    if not column.heading and any(column.table.header) and 4 * column.filled < label.filled:
        return "nearly empty, and with no name"
    return "a code for the label, which gives the class away" if is_code(column, label) else ""


def _mixes_units(column: Column) -> bool:
    """Does it hold only amounts, and too many to be meant as categories, but not in one unit?"""
    units = {split_unit(word)[1] for word in column.words}
    return bool(units) and len(column.values) > _FEW_AMOUNTS and all(map(is_known_unit, units))


def _describe_text(column: Column) -> str:
    word = column.words[0]
    if _mixes_units(column):
        usual = f"in {column.unit}" if column.unit else "plain numbers"
        return (
            f"amounts that are mostly {usual}, but line {column.line_of(word)} has {word[:40]!r} "
            "(to use it, give them all one unit)"
        )
    what, cures = f"text, such as {word[:40]!r}", []
    if column.mostly_numbers:
        what = f"numbers mixed with {what} on line {column.line_of(word)}"
        cures.append("correct or empty such cells to use the numbers")
    if _has_categories(column):
        cures.append(f"to use it as text: --categories {column.argument}")
    else:
        cures.append(f"{len(column.values):,} values are too many for --categories")
    return f"{what} ({'; '.join(cures)})"


def _has_categories(column: Column) -> bool:
    few = len(column.values) <= min(_MOST_CATEGORIES, 0.75 * column.filled)
    return few and not _mixes_units(column)


def look_like_pixels(examples: list[Example]) -> bool:
    """Are there many features, most with much the same range, and the rest nearly always blank?"""
    ranges, blank = [], []
    for column in zip(*(features for features, _ in examples)):
        ranges.append(max(column) - min(column))
        blank.append(column.count(min(column)) >= 0.9 * len(column))
    widest = max(ranges)
    wide = [4 * extent >= widest for extent in ranges]
    return len(wide) >= 16 and 2 * sum(wide) >= len(wide) and all(map(max, wide, blank))
