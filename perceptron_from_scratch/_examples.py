"""Checking a list of examples, once, where it enters. There is no mathematics here."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from ._checks import (
    is_number,
    require_class,
    require_count,
    require_label,
    require_model,
    require_rate,
)
from .vector import Vector


class Checked(tuple[Any, ...]):
    """Examples that need no second check. Their labels are 0, 1, 2 and so on."""


class CheckedTwoClasses(Checked):
    """The same, with labels of 0 and 1 only."""


def checked_pairs(
    pairs: Iterable[Any], require: Callable[[Any], None] = require_label
) -> list[tuple[Vector, int]]:
    """Each pair as a Vector and a label that `require` allows, or an error that says which."""
    examples = [_checked_pair(pair, index, require) for index, pair in enumerate(pairs)]
    if not examples:
        raise ValueError("There are no examples. Give at least one (features, label) pair.")
    lengths = [len(features) for features, _ in examples]
    if len(set(lengths)) > 1:
        odd = next(index for index, length in enumerate(lengths) if length != lengths[0])
        raise ValueError(
            "Every example needs the same number of features, "
            f"but examples[0] has {lengths[0]} and examples[{odd}] has {lengths[odd]}."
        )
    return examples


def _checked_pair(pair: Any, index: int, require: Callable[[Any], None]) -> tuple[Vector, int]:
    try:
        features, label = pair
    except (TypeError, ValueError):
        raise ValueError(
            f"examples[{index}] is {pair!r}, not a (features, label) pair like ([2, 3], 1)."
        ) from None
    try:
        require(label)
        return features if isinstance(features, Vector) else Vector(features), int(label)
    except ValueError as error:
        raise ValueError(f"In examples[{index}]: {error}") from None


def examples_for(model: Any, pairs: Iterable[Any]) -> Sequence[tuple[Vector, int]]:
    """Check that the model can predict, and that every label is one that it could give."""
    require_model(model)
    if isinstance(pairs, CheckedTwoClasses):
        return pairs
    if not hasattr(model, "classes"):
        return checked_pairs(pairs)
    if isinstance(pairs, Checked) and max(label for _, label in pairs) < model.classes:
        return pairs
    return checked_pairs(pairs, partial(require_class, classes=model.classes))


def part_of(examples: Sequence[Any], some: Iterable[Any]) -> Sequence[Any]:
    """Some of these checked examples, still marked as checked."""
    return type(examples)(some) if isinstance(examples, Checked) else list(some)


def require_ready(model: Any, examples: Sequence[Any], rate: float, batch_size: int = 1) -> None:
    """Before training starts: are the settings sound, and does the model fit the examples?"""
    require_rate(rate)
    require_count("batch_size", batch_size)
    examples_for(model, examples)
    first = model.layers[0] if hasattr(model, "layers") else model
    weights = first.weights.shape[1] if hasattr(first.weights, "shape") else len(first.weights)
    if weights != len(examples[0].features):
        raise ValueError(
            f"The model has {weights} weights for each unit, but an example has "
            f"{len(examples[0].features)} features. They must have the same number of entries."
        )


def require_two_classes(pairs: Iterable[Any]) -> Sequence[Any]:
    """The same pairs, or an error that points to the trainer for more classes."""
    if isinstance(pairs, CheckedTwoClasses):
        return pairs
    return checked_pairs(pairs, _require_one_of_two)


def _require_one_of_two(label: Any) -> None:
    if is_number(label) and label >= 2 and label == int(label):
        raise ValueError(
            f"A label must be 0 or 1, not {label!r}. train_network is for two classes: "
            "for more, use train_softmax, which takes the same arguments."
        )
    require_label(label)
