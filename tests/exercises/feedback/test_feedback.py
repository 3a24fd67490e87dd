"""What the learner is told about a failure."""

import re

import pytest
from course import files_with, released
from course.beginner import BEGINNER
from course.slips import SLIPS

from perceptron_from_scratch.exercises.assignment import Assignment
from perceptron_from_scratch.exercises.catalogue import EXERCISES, find_exercise
from perceptron_from_scratch.exercises.feedback.mistakes import MISTAKES
from perceptron_from_scratch.exercises.handout.workspace import handout_files
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.exercises.marking.pool import check
from perceptron_from_scratch.exercises.own_exercises import record
from perceptron_from_scratch.exercises.source import body_of, with_body

HANDOUT = handout_files(Assignment(EXERCISES))


def told(name, body, change=("", "")):
    exercise = find_exercise(name)
    source = with_body(HANDOUT[exercise.file], name, body).replace(*change)
    [result] = check_here({exercise.file: source.encode()}, [exercise])
    assert result.status in ("failed", "error")
    assert len(result.message) <= 700
    assert not re.search(r"Layer\(Matrix.*Layer\(Matrix|Network\(", result.message)
    return result.message


def edited(name, *edits):
    body = BEGINNER[name]
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in body
        body = body.replace(old, new)
    return name, body


# Words that each slip's message must have. A named mistake's are its own habit.
WORDS = {
    "join the lists instead of adding their entries": "twice as many entries",
    "never compare the lengths": "does not raise ValueError when `other` has more entries",
    "leave out the square root": "the right one squared",
    "add the entries without squaring them": "too large",
    "write a power with ^": "with **",
    "halve the sum instead of taking its root": "** 0.5",
    "use only the first two entries": "nothing after the second entry",
    "never add up the products": "the sum of its entries",
    "keep only the first product": "only the first entry",
    "keep only the last product": "only the last entry",
    "return the cosine, not the angle": "the cosine of the right one",
    "answer in degrees": "degrees",
    "let rounding push the cosine past 1": "`cosine` is 1.0000000000000002",
    "divide by a norm of zero": "all zeros",
    "copy the matrix without transposing it": "`self`, unchanged",
    "use one list for every row": "every row of your answer is the same",
    "multiply entry by entry": "`self[i][j] * other[i][j]`",
    "dot rows with rows": "`other` is transposed",
    "add the two products": "plus twice `self[0][1] * self[1][0]`",
    "subtract the wrong way round": "sign flipped",
    "never divide by the determinant": "right only when `self.determinant()` is 1",
    "swap b and c": "transposed",
    "divide by a determinant of zero": "does not raise SingularMatrixError",
    "fire at exactly zero": "only when the weighted sum is exactly 0|> and not >=",
    "answer -1 for class 0": "-1 where it should be 0",
    "flip the sign of z": "1 minus the right one|`sums` is negated",
    "round e to 2.718": "approximation",
    "let exp overflow": "exp overflows above 709",
    "round tiny answers to zero": "small but not 0",
    "turn the fraction upside down": "sign flipped",
    "use the base-10 logarithm": "base-10",
    "let an impossible output through": "when `output` is exactly 1",
    "confuse the sigmoid's input with its output": "through the sigmoid already|just as they are",
    "confuse the sigmoid's output with its input": "just as they are",
    "leave out the bias": "minus `self.bias`|bias` makes no difference",
    "add the bias once for each feature": "plus `(len(features) - 1) * self.bias`",
    "return the sum without the step": "still to be compared with 0",
    "give a count, not a fraction": "times `len(examples)`",
    "give a percentage": "100 times",
    "count the wrong answers": "1 minus the right one",
    "leave the input vector out of the update": "features[i]`",
    "move the bias once for each feature": "the right change times `len(",
    "never update the bias": "bias` never moves",
    "flip the sign of the error": "sign flipped",
    "recompute the error after each weight": "just once|after its first entry|`error = ",
    "use the rule for labels -1 and +1": "only when `label` is 0|only when every label is 0",
    "ignore the learning rate": "right only when `learning_rate` is 1",
    "leave the learning rate out of the bias": "bias` is always the right change divided by `lea",
    "ignore use_bias": "only when `use_bias` is False",
    "throw the updated perceptron away": "`perceptron.weights` never moves",
    "keep going after a clean epoch": "has more at the end",
    "leave the clean epoch off the list": "lacks the last entry, which is a 0",
    "never reset the count of mistakes": "running totals",
    "stop after the first epoch": "inside the loop",
    "ignore the given start": "changing `start.weights` or `start.bias` makes no difference",
    "offer the last perceptron as the best": "the same as your `perceptron.weights`",
    "leave out the activation": "before it goes through the sigmoid",
    "always use the sigmoid": "right only when `self.activation` is sigmoid",
    "multiply by the weights again": "`layer.weights` is inverted",
    "never check the activation": "when the activation is step",
    "leave out the minus": "sign flipped",
    "take the logarithm of a rounded p": "rounds to 0 or 1",
    "sum over the batch instead of averaging": "times `len(passed.labels)`",
    "list the layers last first": "reverse order",
    "go uphill": "the right change with its sign flipped",
    "return the highest sum, not its position": "`max(self.weighted_sums(features))`",
    "let the highest class win a tie": "only when the highest sums tie",
    "start the best score at zero": "only when every sum is negative",
    "never lower the predicted class": "outside row number `label`",
    "never divide by the total": "right proportions",
    "never add the largest sum back": "minus `max(sums)`",
    "count the classes from 1": "off by one",
    "confuse tanh's input with its output": "through tanh already",
    "double instead of squaring": "look at the operator in `output * 2`",
}


@pytest.mark.parametrize(("name", "habit"), SLIPS)
def test_each_slip_is_explained(name, habit):
    message = told(name, SLIPS[name, habit])
    assert any(words in message for words in WORDS.get(habit, habit).split("|")), message
    assert re.search(r"(?s)line \d+.*\nInput: .*\nGot: .*\nExpected: ", message)


def test_every_named_mistake_has_a_slip():
    assert {(mistake.exercise, mistake.habit) for mistake in MISTAKES} <= set(SLIPS)


def test_a_whole_message():
    name, body = edited("Perceptron.updated", "b += learning_rate * ", "print(error)\n    b += ")
    assert told(name, body).split("\n")[1:] == [
        "Input:    Perceptron(Vector([1, -2]), 4).updated(Vector([2, 3]), 1, 0.25)",
        "Got:      bias = 5",
        "Expected: bias = 4.25",
        "Over the 28 ordinary inputs: the change in `bias` is always the right change divided by "
        "`learning_rate`. `weights` is always right.",
        "It printed: 1",
        "See chapter 08, and the function's docstring.",
    ]


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("Vector.__add__", "v = Vector([])\nv.append(1)", "made from one finished list"),
        ("Vector.__add__", "return Vector(self[0], other[0])", "Vector([x, y])"),
        ("Vector.__add__", "return self.entries", "v[i], len(v)"),
        ("Vector.__add__", "self[0] += other[0]", "cannot be changed"),
        ("Vector.angle_to", "return 1 / self.norm", "with brackets: self.norm(...)"),
        ("Matrix.transpose", "n, m = self.shape()", "Leave out the brackets"),
        ("sigmoid_slope", "return output (1 - output)", "output * (...)"),
        ("Vector.norm", "return math.sqrt(self.dot(self))", "`import math`"),
        ("Vector.norm", "sum = 0\nreturn sum(self)", "hides the function"),
        ("Vector.norm", "return self[len(self)]", "`self` is a Vector of 1 entry"),
        ("logit", "return ln(output / (1 - output))", "`log`"),
        ("sigmoid", "return 1 / (1 + exp(-z))", "`def` line"),
        ("Perceptron.weighted_sum", "return weights.dot(features)", "self.weights"),
        ("Perceptron.weighted_sum", "return self.weight", "Did you mean `.weights`?"),
        ("Layer.__call__", "return self.activation(self.weights @ inputs)", ".map("),
        ("step", "print(int(weighted_sum > 0))", "needs a `return`"),
        (*edited("Vector.dot", 'raise ValueError("', 'print("ValueError: '), "Printing a message"),
        (*edited("Vector.dot", "raise ", ""), "no `raise` in front"),
        (*edited("Vector.dot", "raise ", "return "), "Write `raise`, not `return`"),
        (*edited("Vector.dot", "!=", "=="), "guard refuses every ordinary input"),
        (*edited("Matrix.inverse", "SingularMatrix", "Value"), "raises ValueError instead"),
        (*edited("Matrix.inverse", "-b", "b", "-c", "c"), "only off the diagonal"),
        (*edited("Vector.norm", "total = 0", "total = 1"), "`total = 1`, puts every"),
        (*edited("logit", "(1 - output)", "(1 + output)"), "the operator in `1 + output`"),
        (*edited("sigmoid", "exp(z) / (1 + exp(z))", "1 / (1 + exp(z))"), "is negative"),
        (*edited("Vector.norm", "total = 0", "total = 1"), "the square of your answer is"),
        ("Layer.__call__", "z = self.weights @ inputs\nz + self.bias\nreturn z", "throws it away"),
        (*edited("accuracy", "predict(features)", "predict"), "the method `predict` itself"),
        (*edited("train_perceptron", "mistakes += 1", "mistakes += error"), "stops there"),
        ("logit", "return 1 / sigmoid(output)", "formula has a logarithm"),
        ("Matrix.inverse", "return self.transpose() / self.determinant()", "is the right [1][1]"),
        (*edited("gradients", "return found", "return found.reverse()"), "`reverse` gives None"),
        (*edited("gradients", "A.map(sigmoid_slope)", "A"), "last Gradient is always right"),
        (*edited("gradients", "E.row_sums()", "E.row_sums() / n"), "divided by `len(passed.l"),
        (*edited("descend", "return", "slopes.clear()\nreturn"), "changes `slopes`"),
        (*edited("sigmoid", "= weighted_sum", "= max(weighted_sum, -500)"), "clamped"),
        (
            *edited(
                "logit",
                "return log(output / (1 - output))",
                "import math\nreturn 2 * math.atanh(2 * output - 1)",
            ),
            "the fault is rounding",
        ),
    ],
)
def test_the_cause_is_told(name, body, words):
    assert words in told(name, body)


@pytest.mark.parametrize("name", [name for name in BEGINNER if "\nfor " in BEGINNER[name]])
def test_a_return_inside_the_loop_is_told_in_every_exercise(name):
    lines = BEGINNER[name].strip().split("\n")
    loop = max(n for n, line in enumerate(lines) if line.startswith("for "))
    end = next(n for n, line in enumerate(lines) if n > loop and not line.startswith(" "))
    body = "\n".join(lines[:end] + [f"    {line}" for line in lines[end:]])
    assert "only the loop's first entry" in told(name, body)


@pytest.mark.parametrize("header", ["def norm():", "def norm(self, v):"])
def test_a_changed_def_line_is_shown_as_it_was(header):
    message = told("Vector.norm", "return 1", ("def norm(self) -> float:", header))
    assert "`def norm(self) -> float:`" in message


def test_a_body_under_an_overload_line(tmp_path):
    workspace = released(tmp_path) / "all"
    path, line = workspace / "my_perceptron/matrix.py", "other: Vector) -> Vector:"
    body = "\n        return Vector([row.dot(other) for row in self.rows])"
    path.write_text(path.read_text("utf-8").replace(f"{line} ...", line + body), "utf-8")
    [result] = check(workspace, [find_exercise("matmul")])
    assert result.status == "failed"
    assert "under an `@overload` line" in result.message


@pytest.mark.parametrize("nudged", ["(at(h) - at(-h)) / (2 * h)", "(at(h) - at(0)) / h"])
@pytest.mark.parametrize("h", [1e-4, 1e-5, 1e-7])
def test_finite_differences_are_not_a_backward_pass(nudged, h):
    body = f"""
from my_perceptron import forward, loss
batch, h = list(zip(passed.activations[0].transpose(), passed.labels)), {h}
def slope(k, i, j):
    def at(h):
        layers = list(network.layers)
        rows = [[*row, b] for row, b in zip(layers[k].weights, layers[k].bias)]
        rows[i][j] += h
        layers[k] = Layer(Matrix(row[:-1] for row in rows), Vector(row[-1] for row in rows))
        return loss(forward(Network(layers), batch))
    return {nudged}
found = []
for k, (units, inputs) in enumerate(layer.weights.shape for layer in network.layers):
    weights = Matrix([slope(k, i, j) for j in range(inputs)] for i in range(units))
    found.append(Gradient(weights, Vector(slope(k, i, -1) for i in range(units))))
return found
"""
    assert "This exercise asks for a backward pass" in told("gradients", body)


def test_the_first_wrong_step_shows_the_arithmetic():
    assert (
        "First wrong step: epoch 1, example 1. With w = (0, 0), b = 0 and x = (2, 3), z is 0 and "
        "the error is 1 - 0. That gives w = (2, 3), b = 1, and you have w = (1, 1), b = 0."
    ) in told(*edited("train_perceptron", "[0] * len", "[1] * len"))


@pytest.mark.parametrize(
    ("name", "body", "untrue"),
    [
        ("Vector.norm", "return 25", "squared"),  # it fits the first example only
        ("Vector.dot", "return 3", "first entry"),
        ("sigmoid", "return 0.11920292202211755", "1 minus"),
        (
            "Vector.norm",
            "return sum(x * x for x in self) if len(self) < 9 else 1",
            ": your answer is always",
        ),
        (*edited("Vector.__add__", "other[i]", "other[0]"), "inside the loop"),
        (*edited("Perceptron.updated", "* error", "* label * abs(error)"), "no difference"),
    ],
)
def test_nothing_is_said_that_an_input_denies(name, body, untrue):
    assert untrue not in told(name, body).replace("is always right", "")


@pytest.mark.parametrize(
    "answer",
    [
        "float('nan')",
        "10**5000",
        "list(range(10**5))",
        "'x' * 10**5",
        "[[], [None, {1: 2}]]",
        "(loop := [], loop.append(loop))[0]",
        "Matrix([[1e308] * 40] * 40)",
        "Network([Layer(Matrix([[1] * 9] * 9), Vector([1] * 9))] * 3)",
        "print('hello ' * 999)",
        "ValueError",
    ],
)
@pytest.mark.parametrize("name", ["Vector.norm", "Matrix.inverse", "train_perceptron", "descend"])
def test_any_answer_gets_a_short_message(name, answer):
    body = f"from my_perceptron import Layer, Matrix, Network, Vector\nreturn {answer}"
    assert "\nExpected: " in told(name, body)


def test_an_endless_loop_on_a_later_input_does_not_hide_the_first_fault():
    assert "Got:      -" in told("Vector.norm", "while len(self) == 9: pass\nreturn -sum(self)")


def test_the_summary_gets_words_for_an_unnamed_mistake():
    name = "Perceptron.updated"
    files = files_with({name: SLIPS[name, "never update the bias"]})
    sources = {f"my_perceptron/{file}": text.encode() for file, text in files.items()}
    [result] = check_here(sources, [find_exercise(name)])
    assert result.mistake.startswith('were told "`bias` never moves')


OWN = '''
from perceptron_from_scratch import Vector
from perceptron_from_scratch.exercises import exercise

def points(random):
    return Vector([random.randint(-4, 4), random.randint(1, 4)]) * random.choice([0, 1, 1, 2])

@exercise(inputs=lambda random: (points(random), random.randint(1, 5)))
def stretched(vector: Vector, length: int) -> Vector:
    """The vector of this length that points the same way. Raises ValueError if there is none."""
    if vector.norm() == 0:
        raise ValueError("no direction")
    return length * vector / vector.norm()

@exercise(inputs=lambda random: (random.randint(-30, 30),))
def described(number: int) -> dict:
    """The number's sign, in words, and its size."""
    return {"sign": "minus" if number < 0 else "plus", "size": abs(number)}
'''


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("stretched", " / vector.norm()", "", "the right one times `vector.norm()`"),
        ("stretched", "length * ", "", "right only when `length` is 1"),
        ("stretched", "vector.norm() == 0", "False", "ValueError when `vector` is all zeros"),
        ("described", '"size"', '"length"', "lacks the key 'size'"),
        ("described", "plus", "Plus", "`sign` differs only in capital letters"),
        ("described", "abs(number)", "number", "only when `number` is negative"),
    ],
)
def test_an_instructors_exercise_is_explained_too(tmp_path, name, old, new, words):
    (tmp_path / "own.py").write_text(OWN)
    assignment = record(tmp_path / "own.py")
    [exercise] = [exercise for exercise in assignment.exercises if exercise.name == name]
    stubs = handout_files(assignment)[exercise.file]
    files = {exercise.file: with_body(stubs, name, body_of(OWN, name).replace(old, new)).encode()}
    [result] = check_here(files, [exercise], examples=assignment.examples)
    assert words in result.message
