"""The cases: right code passes in any style, and wrong code does not."""

import pytest
from course import bodies_in
from course.beginner import BEGINNER
from course.slips import SLIPS
from course.work import failures, verdict, work

from perceptron_from_scratch.exercises import EXERCISES, LIBRARY, LIBRARY_EXERCISES, check_here


@pytest.mark.parametrize("seed", [0, 1, -7, 2026])
@pytest.mark.parametrize("bodies", [bodies_in(LIBRARY), {}], ids=["listings", "beginner"])
def test_right_solutions_score_full_marks(bodies, seed):
    assert failures(check_here(work(bodies), EXERCISES, seed)) == {}


OTHER_STYLES = [
    ("Vector.norm", "import math\nreturn math.hypot(*self)"),
    ("step", "return weighted_sum > 0"),
    (
        "sigmoid",
        "try:\n    return 1 / (1 + exp(-weighted_sum))\nexcept OverflowError:\n    return 0",
    ),
    ("sigmoid", "return exp(min(weighted_sum, 0)) / (1 + exp(-abs(weighted_sum)))"),
    ("logit", "if not 0 < output < 1: raise ValueError\nreturn log(output) - log(1 - output)"),
    ("logit", "if not 0 < output < 1: raise ValueError\nreturn -log(1 / output - 1)"),
    ("sigmoid", "return 1 / (1 + exp(-max(weighted_sum, -700)))"),
    ("softmax", "p = [exp(max(z - max(sums), -700)) for z in sums]\nreturn Vector(p) / sum(p)"),
    ("tanh_slope", "return (1 - output) * (1 + output)"),
    (
        "cross_entropy",
        "z = -weighted_sum if label else weighted_sum\n"
        "return max(z, 0) if abs(z) > 20 else -log(1 - sigmoid(z))",
    ),
    (
        "accuracy",
        "e = as_examples(examples)\nreturn 1 - sum(model.predict(x) != y for x, y in e) / len(e)",
    ),
    (
        "MulticlassPerceptron.predict",
        "return max(range(self.classes), key=self.weighted_sums(features).__getitem__)",
    ),
    (
        "softmax",
        "m = max(sums)\nt = m + log(sum(exp(z - m) for z in sums))\n"
        "return sums.map(lambda z: exp(z - t))",
    ),
    (
        "gradients",
        """
n, layers = len(passed.labels), network.layers
found = [([[0] * len(row) for row in layer.weights], [0] * len(layer.bias)) for layer in layers]
for e in range(n):
    error = [(passed.activations[-1][0][e] - passed.labels[e]) / n]
    for k in reversed(range(len(layers))):
        a = [row[e] for row in passed.activations[k]]
        for i in range(len(error)):
            found[k][1][i] += error[i]
            for j in range(len(a)):
                found[k][0][i][j] += error[i] * a[j]
        back = layers[k].weights.transpose() @ Vector(error)
        error = [b * (x - x * x) for b, x in zip(back, a)]
return tuple(Gradient(Matrix(w), Vector(b)) for w, b in found)
""",
    ),
]


@pytest.mark.parametrize(("name", "body"), OTHER_STYLES)
def test_any_style_passes(name, body):
    assert verdict(name, body).message == ""


def test_the_make_believe_learners_cover_everything():
    assert list(BEGINNER) == [exercise.name for exercise in LIBRARY_EXERCISES]
    assert {name for name, _ in SLIPS} == set(BEGINNER)


def edited(name, old, new):
    assert old in BEGINNER[name]
    return name, BEGINNER[name].replace(old, new)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        edited("Vector.dot", "a * b", "a * other[list(self).index(a)]"),
        edited("Vector.norm", "in self", "in set(self)"),
        edited("Vector.__add__", "other[i]", "other[list(self).index(self[i])]"),
        edited("Matrix.transpose", "answer[j][i]", "answer[j][self.rows.index(self[i])]"),
        edited("Perceptron.weighted_sum", "ts[i]", "ts[list(features).index(features[i])]"),
        edited("descend", "slopes[k]", "slopes[network.layers.index(network.layers[k])]"),
        edited("softmax", "sum(powers)", "sum(set(powers))"),
        edited("Vector.__add__", "return Vector(sums)", "self._entries = tuple(sums)\nreturn self"),
        edited("accuracy", "examples = as", "examples.reverse()\nexamples = as"),
        edited("descend", "return", "slopes.reverse()\nreturn"),
        edited("accuracy", "model.predict(features)", "(model.weighted_sum(features) > 0)"),
        edited("Perceptron.updated", "w[i] += learning_rate", "w[i] += learning_rate ** use_bias"),
        edited("train_perceptron", "if use_bias:", "if use_bias or start:"),
        edited("train_perceptron", "b += learning_rate", "b += (1 if start else learning_rate)"),
        edited("train_perceptron", "start.bias", "start.bias * use_bias"),
        edited("train_perceptron", "TrainingRun(now", "TrainingRun(best"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("seed", [0, 5])
def test_wrong_on_some_ordinary_input_earns_nothing(name, body, seed):
    result = verdict(name, body, seed)
    assert (result.score, result.partial) == (0, False)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        *(
            edited("sigmoid", "= weighted_sum", f"= max(weighted_sum, -{limit})")
            for limit in [30, 100, 500, 650]
        ),
        edited("logit", "return", "output = max(output, 1e-15)\nreturn"),
        edited("cross_entropy", "= weighted_sum", "= min(weighted_sum, 500)"),
        edited("softmax", "z - largest", "max(z - largest, -100)"),
        edited("Vector.norm", "total ** 0.5", "(total + 1e-20) ** 0.5"),
        edited("Vector.dot", "!=", "<"),
        edited("logit", "return", "output = max(output, 1e-18)\nreturn"),
        edited("cross_entropy", "= weighted_sum", "= min(weighted_sum, 5000)"),
        (
            "softmax_cross_entropy",
            "try: return -log(softmax(sums)[label])\n"
            "except ValueError: return max(sums) - sums[label]",
        ),
        (
            "cross_entropy",
            "p = sigmoid(weighted_sum)\ntry: return -log(p if label else 1 - p)\n"
            "except ValueError: return abs(weighted_sum)",
        ),
        (
            "Vector.angle_to",
            "if not (any(self) and any(other)): raise ValueError\n"
            "return acos(self @ other / sqrt((self @ self) * (other @ other)))",
        ),
        (
            "invert_layer",
            "if layer.activation in (step, relu, abs): raise ValueError\n"
            "return layer.weights.inverse() @ (output.map(logit) - layer.bias)",
        ),
        edited("Matrix.inverse", "det == 0", "abs(det) < 1e-12"),
        edited("Vector.angle_to", "self.norm() == 0", "max(self) == 0"),
        edited("Matrix.__matmul__", "self.shape[1] != len(other)", "len(other) not in self.shape"),
        edited("train_perceptron", "mistakes += 1", "mistakes += use_bias or any(features)"),
        edited(
            "train_perceptron", "if mistakes == 0", "if mistakes == 0 or counts[-5:] == [4] * 5"
        ),
        edited(
            "Layer.__call__", "self.weights[i].dot(inputs)", "min(self.weights[i] @ inputs, 500)"
        ),
        edited("cross_entropy", "+ math.log", "+ (abs(z) < 10) * math.log"),
        edited("softmax", "max(sums)", "max(sums[0], sums[1])"),
        edited("softmax_cross_entropy", "max(sums)", "max(sums[0], sums[-1])"),
    ],
)
def test_wrong_only_on_guards_or_extremes_earns_partial_credit(name, body):
    result = verdict(name, body)
    assert (result.score, result.partial) == (0, True)


def test_hard_coding_the_worked_examples_fails():
    body = "return {(3, 4): 5, (2, -3, 6): 7, (-2,): 2}.get(tuple(self), 0)"
    assert verdict("Vector.norm", body).status == "failed"


def test_the_seed_chooses_the_random_inputs():
    body = "return 1 - output**2 if round(output, 1) == output else 0"
    first, again, other = (verdict("tanh_slope", body, seed) for seed in (1, 1, 2))
    assert first == again != other
