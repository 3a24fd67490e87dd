"""A program written against a release. Run there, it prints the JSON that later ones must match."""

import inspect
import json
from itertools import islice

import perceptron_from_scratch as p
from perceptron_from_scratch import Layer, Matrix, Network, Vector, drawing, exercises, tables


def surface():
    """Every public name, with the kind and name of each parameter, and whether it is optional."""
    found = {}
    for module in (p, drawing, tables, exercises):
        for name in module.__all__:
            value = getattr(module, name)
            found[f"{module.__name__}.{name}"] = parameters(value)
            for member in vars(value) if isinstance(value, type) else ():
                if not member.startswith("_"):
                    found[f"{module.__name__}.{name}.{member}"] = parameters(getattr(value, member))
    return found


def parameters(value):
    try:
        listed = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return []
    return [f"{x.kind.name} {x.name}{'=' * (x.default is not x.empty)}" for x in listed]


def results():
    """Lists of numbers, by name."""
    return two_classes() | many_classes()


def two_classes():
    fit = p.train_network(p.moons(40), (3, 2), 20, seed=3, batch_size=7)
    run = p.train_perceptron(p.moons(60, noise=0.4), 0.1, 25)
    training, test = p.hold_out(p.leaves(), seed=2)
    scale = p.measure_scale(training)
    raw = scale.in_original_units(p.train_perceptron(scale.standardise(training)).best)
    hidden = Layer(Matrix([[3.3, -1], [0.7, 2.1]]), Vector([0.2, -0.4]))
    curve = p.decision_curve(Network([hidden, Layer(Matrix([[1, 1.5]]), Vector([-1.2]))]))
    arrows = [x for x, _ in p.leaves(5, 5)]
    return {
        "losses": fit.losses,
        "weights": [w for layer in fit.network.layers for row in layer.weights for w in row],
        "perceptron": [*run.perceptron.weights, *run.best.weights, *run.mistakes_per_epoch],
        "fair test": [*raw.weights, raw.bias, *sum(p.confusion_table(raw, test), [])],
        "inverse": [x for row in hidden.weights.inverse() for x in row],
        "angles": [a.angle_to(b) for a in arrows[:3] for b in arrows],
        "curve": [x for piece in curve for point in piece[::10] for x in point],
    }


def many_classes():
    """Part IV."""
    training, test = p.hold_out(tables.digits()[:80], seed=1)
    scale = p.measure_scale(training, shared=True)
    run = p.train_multiclass(training, 0.5, 4)
    found = {
        "multiclass": [*run.perceptron.bias, *run.best.weights[3], *run.mistakes_per_epoch],
        "multiclass epochs": [e.mistakes for e in islice(p.multiclass_epochs(training), 3)],
        "multiclass test": sum(p.confusion_table(run.best, test), []),
        "softmax": [*p.softmax(Vector([1, -2, 0.5])), p.softmax_cross_entropy(Vector([1, 3]), 0)],
    }
    for activation in (p.sigmoid, p.tanh, p.relu):
        start = p.random_softmax_network([64, 5, 10], seed=4, activation=activation)
        epochs = list(islice(p.softmax_epochs(start, scale.standardise(training), seed=5), 3))
        network, unseen = epochs[-1][0], scale.standardise(test)
        found[f"softmax network, {activation.__name__}"] = [
            *(loss for _, loss in epochs),
            *network.probabilities(unseen[0].features),
            p.softmax_loss(p.softmax_forward(network, unseen)),
            p.accuracy(network, unseen),
        ]
        fit = p.train_network(p.rings(30), (4, 3), 8, seed=6, activation=activation)
        found[f"network, {activation.__name__}"] = [*fit.losses, *fit.network.layers[0].bias]
    return found


if __name__ == "__main__":
    print(json.dumps({"surface": surface(), "results": results()}, indent=1))
