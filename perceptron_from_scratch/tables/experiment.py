"""Chapter 23's fair test, carried out on any examples."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..backprop import random_network, training_epochs
from ..datasets import Example
from ..evaluation import Scale, confusion_table, hold_out, majority_baseline, measure_scale
from ..matrix import Matrix
from ..network import Layer, Network
from ..perceptron import Perceptron, accuracy, train_perceptron
from ..separability import separate
from ..vector import Vector

# The exact verdict's time grows steeply with the number of features.
MAX_VERDICT_FEATURES = 64
MAX_VERDICT_SIZE = 1_500_000  # rows x features x features

Progress = Callable[[str, int, int], None]  # what is under way, how much is done, out of how much


class Scores(NamedTuple):
    train_accuracy: float
    test_accuracy: float
    confusion: list[list[int]]  # on the test rows


class Experiment:
    """Holds out a test set and trains on the rest. The models it keeps take raw features."""

    def __init__(
        self,
        examples: list[Example],
        hidden: Sequence[int],
        epochs: int,
        seed: int,
        progress: Progress,
    ) -> None:
        self.training, self.test = hold_out(examples, seed=seed)
        self.baseline = majority_baseline(self.training, self.test)
        scale = measure_scale(self.training)
        standard = scale.standardise(self.training)

        self.mistakes: list[int] = []
        run = None
        while len(self.mistakes) < epochs and not (run and run.converged):
            stretch = min(10, epochs - len(self.mistakes))  # so that there is progress to show
            before = run
            run = train_perceptron(standard, max_epochs=stretch, start=run and run.perceptron)
            if before and accuracy(before.best, standard) > accuracy(run.best, standard):
                run = run._replace(best=before.best)
            self.mistakes += run.mistakes_per_epoch
            progress("perceptron", epochs if run.converged else len(self.mistakes), epochs)
        if run is None:
            raise ValueError(f"Training needs at least one epoch, not {epochs}.")
        self.converged = run.converged
        self.perceptron = scale.in_original_units(run.best)

        self.network: Network | None = None
        self.losses: list[float] = []
        if hidden:
            network = random_network([len(scale.means), *hidden, 1], seed)
            training = training_epochs(network, standard, seed=seed)
            for epoch in range(1, epochs + 1):
                network, mean_loss = next(training)
                self.losses.append(mean_loss)
                progress("network", epoch, epochs)
            self.network = _in_original_units(network, scale)

    def scores(self, model: Perceptron | Network) -> Scores:
        return Scores(
            accuracy(model, self.training),
            accuracy(model, self.test),
            confusion_table(model, self.test),
        )


def separable_if_small(examples: list[Example]) -> bool | None:
    """The exact verdict, or None where it could take minutes."""
    features = len(examples[0].features)
    if features > MAX_VERDICT_FEATURES or len(examples) * features**2 > MAX_VERDICT_SIZE:
        return None
    return separate(examples).separable


def _in_original_units(network: Network, scale: Scale) -> Network:
    first, *others = network.layers
    units = [scale.in_original_units(Perceptron(*unit)) for unit in zip(first.weights, first.bias)]
    raw = Layer(Matrix(unit.weights for unit in units), Vector(unit.bias for unit in units))
    return Network([raw, *others])
