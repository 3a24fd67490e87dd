"""What goes into the playground and comes out of it: a table, a script and a model's file."""

import csv
from base64 import b64encode
from pathlib import Path
from random import Random

import pytest

from perceptron_from_scratch import Vector, drawing as draw, tables
from perceptron_from_scratch.cli import main
from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.site.browser.playground import choose, frame, model_file, script

PENGUINS = Path(tables.__file__).with_name("penguins.csv").read_bytes()
ODD_NAMES = 'it\'s,"a, ""b""",kind\n' + "".join(
    f"{i * 37 % 11 + i % 2 * 9}.5,{i * 1000 % 7919},{['<b>', 'x)#'][i % 2]}\n" for i in range(40)
)


def chosen(contents, **wanted):
    contents = contents if isinstance(contents, bytes) else contents.encode()
    return choose("my 'table'.csv", b64encode(contents).decode(), wanted)


def predictions(shown):
    return [label ^ wrong for _, _, label, wrong in shown["spaces"][0]["points"]]


def ran(code):
    """The script's names, and its one figure."""
    names, figures = {}, []
    with draw.painting_svg(figures.append):
        exec(code, names)
    [figure] = figures
    assert "<svg" in figure.svg()
    return names


@pytest.mark.parametrize(
    "link",
    [
        "data=110+leaves&removed=3_7&added=1,-2.5,0",
        "data=no+points",
        "model=network&data=no+points&added=1,1,1_-1,0,0",
        "model=network&activation=step&data=XOR",
        "model=network&data=spirals&noise=0.2&points=50&draw=3&hidden=8,1,5&activation=tanh",
        "model=network&data=moons&hidden=4&activation=ReLU&threshold=0.7",
    ],
)
def test_the_script_and_the_file_predict_what_the_page_does(link, tmp_path):
    shown = frame(link, [["step"]] * 3)
    names = ran(script(shown["link"], {}))
    places = [Vector(x) for x, _ in names["examples"]]
    points = shown["spaces"][0]["points"]
    assert [[*(round(x, 4) for x in place)] for place in places] == [p[:2] for p in points]
    assert names["right"] == [not wrong for *_, wrong in points]

    (tmp_path / "model.json").write_text(model_file(shown["link"], {}))
    model = tables.load_model(tmp_path / "model.json")
    assert list(map(model.predict, places)) == predictions(shown)


@pytest.mark.parametrize("export", [script, model_file])
def test_a_tables_model_is_not_given_out_in_the_wrong_units_after_a_reload(export):
    with pytest.raises(InputError, match="Choose the table"):
        export("model=network&data=your+table", {})


@pytest.mark.parametrize("contents", [PENGUINS, ODD_NAMES.encode()], ids=["penguins", "odd names"])
@pytest.mark.parametrize("link", ["w0=0&w1=0&b=0", "model=network&hidden=3,2&threshold=0.6"])
def test_with_a_table_they_take_its_own_units(link, contents, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my 'table'.csv").write_bytes(contents)
    extras = {"table": chosen(contents)["table"], "shows_fresh": True}
    shown = frame(link, [["set", "data", "your table"], *[["step"]] * 30], extras)
    assert not shown["message"] and set(predictions(shown)) == {0, 1}
    right = sum(int(shown[part].split("(")[1].split()[0]) for part in ("accuracy", "fresh"))

    names = ran(script(shown["link"], extras))
    assert sum(names["right"]) == right
    Path("model.json").write_text(model_file(shown["link"], extras))
    model = tables.load_model("model.json")
    assert [model.predict(x) == label for x, label in names["examples"]] == names["right"]
    places = [Vector(point[:2]) for point in shown["spaces"][0]["points"]]
    raw = [Vector(x * s + m for x, m, s in zip(place, *model.scale)) for place in places]
    assert list(map(model.predict, raw)) == predictions(shown)

    assert main(["predict", "model.json", "my 'table'.csv", "--out", "answers.csv"]) == 0
    with open("answers.csv", encoding="utf-8-sig") as file:
        rows = list(csv.reader(file))
    label, answer = model.schema.label, len(model.schema.header)
    assert sum(row[label] == row[answer] for row in rows[1:]) == right


def test_the_menus_begin_at_a_likely_choice_and_follow_the_readers():
    menus = chosen(PENGUINS)["menus"]
    assert {name: choice for name, (_, choice) in menus.items()} == {
        "label": "species",
        "x0": "bill_length_mm",
        "x1": "bill_depth_mm",
        "class 0": "Adelie",
        "class 1": "Gentoo",
    }
    other = chosen(PENGUINS, label="sex", x1="body_mass_g", **{"class 0": "Adelie"})
    words = frame("data=your+table", [], {"table": other["table"]})["table"]
    assert words["classes"] == ["female", "male"] and "x1 = (body_mass_g − 4" in words["axes"]
    assert "11 rows skipped" in other["notes"][1]

    same = chosen(PENGUINS, x0="year", x1="year")
    assert not same["table"] and "two different features" in same["notes"][0]


def test_a_table_as_a_spreadsheet_saves_it_gives_the_same_points():
    saved = b"\xef\xbb\xbfPenguins\r\n\r\n" + PENGUINS.replace(b",", b";").replace(b".", b",")
    clean, other = (
        frame("data=your+table", [], {"table": chosen(each)["table"]}) for each in (PENGUINS, saved)
    )
    assert other["spaces"] == clean["spaces"]


def test_a_link_holds_none_of_a_table():
    extras = {"table": chosen(PENGUINS)["table"]}
    for edit in (["move", 0, [1, 1]], ["remove", 0], ["add", [0, 0], 1]):
        shown = frame("model=network", [["set", "data", "your table"], edit], extras)
        assert "stay as they are" in shown["message"]
        assert shown["link"] == frame("model=network&data=your+table")["link"]
    elsewhere = frame(shown["link"])
    assert "none of a table's rows" in elsewhere["message"] and not predictions(elsewhere)
    assert elsewhere["layers"] == shown["layers"]


def test_a_large_table_is_sampled_and_says_so():
    random = Random(0)
    rows = [
        f"{random.random():.5f},{random.random():.5f},{'ab'[i % 900 == 0]}" for i in range(9000)
    ]
    found = chosen("\n".join(["x,y,kind", *rows]))
    assert "300 rows are trained on, and 500" in found["notes"][0]
    assert "random sample of 5,000" in found["notes"][0] and "9,000" in " ".join(found["notes"])
    points = frame("data=your+table", [], {"table": found["table"]})["spaces"][0]["points"]
    assert len(points) == 300 and {label for _, _, label, _ in points} == {0, 1}


@pytest.mark.parametrize(
    "contents, words",
    [
        (b"", "No table was found"),
        (b"PK\x03\x04" + bytes(50), "zip|workbook"),
        ("a,b,c\n1,2,x\n1,2,3,4,5\n", "3 names, but the rows have 5"),
        ("a,kind\n1,x\n2,y\n3,x\n", "two columns of numbers"),
        ("a,b\n1,2\n3,4\n5,7\n", "another that names"),
        ("a,b,kind\n1,2,x\n3,4,x\n", "another that names"),
    ],
)
def test_a_file_that_will_not_do_gets_a_message(contents, words):
    with pytest.raises(InputError, match=words):
        chosen(contents)


def test_a_slip_in_a_chosen_column_is_named_and_other_columns_can_be_chosen():
    slip = PENGUINS.replace(b"39.1", b"39.l", 1)
    assert "Line 2: '39.l' in bill_length_mm is not a number" in chosen(slip)["notes"][0]
    assert chosen(slip, x0="body_mass_g", x1="bill_depth_mm")["table"]
