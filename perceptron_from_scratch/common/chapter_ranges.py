"""Chapters as a user names them."""

import re
from collections.abc import Collection

from .errors import InputError
from .words import listed


def chapters_in(text: str, available: Collection[int], what: str) -> set[int]:
    """Those of the available chapters that the text names. They are the ones that have `what`.

    >>> sorted(chapters_in("1, 8 - 10", [1, 4, 8, 9], "problems"))
    [1, 8, 9]
    """
    if text.strip().lower() == "all":
        return set(available)
    named: set[int] = set()
    for part in re.sub(r"\s*[-\N{EN DASH}]\s*", "-", text).replace(",", " ").split() or [""]:
        found = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise InputError(f"Give chapters like 8, 1-10 or 4,8-10, not {text!r}.")
        named.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    if named.isdisjoint(available):
        raise InputError(
            f"There are no {what} for {'chapters' if len(named) > 1 else 'chapter'} {text}. "
            f"The chapters that have some are {listed(sorted(available))}."
        )
    return named.intersection(available)
