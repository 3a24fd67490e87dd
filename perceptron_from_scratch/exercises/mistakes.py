"""Mistakes that learners really make, each with a working model of it.

A mistake is named only if its model reproduces what the learner's code did: on the test that
failed, and on all the worked and random inputs too. A model takes the exercise's own arguments,
and must have no fault but the one that it names.
"""

from collections.abc import Callable
from math import acos, degrees, exp, log, log10, sqrt
from operator import add, mul
from typing import Any, NamedTuple

from ..activations import logit, sigmoid, sigmoid_slope
from ..matrix import Matrix
from ..network import Layer, Network
from ..perceptron import accuracy
from ..vector import Vector
from .wrong_learning import wrong_gradients, wrong_rule, wrong_training

Model = Callable[..., Any]


class Mistake(NamedTuple):
    exercise: str
    habit: str  # finishes the sentences "You ..." and "41 of 200 ..."
    advice: str
    models: tuple[Model, ...]


MISTAKES: list[Mistake] = []


def _known(exercise: str, habit: str, advice: str, *models: Model) -> None:
    MISTAKES.append(Mistake(exercise, habit, advice, models))


def _by_index(operation: Model, a: Vector, b: Vector) -> list[float]:
    return [operation(a[i], b[i]) for i in range(len(a))]


def _cosine(a: Vector, b: Vector) -> float:
    return a.dot(b) / (a.norm() * b.norm())


def _unclamped_angle(a: Vector, b: Vector) -> float:
    return acos(_cosine(a, b)) if a.norm() and b.norm() else a.angle_to(b)


def _clamped_angle(a: Vector, b: Vector) -> float:
    return acos(max(-1, min(1, _cosine(a, b))))


def _between_matrices(product: Model) -> Model:
    return lambda m, other: m @ other if isinstance(other, Vector) else product(m, other)


def _adjugate(m: Matrix) -> Matrix:
    return Matrix([[m[1][1], -m[0][1]], [-m[1][0], m[0][0]]])


def _stepped(weights_by: Model, bias_by: Model) -> Model:
    """A descent step in which the weights and biases move by these multiples of their slopes."""
    return lambda network, slopes, rate: Network(
        [
            Layer(old.weights + weights_by(rate) * g.weights, old.bias + bias_by(rate) * g.bias)
            for old, g in zip(network.layers, slopes)
        ]
    )


# fmt: off
_LENGTHS = "The longer vector's tail is silently dropped. Raise ValueError if the lengths differ."
_TIE = "A sum of exactly 0 must give 0, so compare with > and not >=."

_known("Vector.__add__", "join the lists instead of adding their entries",
       "+ on two lists puts one after the other. Add the entries pair by pair.",
       lambda a, b: Vector([*a, *b]))
_known("Vector.__add__", "never compare the lengths", _LENGTHS,
       lambda a, b: Vector(map(add, a, b)), lambda a, b: Vector(_by_index(add, a, b)))

_known("Vector.norm", "leave out the square root",
       "The sum of the squares is the length squared.", lambda v: v.dot(v))
_known("Vector.norm", "add the entries without squaring them",
       "Pythagoras squares each entry, adds the squares, and then takes the root.",
       lambda v: sum(map(abs, v)), lambda v: sum(v))
_known("Vector.norm", "write a power with ^", "In Python, x squared is x ** 2.",
       lambda v: sqrt(sum(x ^ 2 for x in v)), lambda v: sum(x ^ 2 for x in v) ** 0.5)
_known("Vector.norm", "halve the sum instead of taking its root",
       "** 1/2 means (** 1) / 2. Write ** 0.5.", lambda v: v.dot(v) / 2)
_known("Vector.norm", "use only the first two entries",
       "A vector may have any number of entries. Loop over all of them.",
       lambda v: (v[0] ** 2 + v[1] ** 2) ** 0.5)

_known("Vector.dot", "never add up the products",
       "The dot product is one number: the sum of the products.",
       lambda a, b: Vector(map(mul, a, b)), lambda a, b: list(map(mul, a, b)))
_known("Vector.dot", "never compare the lengths", _LENGTHS,
       lambda a, b: sum(map(mul, a, b)), lambda a, b: sum(_by_index(mul, a, b)))
_known("Vector.dot", "keep only the first product",
       "Is the return inside the loop? It belongs after it.", lambda a, b: a[0] * b[0])
_known("Vector.dot", "keep only the last product",
       "Add each product to the total with +=, instead of replacing it.",
       lambda a, b: a[-1] * b[-1])

_known("Vector.angle_to", "return the cosine, not the angle", "acos turns one into the other.",
       _cosine)
_known("Vector.angle_to", "answer in degrees", "Use radians, which is what acos gives.",
       lambda a, b: degrees(a.angle_to(b)))
_known("Vector.angle_to", "multiply by the second norm",
       "x / a * b means (x / a) * b. Put brackets round the product of the norms.",
       lambda a, b: acos(a.dot(b) / a.norm() * b.norm()),
       lambda a, b: acos(max(-1, min(1, a.dot(b) / a.norm() * b.norm()))))
_known("Vector.angle_to", "let rounding push the cosine past 1",
       "acos refuses 1.0000000000000002. Keep the cosine between -1 and 1 with min and max.",
       _unclamped_angle)
_known("Vector.angle_to", "divide by a norm of zero",
       "Test both norms first, and raise ValueError.", _clamped_angle)

_known("Matrix.transpose", "copy the matrix without transposing it",
       "Swap the indices: the answer's [j][i] is the original's [i][j].", lambda m: m)
_known("Matrix.transpose", "use one list for every row",
       "[[0] * n] * m repeats a single list. Make a new list for each row.",
       lambda m: Matrix([m.transpose()[-1]] * m.shape[1]))

_known("Matrix.__matmul__", "use one list for every row",
       "[[0] * n] * m repeats a single list. Make a new list for each row.",
       _between_matrices(lambda m, n: Matrix([(m @ n)[-1]] * len(m))),
       _between_matrices(lambda m, n: Matrix([(m @ n).transpose().row_sums()] * len(m))))
_known("Matrix.__matmul__", "multiply entry by entry",
       "Each entry of the product is a whole row dotted with a whole column.",
       _between_matrices(Matrix.entrywise_product))
_known("Matrix.__matmul__", "dot rows with rows",
       "On the right, use the columns. They are the rows of other.transpose().",
       _between_matrices(lambda m, n: m @ n.transpose()))

_known("Matrix.determinant", "add the two products", "It is a d minus b c.",
       lambda m: m[0][0] * m[1][1] + m[0][1] * m[1][0])
_known("Matrix.determinant", "subtract the wrong way round", "It is a d minus b c.",
       lambda m: -m.determinant())

_known("Matrix.inverse", "never divide by the determinant",
       "Swapping and negating is right only when the determinant is 1. Divide all four entries.",
       _adjugate)
_known("Matrix.inverse", "swap b and c", "They change sign but stay put. Only a and d swap.",
       lambda m: m.inverse().transpose())
_known("Matrix.inverse", "divide by a determinant of zero",
       "Test it first, and raise SingularMatrixError.",
       lambda m: (1 / m.determinant()) * _adjugate(m))

_known("step", "fire at exactly zero", _TIE, lambda z: int(z >= 0))
_known("step", "answer -1 for class 0", "Our classes are 0 and 1.",
       lambda z: 1 if z > 0 else -1, lambda z: 1 if z >= 0 else -1)

_known("sigmoid", "flip the sign of z", "The power of e is -z, so that a large z gives nearly 1.",
       lambda z: sigmoid(-z))
_known("sigmoid", "leave out the brackets", "1 / 1 + x means (1 / 1) + x. Write 1 / (1 + ...).",
       lambda z: 1 + exp(-z), lambda z: 1 + exp(-z) if z >= 0 else 2 * exp(z))
_known("sigmoid", "round e to 2.718", "exp(z) is e to the power z, with all of e's digits.",
       lambda z: 1 / (1 + 2.718**-z))
_known("sigmoid", "let exp overflow",
       "exp fails above 709. Choose between the docstring's two forms by the sign of z.",
       lambda z: 1 / (1 + exp(-z)), lambda z: exp(z) / (1 + exp(z)))
_known("sigmoid", "round tiny answers to zero",
       "For negative z, work out exp(z) / (1 + exp(z)) directly.", lambda z: 1 - sigmoid(-z))

_known("logit", "turn the fraction upside down", "It is p over 1 - p.", lambda p: -logit(p))
_known("logit", "use the base-10 logarithm", "The natural logarithm, log, is what undoes exp.",
       lambda p: log10(p / (1 - p)))
_known("logit", "let an impossible output through",
       "Raise ValueError unless 0 < output < 1. Exactly 0 and exactly 1 must be refused too.",
       lambda p: log(p / (1 - p)))

_known("sigmoid_slope", "confuse the sigmoid's input with its output",
       "The argument has been through the sigmoid already. Do not apply it again.",
       lambda p: sigmoid_slope(sigmoid(p)))

_known("Perceptron.weighted_sum", "leave out the bias", "Add it after the dot product.",
       lambda p, x: p.weights.dot(x))
_known("Perceptron.weighted_sum", "add the bias once for each feature",
       "Add it once, outside the loop.", lambda p, x: p.weights.dot(x) + len(x) * p.bias)

_known("Perceptron.predict", "fire at exactly zero", _TIE, lambda p, x: int(p.weighted_sum(x) >= 0))
_known("Perceptron.predict", "return the sum without the step", "A prediction is 0 or 1.",
       lambda p, x: p.weighted_sum(x))
_known("Perceptron.predict", "leave out the bias", "weighted_sum includes it for you.",
       lambda p, x: int(p.weights.dot(x) > 0))

_known("accuracy", "give a count, not a fraction", "Divide by the number of examples.",
       lambda model, data: accuracy(model, data) * len(data))
_known("accuracy", "give a percentage", "The answer runs from 0 to 1.",
       lambda model, data: 100 * accuracy(model, data))
_known("accuracy", "count the wrong answers", "Count where the prediction equals the label.",
       lambda model, data: 1 - accuracy(model, data))

# A wrong rule can be written into the training loop as well as into `updated`.
for _habit, _advice, _faults in [
    ("leave the input vector out of the update",
     "Each weight must move in proportion to its own feature. The first article's code has this "
     "very fault, and chapter 09 shows what it does.", ["no x", "no x, no bias"]),
    ("move the bias once for each feature", "Move it once, outside the loop over the weights.",
     ["bias per feature"]),
    ("never update the bias", "It learns too, as a weight whose input is always 1.", ["no bias"]),
    ("flip the sign of the error", "It is label - prediction, and the update is added.",
     ["flipped"]),
    ("recompute the error after each weight",
     "Once the first weight has moved, the prediction may change. Work out the error just once.",
     ["recomputed", "recomputed, bias too", "recomputed, bias first", "recomputed, last kept"]),
    ("use the rule for labels -1 and +1",
     "That multiplies by the label, so a label of 0 teaches nothing. Use label - prediction.",
     ["times label"]),
    ("ignore the learning rate", "It scales the change to the weights and to the bias.",
     ["no rate"]),
    ("leave the learning rate out of the bias", "It scales that change too.", ["no rate for bias"]),
    ("fire at exactly zero", _TIE, ["fires at zero"]),
    ("ignore use_bias", "When it is False, the bias must stay as it is.", ["always bias"]),
]:
    _known("Perceptron.updated", _habit, _advice, *map(wrong_rule, _faults))
    _known("train_perceptron", _habit, _advice, *map(wrong_training, _faults))

for _habit, _advice, _fault in [
    ("throw the updated perceptron away",
     "`updated` returns a new one. Write perceptron = perceptron.updated(...).", "discarded"),
    ("keep going after a clean epoch", "Stop as soon as an epoch has no mistakes.", "never stops"),
    ("leave the clean epoch off the list", "Record the count before you stop.", "clean unlisted"),
    ("never reset the count of mistakes", "Set it to 0 as each epoch begins.", "running total"),
    ("stop after the first epoch", "Is the return inside the loop over the epochs?", "one epoch"),
    ("ignore the given start", "Begin from zeros only if start is None.", "no start"),
    ("offer the last perceptron as the best",
     "Score the perceptron as each epoch ends, and keep the most accurate.", "best is last"),
    ("let the earliest perceptron win a tie", "For `best`, compare with >= and not >.", "earliest"),
]:
    _known("train_perceptron", _habit, _advice, wrong_training(_fault))

_known("Layer.__call__", "leave out the bias", "Add it before the activation.",
       lambda layer, x: (layer.weights @ x).map(layer.activation))
_known("Layer.__call__", "leave out the activation", "Apply it to each weighted sum.",
       lambda layer, x: layer.weights @ x + layer.bias)
_known("Layer.__call__", "add the bias after the activation", "It is part of the weighted sum.",
       lambda layer, x: (layer.weights @ x).map(layer.activation) + layer.bias)
_known("Layer.__call__", "always use the sigmoid", "Use the layer's own, self.activation.",
       lambda layer, x: Layer(layer.weights, layer.bias)(x))

_known("invert_layer", "leave out the bias", "Subtract it after the logit.",
       lambda layer, h: layer.weights.inverse() @ h.map(logit))
_known("invert_layer", "subtract the bias after the inverse",
       "Undo the steps in reverse order: the sigmoid, then the bias, then the weights.",
       lambda layer, h: layer.weights.inverse() @ h.map(logit) - layer.bias)
_known("invert_layer", "multiply by the weights again", "Multiply by their inverse.",
       lambda layer, h: layer.weights @ (h.map(logit) - layer.bias))
_known("invert_layer", "never check the activation", "logit undoes only the sigmoid.",
       lambda layer, h: layer.weights.inverse() @ (h.map(logit) - layer.bias))

_known("cross_entropy", "let the minus miss the second term",
       "Both logarithms are negated: the loss is never below zero.",
       lambda z, y: -y * log(sigmoid(z)) + (1 - y) * log(1 - sigmoid(z)))
_known("cross_entropy", "leave out the minus", "The loss is minus the logarithm.",
       lambda z, y: y * log(sigmoid(z)) + (1 - y) * log(1 - sigmoid(z)))
_known("cross_entropy", "take the logarithm of a rounded p",
       "For a large z, p rounds to 1 and ln(1 - p) fails. Use the docstring's second form.",
       lambda z, y: -log(sigmoid(z) if y else 1 - sigmoid(z)))

for _habit, _advice, _fault in [
    ("use the output error of the squared loss",
     "With cross-entropy it is just outputs - labels, with no sigmoid slope.", "squared"),
    ("flip the sign of the error", "It is outputs - labels, as `descend` subtracts.", "flipped"),
    ("sum over the batch instead of averaging", "Divide the output's error by n.", "summed"),
    ("list the layers last first", "Reverse the list before you return it.", "reversed"),
    ("leave out the sigmoid's slope", "The error passes back through the activation too.",
     "no slope"),
    ("confuse the sigmoid's input with its output",
     "sigmoid_slope takes the activations just as they are.", "slope twice"),
    ("confuse the sigmoid's output with its input",
     "The slope is A (1 - A), from the activations and not the weighted sums.", "slope of sums"),
    ("send the error back through weights that are already updated",
     "Use the weights that the forward pass used. Only `descend` moves them.", "updated weights"),
]:
    _known("gradients", _habit, _advice, wrong_gradients(_fault))

_known("descend", "go uphill", "Subtract the gradient, to make the loss fall.",
       _stepped(lambda rate: rate, lambda rate: rate))
_known("descend", "ignore the learning rate", "Multiply each gradient by it.",
       _stepped(lambda rate: -1, lambda rate: -1))
_known("descend", "never update the bias", "The biases move just as the weights do.",
       _stepped(lambda rate: -rate, lambda rate: 0))
# fmt: on
