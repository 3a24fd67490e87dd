"""What the library is timed against: plain lists as a tutorial would print them, and the peers."""

import math
import random
import warnings
from itertools import pairwise


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def plain_perceptron(examples, epochs, keep_best=False):
    weights, bias = [0.0] * len(examples[0][0]), 0.0
    best = (-1, weights, bias)
    for _ in range(epochs):
        for x, label in examples:
            error = label - (1 if dot(weights, x) + bias > 0 else 0)
            if error:
                weights = [w + error * xi for w, xi in zip(weights, x)]
                bias += error
        if keep_best:
            right = sum((dot(weights, x) + bias > 0) == label for x, label in examples)
            if right >= best[0]:
                best = (right, weights, bias)
    return weights, bias


def sigmoid(z):
    return 1 / (1 + math.exp(-z))


def plain_network(examples, hidden, epochs, rate=0.125):
    rng = random.Random(0)
    sizes = [len(examples[0][0]), *hidden, 1]
    weights = [[[rng.gauss(0, 1) for _ in range(m)] for _ in range(n)] for m, n in pairwise(sizes)]
    biases = [[rng.gauss(0, 1) for _ in range(n)] for n in sizes[1:]]
    for _ in range(epochs):
        for x, label in examples:
            seen = [x]
            for rows, bias in zip(weights, biases):
                seen.append([sigmoid(dot(row, seen[-1]) + b) for row, b in zip(rows, bias)])
            errors = [seen[-1][0] - label]
            for k in reversed(range(len(weights))):
                rows = weights[k]
                weights[k] = [
                    [w - rate * e * a for w, a in zip(row, seen[k])] for row, e in zip(rows, errors)
                ]
                biases[k] = [b - rate * e for b, e in zip(biases[k], errors)]
                if k:
                    errors = [dot(col, errors) * a * (1 - a) for col, a in zip(zip(*rows), seen[k])]
    return weights, biases


def micrograd_network(examples, hidden, epochs, rate=0.01, batch_size=1):
    """micrograd's own MLP. It has no sigmoid or log, so it uses ReLU and squared error.

    It is quickest on one example at a time, where its graph of operations stays small.
    """
    from micrograd.nn import MLP

    random.seed(0)
    model = MLP(len(examples[0][0]), [*hidden, 1])
    for _ in range(epochs):
        for first in range(0, len(examples), batch_size):
            batch = examples[first : first + batch_size]
            loss = sum((model(x) - label) ** 2 for x, label in batch) / len(batch)
            model.zero_grad()
            loss.backward()
            for parameter in model.parameters():
                parameter.data -= rate * parameter.grad
    return model


def sklearn_perceptron(examples, epochs):
    from sklearn.linear_model import Perceptron

    return Perceptron(max_iter=epochs, tol=None, shuffle=False).fit(*zip(*examples))


def sklearn_network(examples, hidden, epochs, like_ours):
    from sklearn.neural_network import MLPClassifier

    ours = {
        "activation": "logistic",
        "solver": "sgd",
        "learning_rate_init": 2.0,
        "momentum": 0,
        "alpha": 0,
    }
    model = MLPClassifier(
        hidden,
        batch_size=16,
        max_iter=epochs,
        n_iter_no_change=epochs,
        random_state=0,
        **(ours if like_ours else {}),
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # it warns on reaching max_iter, which is what we ask for
        return model.fit(*zip(*examples))
