"""Loading a learner's files: their helpers and imports, and files that cannot be read."""

import pytest
from course import formulas_in, reference_files
from course.work import VECTORS, failures, work

from perceptron_from_scratch.exercises import EXERCISES, check_here, notes_of


def test_the_librarys_own_files_pass_as_a_workspace():
    files = {
        f"my_perceptron/{f}": f"import math\n{s}".encode() for f, s in reference_files().items()
    }
    assert failures(check_here(files, formulas_in("all"))) == {}


def test_the_learners_helpers_and_imports_work():
    bodies = {
        "Vector.norm": "return math.sqrt(self.squared())",
        "Matrix.transpose": "from .vector import flip\nreturn Matrix(flip(self))",
        "step": "from .mine import positive\nreturn positive(weighted_sum)",
        "sigmoid_slope": "from beside import rest\nreturn output * rest(output)",
        "Perceptron.predict": "from my_perceptron import step\n"
        "return step(self.weighted_sum(features))",
    }
    vector = "    def squared(self):\n        return self.dot(self)\n"
    vector += "import math\ndef flip(rows):\n    return zip(*rows)"
    files = work(bodies, vector=vector, mine="def positive(z):\n    return int(z > 0)")
    files["beside.py"] = b"def rest(p):\n    return 1 - p\n"
    assert failures(check_here(files, EXERCISES)) == {}


@pytest.mark.parametrize(
    ("tail", "words"),
    [
        ("def broken(:", "SyntaxError"),
        ("if True:\nprint(1)", "IndentationError"),
        ("from __future__ import annotations", "SyntaxError"),
    ],
)
def test_a_broken_file_costs_only_its_own_exercises(tail, words):
    files = work(vector=tail)
    failed = failures(check_here(files, EXERCISES))
    assert set(failed) == {exercise.name for exercise in EXERCISES if exercise.module == "vector"}
    for result in failed.values():
        assert result.kind == "unreadable" and words in result.message
        assert result.place.line == files["my_perceptron/vector.py"].count(b"\n")


def test_a_file_saved_as_utf_16_is_named_with_the_cure():
    files = work()
    files["my_perceptron/matrix.py"] = files["my_perceptron/matrix.py"].decode().encode("utf-16")
    results = check_here(files, VECTORS)
    assert set(failures(results)) == {"Matrix.transpose", "Matrix.__matmul__"}
    assert notes_of(results)[0].kind == "encoding" and "Save As" in results[2].message


def test_a_missing_file_or_function_is_named():
    files = {path: data.replace(b"def norm(", b"def length(") for path, data in work().items()}
    del files["my_perceptron/matrix.py"]
    failed = failures(check_here(files, VECTORS))
    assert set(failed) == {"Vector.norm", "Matrix.transpose", "Matrix.__matmul__"}
    assert {result.kind for result in failed.values()} == {"missing"}
    assert "matrix.py is missing" in failed["Matrix.transpose"].message
    assert "does not define Vector.norm" in failed["Vector.norm"].message


@pytest.mark.parametrize("ending", [b"\r", b"\r\n"])
def test_any_line_ends_give_the_same_results(ending):
    files = work({"Vector.norm": "return self.x"}, VECTORS)
    saved = {path: b"\xef\xbb\xbf" + data.replace(b"\n", ending) for path, data in files.items()}
    assert check_here(saved, VECTORS) == check_here(files, VECTORS)
