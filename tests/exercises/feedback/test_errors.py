"""Python's own errors: the advice names the piece of Python that the learner needs."""

import pytest
from course.transcript import checked

from perceptron_from_scratch.exercises.feedback.errors.tips import IS_NONE, MAKING, UNCHANGING


@pytest.mark.parametrize(
    ("name", "body", "advice"),
    [
        ("Vector.__add__", "v = Vector([])\nv.append(1)", MAKING["Vector"]),
        ("Vector.__add__", "return Vector(self[0], other[0])", MAKING["Vector"]),
        ("Vector.__add__", "return Vector(self[0] + other[0])", MAKING["Vector"]),
        ("Vector.__add__", "return Vector([].reverse())", IS_NONE),
        ("Vector.__add__", "return Vector([[self[0] + other[0]]])", "square brackets"),
        ("Vector.__add__", "return self.entries", "v[i], len(v)"),
        ("Vector.__add__", "self[0] += other[0]", UNCHANGING),
        ("Vector.angle_to", "return 1 / self.norm", "self.norm(...)"),
        ("Vector.angle_to", "return self * other", "entrywise_product"),
        ("Perceptron.weighted_sum", "return self.weights * features", "with @"),
        ("Matrix.inverse", "return 1 / self", "divided by"),
        ("Vector.dot", "total = []\ntotal += self[0] * other[0]", "`total` is a list"),
        ("sigmoid", "return 1 / (1 + exp**-weighted_sum)", "exp(...)"),
        ("Matrix.transpose", "n, m = self.shape()", "`self.shape`"),
        ("Matrix.transpose", "return Matrix([1, 2])", MAKING["Matrix"]),
        ("Matrix.transpose", "return Matrix([[1], [1, 2]])", "empty row"),
        ("sigmoid_slope", "return output (1 - output)", "output * (...)"),
        ("Vector.norm", "return math.sqrt(self.dot(self))", "`import math`"),
        ("Vector.norm", "sum = 0\nreturn sum(self)", "variable `sum`"),
        ("Vector.norm", "return self[len(self)]", "`self` is a Vector of 1 entry"),
        ("logit", "return ln(output / (1 - output))", "`log`"),
        ("sigmoid", "return 1 / (1 + exp(-z))", "`def` line"),
        ("Perceptron.weighted_sum", "return weights.dot(features)", "self.weights"),
        ("Perceptron.weighted_sum", "return self.weight", "`.weights`"),
        ("Perceptron.weighted_sum", "return self.weights.dot(list(features))", "Vector(...)"),
        ("Perceptron.weighted_sum", "return self.weights.dot(Vector([1] * 9))", "different sizes"),
        ("Layer.__call__", "return self.activation(self.weights @ inputs)", ".map("),
        ("Layer.__call__", "return self.weights @ Vector([1] * 9)", "transpose"),
        ("Vector.norm", "self.total = 0", "plain variable"),
        ("Perceptron.predict", "self.z = self.weighted_sum(features)", "plain variable"),
        ("Perceptron.updated", "self.bias = self.bias + label", UNCHANGING),
        ("Matrix.determinant", "return self.norm()", "only a Vector"),
        ("step", "import pandas", "standard library"),
        ("invert_layer", "return layer.bias.map(logit)", "`logit` is given"),
    ],
)
def test_the_cure_is_named(name, body, advice):
    result = checked(name, body)
    assert "python_error" in result.rules
    assert advice in result.message.split("\n")[1]
