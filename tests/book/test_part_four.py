"""What the prose of chapters 24 to 28 claims, against the values that their own code computes."""

from dataclasses import replace
from math import cos, exp, log

import pytest
from chapter_runs import answered, ran
from pytest import approx

from perceptron_from_scratch import Matrix, Vector, accuracy, sigmoid, softmax, tanh


def test_24_the_tables_worked_by_hand():
    c = ran(24)
    assert c.model.weighted_sums(c.x) == Vector([2, 3, -3]) and c.model.predict(c.x) == 1
    assert c.learned.weights == Matrix([[2, 0], [-1, -1], [0, 1]])
    assert c.learned.bias == Vector([0, 0, 1])
    assert c.run.converged


def test_24_a_higher_bias_only_gives_its_own_class_more():
    model = ran(24).run.perceptron
    raised = replace(model, bias=model.bias + Vector([10, 0, 0, 0]))
    places = [Vector([x0, x1]) for x0 in range(-5, 6) for x1 in range(-5, 6)]
    assert {raised.predict(x) for x in places if raised.predict(x) != model.predict(x)} == {0}


def test_24_answers():
    assert answered(24, 1).changed == 0
    run = answered(24, 2).in_a_row
    assert run.converged and max(run.perceptron.bias) == run.perceptron.bias[1]


def test_25_softmax():
    c = ran(25)
    assert list(softmax(c.z)) == approx([0.665, 0.245, 0.090], abs=5e-4)
    assert [exp(z) for z in (0, -1, -2)] == approx([1, 0.368, 0.135], abs=5e-4)
    assert list(softmax(Vector([0, -1, -2]))) == approx(list(softmax(c.z)))
    assert list(c.errors) == approx([0.665, -0.755, 0.090], abs=5e-4)
    assert c.nudged == approx(list(c.errors), abs=1e-8)
    assert c.scores["perceptron"] < 0.6 and c.scores["2-10-3 network"] > 0.97
    winners = [list(p).index(max(p)) for p in c.along]
    assert winners == sorted(winners) and set(winners) == {0, 1, 2}


def test_25_answers():
    assert answered(25, 1).printed.count(f"{sigmoid(2):.4f}") == 2
    assert "(1.000, 0.000, 0.000)" in answered(25, 2).printed
    assert f"{log(10):.3f}" in answered(25, 3).printed


def test_26_slopes_and_gradients():
    c = ran(26)
    sums = [i / 10 for i in range(-40, 41)]
    assert [max(c.slope_at(f, z) for z in sums) for f in c.ACTIVATIONS.values()] == [0.25, 1, 1]
    assert [tanh(z) for z in sums] == approx([2 * sigmoid(2 * z) - 1 for z in sums])
    assert all(backward == approx(nudged, abs=1e-5) for backward, nudged in c.checks.values())


def test_26_the_gradient_vanishes_and_relus_die():
    c = ran(26)
    shares = {name: sizes[0] / sizes[-1] for name, sizes in c.sizes.items()}
    assert shares["sigmoid"] < 0.001 and shares["tanh"] > 0.05 and shares["ReLU"] > 0.5
    assert min(c.losses["sigmoid"]) > 0.68 and max(c.losses[n][-1] for n in ("tanh", "ReLU")) < 0.5
    assert not c.dead_units(c.fits[0.3].network) and len(c.dead_units(c.damaged)) > 4
    assert accuracy(c.damaged, c.examples) < 0.9 < accuracy(c.fits[0.3].network, c.examples)
    assert not any(c.stuck.weights[c.unit]) and c.stuck.bias[c.unit] == 0


def test_26_two_bumps_close_a_loop():
    c = ran(26)
    rim = [Vector([x0, x1]) for n in range(-30, 31) for x0, x1 in [(n / 10, 3), (3, n / 10)]]
    assert c.bump_score > 0.95 and not any(c.bumpy.predict(x) or c.bumpy.predict(-x) for x in rim)
    assert c.slope_at(c.exact, 1) == approx(c.slope_at(c.bump, 1)) == -c.slope_at(c.exact, -1)
    assert "refused: At the weighted sum" in c.printed


def test_26_with_no_bend_a_network_is_one_unit():
    c = ran(26)
    assert c.gap < 1e-9 and 0.75 < accuracy(c.unbent, c.examples) < 0.9


def test_26_answers():
    assert "0.00000095" in answered(26, 1).printed
    leaky, own = answered(26, 3), answered(26, 4)
    assert accuracy(leaky.trained, leaky.examples) > 0.9 and "-5: 0.1," in leaky.printed
    assert accuracy(own.folded, own.circles) > 0.95 and "round is flat" in own.printed
    c = answered(26, 2)
    assert set(c.dead_units(c.later)) >= set(c.dead_units(c.damaged))


def test_27_the_curves_part():
    c = ran(27)
    assert c.on_training[10] > c.on_training[c.best_epoch] > c.on_training[1500]
    assert c.on_validation[c.best_epoch] < c.on_validation[10] < c.on_validation[1500] / 2
    early, late = c.kept.values()
    assert accuracy(late, c.training) > accuracy(early, c.training)
    assert accuracy(late, c.test) < accuracy(early, c.test) - 0.05


def test_27_answers():
    c = answered(27, 1)
    assert accuracy(c.fed, c.test) == approx(accuracy(c.fed, c.plenty), abs=0.03)
    assert accuracy(c.fed, c.test) > accuracy(c.networks[1500], c.test)
    assert answered(27, 2).count == 36 + 13 > len(c.training)


@pytest.mark.slow
def test_28_digits():
    c = ran(28)
    assert len(c.images) == 1797
    perceptron, flat, network = c.scores.values()
    assert 0.9 <= perceptron < flat < network < flat + 0.02 and network >= 0.95
    assert flat - perceptron > (network - perceptron) / 4
    likeness = [cos(start.angle_to(end)) for start, end in zip(c.before, c.after)]
    assert sum(likeness) / len(likeness) > 0.5
    for change in list(c.learned)[:8]:  # its left edge is blank
        assert max(abs(change[8 * row]) for row in range(8)) < max(map(abs, change)) / 20
    assert sum(len(row) + 1 for layer in c.network.layers for row in layer.weights) == 2410
    zero = list(c.perceptron.weights[0])
    assert zero.index(min(zero)) in (27, 28, 35, 36)  # the middle four pixels
    assert len(c.wrong) == len(c.test) - sum(c.table[digit][digit] for digit in range(10))
    sure = answered(28, 1).sure
    assert sure["right"] > sure["wrong"] + 0.1
    assert accuracy(c.network, answered(28, 2).slid) < 0.6
