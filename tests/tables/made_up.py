"""A clean table of fruit, and ways to make others."""

from random import Random

from perceptron_from_scratch import Vector

random = Random(0)
ROWS = [
    (round(random.gauss(size, 0.5), 2), round(random.gauss(900, 30), 1), kind)
    for size, kind in [(3, "plum"), (9, "pear")]
    for _ in range(20)
]
EXAMPLES = [(Vector([length, mass]), int(kind == "plum")) for length, mass, kind in ROWS]
HEADER, *LINES = ["length,mass,kind", *(",".join(map(str, row)) for row in ROWS)]
CLEAN = "\n".join([HEADER, *LINES, ""])


def with_column(name, cell, first=False):
    cells = zip([HEADER, *LINES], [name, *map(cell, range(len(LINES)))])
    return "\n".join(f"{new},{line}" if first else f"{line},{new}" for line, new in cells)


def table(header, row, rows=60):
    return "\n".join([header, *(",".join(map(str, row(i))) for i in range(rows)), ""])


def noise(i):
    return round(Random(i).gauss(0, 1), 2)
