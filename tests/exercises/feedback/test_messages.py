"""Every wrong body's status and whole message, against the record in messages.txt.

After changing the feedback, run `python tests/benchmarks/feedback.py` and read the record's diff.
"""

import re
import sys
from pathlib import Path
from statistics import median

import pytest
from course import released
from course.slips import edited
from course.transcript import RIGHT_BODIES, WRONG_BODIES, checked, sections, transcript

from perceptron_from_scratch.exercises import check, find_exercise

RECORD = sections(Path(__file__).with_name("messages.txt"))


def test_every_wrong_body_is_recorded():
    assert list(RECORD) == list(WRONG_BODIES)


@pytest.mark.parametrize(("name", "label"), WRONG_BODIES)
def test_the_message_is_as_recorded(name, label):
    if sys.version_info >= (3, 12) and "largest in size" in label:
        pytest.skip("its message shows a comprehension's variable, which 3.12 does not keep")
    assert transcript(checked(name, WRONG_BODIES[name, label])) == RECORD[name, label]


@pytest.mark.parametrize(("name", "label"), RIGHT_BODIES)
def test_a_right_body_in_an_unusual_style_passes(name, label):
    assert checked(name, RIGHT_BODIES[name, label]).status == "passed"


def test_messages_are_short():
    blocks = [re.findall(r"(?m)^    (.*)", text) for text in RECORD.values()]
    assert median(len("\n".join(lines)) for lines in blocks) <= 330
    assert max(line.count(",") for line in re.findall("rules: .*", "".join(RECORD.values()))) == 1


def test_the_message_and_the_result_point_at_the_same_line():
    result = checked(*edited("Vector.norm", "total = 0", "total = 1"))
    assert result.place.code == "total = 1"
    assert re.findall(r"line (\d+)", result.message) == [str(result.place.line)] * 2


def test_what_was_printed_is_shown():
    assert "\nIt printed: z is " in checked("step", "print('z is', weighted_sum)").message


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        (*edited("Vector.dot", 'raise ValueError("', 'print("ValueError: '), "Printing a message"),
        (*edited("Vector.dot", "raise ", "return "), "`raise`, not `return`"),
        (*edited("Matrix.inverse", "SingularMatrix", "Value"), "raises ValueError instead"),
        (*edited("sigmoid", "= weighted_sum", "= max(weighted_sum, -500)"), "held at a limit"),
        ("gradients", "return []", "is empty"),
        ("Vector.norm", "def norm():\n    return 1", "`def norm(self) -> float:`"),
    ],
)
def test_one_rule_tells_its_causes_apart(name, body, words):
    assert words in checked(name, body).message


def test_a_body_under_an_overload_line(tmp_path):
    workspace = released(tmp_path) / "all"
    path, line = workspace / "my_perceptron/matrix.py", "other: Vector) -> Vector:"
    body = "\n        return Vector([row.dot(other) for row in self.rows])"
    path.write_text(path.read_text("utf-8").replace(f"{line} ...", line + body), "utf-8")
    [result] = check(workspace, [find_exercise("matmul")])
    assert result.status == "failed"
    assert "under an `@overload` line" in result.message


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
    message = checked(name, body).message
    assert "\nExpected: " in message and len(message) <= 800
    assert not re.search(r"Layer\(Matrix.*Layer\(Matrix|Network\(", message)


def test_an_endless_loop_on_a_later_input_does_not_hide_the_first_fault():
    assert (
        checked("Vector.norm", "while len(self) == 9: pass\nreturn -sum(self)").status == "failed"
    )
