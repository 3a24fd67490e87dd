"""What a workspace's own files call: `my_perceptron/__init__.py`, and its tests."""

import sys
from pathlib import Path
from typing import Any

from ..assignment import read_assignment
from ..cases import same
from ..handout.migration import read_work
from ..marking.pool import check
from ..running.learner import MODULES, Learner
from .twin import twin_library


def complete(package: str) -> None:
    """Fill the learner's package with a twin of the library, which has their exercises in it."""
    module = sys.modules[package]
    workspace = Path(module.__path__[0]).parent
    exercises = read_assignment(workspace).exercises
    learner = Learner(read_work(workspace), exercises, str(workspace), twin_library())
    learner.graft(exercises).apply()
    learner.module(package)  # what the learner's own files get when they import the package
    vars(module).update({m: learner.module(f"{package}.{m}") for m in MODULES})
    vars(module).update(learner.names(), __all__=list(learner.names()))
    sys.modules[package] = module


def close(got: Any, expected: Any, tolerance: float = 1e-9) -> bool:
    """Are these the same kind of thing, holding the same numbers apart from rounding?"""
    return same(got, expected, tolerance)


def verify(name: str, test_file: str) -> None:
    """Fail unless `perceptron check` passes this exercise, in the workspace that has this test."""
    __tracebackhide__ = True  # pytest then points at the test, and not at this file
    workspace = Path(test_file).resolve().parent.parent
    assignment = read_assignment(workspace)
    for result in check(workspace, assignment.exercises, examples=assignment.examples, only=name):
        if not result.score:
            raise AssertionError(result.message)
