import textwrap

import pytest
from course import files_with, reference_files, save
from course.beginner import BEGINNER
from course.slips import SLIPS

from perceptron_from_scratch.exercises.catalogue import EXERCISES, find_exercise
from perceptron_from_scratch.exercises.mistakes import MISTAKES
from perceptron_from_scratch.exercises.runner import check
from perceptron_from_scratch.exercises.workspace import create_workspace

VECTORS = [exercise for exercise in EXERCISES if exercise.chapter <= 4]


def failures(folder, files, exercises=EXERCISES, seed=0):
    results = check(save(folder, files), exercises, seed)
    assert [result.name for result in results] == [exercise.name for exercise in exercises]
    return {result.name: result for result in results if result.status != "passed"}


def verdict(folder, name, body):
    return failures(folder, files_with({name: body}), [find_exercise(name)]).get(name)


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1


def test_a_fresh_workspace_scores_nothing(tmp_path):
    create_workspace(tmp_path)
    assert [result.status for result in check(tmp_path, EXERCISES)] == ["not_started"] * 22


@pytest.mark.parametrize("seed", [0, 1, -7, 2026])
@pytest.mark.parametrize("bodies", [{}, BEGINNER], ids=["reference", "beginner"])
def test_right_solutions_score_full_marks(tmp_path, bodies, seed):
    assert failures(tmp_path, files_with(bodies), seed=seed) == {}


def test_the_make_believe_learners_cover_everything():
    assert list(BEGINNER) == [exercise.name for exercise in EXERCISES]
    assert set(SLIPS) == {(mistake.exercise, mistake.habit) for mistake in MISTAKES}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "habit"), SLIPS)
def test_each_known_mistake_fails_only_its_own_exercise_and_is_named(tmp_path, name, habit):
    failed = failures(tmp_path, files_with(BEGINNER | {name: SLIPS[name, habit]}))
    assert list(failed) == [name]
    assert failed[name].mistake == habit
    for part in ("Input:", "Got:", "Expected:", habit, f"chapter {find_exercise(name).chapter:02}"):
        assert part in failed[name].message


def test_exercises_can_be_done_in_any_order(tmp_path):
    stubs = {exercise.name: "raise NotImplementedError" for exercise in EXERCISES}
    done = {name: BEGINNER[name] for name in ["train_perceptron", "gradients", "invert_layer"]}
    assert set(failures(tmp_path, files_with(stubs | done))) == set(stubs) - set(done)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("Vector.norm", "return 25"),  # fits "no square root" on the first example only
        ("Vector.dot", "return 3"),
        ("step", "return 1"),
        ("sigmoid", "return 0.11920292202211755"),
        ("Perceptron.updated", "return Perceptron(Vector([1, 1]), 1)"),
    ],
)
def test_no_diagnosis_without_the_evidence(tmp_path, name, body):
    result = verdict(tmp_path, name, body)
    assert (result.status, result.mistake) == ("failed", "")


def test_hard_coding_the_worked_examples_fails(tmp_path):
    body = "return {(3, 4): 5, (2, -3, 6): 7, (-2,): 2}.get(tuple(self), 0)"
    assert verdict(tmp_path, "Vector.norm", body).status == "failed"


def test_the_seed_chooses_the_random_inputs(tmp_path):
    files = files_with({"step": "return int(weighted_sum in (0.5, 1e-300))"})
    first, again, other = (failures(tmp_path, files, [find_exercise("step")], s) for s in (1, 1, 2))
    assert first == again != other


def test_the_first_wrong_step_shows_the_arithmetic(tmp_path):
    body = SLIPS["train_perceptron", "use the rule for labels -1 and +1"]
    assert (
        textwrap.dedent("""\
        First wrong step: epoch 2, example 1: x = (0, 0), label 0.
          Before it:  w = (0, 1), b = 1
          z = (0, 1) . (0, 0) + 1 = 1, so the prediction is 1 and the error is 0 - 1 = -1.
          new w = (0, 1) + 1 * -1 * (0, 0)
          new b = 1 + 1 * -1
          Right:      w = (0, 1), b = 0
          Yours:      w = (0, 1), b = 1""")
        in verdict(tmp_path, "train_perceptron", body).message
    )


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("return undefined", "error", "NameError"),
        ("return self[99]", "error", "IndexError"),
        ("import sys; sys.exit(0)", "error", "sys.exit"),
        ("exit()", "error", "sys.exit"),
        ("return float(input('norm? '))", "error", "input()"),
        ("while True: pass", "timeout", "endless loop"),
        ("return 9 ** 9 ** len(self * 1) ** 4", "timeout", "endless loop"),
        ("return self.norm()", "error", "recursion"),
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


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("Vector.norm", "return sqrt(self.dot(self))", "`from math import sqrt`"),
        ("Vector.norm", "return math.sqrt(self.dot(self))", "`import math`"),
        ("Vector.__add__", "self[0] += other[0]", "cannot be changed"),
        ("logit", "return ln(output / (1 - output))", "`log`"),
        ("sigmoid", "return 1 / (1 + exp(-z))", "`def` line"),
        ("sigmoid_slope", "return output - output ^ 2", "with **"),
        ("Perceptron.weighted_sum", "return weights.dot(features)", "`self.`"),
        ("Layer.__call__", "return self.activation(self.weights @ inputs)", ".map("),
        ("invert_layer", "return logit(output)", ".map("),
    ],
)
def test_a_common_exception_comes_with_its_cure(tmp_path, name, body, words):
    assert words in verdict(tmp_path, name, body).message


def test_an_import_may_go_on_the_first_line(tmp_path):
    files = {name: "import math\n" + text for name, text in reference_files().items()}
    assert failures(tmp_path, files) == {}


def test_a_missing_return_is_named(tmp_path):
    files = files_with({"step": "print(int(weighted_sum > 0))"})
    message = failures(tmp_path, files, [find_exercise("step")])["step"].message
    assert "`return`" in message
    assert f"line {line_of('def step', files['activations.py'])}" in message


def test_a_crash_is_never_a_pass(tmp_path):
    failed = failures(tmp_path, files_with({"Vector.norm": "import os; os._exit(0)"}), VECTORS)
    assert {name: result.status for name, result in failed.items()} == {"Vector.norm": "error"}


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        ("def broken(:", "SyntaxError"),
        ("if True:\nprint(1)", "IndentationError"),
        ("from __future__ import annotations", "SyntaxError"),
        ("import numpy as np", "NumPy"),
        ("name = input()", "input()"),
        ("print(1 / 0)", "ZeroDivisionError"),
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
