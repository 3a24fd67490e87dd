"""Whether the classes are separable, and how training is going."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from operator import add
from statistics import median
from typing import NamedTuple

from ....datasets import Example
from ....separability import separate
from ....vector import Vector
from .shapes import Rows

_STEPS = 10**12  # a space is measured in whole steps, of which this many reach its furthest point
_GAP = 1000  # steps. A narrower one may be only rounding.
_FEW = 40  # points, which are tried first, as they are often enough to show an overlap
_MOST_RECORDS = 200
_PATIENCE = 200  # epochs, before anything is said of a loss that does not fall

Pair = tuple[tuple[int, ...], int]


class Record(NamedTuple):
    """How a network did, after so many epochs."""

    epochs: float
    loss: float
    accuracy: float
    fresh_loss: float = 0.0
    fresh_accuracy: float = 0.0


def separability(rows: Rows, examples: Sequence[Example]) -> tuple[bool | None, list[Vector]]:
    """The verdict on the examples at these places, and any point found in both classes' hulls."""
    if not examples:
        return None, []
    step = max(1, *(max(map(abs, row)) for row in rows)) / _STEPS
    places = zip(*([round(x / step) for x in row] for row in rows))
    overlap = _overlap(tuple(dict.fromkeys(zip(places, (label for _, label in examples)))))
    return overlap is None, [step * overlap] if overlap else []


@lru_cache(8)
def _overlap(pairs: tuple[Pair, ...]) -> Vector | None:
    """A gap counts if it is still there once one class has been made a little fatter."""
    for some in (pairs[:_FEW], pairs):
        if overlap := separate(some).overlap:
            return overlap
    axes = range(len(pairs[0][0]))
    nudges = [[_GAP if i == j else 0 for j in axes] for i in axes] + [[-_GAP for _ in axes]]
    fewer, more = sorted(([pair for pair in pairs if pair[1] == c] for c in (0, 1)), key=len)
    fatter = [(tuple(map(add, x, nudge)), label) for x, label in fewer for nudge in nudges]
    return separate(fatter + more).overlap


def separable_with_bias(examples: Sequence[Example], bias: float) -> bool:
    """A fixed bias settles the origin's class, as one more example there would.

    At zero the line goes through the origin, so a point of class 0 brings its whole ray with it.
    """
    pairs = [([0, 0], int(bias > 0))]
    for features, label in examples:
        far = _STEPS if bias == 0 and label == 0 else 1
        pairs.append(([far * round(_STEPS * x) for x in features], label))
    return separate(pairs).separable


def recorded(history: list[Record], now: Record) -> list[Record]:
    """The history up to now. When it is full, it loses the record that will be missed least."""
    history = [*(record for record in history if record.epochs < now.epochs), now]
    if len(history) > _MOST_RECORDS:
        gaps = [after.epochs - before.epochs for before, after in zip(history, history[2:])]
        del history[1 + gaps.index(min(gaps))]
    return history


def advice(history: Sequence[Record]) -> list[str]:
    """What the curves show, if it is something that a reader should act on."""
    first, now = history[0], history[-1]
    if now.epochs - first.epochs < _PATIENCE:
        return []
    quarters: list[list[Record]] = [[], [], [], []]
    for record in history:
        share = (record.epochs - first.epochs) / (now.epochs - first.epochs + 1)
        quarters[int(4 * share)].append(record)
    if not all(quarters):
        return []
    _, second, third, last = ([record.loss for record in quarter] for quarter in quarters)

    best = min(history, key=lambda record: record.fresh_loss)
    has_risen = min(record.fresh_loss for record in quarters[-1]) > 1.2 * best.fresh_loss + 0.05
    if has_risen and max(last) < best.loss:
        return [
            f"Overfitting: since epoch {best.epochs} the loss has fallen on the training points, "
            "but risen on fresh ones. Stop sooner, or use more points."
        ]
    if now.accuracy == 1 or min(last) < 0.1:
        return []
    fall, fall_before = median(third) - median(last), median(second) - median(third)
    is_steady = max(last) < min(second) and fall > 0.9 * fall_before
    jump = median(abs(after - before) for before, after in pairwise(third + last))
    if is_steady or fall > 0.03 * median(last) + jump or median(last) < 0.75 * median(second):
        return []
    if jump > 0.1 * median(last):
        return ["The loss jumps about, and does not settle. Try a lower learning rate."]
    return [
        f"Stuck? The loss has hardly fallen since epoch {quarters[2][0].epochs}. Unless noise "
        "has mixed the classes, try more units, or random weights."
    ]
