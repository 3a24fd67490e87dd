"""One table, saved in many ways."""

import pytest
from tables.made_up import CLEAN, EXAMPLES, HEADER, LINES, noise, table, with_column

from perceptron_from_scratch.tables import read_table, select
from perceptron_from_scratch.tables.reading import layout, lines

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
    "a row of column numbers": CLEAN.replace("\n", "\n(1),(2),(3)\n", 1),
    "a rule under the header": CLEAN.replace(",", "|").replace("\n", "\n---|---|---\n", 1),
    "a summary at the side": CLEAN.replace("\n", ",,\n").replace("plum,,", "plum,Mean,6", 2),
    "single quotes": "\n".join("'" + line.replace(",", "','") + "'" for line in [HEADER, *LINES]),
    "single quotes on some": CLEAN.replace("pear", "'pear'", 7),
    "a comma in single quotes": with_column("note", lambda i: f"T{i}" if i % 9 else "'old, bent'"),
    "a survey's second header": with_column("Respondent ID", str, first=True).replace(
        "\n", "\n,Open-Ended Response,Open-Ended Response,Response\n", 1
    ),
    "a second header with gaps": CLEAN.replace("\n", "\n,Response,Response\n", 1),
    "a second header over the label": CLEAN.replace("\n", "\n,,Response\n", 1),
    "a line break in column 1": with_column("note", '"tree {}\nnorth side"'.format, first=True),
    "a line break in the last column": with_column("note", '"tree {}\nnorth side"'.format),
    "a line break in a name": with_column('"the\ntree"', "T{}".format, first=True),
    "a long cell": with_column("note", lambda i: "x" * 132_000 if i == 9 else f"T{i}"),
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


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_examples(tmp_path, form):
    (tmp_path / "fruit.csv").write_bytes(SAVED[form].encode())
    data = select(read_table(tmp_path / "fruit.csv"), positive="plum")
    assert (data.examples, data.classes, data.skipped) == (EXAMPLES, ("pear", "plum"), [])


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (CLEAN + "4,900,1,plum\n", [], "Line 42 has 4 cells"),
        (CLEAN.replace("pear", "pêche").encode("cp1252"), [], "--encoding"),
        ("a;b\n1,234;x\n5,678;y\n", [], "--decimal"),
        ("", [], "No table"),
        ("length,kind\n", [], "no row below"),
        ("a;b\n782;x\n1.258;y\n", [], "Line 3: the point in '1.258' could mark decimals or"),
        ("a\tb\n782\tx\n1.258\ty\n", [], "--decimal"),
        ("% fruit\n@RELATION f\n@attribute a real\n@data\n" + "\n".join(LINES), [], "ARFF"),
        ("+1 1:0.7 2:1\n-1 2:0.5\n+1 1:3\n", [], "LIBSVM"),
        ("1 1:1 2:1\n0 1:1 3:1\n" * 9, [], "LIBSVM"),
        ('[\n {"length": 3, "kind": "plum"},\n {"length": 9, "kind": "pear"}]', [], "JSON"),
        ("<!DOCTYPE html>\n<html lang=en>", [], "web page"),
        (CLEAN, ["--epochs", 10**400], "--epochs is limited"),
        (b"PK\x03\x04\x14\x00\xff", [], "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1", [], "save it as CSV"),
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


def test_thousands_are_read_as_told(tmp_path):
    (tmp_path / "t.csv").write_text("a;b\n782;x\n1.258;y\n90;x\n2.000;y\n")
    read = {m: select(read_table(tmp_path / "t.csv", decimal=m)).examples[1] for m in ".,"}
    assert (read["."].features[0], read[","].features[0]) == (1.258, 1258)


def test_thousands_beside_decimals_get_a_note(train):
    assert "'1.258'" in train("a;b;c\n782;1.5;x\n1.258;2;y\n90;3.5;x\n2.000;1;y\n")["notes"][0]


def test_times_of_day_are_not_libsvm():
    assert len(read_table(b"1 10:30 11:45\n0 9:15 12:00\n").rows) == 2


@pytest.mark.parametrize("mark", ["<NA>", "\\N", "#NULL!", "..", "<null>"])
def test_other_programs_marks_for_a_gap(train, mark):
    report = train(table("x,z,y", lambda i: [noise(i), noise(-i) if i else mark, "ab"[i % 2]]))
    assert report["skipped"] == [{"line": 2, "reason": "no value for z"}]
