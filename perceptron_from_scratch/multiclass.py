"""A perceptron for many classes: each has its own weights, and the highest sum wins (chapter 24).

Classes are numbered 0, 1, 2 and so on.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ._checks import require_class, require_count, require_rate, require_units
from ._examples import Checked, checked_pairs, require_ready
from ._extremes import explaining_overflow
from .datasets import Example, Pairs
from .matrix import Matrix
from .perceptron import accuracy
from .vector import Vector


def as_class_examples(pairs: Pairs) -> Sequence[Example]:
    """`as_examples`, for any number of classes.

    >>> as_class_examples([([2, 3], 7)])[0]
    Example(features=Vector([2, 3]), label=7)
    """
    if isinstance(pairs, Checked):
        return pairs
    return Checked([Example(x, label) for x, label in checked_pairs(pairs, require_class)])


def count_classes(examples: Sequence[Example]) -> int:
    """One more than the highest label, and at least two."""
    return max(2, 1 + max([label for _, label in examples]))


def winner(scores: Vector) -> int:
    """The position of the highest score. A tie goes to the lowest position.

    >>> winner(Vector([2, 5, -1])), winner(Vector([0, 0, 0]))
    (1, 0)
    """
    return list(scores).index(max(scores))


def one_hot(label: int, classes: int) -> Vector:
    """A class written as a Vector: 1 at its own position, and 0 at the others.

    >>> one_hot(2, classes=4)
    Vector([0, 0, 1, 0])
    """
    require_class(label, classes)
    return Vector([1 if c == label else 0 for c in range(classes)])


@dataclass(frozen=True)
class MulticlassPerceptron:
    """One perceptron for each class, side by side. Class c has row c of the weights, and bias[c].

    >>> MulticlassPerceptron(Matrix([[1, 0], [0, 1], [-1, -1]]), Vector([0, 0, 0])).classes
    3
    """

    weights: Matrix
    bias: Vector

    def __post_init__(self) -> None:
        require_units("MulticlassPerceptron", self.weights, self.bias, Matrix, Vector)

    @property
    def classes(self) -> int:
        """How many classes it chooses between.

        >>> MulticlassPerceptron(Matrix([[1], [-1]]), Vector([0, 0])).classes
        2
        """
        return len(self.bias)

    def weighted_sums(self, features: Vector) -> Vector:
        """Every class's weighted sum.

            z = W x + b

        >>> model = MulticlassPerceptron(Matrix([[1], [2], [3]]), Vector([4, 3, 0]))
        >>> model.weighted_sums(Vector([2]))
        Vector([6.0, 7.0, 6.0])
        """
        return self.weights @ features + self.bias

    def predict(self, features: Vector) -> int:
        """Choose the class whose weighted sum is highest. A tie goes to the lowest class.

        >>> MulticlassPerceptron(Matrix([[1], [2], [3]]), Vector([4, 3, 0])).predict(Vector([2]))
        1
        """
        return winner(self.weighted_sums(features))

    def updated(
        self, features: Vector, label: int, learning_rate: float = 1.0
    ) -> "MulticlassPerceptron":
        """The learning rule: return a new MulticlassPerceptron that has learned from one example.

        On a mistake, the right class moves towards the example and the predicted class moves
        away from it. The other classes stay as they are. For each class c,

            error[c] = (1 if c is the label, else 0) - (1 if c is the prediction, else 0)
            new W[c] = W[c] + learning_rate * error[c] * x
            new b[c] = b[c] + learning_rate * error[c]

        >>> MulticlassPerceptron(Matrix([[0], [0], [0]]), Vector([0, 0, 0])).updated(Vector([5]), 2)
        MulticlassPerceptron(weights=Matrix([[-5.0], [0.0], [5.0]]), bias=Vector([-1.0, 0.0, 1.0]))
        """
        require_rate(learning_rate)
        errors = one_hot(label, self.classes) - one_hot(self.predict(features), self.classes)
        rows = [w + learning_rate * error * features for w, error in zip(self.weights, errors)]
        return MulticlassPerceptron(Matrix(rows), self.bias + learning_rate * errors)


class MulticlassEpoch(NamedTuple):
    """An `Epoch`, for many classes."""

    perceptron: MulticlassPerceptron
    mistakes: int
    best: MulticlassPerceptron


def multiclass_epochs(examples: Pairs, learning_rate: float = 1.0) -> Iterator[MulticlassEpoch]:
    """Train from zero for as long as you keep asking, or until an epoch has no mistake.

    >>> [epoch.mistakes for epoch in multiclass_epochs([([1, 0], 0), ([0, 1], 1), ([-1, -1], 2)])]
    [2, 1, 0]
    """
    examples = as_class_examples(examples)
    classes, zeros = count_classes(examples), [0.0] * len(examples[0].features)
    perceptron = MulticlassPerceptron(Matrix([zeros] * classes), Vector([0.0] * classes))
    require_ready(perceptron, examples, learning_rate)
    best, best_accuracy = perceptron, 0.0
    while True:
        mistakes = 0
        with explaining_overflow():
            for features, label in examples:
                if perceptron.predict(features) != label:
                    perceptron = perceptron.updated(features, label, learning_rate)
                    mistakes += 1
            score = accuracy(perceptron, examples)
        if score >= best_accuracy:
            best, best_accuracy = perceptron, score
        yield MulticlassEpoch(perceptron, mistakes, best)
        if mistakes == 0:
            return


class MulticlassRun(NamedTuple):
    """A `TrainingRun`, for many classes."""

    perceptron: MulticlassPerceptron
    converged: bool
    mistakes_per_epoch: list[int]
    best: MulticlassPerceptron


def train_multiclass(
    examples: Pairs, learning_rate: float = 1.0, max_epochs: int = 100
) -> MulticlassRun:
    """Repeat the learning rule until an epoch has no mistake, or for `max_epochs`.

    >>> run = train_multiclass([([1, 0], 0), ([0, 1], 1), ([-1, -1], 2)])
    >>> run.converged, run.perceptron.predict(Vector([-3, -2]))
    (True, 2)
    """
    require_count("max_epochs", max_epochs)
    mistakes_per_epoch = []
    for epoch in multiclass_epochs(examples, learning_rate):
        mistakes_per_epoch.append(epoch.mistakes)
        if len(mistakes_per_epoch) == max_epochs:
            break
    return MulticlassRun(epoch.perceptron, epoch.mistakes == 0, mistakes_per_epoch, epoch.best)
