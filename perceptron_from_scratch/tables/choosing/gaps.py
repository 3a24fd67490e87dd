"""Rows with gaps are skipped, unless that would change the problem. Then the gaps are filled."""

from collections import Counter
from collections.abc import Sequence
from statistics import median, mode

from .schema import Input, Values

_MOST_LOST = 0.1  # of a class


def hardest_hit(rows: Sequence[Values], labels: Sequence[int]) -> tuple[int, int, int] | None:
    """The class that skipping would cost most, its rows with gaps, and all its rows.

    It is None if no class would lose over a tenth.
    """
    sizes = Counter(labels)
    lost = Counter(label for values, label in zip(rows, labels) if None in values)
    worst = max(lost, key=lambda label: lost[label] / sizes[label], default=None)
    if worst is None or lost[worst] / sizes[worst] <= _MOST_LOST:
        return None
    return worst, lost[worst], sizes[worst]


def with_fills(inputs: Sequence[Input], training: Sequence[Values]) -> list[Input]:
    """Give each input its median, or its commonest category. The label and test rows have no say.

    >>> rows = [(1.0, "b"), (None, "b"), (4.0, "a"), (90.0, None)]
    >>> [entry.fill for entry in with_fills([Input(0), Input(1, "ab")], rows)]
    [4.0, 'b']
    """
    filled = []
    for entry, column in zip(inputs, zip(*training)):
        known = [value for value in column if value is not None]
        fill = mode(known or entry.categories) if entry.categories else median(known or [0.0])
        filled.append(entry._replace(fill=fill))
    return filled
