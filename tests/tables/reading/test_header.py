"""Telling a header from a title, and from the first example."""

import pytest
from tables.made_up import noise, table


@pytest.mark.parametrize("header", ["2019,2020,2021", "2021,2015,2000", "0,1,2", "1,2,3"])
@pytest.mark.parametrize("title", ["", "Sales\n", "Sales,by year,\n"])
def test_a_header_of_numbers_is_a_header(train, header, title):
    report = train(title + table(header, lambda i: [50 + i % 23, 80 + i % 31, i % 2]), "--label", 3)
    assert (report["features"], report["rows_used"]) == (header.split(",")[:2], 60)


def test_a_title_that_fills_the_only_column_of_numbers(train):
    text = table("name,x,y", lambda i: [f"n{i}", noise(i), "ab"[i % 2]])
    clean = train(text)
    assert train("Experiment,3,\n" + text) == clean | {
        "notes": ["line 1 is above the table", *clean["notes"]]
    }


def test_an_odd_first_row_is_still_a_row(train):
    report = train(table("1,2,0", lambda i: [50 + i % 23, 80 + i % 31, i % 2]), "--label", 3)
    assert report["rows_used"] == 61


@pytest.mark.parametrize("first", [str, "R{}".format])
def test_a_surveys_second_header_is_passed_over(train, first):
    text = table("Id,Tea?,Cake?", lambda i: [first(i), ["Yes", "No"][i % 3 > 0], "NY"[i % 2]])
    report = train(text.replace("\n", "\n,Response,Response\n", 1), "--label", 3, "--epochs", 1)
    assert (report["classes"], report["rows_used"]) == (["N", "Y"], 60)
    assert "line 2 is under the header" in report["notes"][0]


def test_a_slip_in_the_first_row_is_no_second_header(train):
    text = table("x,y", lambda i: [noise(i) if i else "l.5", "ab"[i % 2]])
    assert "Line 2: 'l.5'" in train(text)


@pytest.mark.parametrize("name", ["y", "spam"])
def test_the_label_may_be_named_after_one_of_its_classes(train, name):
    report = train(table(f"x,{name}", lambda i: [noise(i), [name, "n"][i % 2]]))
    assert (report["label"], report["rows_used"]) == (name, 60)


@pytest.mark.parametrize("start", [0, 1], ids=["pandas", "R"])
def test_a_table_of_text_with_unnamed_row_numbers(train, start):
    report = train(table(",cap,class", lambda i: [i + start, "xbf"[i % 3], "ep"[i % 2]]))
    assert (report["label"], report["features"]) == ("class", ["cap=b", "cap=f", "cap=x"])


def test_the_least_row_under_a_header_with_no_first_name_is_still_a_row(train):
    rows = table(",x,y", lambda i: [i + 1, 1.5 + i, 2 + i % 2 if i else 1], 30)
    report = train(rows, "--label", 3, "--positive", 2)
    assert (report["label"], report["rows_used"]) == ("y", 30)


def test_a_first_name_may_be_the_word_that_begins_a_parquet_file(train):
    assert train(table("PAR1,y", lambda i: [noise(i), i % 2]))["features"] == ["PAR1"]
    assert "Parquet" in train(b"PAR1\x15\x04\x15\xff")


@pytest.mark.parametrize(
    "top", ["No,age,Pet?,,y\n,Open-Ended Response,Cat,Dog,Response", "No,age,a,b,y\n#,yr,g,m,n.a."]
)
def test_a_second_row_that_is_as_full_does_not_replace_the_names(train, top):
    report = train(table(top, lambda i: [i + 1, noise(i), noise(-i), i % 7, "ab"[i % 2]]))
    assert (report["label"], report["features"][0], report["rows_used"]) == ("y", "age", 60)
