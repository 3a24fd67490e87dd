"""The perceptron, and how it learns from its mistakes (chapters 05 to 10)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ._checks import (
    require_count,
    require_kind,
    require_label,
    require_model,
    require_number,
    require_rate,
)
from ._examples import examples_for, require_ready
from ._extremes import explaining_overflow
from .activations import step
from .datasets import Example, Pairs, as_examples
from .vector import Vector


@dataclass(frozen=True)
class Perceptron:
    """One artificial neuron: a weight for each feature, and a bias.

    >>> Perceptron(Vector([1, 1]), bias=-1.5)
    Perceptron(weights=Vector([1, 1]), bias=-1.5)
    """

    weights: Vector
    bias: float = 0.0

    def __post_init__(self) -> None:
        require_kind("The weights", self.weights, Vector)
        require_number("The bias", self.bias)

    def weighted_sum(self, features: Vector) -> float:
        """Weigh up the features.

            z = w . x + b

        >>> Perceptron(Vector([2, -1]), bias=0.5).weighted_sum(Vector([3, 4]))
        2.5
        """
        return self.weights.dot(features) + self.bias

    def predict(self, features: Vector) -> int:
        """Choose a class: 1 if the weighted sum is above zero, and 0 if it is zero or below.

            prediction = step(z)

        >>> Perceptron(Vector([2, -1]), bias=0.5).predict(Vector([3, 4]))
        1
        """
        return step(self.weighted_sum(features))

    def updated(
        self, features: Vector, label: int, learning_rate: float = 1.0, *, use_bias: bool = True
    ) -> "Perceptron":
        """The learning rule: return a new Perceptron that has learned from one example.

            error = label - prediction      (0 if the prediction is right, so nothing moves)
            new w = w + learning_rate * error * x
            new b = b + learning_rate * error      (but b stays as it is if use_bias is False)

        >>> Perceptron(Vector([0, 0]), bias=0).updated(Vector([2, 3]), label=1)
        Perceptron(weights=Vector([2.0, 3.0]), bias=1.0)
        """
        require_label(label)
        require_rate(learning_rate)
        error = label - self.predict(features)
        weights = self.weights + learning_rate * error * features
        bias = self.bias + learning_rate * error if use_bias else self.bias
        return Perceptron(weights, bias)


class Classifier(Protocol):
    """Anything that can predict: a Perceptron now, a Network later."""

    def predict(self, features: Vector) -> int: ...


def accuracy(model: Classifier, examples: Pairs) -> float:
    """The fraction of the examples, from 0 to 1, whose label `model.predict` gets right.

    The examples may be plain (features, label) pairs, so pass them through `as_examples`.

    >>> accuracy(Perceptron(Vector([1])), [([5], 1), ([-5], 0), ([2], 1), ([3], 0)])
    0.75
    """
    pairs = examples_for(model, examples)  # as_examples, and a check that they suit the model
    right = [model.predict(features) == label for features, label in pairs]
    return sum(right) / len(right)


class TrainingStep(NamedTuple):
    """One mistake, and the perceptron before and after it learned from it."""

    example: Example
    before: Perceptron
    after: Perceptron


def training_steps(
    perceptron: Perceptron, examples: Pairs, learning_rate: float = 1.0, *, use_bias: bool = True
) -> Iterator[TrainingStep]:
    """One epoch: visit each example once, in order, and hand over each update as it is made.

    >>> for update in training_steps(Perceptron(Vector([0])), [([2], 1), ([3], 1), ([1], 0)]):
    ...     print(update.after)
    Perceptron(weights=Vector([2.0]), bias=1.0)
    Perceptron(weights=Vector([1.0]), bias=0.0)
    """
    require_model(perceptron, "updated")
    require_rate(learning_rate)
    for example in as_examples(examples):
        features, label = example
        if perceptron.predict(features) != label:
            after = perceptron.updated(features, label, learning_rate, use_bias=use_bias)
            yield TrainingStep(example, perceptron, after)
            perceptron = after


class Epoch(NamedTuple):
    """How things stand after one pass through the examples."""

    perceptron: Perceptron
    mistakes: int  # made during this pass
    best: Perceptron  # the most accurate one at the end of any epoch so far


def perceptron_epochs(
    examples: Pairs,
    learning_rate: float = 1.0,
    *,
    start: Perceptron | None = None,
    use_bias: bool = True,
) -> Iterator[Epoch]:
    """Train for as long as you keep asking, or until a whole epoch passes without a mistake.

    >>> [epoch.mistakes for epoch in perceptron_epochs([([2], 1), ([-1], 0)])]
    [1, 0]
    """
    examples = as_examples(examples)
    perceptron = start or Perceptron(Vector([0.0] * len(examples[0].features)))
    require_ready(perceptron, examples, learning_rate)
    best, best_accuracy = perceptron, 0.0
    while True:
        mistakes = 0
        with explaining_overflow():
            for update in training_steps(perceptron, examples, learning_rate, use_bias=use_bias):
                perceptron = update.after
                mistakes += 1
            score = accuracy(perceptron, examples)
        if score >= best_accuracy:
            best, best_accuracy = perceptron, score
        yield Epoch(perceptron, mistakes, best)
        if mistakes == 0:
            return


class TrainingRun(NamedTuple):
    """What came of training a perceptron."""

    perceptron: Perceptron  # as it stood when training stopped
    converged: bool  # did the last epoch pass without a mistake?
    mistakes_per_epoch: list[int]
    best: Perceptron  # the most accurate one at the end of any epoch


def train_perceptron(
    examples: Pairs,
    learning_rate: float = 1.0,
    max_epochs: int = 100,
    *,
    start: Perceptron | None = None,
    use_bias: bool = True,
) -> TrainingRun:
    """Repeat the learning rule until a whole epoch passes without a mistake.

    The run that is reported begins with `start` or, if that is None, with all the weights and the
    bias at zero. Each of its epochs visits `as_examples(examples)` in order, and updates at once
    on every wrong prediction, with this `learning_rate` and `use_bias`. It ends after the first
    epoch with no mistakes (which is listed too, as a 0), or after `max_epochs`.

    `best` is the end-of-epoch perceptron with the highest accuracy; the latest, in a tie.

    >>> run = train_perceptron([([0, 0], 0), ([0, 1], 1), ([1, 0], 1), ([1, 1], 1)])
    >>> run.perceptron
    Perceptron(weights=Vector([1.0, 1.0]), bias=0.0)
    >>> run.converged, run.mistakes_per_epoch
    (True, [1, 2, 1, 0])
    """
    require_count("max_epochs", max_epochs)
    mistakes_per_epoch = []
    # perceptron_epochs, above, does the learning. This only counts, and keeps to the limit.
    for epoch in perceptron_epochs(examples, learning_rate, start=start, use_bias=use_bias):
        mistakes_per_epoch.append(epoch.mistakes)
        if len(mistakes_per_epoch) == max_epochs:
            break
    return TrainingRun(epoch.perceptron, epoch.mistakes == 0, mistakes_per_epoch, epoch.best)
