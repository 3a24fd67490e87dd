"""Each kind of problem, solved from its text alone and without the library.

A solver has its template's name, with _ for -.
"""

import re
from itertools import combinations, product
from math import atan2, cos, degrees, exp, hypot, log, pi, sin, sqrt

CORNERS = [(0, 0), (0, 1), (1, 0), (1, 1)]


def numbers(text):
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", text)]


def tuples(text):
    return [numbers(found) for found in re.findall(r"\([-\d., ]+,[-\d., ]+\)", text)]


def rows(text):
    return [numbers(found) for found in re.findall(r"\[.*?\]", text)]


def after(words, text):
    return float(re.search(rf"\b{words} +(-?\d+(?:\.\d+)?)", text)[1])


def line(start, text):
    return re.search(rf"^ +{start} (.*)", text, re.MULTILINE)[1]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def squash(z):
    return 1 / (1 + exp(-z))


def solve(w, y):
    """By elimination, so that the recipe for an inverse is not used to check itself."""
    (a, b), (c, d) = w
    x1 = (y[1] - y[0] * c / a) / (d - b * c / a)
    return [(y[0] - b * x1) / a, x1]


def only(passes):
    [index] = [index for index, passed in enumerate(passes) if passed]
    return [index]


def norm(text, single):
    a, b = tuples(text)
    return [hypot(*[x + after(r"a \+", text) * y for x, y in zip(a, b)])]


def dot_product(text, single):
    return [dot(*tuples(text))]


def angle(text, single):
    a, b = tuples(text)
    turn = abs(degrees(atan2(a[1], a[0]) - atan2(b[1], b[0])))
    assert min(abs(turn - tie) for tie in (0, 90, 180, 270)) > 1e-6
    return [min(turn, 360 - turn)]


def matrix_product(text, single):
    m, n = rows(text)[::2], rows(text)[1::2]
    return [dot(m[int(after("row", text))], [row[int(after("column", text))] for row in n])]


def axis_crossing(text, single):
    [w] = tuples(text)
    return [-after("bias b =", text) / w["x1 axis" in text]]


def which_side(text, single):
    w, p, q, r, *choices = tuples(text)
    sums = [dot(w, x) + after("and b =", text) for x in (p, q, r)]
    assert sums.count(0) == 1  # the tie that it means to test
    predictions = [int(z > 0) for z in sums]
    return only(choice == predictions for choice in choices) if single else predictions


def learn(unit, x, label, rate):
    error = label - (dot(unit, [*x, 1]) > 0)
    return [weight + rate * error * entry for weight, entry in zip(unit, [*x, 1])]


def one_update(text, single):
    w, x = tuples(text)
    unit = [*w, after("and b =", text)]
    assert dot(unit, [*x, 1]) != 0
    unit = learn(unit, x, after("label is", text), after("rate of", text))
    return [dot(unit, [*x, 1])] if single else unit


def one_epoch(text, single):
    units = [[0, 0, 0]]
    for x, label in zip(tuples(line("x", text)), numbers(line("label", text)), strict=True):
        assert dot(units[-1], [*x, 1]) != 0 or len(units) == 1
        units.append(learn(units[-1], x, label, after("rate of", text)))
    assert sum(old != new for old, new in zip(units, units[1:])) == 3  # equal work in each version
    return [dot(units[-1], [*tuples(text)[-1], 1])] if single else units[-1]


def is_the_gate(unit, text):
    return [dot(unit, [*x, 1]) > 0 for x in CORNERS] == numbers(line("output", text))


def logic_gate(text, single):
    assert all(dot(unit, [*x, 1]) != 0 for unit in tuples(text)[4:] for x in CORNERS)
    return only(is_the_gate(unit, text) for unit in tuples(text)[4:])


def separable(text, single):
    """Four points can be split by a line only if they can by one that passes near two of them."""
    points = dict(zip("PQRS", tuples(text), strict=True))

    def can_split(ones):
        for a, b in combinations(points, 2):
            across = [points[a][1] - points[b][1], points[b][0] - points[a][0]]
            sides = {n: dot(across, points[n]) - dot(across, points[a]) for n in points}
            c, d = (n for n in points if n not in (a, b))
            assert sides[c] * sides[d] != 0
            if (sides[c] * sides[d] > 0) == ((c in ones) == (d in ones)):
                return True
        return False

    return only(not can_split(ones) for ones in re.findall(r"[A-D]\. (. alone|. and .)", text))


def forward_pass(text, single):
    b, v, x = tuples(text)
    h = [squash(dot(row, x) + bias) for row, bias in zip(rows(text), b)]
    return [squash(dot(v, h) + after("and c =", text))]


def inverse(text, single):
    top, bottom = zip(solve(rows(text), [1, 0]), solve(rows(text), [0, 1]))
    return [sum(top if "top row" in text else bottom)] if single else [*top, *bottom]


def undo_layer(text, single):
    b, h = tuples(text)
    x = solve(rows(text), [-log(1 / p - 1) - bias for p, bias in zip(h, b)])
    return [x["What is x1" in text]] if single else x


def gradient(text, single):
    w, b, v, c, x = (after(f"{name} =", text) for name in "wbvcx")

    def loss(w):
        p = squash(v * squash(w * x + b) + c)
        return -log(p if after("with label", text) else 1 - p)

    return [(loss(w + 1e-6) - loss(w - 1e-6)) / 2e-6]


def standardise(text, single):
    [values] = tuples(text)
    mean = sum(values) / 4
    return [(after("has the value", text) - mean) / sqrt(dot(values, values) / 4 - mean**2)]


def winner(text, single):
    *w, x = tuples(text)
    sums = [dot(row, x) + bias for row, bias in zip(w, numbers(line("b", text)), strict=True)]
    [best] = only(z == max(sums) for z in sums)
    return [max(sums)] if single else [best, max(sums)]


def softmax(text, single):
    [sums] = tuples(text)
    return [1 / sum(exp(z - sums[int(after("to class", text))]) for z in sums)]


# These have a picture, and are solved from its words, as a blind student would.


def hours(text):
    return [int(hour) for hour in re.findall(r"(\d+) o'clock", text)]


def apart(one, other):
    """In hours, the short way round the clock."""
    return min((one - other) % 12, (other - one) % 12)


def landing(text, single):
    b, x, *places = tuples(text)
    h = [squash(dot(row, x) + bias) for row, bias in zip(rows(text), b)]
    return only(hypot(h[0] - h0, h[1] - h1) < 0.2 for h0, h1 in places)


def fish_eye(text, single):
    arrows, points = hours(text)[:2], hours(text)[2:]
    edge = re.search(r"square's (\w+) edge", text)[1]
    wanted = {"left": [0, 0.5], "right": [1, 0.5], "bottom": [0.5, 0], "top": [0.5, 1]}[edge]
    on = re.findall(r"is on unit (\d)", text)
    assert all(apart(point, arrows[int(unit)]) == 3 for point, unit in zip(points, on, strict=True))
    lands = [[0.5 if apart(p, a) == 3 else apart(p, a) < 3 for a in arrows] for p in points]
    return only(place == wanted for place in lands)


def which_warp(text, single):
    arms, spine = (degrees(atan2(*column)) / 30 for column in zip(*rows(text)))
    seen = zip(hours(text)[::2], hours(text)[1::2])
    return only(apart(a, arms) <= 1 and apart(s, spine) <= 1 for a, s in seen)


def step_corners(text, single):
    """Try every output unit with small weights."""
    counts = [(int(a), int(b)) for a, b in re.findall(r"(\d) of class 0 and (\d)", text)]
    assert sum(map(sum, counts)) == after("these", text)
    units = product([-1, 0, 1], [-1, 0, 1], [-1.5, -0.5, 0.5, 1.5])
    return [max(sum(n[dot(v, h) + c > 0] for n, h in zip(counts, CORNERS)) for *v, c in units)]


def which_region(text, single):
    w, [v], c = rows(text), tuples(text), after("and c =", text)

    def is_class_1(hour):
        x = 2 * sin(hour * pi / 6), 2 * cos(hour * pi / 6)
        return dot(v, [squash(dot(row, x)) for row in w]) + c > 0

    ones = {n / 10: is_class_1(n / 10) for n in range(120)}

    def misplaced(start, end):
        return sum(one != ((t - start) % 12 < (end - start) % 12) for t, one in ones.items()) / 10

    return only(misplaced(*arc) < 1.25 for arc in zip(hours(text)[::2], hours(text)[1::2]))


def which_threshold(text, single):
    v, a, b = tuples(text)
    assert dot(v, a) == dot(v, b)
    return [squash(dot(v, b) + after("and c =", text))]


def how_many_units(text, single):
    shapes = [tuples(part) for part in text.split("The other's")]
    sides = [(shape[i - 1], shape[i]) for shape in shapes for i in range(len(shape))]

    def lies_on(point, a, b):
        return (b[0] - a[0]) * (point[1] - a[1]) == (b[1] - a[1]) * (point[0] - a[0])

    def is_new(i):
        return not any(all(lies_on(end, *earlier) for end in sides[i]) for earlier in sides[:i])

    return [sum(map(is_new, range(len(sides))))]


def early_stop(text, single):
    assert line("epoch", text).split() == ["training", "validation", "test"]
    saved = [numbers(row) for row in re.findall(r"(?m)^ +\d.*", text)]
    first, second, *_ = sorted(saved, key=lambda row: row[2])
    assert second[2] - first[2] > 0.04  # clear to the eye
    return [first[0]]
