"""Workspaces of every release keep their marks, whatever becomes of the library's internals."""

import json
import os
import re
import shutil
import subprocess
import sys
from types import CodeType

import pytest
from course import bodies_in, released, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises.catalogue import EXERCISES, TEXTBOOK
from perceptron_from_scratch.exercises.handout.workspace import (
    assigned,
    create_workspace,
    exercises_in,
)
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.exercises.running import lent
from perceptron_from_scratch.exercises.running.graft import library_function
from perceptron_from_scratch.exercises.source import LIBRARY, read_sources

FIRST = exercises_in("1-21")


@pytest.fixture
def old(tmp_path):
    return released(tmp_path / "old")


def failed(files, exercises=FIRST):
    return [result.name for result in check_here(files, exercises) if not result.score]


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_each_of_a_releases_files_passes_alone(old):
    files = read_sources(old / "own_bodies")
    for file in {exercise.file for exercise in FIRST}:
        results = check_here({file: files[file]}, [e for e in FIRST if e.file == file])
        assert all(result.score and result.identical and not result.notes for result in results)


def test_any_releases_bodies_pass_in_a_new_stub(old, tmp_path):
    create_workspace(tmp_path / "new")
    for bodies in [bodies_in(LIBRARY), bodies_in(old / "own_bodies/my_perceptron", FIRST)]:
        results = check_here(read_sources(solve(tmp_path / "new", bodies)), EXERCISES)
        assert all(result.score and result.identical for result in results)
    results = check_here(read_sources(old / "beginner"), FIRST)
    assert not any(result.identical for result in results)


def test_every_name_in_the_librarys_bodies_is_public_or_lent():
    def names(code):
        inner = [part for part in code.co_consts if isinstance(part, CodeType)]
        return set(code.co_names).union(*map(names, inner))

    for exercise in EXERCISES:
        function = library_function(exercise.name)
        used = names(function.__code__) & set(function.__globals__)
        for name in used - set(lent.NAMES):
            assert library_function(name).__module__ == function.__module__, "add it to lent.py"


def test_a_new_name_in_the_library_does_not_hide_a_learners_helper(old):
    folder = old / "beginner"
    solve(
        folder,
        {
            "sigmoid_slope": "return tanh_slope(output) * relu_slope(output, 1)",
            "step": "from .tuning import tanh\nreturn tanh(weighted_sum)",
            "logit": "from . import winner\nreturn winner.odds(output)",
            "accuracy": "return Epoch(model, examples).score + perceptron_epochs()",
        },
    )
    package = folder / "my_perceptron"
    append(
        package / "activations.py",
        "def tanh_slope(p): return p\ndef relu_slope(p, a): return a - p\n",
    )
    (package / "tuning.py").write_text("def tanh(z): return int(z > 0)")
    (package / "winner.py").write_text(
        "from math import log\ndef odds(p): return log(p) - log(1 - p)"
    )
    append(
        package / "perceptron.py",
        "def perceptron_epochs(): return 0\n"
        "class Epoch:\n    def __init__(self, model, pairs):\n"
        "        right = [model.predict(x) == y for x, y in as_examples(pairs)]\n"
        "        self.score = sum(right) / len(right)\n",
    )
    assert failed(read_sources(folder)) == []


def test_a_helper_method_and_the_librarys_of_the_same_name_do_not_meet(tmp_path):
    exercises = exercises_in("24")
    create_workspace(tmp_path, exercises)
    solve(tmp_path, {e.name: BEGINNER[e.name] for e in exercises})
    path = tmp_path / "my_perceptron/multiclass.py"
    path.write_text(
        path.read_text().replace("self.weighted_sums(features)", "self.weighted_sums()(features)")
    )
    append(
        path,
        "\n    def weighted_sums(self):\n        return lambda x: self.weights @ x + self.bias\n",
    )
    assert failed(read_sources(tmp_path), exercises) == []


def rewritten_library(folder):
    """A copy in which every private name and file is renamed, and no body is as it was."""
    library = folder / LIBRARY.name
    shutil.copytree(LIBRARY, library, ignore=shutil.ignore_patterns("__pycache__", "site", "*.csv"))
    sources = {module: (LIBRARY / f"{module}.py").read_text("utf-8") for module in TEXTBOOK}
    private = "\n".join(text for module, text in sources.items() if module[0] == "_")
    hidden = {*re.findall(r"(?m)^(?:def|class) (\w+)", private), "slope_of"}
    for path in [*library.glob("*.py"), library / "exercises/textbook.py"]:
        text = re.sub(
            r"(?<![\w}])_(?=[a-zA-Z])(?!replace|asdict|fields)", "_new_", path.read_text("utf-8")
        )
        text = re.sub(rf"\b({'|'.join(hidden)})\b", r"\1_2", text)
        text = text.replace("hypot(*self)", "self.dot(self) ** 0.5").replace(
            ", hypot\nfrom op", "\nfrom op"
        )
        path.unlink()
        path.with_name(re.sub(r"^_(?=[a-z])", "_new_", path.name)).write_text(
            text.replace("    mistakes_per_epoch = []", "    mistakes_per_epoch = list()"), "utf-8"
        )
    assert "_entries" not in (library / "vector.py").read_text().replace("_new_entries", "")
    return folder


@pytest.mark.slow
def test_marks_survive_a_rewrite_of_the_librarys_internals(old, tmp_path):
    new = released(tmp_path / "new", "workspaces_format_2.zip")
    environment = os.environ | {"PYTHONPATH": str(rewritten_library(tmp_path / "later"))}

    def run(folder, *arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)

    assert "later" in run(new, "-c", f"import {LIBRARY.name} as p; print(p.__file__)").stdout
    check = (
        f"from pathlib import Path; from {LIBRARY.name}.exercises import runner, workspace as w; "
        "print([r.score for r in runner.check(Path(), w.assigned(Path()))])"
    )
    for folder in [old / "beginner", old / "own_bodies", new / "beginner", new / "own_bodies"]:
        assert json.loads(run(folder, "-c", check).stdout) == [1] * len(assigned(folder))
    assert run(new / "own_bodies", "-m", "pytest", "-k", "worked").returncode == 0
