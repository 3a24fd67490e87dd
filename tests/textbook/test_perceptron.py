import math
import random
from itertools import islice

import pytest

from perceptron_from_scratch import (
    Example,
    Perceptron,
    Vector,
    accuracy,
    as_examples,
    confusion_table,
    hold_out,
    leaves,
    logic_gate,
    measure_scale,
    moons,
    perceptron_epochs,
    train_network,
    train_perceptron,
    training_steps,
)


@pytest.mark.parametrize("gate", ["AND", "OR", "NAND", "XOR"])
def test_logic_gates_end_on_exactly_the_reference_weights(gate, reference):
    expected = reference["gates"]["results"][gate]
    run = train_perceptron(logic_gate(gate))
    assert run.perceptron == Perceptron(Vector(expected["w"]), expected["b"])
    assert run.converged == (expected["epochs_incl_clean"] is not None)
    assert len(run.mistakes_per_epoch) == (expected["epochs_incl_clean"] or 100)


def test_one_update_uses_the_input_and_moves_the_bias_once():
    start = Perceptron(Vector([1, 1]))
    assert start.updated(Vector([2, 3]), 0) == Perceptron(Vector([-1, -2]), -1)
    assert start.updated(Vector([2, 3]), 0, 0.5, use_bias=False) == Perceptron(Vector([0, -0.5]))
    assert start.updated(Vector([2, 3]), 1) == start


@pytest.mark.parametrize("size", [1, 3, 12])
def test_learns_any_separable_data_from_any_start(size):
    rng = random.Random(size)
    points = [Vector(rng.gauss(0, 1) for _ in range(size)) for _ in range(100)]
    truth = Perceptron(points.pop(), 0.3)
    data = [(x, truth.predict(x)) for x in points if abs(truth.weighted_sum(x)) > 0.1]
    for start in (None, Perceptron(-truth.weights, 5)):
        run = train_perceptron(iter(data), max_epochs=1000, start=start)
        assert run.converged and run.mistakes_per_epoch.count(0) == 1
        assert accuracy(run.perceptron, data) == 1
        assert run.best == run.perceptron


def test_some_data_needs_a_bias():
    data = [([1], 0), ([2], 1)]
    assert train_perceptron(data).converged
    run = train_perceptron(data, use_bias=False)
    assert not run.converged and run.perceptron.bias == 0


def test_best_is_the_best_of_the_ends_of_epochs():
    data = moons(40, noise=0.4)
    ends = [train_perceptron(data, max_epochs=n).perceptron for n in range(1, 16)]
    scores = [accuracy(end, data) for end in ends]
    assert len(set(scores)) > 1
    assert accuracy(train_perceptron(data, max_epochs=15).best, data) == max(scores)


def test_the_stream_of_steps_is_the_same_training():
    steps = list(training_steps(Perceptron(Vector([0, 0])), moons(40)))
    run = train_perceptron(moons(40), max_epochs=1)
    assert (steps[-1].after, [len(steps)]) == (run.perceptron, run.mistakes_per_epoch)
    assert [step.after for step in steps[:-1]] == [step.before for step in steps[1:]]


@pytest.mark.parametrize("train", [train_perceptron, train_network])
@pytest.mark.parametrize(
    ("data", "options", "words"),
    [
        ([], {}, "no examples"),
        ([([1, 2], 0), ([1], 1)], {}, r"examples\[1\] has 1"),
        ([([1], 0), (["2"], 1)], {}, r"examples\[1\].*'2'"),
        ([([math.nan], 0)], {}, "nan"),
        ([([1], -1)], {}, "change each -1 to 0"),
        ([Example(Vector([1]), 2)], {}, "0 or 1, not 2"),
        ([([1], "yes")], {}, "0 or 1"),
        ([[1, 2, 0]], {}, "pair"),
        ([(1, 0)], {}, "list of numbers"),
        ([([1], 0)], {"learning_rate": 0}, "positive"),
        ([([1], 0)], {"learning_rate": math.nan}, "positive"),
        ([([1e200, 1e200], 1), ([1e200, -1e200], 0)] * 2, {"learning_rate": 1e308}, "overflowed"),
    ],
)
def test_bad_training_input_is_explained(train, data, options, words):
    if train is train_network and words == "overflowed":
        options = {**options, "hidden": ()}
    with pytest.raises(ValueError, match=words):
        train(data, **options)


def test_the_stream_of_epochs_is_the_same_training():
    run = train_perceptron(moons(40), max_epochs=12)
    epochs = list(islice(perceptron_epochs(moons(40)), 12))
    assert [epoch.mistakes for epoch in epochs] == run.mistakes_per_epoch
    assert (epochs[-1].perceptron, epochs[-1].best) == (run.perceptron, run.best)


def test_a_run_in_place_of_its_model_gets_the_cure():
    data = logic_gate("OR")
    run, fit = train_perceptron(data), train_network(data, epochs=1)
    for use in (accuracy, confusion_table):
        with pytest.raises(TypeError, match=r"run\.perceptron"):
            use(run, data)
        with pytest.raises(TypeError, match=r"fit\.network"):
            use(fit, data)
    with pytest.raises(TypeError, match=r"run\.perceptron"):
        train_perceptron(data, start=run)


def test_only_an_overflow_is_called_one():
    with pytest.raises(ValueError, match="1 weights .* 2 features"):
        train_perceptron(logic_gate("OR"), start=Perceptron(Vector([1])))


def test_labels_become_whole_numbers():
    assert [repr(e.label) for e in as_examples([([1], True), Example(Vector([1]), 0.0)])] == [
        "1",
        "0",
    ]


def test_hold_out_is_seeded_stratified_and_loses_nothing():
    data = leaves(80, 20)
    training, test = hold_out(data, seed=3)
    assert (training, test) == hold_out(data, seed=3) != hold_out(data, seed=4)
    assert sorted(label for _, label in test) == [0] * 5 + [1] * 20
    assert set(training) | set(test) == set(data) and len(training) == 75


def test_a_perceptron_in_original_units_predicts_the_same():
    data = [([x[0] * 1000 + 5, x[1] / 100, 7], label) for x, label in moons()]
    scale = measure_scale(data)
    standard = scale.standardise(data)
    assert list(measure_scale(standard).spreads) == pytest.approx([1, 1, 1])
    model = train_perceptron(standard).best
    assert confusion_table(scale.in_original_units(model), data) == confusion_table(model, standard)
