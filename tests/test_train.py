"""`perceptron train`, on one table saved in many ways."""

import json
import os
from random import Random

import pytest

from perceptron_from_scratch import Perceptron, Vector, accuracy, hold_out, tables
from perceptron_from_scratch.tables import read_table, select

random = Random(0)
ROWS = [
    (round(random.gauss(size, 0.5), 2), round(random.gauss(900, 30), 1), kind)
    for size, kind in [(3, "plum"), (9, "pear")]
    for _ in range(20)
]
EXAMPLES = [(Vector([length, mass]), int(kind == "plum")) for length, mass, kind in ROWS]
HEADER, *LINES = ["length,mass,kind", *(",".join(map(str, row)) for row in ROWS)]
CLEAN = "\n".join([HEADER, *LINES, ""])


def with_column(name, cell, first=False):
    cells = zip([HEADER, *LINES], [name, *map(cell, range(len(LINES)))])
    return "\n".join(f"{new},{line}" if first else f"{line},{new}" for line, new in cells)


SAVED = {
    "clean": CLEAN,
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "doubled tabs": CLEAN.replace(",", "\t").replace("\tpear", "\t\tpear", 3),
    "spaces": CLEAN.replace(",", "   "),
    "quoted": "\n".join('"' + line.replace(",", '", "') + '"' for line in [HEADER, *LINES]),
    "no header": "\n".join(LINES),
    "a title": "Fruit, weighed in May\n\n" + CLEAN,
    "a title from a spreadsheet": "Fruit,,\n,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "mixed case": CLEAN.replace("pear", "PEAR ", 3),
    "an unnamed index": with_column("", str, first=True),
    "row names": HEADER + "\n" + "\n".join(f"{i},{line}" for i, line in enumerate(LINES, 1)),
    "an id": with_column("Id", lambda i: 100 + 7 * i, first=True),
    "a text column with gaps": with_column("note", lambda i: f"tree {i}" * (i % 2), first=True),
}


@pytest.fixture
def train(tmp_path, command):
    """Gives the JSON, or the message if the command refused."""

    def run(text, *options):
        (tmp_path / "fruit.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        status, printed = command("train", tmp_path / "fruit.csv", "--json", *options)
        assert status in (0, 2)
        return printed if status else json.loads(printed)

    return run


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_examples(tmp_path, form):
    (tmp_path / "fruit.csv").write_bytes(SAVED[form].encode())
    data = select(read_table(tmp_path / "fruit.csv"))
    assert (data.examples, data.classes, data.skipped) == (EXAMPLES, ("pear", "plum"), [])


def test_the_report(train):
    report = train(SAVED["an id"], "--hidden", 3, "--epochs", 20)
    expected = {"label": "kind", "features": ["length", "mass"], "classes": ["pear", "plum"]}
    expected |= {"rows_used": 40, "rows_skipped": 0, "baseline": 0.5, "separable": True}
    assert {key: report[key] for key in expected} == expected
    assert "row numbers" in report["columns_left_out"]["Id"]
    assert report["network"]["train_accuracy"] == report["network"]["test_accuracy"] == 1
    assert report == train(SAVED["an id"], "--hidden", 3, "--epochs", 20)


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


def test_the_printed_report_and_its_figures(tmp_path, command):
    (tmp_path / "fruit.csv").write_text(CLEAN.replace("mass", "$mass_$"))
    status, printed = command("train", tmp_path / "fruit.csv", "--save", tmp_path / "figures")
    for words in ["Rows used: 40", "Baseline", "really pear", "own units", "they are separable"]:
        assert words in printed
    assert status == 0 and len(os.listdir(tmp_path / "figures")) == 2


def test_a_row_is_skipped_only_for_a_gap_in_a_column_in_use(train):
    text = CLEAN + "4,NA,plum\n4,900,\n"
    assert [row["line"] for row in train(text)["skipped"]] == [42, 43]
    assert [row["line"] for row in train(text, "--ignore", "MASS")["skipped"]] == [43]
    assert train(text, "--features", 1)["rows_used"] == 41


def test_choosing_among_three_classes(train):
    text = CLEAN + "20,900,melon\n21,910,melon\n"
    assert train(text)["classes"] == ["melon", "pear", "plum"]
    assert train(text, "--classes", "Plum", "pear")["classes"] == ["plum", "pear"]
    rest = train(text, "--positive", "pear")
    assert (rest["rows_used"], rest["separable"]) == (42, False)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (CLEAN + "4.o,900,plum\n", [], "Line 42: '4.o' in length"),
        (CLEAN + "4,900,1,plum\n", [], "Line 42 has 4 cells"),
        (with_column("ripe", lambda i: i % 2), [], "3. kind: pear, plum\n  4. ripe: 0, 1"),
        (CLEAN, ["--label", "colour"], "1. length"),
        (CLEAN, ["--classes", "pear", "fig"], "no class 'fig'"),
        (CLEAN.replace("pear", "pêche").encode("cp1252"), [], "--encoding"),
        ("a;b\n1,234;x\n5,678;y\n", [], "--decimal"),
        ("", [], "No table"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_refusal_names_its_cause(train, text, options, words):
    assert words in train(text, *options)


def test_another_encoding_can_be_named(train):
    text = CLEAN.replace("pear", "pêche").encode("cp1252")
    assert train(text, "--encoding", "cp1252")["classes"] == ["plum", "pêche"]


def test_the_verdict_is_skipped_past_its_limit(train):
    random = Random(0)
    rows = [[f"{random.random():.2f}" for _ in range(65)] + [kind] for kind in "ab" * 4]
    assert train("\n".join(map(",".join, rows)))["separable"] is None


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
