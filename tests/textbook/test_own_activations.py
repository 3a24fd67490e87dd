"""Any function of one number trains as a hidden activation, for two classes or for many."""

import inspect
import math
from dataclasses import dataclass, replace

import pytest

from perceptron_from_scratch import (
    Matrix,
    Network,
    SoftmaxNetwork,
    Vector,
    accuracy,
    forward,
    gradients,
    identity,
    logic_gate,
    loss,
    moons,
    random_network,
    random_softmax_network,
    relu,
    sigmoid,
    slope_at,
    slope_of,
    softmax_epochs,
    step,
    tanh,
    train_network,
    train_softmax,
    unit_gradient,
    with_slope,
)


def leaky(z):
    return z if z > 0 else 0.1 * z


@dataclass
class Bump:  # a callable that can be neither hashed nor asked its name
    width: float

    def __call__(self, z):
        return math.exp(-((z / self.width) ** 2))


INVENTED = [math.sin, abs, leaky, lambda z: z * sigmoid(z), lambda z: z * z, Bump(1.0)]
THREE = [([x, x % 2], x // 2) for x in range(6)]


@pytest.mark.parametrize("activation", [*INVENTED, identity, with_slope(math.sin, math.cos)])
def test_the_gradient_is_the_slope_of_the_loss(activation):
    network, batch = random_network([2, 3, 2, 1], 1, activation), moons(6)
    first = network.layers[0]

    def loss_at(nudge):
        moved = replace(first, weights=first.weights + Matrix([[nudge, 0], [0, 0], [0, 0]]))
        return loss(forward(Network([moved, *network.layers[1:]]), batch))

    slope = gradients(network, forward(network, batch))[0].weights[0][0]
    assert slope == pytest.approx((loss_at(1e-5) - loss_at(-1e-5)) / 2e-5, rel=1e-5, abs=1e-9)


@pytest.mark.parametrize("activation", [*INVENTED, lambda z: 10 * tanh(z)])
def test_it_learns_xor_at_the_rate_that_is_chosen_for_it(activation):
    xor = logic_gate("XOR")
    assert accuracy(train_network(xor, (8,), 500, activation=activation).network, xor) == 1


def test_no_bend_no_gain():
    xor = logic_gate("XOR")
    fit = train_network(xor, (8, 8), 200, activation=identity)
    assert fit.losses[-1] == pytest.approx(math.log(2), abs=1e-3)


@pytest.mark.parametrize("activation", [sigmoid, tanh, relu])
def test_a_known_slope_is_exact_and_nudging_agrees(activation):
    for z in [-30, -2, 0.5, 3, 700]:
        assert slope_at(activation, z) == slope_of(activation)(activation(z))
        assert slope_at(lambda z: activation(z), z) == pytest.approx(
            slope_at(activation, z), abs=1e-8
        )


@pytest.mark.parametrize(
    ("activation", "slope"),
    [
        (abs, lambda z: math.copysign(1, z)),
        (leaky, lambda z: 1 if z > 0 else 0.1),
        (lambda z: min(6, max(0, z)), lambda z: 0 < z < 6),
        (math.exp, math.exp),
        (lambda z: math.sin(30 * z), lambda z: 30 * math.cos(30 * z)),
    ],
)
def test_a_right_slope_is_taken_and_used(activation, slope):
    sloped = with_slope(activation, slope)
    assert (sloped(-0.5), slope_at(sloped, -0.5)) == (activation(-0.5), slope(-0.5))


@pytest.mark.parametrize(
    ("activation", "slope", "words"),
    [
        (math.sin, math.sin, r"0\.037, your slope gives 0\.0369916, .* sin finds 0\.999316"),
        (sigmoid, lambda p: p * (1 - p), "not the output"),
        (leaky, lambda z: 1 if z > 0 else 0.01, r"-0\.063, your slope gives 0\.01, .* 0\.1\."),
        (lambda z: min(6, max(0, z)), lambda z: z > 0, r"6\.037"),
        (math.sin, lambda z: None, "gives None"),
    ],
)
def test_a_wrong_slope_is_refused_with_the_place_and_both_values(activation, slope, words):
    with pytest.raises(ValueError, match=words):
        with_slope(activation, slope)


@pytest.mark.parametrize("train", [train_network, train_softmax])
@pytest.mark.parametrize(
    ("activation", "words"),
    [
        (step, "step is flat"),
        (math.sqrt, r"at -0\.063, sqrt raises ValueError"),
        (lambda z: None, "gives None"),
        (lambda z: z**0.5, r"gives \("),
        ("tanh", "needs a function"),
        (lambda: 1, "takes one number"),
    ],
)
def test_what_cannot_train_is_refused_in_words(train, activation, words):
    with pytest.raises(ValueError, match=words):
        train(logic_gate("OR"), activation=activation)


def test_train_softmax_is_train_network_for_many_classes():
    assert inspect.signature(train_softmax) == inspect.signature(train_network)
    fit = train_softmax(THREE, (5,), 3, seed=2, activation=abs)
    epochs = softmax_epochs(random_softmax_network([2, 5, 3], 2, abs), THREE, seed=2)
    networks, losses = zip(*[next(epochs) for _ in range(3)])
    assert isinstance(fit.network, SoftmaxNetwork) and fit == (networks[-1], list(losses))


def test_a_third_class_points_to_train_softmax():
    with pytest.raises(ValueError, match=r"examples\[4\].*train_softmax"):
        train_network(iter(THREE))
    with pytest.raises(ValueError, match="change each -1 to 0"):
        train_network([([0], -1), ([1], 1)])


def test_one_units_gradient_is_the_smallest_case_of_gradients():
    network, x = random_network([3, 1], seed=4), Vector([1, -2, 0.5])
    for label in (0, 1):
        expected = gradients(network, forward(network, [(x, label)]))
        assert [unit_gradient(network.layers[0], x, label)] == expected
