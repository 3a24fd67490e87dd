"""Training, as a user does it."""

import json

import pytest


@pytest.fixture
def train(tmp_path, command):
    """Gives the JSON, or the message if the command refused."""

    def run(text, *options):
        (tmp_path / "fruit.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        status, printed = command(
            "train", tmp_path / "fruit.csv", "--json", "--epochs", 20, *options
        )
        assert status in (0, 2)
        return printed if status else json.loads(printed)

    return run
