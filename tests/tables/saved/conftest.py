"""Saving a model and predicting with it, as a user does."""

import csv

import pytest
from tables.saved.orchard import text


@pytest.fixture
def fit(tmp_path, command):
    def run(table, *options):
        (tmp_path / "model.json").unlink(missing_ok=True)
        (tmp_path / "old.csv").write_text(table, encoding="utf-8")
        options = ["--json", "--epochs", 20, "--model", tmp_path / "model.json", *options]
        status, printed = command("train", tmp_path / "old.csv", *options)
        assert status == 0, printed
        return tmp_path / "model.json"

    return run


@pytest.fixture
def predict(tmp_path, command, fit):
    """Gives the rows written, or None if the command refused, and what was printed."""
    fit(text(), "--categories", "skin")

    def run(table, *options):
        new, out = tmp_path / "new.csv", tmp_path / "answers.csv"
        new.write_text(table, encoding="utf-8")
        out.unlink(missing_ok=True)
        status, printed = command("predict", tmp_path / "model.json", new, "--out", out, *options)
        assert (status, out.exists()) in [(0, True), (2, False)]
        if status:
            return None, printed
        with out.open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file)), printed

    return run
