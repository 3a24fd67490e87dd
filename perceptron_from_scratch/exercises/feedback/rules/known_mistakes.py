"""The few mistakes that the results alone do not explain, each with a working model of it.

A mistake is named only if its model reproduces what the learner's code did on every ordinary
input. A model takes the exercise's own arguments, and has no fault but the one that it names.
Before adding one, see whether a new relation or condition would explain its whole kind.
"""

from collections.abc import Callable
from functools import partial
from math import acos, exp, log
from statistics import fmean
from typing import Any, NamedTuple

from ....activations import logit, sigmoid, sigmoid_slope
from ....backprop import ForwardPass, Gradient
from ....datasets import as_examples
from ....matrix import Matrix
from ....multiclass import MulticlassPerceptron
from ....network import Network
from ....perceptron import Perceptron, TrainingRun, accuracy, train_perceptron
from ....vector import Vector
from ...cases import kind, same
from ..evidence import Evidence, Outcome
from .finding import Finding

Model = Callable[..., Any]


class Mistake(NamedTuple):
    exercise: str
    habit: str  # finishes the sentences "You ..." and "41 of 200 ..."
    advice: str
    models: tuple[Model, ...]


def known_mistake(evidence: Evidence) -> Finding | None:
    outcomes = [*evidence.ordinary, evidence.failed[0]]
    for exercise, habit, advice, models in MISTAKES:
        for model in models if exercise == evidence.exercise.name else ():
            if all(_does_the_same(model, outcome) for outcome in outcomes):
                return Finding("code", f"It looks as if you {habit}. {advice}", True, summary=habit)
    return None


def _does_the_same(model: Model, outcome: Outcome) -> bool:
    try:
        answer = model(*outcome.case.arguments, **outcome.case.options)
    except (ArithmeticError, ValueError) as error:
        return outcome.raised and kind(error) == kind(outcome.got)
    return same(outcome.got, answer, outcome.case.tolerance)


def _recomputed(
    bias: str,
    old: Perceptron,
    x: Vector,
    label: int,
    learning_rate: float = 1,
    use_bias: bool = True,
) -> Perceptron:
    """`bias` says which error the bias is moved by, or that it moves before the weights."""
    w, b = list(old.weights), old.bias
    bias_rate = learning_rate if use_bias else 0
    errors = [label - old.predict(x)]
    if bias == "before":
        b += bias_rate * errors[0]
    for i in range(len(x)):
        errors.append(label - Perceptron(Vector(w), b).predict(x))
        w[i] += learning_rate * errors[-1] * x[i]
    errors.append(label - Perceptron(Vector(w), b).predict(x))
    error = {"before": 0, "first": errors[0], "last": errors[-2], "afresh": errors[-1]}[bias]
    return Perceptron(Vector(w), b + bias_rate * error)


def _bias_dropped(old: Perceptron, *arguments: Any, use_bias: bool = True, **rest: Any) -> Any:
    new = old.updated(*arguments, **rest)
    return new if use_bias else Perceptron(new.weights)


def _earliest_best(
    data: Any, learning_rate: float = 1, max_epochs: int = 100, **rest: Any
) -> TrainingRun:
    run = train_perceptron(data, learning_rate, max_epochs, **rest)
    epochs = range(1, len(run.mistakes_per_epoch) + 1)
    ends = [train_perceptron(data, learning_rate, n, **rest).perceptron for n in epochs]
    return run._replace(best=max(ends, key=lambda end: accuracy(end, data)))


def _last_as_best(*arguments: Any, **options: Any) -> TrainingRun:
    run = train_perceptron(*arguments, **options)
    return run._replace(best=run.perceptron)


def _converged_if_early(
    data: Any, learning_rate: float = 1, max_epochs: int = 100, **rest: Any
) -> TrainingRun:
    run = train_perceptron(data, learning_rate, max_epochs, **rest)
    return run._replace(converged=len(run.mistakes_per_epoch) < max_epochs)


def _all_others_lowered(
    old: MulticlassPerceptron, x: Vector, label: int, learning_rate: float = 1
) -> MulticlassPerceptron:
    rate = 0 if old.predict(x) == label else learning_rate
    steps = Vector([rate if c == label else -rate for c in range(old.classes)])
    return MulticlassPerceptron(old.weights + Matrix([s * x for s in steps]), old.bias + steps)


def _divided_in_place(sums: Vector) -> Vector:
    shares = [exp(z - max(sums)) for z in sums]
    for i in range(len(shares)):
        shares[i] /= sum(shares)
    return Vector(shares)


def _counted_late(
    after: str, data: Any, learning_rate: float = 1, max_epochs: int = 100, **rest: Any
) -> TrainingRun:
    """Each epoch's mistakes are counted after each update, or after the whole epoch."""
    examples, counts = as_examples(data), [1]
    ends: list[Perceptron] = []
    now = rest.get("start") or Perceptron(0 * examples[0].features)
    while counts[-1] and len(ends) < max_epochs:
        judges = []
        for x, label in examples:
            now = now.updated(x, label, learning_rate, use_bias=rest.get("use_bias", True))
            judges.append(now)
        judges = judges if after == "update" else [now] * len(examples)
        counts.append(sum(p.predict(x) != label for p, (x, label) in zip(judges, examples)))
        ends.insert(0, now)
    return TrainingRun(
        now, not counts[-1], counts[1:], max(ends, key=partial(accuracy, examples=data))
    )


def _backward(fault: str, network: Network, passed: ForwardPass) -> list[Gradient]:
    slopes: dict[str, Callable[[float], float]] = {
        "no slope": lambda output: 1,
        "output": lambda output: output,
        "slope twice": lambda output: sigmoid_slope(sigmoid(output)),
        "slope of sums": lambda output: sigmoid_slope(logit(output)),
    }
    outputs = passed.activations[-1]
    error = (outputs - passed.targets) / len(passed.labels)
    if fault == "squared":
        error = error.entrywise_product(outputs.map(sigmoid_slope))
    found = []
    for k, layer in reversed(list(enumerate(network.layers))):
        inputs = passed.activations[k]
        found.append(Gradient(error @ inputs.transpose(), error.row_sums()))
        weights = layer.weights - found[-1].weights if fault == "updated weights" else layer.weights
        if k:
            slope = inputs.map(slopes.get(fault, sigmoid_slope))
            error = (weights.transpose() @ error).entrywise_product(slope)
    return found[::-1]


def _known(exercise: str, habit: str, advice: str, *models: Model) -> Mistake:
    return Mistake(exercise, habit, advice, models)


MISTAKES = (
    _known("Vector.angle_to", "multiply by the second norm",
           "x / a * b means (x / a) * b. Put brackets round the product of the norms.",
           lambda a, b: acos(a.dot(b) / a.norm() * b.norm()),
           lambda a, b: acos(max(-1, min(1, a.dot(b) / a.norm() * b.norm())))),
    _known("step", "fire at exactly zero",
           "A sum of exactly 0 must give 0. Only a sum above 0 gives 1.", lambda z: int(z >= 0)),
    _known("sigmoid", "leave out the brackets", "1 / 1 + x means (1 / 1) + x. Write 1 / (1 + ...).",
           lambda z: 1 + exp(-z), lambda z: 1 + exp(-z) if z >= 0 else 2 * exp(z)),
    _known("Perceptron.updated", "recompute the error after each weight",
           "Once a weight has moved, the prediction may change. Work out the error just once.",
           *(partial(_recomputed, bias) for bias in ["before", "first", "last", "afresh"])),
    _known("Perceptron.updated", "set the bias to 0 when `use_bias` is False",
           "The new perceptron keeps the bias that this one has.", _bias_dropped),
    _known("train_perceptron", "let the earliest perceptron win a tie",
           "Of those that are equally accurate, `best` is the latest.", _earliest_best),
    _known("train_perceptron", "offer the last perceptron as the best",
           "`best` is the most accurate of those that end an epoch.", _last_as_best),
    _known("train_perceptron", "count the mistakes after learning from them",
           "Count each one as it is made, with the prediction from before the update.",
           partial(_counted_late, "update"), partial(_counted_late, "epoch")),
    _known("train_perceptron", "judge `converged` by the number of epochs",
           "The last epoch allowed may be the clean one. Go by its mistakes.", _converged_if_early),
    _known("accuracy", "count only the right answers of class 1", "A right 0 counts too.",
           lambda model, data: fmean(model.predict(x) == y == 1 for x, y in as_examples(data))),
    _known("MulticlassPerceptron.predict", "let the highest class win a tie",
           "Of the classes that share the highest sum, the lowest wins.",
           lambda model, x: max(zip(model.weighted_sums(x), range(model.classes)))[1]),
    _known("softmax", "work out the total again after each division",
           "Dividing one entry changes the total. Find it once, first.", _divided_in_place),
    _known("MulticlassPerceptron.updated", "lower every class but the label",
           "Only the class that was wrongly predicted moves down.", _all_others_lowered),
    _known("Layer.__call__", "add the bias after the activation", "It is part of the weighted sum.",
           lambda layer, x: (layer.weights @ x).map(layer.activation) + layer.bias),
    _known("invert_layer", "subtract the bias after the inverse",
           "Undo the steps in reverse order: the sigmoid, then the bias, then the weights.",
           lambda layer, h: layer.weights.inverse() @ h.map(logit) - layer.bias),
    _known("cross_entropy", "let the minus miss the second term",
           "Both logarithms are negated: the loss is never below zero.",
           lambda z, y: -y * log(sigmoid(z)) + (1 - y) * log(1 - sigmoid(z))),
    _known("gradients", "use the output error of the squared loss",
           "With cross-entropy it is just outputs - labels, with no sigmoid slope.",
           partial(_backward, "squared")),
    _known("gradients", "leave out the sigmoid's slope",
           "The last layer is right, but the error passes back through the activation too.",
           partial(_backward, "no slope")),
    _known("gradients", "multiply by the activations in place of their slopes",
           "The last layer is right. sigmoid_slope turns an activation into its slope.",
           partial(_backward, "output")),
    _known("gradients", "confuse the sigmoid's input with its output",
           "The last layer is right. sigmoid_slope takes the activations just as they are.",
           partial(_backward, "slope twice"), partial(_backward, "slope of sums")),
    _known("gradients", "send the error back through weights that are already updated",
           "The last layer is right. Use the weights as they are: only `descend` moves them.",
           partial(_backward, "updated weights")),
)  # fmt: skip
