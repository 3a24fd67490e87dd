"""Training and scoring."""

from random import Random

import pytest
from tables.made_up import CLEAN, EXAMPLES, noise, table

from perceptron_from_scratch import Example, Perceptron, Vector, accuracy, hold_out, tables
from perceptron_from_scratch.tables import Experiment


def test_the_weights_are_in_the_files_own_units(train):
    found = train(CLEAN)["perceptron"]
    perceptron = Perceptron(Vector(found["weights"]), found["bias"])
    assert [accuracy(perceptron, part) for part in hold_out(EXAMPLES)] == [
        1,
        found["test_accuracy"],
    ]


def test_the_test_rows_have_no_say_in_training(train):
    length, mass = hold_out(EXAMPLES)[1][0].features
    changed = CLEAN.replace(f"{length},{mass}", "5000,-5000")
    assert changed != CLEAN
    assert train(changed)["perceptron"]["weights"] == train(CLEAN)["perceptron"]["weights"]


def test_the_verdict_is_skipped_past_its_limit(train):
    random = Random(0)
    rows = [[f"{random.random():.2f}" for _ in range(65)] + [kind] for kind in "ab" * 4]
    assert train("\n".join(map(",".join, rows)))["separable"] is None


@pytest.mark.parametrize("activation", ["sigmoid", "tanh", "relu"])
@pytest.mark.parametrize("classes", [2, 4])
def test_any_number_of_classes_with_each_activation(train, classes, activation):
    text = table(
        "x,z,y", lambda i: [9 * (i % 2) + noise(i), i % classes // 2 * 9 + noise(-i), i % classes]
    )
    report = train(text, "--hidden", 6, "--epochs", 30, "--activation", activation)
    assert report.keys() == train(CLEAN).keys()
    for model in ("perceptron", "network"):
        assert (report[model]["test_accuracy"], len(report[model]["confusion"])) == (1, classes)


def test_pixels_share_a_scale_and_other_features_do_not():
    def spreads(examples):
        return set(Experiment(examples, [], 1, 0, lambda *news: None).scale.spreads)

    digits = tables.digits()[:100]
    assert len(spreads(digits)) == 1
    assert len(spreads([Example(Vector([*x, noise(sum(x)) / 9]), y) for x, y in digits])) > 40


def test_a_column_of_vanishingly_small_numbers_is_refused(command, tmp_path):
    rows = [f"{n}e-320,{'ab'[n > 5]}" for n in range(12)]
    (tmp_path / "tiny.csv").write_text("\n".join(["size,kind", *rows]))
    status, printed = command("train", tmp_path / "tiny.csv", "--label", "kind", "--json")
    assert status == 2 and "too little to compute with" in printed
