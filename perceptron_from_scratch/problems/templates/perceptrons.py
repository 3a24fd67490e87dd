"""Templates about one perceptron: its boundary, and how it learns."""

from collections.abc import Callable
from itertools import product
from random import Random

from ...datasets import Example
from ...perceptron import Perceptron, train_perceptron
from ...vector import Vector
from ..notation import display, paragraphs, products, show, table, term
from ..problem import Problem
from .small_numbers import small, small_vector

TIE_RULE = "It predicts 1 if z = w . x + b is above 0, and 0 otherwise, even at exactly 0."


def axis_crossing(random: Random, single: bool) -> Problem | None:
    w, b, axis = (
        Vector([small(random, 9, 2), small(random, 9, 2)]),
        small(random, 9),
        random.randrange(2),
    )
    along, other = w[axis], w[1 - axis]
    crossing = -Perceptron(w, b).weighted_sum(Vector([0, 0])) / along
    return Problem(
        f"A perceptron has weights (w0, w1) = {show(w)} and bias b = {b}. Its decision boundary is "
        f"the line where w . x + b = 0. At what value of x{axis} does it cross the x{axis} axis?",
        paragraphs(
            f"On the x{axis} axis, x{1 - axis} is 0, so w{1 - axis} plays no part.",
            display(
                f"{show(along)} x{axis} + {term(b)} = 0",
                f"x{axis} = {-b} / {term(along)} = {show(crossing)}",
            ),
        ),
        [crossing],
        {
            "The bias changes sign when it moves to the other side.": [-crossing],
            "That is where it crosses the other axis.": [-b / other],
            "The fraction is upside down.": [1 / crossing],
        },
        places=2,
    )


def which_side(random: Random, single: bool) -> Problem | None:
    w, on_the_line = small_vector(random, 2, 4), small_vector(random, 2, 4)
    unit = Perceptron(w, -w.dot(on_the_line))
    points = random.sample([on_the_line, small_vector(random, 2, 4), small_vector(random, 2, 4)], 3)
    sums = [unit.weighted_sum(x) for x in points]
    if sums.count(0) != 1 or max(sums) == 0 or abs(unit.bias) > 9 or len(set(points)) < 3:
        return None
    patterns = list(product([0, 1], repeat=3))

    def asked(fires: Callable[[Vector], int]) -> list[float]:
        pattern = tuple(int(fires(x)) for x in points)
        return [patterns.index(pattern)] if single else list(pattern)

    return Problem(
        paragraphs(
            f"A perceptron has w = {show(w)} and b = {show(unit.bias)}. {TIE_RULE}",
            table([f"{name} = {show(x)}" for name, x in zip("PQR", points)]),
            "What are its three predictions, for P, Q and R in that order?",
        ),
        table(
            *[
                [f"{name}: z = {products(w, x, unit.bias)} = {show(z)}", f"gives {unit.predict(x)}"]
                for name, x, z in zip("PQR", points, sums)
            ]
        ),
        asked(unit.predict),
        {
            "A point on the line gives 0, not 1.": asked(lambda x: unit.weighted_sum(x) >= 0),
            "The bias was left out.": asked(Perceptron(w).predict),
            "The two sides were swapped.": asked(Perceptron(-w, -unit.bias).predict),
        },
        choices=[show(pattern) for pattern in patterns] if single else [],
    )


def one_update(random: Random, single: bool) -> Problem | None:
    before, x = Perceptron(small_vector(random, 2, 4), small(random, 4)), small_vector(random, 2, 4)
    w, b, z = before.weights, before.bias, before.weighted_sum(x)
    if z == 0:
        return None
    prediction, rate = before.predict(x), random.choice([0.1, 0.2, 0.5])
    label = 1 - prediction
    error = label - prediction
    after = before.updated(x, label, rate)

    def asked(unit: Perceptron) -> list[float]:
        return [unit.weighted_sum(x)] if single else [*unit.weights, unit.bias]

    def moved(size: float) -> list[float]:
        return asked(Perceptron(w + size * x, b + size))

    steps = [
        f"z = {products(w, x, b)} = {show(z)}, so it predicts {prediction}",
        f"error = {label} - {prediction} = {error}",
        f"new w = {show(w)} + {rate} * {term(error)} * {show(x)} = {show(after.weights)}",
        f"new b = {show(b)} + {rate} * {term(error)} = {show(after.bias)}",
    ]
    if single:
        steps.append(f"new z = {_summed(after, x)}")
    return Problem(
        paragraphs(
            f"A perceptron has w = {show(w)} and b = {show(b)}. {TIE_RULE} It is shown "
            f"x = {show(x)}, whose label is {label}. Apply the perceptron rule once, to the "
            f"weights and the bias, with error = label - prediction and a learning rate of {rate}.",
            "What is z for that same x afterwards? Give it exactly, as a decimal."
            if single
            else "What are w0, w1 and b afterwards? Give them exactly.",
        ),
        display(*steps),
        asked(after),
        {
            "It moved the wrong way. The error is label - prediction.": moved(-rate * error),
            "The learning rate was left out.": moved(error),
            "The bias must move too.": asked(before.updated(x, label, rate, use_bias=False)),
            "The bias needs the learning rate too.": asked(Perceptron(after.weights, b + error)),
            "The error uses the prediction, 0 or 1, and not z.": moved(rate * (label - z)),
            "Nothing moved, but the prediction was wrong.": asked(before),
        },
    )


def one_epoch(random: Random, single: bool) -> Problem | None:
    labels = [1, *random.choice([[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 1], [1, 0, 1]])]
    examples = [Example(small_vector(random, 2, 3), label) for label in labels]
    probe = small_vector(random, 2, 3)
    start = unit = Perceptron(Vector([0, 0]))
    rows: list[list[float | Vector]] = []
    updates = 0
    for x, label in examples:
        z, prediction, unit = unit.weighted_sum(x), unit.predict(x), unit.updated(x, label)
        if z == 0 and rows:  # the only tie is the first, which starting from zero brings
            return None
        rows.append([x, z, prediction, label - prediction, unit.weights, unit.bias])
        updates += prediction != label
    if updates != 3 or len({x for x, _ in examples}) < 4:
        return None

    def asked(unit: Perceptron) -> list[float]:
        return [unit.weighted_sum(probe)] if single else [*unit.weights, unit.bias]

    def slipped(error: Callable[[Perceptron, Vector, int], int]) -> list[float]:
        unit = start
        for x, label in examples:
            size = error(unit, x, label)
            unit = Perceptron(unit.weights + size * x, unit.bias + size)
        return asked(unit)

    return Problem(
        paragraphs(
            f"A perceptron starts with w = (0, 0) and b = 0. {TIE_RULE} Train its weights and bias "
            "by the perceptron rule for one epoch, from left to right, with "
            "error = label - prediction and a learning rate of 1. Update at once after each "
            "wrong prediction.",
            table(["x", *[show(x) for x, _ in examples]], ["label", *labels]),
            f"Afterwards, what is z for the point {show(probe)}?"
            if single
            else "What are w0, w1 and b afterwards?",
        ),
        paragraphs(
            "At each example, add error * x to w, and error to b.",
            table(
                ["x", "z", "prediction", "error", "new w", "new b"],
                *[list(map(show, row)) for row in rows],
            ),
            display(f"At {show(probe)}, z = {_summed(unit, probe)}") if single else "",
        ),
        asked(unit),
        {
            "At exactly z = 0 it predicts 0, so the first example is a mistake.": slipped(
                lambda unit, x, label: label - (unit.weighted_sum(x) >= 0)
            ),
            "Each prediction must use the newest weights, not the starting ones.": slipped(
                lambda unit, x, label: label - start.predict(x)
            ),
            "A right prediction must change nothing.": slipped(
                lambda unit, x, label: 2 * label - 1
            ),
            "The bias must move too.": asked(
                train_perceptron(examples, max_epochs=1, use_bias=False).perceptron
            ),
        },
    )


def _summed(unit: Perceptron, x: Vector) -> str:
    return f"{products(unit.weights, x, unit.bias)} = {show(unit.weighted_sum(x))}"
