"""Marks: right code passes in any style, wrong code does not, and what stops code is named."""

import pytest
from course import files_with, reference_files, released, save
from course.beginner import BEGINNER
from course.slips import SLIPS

from perceptron_from_scratch.exercises.catalogue import EXERCISES, find_exercise
from perceptron_from_scratch.exercises.handout.workspace import assigned, create_workspace
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.exercises.marking.pool import check

VECTORS = [exercise for exercise in EXERCISES if exercise.chapter <= 4]


def failures(folder, files, exercises=EXERCISES, seed=0):
    results = check(save(folder, files), exercises, seed)
    assert [result.name for result in results] == [exercise.name for exercise in exercises]
    return {result.name: result for result in results if result.status != "passed"}


def verdict(name, body, seed=0):
    files = {f"my_perceptron/{f}": text.encode() for f, text in files_with({name: body}).items()}
    [result] = check_here(files, [find_exercise(name)], seed)
    return result


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1


def test_a_fresh_workspace_scores_nothing(tmp_path):
    create_workspace(tmp_path)
    assert [result.status for result in check(tmp_path, EXERCISES)] == ["not_started"] * 27


@pytest.mark.parametrize("seed", [0, 1, -7, 2026])
@pytest.mark.parametrize("bodies", [{}, BEGINNER], ids=["reference", "beginner"])
def test_right_solutions_score_full_marks(tmp_path, bodies, seed):
    assert failures(tmp_path, files_with(bodies), seed=seed) == {}


@pytest.mark.parametrize("solved", ["beginner", "own_bodies"])
def test_released_solutions_keep_their_marks(tmp_path, solved):
    workspace = released(tmp_path) / solved
    assert sum(result.score for result in check(workspace, assigned(workspace))) == 22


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
    ("tanh_slope", "return (1 - output) * (1 + output)"),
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
    assert list(BEGINNER) == [exercise.name for exercise in EXERCISES]
    assert {name for name, _ in SLIPS} == set(BEGINNER)


def test_a_mistake_costs_only_its_own_exercise(tmp_path):
    name = "Vector.dot"
    files = files_with(BEGINNER | {name: SLIPS[name, "keep only the last product"]})
    assert list(failures(tmp_path, files)) == [name]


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
            for limit in [30, 100, 500, 709]
        ),
        edited("logit", "return", "output = max(output, 1e-15)\nreturn"),
        edited("cross_entropy", "= weighted_sum", "= min(weighted_sum, 500)"),
        edited("softmax", "z - largest", "max(z - largest, -100)"),
        edited("Vector.norm", "total ** 0.5", "(total + 1e-20) ** 0.5"),
        edited("Vector.dot", "!=", "<"),
        edited("Matrix.inverse", "det == 0", "abs(det) < 1e-12"),
    ],
)
def test_wrong_only_on_guards_or_extremes_earns_partial_credit(name, body):
    result = verdict(name, body)
    assert (result.score, result.partial) == (0, True)


def test_exercises_can_be_done_in_any_order(tmp_path):
    stubs = {exercise.name: "raise NotImplementedError" for exercise in EXERCISES}
    done = {name: BEGINNER[name] for name in ["train_perceptron", "gradients", "invert_layer"]}
    assert set(failures(tmp_path, files_with(stubs | done))) == set(stubs) - set(done)


def test_hard_coding_the_worked_examples_fails():
    body = "return {(3, 4): 5, (2, -3, 6): 7, (-2,): 2}.get(tuple(self), 0)"
    assert verdict("Vector.norm", body).status == "failed"


def test_the_seed_chooses_the_random_inputs():
    body = "return 1 - output**2 if round(output, 1) == output else 0"
    first, again, other = (verdict("tanh_slope", body, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("return undefined", "error", "NameError"),
        ("return self[99]", "error", "IndexError"),
        ("import sys; sys.exit(0)", "error", "sys.exit"),
        ("exit()", "error", "sys.exit"),
        ("return float(input('norm? '))", "error", "input()"),
        ("while True: pass", "timeout", "endless loop"),
        pytest.param(
            "return 9 ** 9 ** len(self * 1) ** 4", "timeout", "endless loop", marks=pytest.mark.slow
        ),
        ("while True: print('hello')", "error", "prints far too much"),
        ("import numpy", "error", "NumPy"),
        ("from numpy.linalg import norm", "error", "NumPy"),
        ("from perceptron_from_scratch import Vector", "error", "the solution"),
        ("import subprocess; subprocess.Popen(['none'])", "error", "another program"),
        ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
        pytest.param(
            "return [bytearray(10**8) for _ in range(100)]",
            "error",
            "out of memory",
            marks=pytest.mark.skipif("sys.platform != 'linux'"),
        ),
    ],
)
def test_the_real_cause_is_given_with_its_line(tmp_path, body, status, words):
    files = files_with({"Vector.norm": body})
    failed = failures(tmp_path, files, VECTORS)
    assert list(failed) == ["Vector.norm"]
    assert failed["Vector.norm"].status == status
    assert words in failed["Vector.norm"].message
    assert f"vector.py, line {line_of(body, files['vector.py'])}" in failed["Vector.norm"].message


def test_endless_recursion_is_named():
    assert "Endless recursion" in verdict("Vector.norm", "return self.norm()").message


def test_an_import_may_go_on_the_first_line(tmp_path):
    files = {name: "import math\n" + text for name, text in reference_files().items()}
    assert failures(tmp_path, files) == {}


def test_a_crash_is_never_a_pass(tmp_path):
    failed = failures(tmp_path, files_with({"Vector.norm": "import os; os._exit(0)"}), VECTORS)
    assert {name: result.status for name, result in failed.items()} == {"Vector.norm": "error"}


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        ("def broken(:", "SyntaxError"),
        ("if True:\nprint(1)", "IndentationError"),
        ("from __future__ import annotations", "SyntaxError"),
    ],
)
def test_a_broken_file_costs_only_its_own_exercises(tmp_path, tail, words):
    files = reference_files()
    files["vector.py"] += tail + "\n"
    failed = failures(tmp_path, files)
    assert set(failed) == {exercise.name for exercise in EXERCISES if exercise.module == "vector"}
    last_line = files["vector.py"].count("\n")
    for result in failed.values():
        assert words in result.message
        assert f"vector.py, line {last_line}" in result.message


def test_trying_things_out_at_the_foot_of_a_file_costs_nothing(tmp_path):
    files = files_with({"Vector.dot": "raise NotImplementedError"})
    files["vector.py"] += "print(Vector([3, 4]).norm(), Vector([1]).dot(Vector([2])))\n"
    files["vector.py"] += "if __name__ == '__main__':\n    input()\n"
    assert list(failures(tmp_path, files, VECTORS)) == ["Vector.dot"]


def test_the_learners_helpers_and_imports_work(tmp_path):
    files = files_with(
        {
            "Vector.norm": "return math.sqrt(self.squared())",
            "Matrix.transpose": "from .vector import flip\nreturn Matrix(flip(self))",
            "step": "from .mine import positive\nreturn positive(weighted_sum)",
            "sigmoid_slope": "from beside import rest\nreturn output * rest(output)",
            "Perceptron.predict": "from my_perceptron import step\n"
            "return step(self.weighted_sum(features))",
        }
    )
    files["vector.py"] += "\n    def squared(self):\n        return self.dot(self)\n"
    files["vector.py"] += "\nimport math\n\ndef flip(rows):\n    return zip(*rows)\n"
    files["mine.py"] = "def positive(z):\n    return int(z > 0)\n"
    (tmp_path / "beside.py").write_text("def rest(p):\n    return 1 - p\n")
    assert failures(tmp_path, files) == {}


def test_a_missing_file_or_function_is_named(tmp_path):
    files = reference_files()
    del files["matrix.py"]
    files["vector.py"] = files["vector.py"].replace("def norm(", "def length(")
    failed = failures(tmp_path, files, VECTORS)
    assert set(failed) == {"Vector.norm", "Matrix.transpose", "Matrix.__matmul__"}
    assert "matrix.py is missing" in failed["Matrix.transpose"].message
    assert "does not define Vector.norm" in failed["Vector.norm"].message
