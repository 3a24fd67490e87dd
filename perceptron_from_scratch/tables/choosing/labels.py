"""Which column is the label, and which of its values are the classes."""

from collections.abc import Sequence

from ...common import InputError
from .columns import Column, menu

MAX_CLASSES = 1000
_LABEL_NAMES = {"label", "class", "target", "outcome", "survived", "y"}
_MOST_GUESSED = 30  # a column with more different values is not guessed to be the label


def guess_label(columns: list[Column], wanted: Sequence[str], last: Column) -> Column:
    possible = [column for column in columns if _could_be_label(column)]
    exact = [c for c in possible if all(c.has(name) for name in wanted)]
    choices = exact or [c for c in possible if all(map(c.matches, wanted))] or possible
    named = [column for column in choices if column.heading.casefold() in _LABEL_NAMES]
    text = [column for column in choices if not column.mostly_numbers]
    for shortlist in (choices, named, text if text == [last] else []):
        if len(shortlist) == 1:
            return shortlist[0]
    listed = menu([f"{c.index + 1}. {c.name}: {c.listing()}" for c in choices or columns])
    doubt = (
        ""
        if choices
        else " None looks like one: each is continuous, seldom repeats, or is mostly empty."
    )
    raise InputError(f"Which column is the label?{doubt} Choose one with --label:{listed}")


def _could_be_label(column: Column) -> bool:
    return column.whole and 2 <= len(column.values) <= min(_MOST_GUESSED, column.tally.total() / 2)


def choose_classes(
    column: Column, classes: Sequence[str], positive: str | None, notes: list[str]
) -> tuple[dict[str, int], tuple[str, ...]]:
    """The label for the key of each value that is in use, and the names of the classes."""
    found = column.values
    keys = [_find_class(column, name) for name in ([positive] if positive else classes)]
    if not found:
        raise InputError(f"{column.name} cannot be the label, as it is empty.")
    if len(found) < 2:
        raise InputError(f"Two classes are needed, but {column.name} has only: {column.listing()}.")
    if len(set(keys)) < len(keys) or len(classes) == 1:
        raise InputError(
            f"--classes needs two or more different classes, from: {column.listing()}."
        )
    lonely = column.lonely()
    if positive:
        if lonely:
            notes.append(_one_row(column, lonely))
        rest = [name for key, name in found.items() if key != keys[0]]
        negative = rest[0] if len(rest) == 1 else f"not {found[keys[0]]}"
        return {key: int(key == keys[0]) for key in found}, (negative, found[keys[0]])
    if not keys:
        _check_all_are_classes(column, lonely, notes)
    keys = keys or list(found)
    return {key: label for label, key in enumerate(keys)}, tuple(found[key] for key in keys)


def _find_class(column: Column, name: str) -> str:
    keys = column.matches(name)
    if len(keys) > 1:
        choices = menu([column.values[key] for key in keys])
        raise InputError(f"More than one class of {column.name} begins with {name!r}:{choices}")
    if not keys:
        raise InputError(f"{column.name} has no class {name!r}. It has: {column.listing()}.")
    return keys[0]


def _check_all_are_classes(column: Column, lonely: list[str], notes: list[str]) -> None:
    count = len(column.values)
    if column.mostly_numbers and count > 2:
        continuous = f"{column.name} looks continuous: it has {count} different numbers"
        scattered = len(lonely) > 1 and (count > 10 or 2 * len(lonely) > count or not column.whole)
        if scattered or (count > 10 and not column.whole):
            raise InputError(
                f"{continuous} ({column.listing()}). A label must name a class, not measure an "
                "amount. Choose another with --label, or sort the amounts into a few bands."
            )
        if count > 20:
            notes.append(f"{continuous}, and each is taken as a class")
    if lonely:
        raise InputError(
            f"Each class needs 2 or more rows, but {_one_row(column, lonely)}. "
            "Correct or remove it, or name the classes to use with --classes."
        )
    if count > MAX_CLASSES:
        raise InputError(f"{column.name} has {count:,} classes. The limit is {MAX_CLASSES:,}.")


def _one_row(column: Column, lonely: list[str]) -> str:
    others = f" (as have {len(lonely) - 1} more)" if lonely[1:] else ""
    return (
        f"the class {lonely[0][:60]!r} of {column.name} has only one row, on line "
        f"{column.line_of(lonely[0])}{others}, which may be a misread header or a slip"
    )
