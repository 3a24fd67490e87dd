"""Which rows are used."""

from random import Random
from statistics import median

import pytest
from tables.made_up import CLEAN, EXAMPLES, LINES, noise, table, with_column

from perceptron_from_scratch import hold_out
from perceptron_from_scratch.tables import Request, prepare, read_table, select
from perceptron_from_scratch.tables.choosing.split import split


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


@pytest.mark.parametrize("mark", ["#DIV/0!", "\N{EM DASH}", "n.a."])
def test_a_spreadsheets_error_or_dash_is_a_gap(train, mark):
    assert train(CLEAN + f"{mark},900,pear")["rows_skipped"] == 1


def dealt(text, seed=0, **request):
    return prepare(read_table(text.encode()), Request(**request), seed)


def plants(gaps, sick=8, rows=12):
    def row(i):
        return [noise(i), "" if i < gaps else 10 + i * i, "sick" if i < sick else "well"]

    return table("height,sap,health", row, rows)


@pytest.mark.parametrize("seed", range(4))
def test_gaps_are_filled_from_the_training_rows(seed):
    data = dealt(plants(6), seed).data
    examples = data.selection.examples
    assert [label for _, label in examples] == [0] * 8 + [1] * 4
    known = [x[1] for x, label in examples[6:] if (x, label) in data.training]
    assert [x[1] for x, _ in examples[:6]] == [median(known)] * 6


def test_filling_is_reported(train):
    report = train(plants(6))
    assert (report["rows_used"], report["rows_skipped"]) == (12, 0)
    assert report["filled"] == [{"line": line, "columns": "sap"} for line in range(2, 8)]
    assert "6 of the 8 rows where health is sick" in report["notes"][0]


@pytest.mark.parametrize(("gaps", "skipped"), [(3, 3), (4, 0), (30, 0)])
def test_gaps_never_cost_a_class_over_a_tenth(gaps, skipped):
    data = select(read_table(plants(gaps, sick=30, rows=200).encode()))
    assert (len(data.skipped), len(data.filled)) == (skipped, gaps - skipped)


def test_a_gap_among_categories_gets_the_commonest():
    text = table("skin,y", lambda i: [["?", "'?'", "red", "red", "red", "tan"][i % 6], i % 2])
    data = dealt(text, label="y").data.selection
    assert (data.features, list(data.examples[0].features)) == (["skin=red", "skin=tan"], [1, 0])


@pytest.mark.parametrize("seed", range(3))
def test_without_copies_the_split_is_the_textbooks(seed):
    data = dealt(CLEAN, seed).data
    assert (data.training, data.test) == hold_out(EXAMPLES, seed=seed)


@pytest.mark.parametrize("ids", [False, True])
def test_copies_stay_on_one_side(ids):
    lines = [f"{i},{line}" if ids else line for i, line in enumerate(LINES * 2)]
    table = dealt("\n".join(lines))
    assert sorted(map(repr, table.data.test)) == sorted(map(repr, dealt(CLEAN).data.test * 2))
    assert (len(table.data.training), table.notes) == (60, [])


@pytest.mark.parametrize("seed", range(40))
def test_any_table_is_dealt_whole_with_each_class_on_both_sides(seed):
    random = Random(seed)
    kinds, classes = random.choice([3, 12, 40, 200]), random.randint(2, 4)
    rows = [int(kinds * random.random() ** random.choice([1, 4])) for _ in range(120)]
    labels = [row % classes if random.random() < 0.9 else 0 for row in rows]
    rows, labels = rows + [-1, -1] * classes, labels + [*range(classes)] * 2
    training, test = split(rows, labels, seed)
    assert sorted(training + test) == list(range(len(rows)))
    assert {labels[i] for i in training} == {labels[i] for i in test} == set(range(classes))
    assert 0.15 <= len(test) / len(rows) <= 0.35
    if kinds >= 40:
        assert not {rows[i] for i in training} & {rows[i] for i in test}


def test_a_truth_table_has_too_few_rows_to_keep_apart(train):
    report = train("a,b,y\n" + "0,0,0\n0,1,0\n1,0,0\n1,1,1\n" * 4, "--label", "y")
    assert report["perceptron"]["test_accuracy"] == 1
    assert "4 of the 4 test rows are also training rows" in report["notes"][-1]
