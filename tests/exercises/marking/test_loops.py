"""Functions that pass alone, and call each other for ever when they are run together."""

import pytest
from course import write_tree
from course.beginner import BEGINNER
from course.work import NORM, VECTORS, failures, work

from perceptron_from_scratch.exercises import EXERCISES, check, check_here, create_workspace


@pytest.mark.parametrize("norm", [NORM, "return sqrt(self.dot(self))"])
def test_functions_that_call_each_other_for_ever_cost_one_exercise(tmp_path, command, norm):
    dot = (
        "if len(self) != len(other): raise ValueError\n"
        "if not (any(self) and any(other)): return 0\n"
        "self.angle_to(other)\nreturn sum(a * b for a, b in zip(self, other))"
    )
    files = work({"Vector.dot": dot, "Vector.norm": norm})
    [result] = failures(check_here(files, VECTORS)).values()
    assert result.name == "Vector.dot"
    assert "Vector.dot calls Vector.angle_to, which calls" in result.message
    assert check(files, VECTORS, only="Vector.dot") == [result]
    assert check_here(files, VECTORS, only="Vector.angle_to")[0].score
    create_workspace(tmp_path, VECTORS)
    write_tree(tmp_path, files)
    printed = command("run", 4, "--using", tmp_path, "--save", tmp_path / "figures")[1]
    assert "Vector.dot calls Vector.angle_to, which calls" in printed


def test_a_loop_that_only_the_learners_versions_make_costs_one_exercise():
    bodies = {
        "sigmoid": "logit(0.5)" + BEGINNER["sigmoid"],
        "logit": "sigmoid(0)" + BEGINNER["logit"],
    }
    files = work(bodies)
    [result] = failures(check_here(files, EXERCISES)).values()
    assert "sigmoid calls logit, which calls sigmoid" in result.message
    assert check_here(files, EXERCISES, only="sigmoid") == [result]


def test_a_loop_that_only_the_librarys_version_would_make_costs_nothing():
    bodies = {
        "Vector.dot": "if len(self) == len(other) and any(self) and any(other):\n"
        "    self.angle_to(other)" + BEGINNER["Vector.dot"],
        "Vector.angle_to": BEGINNER["Vector.angle_to"]
        .replace("self.dot(other)", "sum(a * b for a, b in zip(self, other))")
        .replace("import math", "import math\nif len(self) != len(other): raise ValueError"),
    }
    assert failures(check_here(work(bodies), VECTORS)) == {}
