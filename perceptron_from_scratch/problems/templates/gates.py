"""Templates about what one perceptron can and cannot do."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from random import Random

from ...activations import step
from ...matrix import Matrix
from ...perceptron import Perceptron
from ...separability import separate
from ...vector import Vector
from ..notation import display, paragraphs, products, show, table
from ..problem import Problem
from ..typed_answers import LETTERS
from .perceptrons import TIE_RULE
from .small_numbers import small, small_vector

INPUTS = [Vector(pair) for pair in product([0, 1], repeat=2)]
GATES = {
    "x0 AND x1": [0, 0, 0, 1],
    "x0 OR x1": [0, 1, 1, 1],
    "x0 NAND x1": [1, 1, 1, 0],
    "x0 NOR x1": [1, 0, 0, 0],
    "x0 AND (NOT x1)": [0, 0, 1, 0],
    "(NOT x0) AND x1": [0, 1, 0, 0],
    "x0 OR (NOT x1)": [1, 0, 1, 1],
    "(NOT x0) OR x1": [1, 1, 0, 1],
}


def logic_gate(random: Random, single: bool) -> Problem | None:
    names = random.sample(list(GATES), 4)
    units = [_unit_for(GATES[name], random) for name in names]
    right = random.randrange(4)
    unit, outputs = units[right], GATES[names[right]]
    answer = [*unit.weights, unit.bias]
    question = paragraphs(
        f"A perceptron is to be the logic gate {names[right]}. {TIE_RULE}",
        table(["(x0, x1)", *map(show, INPUTS)], ["output", *outputs]),
    )
    check = table(
        *[
            [
                f"{show(x)}: z = {products(unit.weights, x, unit.bias)} = "
                + show(unit.weighted_sum(x)),
                f"gives {unit.predict(x)}",
            ]
            for x in INPUTS
        ]
    )
    if single:
        triples = [[*unit.weights, unit.bias] for unit in units]
        return Problem(
            paragraphs(question, "Which of these values of (w0, w1, b) does that?"),
            paragraphs(f"Try each choice on the four inputs. Only {show(answer)} passes:", check),
            [right],
            {
                f"That is {names[i]}. {_wrong_input(triple, outputs)}": [i]
                for i, triple in enumerate(triples)
                if i != right
            },
            choices=[show(triple) for triple in triples],
        )

    fixed = random.randrange(3)
    given = f"{['w0', 'w1', 'b'][fixed]} = {show(answer[fixed])}"

    def fault(typed: list[Fraction]) -> str:
        if typed[fixed] != answer[fixed]:
            also = _wrong_input(typed, outputs) or "Apart from that, it works."
            return f"The problem asks for {given}. {also}"
        return _wrong_input(typed, outputs)

    needs = [
        f"{z} {'>' if output else '<='} 0"
        for z, output in zip(["b", "w1 + b", "w0 + b", "w0 + w1 + b"], outputs)
    ]
    return Problem(
        paragraphs(question, f"Find values that do that, with {given}. Give all three: w0, w1, b."),
        paragraphs(
            "Each of the four inputs sets one condition.",
            table(needs),
            f"Put in {given}, and choose the other two to meet all four. {show(answer)} will do:",
            check,
        ),
        answer,
        fault=fault,
    )


def _unit_for(outputs: list[int], random: Random) -> Perceptron:
    """A perceptron that is this gate, with no input on its boundary."""
    while True:
        unit = Perceptron(small_vector(random, 2, 18) / 2, small(random, 18) / 2)
        if all(unit.predict(x) == y and unit.weighted_sum(x) for x, y in zip(INPUTS, outputs)):
            return unit


def _wrong_input(numbers: Sequence[float] | Sequence[Fraction], outputs: list[int]) -> str:
    """Where these weights and bias fail, if anywhere. In fractions, 0.1 + 0.2 - 0.3 is a tie."""
    w0, w1, b = map(Fraction, numbers)
    for x, output in zip(INPUTS, outputs):
        z = float(w0 * int(x[0]) + w1 * int(x[1]) + b)
        if step(z) != output:
            why = ", which is not above 0" if z == 0 else ""
            return (
                f"At {show(x)} it has z = {z:g}{why}, so it gives {step(z)} in place of {output}."
            )
    return ""


def separable(random: Random, single: bool) -> Problem | None:
    # With no three in a line, just one way of splitting four points in two is not separable:
    # the diagonals if they make a convex shape, and otherwise the one in the middle.
    splits = sorted(random.sample("PQRS", 2)) + sorted(random.sample(["PQ", "PR", "PS"], 2))
    right = random.randrange(4)
    ones, zeros = splits[right], [name for name in "PQRS" if name not in splits[right]]
    overlap = None
    while overlap is None:
        points = {name: small_vector(random, 2, 4) for name in "PQRS"}
        if all(_area(*three) >= 3 for three in combinations(points.values(), 3)):  # clear by eye
            overlap = separate([(x, int(name in ones)) for name, x in points.items()]).overlap
    why = (
        f"{ones} lies inside the triangle {''.join(zeros)}"
        if len(ones) == 1
        else f"the segments {ones} and {''.join(zeros)} cross, at {show(overlap)}"
    )
    lines = {i: _line(points, split) for i, split in enumerate(splits) if i != right}
    if not all(lines.values()):
        return None
    return Problem(
        paragraphs(
            "Sketch these four points.",
            table([f"{name} = {show(x)}" for name, x in points.items()]),
            "Each choice puts the points that it names in class 1, and the others in class 0. "
            "For which one are the classes not linearly separable?",
        ),
        paragraphs(
            f"For choice {LETTERS[right]}, {why}. The classes' convex hulls share a point, so no "
            "line fits between them. Each other choice has a line, such as:",
            display(*[f"{LETTERS[i]}: {line}" for i, line in lines.items()]),
        ),
        [right],
        {f"The line {line} separates those classes.": [i] for i, line in lines.items()},
        choices=[" and ".join(split) if split[1:] else f"{split} alone" for split in splits],
    )


def _area(a: Vector, b: Vector, c: Vector) -> float:
    return abs(Matrix([b - a, c - a]).determinant()) / 2


def _line(points: dict[str, Vector], ones: str) -> str:
    """The plainest line that separates the points named from the rest, if there is a plain one."""
    for w0, w1 in sorted(product(range(-3, 4), repeat=2), key=lambda w: abs(w[0]) + abs(w[1])):
        sums = {name: Vector([w0, w1]).dot(x) for name, x in points.items()}
        low = max(z for name, z in sums.items() if name not in ones)
        high = min(sums[name] for name in ones)
        if low < high:
            left = " + ".join(f"{w} x{i}" for i, w in enumerate([w0, w1]) if w)
            return f"{left.replace('+ -', '- ').replace('1 x', 'x')} = {show((low + high) / 2)}"
    return ""
