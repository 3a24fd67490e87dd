"""The folder that a learner works in."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from .catalogue import EXERCISES, LEARNER_PACKAGE, TEXTBOOK, Exercise
from .source import LIBRARY, stub_body, with_body

ASSIGNMENT = "assignment.json"
FORMAT = 1

_PYTEST_INI = "[pytest]\ntestpaths = tests\npythonpath = .\naddopts = --tb=short\n"

_CONFTEST = f'''\
"""These tests are of your code, so it may not hand its work to NumPy or to the solution."""

import sys

sys.modules["numpy"] = sys.modules["{LIBRARY.name}"] = None
'''

_README = """\
# Your perceptron

`my_perceptron/` is the textbook's library, with the bodies of the functions below taken out.
Read an exercise's chapter and its docstring, then replace its `raise NotImplementedError` line.

Type these in this folder:

| Command | What it does |
|---|---|
| `perceptron run {chapter}` | read a chapter |
| `perceptron check` | mark your work, and explain the first thing to fix |
| `perceptron check --watch` | the same, each time you save |
| `perceptron hint {name}` | a hint; add `2` or `3` for a stronger one |
| `pytest tests/test_{module}.py` | the same tests, with whatever your code prints |
| `perceptron run {chapter} --using .` | run a chapter on your own code |

`perceptron check` marks each exercise with the library's code standing in for all the others, so
you can work in any order. `pytest` and `--using` run your functions together, so they need the
earlier exercises too. To try things out, start `python` in this folder and import from
`my_perceptron`, as in `from my_perceptron import Vector`.

You may add helper functions and files, and import from Python's standard library. NumPy and the
solution (`perceptron_from_scratch`) are off limits. Leave the finished functions as they are: the
checker uses its own copy of them. You need no name that begins with an underscore.

| | Exercise | File | Chapter |
|---|---|---|---|
"""


def exercises_in(chapters: str) -> list[Exercise]:
    """The exercises of chapters written like "4", "1-10" or "1-4,11"."""
    numbers: set[int] = set()
    for part in chapters.split(","):
        if not (match := re.fullmatch(r"\s*(\d{1,3})\s*(?:[-\u2013]\s*(\d{1,3})\s*)?", part)):
            raise ValueError(f"Give the chapters like 4, 1-10 or 1-4,11, not {chapters!r}.")
        numbers.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    if chosen := [exercise for exercise in EXERCISES if exercise.chapter in numbers]:
        return chosen
    having = ", ".join(map(str, dict.fromkeys(exercise.chapter for exercise in EXERCISES)))
    raise ValueError(f"There are no exercises in {chapters}. These chapters have some: {having}.")


def create_workspace(folder: Path, exercises: Sequence[Exercise] = EXERCISES) -> None:
    """Write a workspace, or nothing at all if any of its files is there already."""
    files = {f"{LEARNER_PACKAGE}/{m}.py": _stubbed(m, exercises) for m in ("__init__", *TEXTBOOK)}
    for module in dict.fromkeys(exercise.module for exercise in exercises):
        files[f"tests/test_{module}.py"] = _tests(module, exercises)
    files["tests/support.py"] = _read("exercises/suite/support.py")
    files["tests/__init__.py"] = ""
    files["tests/conftest.py"] = _CONFTEST
    files["pytest.ini"] = _PYTEST_INI
    files["README.md"] = _README.format(**exercises[0]._asdict()) + "".join(
        f"| {position} | `{exercise.name}` | {exercise.file} | {exercise.chapter:02} |\n"
        for position, exercise in enumerate(exercises, 1)
    )
    assignment = {"format": FORMAT, "exercises": [exercise.name for exercise in exercises]}
    files[ASSIGNMENT] = json.dumps(assignment, indent=2) + "\n"

    for name in sorted({name.split("/")[0] for name in files}):
        if (folder / name).exists():
            raise ValueError(f"{folder / name} exists, so nothing was written. Name a new folder.")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)


def find_workspace(folder: Path) -> Path:
    """The workspace that this folder is, or is directly inside."""
    for candidate in (folder.resolve(), folder.resolve().parent):
        if folder.is_dir() and (candidate / LEARNER_PACKAGE).is_dir():
            return candidate
    raise ValueError(
        f"{folder.resolve()} is not a workspace: it has no {LEARNER_PACKAGE} folder. "
        "Name your workspace's folder, or make one with `perceptron start DIR`."
    )


def assigned(workspace: Path) -> list[Exercise]:
    """The exercises that a workspace's assignment file lists."""
    path = workspace / ASSIGNMENT
    cure = "`perceptron start` writes one that you can copy."
    try:
        assignment = json.loads(path.read_bytes())
        version = int(assignment["format"])
        names = set(assignment["exercises"]) if version <= FORMAT else set()
    except FileNotFoundError:
        raise ValueError(f"{path} is missing. {cure}") from None
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError(f"{path} is damaged ({type(error).__name__}: {error}). {cure}") from None
    if version > FORMAT:
        raise ValueError(f"{path} has format {version}. Update perceptron-from-scratch to read it.")
    unknown = names - {exercise.name for exercise in EXERCISES}
    if unknown or not names:
        problem = f"unknown exercises: {', '.join(sorted(map(str, unknown)))}"
        raise ValueError(f"{path} lists {problem if unknown else 'no exercises'}. {cure}")
    return [exercise for exercise in EXERCISES if exercise.name in names]


def _read(name: str) -> str:
    return (LIBRARY / name).read_text(encoding="utf-8")


def _stubbed(module: str, exercises: Sequence[Exercise]) -> str:
    source = _read(f"{module}.py")
    for exercise in exercises:
        if exercise.module == module:
            source = with_body(source, exercise.name, stub_body(exercise))
    return source


def _tests(module: str, exercises: Sequence[Exercise]) -> str:
    """The suite's file, turned on the learner's package, less the classes not assigned."""
    source = _read(f"exercises/suite/test_{module}.py").replace(LIBRARY.name, LEARNER_PACKAGE)
    for exercise in set(EXERCISES) - set(exercises):
        source = re.sub(rf"(?s)\n\nclass {exercise.test_class}:.*?(?=\n\n\S|\Z)", "", source)
    return source
