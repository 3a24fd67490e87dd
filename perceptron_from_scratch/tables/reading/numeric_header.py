"""Telling a header whose names are numbers, such as years, from the first example."""

from collections import Counter
from itertools import pairwise

from .cells import number
from .head import Head

_FEWEST_ROWS = 4  # below it, to tell what the columns usually hold
_SHORTEST_SERIES = 3  # any two numbers are evenly spaced


def counts_columns(head: Head, cells: list[str]) -> bool:
    """Is this the 0, 1, 2, ... that pandas writes, above numbers that mostly have decimals?"""
    names = [cells[j] for j in head.numeric if cells[j]]
    if len(names) < _SHORTEST_SERIES or names != [str(n) for n in range(len(names))]:
        return False
    decimals = ["." in row[j] or "," in row[j] for row in head.below(cells) for j in head.numeric]
    return 2 * sum(decimals) > len(decimals)


def names_by_number(head: Head, cells: list[str]) -> bool:
    """Is this a header such as 2019, 2020, kind? It must have a value that no row repeats."""
    values = {j: x for j in head.numeric if (x := _number(cells[j])) is not None}
    below = head.below(cells)
    if len(values) < 2 or len(below) < _FEWEST_ROWS or not (unseen := set(head.unseen(cells))):
        return False
    names_the_label = any(_all_recur(below, j) for j in unseen & {0, head.width - 1})
    if names_the_label and _is_series(list(values.values())):
        return True
    names_all_text = set(head.repeating) - set(values) <= unseen
    return names_all_text and all(_is_outside(x, below, j) for j, x in values.items())


def _is_series(values: list[float]) -> bool:
    steps = {round(b - a, 9) for a, b in pairwise(values)}
    return steps == {1} or (len(values) >= _SHORTEST_SERIES and len(steps) == 1 and steps != {0})


def _all_recur(rows: list[list[str]], column: int) -> bool:
    return min(Counter(row[column] for row in rows).values()) > 1


def _is_outside(value: float, rows: list[list[str]], column: int) -> bool:
    found = [x for row in rows if (x := _number(row[column])) is not None]
    return bool(found) and not min(found) <= value <= max(found)


def _number(cell: str) -> float | None:
    return number(cell, "." if number(cell, ".") is not None else ",")
