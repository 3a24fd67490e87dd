"""One quiz, written once for all the formats."""

import json

import pytest
from problems.formats.sample import ARGUMENTS

from perceptron_from_scratch.cli import main


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    assert main([*ARGUMENTS, str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def versions(folder):
    return json.loads((folder / "quiz.json").read_text())["versions"]
