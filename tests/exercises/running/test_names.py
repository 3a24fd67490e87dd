"""The names that a learner's code sees: their own, the public ones, and its listing's."""

from inspect import signature

import pytest
from course import bodies_in, formulas_in, released
from course.beginner import BEGINNER
from course.work import failures, verdict, work

from perceptron_from_scratch.exercises import (
    LIBRARY,
    LIBRARY_EXERCISES,
    check_here,
    code_of,
    exercises_in,
    find_exercise,
    parse_assignment,
    read_work,
)
from perceptron_from_scratch.exercises.running.graft import library_function
from perceptron_from_scratch.exercises.running.listings import listed_names

FIRST = formulas_in("1-21")
FIRST.remove(find_exercise("unit_gradient"))  # which format 1 lacked
PRIVATE = [
    "Vector.__add__",
    "Matrix.transpose",
    "Matrix.__matmul__",
    "Matrix.determinant",
    "Matrix.inverse",
    "invert_layer",
]


def test_the_released_listings_pass_when_retyped(tmp_path):
    folder = released(tmp_path, "workspaces_format_2.zip") / "own_bodies/my_perceptron"
    exercises = parse_assignment((folder.parent / "assignment.json").read_bytes()).exercises
    assert failures(check_here(work(bodies_in(folder, exercises)), exercises)) == {}


def test_the_listed_training_loop_passes_under_any_names():
    body = bodies_in(LIBRARY)["train_perceptron"].replace("mistakes_per_epoch", "counts")
    assert verdict("train_perceptron", body).score
    epochs = code_of((LIBRARY / "perceptron.py").read_text("utf-8"), "perceptron_epochs")
    body, epochs = (text.replace("perceptron_epochs", "passes") for text in (body, epochs))
    assert verdict("train_perceptron", body, perceptron=epochs).score


def test_a_body_with_a_private_name_is_told_what_to_write(tmp_path):
    failed = failures(check_here(read_work(released(tmp_path) / "own_bodies"), FIRST))
    assert list(failed) == PRIVATE
    for result in failed.values():
        assert (result.status, result.kind) == ("error", "private_name")
        assert result.place.code and "Write" in result.message


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("Matrix.transpose", "return Matrix(zip(*self._entries))", "`.rows`"),
        ("Matrix.transpose", "return _computed(zip(*self))", "Write Matrix(...)"),
        ("Matrix.determinant", "self._require_shape((2, 2), '')", "self.shape != (2, 2)"),
        ("invert_layer", "_require_sigmoid(layer)", "is not sigmoid"),
        ("step", "require_number('z', weighted_sum)", "raise ValueError"),
        ("step", "from ._checks import is_number", "`is_number` is a private name"),
    ],
)
def test_a_private_name_is_not_imitated(name, body, words):
    result = verdict(name, body)
    assert (result.kind, result.place.code) == ("private_name", body) and words in result.message


@pytest.mark.parametrize(
    ("name", "body", "missing"),
    [
        ("Vector.norm", "return sqrt(sum(map(mul, self, self)))", "mul"),
        ("Vector.dot", "total = 0\ntotal += mul", "mul"),
        ("step", "return mismatch", "mismatch"),
        ("step", "return _helper(weighted_sum)", "_helper"),
    ],
)
def test_any_other_name_is_simply_not_there(name, body, missing):
    result = verdict(name, body)
    assert result.kind == "answer" and "NameError" in result.message and missing in result.message


def test_the_functions_in_the_hints_need_no_import():
    body = BEGINNER["invert_layer"].replace("return", "log(exp(sqrt(1)))\nreturn")
    assert verdict("invert_layer", body).score


@pytest.mark.parametrize("exercise", LIBRARY_EXERCISES, ids=lambda exercise: exercise.name)
def test_no_listed_name_answers_its_exercise(exercise):
    parameters = ", ".join(signature(library_function(exercise.name)).parameters)
    for name in listed_names(exercise):
        for arguments in [parameters, "*self[0], *self[1]"]:
            assert not verdict(exercise.name, f"return {name}({arguments})").partial


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("Vector.norm", "careful_norm(self)"),
        ("Vector.angle_to", "careful_angle(self, other)"),
        ("Matrix.determinant", "exact_determinant(*self[0], *self[1])"),
    ],
)
def test_a_guard_for_extreme_inputs_refuses_ordinary_ones(name, call):
    for start in ["", f"from ._extremes import {call.partition('(')[0]}\n"]:
        assert verdict(name, f"{start}return {call}").kind == "refused"


def test_a_name_of_the_librarys_does_not_hide_a_learners_own():
    bodies = {
        "sigmoid_slope": "return tanh_slope(output) * relu_slope(output, 1)",
        "step": "from .tuning import tanh\nreturn tanh(weighted_sum)",
        "logit": "from . import winner\nreturn winner.odds(output)",
        "accuracy": "return Epoch(model, examples).score + perceptron_epochs()",
    }
    files = work(
        bodies,
        FIRST,
        activations="def tanh_slope(p): return p\ndef relu_slope(p, a): return a - p",
        tuning="def tanh(z): return int(z > 0)",
        winner="def odds(p): return log(p) - log(1 - p)",
        perceptron="def perceptron_epochs(): return 0\n"
        "class Epoch:\n    def __init__(self, model, pairs):\n"
        "        right = [model.predict(x) == y for x, y in as_examples(pairs)]\n"
        "        self.score = sum(right) / len(right)\n",
    )
    assert failures(check_here(files, FIRST)) == {}


def test_a_wrong_exercise_that_is_not_being_marked_costs_nothing():
    files = work({"sigmoid": "return 0", "logit": "return 0"})
    assert failures(check_here(files, [find_exercise("invert_layer")])) == {}


def test_a_helper_method_and_the_librarys_of_the_same_name_do_not_meet():
    exercises = exercises_in("24")
    helper = "    def weighted_sums(self):\n        return lambda x: self.weights @ x + self.bias"
    files = {
        path: data.replace(b"self.weighted_sums(features)", b"self.weighted_sums()(features)")
        for path, data in work({}, exercises, multiclass=helper).items()
    }
    assert failures(check_here(files, exercises)) == {}


@pytest.mark.parametrize(
    ("bodies", "endings"),
    [
        (
            {
                "Matrix.__matmul__": "if isinstance(other, Vector):\n"
                "    return Vector([row.dot(other) for row in self])\n"
                "return Matrix([[row.dot(column) for column in zip(*other)] for row in self])"
            },
            {},
        ),
        (
            {
                "Layer.__call__": "sums = self.bias + [row @ inputs for row in self.weights]\n"
                "return sums.map(self.activation)"
            },
            {},
        ),
        (
            {"Perceptron.predict": "return step(self.weights @ features, -self.bias)"},
            {"activations": "def step(weighted_sum, limit=0): return int(weighted_sum > limit)"},
        ),
    ],
)
def test_their_own_exercise_may_take_more_than_the_librarys(bodies, endings):
    files, [name] = work(bodies, FIRST, **endings), bodies
    assert failures(check_here(files, FIRST)) == {}
    assert check_here(files, FIRST, only=name)[0].score


def test_leaning_on_their_own_exercise_keeps_the_partial_credit_and_hides_no_mistake():
    body = "return sum(self.weights[i] * x for i, x in enumerate(features)) + 1"
    bodies = {
        "Perceptron.weighted_sum": "self.weights.dot(list(features))\n" + body,
        "Vector.angle_to": "return acos(self.dot(list(other)) / self.norm() / other.norm())",
    }
    failed = failures(check_here(work(bodies, FIRST), FIRST))
    assert {name: result.partial for name, result in failed.items()} == {
        "Vector.angle_to": True,
        "Perceptron.weighted_sum": False,
    }


def test_the_handed_out_error_may_be_given_its_own_init():
    error = "class SingularMatrixError(ValueError):\n"
    error += "    def __init__(self, *, det): super().__init__(f'det is {det}')"
    body = BEGINNER["Matrix.inverse"].replace('"singular"', "det=det")
    assert failures(check_here(work({"Matrix.inverse": body}, FIRST, matrix=error), FIRST)) == {}


@pytest.mark.parametrize(
    ("method", "product"), [("__mul__", "slopes[k] * {}"), ("__rmul__", "{} * slopes[k]")]
)
def test_a_record_may_have_an_operator_that_a_tuple_has(method, product):
    gradient = f"class Gradient(NamedTuple):\n    def {method}(self, k):\n"
    gradient += "        return Gradient(k * self.weights, k * self.bias)"
    scaled = f"({product.format('learning_rate')})"
    body = BEGINNER["descend"].replace("learning_rate * slopes[k]", scaled)
    assert verdict("descend", body, backprop=gradient).message == ""


def test_an_operator_that_the_library_supplies_earns_a_note():
    result = verdict("Vector.norm", BEGINNER["Vector.norm"], vector="    def __mul__(a, b): 1 / 0")
    [note] = result.notes
    assert result.score and "Vector.__mul__" in note.text
