"""Giving a model a fair test on real data (chapter 23)."""

from random import Random
from statistics import mean, pstdev
from typing import NamedTuple

from .datasets import Example, Pairs, as_examples
from .perceptron import Classifier, Perceptron
from .vector import Vector


def hold_out(
    examples: Pairs, test_fraction: float = 0.25, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Deal the examples at random into a training set and a test set.

    Each class is dealt separately, so that both sets have the same mix and contain both classes.

    >>> training, test = hold_out([([x], x % 2) for x in range(8)])
    >>> len(training), sorted(label for features, label in test)
    (6, [0, 1])
    """
    if not 0 < test_fraction < 1:
        raise ValueError(f"test_fraction must be between 0 and 1, not {test_fraction}.")
    examples = as_examples(examples)
    random = Random(seed)
    training, test = [], []
    for label in (0, 1):
        members = [example for example in examples if example.label == label]
        if len(members) < 2:
            raise ValueError(
                f"Class {label} needs one example to train on and one to test on, "
                f"but it has only {len(members)}."
            )
        random.shuffle(members)
        count = min(max(1, round(test_fraction * len(members))), len(members) - 1)
        test += members[:count]
        training += members[count:]
    random.shuffle(training)
    return training, test


class Scale(NamedTuple):
    """Each feature's mean, and its spread (its standard deviation)."""

    means: Vector
    spreads: Vector

    def standardise(self, examples: Pairs) -> list[Example]:
        """Put every feature in the same units: spreads away from its mean.

            new x = (x - mean) / spread

        >>> Scale(Vector([20]), Vector([10])).standardise([([40], 1)])
        [Example(features=Vector([2.0]), label=1)]
        """
        return [
            Example(self._per_spread(features - self.means), label)
            for features, label in as_examples(examples)
        ]

    def in_original_units(self, perceptron: Perceptron) -> Perceptron:
        """Rewrite a perceptron for standardised features so that it takes the raw ones.

            w (x - mean) / spread + b = (w / spread) x + (b - (w / spread) mean)

        >>> Scale(Vector([20]), Vector([10])).in_original_units(Perceptron(Vector([5]), 1))
        Perceptron(weights=Vector([0.5]), bias=-9.0)
        """
        weights = self._per_spread(perceptron.weights)
        return Perceptron(weights, perceptron.bias - weights.dot(self.means))

    def _per_spread(self, vector: Vector) -> Vector:
        return Vector([entry / spread for entry, spread in zip(vector, self.spreads, strict=True)])


def measure_scale(training: Pairs) -> Scale:
    """Measure the features of the training set. One that never varies gets a spread of 1.

    >>> measure_scale([([10.0], 0), ([30.0], 1)])
    Scale(means=Vector([20.0]), spreads=Vector([10.0]))
    """
    columns = list(zip(*[features for features, _ in as_examples(training)]))
    return Scale(Vector(map(mean, columns)), Vector(pstdev(column) or 1 for column in columns))


def majority_baseline(training: Pairs, test: Pairs) -> float:
    """The test accuracy of always answering with the training set's commoner class.

    >>> majority_baseline([([1], 0), ([2], 0), ([3], 1)], [([4], 0), ([5], 1)])
    0.5
    """
    seen = [label for _, label in as_examples(training)]
    answer = 1 if seen.count(1) > seen.count(0) else 0
    labels = [label for _, label in as_examples(test)]
    return labels.count(answer) / len(labels)


def confusion_table(model: Classifier, examples: Pairs) -> list[list[int]]:
    """Count the outcomes: table[label][prediction].

    >>> confusion_table(Perceptron(Vector([1])), [([-1], 0), ([1], 0), ([2], 1), ([3], 1)])
    [[1, 1], [0, 2]]
    """
    table = [[0, 0], [0, 0]]
    for features, label in as_examples(examples):
        table[label][model.predict(features)] += 1
    return table
