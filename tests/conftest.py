import json
import os
from pathlib import Path

import pytest

from perceptron_from_scratch import Layer, Matrix, Network, Vector

os.environ["MPLBACKEND"] = "agg"  # no test opens a window, here or in a subprocess


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Under `--dist loadgroup`, one process runs a whole file, so its fixtures are made once.

    The files that look into the chapters go together, so that each chapter is run once.
    """
    for item in items:
        runs_chapters = {"ran", "answered"} & set(dir(getattr(item, "module", None)))
        item.add_marker(pytest.mark.xdist_group("chapters" if runs_chapters else item.path.stem))


@pytest.fixture(scope="session")
def reference():
    return json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))


@pytest.fixture
def network():
    """The network of Part II."""
    hidden = Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]))
    return Network([hidden, Layer(Matrix([[1, 1]]), Vector([-1.2]))])


@pytest.fixture
def command(capsys):
    """Run `perceptron ...`, and give back its exit status and all that it printed."""
    from perceptron_from_scratch.cli import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run
