"""A second solution to every exercise, in a beginner's plain style and with public names only."""

import re
from functools import cache
from pathlib import Path

import pytest

BEGINNER = {
    "Vector.__add__": """
if len(self) != len(other):
    raise ValueError("different lengths")
sums = []
for i in range(len(self)):
    sums.append(self[i] + other[i])
return Vector(sums)
""",
    "Vector.norm": """
total = 0
for entry in self:
    total += entry * entry
return total ** 0.5
""",
    "Matrix.transpose": """
height, width = self.shape
answer = [[0] * height for _ in range(width)]
for i in range(height):
    for j in range(width):
        answer[j][i] = self[i][j]
return Matrix(answer)
""",
    "Vector.dot": """
if len(self) != len(other):
    raise ValueError("different lengths")
total = 0
for a, b in zip(self, other):
    total += a * b
return total
""",
    "Vector.angle_to": """
import math
if self.norm() == 0 or other.norm() == 0:
    raise ValueError("no direction")
cosine = self.dot(other) / (self.norm() * other.norm())
cosine = max(-1, min(1, cosine))
return math.acos(cosine)
""",
    "Matrix.__matmul__": """
if self.shape[1] != len(other):
    raise ValueError("they do not fit")
if isinstance(other, Vector):
    return Vector([sum(a * b for a, b in zip(row, other)) for row in self])
answer = [[0] * other.shape[1] for _ in range(len(self))]
for i in range(len(self)):
    for j in range(other.shape[1]):
        answer[i][j] = sum(self[i][k] * other[k][j] for k in range(len(other)))
return Matrix(answer)
""",
    "Perceptron.weighted_sum": """
total = self.bias
for i in range(len(features)):
    total += self.weights[i] * features[i]
return total
""",
    "step": """
if weighted_sum > 0:
    return 1
else:
    return 0
""",
    "Perceptron.predict": """
z = self.weighted_sum(features)
return int(z > 0)
""",
    "Perceptron.updated": """
error = label - self.predict(features)
w = list(self.weights)
b = self.bias
for i in range(len(w)):
    w[i] += learning_rate * error * features[i]
if use_bias:
    b += learning_rate * error
return Perceptron(Vector(w), b)
""",
    "accuracy": """
examples = as_examples(examples)
right = 0
for features, label in examples:
    if model.predict(features) == label:
        right += 1
return right / len(examples)
""",
    "train_perceptron": """
examples = as_examples(examples)
w = [0] * len(examples[0].features)
b = 0
if start is not None:
    w, b = list(start.weights), start.bias
counts = []
best = None
mistakes = 0
for epoch in range(max_epochs):
    mistakes = 0  # afresh
    for features, label in examples:
        error = label - Perceptron(Vector(w), b).predict(features)
        if error != 0:
            mistakes += 1
            for i in range(len(w)):
                w[i] += learning_rate * error * features[i]
            if use_bias:
                b += learning_rate * error
    now = Perceptron(Vector(w), b)
    if best is None or accuracy(now, examples) >= accuracy(best, examples):
        best = now
    counts.append(mistakes)
    if mistakes == 0:
        break
return TrainingRun(now, mistakes == 0, counts, best)
""",
    "sigmoid": """
z = weighted_sum
if z < 0:
    return exp(z) / (1 + exp(z))
return 1 / (1 + exp(-z))
""",
    "Layer.__call__": """
outputs = []
for i in range(len(self.bias)):
    outputs.append(self.activation(self.weights[i].dot(inputs) + self.bias[i]))
return Vector(outputs)
""",
    "logit": """
if output <= 0 or output >= 1:
    raise ValueError("out of range")
return log(output / (1 - output))
""",
    "Matrix.determinant": """
if self.shape != (2, 2):
    raise ValueError("not 2 x 2")
return self[0][0] * self[1][1] - self[0][1] * self[1][0]
""",
    "Matrix.inverse": """
det = self.determinant()
if det == 0:
    raise SingularMatrixError("singular")
(a, b), (c, d) = self
return Matrix([[d / det, -b / det], [-c / det, a / det]])
""",
    "invert_layer": """
if layer.activation != sigmoid:
    raise ValueError("not a sigmoid")
sums = Vector([logit(h) for h in output])
return layer.weights.inverse() @ (sums - layer.bias)
""",
    "sigmoid_slope": """
return output - output ** 2
""",
    "cross_entropy": """
import math
z = weighted_sum
return max(z, 0) - z * label + math.log(1 + math.exp(-abs(z)))
""",
    "unit_gradient": """
error = unit(features)[0] - label
row = []
for x in features:
    row.append(error * x)
return Gradient(Matrix([row]), Vector([error]))
""",
    "gradients": """
n = len(passed.labels)
E = (1 / n) * (passed.activations[-1] - Matrix([passed.labels]))
found = []
for k in range(len(network.layers) - 1, -1, -1):
    W, A = network.layers[k].weights, passed.activations[k]
    found.insert(0, Gradient(E @ A.transpose(), E.row_sums()))
    if k > 0:
        E = (W.transpose() @ E).entrywise_product(A.map(sigmoid_slope))
return found
""",
    "descend": """
layers = []
for k in range(len(slopes)):
    W = network.layers[k].weights - learning_rate * slopes[k].weights
    b = network.layers[k].bias - learning_rate * slopes[k].bias
    layers.append(Layer(W, b))
return Network(layers)
""",
    "MulticlassPerceptron.predict": """
sums = self.weighted_sums(features)
best = 0
for c in range(len(sums)):
    if sums[c] > sums[best]:
        best = c
return best
""",
    "MulticlassPerceptron.updated": """
guess = self.predict(features)
rows = [list(row) for row in self.weights]
bias = list(self.bias)
if guess != label:
    for i in range(len(features)):
        rows[label][i] += learning_rate * features[i]
        rows[guess][i] -= learning_rate * features[i]
    bias[label] += learning_rate
    bias[guess] -= learning_rate
return MulticlassPerceptron(Matrix(rows), Vector(bias))
""",
    "softmax": """
largest = max(sums)
powers = []
for z in sums:
    powers.append(exp(z - largest))
total = sum(powers)
return Vector([power / total for power in powers])
""",
    "softmax_cross_entropy": """
m = max(sums)
total = 0
for z in sums:
    total += exp(z - m)
return m - sums[label] + log(total)
""",
    "tanh_slope": """
return 1 - output * output
""",
}

# The same, after chapter 26.
FOR_ANY_NETWORK = {
    "accuracy": BEGINNER["accuracy"].replace("as_examples", "as_class_examples"),
    "gradients": BEGINNER["gradients"]
    .replace("Matrix([passed.labels])", "passed.targets")
    .replace(
        "A.map(sigmoid_slope)", "layer_slopes(network.layers[k - 1], passed.activations[k - 1], A)"
    ),
    "descend": BEGINNER["descend"].replace("(W, b)", "(W, b, network.layers[k].activation)"),
}


@cache
def puzzle_bodies(label="plain"):
    """A source distribution has none, so there a test that needs them is skipped."""
    path = Path(__file__).parent.parent / "exercises" / "puzzles" / "right_bodies.txt"
    if not path.exists():
        pytest.skip("The puzzles' solutions are only in the repository.", allow_module_level=True)
    return dict(re.findall(rf"(?m)^### (\w+): {label}\n([^#]*)", path.read_text("utf-8")))


def solutions(exercises):
    """The bodies that pass these exercises, by name."""
    names = [exercise.name for exercise in exercises]
    bodies = {
        e.name: puzzle_bodies()[e.name] if e.is_puzzle else BEGINNER[e.name]
        for e in exercises
        if not e.parts
    }
    return bodies | FOR_ANY_NETWORK if "any_network" in names else bodies
