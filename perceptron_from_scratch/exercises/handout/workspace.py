"""The folder that a learner works in."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...common import InputError, chapters_in, write_files
from ..assignment import ASSIGNMENT, EXTRA, Assignment, in_order, read_assignment
from ..cases import Case
from ..catalogue import EXERCISES, LEARNER_PACKAGE, PUBLIC, PUZZLES, Exercise
from ..source import LIBRARY
from ..suite import tests_for
from .stubs import extra_file, puzzles_file, stub, stub_file

README = "README.md"
INIT = {
    f"{LEARNER_PACKAGE}/__init__.py": f'''\
"""Your own perceptron library: your code for the exercises, and the book's for everything else."""

from {LIBRARY.name}.exercises import complete

complete(__name__)
''',
    "tests/__init__.py": "",
}

_PYTEST_INI = "[pytest]\ntestpaths = tests\npythonpath = .\naddopts = --tb=short\n"
_RECORDED = 4  # worked examples in each exercise's tests

_README = """\
# Your perceptron

`my_perceptron/` has a stub for each function below. The installed library supplies everything
else. Read an exercise's chapter and its docstring, then replace its `raise NotImplementedError`
line.

Type these in this folder:

| Command | What it does |
|---|---|
| `perceptron run {chapter}` | read a chapter |
| `perceptron check` | mark your work, and explain the first thing to fix |
| `perceptron check --watch` | the same, each time you save |
| `perceptron check --save pictures` | also draw what each puzzle's answer does |
| `perceptron hint` | a hint for your next exercise |
| `perceptron hint {name} 2` | a stronger hint for that one; `3` is the strongest |
| `pytest tests/test_{module}.py` | the same checks, as unit tests |
| `perceptron run {chapter} --using .` | run a chapter on your own code |

`perceptron check` marks each exercise with the library's code standing in for all the others, so
you can work in any order. `--using`, and the worked examples in `tests/`, run your functions
together, so they need the earlier exercises too. To try things out, start `python` in this folder
and import from `my_perceptron`, as in `from my_perceptron import Vector`.

You may add helper functions and files, and import from Python's standard library. Inside your
answers, NumPy and the solution (`perceptron_from_scratch`) are off limits. You need no name that
begins with an underscore.

Those in `puzzles.py` have no formula to type: you work out the weights, and any that do the job
pass. Each one's chapter works a small case by hand.

## What to hand in

Run `perceptron check` one last time. Then zip this whole folder, and hand in the zip. If your
course takes only loose files, send every `.py` file in `my_perceptron/`, and any helper file of
your own, without renaming them. Your work may be marked on other inputs than the ones tried here.

## The exercises

| | Exercise | File | Chapter |
|---|---|---|---|
"""


def exercises_in(chapters: str, only_puzzles: bool = False) -> list[Exercise]:
    """The exercises of chapters written like "4", "1-10" or "1-4,11"."""
    among, noun = (PUZZLES, "puzzles") if only_puzzles else (EXERCISES, "exercises")
    numbers = chapters_in(chapters, {exercise.chapter for exercise in among}, noun)
    return list(in_order([exercise for exercise in among if exercise.chapter in numbers]))


def handout_files(assignment: Assignment) -> dict[str, str]:
    """Every file of a new workspace, by its path."""
    files = dict(INIT)
    for module, exercises in by_module(assignment.exercises).items():
        files[exercises[0].file] = module_file(exercises, assignment)
        files[f"tests/test_{module}.py"] = tests_file(exercises, assignment)
    first = assignment.exercises[0]
    readme = _README.format(name=first.name, module=first.module, chapter=first.chapter or 1)
    files[README] = readme + readme_rows(assignment)
    return files | {"pytest.ini": _PYTEST_INI, ASSIGNMENT: assignment.to_json()}


def by_module(exercises: Sequence[Exercise]) -> dict[str, list[Exercise]]:
    return {e.module: [other for other in exercises if other.module == e.module] for e in exercises}


def module_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    module = exercises[0].module
    if exercises[0].is_puzzle:
        return puzzles_file(exercises)
    return extra_file(exercises, assignment) if module == EXTRA else stub_file(module, exercises)


def readme_rows(assignment: Assignment) -> str:
    return "".join(
        f"| {position} | `{e.name}` | {e.file} | {f'{e.chapter:02}' if e.chapter else 'extra'} |\n"
        for position, e in enumerate(assignment.exercises, 1)
    )


def tests_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    """Tests that hold only calls and their answers, as working those out would give them away."""
    classes, names = [], set()
    for exercise in exercises:
        lines = _docstring_test(exercise) if exercise.is_puzzle else _recorded(exercise, assignment)
        names |= set(re.findall(r"(?<![.\w])\w+", "\n".join(lines)))
        classes.append(
            f"class {exercise.test_class}:\n    def test_worked_examples(self):\n"
            + "".join(f"        {line}\n" for line in lines)
            + f'\n    def test_every_input(self):\n        verify("{exercise.name}", __file__)\n'
        )
    offered = {*PUBLIC, *(exercise.name for exercise in exercises)}
    imports = "import pytest\n" if "pytest" in names else ""
    imports += f"from {LEARNER_PACKAGE} import {', '.join(sorted(names & offered))}\n"
    imports += f"from {LIBRARY.name}.exercises import close, verify\n"
    return "\n\n".join([imports, *classes])


def _recorded(exercise: Exercise, assignment: Assignment) -> list[str]:
    tests = tests_for(exercise, 0, assignment.examples)
    cases = [case for cases in tests.values() for case in cases]
    guards = [case for case in cases if isinstance(case.expected, type)]
    shown = [case for case in next(iter(tests.values())) if case not in guards][:_RECORDED]
    return [line for case in shown + guards[:1] for line in _assertion(case)]


def _docstring_test(exercise: Exercise) -> list[str]:
    examples = re.findall(r'>>> (.*)(?:\n +([^ >"].*))?', stub(exercise))
    return [f"assert close({code}, {value})" if value else code for code, value in examples]


def _assertion(case: Case) -> list[str]:
    if isinstance(case.expected, type):
        return [f"with pytest.raises({case.expected.__name__}):", f"    {case.text}"]
    tolerance = f", {case.tolerance}" if case.tolerance > 1e-9 else ""
    return [f"got = {case.text}", f"assert close(got, {case.expected!r}{tolerance})"]


def create_workspace(folder: Path, assigned: Assignment | Sequence[Exercise] = EXERCISES) -> None:
    """Write a workspace, or nothing at all if any of its files is there already."""
    files = handout_files(
        assigned if isinstance(assigned, Assignment) else Assignment(tuple(assigned))
    )
    for name in sorted({name.split("/")[0] for name in files}):
        if (folder / name).exists():
            grow = " To add exercises to it, use --add." if (folder / ASSIGNMENT).exists() else ""
            raise InputError(
                f"{folder / name} exists, so nothing was written. Name a new folder.{grow}"
            )
    write_files(folder, files)


def find_workspace(folder: Path) -> Path:
    """The workspace that this folder is, or is directly inside."""
    for candidate in (folder.resolve(), folder.resolve().parent):
        if folder.is_dir() and (candidate / LEARNER_PACKAGE).is_dir():
            return candidate
    raise InputError(
        f"{folder.resolve()} is not a workspace: it has no {LEARNER_PACKAGE} folder. "
        "Name your workspace's folder, or make one with `perceptron start DIR`."
    )


def assigned(workspace: Path) -> list[Exercise]:
    """The exercises that a workspace's assignment file lists."""
    return list(read_assignment(workspace).exercises)
