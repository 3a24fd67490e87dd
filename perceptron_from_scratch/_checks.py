"""The wording of the errors that several files share. There is no mathematics here."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import repeat
from math import isfinite
from typing import Any


def is_number(value: Any) -> bool:
    """Is this an ordinary number, as opposed to text, NaN or infinity?"""
    try:
        return isfinite(value)
    except (TypeError, OverflowError):
        return False


def finite_numbers(entries: Iterable[float]) -> tuple[float, ...]:
    """The entries of a Vector, or an error that says which one is not a finite number."""
    if not hasattr(entries, "__iter__"):
        raise ValueError(f"A Vector needs a list of numbers, like [1, 2], not {entries!r}.")
    entries = tuple(entries)
    try:
        if entries and isfinite(sum(entries, 0.0)):  # one quick test for all of them
            return entries
    except (TypeError, OverflowError):
        pass
    if not entries:
        raise ValueError("A Vector or a row needs at least one number.")
    for position, entry in enumerate(entries):
        if not is_number(entry):
            hint = " Turn text into a number with float()." if isinstance(entry, str) else ""
            raise ValueError(f"Entry {position} must be a finite number, not {entry!r}.{hint}")
    return entries


def rectangle(rows: Iterable[Iterable[float]]) -> tuple[tuple[float, ...], ...]:
    """The entries of a Matrix, or an error that says what is wrong with the rows."""
    rows = tuple(rows)
    if not all(map(hasattr, rows, repeat("__iter__"))):
        raise ValueError(f"A Matrix needs a list of rows, like [[1, 2], [3, 4]], not {list(rows)}.")
    entries = tuple(map(tuple, rows))
    if len(set(map(len, entries))) != 1:
        raise ValueError(
            "A Matrix needs one or more rows of the same length, "
            f"but these rows have lengths {list(map(len, entries))}."
        )
    try:
        if entries[0] and isfinite(sum(map(sum, entries))):  # one quick test for all of them
            return entries
    except (TypeError, OverflowError):
        pass
    return tuple(map(finite_numbers, entries))


def mismatch(action: str, vector: Any, other: Any) -> Exception:
    """The error that says why `other` cannot be paired, entry by entry, with `vector`."""
    if not isinstance(other, type(vector)):
        hint = f" Write Vector({other!r})." if isinstance(other, (list, tuple)) else ""
        return TypeError(f"To {action}, both must be Vectors, but one is {other!r}.{hint}")
    return ValueError(
        f"To {action}, the vectors must have the same number of entries, "
        f"but {vector} has {len(vector)} and {other} has {len(other)}."
    )


def require_number(name: str, value: Any) -> None:
    if not is_number(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")


def require_rate(learning_rate: Any) -> None:
    if not (is_number(learning_rate) and learning_rate > 0):
        raise ValueError(
            f"learning_rate must be a positive number, such as 1.0, not {learning_rate!r}."
        )


def require_count(name: str, value: Any, least: int = 1) -> None:
    if not (isinstance(value, int) and value >= least):
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")


def require_label(label: Any) -> None:
    if label not in (0, 1):
        hint = " If your labels are -1 and +1, change each -1 to 0." if label == -1 else ""
        raise ValueError(f"A label must be 0 or 1, not {label!r}.{hint}")


@contextmanager
def explaining_overflow() -> Iterator[None]:
    """Replace the error that an infinite weight or sum sets off with one that gives the cure."""
    try:
        yield
    except (OverflowError, ValueError) as error:
        if isinstance(error, ValueError) and not re.search(r"\binf\b", str(error)):
            raise
        raise ValueError(
            "Training overflowed: its numbers grew past 1e308, the largest that Python can hold. "
            "Use a smaller learning_rate, or standardise the features."
        ) from error
