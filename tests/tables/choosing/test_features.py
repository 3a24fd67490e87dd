"""Which columns are used, and what is said of them."""

from random import Random

import pytest
from tables.made_up import CLEAN, noise, table, with_column

from perceptron_from_scratch.tables import digits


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


@pytest.mark.parametrize(
    ("value", "is_id"),
    [
        (lambda i: 480_000 + 7 * i + i % 3, True),
        (lambda i: f"{i * 7919 % 10_000:05}", True),
        (lambda i: 1000 + i * 7919 % 9000, False),
        (lambda i: 20_000 + 911 * i, False),
        (lambda i: 101_000 + i * 37 % 600, False),
    ],
    ids=["serial", "padded", "amount", "sorted salary", "pressure"],
)
def test_only_what_looks_like_an_id_is_called_one(train, value, is_id):
    report = train(table("n,x,y", lambda i: [value(i), noise(i), i % 2]), "--epochs", 1)
    assert any("may be an id" in note for note in report["notes"]) == is_id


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


@pytest.mark.parametrize(("smell", "is_slip"), [("fuol", True), ("spicy", False)])
def test_a_category_with_one_row_is_named_if_it_is_near_another(train, smell, is_slip):
    notes = train(table("class,cap,smell", fungus) + f"p,flat,{smell}\n")["notes"]
    assert any(f"'{smell}' on line 62" in note for note in notes) == is_slip


def test_dates_are_named(train):
    (note,) = train(with_column("day", lambda i: 20260301 + i // 3, first=True))["notes"]
    assert "looks like dates" in note and train(CLEAN)["notes"] == []


def machines(fault):
    """A quarter fail, and `fault` is told whether a row is one of the four fifths with a fault."""
    return table(
        "heat,belt_fault,failed", lambda i: [noise(i), fault(i, i % 20 < 4), int(i % 20 < 5)], 200
    )


@pytest.mark.parametrize(
    ("fault", "options"),
    [
        (lambda i, broken: int(broken), []),
        (lambda i, broken: int(not broken), []),
        (lambda i, broken: f"${30 + i}.50" if broken else "$0.00", []),
        (lambda i, broken: 3 ** (i % 20) if broken else "", []),
        (lambda i, broken: "Yes" if broken else "No", ["--categories", "belt_fault"]),
        (lambda i, broken: ["torn", "slack"][i % 2] if broken else "none", ["--categories", 2]),
    ],
)
def test_a_sign_of_one_class_is_named_and_scored_without(train, fault, options):
    text, common = machines(fault), ["--label", "failed", "--epochs", 10, "--hidden", 2]
    report, honest = train(text, *common, *options), train(text, *common, "--ignore", "belt_fault")
    assert report["give_aways"] == ["belt_fault"] and "likely give-away" in report["notes"][0]
    without = {model: honest[model]["test_accuracy"] for model in ("perceptron", "network")}
    assert report["test_accuracy_without_give_aways"] == without
    assert report["perceptron"]["test_accuracy"] > without["perceptron"]


@pytest.mark.parametrize(
    "fault",
    [
        lambda i, broken: int(broken or i == 9),
        lambda i, _: int(i < 2),
        lambda i, _: i % 3 + 1 if i % 20 > 11 else 0,
    ],
    ids=["one exception", "two rows", "some of the commoner class"],
)
def test_a_strong_feature_or_a_coincidence_is_no_give_away(train, fault):
    report = train(machines(fault), "--label", "failed", "--epochs", 1)
    assert (report["give_aways"], report["test_accuracy_without_give_aways"]) == ([], None)


@pytest.mark.parametrize("broken", [0, 1], ids=["the rarer class", "the commoner class"])
def test_signs_that_give_the_class_away_between_them_are_all_named(train, broken):
    def row(i):
        is_marked = (i % 3 == 0) != broken
        return [noise(i), *(int(is_marked and i % 8 == n) for n in range(8)), int(i % 3 == 0)]

    report = train(table("x,a,b,c,d,e,f,g,h,y", row, 600), "--epochs", 1)
    assert report["give_aways"] == list("abcdefgh")


def test_a_column_that_only_some_of_the_commoner_class_fill_is_named(train):
    text = machines(lambda i, _: noise(-i) if i % 20 > 15 else "")
    assert train(text, "--label", "failed", "--epochs", 1)["give_aways"] == ["belt_fault"]


def test_a_pixel_that_one_digit_never_inks_is_no_give_away(train):
    rows = [[*picture, digit] for picture, digit in digits()[:600] if digit in (1, 7)]
    report = train(table("", rows.__getitem__, len(rows)), "--label", 65, "--epochs", 1)
    assert report["give_aways"] == []


def test_too_many_categories_for_so_many_rows(train, monkeypatch):
    monkeypatch.setattr("perceptron_from_scratch.tables.choosing.examples.MAX_CATEGORY_CELLS", 300)
    text, options = with_column("tree", lambda i: f"T{i % 10}"), ["--label", 3, "--categories", 4]
    assert "--rows 30" in train(text, *options)
    assert train(text, *options, "--rows", 30)["rows_used"] == 30


@pytest.mark.parametrize("power", [-320, 307])
def test_numbers_at_the_ends_of_a_floats_range_are_refused(train, power):
    assert "to compute with" in train(
        with_column("size", lambda i: f"{i % 7}e{power}"), "--label", 3
    )


def test_a_count_from_below_zero_is_a_measurement(train):
    assert "frost" in train(with_column("frost", lambda i: i - 10, first=True))["features"]
