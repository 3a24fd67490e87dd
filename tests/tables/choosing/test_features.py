"""Which columns are used, and what is said of them."""

from random import Random

import pytest
from tables.made_up import CLEAN, LINES, noise, table, with_column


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
