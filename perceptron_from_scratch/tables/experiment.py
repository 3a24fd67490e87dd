"""Chapter 23's fair test, carried out on any examples."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from ..activations import sigmoid
from ..backprop import random_network, training_epochs
from ..datasets import Example
from ..evaluation import confusion_table, majority_baseline, measure_scale
from ..multiclass import MulticlassEpoch, MulticlassPerceptron, count_classes, multiclass_epochs
from ..network import Network
from ..perceptron import Classifier, Epoch, Perceptron, accuracy, perceptron_epochs
from ..probabilities import random_softmax_network, softmax_epochs
from ..separability import separate
from ..tuning import Activation
from .choosing import Dataset, look_like_pixels

# The exact verdict's time grows steeply with the features, and with the digits of their numbers.
_MOST_FEATURES = 64
_MOST_CELLS = 1_500_000  # rows x features x features
_MOST_WORK = 3e10  # (rows + features ** 2) x features ** 3 x digits ** 2: a few seconds

Progress = Callable[[str, int, int], None]  # what is under way, how much is done, out of how much


class Scores(NamedTuple):
    train_accuracy: float
    test_accuracy: float
    confusion: list[list[int]]  # on the test rows


class Experiment:
    """Trains on the training rows, and keeps the test rows to score by.

    `perceptron` and `network` take raw features. `trained` is the network or, if there is none,
    the perceptron, as it was trained: on features standardised by `scale`.
    """

    def __init__(
        self,
        data: Dataset,
        hidden: Sequence[int],
        epochs: int,
        seed: int,
        progress: Progress,
        activation: Activation = sigmoid,
    ) -> None:
        self.classes = len(data.schema.classes)
        self.training, self.test = data.training, data.test
        self.baseline = majority_baseline(self.training, self.test)
        self.shared = self.classes > 2 and look_like_pixels(self.training)
        self.scale = measure_scale(self.training, shared=self.shared)
        standard = self.scale.standardise(self.training)

        self.mistakes: list[int] = []
        self.best = self._train_perceptron(standard, epochs, progress)
        self.converged = self.mistakes[-1] == 0
        self.perceptron = self.scale.built_into(self.best)
        self.trained: Perceptron | MulticlassPerceptron | Network = self.best

        models: dict[str, Classifier] = {"perceptron": self.perceptron}
        self.network: Network | None = None
        self.losses: list[float] = []
        if hidden:
            self.trained = self._train_network(standard, hidden, activation, epochs, seed, progress)
            self.network = models["network"] = self.scale.built_into(self.trained)
        self.scores = {
            name: Scores(
                accuracy(model, self.training),
                accuracy(model, self.test),
                confusion_table(model, self.test),
            )
            for name, model in models.items()
        }

    def notes(self) -> list[str]:
        """A remark on each model that does worse than no model at all."""
        return [
            f"the {name}'s test accuracy is below the baseline: on these test rows, it would do "
            "better to ignore the features"
            for name, scores in self.scores.items()
            if scores.test_accuracy < self.baseline
        ]

    def _train_perceptron(
        self, examples: list[Example], epochs: int, progress: Progress
    ) -> Perceptron | MulticlassPerceptron:
        progress("perceptron", 0, epochs)
        run: Iterator[Epoch] | Iterator[MulticlassEpoch]
        run = perceptron_epochs(examples) if self.classes == 2 else multiclass_epochs(examples)
        for epoch in run:
            self.mistakes.append(epoch.mistakes)
            done = len(self.mistakes)
            progress("perceptron", done, epochs if epoch.mistakes else done)
            if done == epochs:
                break
        return epoch.best

    def _train_network(
        self,
        examples: list[Example],
        hidden: Sequence[int],
        activation: Activation,
        epochs: int,
        seed: int,
        progress: Progress,
    ) -> Network:
        progress("network", 0, epochs)
        sizes = [len(examples[0].features), *hidden]
        run: Iterator[tuple[Network, float]]
        if self.classes == 2:
            run = training_epochs(
                random_network([*sizes, 1], seed, activation), examples, seed=seed
            )
        else:
            start = random_softmax_network([*sizes, self.classes], seed, activation)
            run = softmax_epochs(start, examples, seed=seed)
        for done in range(1, epochs + 1):
            network, mean_loss = next(run)
            self.losses.append(mean_loss)
            progress("network", done, epochs)
        return network


def separable_if_small(examples: list[Example]) -> bool | None:
    """The exact verdict on two classes, or None where it could take more than a few seconds."""
    rows, features = len(examples), len(examples[0].features)
    if count_classes(examples) > 2 or features > _MOST_FEATURES or rows * features**2 > _MOST_CELLS:
        return None
    digits = sum(map(_digits, zip(*(example.features for example in examples)))) / features
    work = (rows + features**2) * features**3 * digits**2
    return None if work > _MOST_WORK else separate(examples).separable


def _digits(column: Sequence[float]) -> int:
    """How long the column's numbers become, when all are scaled to be whole.

    >>> _digits([120.0, 0.25, 0.0])
    5
    """
    numbers = [Decimal(str(x)).normalize() for x in set(column) if x] or [Decimal(1)]
    decimals = max(0, *(-int(x.as_tuple().exponent) for x in numbers))
    return max(x.adjusted() for x in numbers) + 1 + decimals
