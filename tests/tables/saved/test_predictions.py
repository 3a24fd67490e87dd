"""`perceptron predict`."""

import json
from itertools import count

import pytest
from tables.saved.orchard import HEADER, KINDS, ROWS, answers, text

from perceptron_from_scratch import Perceptron, Vector
from perceptron_from_scratch.tables import save_model

FORMS = {
    "the same": text(),
    "no label": text([0, 1, 2, 3]),
    "another order": text([4, 3, 2, 1]),
    "other spellings": text(header=["id", " FRUIT_LENGTH", "Mass ", "SKIN", "Kind"]),
    "semicolons": text(separator=";").replace(".", ","),
    "tabs": text([3, 2, 1], separator="\t"),
    "a title and blank rows": "Experiment,3,,,\n" + text().replace("\n", "\n,,,,\n\n"),
    "an empty label": text(rows=[[*row[:4], ""] for row in ROWS]),
    "row names": ",".join(HEADER[1:]) + "\n" + text(header=None),
    "single quotes": "".join("'" + "','".join(row) + "'\n" for row in [HEADER, *ROWS]),
    "a second header": text().replace("\n", "\n,Response,Response,Response,Response\n", 1),
    "a mark for each column": text(
        separator=";", rows=[[r[0], r[1].replace(".", ","), *r[2:]] for r in ROWS]
    ),
    "no header": text(header=None),
    "no header or label": text([0, 1, 2, 3], header=None),
    "no header or id": text([1, 2, 3, 4], header=None),
    "only the features": text([1, 2, 3], header=None),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gets_the_same_answers(predict, form):
    result = predict(FORMS[form])
    assert answers(result) == KINDS
    assert ("Accuracy: 100.0% (36 of 36 rows)" in result[1]) == ("Plum" in FORMS[form])


@pytest.mark.parametrize("header", [HEADER, None])
def test_a_single_row(predict, header):
    rows, _ = predict(text([1, 2, 3], header, ROWS[:1]))
    assert rows == [[*HEADER[1:4], "prediction"], [*ROWS[0][1:4], "Plum"]]


@pytest.mark.parametrize("top", ["", "fruit length,mass,skin\n"])
def test_every_row_is_kept_and_those_with_no_answer_are_counted(predict, top):
    result = predict(top + ",,smooth\n3,NA,rough\n3,60,ROUGH\n3,60,furry\n3,60\n9,170,rough\nEnd\n")
    assert answers(result) == ["", "", "Plum", "", "", "pêche", ""]
    assert {len(row) for row in result[0]} == {4}
    assert "Predicted 2 of 7 rows" in result[1] and "never 'furry'" in result[1]


def test_the_accuracy_counts_only_what_can_be_marked(predict):
    labels = ["PLUM", "pêche", "fig", "?"]
    printed = predict(text(rows=[[*ROWS[0][:4], label] for label in labels]))[1]
    assert "50.0% (1 of 2 rows)" in printed and "'fig' on line 4" in printed


def test_one_class_against_the_rest(fit, predict):
    fit(text(), "--positive", "plum", "--label", "kind")
    result = predict(text())
    assert set(answers(result)) == {"Plum", "not Plum"} and "(36 of 36 rows)" in result[1]


@pytest.mark.parametrize("new", ["hours\n1,5\n9\n", "1.5\n9\n", "Name,Hours\nAl,1\nBo,9\n"])
def test_one_feature(fit, predict, new):
    fit("hours,passed\n" + "".join(f"{n},{int(n > 5)}.0\n" for n in range(1, 11)))
    assert answers(predict(new)) == ["0.0", "1.0"]


@pytest.mark.parametrize("top", ["", "Sky,Wind\n"])
@pytest.mark.parametrize("trained_with", ["", "sky,wind,play\n"])
def test_a_table_of_text(fit, predict, top, trained_with):
    rows = "sun,calm,yes\nsun,gale,no\nrain,calm,no\nrain,gale,no\n" * 5
    fit(trained_with + rows, "--label", 3)
    assert answers(predict(top + "rain,gale\nsun,calm\n")) == ["no", "yes"]


def test_a_first_row_of_words_or_gaps_is_not_taken_for_a_header(fit, predict):
    fit("2,2,a\n5more,more,b\n" * 10 + "2,more,a\n5more,2,a\n" * 5, "--label", 3)
    assert answers(predict("5more,more\n2,2\n2,2\n")) == ["b", "a", "a"]
    assert answers(predict("NA,NA\n2,2\n")) == ["", "a"]


def test_names_that_are_numbers_or_repeat(fit, predict):
    fit(text([1, 2, 4], ["", "2019", "2020", "", "kind"]))
    assert answers(predict("2020,2019\n60,3\n")) == ["Plum"]
    fit(text([1, 2, 4], ["", "x", "x", "", "kind"]))
    assert answers(predict("X,X\n3,60\n")) == ["Plum"]


def test_a_model_from_decimal_commas_does_not_guess_at_thousands(fit, predict):
    fit(text(separator=";").replace(".", ","), "--label", "kind")
    new = "fruit length;mass\n3;1.258\n"
    assert "--decimal" in predict(new)[1]
    assert answers(predict(new, "--decimal", "comma")) != answers(
        predict(new, "--decimal", "point")
    )


def test_text_stays_text(predict):
    rows, _ = predict("@who,fruit length,mass,skin,prediction\n=1+1,3,-6e1,rough,-A1\n")
    assert rows[0] == ["'@who", "fruit length", "mass", "skin", "prediction", "prediction_2"]
    assert rows[1][:5] == ["'=1+1", "3", "-6e1", "rough", "'-A1"]


@pytest.mark.parametrize(
    ("new", "words"),
    [
        (text([0, 1, 3]), "does not have:\n  mass"),
        (text([1, 2], header=None), "needs 3 or 4 or 5 of them, not 2"),
        (text([4, 0, 1, 3, 2], header=None), "column 5 should be the label"),
        (text([1, 2, 2, 3]), "More than one column of the table is called 'mass'"),
        (text() + "1,3,6o,rough,Plum\n", "Line 38: '6o' in mass"),
        (text() + "1,3,6,0,rough,Plum\n", "Line 38 has 6 cells"),
        (text().replace("\n5,", '\n"5,'), "Line 6 has a quote"),
        (text(rows=[]), "no row below"),
        ("PK\x03\x04", "save it as CSV"),
        ("", "No table"),
    ],
    ids=count(),
)
def test_a_refusal_names_its_cause(predict, new, words):
    rows, printed = predict(new)
    assert rows is None and words in printed


def test_numbers_too_large_for_the_model_are_named(tmp_path, predict):
    (tmp_path / "model.json").unlink()
    save_model(Perceptron(Vector([9, 9])), tmp_path / "model.json")
    assert "Line 2: its numbers are too large" in predict("1,2\n1e308,-1e308\n")[1]


def test_values_far_outside_the_training_table_earn_a_note(predict):
    assert "far outside" not in predict(text())[1]
    rows, printed = predict(text(rows=[["1", "3", "60000", "smooth", "Plum"]]))
    assert len(rows) == 2 and "60000 for mass on line 2" in printed


@pytest.mark.parametrize(("rare", "new"), [(1, 1), (3, 3), (5000, 7000)])
def test_the_rare_value_of_a_column_of_noughts_is_not_far(fit, predict, rare, new):
    fit(
        "x,flag,y\n"
        + "".join(f"{i % 97}.5,{rare if i % 200 < 1 else 0},{i % 2}\n" for i in range(800)),
        "--label",
        "y",
        "--epochs",
        1,
    )
    assert "far outside" not in predict(f"x,flag\n5,{new}\n")[1]
    assert "far outside" in predict(f"x,flag\n5,{new * 1000}\n")[1]


def test_units_are_read_as_in_training(fit, predict):
    fit(
        "pay,rate,y\n"
        + "".join(f'"${n},200",{n % 7 + 1}.5%,{"ab"[n > 40]}\n' for n in range(20, 60, 2))
    )
    assert answers(predict('pay,rate\n"$21,000",3%\n59000,3\n')) == ["a", "b"]
    assert "'€5' in pay is not in $" in predict("pay,rate\n€5,3%\n")[1]
    assert "no % sign" in predict("pay,rate\n$5,0.03\n")[1]


def test_gaps_are_filled_as_in_training(fit, predict):
    model = fit(
        text(rows=[[*row[:2], "", *row[3:]] for row in ROWS[:3]] + ROWS[3:]), "--categories", "skin"
    )
    _, mass, skin = (entry["fill"] for entry in json.loads(model.read_bytes())["table"]["inputs"])
    top, lengths = "fruit length,mass,skin\n", range(1, 22)
    result = predict(top + "".join(f"{n},,NA\n" for n in lengths) + "?,?,?\n")
    whole = answers(predict(top + "".join(f"{n},{mass},{skin}\n" for n in lengths)))
    assert answers(result) == [*whole, ""] and len(set(whole)) > 1
    assert "gaps in 21 rows are filled" in result[1]


def test_a_model_that_was_saved_with_quotes_answers_with_or_without(fit, predict):
    model = fit("colour,y\n" + "aa,n\nbb,y\ncc,y\ndd,y\n" * 5, "--label", "y")
    saved = json.loads(model.read_bytes())
    saved["table"]["header"][0] = "'colour'"
    saved["table"]["inputs"][0]["categories"] = ["'red'", "red", "'tan'", "'?'"]
    model.write_text(json.dumps(saved))
    new = "colour,id\n'red',1\nred,2\ntan,3\n'tan',4\n'?',5\n"
    assert answers(predict(new)) == ["n", "y", "y", "y", "y"]


def test_the_totals_that_training_skipped_do_not_stop_predicting(fit, predict):
    sheet = text([1, 2, 4]) + "Total,3840,\n"
    fit(sheet)
    result = predict(sheet)
    assert answers(result) == [*KINDS, ""] and "line 38: 'Total' sums up" in result[1]


@pytest.mark.parametrize("top", ["$,$26,1 kg", "kg,,%", "other,$3,2 kg"])
def test_amounts_that_a_model_does_not_use_cannot_make_a_title_a_row(fit, predict, top):
    fit("".join(f"{n}.5,${n % 7},{n % 3} kg,{'ab'[n > 9]}\n" for n in range(20)), "--features", 1)
    assert answers(predict(f"{top}\n1,$5,2 kg\n19,$6,1 kg\n2,$1,1 kg\n")) == ["a", "b", "a"]


def test_a_model_finds_the_cut_that_gives_its_own_words(fit, predict):
    """Format 1 could learn from `1 kg,a` cut at the space."""
    model = fit("1 a\n2 b\n" * 5, "--label", 2, "--categories", 1)
    saved = json.loads(model.read_bytes())
    saved["table"]["classes"] = ["kg,a", "kg,b"]
    model.write_text(json.dumps(saved))
    assert answers(predict("2 kg,b\n1 kg,a\n")) == ["kg,b", "kg,a"]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        ("mass;size\n5 kg;NA\n1.125;3\n9.250;3\n", ["", "a", "b"]),
        ("mass;size\n2,5 kg;NA\n1.125;3\n9.250;3\n", ["", "a", "b"]),
        ("mass;size\n'5';NA\n1.125;3\n9.250;3\n", ["", "a", "b"]),
        ("mass;size\n7.5;NA\n1,125;3,5\n1,250;3,5\n9,250;3,5\n", ["", "a", "a", "b"]),
        ("5 kg,'4'\n1,3\n9,3\n", ["a", "b"]),
        ("\N{EM DASH},n.a.,$3\n1,3,a\n9,3,b\n", ["a", "b"]),
        ("'1','3'\n'9','3'\n", ["a", "b"]),
    ],
    ids=count(),
)
def test_a_stray_cell_does_not_change_how_the_other_rows_are_read(fit, predict, new, expected):
    names = "mass,size,y\n" if new.startswith("mass") else ""
    fit(names + "".join(f"{n}.5,3,{'ab'[n > 4]}\n" for n in range(10)), "--label", 3)
    assert answers(predict(new)) == expected


@pytest.mark.parametrize("values", [("1 kg", "2 kg"), ("$1", "$2"), ("(1)", "(2)"), ("3:1", "0:2")])
@pytest.mark.parametrize("separator", ",\t")
def test_categories_that_look_like_something_else(fit, predict, values, separator):
    rows = "".join(f"{n % 2 + 7},{values[n > 9]},{'ab'[n > 9]}\n" for n in range(20))
    fit("x,pack,y\n" + rows, "--label", 3, "--categories", 2)
    assert answers(predict("".join(f"7{separator}{value}\n" for value in values))) == ["a", "b"]


@pytest.mark.parametrize("category", ["?", "red"])
def test_a_slip_beside_a_category_with_other_quotes_costs_only_its_row(fit, predict, category):
    model = fit("c,x,y\n" + "aa,1,n\nbb,1,y\n" * 5, "--label", "y", "--categories", "c")
    model.write_text(model.read_text().replace("aa", "'?'").replace("bb", "'red'"))
    assert answers(predict(f"c,x\n'?',1\n{category},l\n'red',1\n")) == ["n", "", "y"]


def test_a_category_in_quotes_is_not_taken_for_its_columns_name(fit, predict):
    model = fit("red,y\n" + "aa,n\nbb,y\n" * 5, "--label", "y", "--features", "red")
    model.write_text(model.read_text().replace("aa", "'tan'").replace("bb", "'red'"))
    assert answers(predict("'tan'\n'red'\n'tan'\n")) == ["n", "y", "n"]
