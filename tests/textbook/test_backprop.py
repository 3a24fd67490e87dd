import random

import pytest

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    accuracy,
    forward,
    gradients,
    logic_gate,
    loss,
    moons,
    random_network,
    relu,
    rings,
    train_network,
)


def nudged(network, k, unit, position, by):
    """The network with one weight moved. The position after the last weight is the bias."""
    layers = list(network.layers)
    rows = [[*row, bias] for row, bias in zip(layers[k].weights, layers[k].bias)]
    rows[unit][position] += by
    layers[k] = Layer(Matrix(row[:-1] for row in rows), Vector(row[-1] for row in rows))
    return Network(layers)


@pytest.mark.parametrize("sizes", [[3, 1], [2, 2, 1], [3, 4, 2, 1]])
def test_gradients_agree_with_finite_differences(sizes):
    rng = random.Random(0)
    batch = [([rng.gauss(0, 1) for _ in range(sizes[0])], i % 2) for i in range(5)]
    network = random_network(sizes)
    slopes = gradients(network, forward(network, batch))
    assert len(slopes) == len(sizes) - 1
    for k, gradient in enumerate(slopes):
        for unit, row in enumerate(gradient.weights):
            for position, slope in enumerate([*row, gradient.bias[unit]]):
                up, down = (
                    loss(forward(nudged(network, k, unit, position, by), batch))
                    for by in (1e-5, -1e-5)
                )
                assert slope == pytest.approx((up - down) / 2e-5, abs=1e-8)


def test_a_batch_goes_through_as_its_examples_would_singly():
    network, batch = random_network([2, 3, 1]), moons(5)
    outputs = forward(network, batch).activations[-1][0]
    assert list(outputs) == [network(x)[0] for x, _ in batch]


def test_training_is_seeded_and_leaves_the_callers_data_alone():
    data = moons(30)
    fit = train_network(data, epochs=20, seed=1)
    assert data == moons(30)
    assert fit == train_network(data, epochs=20, seed=1) != train_network(data, epochs=20, seed=2)
    assert len(fit.losses) == 20 and fit.losses[-1] < fit.losses[0]


@pytest.mark.parametrize("dataset", [moons, rings])
def test_the_defaults_learn_curved_boundaries(dataset):
    fit = train_network(dataset(), hidden=(8,), epochs=400)
    assert accuracy(fit.network, dataset(500, seed=1)) >= 0.97


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"hidden": 4}, r"hidden=\(4,\)"),
        ({"hidden": (0,)}, "size of a layer"),
        ({"epochs": 0}, "epochs"),
        ({"batch_size": 0}, "batch_size"),
    ],
)
def test_bad_settings_are_explained(options, words):
    with pytest.raises(ValueError, match=words):
        train_network(logic_gate("XOR"), **options)


def test_the_output_must_be_a_sigmoid():
    with pytest.raises(ValueError, match="one sigmoid unit"):
        forward(Network([Layer(Matrix([[1]]), Vector([0]), relu)]), [([1], 1)])
