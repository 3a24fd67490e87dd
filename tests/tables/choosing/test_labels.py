"""The label and its classes."""

import pytest
from tables.made_up import CLEAN, noise, table, with_column


def test_choosing_among_three_classes(train):
    text = CLEAN + "20,900,melon\n21,910,melon\n"
    assert train(text)["classes"] == ["melon", "pear", "plum"]
    assert train(text, "--classes", "Plum", "pear")["classes"] == ["plum", "pear"]
    rest = train(text, "--positive", "pear")
    assert (rest["rows_used"], rest["separable"]) == (42, False)


def test_the_start_of_a_classs_name_will_do(train):
    text = CLEAN.replace("pear", "Pear tree (Pyrus)") + "1,2,plumcot\n1,3,plumcot\n"
    assert train(text, "--classes", "pear", "plum")["classes"] == ["Pear tree (Pyrus)", "plum"]
    numbers = table("x,y", lambda i: [noise(i), 10 + 10 * (i % 2)])
    assert "no class '1'" in train(numbers, "--positive", 1)


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (CLEAN + "4.o,900,plum\n", [], "Line 42: '4.o' in length"),
        (with_column("ripe", lambda i: i % 2), [], "3. kind: pear, plum\n  4. ripe: 0, 1"),
        (CLEAN, ["--label", "colour"], "1. length"),
        (CLEAN, ["--classes", "pear", "fig"], "no class 'fig'"),
        (CLEAN, ["--label", "length"], "length looks continuous"),
        (with_column("price", lambda i: 1000 + i * i), ["--label", "price"], "looks continuous"),
        (CLEAN + "4,900,fig\n", [], "'fig' of kind has only one row, on line 42"),
        (CLEAN, ["--positive", "p"], "More than one class of kind begins with 'p'"),
        (CLEAN, ["--categories", "kind", "--label", "kind"], "is the label"),
        (CLEAN, ["--rows", 3], "Only 3 rows were read"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_refusal_names_its_cause(train, text, options, words):
    assert words in train(text, *options)


def test_a_passengers_class_is_not_guessed_to_be_the_label(train):
    text = table("class,age,survived", lambda i: [i % 3 + 1, noise(i), i % 2])
    assert "Which column is the label?" in train(text)
    assert train(text.replace("class", "deck"))["label"] == "survived"
