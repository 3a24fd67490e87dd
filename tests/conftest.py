import json
import os
from pathlib import Path

import pytest

from perceptron_from_scratch import Layer, Matrix, Network, Vector

os.environ["MPLBACKEND"] = "agg"  # no test opens a window, here or in a subprocess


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
