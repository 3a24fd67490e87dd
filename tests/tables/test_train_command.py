"""What `perceptron train` prints and draws."""

import json
import os
import re

import pytest
from tables.made_up import CLEAN, noise, table, with_column

from perceptron_from_scratch import Perceptron, Vector, tables
from perceptron_from_scratch.cli import terminal
from perceptron_from_scratch.cli.tables import training_report
from perceptron_from_scratch.tables import Experiment, Request, prepare, read_table


def test_the_report(train):
    text = with_column("Id", lambda i: 100 + 7 * i, first=True)
    report = train(text, "--hidden", 3, "--epochs", 20)
    expected = {"label": "kind", "features": ["length", "mass"], "classes": ["pear", "plum"]}
    expected |= {"rows_used": 40, "rows_skipped": 0, "baseline": 0.5, "separable": True}
    assert {key: report[key] for key in expected} == expected
    assert "row numbers" in report["columns_left_out"]["Id"]
    assert report["network"]["train_accuracy"] == report["network"]["test_accuracy"] == 1
    assert report == train(text, "--hidden", 3, "--epochs", 20)


def test_the_printed_report_and_its_figures(tmp_path, command):
    (tmp_path / "fruit.csv").write_text(CLEAN.replace("mass", "$mass_$"))
    status, printed = command("train", tmp_path / "fruit.csv", "--save", tmp_path / "figures")
    for words in ["Rows used: 40", "Baseline", "really pear", "own units", "they are separable"]:
        assert words in printed
    assert status == 0 and len(os.listdir(tmp_path / "figures")) == 2
    assert "converged after 2 epochs" in printed and "] 2/2" in printed and "/200" not in printed


def test_the_penguins(command):
    path = os.path.join(os.path.dirname(tables.__file__), "penguins.csv")
    options = [
        "--label",
        "species",
        "--classes",
        "Adelie",
        "Chinstrap",
        "--ignore",
        "year",
        "--json",
    ]
    report = json.loads(command("train", path, *options)[1])
    assert (report["rows_used"], len(report["features"]), report["separable"]) == (219, 4, True)


def test_many_classes_are_printed_and_drawn(tmp_path, command):
    (tmp_path / "t.csv").write_text(CLEAN + "20,900,melon\n21,910,melon\n")
    options = ["--hidden", 2, "--epochs", 3, "--save", tmp_path / "figures"]
    status, printed = command("train", tmp_path / "t.csv", *options)
    assert status == 0 and "said melon" in printed and "highest sum wins" in printed
    assert len(os.listdir(tmp_path / "figures")) == 2


def test_rounding_is_not_printed_as_a_weight(capsys):
    fruit = prepare(read_table(CLEAN.replace("length,mass", "a,b").encode()), Request())
    result = Experiment(fruit.data, [], 5, 0, lambda *news: None)
    result.best = result.perceptron = Perceptron(Vector([-1.5, 2.2e-15]), 1e-16)
    training_report.print_results(fruit, result, None)
    assert "a -1.5 b 0 bias 0 Can" in " ".join(capsys.readouterr().out.split())


def test_a_long_run_shows_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "monotonic", iter([0, 30, 30.1, 60]).__next__)
    for done in (0, 1, 2, 11):
        terminal.progress("waiting", done, 11)
    shown = [line.partition("] ")[2] for line in capsys.readouterr().err.splitlines()]
    assert shown == ["1/11, about 5 min left", "11/11"]


@pytest.fixture
def printed(tmp_path, command, monkeypatch):
    monkeypatch.setattr("perceptron_from_scratch.cli.tables.train._draw", lambda *what: None)

    def run(text, *options):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        return command("train", tmp_path / "t.csv", "--epochs", 5, *options)[1]

    return run


def test_the_score_without_a_give_away_stands_beside_the_score(printed):
    text = table("heat,belt_fault,failed", lambda i: [noise(i), int(i % 9 < 2), int(i % 9 < 3)])
    honest = re.search(r"Test accuracy: +(.*)", printed(text, "--label", 3, "--ignore", 2))[1]
    beside = rf"Test accuracy: +[\d.]+% \({honest} without belt_fault\)"
    assert re.search(beside, printed(text, "--label", 3))


@pytest.mark.parametrize("options", [[], ["--label", "nothing"], ["--classes", "a", "b"]])
def test_an_escape_byte_stays_text(printed, options):
    text = with_column("n\x1bote", "\x1b{}".format).replace("pear", "\x1b[2Jpear")
    shown = printed(text.replace("mass", "\x1b[31mmass").replace("kind", "k\x9bind"), *options)
    assert "\\x1b" in shown and not {"\x1b", "\x9b"} & set(shown)


def test_running_out_of_memory_points_to_a_sample(printed, monkeypatch):
    def run_out(*arguments):
        raise MemoryError

    monkeypatch.setattr("perceptron_from_scratch.cli.tables.train.prepare", run_out)
    assert "--rows" in printed(CLEAN)
