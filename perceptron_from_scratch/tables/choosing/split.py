"""Dealing rows into a training set and a test set, so that no test row was trained on."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random

from ...evaluation import hold_out

_FEWEST_DIFFERENT = 10  # rows. To hold out a row of a truth table would test nothing.
_PLENTY = 30  # different rows. With fewer, a row that recurs
_MOST_COPIES = 10  # more often than this, on average, is a common case and not a copy.
_TEST_SHARE, _LEEWAY = 0.25, 0.1
_DEALS = 10


def split(
    rows: Sequence[Hashable], labels: Sequence[int], seed: int
) -> tuple[list[int], list[int]]:
    """The places of the training rows and of the test rows. With no copies, this is `hold_out`.

    >>> training, test = split([*"abcdefghijkl"] * 2, [0, 1] * 12, seed=0)
    >>> len(test), {place % 12 for place in test} & {place % 12 for place in training}
    (8, set())
    """
    bundles = _bundles(rows, labels)
    tickets = [([number], label) for number, (label, _) in enumerate(bundles)]
    deals = []
    for attempt in range(_DEALS):  # one large bundle can make a test set far too large or small
        training, test = (
            [place for ticket, _ in part for place in bundles[int(ticket[0])][1]]
            for part in hold_out(tickets, _TEST_SHARE, seed + attempt)
        )
        if len(bundles) == len(rows):
            return training, test
        deals.append((abs(len(test) / len(rows) - _TEST_SHARE), training, test))
        if deals[-1][0] <= _LEEWAY:
            break
    _, training, test = min(deals)
    Random(seed).shuffle(training)
    return training, test


def _bundles(rows: Sequence[Hashable], labels: Sequence[int]) -> list[tuple[int, list[int]]]:
    """The places of rows that must stay together, and the class with which they are dealt."""
    alike: dict[Hashable, list[int]] = {}
    for place, row in enumerate(rows):
        alike.setdefault(row, []).append(place)
    are_common_cases = len(alike) < _PLENTY and len(rows) > _MOST_COPIES * len(alike)
    if len(alike) < _FEWEST_DIFFERENT or are_common_cases:
        return [(label, [place]) for place, label in enumerate(labels)]
    sizes = Counter(labels)

    def rarest_class(places: list[int]) -> int:
        return min((labels[place] for place in places), key=lambda label: (sizes[label], label))

    # Each class must be on both sides, so one that has too few bundles is dealt row by row.
    dealt = Counter(map(rarest_class, alike.values()))
    bundles = [[place] for place, label in enumerate(labels) if dealt[label] < 2]
    bundles += [[p for p in places if dealt[labels[p]] >= 2] for places in alike.values()]
    return [(rarest_class(places), places) for places in bundles if places]


def note_on_copies(rows: Sequence[Hashable], training: list[int], test: list[int]) -> str:
    """A warning if a tenth of the test rows had to be trained on too, or ""."""
    trained = {rows[place] for place in training}
    met = sum(rows[place] in trained for place in test)
    if 10 * met < len(test):
        return ""
    return (
        f"too few rows differ to keep copies apart, so {met:,} of the {len(test):,} test rows are "
        "also training rows. The test score says little about rows of a new kind"
    )
