"""Giving a model a fair test on real data (chapter 23), for any number of classes."""

from dataclasses import replace
from random import Random
from statistics import mean, pstdev
from typing import NamedTuple, TypeVar

from ._checks import require_model
from ._examples import examples_for
from .datasets import Example, Pairs
from .matrix import Matrix
from .multiclass import MulticlassPerceptron, as_class_examples, count_classes
from .network import Layer, Network
from .perceptron import Classifier, Perceptron
from .vector import Vector

Model = TypeVar("Model", bound=Perceptron | MulticlassPerceptron | Layer | Network)


def hold_out(
    examples: Pairs, test_fraction: float = 0.25, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Deal the examples at random into a training set and a test set.

    Each class is dealt separately, so that both sets have the same mix and contain every class.

    >>> training, test = hold_out([([x], x % 2) for x in range(8)])
    >>> len(training), sorted(label for features, label in test)
    (6, [0, 1])
    """
    if not 0 < test_fraction < 1:
        raise ValueError(f"test_fraction must be between 0 and 1, not {test_fraction}.")
    examples = as_class_examples(examples)
    random = Random(seed)
    training, test = [], []
    for label in range(count_classes(examples)):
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
            for features, label in as_class_examples(examples)
        ]

    def in_original_units(self, perceptron: Perceptron) -> Perceptron:
        """Rewrite a perceptron for standardised features so that it takes the raw ones.

            w (x - mean) / spread + b = (w / spread) x + (b - (w / spread) mean)

        >>> Scale(Vector([20]), Vector([10])).in_original_units(Perceptron(Vector([5]), 1))
        Perceptron(weights=Vector([0.5]), bias=-9.0)
        """
        require_model(perceptron, "weights")
        weights = self._per_spread(perceptron.weights)
        return Perceptron(weights, perceptron.bias - weights.dot(self.means))

    def built_into(self, model: Model) -> Model:
        """`in_original_units` for any model: rewrite each unit that sees the features.

        >>> Scale(Vector([20]), Vector([10])).built_into(Layer(Matrix([[5]]), Vector([1])))
        Layer(Matrix([[0.5]]), Vector([-9.0]), sigmoid)
        """
        if isinstance(model, Network):
            first, *others = model.layers
            return replace(model, layers=[self.built_into(first), *others])
        if isinstance(model, Perceptron):
            raw = self.in_original_units(model)
            return replace(model, weights=raw.weights, bias=raw.bias)
        require_model(model, "weights")
        units = [
            self.in_original_units(Perceptron(w, b)) for w, b in zip(model.weights, model.bias)
        ]
        weights, bias = Matrix([u.weights for u in units]), Vector([u.bias for u in units])
        return replace(model, weights=weights, bias=bias)

    def _per_spread(self, vector: Vector) -> Vector:
        return Vector([entry / spread for entry, spread in zip(vector, self.spreads, strict=True)])


def measure_scale(training: Pairs, *, shared: bool = False) -> Scale:
    """Measure the features of the training set. One that never varies gets a spread of 1.

    With `shared`, every feature gets the largest spread. That suits features in the same units,
    such as pixels. A pixel that is hardly ever inked has a tiny spread of its own, and dividing
    by that would let one stray mark outweigh the rest of the picture.

    >>> measure_scale([([10.0], 0), ([30.0], 1)])
    Scale(means=Vector([20.0]), spreads=Vector([10.0]))
    >>> measure_scale([([10.0, 0.0], 0), ([30.0, 1.0], 1)], shared=True).spreads
    Vector([10.0, 10.0])
    """
    columns = list(zip(*[features for features, _ in as_class_examples(training)]))
    means = Vector([mean(column) for column in columns])
    spreads = [pstdev(column) for column in columns]
    if shared:
        spreads = [max(spreads)] * len(spreads)
    return Scale(means, Vector([spread or 1 for spread in spreads]))


def majority_baseline(training: Pairs, test: Pairs) -> float:
    """The test accuracy of always answering with the training set's commonest class.

    >>> majority_baseline([([1], 0), ([2], 0), ([3], 1)], [([4], 0), ([5], 1)])
    0.5
    """
    seen = [label for _, label in as_class_examples(training)]
    answer = max(sorted(set(seen)), key=seen.count)  # the lowest, in a tie
    labels = [label for _, label in as_class_examples(test)]
    return labels.count(answer) / len(labels)


def confusion_table(model: Classifier, examples: Pairs) -> list[list[int]]:
    """Count the outcomes: table[label][prediction].

    >>> confusion_table(Perceptron(Vector([1])), [([-1], 0), ([1], 0), ([2], 1), ([3], 1)])
    [[1, 1], [0, 2]]
    """
    classes = getattr(model, "classes", 2)
    table = [[0] * classes for _ in range(classes)]
    for features, label in examples_for(model, examples):
        table[label][model.predict(features)] += 1
    return table
