"""What a workspace's own files call: `my_perceptron/__init__.py`, and its tests."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from ..assignment import EXTRA, read_assignment
from ..cases import same
from ..catalogue import TEXTBOOK
from ..handout.migration import read_work
from ..running.learner import Learner
from ..source import LIBRARY

_COPY = "_textbook"


def complete(package: str) -> None:
    """Fill the learner's package with the library's names, and graft their exercises in.

    That is done to a second copy of the library, so that the first still gives right answers.
    """
    for name in [name for name in sys.modules if name.partition(".")[0] == _COPY]:
        del sys.modules[name]
    loader = SourceFileLoader(_COPY, str(LIBRARY / "__init__.py"))
    spec = ModuleSpec(_COPY, loader)
    spec.submodule_search_locations = [str(LIBRARY)]
    sys.modules[_COPY] = module_from_spec(spec)
    loader.exec_module(sys.modules[_COPY])
    import_module(f"{_COPY}.exercises.personal_library.package")._fill(package)


def _fill(name: str) -> None:
    package = sys.modules[name]
    workspace = Path(package.__path__[0]).parent
    exercises = read_assignment(workspace).exercises
    learner = Learner(read_work(workspace), exercises, str(workspace))
    learner.graft(exercises).apply()
    learner.module(name)  # what the learner's own files get when they import the package
    vars(package).update({m: learner.module(f"{name}.{m}") for m in (*TEXTBOOK, EXTRA)})
    vars(package).update(learner.names(), __all__=list(learner.names()))
    sys.modules[name] = package


def close(got: Any, expected: Any, tolerance: float = 1e-9) -> bool:
    """Are these the same kind of thing, holding the same numbers apart from rounding?"""
    return same(got, expected, tolerance)


def verify(name: str, test_file: str) -> None:
    """Fail unless `perceptron check` passes this exercise, in the workspace that has this test."""
    from ..marking.pool import check  # a browser has no other processes

    __tracebackhide__ = True  # pytest then points at the test, and not at this file
    workspace = Path(test_file).resolve().parent.parent
    assignment = read_assignment(workspace)
    for result in check(workspace, assignment.exercises, examples=assignment.examples, only=name):
        if not result.score:
            raise AssertionError(result.message)
