"""Saving a model, and loading it again."""

import json
from pathlib import Path

import pytest
from tables.saved.orchard import KINDS, ROWS, answers, text

from perceptron_from_scratch import (
    Layer,
    Matrix,
    MulticlassPerceptron,
    Network,
    Perceptron,
    Vector,
    random_network,
    random_softmax_network,
    relu,
    separate,
    step,
    tanh,
)
from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.tables import (
    Experiment,
    Request,
    TableModel,
    load_model,
    model_text,
    predict_table,
    prepare,
    read_table,
    save_model,
)

RELEASED = Path(__file__).parents[2] / "released"
MODELS = [
    Perceptron(Vector([0.1, 1 / 3]), -2),
    MulticlassPerceptron(Matrix([[1, 0], [0, 1], [-1, -1]]), Vector([0, 0.5, 1e-300])),
    random_network([2, 3, 2, 1], activation=tanh),
    Network([Layer(Matrix([[1, 2]]), Vector([3]), step)]),
    random_softmax_network([2, 4, 3], activation=relu),
]


def test_nothing_is_overwritten(tmp_path, fit, command):
    model, table = fit(text(), "--label", "kind"), tmp_path / "old.csv"
    before = model.read_bytes(), table.read_bytes()
    for words in (["train", table, "--model", model], ["predict", model, table, "--out", table]):
        status, printed = command(*words)
        assert status == 2 and "already exists" in printed
    with pytest.raises(FileExistsError):
        save_model(MODELS[0], model)
    assert (model.read_bytes(), table.read_bytes()) == before


@pytest.mark.parametrize("hidden", [[], [3]])
@pytest.mark.parametrize("positive", [None, "Plum"])
def test_the_saved_model_is_the_one_that_was_scored(tmp_path, fit, hidden, positive):
    options = ["--hidden", *hidden] if hidden else []
    options += ["--positive", positive] if positive else []
    loaded = load_model(fit(text(), "--label", "kind", "--activation", "tanh", *options))
    dealt = prepare(read_table(tmp_path / "old.csv"), Request("kind", positive=positive)).data
    data = dealt.selection
    result = Experiment(dealt, hidden, 20, 0, lambda *news: None, tanh)
    assert loaded.model == (result.network or result.perceptron)
    assert (loaded.features, loaded.class_names) == (data.features, list(data.classes))
    save_model(loaded, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == (tmp_path / "model.json").read_bytes()


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
def test_a_bare_model_comes_back_as_it_was(tmp_path, predict, model):
    (tmp_path / "model.json").unlink()
    save_model(model, str(tmp_path / "model.json"))
    assert load_model(tmp_path / "model.json") == model
    expected = [str(model.predict(Vector(x))) for x in ([9, 7], [-8, -1])]
    assert answers(predict("9,7\n-8,-1\n")) == expected


def test_what_cannot_be_saved_leaves_no_file(tmp_path):
    with pytest.raises(InputError, match="holds no code"):
        save_model(Network([Layer(Matrix([[1]]), Vector([0]), abs)]), tmp_path / "model.json")
    with pytest.raises(TypeError, match="run.best"):
        save_model((MODELS[0], True), tmp_path / "model.json")
    assert not list(tmp_path.iterdir())


def test_a_format_1_model_still_opens(tmp_path, predict):
    (tmp_path / "model.json").write_bytes((RELEASED / "model_format_1.json").read_bytes())
    assert answers(predict(text())) == KINDS


def damaged(value):
    """Copies of some JSON, each with one part missing or spoilt."""
    if isinstance(value, dict):
        for key, part in value.items():
            yield {name: other for name, other in value.items() if name != key}
            yield from (value | {key: worse} for worse in damaged(part))
    elif isinstance(value, list):
        yield from ([worse, *value[1:]] for worse in damaged(value[0]))
        yield value[:1] if len(value) > 1 else []
    yield from ([], {}, float("nan"), 10**400)
    yield 7 if isinstance(value, str) else "7"


@pytest.mark.parametrize("version", [1, 2])
def test_any_damage_is_a_clear_error(tmp_path, fit, version):
    path = RELEASED / "model_format_1.json"
    if version == 2:
        path = fit(text(rows=[[row[0], "", *row[2:]] for row in ROWS[:3]] + ROWS[3:]), "--label", 5)
    good = path.read_text(encoding="utf-8")
    assert json.loads(good)["format"] == version
    files = [*map(json.dumps, damaged(json.loads(good))), good[:-20], "", "[" * 100_000]
    assert len(files) > 100
    for contents in files:
        (tmp_path / "model.json").write_text(contents, encoding="utf-8")
        with pytest.raises(InputError, match="model.json (is damaged|is not a saved|has format)"):
            load_model(tmp_path / "model.json")


def test_a_newer_format_says_to_upgrade(tmp_path, predict):
    (tmp_path / "model.json").write_text('{"format": 3}')
    assert "newer release" in predict(text())[1]


def test_only_a_model_that_needs_new_keys_is_format_2(fit):
    plain = json.loads(fit(text(), "--label", 5).read_bytes())
    assert (plain["format"], list(plain["table"]["inputs"][0])) == (1, ["column", "categories"])
    grams = json.loads(
        fit(text(rows=[[*r[:2], f"{r[2]} g", *r[3:]] for r in ROWS]), "--label", 5).read_bytes()
    )
    assert (grams["format"], grams["table"]["inputs"][1]["unit"]) == (2, "g")
    assert grams["layers"] == plain["layers"]


def test_an_exact_perceptron_says_why_it_cannot_be_saved(tmp_path):
    exact = separate([([10**30], 0), ([10**30 + 1], 1)]).perceptron
    with pytest.raises(InputError, match="exact fractions"):
        save_model(exact, tmp_path / "model.json")
    rounded = separate([([0], 0), ([1], 1)]).perceptron
    save_model(rounded, tmp_path / "model.json")
    assert load_model(tmp_path / "model.json") == rounded


def test_a_table_becomes_a_model_with_no_file_on_disk(fit):
    data = prepare(read_table(text().encode()), Request("kind")).data
    result = Experiment(data, [], 20, 0, print)
    model = TableModel(result.trained, result.scale, data.schema)
    assert model_text(model) == fit(text(), "--label", "kind").read_text(encoding="utf-8")
    assert predict_table(model, text().encode(), "utf-8", None, print).right == len(ROWS)
