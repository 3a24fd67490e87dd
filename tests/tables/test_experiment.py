"""Training and scoring."""

from random import Random

import pytest
from tables.made_up import CLEAN, EXAMPLES, noise, table

from perceptron_from_scratch import Example, Perceptron, Vector, accuracy, hold_out, tables
from perceptron_from_scratch.tables import Experiment, Request, prepare, read_table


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
        text = "\n".join(",".join(map(str, [*x, y])) for x, y in examples)
        data = prepare(
            read_table(text.encode()), Request(label=str(len(examples[0].features) + 1))
        ).data
        return set(Experiment(data, [], 1, 0, lambda *news: None).scale.spreads)

    digits = tables.digits()[:100]
    assert len(spreads(digits)) == 1
    assert len(spreads([Example(Vector([*x, noise(sum(x)) / 9]), y) for x, y in digits])) > 40


def test_the_verdict_is_skipped_for_many_long_numbers(train):
    random = Random(0)
    rows = [[str(random.random()) for _ in range(64)] + [kind] for kind in "ab" * 4]
    assert train("\n".join(map(",".join, rows)))["separable"] is None
    assert train("\n".join(",".join(row[-5:]) for row in rows))["separable"] is not None


def test_a_score_below_the_baseline_gets_a_remark(train):
    text = table("x,y", lambda i: [noise(i), "ab"[i % 2]])
    reports = [train(text, "--seed", seed, "--epochs", 2) for seed in range(6)]
    below = [report["perceptron"]["test_accuracy"] < report["baseline"] for report in reports]
    assert below == ["below the baseline" in str(report["notes"]) for report in reports]
    assert set(below) == {False, True}
