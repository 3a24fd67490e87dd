"""Softmax: a network that gives every class a probability, and how it learns (chapter 25).

Only the output and the loss are new. `gradients` and `descend` are backprop.py's own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import exp, fsum, log
from random import Random
from typing import NamedTuple

from ._checks import require_class, require_count, require_model, require_sizes
from ._examples import examples_for, require_ready
from ._extremes import explaining_overflow
from .activations import sigmoid
from .backprop import NetworkFit, descend, gradients, random_layer, shuffled_batches, through_layers
from .datasets import Pairs
from .matrix import Matrix
from .multiclass import as_class_examples, count_classes, one_hot, winner
from .network import Layer, Network
from .tuning import Activation, starting_spread, suited_rate
from .vector import Vector


def softmax(sums: Vector) -> Vector:
    """Turn weighted sums into probabilities: all positive, adding up to 1, in the same order.

        p[c] = e^z[c] / (e^z[0] + e^z[1] + ...)

    It works for any sums, even -1000 or 1000, though `exp` overflows above 709. Taking the same
    number off every sum changes no probability, so take off the largest.

    >>> f"{softmax(Vector([1000, 1001])):.3f}"
    '(0.269, 0.731)'
    """
    largest = max(sums)
    powers = Vector([exp(z - largest) for z in sums])
    return powers / fsum(powers)


def softmax_cross_entropy(sums: Vector, label: int) -> float:
    """How wrong the probabilities are: near 0 if the right class gets nearly all, else larger.

        -ln(p[label]),  where p = softmax(z)

    It works for any sums, even where p[label] rounds to 0. With m the largest sum, this equal
    form does:

        m - z[label] + ln(e^(z[0] - m) + e^(z[1] - m) + ...)

    >>> round(softmax_cross_entropy(Vector([0, 0]), 1), 4)
    0.6931
    >>> softmax_cross_entropy(Vector([1000, -1000]), 1)
    2000.0
    """
    require_class(label, len(sums))
    largest = max(sums)
    return largest - sums[int(label)] + log(fsum([exp(z - largest) for z in sums]))


def identity(weighted_sum: float) -> float:
    """The activation that changes nothing, for a last layer that leaves its sums to softmax.

    >>> identity(-2.5)
    -2.5
    """
    return weighted_sum


@dataclass(frozen=True)
class SoftmaxNetwork(Network):
    """A Network whose last layer has one unit for each class, with `identity` as its activation.

    >>> network = SoftmaxNetwork([Layer(Matrix([[1], [2], [3]]), Vector([4, 3, 0]), identity)])
    >>> network(Vector([2]))
    Vector([6.0, 7.0, 6.0])
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.layers[-1].activation is not identity:
            raise ValueError("A SoftmaxNetwork's last layer needs activation=identity.")

    @property
    def classes(self) -> int:
        """How many classes it chooses between.

        >>> random_softmax_network([64, 32, 10]).classes
        10
        """
        return len(self.layers[-1].bias)

    def probabilities(self, features: Vector) -> Vector:
        """Each class's probability.

        >>> network = SoftmaxNetwork([Layer(Matrix([[1], [2]]), Vector([2, 0]), identity)])
        >>> network.probabilities(Vector([2]))
        Vector([0.5, 0.5])
        """
        return softmax(self(features))

    def predict(self, features: Vector) -> int:  # type: ignore[override]
        """Choose the likeliest class, which is the one with the highest sum.

        >>> network = SoftmaxNetwork([Layer(Matrix([[1], [2]]), Vector([2, 0]), identity)])
        >>> network.predict(Vector([3]))
        1
        """
        return winner(self(features))


class SoftmaxPass(NamedTuple):
    """A `ForwardPass`, for many classes. Every matrix has one column for each example."""

    activations: list[Matrix]  # the features, each hidden layer's outputs, the probabilities
    weighted_sums: Matrix  # the last layer's, with a row for each class
    labels: Sequence[int]
    targets: Matrix  # the probabilities that we wanted: each label's `one_hot`


def softmax_forward(network: SoftmaxNetwork, batch: Pairs) -> SoftmaxPass:
    """Run a whole batch through the network, and keep the working for `gradients`.

    >>> network = SoftmaxNetwork([Layer(Matrix([[0], [0]]), Vector([0, 0]), identity)])
    >>> gradients(network, softmax_forward(network, [([4], 1)]))
    [Gradient(weights=Matrix([[2.0], [-2.0]]), bias=Vector([0.5, -0.5]))]
    """
    require_model(network, "probabilities")
    features, labels = zip(*examples_for(network, batch))
    activations, sums = through_layers(network, Matrix(features).transpose())
    activations[-1] = Matrix([softmax(z) for z in sums.transpose()]).transpose()
    targets = Matrix([one_hot(label, network.classes) for label in labels]).transpose()
    return SoftmaxPass(activations, sums, labels, targets)


def softmax_loss(passed: SoftmaxPass) -> float:
    """The mean cross-entropy of a batch.

    >>> network = SoftmaxNetwork([Layer(Matrix([[1], [0]]), Vector([0, 0]), identity)])
    >>> round(softmax_loss(softmax_forward(network, [([40], 0), ([40], 1)])), 4)
    20.0
    """
    columns = passed.weighted_sums.transpose()
    losses = [softmax_cross_entropy(z, label) for z, label in zip(columns, passed.labels)]
    return fsum(losses) / len(losses)


def random_softmax_network(
    sizes: Sequence[int], seed: int = 0, activation: Activation = sigmoid
) -> SoftmaxNetwork:
    """`random_network`, with a last layer of one unit for each class.

    >>> [layer.weights.shape for layer in random_softmax_network([64, 32, 10]).layers]
    [(32, 64), (10, 32)]
    """
    require_sizes(sizes)
    random = Random(seed)
    layers: list[Layer] = []
    for inputs, units in pairwise(sizes):
        spread = starting_spread(activation, inputs)
        is_last = len(layers) == len(sizes) - 2
        layers.append(
            random_layer(inputs, units, spread, identity if is_last else activation, random)
        )
    return SoftmaxNetwork(layers)


def softmax_epochs(
    network: SoftmaxNetwork,
    examples: Pairs,
    learning_rate: float | None = None,
    batch_size: int = 16,
    seed: int = 0,
) -> Iterator[tuple[SoftmaxNetwork, float]]:
    """`training_epochs`, for many classes. Each epoch gives the network and its mean loss.

    >>> epochs = softmax_epochs(random_softmax_network([1, 3]), [([-1], 0), ([0], 1), ([1], 2)])
    >>> (_, first_loss), (_, second_loss) = next(epochs), next(epochs)
    >>> second_loss < first_loss
    True
    """
    require_model(network, "probabilities")
    examples = as_class_examples(examples)
    suited = suited_rate(network) / 2  # half, as a step lifts one class and also lowers the others
    rate = suited if learning_rate is None else learning_rate
    require_ready(network, examples, rate, batch_size)
    for batches in shuffled_batches(examples, batch_size, seed):
        mean_loss = 0.0
        with explaining_overflow():
            for batch in batches:
                passed = softmax_forward(network, batch)
                mean_loss += softmax_loss(passed) * (len(batch) / len(examples))
                slopes = gradients(network, passed)  # type: ignore[arg-type]
                network = SoftmaxNetwork(descend(network, slopes, rate).layers)
        yield network, mean_loss


def train_softmax(
    examples: Pairs,
    hidden: Sequence[int] = (4,),
    epochs: int = 1000,
    seed: int = 0,
    learning_rate: float | None = None,
    batch_size: int = 16,
    activation: Activation = sigmoid,
) -> NetworkFit:
    """`train_network`, for many classes. The network that it gives is a SoftmaxNetwork.

    >>> fit = train_softmax([([-1], 0), ([0], 1), ([1], 2)], epochs=200)
    >>> [fit.network.predict(Vector([x])) for x in (-1, 0, 1)]
    [0, 1, 2]
    """
    require_sizes(hidden)
    require_count("epochs", epochs)
    examples = as_class_examples(examples)
    sizes = [len(examples[0].features), *hidden, count_classes(examples)]
    network = random_softmax_network(sizes, seed, activation)
    training = softmax_epochs(network, examples, learning_rate, batch_size, seed)
    losses = []
    for _ in range(epochs):
        network, mean_loss = next(training)
        losses.append(mean_loss)
    return NetworkFit(network, losses)
