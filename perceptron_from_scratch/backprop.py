"""Backpropagation: how a network of sigmoid layers finds its own weights (chapter 21).

Training repeats four moves on a few examples at a time (a batch): `forward` runs them through
the network, `loss` scores the result, `gradients` finds which way each weight affects that
score, and `descend` moves every weight a little the better way.

Left out, to keep the idea in view: momentum, weight decay and other activations.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import exp, fsum, log1p
from random import Random
from typing import NamedTuple

from ._checks import explaining_overflow, require_count, require_label, require_rate
from .activations import sigmoid, sigmoid_slope
from .datasets import Pairs, as_examples
from .matrix import Matrix
from .network import Layer, Network
from .vector import Vector


class ForwardPass(NamedTuple):
    """What a network did with a batch. Every matrix has one column for each example."""

    activations: list[Matrix]  # the features, then each layer's outputs: layer k saw number k
    weighted_sums: Vector  # the output unit's z, for each example
    labels: Vector


def forward(network: Network, batch: Pairs) -> ForwardPass:
    """Run a whole batch through a sigmoid network with one output, and keep the working.

        Z = W A + b,  next A = sigmoid(Z)

    >>> network = Network([Layer(Matrix([[1, -1]]), Vector([0]))])
    >>> forward(network, [([2, 2], 1), ([5, 5], 0)]).activations
    [Matrix([[2, 5], [2, 5]]), Matrix([[0.5, 0.5]])]
    """
    _require_trainable(network)
    features, labels = zip(*as_examples(batch))
    activations = [Matrix(features).transpose()]
    for layer in network.layers:
        sums = (layer.weights @ activations[-1]).add_to_columns(layer.bias)
        activations.append(sums.map(sigmoid))
    return ForwardPass(activations, sums[0], Vector(labels))


def cross_entropy(weighted_sum: float, label: float) -> float:
    """How wrong one output is: near 0 if it is sure and right, large if it is sure and wrong.

        -ln(p) if the label is 1,  -ln(1 - p) if it is 0,  where p = sigmoid(z)

    It works for any z, even -1000 or 1000, where p rounds to 0 or 1. This equal form does:

        max(z, 0) - z label + ln(1 + e^-|z|)

    >>> round(cross_entropy(0, label=1), 4), cross_entropy(40, label=0)
    (0.6931, 40.0)
    """
    require_label(label)
    return max(weighted_sum, 0) - weighted_sum * label + log1p(exp(-abs(weighted_sum)))


def loss(passed: ForwardPass) -> float:
    """The mean cross-entropy of a batch: the one number that training tries to lower.

    >>> network = Network([Layer(Matrix([[1]]), Vector([0]))])
    >>> round(loss(forward(network, [([40], 0), ([40], 1)])), 4)
    20.0
    """
    return fsum(map(cross_entropy, passed.weighted_sums, passed.labels)) / len(passed.labels)


class Gradient(NamedTuple):
    """How fast the loss rises with each weight and each bias of one layer."""

    weights: Matrix
    bias: Vector


def gradients(network: Network, passed: ForwardPass) -> list[Gradient]:
    """Pass the error back through the layers. Returns a Gradient for each, first layer first.

    The error E has a row for each unit and a column for each of the n examples. At the output,

        E = (outputs - labels) / n

    with outputs = passed.activations[-1] and labels = Matrix([passed.labels]), each one row.
    Then for each layer k, last to first, with weights W and inputs A = passed.activations[k]:

        gradient of the weights = E @ A.transpose()
        gradient of the biases  = E.row_sums()
        E for the layer before  = (W.transpose() @ E).entrywise_product(A.map(sigmoid_slope))

    >>> network = Network([Layer(Matrix([[0, 0]]), Vector([0]))])
    >>> gradients(network, forward(network, [([2, 3], 1)]))
    [Gradient(weights=Matrix([[-1.0, -1.5]]), bias=Vector([-0.5]))]
    """
    outputs, labels = passed.activations[-1], Matrix([passed.labels])
    error = (outputs - labels) / len(passed.labels)
    found = []
    for k in reversed(range(len(network.layers))):
        weights, inputs = network.layers[k].weights, passed.activations[k]
        found.append(Gradient(error @ inputs.transpose(), error.row_sums()))
        if k > 0:
            error = (weights.transpose() @ error).entrywise_product(inputs.map(sigmoid_slope))
    return found[::-1]


def descend(network: Network, slopes: Sequence[Gradient], learning_rate: float) -> Network:
    """One step downhill: a new sigmoid Network, with layer k moved against slopes[k].

        new W = W - learning_rate * gradient of the weights,  and the biases likewise

    >>> network = Network([Layer(Matrix([[1, 1]]), Vector([0]))])
    >>> descend(network, [Gradient(Matrix([[2, -4]]), Vector([1]))], 0.5).layers[0]
    Layer(Matrix([[0.0, 3.0]]), Vector([-0.5]), sigmoid)
    """
    require_rate(learning_rate)
    layers = []
    for layer, gradient in zip(network.layers, slopes, strict=True):
        weights = layer.weights - learning_rate * gradient.weights
        bias = layer.bias - learning_rate * gradient.bias
        layers.append(Layer(weights, bias))
    return Network(layers)


def random_network(sizes: Sequence[int], seed: int = 0) -> Network:
    """A sigmoid network to start from. `sizes` counts the inputs, then each layer's units.

    Units that start equal stay equal, so every weight and bias is drawn from a bell curve.

    >>> [layer.weights.shape for layer in random_network([2, 4, 1]).layers]
    [(4, 2), (1, 4)]
    """
    for size in sizes:
        require_count("The size of a layer", size)
    random = Random(seed)

    def draw(count: int) -> Vector:
        return Vector([random.gauss(0, 1) for _ in range(count)])

    return Network(
        [
            Layer(Matrix([draw(inputs) for _ in range(units)]), draw(units))
            for inputs, units in pairwise(sizes)
        ]
    )


def training_epochs(
    network: Network,
    examples: Pairs,
    learning_rate: float = 2.0,
    batch_size: int = 16,
    seed: int = 0,
) -> Iterator[tuple[Network, float]]:
    """Train for as long as you keep asking. Each epoch gives the network and its mean loss.

    >>> epochs = training_epochs(random_network([1, 1]), [([-1], 0), ([1], 1)])
    >>> (_, first_loss), (_, second_loss) = next(epochs), next(epochs)
    >>> second_loss < first_loss
    True
    """
    require_count("batch_size", batch_size)
    shuffled = list(as_examples(examples))
    random = Random(seed)
    while True:
        random.shuffle(shuffled)
        mean_loss = 0.0
        with explaining_overflow():
            for first in range(0, len(shuffled), batch_size):
                batch = shuffled[first : first + batch_size]
                passed = forward(network, batch)
                mean_loss += loss(passed) * (len(batch) / len(shuffled))
                network = descend(network, gradients(network, passed), learning_rate)
        yield network, mean_loss


class NetworkFit(NamedTuple):
    """What came of training a network."""

    network: Network
    losses: list[float]  # the mean loss during each epoch


def train_network(
    examples: Pairs,
    hidden: Sequence[int] = (4,),
    epochs: int = 1000,
    seed: int = 0,
    learning_rate: float = 2.0,
    batch_size: int = 16,
) -> NetworkFit:
    """Train a new network. `hidden` gives the number of units in each hidden layer.

    >>> xor = [([0, 0], 0), ([0, 1], 1), ([1, 0], 1), ([1, 1], 0)]
    >>> fit = train_network(xor, hidden=(4,), epochs=1000)
    >>> [fit.network.predict(Vector(features)) for features, label in xor]
    [0, 1, 1, 0]
    """
    if not isinstance(hidden, Sequence):
        raise ValueError(f"hidden lists the sizes of the layers. Write hidden=({hidden},).")
    require_count("epochs", epochs)
    examples = as_examples(examples)
    network = random_network([len(examples[0].features), *hidden, 1], seed)
    training = training_epochs(network, examples, learning_rate, batch_size, seed)
    losses = []
    for _ in range(epochs):
        network, mean_loss = next(training)
        losses.append(mean_loss)
    return NetworkFit(network, losses)


def _require_trainable(network: Network) -> None:
    all_sigmoid = all(layer.activation is sigmoid for layer in network.layers)
    if not all_sigmoid or len(network.layers[-1].bias) != 1:
        raise ValueError("These equations are for sigmoid layers that end in one output unit.")
