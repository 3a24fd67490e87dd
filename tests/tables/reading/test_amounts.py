"""Numbers with a sign or a unit, and decimal marks that differ between columns."""

import pytest
from tables.made_up import noise, table

from perceptron_from_scratch.tables import read_table, select


def column(cells, separator=",", header="amount,y", **reading):
    lines = [f'"{cell}"{separator}{"ab"[i % 2]}' for i, cell in enumerate(cells * 4)]
    text = "\n".join([header.replace(",", separator), *lines])
    data = select(read_table(text.encode(), **reading), label="2")
    assert len(data.examples) == len(lines)
    return [example.features[0] for example in data.examples[: len(cells)]]


@pytest.mark.parametrize("header", ["amount,y", "", "Sales\namount,y"])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["6.5%", "-12%", "0"], [6.5, -12, 0]),
        (["6,5 %", "12\xa0%", "7"], [6.5, 12, 7]),
        (["$41,200", "$950", "$7,000"], [41200, 950, 7000]),
        (["-$5.25", "($1,200.00)", " $ -   ", "$-3", "$ (2.50)"], [-5.25, -1200, 0, -3, -2.5]),
        (["1.234,50 €", "-7 €", "12,00€"], [1234.5, -7, 12]),
        (["€41,200", "€950", "€12"], [41200, 950, 12]),
        (["R$ 1.234,5", "R$ 3", "R$ 0,25"], [1234.5, 3, 0.25]),
        (["₹1,20,000", "₹5,000", "₹70"], [120000, 5000, 70]),
        (["USD 12", "15 USD", "USD 9.5"], [12, 15, 9.5]),
        (["5 kg", "6.5KG", "7 kgs"], [5, 6.5, 7]),
        (["21.5°C", "-3 °C", "0°C"], [21.5, -3, 0]),
        (["1 bedroom", "3 bedrooms", "2 bedrooms"], [1, 3, 2]),
        (["850 sq ft", "1200.5 sq ft", "70 sq ft"], [850, 1200.5, 70]),
        (["50 km/h", "80km/h", "30 km/h"], [50, 80, 30]),
        (["(1,200.50)", "7.25", "(950)", "3"], [-1200.5, 7.25, -950, 3]),
        (["(1.5%)", "7%", "2.5%"], [-1.5, 7, 2.5]),
        (["฿950", "฿12", "฿7"], [950, 12, 7]),
        (["927円", "12円", "7円"], [927, 12, 7]),
        (["CAD 231", "CAD 12.5", "CAD 7"], [231, 12.5, 7]),
        (["R 452.50", "R 12", "R 7"], [452.5, 12, 7]),
        (["5.2 mmol/L", "12 mmol/L", "7 mmol/L"], [5.2, 12, 7]),
        (["312 N", "12 N", "7 N"], [312, 12, 7]),
        (["21.5℃", "-3 ℃", "7℃"], [21.5, -3, 7]),
        (["519 Ω", "12 Ω", "7 Ω"], [519, 12, 7]),
        (["1 Mile", "12 Miles", "7 Miles"], [1, 12, 7]),
        (["50 Mbps", "12Mbps", "7 Mbps"], [50, 12, 7]),
        (["$18.50/hr", "$12/hr", "$7/hr"], [18.5, 12, 7]),
        (["5.2mg/dL", "12mg/dL", "7mg/dL"], [5.2, 12, 7]),
        (["120 mm Hg", "95 mm Hg", "70 mmHg"], [120, 95, 70]),
        (["21.5ºC", "12ºC", "7ºC"], [21.5, 12, 7]),
        (['15.6""', '13""', '7""'], [15.6, 13, 7]),
        (["AED 231", "AED 12.5", "AED 7"], [231, 12.5, 7]),
        (["'5'", "'7.5'", "'1'"], [5, 7.5, 1]),
    ],
    ids=lambda values: str(values[0]),
)
def test_a_column_with_one_unit_is_numbers(cells, values, separator, header):
    assert column(cells, separator, header) == values


@pytest.mark.parametrize(
    "row", ["5 kg,3 kg,a", "a;5,5 kg", "a\t5 kg", "5 apples,1", "1,5 2,5 plum"]
)
def test_a_units_space_is_no_separator_and_a_label_is_no_unit(row):
    widths = {"5 kg,3 kg,a": 3, "1,5 2,5 plum": 3}
    assert len(read_table(f"{row}\n".encode() * 9).header) == widths.get(row, 2)


def weights(cell):
    return table("x,mass,y", lambda i: [noise(i), cell(i), "ab"[i % 2]])


def test_amounts_become_categories_only_if_asked(train):
    text = weights(lambda i: f"{i % 3 + 1} kg")
    assert train(text, "--features", "mass", "--epochs", 1)["features"] == ["mass"]
    assert "mass=2 kg" in train(text, "--categories", "mass", "--epochs", 1)["features"]


@pytest.mark.parametrize(
    ("usual", "odd", "words"),
    [
        ("{} kg", "9 lb", "'9 lb' in mass is not in kg"),
        ("${}", "€9", "'€9' in mass is not in $"),
        ("{}%", "0.5", "'0.5' in mass has no % sign"),
        ("{}.5", '"2,5"', "'2,5' in mass has a decimal comma, but its column has decimal points"),
    ],
)
def test_a_stray_unit_or_mark_is_named(train, usual, odd, words):
    assert f"Line 9: {words}" in train(weights(lambda i: odd if i == 7 else usual.format(i % 17)))


def test_two_units_are_never_mixed(train):
    text = weights(lambda i: f"{i} {'kg' if i % 3 else 'lb'}")
    assert "one unit" in train(text, "--epochs", 1)["columns_left_out"]["mass"]
    assert "is not in kg" in train(text, "--features", "mass")


@pytest.mark.parametrize(
    "code", ["{}FAIL", "{} FAIL", "{}Q1", "{} Q1", "R{}", "{} Main St", "{} May", "{}th"]
)
def test_a_code_is_text(train, code):
    report = train(weights(lambda i: code.format(2000 + i // 3)), "--label", "y", "--epochs", 1)
    assert report["columns_left_out"]["mass"].startswith("text")


@pytest.mark.parametrize("decimal", [None, ".", ","])
def test_each_column_has_its_own_decimal_mark(decimal):
    text = 'a,b,y\n"21,5",11.9,n\n"1,258",2.125,y\n"7,25",0.5,n\n3,4,y\n'
    data = select(read_table(text.encode(), decimal=decimal), "y")
    assert [list(x) for x, _ in data.examples] == [
        [21.5, 11.9],
        [1.258, 2.125],
        [7.25, 0.5],
        [3, 4],
    ]


def test_columns_that_differ_do_not_settle_a_third(train):
    text = "a;b;c;y\n21,5;11.9;1,258;n\n2,5;3;2,500;y\n" + "7,5;1.5;3,125;n\n1;2;4,000;y\n"
    assert "'1,258' could mark decimals or thousands" in train(text, "--label", "y")


def test_a_stray_mark_does_not_turn_its_column_into_thousands():
    text = "a;b;y\n;7.5;n\n;2.5;y\n" + "2,5;5,944;n\n0,25;3,035;y\n" * 20
    assert read_table(text.encode()).decimal == ","
