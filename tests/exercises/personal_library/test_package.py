"""`my_perceptron`, as a learner's scripts and tests import it."""

import re
import subprocess
import sys

import pytest
from course import run_pytest, solve
from course.beginner import BEGINNER, solutions

from perceptron_from_scratch.book import find_page
from perceptron_from_scratch.exercises import EXERCISES, exercises_in


@pytest.fixture
def workspace(tmp_path, command):
    assert command("start", tmp_path / "my wörk")[0] == 0
    return tmp_path / "my wörk"


def run_python(folder, code):
    ran = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    return (ran.stdout + ran.stderr).strip()


def test_plain_pytest_tests_the_learners_code(workspace):
    chosen = "worked_examples or TestTanhSlope or TestStep"
    assert run_pytest(workspace, "-k", chosen)[-1].startswith(f"{len(EXERCISES) + 2} failed,")
    solve(workspace, solutions(EXERCISES) | {"tanh_slope": "return 1 - output"})
    lines = run_pytest(workspace, "-k", chosen)
    assert lines[-1].startswith(f"2 failed, {len(EXERCISES)} passed,")
    assert all("TestTanhSlope" in line for line in lines if line.startswith("FAILED"))


def test_what_is_not_assigned_comes_from_the_library(tmp_path, command):
    command("start", tmp_path, "--chapters", "7")
    solve(tmp_path, solutions(exercises_in("7")))
    assert "3 of 3 passed" in command("check", tmp_path)[1]
    assert run_pytest(tmp_path)[-1].startswith("6 passed")


def test_the_package_runs_the_learners_code_and_leaves_the_library_alone(workspace):
    solve(workspace, {"Vector.dot": "print('mine'); return 7", "sigmoid": "return 0.25"})
    code = """if True:
        from my_perceptron import *
        from my_perceptron.vector import Vector as Same
        import perceptron_from_scratch as book
        print(Vector([1]) @ Same([2]), book.Vector([1]) @ book.Vector([2]))
        print(Layer(Matrix([[1]]), Vector([0])).activation(0), book.sigmoid(0))
        Vector([1]).norm()"""
    lines = run_python(workspace, code).splitlines()
    assert lines[:3] == ["mine", "7 2.0", "0.25 0.5"]
    assert lines[-1] == "NotImplementedError: Vector.norm"


def test_a_learners_objects_work_wherever_the_librarys_do(workspace):
    solve(workspace, BEGINNER)
    code = """if True:
        import copy, pickle
        import my_perceptron as my
        import perceptron_from_scratch as book
        from perceptron_from_scratch import drawing as draw, tables

        data = my.logic_gate("or")
        network = my.train_network(data, hidden=(2,), epochs=5).network
        many = my.random_softmax_network([2, 3, 2], activation=my.relu)
        models = [my.train_perceptron(data).best, my.train_multiclass(data).best, network, many]
        for number, model in enumerate(models):
            tables.save_model(model, f"{number}.json")
            assert tables.load_model(f"{number}.json") == model
            assert copy.deepcopy(model) == pickle.loads(pickle.dumps(model)) == model
            assert book.accuracy(model, data) == my.accuracy(model, book.logic_gate("or"))
        assert network.layers[0].activation is my.sigmoid is not book.sigmoid
        assert len(book.decision_curve(network)) == len(my.decision_curve(network))
        next(book.training_epochs(network, data))
        mine, theirs = my.Vector([1, 2]), book.Vector([3, 5])
        assert theirs - mine == -(mine - theirs) and theirs @ mine == mine @ theirs == 13
        draw.arrow(draw.figure("An arrow")[0], mine)
        print("done")"""
    assert run_python(workspace, code) == "done"


def test_chapter_28s_script_reads_digits_with_the_learners_backward_pass(tmp_path, command):
    [script] = re.findall(
        r"(?ms)^# ```python\n(.*?)^# ```", find_page("28").path.read_text("utf-8")
    )
    command("start", tmp_path / "w", "--chapters", "26")
    bodies = solutions(exercises_in("26"))
    solve(tmp_path / "w", bodies | {"descend": f"print('mine')\n{bodies['descend']}"})
    *calls, score = run_python(tmp_path / "w", re.sub(r"(?m)^# ?", "", script)).split()
    assert set(calls) == {"mine"} and float(score) > 0.8
