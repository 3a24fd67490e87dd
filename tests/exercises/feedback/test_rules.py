"""Which rule speaks of which mistake. What it says is recorded in messages.txt."""

import pytest
from course.beginner import BEGINNER
from course.slips import SLIPS, edited
from course.transcript import checked

from perceptron_from_scratch.exercises import check_here, handout_files, record
from perceptron_from_scratch.exercises.feedback.rules import RULES
from perceptron_from_scratch.exercises.feedback.rules.known_mistakes import MISTAKES
from perceptron_from_scratch.exercises.source import body_of, with_body

CASES = [  # a rule, an exercise, and a body that the rule explains
    ("changed_def_line", "Vector.norm", "def norm():\n    return 1"),
    ("changed_def_line", "Vector.norm", "def norm(self, v):\n    return 1"),
    ("known_mistake", "step", "return 0 if weighted_sum < 0 else 1"),
    ("changed_argument", *edited("descend", "return", "slopes.clear()\nreturn")),
    ("missing_guard", *edited("Vector.dot", "raise ", "")),
    ("extreme_case", "sigmoid", "return 1 / (1 + 2.718281828459045**-weighted_sum)"),
    ("own_guard", *edited("Vector.dot", "!=", "==")),
    ("python_error", "Vector.norm", "return self.entries"),
    ("return_inside_loop", "Vector.norm", "for x in self:\n    return abs(x)"),
    ("value_thrown_away", "Layer.__call__", "z = self.weights @ inputs\nz + self.bias\nreturn z"),
    ("method_not_called", *edited("accuracy", "predict(features)", "predict")),
    (
        "method_not_called",
        *edited("gradients", "return found", "found.reverse\nreturn found[::-1]"),
    ),
    ("broken_swap", *edited("Matrix.inverse", "return", "a = d\nd = a\nreturn")),
    ("reversed_list", *edited("gradients", "return found", "return found[::-1]")),
    ("rounding", "sigmoid_slope", "return round(output * (1 - output), 2)"),
    ("wrong_kind", "Vector.__add__", "return [a + b for a, b in zip(self, other)]"),
    ("rearranged", *edited("Vector.__add__", "Vector(sums)", "Vector(sums[::-1])")),
    ("wrong_kind", "step", "return 2 if weighted_sum > 0 else None"),
    ("shared_rows", *edited("Matrix.transpose", " for _ in range(width)]", "] * width")),
    ("unused_entries", "Vector.norm", "return abs(self[0])"),
    ("steady_relation", *edited("gradients", "E.row_sums()", "E.row_sums() / n")),
    ("unused_input", "Perceptron.predict", "return int(self.bias > 0)"),
    ("occasional_relation", *edited("Perceptron.updated", "* error", "* label * abs(error)")),
    ("compound_relation", "Vector.dot", "return sum(self) * sum(other)"),
    ("small_edit", *edited("Vector.norm", "total = 0", "total = 1")),
    ("small_edit", *edited("logit", "(1 - output)", "(1 + output)")),
    ("missing_return", "step", "print(int(weighted_sum > 0))"),
    ("missing_return", *edited("gradients", "return found", "return found.reverse()")),
    ("values_on_the_line", "Vector.norm", "return self[len(self)]"),
    ("when_it_crashes", "step", "return {True: 1}[weighted_sum > 0] if weighted_sum else 0"),
    ("when_it_is_wrong", "step", "return int(weighted_sum >= 1)"),
]


@pytest.mark.parametrize(("rule", "name", "body"), CASES)
def test_the_rule_speaks(rule, name, body):
    assert rule in checked(name, body).rules


def test_every_rule_has_a_case():
    assert {rule.__name__ for rule in RULES} == {rule for rule, _, _ in CASES}


def test_every_known_mistake_has_a_slip():
    assert {(mistake.exercise, mistake.habit) for mistake in MISTAKES} <= set(SLIPS)


@pytest.mark.parametrize("name", [name for name in BEGINNER if "\nfor " in BEGINNER[name]])
def test_a_return_inside_the_loop_is_told_in_every_exercise(name):
    lines = BEGINNER[name].strip().split("\n")
    loop = max(n for n, line in enumerate(lines) if line.startswith("for "))
    end = next(n for n, line in enumerate(lines) if n > loop and not line.startswith(" "))
    body = "\n".join(lines[:end] + [f"    {line}" for line in lines[end:]])
    assert "return_inside_loop" in checked(name, body).rules


@pytest.mark.parametrize(
    ("rule", "name", "body"),
    [
        ("compound_relation", "Vector.norm", "return 25"),  # the square of the first example's
        ("unused_entries", "Vector.dot", "return 3"),
        (
            "unused_input",
            *edited("gradients", "A.map(sigmoid_slope)", "A.map(abs).map(sigmoid)"),
        ),  # it is all sigmoids
        ("steady_relation", "Vector.norm", "return self.dot(self) if len(self) < 9 else 1"),
        ("return_inside_loop", *edited("Vector.__add__", "other[i]", "other[0]")),
        ("unused_input", *edited("Perceptron.updated", "* error", "* label * abs(error)")),
    ],
)
def test_nothing_is_said_that_an_input_denies(rule, name, body):
    result = checked(name, body)
    assert result.status == "failed"
    assert rule not in result.rules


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
    assert "rounding" in checked("gradients", body).rules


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
    ("name", "old", "new", "rule"),
    [
        ("stretched", " / vector.norm()", "", "steady_relation"),
        ("stretched", "length * ", "", "steady_relation"),
        ("stretched", "vector.norm() == 0", "False", "missing_guard"),
        ("described", '"size"', '"length"', "wrong_kind"),
        ("described", "plus", "Plus", "wrong_kind"),
        ("described", "abs(number)", "number", "small_edit"),
    ],
)
def test_an_instructors_exercise_is_explained_too(tmp_path, name, old, new, rule):
    (tmp_path / "own.py").write_text(OWN)
    assignment = record(tmp_path / "own.py")
    [exercise] = [exercise for exercise in assignment.exercises if exercise.name == name]
    stubs = handout_files(assignment)[exercise.file]
    files = {exercise.file: with_body(stubs, name, body_of(OWN, name).replace(old, new)).encode()}
    [result] = check_here(files, [exercise], examples=assignment.examples)
    assert rule in result.rules
