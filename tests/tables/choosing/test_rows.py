"""Which rows are used."""

from tables.made_up import CLEAN, with_column


def test_a_row_is_skipped_only_for_a_gap_in_a_column_in_use(train):
    text = CLEAN + "4,NA,plum\n4,900,\n"
    assert [row["line"] for row in train(text)["skipped"]] == [42, 43]
    assert [row["line"] for row in train(text, "--ignore", "MASS")["skipped"]] == [43]
    assert train(text, "--features", 1)["rows_used"] == 41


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


def test_a_spreadsheets_error_is_a_gap(train):
    assert train(CLEAN + "#DIV/0!,900,pear")["rows_skipped"] == 1
