"""`perceptron train`, on one table saved in many ways."""

import json
import os
import tracemalloc
from random import Random

import pytest

from perceptron_from_scratch import Example, Perceptron, Vector, accuracy, hold_out, tables
from perceptron_from_scratch.cli import terminal
from perceptron_from_scratch.cli.tables import reports
from perceptron_from_scratch.tables import layout, lines, read_table, reading, select
from perceptron_from_scratch.tables.experiment import Experiment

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
    "a title with a number": "Experiment,3,\n" + CLEAN,
    "a short title with a number": "Experiment,3\n" + CLEAN,
    "a title that looks like a row": "3,2020,Fruit\n" + CLEAN,
    "a title above text": "Experiment,3,,\n" + with_column("tree", "T{}".format, first=True),
    "a block of titles": "Fruit,weighed,\nYear,2020,\n" + CLEAN,
    "a row of units": CLEAN.replace("\n", "\n(cm),(g),(plum or pear)\n", 1),
    "a rule under the header": CLEAN.replace(",", "|").replace("\n", "\n---|---|---\n", 1),
    "a summary at the side": CLEAN.replace("\n", ",,\n").replace("plum,,", "plum,Mean,6", 2),
    "a column of prices": with_column("price", "${}.50".format),
    "years for names": "2019,2020,kind\n" + "\n".join(LINES),
    "wavelengths for names": "400.5,410.5,kind\n" + "\n".join(LINES),
    "an empty column with a name": with_column("note", lambda i: ""),
    "a note of two lines": with_column("note", lambda i: f'"tree {i},\nnorth, side"', first=True),
    "inches": with_column("note", lambda i: f'{i}" pot', first=True),
    "a code for the label": with_column("n", lambda i: 7 + i // 20, first=True),
    "a comment above spaces": "# weighed in May\n" + CLEAN.replace(",", " ").replace("\n", " \n"),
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
    data = select(read_table(tmp_path / "fruit.csv"), positive="plum")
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
        ("length,kind\n", [], "no row below"),
        ("a;b\n782;x\n1.258;y\n", [], "Line 3: the point in '1.258' could mark decimals or"),
        ("a\tb\n782\tx\n1.258\ty\n", [], "--decimal"),
        (b"PK\x03\x04\x14\x00\xff", [], "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1", [], "save it as CSV"),
        (CLEAN, ["--label", "length"], "length looks continuous"),
        (with_column("price", lambda i: 1000 + i * i), ["--label", "price"], "looks continuous"),
        (CLEAN + "4,900,fig\n", [], "'fig' of kind has only one row, on line 42"),
        (CLEAN, ["--positive", "p"], "More than one class of kind begins with 'p'"),
        (CLEAN, ["--categories", "kind", "--label", "kind"], "is the label"),
        (CLEAN, ["--rows", 3], "Only 3 rows were read"),
        ("1," * layout.MAX_COLUMNS + "a\n", [], "limit is 1,000"),
        ("1" * lines.MAX_LINE, [], "limit of 1,000,000 characters"),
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


def table(header, row, rows=60):
    return "\n".join([header, *(",".join(map(str, row(i))) for i in range(rows)), ""])


def noise(i):
    return round(Random(i).gauss(0, 1), 2)


@pytest.mark.parametrize("column", [0, 1, 2, 3])
@pytest.mark.parametrize(
    ("opened", "closed"), [(79, None), (99, None), (79, 80), (79, 90), (0, None)]
)
@pytest.mark.parametrize("closer", ['"7 inch', '7 inch"'])
def test_an_open_quote_is_named_wherever_it_is(train, column, opened, closed, closer):
    def row(i):
        cells = [noise(i), noise(-i), "ab"[i % 2]]
        cells.insert(column, {opened: '"5 inch', closed: closer}.get(i, "pot"))
        return cells

    assert f"Line {opened + 2} has a quote" in train(table("w,x,y,z", row, 100))


@pytest.mark.parametrize("header", ["2019,2020,2021", "2021,2015,2000", "0,1,2", "1,2,3"])
@pytest.mark.parametrize("title", ["", "Sales\n", "Sales,by year,\n"])
def test_a_header_of_numbers_is_a_header(train, header, title):
    report = train(title + table(header, lambda i: [50 + i % 23, 80 + i % 31, i % 2]), "--label", 3)
    assert (report["features"], report["rows_used"]) == (header.split(",")[:2], 60)


def test_a_title_that_fills_the_only_column_of_numbers(train):
    text = table("name,x,y", lambda i: [f"n{i}", noise(i), "ab"[i % 2]])
    assert train("Experiment,3,\n" + text) == train(text) | {"notes": ["line 1 is above the table"]}


def test_an_odd_first_row_is_still_a_row(train):
    report = train(table("1,2,0", lambda i: [50 + i % 23, 80 + i % 31, i % 2]), "--label", 3)
    assert report["rows_used"] == 61


def test_thousands_are_read_as_told(tmp_path):
    (tmp_path / "t.csv").write_text("a;b\n782;x\n1.258;y\n90;x\n2.000;y\n")
    read = {m: select(read_table(tmp_path / "t.csv", decimal=m)).examples[1] for m in ".,"}
    assert (read["."].features[0], read[","].features[0]) == (1.258, 1258)


def test_thousands_beside_decimals_get_a_note(train):
    assert "'1.258'" in train("a;b;c\n782;1.5;x\n1.258;2;y\n90;3.5;x\n2.000;1;y\n")["notes"][0]


@pytest.mark.parametrize("rows", [10, 40])
def test_a_lone_feature_may_count_upwards(train, rows):
    report = train(table("hours,passed", lambda i: [i + 1, int(i >= rows / 2)], rows))
    assert report["features"] == ["hours"] and "row numbers" in report["notes"][0]


def test_in_a_short_table_the_name_tells_a_count_from_an_id(train):
    text = table("No,hours,sleep,passed", lambda i: [i + 1, i + 1, noise(i), i // 5], 10)
    assert train(text)["features"] == ["hours", "sleep"]


@pytest.mark.parametrize("options", [[], ["--positive", "b"], ["--classes", "a", "b"]])
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("species_id", lambda i: i % 3),
        ("group", lambda i: [10, 2.5, 7][i % 3] if i else "NA"),
        ("species_id", lambda i: i % 3 if i else 1),
        ("species_b", lambda i: int(i % 3 == 1)),
    ],
)
def test_a_code_for_the_label_is_left_out(train, name, code, options):
    text = table(f"x,{name},species", lambda i: [noise(i), code(i), "abc"[i % 3]])
    options = ["--label", "species", "--epochs", 2, *options]
    report = train(text, *options)
    assert report["features"] == ["x"] and "code for the label" in report["columns_left_out"][name]
    assert "code for the label" in train(text, *options, "--features", name)["notes"][0]


def test_unordered_ids_are_left_out_or_named(train):
    def text(name):
        return table(f"{name},x,y", lambda i: [Random(i).randrange(10**6), noise(i), i % 2])

    assert train(text("account_no"), "--epochs", 1)["features"] == ["x"]
    assert "badge is used, but" in train(text("badge"), "--epochs", 1)["notes"][0]


def passenger(i):
    sex = "female" if noise(i) > 0 else "male"
    ticket = f"PC {17000 + i}" if i % 4 == 0 else 113000 + i * 7 % 50
    return [
        i + 1,
        int(sex == "female"),
        f'"Doe, {i}"',
        sex,
        20 + i % 31,
        ticket,
        "" if i % 5 else i,
    ]


def test_a_passenger_list(train):
    text = table("PassengerId,Survived,Name,Sex,Age,Ticket,Cabin", passenger)
    text = text.replace(",male", ",female", 2)
    options = ["--label", "Survived", "--ignore", "Cabin", "--epochs", 5]
    report = train(text, *options)
    assert report["features"] == ["Age"]
    assert "--categories Sex" in report["columns_left_out"]["Sex"]
    assert "numbers mixed with text" in report["columns_left_out"]["Ticket"]
    report = train(text, *options, "--categories", "sex")
    assert report["features"] == ["Sex=female", "Sex=male", "Age"]
    assert report["perceptron"]["test_accuracy"] > 0.85
    assert "--categories 4" in train(text, *options, "--features", "Sex", "Age")


def fungus(i):
    cap, smell = (
        Random(i).choice(["flat", "Bell"]),
        Random(-i - 99).choice(["none", "a nut", "foul"]),
    )
    return ["pe"[smell != "foul" and cap == "flat"], cap if i % 7 else cap.upper(), smell]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "top",
    ["", "class,cap,smell", "Fungi of the north\nclass,cap,smell", "Fungi,,\nclass,cap,smell"],
)
def test_a_table_of_text_is_used_unasked(train, top, separator):
    report = train(table(top, fungus).replace(",", separator), "--label", 1)
    values = [name.partition("=")[2] for name in report["features"]]
    assert values == ["Bell", "flat", "a nut", "foul", "none"]
    assert (report["rows_used"], report["perceptron"]["test_accuracy"]) == (60, 1)


def test_a_category_with_one_row_is_named(train):
    text = table("class,cap,smell", fungus) + "p,flat,fuol\n"
    assert "'fuol' on line 62" in train(text)["notes"][0]


def test_the_start_of_a_classs_name_will_do(train):
    text = CLEAN.replace("pear", "Pear tree (Pyrus)") + "1,2,plumcot\n1,3,plumcot\n"
    assert train(text, "--classes", "pear", "plum")["classes"] == ["Pear tree (Pyrus)", "plum"]
    numbers = table("x,y", lambda i: [noise(i), 10 + 10 * (i % 2)])
    assert "no class '1'" in train(numbers, "--positive", 1)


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


def test_many_classes_are_printed_and_drawn(tmp_path, command):
    (tmp_path / "t.csv").write_text(CLEAN + "20,900,melon\n21,910,melon\n")
    options = ["--hidden", 2, "--epochs", 3, "--save", tmp_path / "figures"]
    status, printed = command("train", tmp_path / "t.csv", *options)
    assert status == 0 and "said melon" in printed and "highest sum wins" in printed
    assert len(os.listdir(tmp_path / "figures")) == 2


def test_pixels_share_a_scale_and_other_features_do_not():
    def spreads(examples):
        return set(Experiment(examples, [], 1, 0, lambda *news: None).scale.spreads)

    digits = tables.digits()[:100]
    assert len(spreads(digits)) == 1
    assert len(spreads([Example(Vector([*x, noise(sum(x)) / 9]), y) for x, y in digits])) > 40


def test_a_sample_is_seeded_and_comes_from_the_whole_file(tmp_path):
    (tmp_path / "t.csv").write_text(table("t,x,y", lambda i: [i, noise(i), i // 500], 1000))
    first, again, other = (read_table(tmp_path / "t.csv", rows=100, seed=s) for s in (0, 0, 1))
    assert first == again != other and first.rows == sorted(first.rows)
    data = select(first)
    assert len(data.examples) == 100 and 35 < sum(label for _, label in data.examples) < 65
    assert data.features == ["x"]
    assert read_table(tmp_path / "t.csv", rows=5000) == read_table(tmp_path / "t.csv")


def test_memory_follows_the_sample(tmp_path):
    def peak(rows):
        (tmp_path / "t.csv").write_text(table("x,z,y", lambda i: [i / 8, i / 4, i % 2], rows))
        tracemalloc.start()
        read_table(tmp_path / "t.csv", rows=50)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(20_000) < 1.5 * peak(1000)


def test_the_limits(train, monkeypatch):
    monkeypatch.setattr(reading, "MAX_ROWS", 39)
    assert "more than 39 rows" in train(CLEAN)
    assert train(CLEAN, "--rows", 30)["rows_used"] == 30
    text = CLEAN.replace("pear", "梨")
    monkeypatch.setattr(lines, "MAX_BYTES", len(text))
    assert "too large" in train(text, "--rows", 30)


def test_an_early_finish_shows_its_true_count_and_its_zeros(tmp_path, command):
    (tmp_path / "fruit.csv").write_text(CLEAN)
    printed = command("train", tmp_path / "fruit.csv", "--save", tmp_path)[1]
    assert "converged after 2 epochs" in printed and "] 2/2" in printed and "200" not in printed


def test_rounding_is_not_printed_as_a_weight(capsys):
    examples = [Example(*pair) for pair in EXAMPLES]
    result = Experiment(examples, [], 5, 0, lambda *news: None)
    result.best = result.perceptron = Perceptron(Vector([-1.5, 2.2e-15]), 1e-16)
    reports.print_results(tables.Selection(examples, ["a", "b"], "y", "ny", [], [], {}), result)
    assert "a -1.5 b 0 bias 0 Can" in " ".join(capsys.readouterr().out.split())


def test_a_long_run_shows_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "monotonic", iter([0, 30, 30.1, 60]).__next__)
    for done in (0, 1, 2, 11):
        terminal.progress("waiting", done, 11)
    shown = [line.partition("] ")[2] for line in capsys.readouterr().err.splitlines()]
    assert shown == ["1/11, about 5 min left", "11/11"]


def test_a_spreadsheets_totals_are_not_examples(train):
    named = with_column("tree", lambda i: "Max" if i == 3 else f"T{i}", first=True)
    for text, lines_skipped in [
        (named + "\nTotal,240,36000,pear\nMax,9,950,plum", [42, 43]),
        (CLEAN + "Average:,900,pear", [42]),
    ]:
        report = train(text)
        assert [row["line"] for row in report["skipped"]] == lines_skipped
        assert report["perceptron"] == train(CLEAN)["perceptron"]
    graded = with_column("grade", lambda i: ["average", "good", "poor"][i % 3], first=True)
    assert train(graded + "\nTotal,240,36000,pear", "--label", "kind")["rows_used"] == 40


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN + "\n".join(LINES), "40 of the 80 rows repeat"),
        (with_column("day", lambda i: 20260301 + i // 3, first=True), "looks like dates"),
        (with_column("resit", lambda i: "" if i % 4 else i / 7, first=True), "only 10 rows"),
    ],
)
def test_a_likely_cause_of_a_false_score_is_named(train, text, words):
    assert [note for note in train(text)["notes"] if words in note]
    assert train(CLEAN)["notes"] == []


@pytest.mark.parametrize("form", ["${}.50", "{}%", "{} kg"])
def test_amounts_with_units_never_become_categories(train, form):
    text = with_column("amount", lambda i: form.format(i // 2), first=True)
    assert "plain numbers" in train(text, "--label", "kind")["columns_left_out"]["amount"]
    assert "is not a number" in train(text, "--features", "amount")


def test_a_count_from_below_zero_is_a_measurement(train):
    assert "frost" in train(with_column("frost", lambda i: i - 10, first=True))["features"]


def test_a_spreadsheets_error_is_a_gap(train):
    assert train(CLEAN + "#DIV/0!,900,pear")["rows_skipped"] == 1
