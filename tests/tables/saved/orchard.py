"""A table with three classes, an id and a column of text."""

from random import Random

random = Random(0)
HEADER = ["Id", "Fruit length", "mass", "skin", "kind"]
ROWS = [
    [f"{random.gauss(size, 0.3):.2f}", f"{random.gauss(mass, 5):.1f}", skin, kind]
    for size, mass, kind in [(3, 60, "Plum"), (9, 170, "pêche"), (20, 90, "=banana")]
    for skin in ["smooth", "Rough"] * 6
]
ROWS = [[str(i), *row] for i, row in enumerate(ROWS, 1)]
KINDS = [row[-1].replace("=", "'=") for row in ROWS]


def text(columns=range(5), header=HEADER, rows=ROWS, separator=","):
    return "".join(separator.join(row[j] for j in columns) + "\n" for row in [header, *rows] if row)


def answers(result):
    rows, printed = result
    assert rows, printed
    return [row[-1] for row in rows[1:]]
