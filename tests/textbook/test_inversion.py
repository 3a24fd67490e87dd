"""Part II's numbers, and the decision curve."""

import math
import random
from itertools import pairwise, product

import pytest

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    SingularMatrixError,
    Vector,
    decision_curve,
    evenly_spaced,
    invert_layer,
    logic_gate,
    relu,
    step,
    train_network,
    twenty_points,
)

WINDOW = ((-2.5, 2.5), (-1.5, 1.5))


def close(expected):
    return pytest.approx(expected, rel=1e-12, abs=0)


def build(hidden, output, bias, hidden_bias=(0, 0)):
    return Network(
        [Layer(Matrix(hidden), Vector(hidden_bias)), Layer(Matrix([output]), Vector([bias]))]
    )


def test_the_forward_pass_agrees_with_the_reference(network, reference):
    hidden = network.layers[0]
    stepped = Layer(hidden.weights, hidden.bias, step)
    assert [list(x) for x, _ in twenty_points()] == reference["points"]
    for i, (x, label) in enumerate(twenty_points()):
        assert label == reference["labels"][i] == network.predict(x)
        assert list(hidden(x)) == close(reference["hidden_sigmoid"][i])
        assert list(stepped(x)) == reference["hidden_step"][i]
        assert network(x)[0] == close(reference["output"][i])


def test_inversion_agrees_with_the_reference(network, reference):
    hidden = network.layers[0]
    assert hidden.weights.inverse() == Matrix(reference["hidden_weights_inverse"])
    for threshold, boundary in reference["boundary"].items():
        for point in boundary["points"]:
            assert network(Vector(point["x"]))[0] == close(float(threshold))
            if max(point["h"]) < 0.999:  # nearer to 1, h itself has lost the digits
                assert list(invert_layer(hidden, Vector(point["h"]))) == close(point["x"])


def test_the_curve_follows_the_reference_far_along_its_arms(network, reference):
    *tail, top = reference["boundary_0_5_tail_points"]
    for x0, x1 in tail:
        [piece] = decision_curve(network, ((-2.5, x0), (-1.5, 1.5)))
        assert list(piece[-1]) == pytest.approx([x0, x1], abs=1e-12)
        assert list(piece[0]) == pytest.approx(top, abs=1e-12)


def test_only_reachable_thresholds_have_a_curve(network, reference):
    levels = [*reference["contour_levels"], -1, 0, 1, 2]
    existing = [level for level in levels if decision_curve(network, WINDOW, level)]
    assert existing == reference["contour_levels_existing"]


def assert_whole_curve(network, window=WINDOW, threshold=0.5):
    """On the contour, from edge to edge, smooth, and near every place where the class changes."""
    (left, right), (bottom, top) = window
    diagonal = math.hypot(right - left, top - bottom)
    pieces = decision_curve(network, window, threshold)
    for piece in pieces:
        assert all(abs(network(x)[0] - threshold) < 1e-9 for x in piece)
        assert all(left <= x0 <= right and bottom <= x1 <= top for x0, x1 in piece)
        for x0, x1 in (piece[0], piece[-1]):
            assert min(x0 - left, right - x0, x1 - bottom, top - x1) < 1e-9
        gaps = [b - a for a, b in pairwise(piece)]
        assert max(gap.norm() for gap in gaps) < diagonal / 50
        assert all(a.angle_to(b) < 0.2 for a, b in pairwise(gaps))
    grid = product(evenly_spaced(left, right, 12), evenly_spaced(bottom, top, 12))
    for a, b in pairwise(map(Vector, grid)):
        if a[0] == b[0] and (network(a)[0] - threshold) * (network(b)[0] - threshold) < -1e-20:
            assert min((x - a).norm() for piece in pieces for x in piece) < diagonal / 9
    return pieces


@pytest.mark.parametrize("seed", range(40))
def test_random_networks(seed):
    rng = random.Random(seed)
    size = rng.choice([0.3, 3, 30])
    hidden = [[rng.gauss(0, size) for _ in range(2)] for _ in range(2)]
    network = build(hidden, [rng.gauss(0, 3), rng.gauss(0, 3)], 0.1, [rng.gauss(0, 1), 0.5])
    assert assert_whole_curve(network, threshold=network(Vector([0.01, -0.02]))[0])


@pytest.mark.parametrize(
    "network",
    [
        build([[10, -1], [-1, 10]], [1, 1], -1),  # through two corners of hidden space
        build([[1000, -1], [-1, 1000]], [1, -1], 0),
        build([[1000, -100], [-100, 1000]], [1, 1], -1.2),
        build([[1, 2], [3, 4]], [0, 2], -1),  # one hidden unit is ignored
        build([[1, 2], [3, 4]], [2, 0], -1),
        build([[1, 1], [1, 1.00001]], [1, 1], -1.2),  # nearly singular
        build([[1, 1], [-1, -1.00001]], [1, 1], -1),
    ],
)
def test_awkward_networks(network):
    assert assert_whole_curve(network)


def test_a_trained_network_whose_curve_leaves_and_comes_back():
    network = train_network(logic_gate("XOR"), hidden=(2,), seed=1).network
    assert len(assert_whole_curve(network, ((-0.5, 1.5), (-0.5, 1.5)))) == 2


def test_a_tiny_window(network):
    assert assert_whole_curve(network, ((1.9999, 2.0001), (0.0613, 0.0614)))


def test_what_cannot_be_undone_says_why(network):
    hidden, output = network.layers
    with pytest.raises(SingularMatrixError, match="cannot be undone"):
        decision_curve(build([[1, 2], [2, 4]], [1, 1], -1))
    for activation in (step, relu):
        with pytest.raises(ValueError, match="many different sums"):
            decision_curve(Network([Layer(hidden.weights, hidden.bias, activation), output]))
    with pytest.raises(ValueError, match="2-2-2-1"):
        decision_curve(Network([hidden, hidden, output]))
    with pytest.raises(ValueError, match="left < right"):
        decision_curve(network, ((1, -1), (0, 1)))


def test_layers_must_fit_together(network):
    hidden, output = network.layers
    with pytest.raises(ValueError, match="must match"):
        Network([output, hidden])
    with pytest.raises(ValueError, match="2 rows and 1 biases"):
        Layer(hidden.weights, output.bias)
    with pytest.raises(ValueError, match="one unit"):
        Network([hidden]).predict(Vector([0, 0]))
