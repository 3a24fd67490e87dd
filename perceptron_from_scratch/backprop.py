"""Backpropagation: how a network finds its own weights (chapter 21).

Training repeats four moves on a few examples at a time (a batch): `forward` runs them through
the network, `loss` scores the result, `gradients` finds which way each weight affects that
score, and `descend` moves every weight a little the better way.

On a first reading, take every activation to be the sigmoid; chapter 26 tries others in the hidden
layers. Left out, to keep the idea in view: momentum and weight decay.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import exp, fsum, log1p
from random import Random
from typing import NamedTuple

from ._checks import require_count, require_label, require_model, require_rate, require_sizes
from ._examples import part_of, require_ready, require_two_classes
from ._extremes import explaining_overflow
from .activations import sigmoid
from .datasets import Example, Pairs, as_examples
from .matrix import Matrix
from .network import Layer, Network
from .tuning import Activation, layer_slopes, starting_spread, suited_rate
from .vector import Vector


class ForwardPass(NamedTuple):
    """What a network did with a batch. Every matrix has one column for each example."""

    activations: list[Matrix]  # the features, then each layer's outputs: layer k saw number k
    weighted_sums: Vector  # the output unit's z, for each example
    labels: Vector

    @property
    def targets(self) -> Matrix:
        """The outputs that we wanted: the labels, as a Matrix of one row.

        >>> forward(random_network([1, 1]), [([2], 1), ([5], 0)]).targets
        Matrix([[1, 0]])
        """
        return Matrix([self.labels])


def forward(network: Network, batch: Pairs) -> ForwardPass:
    """Run a whole batch through a network that ends in one sigmoid unit, and keep the working.

    >>> network = Network([Layer(Matrix([[1, -1]]), Vector([0]))])
    >>> forward(network, [([2, 2], 1), ([5, 5], 0)]).activations
    [Matrix([[2, 5], [2, 5]]), Matrix([[0.5, 0.5]])]
    """
    _require_trainable(network)
    features, labels = zip(*as_examples(batch))
    activations, last_sums = through_layers(network, Matrix(features).transpose())
    return ForwardPass(activations, last_sums[0], Vector(labels))


def through_layers(network: Network, features: Matrix) -> tuple[list[Matrix], Matrix]:
    """The features and then each layer's outputs, A; and the last layer's weighted sums, Z.

    Z = W A + b,  next A = activation(Z)
    """
    activations = [features]
    for layer in network.layers:
        sums = (layer.weights @ activations[-1]).add_to_columns(layer.bias)
        activations.append(sums.map(layer.activation))
    return activations, sums


def cross_entropy(weighted_sum: float, label: float) -> float:
    """How wrong one output is: near 0 if it is sure and right, large if it is sure and wrong.

        -ln(p) if the label is 1,  -ln(1 - p) if it is 0,  where p = sigmoid(z)

    It works for any z, even -1000 or 1000, where p rounds to 0 or 1. This equal form does:

        max(z, 0) - z label + ln(1 + e^-|z|)

    >>> round(cross_entropy(0, label=1), 4), cross_entropy(40, label=0)
    (0.6931, 40.0)
    """
    require_label(label)
    z = weighted_sum
    return max(z, 0) - z * label + log1p(exp(-abs(z)))  # log1p(x) is ln(1 + x)


def loss(passed: ForwardPass) -> float:
    """The mean cross-entropy of a batch: the one number that training tries to lower.

    >>> network = Network([Layer(Matrix([[1]]), Vector([0]))])
    >>> round(loss(forward(network, [([40], 0), ([40], 1)])), 4)
    20.0
    """
    losses = [cross_entropy(z, label) for z, label in zip(passed.weighted_sums, passed.labels)]
    return fsum(losses) / len(losses)


class Gradient(NamedTuple):
    """How fast the loss rises with each weight and each bias of one layer."""

    weights: Matrix
    bias: Vector


def unit_gradient(unit: Layer, features: Vector, label: int) -> Gradient:
    """The Gradient of a Layer of one sigmoid unit, for its cross-entropy on one example.

        error = output - label
        gradient of w[j] = error x[j],  gradient of the bias = error

    A Gradient has its layer's shape: here, a Matrix of one row and a Vector of one entry.

    >>> unit_gradient(Layer(Matrix([[0, 0]]), Vector([0])), Vector([2, 3]), label=1)
    Gradient(weights=Matrix([[-1.0, -1.5]]), bias=Vector([-0.5]))
    """
    require_label(label)
    [output] = unit(features)
    error = output - label
    return Gradient(Matrix([error * features]), Vector([error]))


def gradients(network: Network, passed: ForwardPass) -> list[Gradient]:
    """Pass the error back through the layers. Returns a Gradient for each, first layer first.

    E[i][e] is the error of unit i on example e. Of n examples, the output unit's errors are

        E[0][e] = (output - label) / n

    from passed.activations[-1] and passed.targets. Then take the layers from last to first.
    Layer k has weights W, and its inputs were A = passed.activations[k].

        gradient of W[i][j] = the sum over the examples e of  E[i][e] A[j][e]
        gradient of b[i]    = the sum over the examples e of  E[i][e]
        E[j][e] of the layer before = (the sum over the units i of  W[i][j] E[i][e]) slope

    where the slope is that of unit j's activation: sigmoid_slope(A[j][e]), for a sigmoid.
    The answer must be exact but for rounding. Nudging each weight can check it, not replace it.

    >>> network = Network([Layer(Matrix([[0, 0]]), Vector([0]))])
    >>> gradients(network, forward(network, [([2, 3], 1)]))
    [Gradient(weights=Matrix([[-1.0, -1.5]]), bias=Vector([-0.5]))]
    """
    outputs = passed.activations[-1]
    error = (outputs - passed.targets) / outputs.shape[1]
    found: list[Gradient] = []
    for k in reversed(range(len(network.layers))):
        weights, inputs = network.layers[k].weights, passed.activations[k]
        found.insert(0, Gradient(error @ inputs.transpose(), error.row_sums()))
        if k > 0:
            slopes = layer_slopes(network.layers[k - 1], passed.activations[k - 1], inputs)
            error = (weights.transpose() @ error).entrywise_product(slopes)
    return found


def descend(network: Network, slopes: Sequence[Gradient], learning_rate: float) -> Network:
    """One step downhill: a new Network, with layer k moved against slopes[k].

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
        layers.append(Layer(weights, bias, layer.activation))
    return replace(network, layers=layers)  # a copy of the network, with these layers


def random_layer(
    inputs: int, units: int, spread: float, activation: Activation, random: Random
) -> Layer:
    """Units that start equal stay equal, so draw every weight and bias from a bell curve."""
    weights = Matrix([[random.gauss(0, spread) for _ in range(inputs)] for _ in range(units)])
    bias = Vector([random.gauss(0, spread) for _ in range(units)])
    return Layer(weights, bias, activation)


def random_network(
    sizes: Sequence[int], seed: int = 0, activation: Activation = sigmoid
) -> Network:
    """A network to start from. `sizes` counts the inputs, then each layer's units.

    The hidden layers get this activation, and the last layer is always a sigmoid.

    >>> [layer.weights.shape for layer in random_network([2, 4, 1]).layers]
    [(4, 2), (1, 4)]
    """
    require_sizes(sizes)
    random = Random(seed)
    layers: list[Layer] = []
    for inputs, units in pairwise(sizes):
        # On a few features, the gentle sigmoid gets going sooner from large weights.
        spread = 1 if activation is sigmoid else starting_spread(activation, inputs)
        is_last = len(layers) == len(sizes) - 2
        layers.append(
            random_layer(inputs, units, spread, sigmoid if is_last else activation, random)
        )
    return Network(layers)


def shuffled_batches(
    examples: Sequence[Example], size: int, seed: int
) -> Iterator[list[Sequence[Example]]]:
    """For each epoch, without end: shuffle the examples, and cut them into batches."""
    shuffled = list(examples)
    random = Random(seed)
    while True:
        random.shuffle(shuffled)
        yield [part_of(examples, shuffled[i : i + size]) for i in range(0, len(shuffled), size)]


def training_epochs(
    network: Network,
    examples: Pairs,
    learning_rate: float | None = None,
    batch_size: int = 16,
    seed: int = 0,
) -> Iterator[tuple[Network, float]]:
    """Train for as long as you keep asking. Each epoch gives the network and its mean loss.

    Unless you give one, the learning rate is one that suits the activation: 2 for the sigmoid.

    >>> epochs = training_epochs(random_network([1, 1]), [([-1], 0), ([1], 1)])
    >>> (_, first_loss), (_, second_loss) = next(epochs), next(epochs)
    >>> second_loss < first_loss
    True
    """
    _require_trainable(network)
    examples = as_examples(examples)
    suited = suited_rate(network)
    rate = suited if learning_rate is None else learning_rate
    require_ready(network, examples, rate, batch_size)
    for batches in shuffled_batches(examples, batch_size, seed):
        mean_loss = 0.0
        with explaining_overflow():
            for batch in batches:
                passed = forward(network, batch)
                mean_loss += loss(passed) * (len(batch) / len(examples))
                network = descend(network, gradients(network, passed), rate)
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
    learning_rate: float | None = None,
    batch_size: int = 16,
    activation: Activation = sigmoid,
) -> NetworkFit:
    """Train a new network. `hidden` gives the number of units in each hidden layer.

    >>> xor = [([0, 0], 0), ([0, 1], 1), ([1, 0], 1), ([1, 1], 0)]
    >>> fit = train_network(xor, hidden=(4,), epochs=1000)
    >>> [fit.network.predict(Vector(features)) for features, label in xor]
    [0, 1, 1, 0]
    """
    require_sizes(hidden)
    require_count("epochs", epochs)
    examples = as_examples(require_two_classes(examples))
    network = random_network([len(examples[0].features), *hidden, 1], seed, activation)
    training = training_epochs(network, examples, learning_rate, batch_size, seed)
    losses = []
    for _ in range(epochs):
        network, mean_loss = next(training)
        losses.append(mean_loss)
    return NetworkFit(network, losses)


def _require_trainable(network: Network) -> None:
    require_model(network, "layers")
    last = network.layers[-1]
    if last.activation is not sigmoid or len(last.bias) != 1:
        raise ValueError("These equations are for a network that ends in one sigmoid unit.")
