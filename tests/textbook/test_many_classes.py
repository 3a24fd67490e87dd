"""Part IV's library: the multiclass perceptron, softmax, and training with each activation."""

import math
import random
from dataclasses import replace
from itertools import islice

import pytest

from perceptron_from_scratch import (
    Layer,
    Matrix,
    MulticlassPerceptron,
    Perceptron,
    SoftmaxNetwork,
    Vector,
    accuracy,
    as_class_examples,
    confusion_table,
    descend,
    forward,
    gradients,
    hold_out,
    logic_gate,
    loss,
    majority_baseline,
    measure_scale,
    moons,
    random_network,
    random_softmax_network,
    relu,
    rings,
    sigmoid,
    softmax,
    softmax_cross_entropy,
    softmax_epochs,
    softmax_forward,
    softmax_loss,
    step,
    tanh,
    train_multiclass,
    train_network,
    train_perceptron,
    training_epochs,
)

each_activation = pytest.mark.parametrize("activation", [sigmoid, tanh, relu])


def clouds(classes, count=60, noise=0.3):
    rng = random.Random(classes)
    turns = [2 * math.pi * label / classes for label in range(classes)]
    return [
        ([rng.gauss(3 * f(turns[i % classes]), noise) for f in (math.cos, math.sin)], i % classes)
        for i in range(count)
    ]


def test_an_update_moves_only_the_right_class_and_the_predicted_one():
    model = MulticlassPerceptron(Matrix([[2, 0], [0, 1], [-1, -1]]), Vector([0, 1, 0]))
    moved = MulticlassPerceptron(Matrix([[2, 0], [-0.5, 0], [-0.5, 0]]), Vector([0, 0.5, 0.5]))
    assert model.updated(Vector([1, 2]), 2, 0.5) == moved
    assert model.updated(Vector([1, 2]), 1) == model
    assert model.predict(Vector([1, 1])) == 0  # tied with class 1


@pytest.mark.parametrize("classes", [2, 3, 7])
def test_separable_classes_are_learned(classes):
    run = train_multiclass(clouds(classes))
    assert run.converged and run.best == run.perceptron and run.best.classes == classes
    assert accuracy(run.perceptron, clouds(classes)) == 1


def test_best_is_the_best_of_the_ends_of_epochs():
    data = clouds(4, noise=2)
    scores = [accuracy(train_multiclass(data, max_epochs=n).perceptron, data) for n in range(1, 11)]
    assert len(set(scores)) > 1
    assert accuracy(train_multiclass(data, max_epochs=10).best, data) == max(scores)


def test_softmax_and_its_loss_at_the_extremes():
    assert softmax(Vector([1000, -1000])) == Vector([1, 0])
    assert list(softmax(Vector([-1000, -1000 + math.log(3)]))) == pytest.approx([0.25, 0.75])
    assert softmax(Vector([1e308, -1e308])) == Vector([1, 0])
    assert softmax_cross_entropy(Vector([1000, -1000]), 0) == 0
    assert softmax_cross_entropy(Vector([1000, -1000]), 1) == 2000
    assert softmax_cross_entropy(Vector([-1000, -1000]), 1) == pytest.approx(math.log(2))


def test_one_examples_probabilities_do_not_depend_on_anothers():
    network = random_softmax_network([2, 3, 3], activation=relu)
    batch = [(Vector([1, 2]), 0), (Vector([9000, -9000]), 2)]
    outputs = softmax_forward(network, batch).activations[-1].transpose()
    assert list(outputs) == [network.probabilities(x) for x, _ in batch]


def nudged(network, k, unit, position, by):
    layers = list(network.layers)
    rows = [[*row, bias] for row, bias in zip(layers[k].weights, layers[k].bias)]
    rows[unit][position] += by
    weights, bias = Matrix(row[:-1] for row in rows), Vector(row[-1] for row in rows)
    layers[k] = replace(layers[k], weights=weights, bias=bias)
    return replace(network, layers=layers)


@each_activation
@pytest.mark.parametrize("sizes", [[2, 3], [2, 4, 3], [2, 3, 4, 3], [2, 3, 1], [2, 4, 3, 1]])
def test_the_one_backward_pass_agrees_with_nudging(activation, sizes):
    start, run, score = random_network, forward, loss
    if sizes[-1] > 1:
        start, run, score = random_softmax_network, softmax_forward, softmax_loss
    network, batch = start(sizes, 1, activation), clouds(max(2, sizes[-1]), 5, noise=1)
    for k, gradient in enumerate(gradients(network, run(network, batch))):
        assert any(gradient.bias)
        for unit, row in enumerate(gradient.weights):
            for position, slope in enumerate([*row, gradient.bias[unit]]):
                up, down = (
                    score(run(nudged(network, k, unit, position, by), batch))
                    for by in (1e-6, -1e-6)
                )
                assert slope == pytest.approx((up - down) / 2e-6, abs=1e-7)


@each_activation
def test_each_activation_learns_with_its_own_defaults(activation):
    fit = train_network(rings(), (8,), 60, activation=activation)
    assert accuracy(fit.network, rings(seed=1)) >= 0.95
    start = random_softmax_network([2, 8, 5], activation=activation)
    *_, (network, _) = islice(softmax_epochs(start, clouds(5)), 30)
    assert accuracy(network, clouds(5, 200)) >= 0.95
    assert network.layers[0].activation is fit.network.layers[0].activation is activation


def test_descend_keeps_the_kind_of_network():
    network = random_softmax_network([2, 3, 3], activation=tanh)
    moved = descend(network, gradients(network, softmax_forward(network, clouds(3))), 0.1)
    assert isinstance(moved, SoftmaxNetwork) and moved != network


def test_the_fair_test_takes_many_classes():
    data = [([x0 * 100 + 7, x1], label) for (x0, x1), label in clouds(3, noise=2)]
    training, test = hold_out(data)
    assert sorted(label for _, label in test) == [0] * 5 + [1] * 5 + [2] * 5
    assert majority_baseline(training + [([0, 0], 2)], [([0, 0], 2)]) == 1
    scale = measure_scale(training)
    standard = scale.standardise(data)
    for model in (train_multiclass(standard).best, random_softmax_network([2, 4, 3], 0, tanh)):
        table = confusion_table(scale.built_into(model), data)
        assert table == confusion_table(model, standard)
        assert [sum(row) for row in table] == [20, 20, 20]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: train_multiclass([([1], 1.5)]), "whole number .* not 1.5"),
        (lambda: train_multiclass([([1], -1)]), "change each -1 to 0"),
        (lambda: train_multiclass([([1], "cat")]), "'cat'"),
        (lambda: train_multiclass([([1], 10**9)]), "from 0 to 9999"),
        (lambda: train_multiclass(clouds(3), learning_rate=0), "positive"),
        (lambda: train_multiclass(clouds(3), learning_rate=1e308), "overflowed"),
        (lambda: train_perceptron(as_class_examples(clouds(3))), "0 or 1, not 2"),
        (lambda: accuracy(Perceptron(Vector([1, 1])), as_class_examples(clouds(3))), "0 or 1"),
        (lambda: accuracy(train_multiclass(clouds(3)).best, clouds(4)), "0 to 2, not 3"),
        (lambda: softmax_cross_entropy(Vector([1, 2]), -1), "0 to 1, not -1"),
        (lambda: next(softmax_epochs(random_softmax_network([2, 3]), clouds(4))), "0 to 2"),
        (lambda: next(softmax_epochs(random_softmax_network([5, 3]), clouds(3))), "5 weights"),
        (lambda: SoftmaxNetwork([Layer(Matrix([[1]]), Vector([0]))]), "identity"),
        (lambda: train_network(logic_gate("OR"), activation=step), "step is flat"),
        (lambda: train_network(logic_gate("OR"), activation="relu"), "needs a function"),
        (lambda: next(training_epochs(random_network([3, 1]), moons(), 0.5)), "3 weights"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call()
