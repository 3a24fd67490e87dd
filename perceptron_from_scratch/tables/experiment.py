"""Chapter 23's fair test, carried out on any examples."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..activations import sigmoid
from ..backprop import random_network, training_epochs
from ..common import InputError
from ..datasets import Example
from ..evaluation import confusion_table, hold_out, majority_baseline, measure_scale
from ..multiclass import MulticlassEpoch, MulticlassPerceptron, count_classes, multiclass_epochs
from ..network import Network
from ..perceptron import Classifier, Epoch, Perceptron, accuracy, perceptron_epochs
from ..probabilities import random_softmax_network, softmax_epochs
from ..separability import separate
from ..tuning import Activation

# The exact verdict's time grows steeply with the number of features.
MAX_VERDICT_FEATURES = 64
MAX_VERDICT_SIZE = 1_500_000  # rows x features x features
VERDICT_LIMITS = (
    f"{MAX_VERDICT_FEATURES} features, and to {MAX_VERDICT_SIZE:,} for rows x features x features"
)
_SMALLEST_SPREAD = 1e-300  # a weight is divided by it, and a float ends near 1e308

Progress = Callable[[str, int, int], None]  # what is under way, how much is done, out of how much


class Scores(NamedTuple):
    train_accuracy: float
    test_accuracy: float
    confusion: list[list[int]]  # on the test rows


class Experiment:
    """Holds out a test set and trains on the rest.

    `perceptron` and `network` take raw features. `trained` is the network or, if there is none,
    the perceptron, as it was trained: on features standardised by `scale`.
    """

    def __init__(
        self,
        examples: list[Example],
        hidden: Sequence[int],
        epochs: int,
        seed: int,
        progress: Progress,
        activation: Activation = sigmoid,
    ) -> None:
        self.classes = count_classes(examples)
        self.training, self.test = hold_out(examples, seed=seed)
        self.baseline = majority_baseline(self.training, self.test)
        self.shared = self.classes > 2 and _look_like_pixels(self.training)
        self.scale = measure_scale(self.training, shared=self.shared)
        if min(self.scale.spreads) < _SMALLEST_SPREAD:
            raise InputError(
                f"A feature's numbers differ by less than {_SMALLEST_SPREAD}, which is too little "
                "to compute with. Give that column in smaller units, or leave it out with --ignore."
            )
        standard = self.scale.standardise(self.training)

        self.mistakes: list[int] = []
        self.best = self._train_perceptron(standard, epochs, progress)
        self.converged = self.mistakes[-1] == 0
        self.perceptron = self.scale.built_into(self.best)
        self.trained: Perceptron | MulticlassPerceptron | Network = self.best

        self.network: Network | None = None
        self.losses: list[float] = []
        if hidden:
            self.trained = self._train_network(standard, hidden, activation, epochs, seed, progress)
            self.network = self.scale.built_into(self.trained)

    def scores(self, model: Classifier) -> Scores:
        return Scores(
            accuracy(model, self.training),
            accuracy(model, self.test),
            confusion_table(model, self.test),
        )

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
    """The exact verdict on two classes, or None where it could take minutes."""
    features = len(examples[0].features)
    too_large = features > MAX_VERDICT_FEATURES or len(examples) * features**2 > MAX_VERDICT_SIZE
    return None if too_large or count_classes(examples) > 2 else separate(examples).separable


def _look_like_pixels(examples: list[Example]) -> bool:
    """Are there many features, most with much the same range, and the rest nearly always blank?"""
    ranges, blank = [], []
    for column in zip(*(features for features, _ in examples)):
        ranges.append(max(column) - min(column))
        blank.append(column.count(min(column)) >= 0.9 * len(column))
    widest = max(ranges)
    wide = [4 * extent >= widest for extent in ranges]
    return len(wide) >= 16 and 2 * sum(wide) >= len(wide) and all(map(max, wide, blank))
