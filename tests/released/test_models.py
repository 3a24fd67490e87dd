"""A model that a release saved gives the answers that it gave."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from perceptron_from_scratch import MulticlassPerceptron, Perceptron, Vector, tables

ARCHIVE = Path(__file__).with_name("models_format_1.zip")
with ZipFile(ARCHIVE) as archive:
    EXPECTED = json.loads(archive.read("expected.json"))


@pytest.fixture
def old(tmp_path):
    with ZipFile(ARCHIVE) as archive:
        archive.extractall(tmp_path)
    return tmp_path


def outputs(model, features):
    if isinstance(model, Perceptron):
        return [model.weighted_sum(features)]
    if isinstance(model, MulticlassPerceptron):
        return list(model.weighted_sums(features))
    return list(model(features))


@pytest.mark.parametrize("name", EXPECTED)
def test_predict_writes_the_same_file(old, command, name):
    before, answers = EXPECTED[name], old / "answers.csv"
    status, printed = command(
        "predict", old / f"{name}.json", old / before["table"], "--out", answers
    )
    assert status == 0 and f"{before['right']} of {before['out_of']}" in printed
    assert answers.read_bytes() == (old / f"{name}.csv").read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_load_model_gives_the_same_model(old, name):
    before = EXPECTED[name]
    loaded = model = tables.load_model(old / f"{name}.json")
    if "features" in before:
        assert list(loaded.features) == before["features"]
        assert list(loaded.class_names) == before["class_names"]
        model = loaded.model
    assert type(model).__name__ == before["type"]
    assert [loaded.predict(Vector(x)) for x in before["inputs"]] == before["predictions"]
    for x, expected in zip(before["inputs"], before["outputs"], strict=True):
        assert outputs(model, Vector(x)) == pytest.approx(expected, rel=1e-11, abs=1e-12)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "features" not in EXPECTED[name]])
def test_saving_it_again_loses_nothing(old, name):
    tables.save_model(tables.load_model(old / f"{name}.json"), old / "again.json")
    before, now = (json.loads((old / f"{stem}.json").read_bytes()) for stem in (name, "again"))
    assert {key: now[key] for key in before} == before
