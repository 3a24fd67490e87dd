"""The judges of the puzzles that have no region. Each takes a call's arguments, and its answer."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from math import cos, dist, isclose, radians, sin
from typing import Any

from ... import Example, Layer, Matrix, Network, Vector, logit
from ...common import plural
from .answers import (
    LARGEST,
    Cause,
    Misshapen,
    Model,
    Panel,
    Point,
    Report,
    Units,
    facts_at,
    model_of,
    output,
    window_round,
    written,
)
from .causes import AT_THE_ORIGIN, TRANSPOSED, usual_cause

TWO_SIGMOIDS = [(2, "sigmoid")]
TWO_TWO_ONE = [(2, "sigmoid"), (1, "sigmoid")]

_SQUARE: Panel = {"window": [[-0.15, 1.15]] * 2, "axes": ["h0", "h1"]}
_MIDDLE = (0.5, 0.5)
_TINY = 1e-6


def matrix_sending(right: Vector, up: Vector, answer: Any) -> Report:
    model = model_of(answer, Matrix, [(2, "identity")])
    pairs = [((1, 0), tuple(right)), ((0, 1), tuple(up))]
    ends: list[list[Point]] = [
        [end for _, end in pairs],
        [output(model, start) for start, _ in pairs],
    ]
    window = window_round([(0, 0), *ends[0], *ends[1]])
    wanted, got = ({"window": window, "arrows": dict(zip(["right", "up"], e))} for e in ends)
    return _sending(model, pairs, wanted, got)


def recover_layer(pairs: Sequence[tuple[Vector, Vector]], answer: Any) -> Report:
    model = model_of(answer, Layer, TWO_SIGMOIDS)
    wanted = _SQUARE | {"tags": {f"pair {n}": list(h) for n, (_, h) in enumerate(pairs)}}
    got = _SQUARE | {"errors": [(list(h), output(model, list(x))) for x, h in pairs]}
    slip = _slip_with_steps(Matrix(model[0].rows), pairs)
    return _sending(model, [(list(x), list(h)) for x, h in pairs], wanted, got, slip)


def _slip_with_steps(weights: Matrix, pairs: Sequence[tuple[Vector, Vector]]) -> Cause | None:
    """What these weights do with two steps between the inputs, if it is nearly what they should."""
    as_rows = Cause(
        "These weights come from steps, or changes in the sums, that were set out as rows. They "
        "must be columns, and Matrix([u, v]) makes u and v its rows.",
        "set out steps as rows",
    )
    bias = Cause("The weights are right, so look at the bias.", "misjudge the bias")
    order = Cause("Two matrices were multiplied in the wrong order.", "multiply in the wrong order")
    no_logit = Cause("The sigmoid was never undone: an output is no sum.", "leave out the logit")
    no_step = Cause(
        "These weights treat a whole sum as if it were what a step added. Take one pair away from "
        "another first, so that the bias drops out.",
        "never subtract one pair from another",
    )
    for order_of_pairs in permutations(pairs):
        xs, hs, zs = zip(*((x, h, h.map(logit)) for x, h in order_of_pairs))
        inputs, sums = (Matrix(v[1:]).transpose() for v in (xs, zs))
        for start in (0, 1):  # of the second step
            steps, moved, added = (
                Matrix([v[1] - v[0], v[2] - v[start]]).transpose() for v in (xs, hs, zs)
            )
            for made, aim, cause in [
                (weights @ steps, added, bias),
                (weights.transpose() @ steps, added, TRANSPOSED),
                (weights @ steps.transpose(), added.transpose(), as_rows),
                (weights @ steps.transpose(), added, as_rows),
                (weights @ steps, added.transpose(), as_rows),
                (steps @ weights, added, order),
                (weights @ steps, moved, no_logit),
                (weights @ steps, sums, no_step),
                (weights @ inputs, sums, no_step),
            ]:
                if all(dist(row, other) < _TINY for row, other in zip(made, aim)):
                    return cause
    return None


def _sending(
    model: Model,
    pairs: Sequence[tuple[Point, Point]],
    wanted: Panel,
    got: Panel,
    slip: Cause | None = None,
) -> Report:
    """The model should send the first point of each pair to the second."""

    def misses(model: Model) -> list[tuple[Point, Point]]:
        return [(x, end) for x, end in pairs if dist(output(model, x), end) > 1.5 * _TINY]

    if not (missed := misses(model)):
        return Report(wanted, got)
    cause = usual_cause(model, lambda changed: not misses(changed))
    if not cause and model[0].activation == "sigmoid" and not any(model[0].bias):
        cause = AT_THE_ORIGIN
    cause = cause or slip
    cause = cause or Cause(f"It sends {len(missed)} of the {len(pairs)} points to the wrong place.")
    x, end = max(missed, key=lambda pair: dist(output(model, pair[0]), pair[1]))
    facts = facts_at(model, x, written(end))
    return Report(wanted | {"wrong": end}, got | {"wrong": output(model, x)}, cause, facts)


def lens(centre: Vector, stretch: float, answer: Any) -> Report:
    model = model_of(answer, Layer, TWO_SIGMOIDS)
    ways = [Vector([cos(radians(angle)), sin(radians(angle))]) for angle in range(0, 360, 15)]

    def after(way: Vector, distance: float) -> Point:
        return output(model, [start + distance * step for start, step in zip(centre, way)])

    middle, radius = output(model, list(centre)), 0.1 / stretch
    circle = [[0.5 + 0.1 * entry for entry in way] for way in ways]
    landed = [after(way, radius) for way in ways]
    both = _SQUARE | {"window": window_round([*circle, *landed], 0.05), "outlines": [circle]}
    both["fill"] = f"where all within {radius:.2g} of centre lands"
    wanted, got = both | {"filled": [circle]}, both | {"filled": [landed]}
    if dist(middle, _MIDDLE) > 0.001:
        cause = usual_cause(model, lambda new: dist(output(new, list(centre)), _MIDDLE) < _TINY)
        cause = cause or Cause("It does not send `centre` to the middle of the square.")
        facts = facts_at(model, list(centre), written(_MIDDLE))
        cause = cause if any(model[0].bias) else AT_THE_ORIGIN
        return Report(wanted, got | {"wrong": middle}, cause, facts)

    stretches = {way: dist(after(way, _TINY), middle) / _TINY for way in ways}
    worst = max(ways, key=lambda way: round(abs(stretches[way] - stretch), 4))
    if abs(stretches[worst] - stretch) <= 0.01 * stretch:
        return Report(wanted, got)
    (a, b), (c, d) = model[0].rows
    cause = Cause("It magnifies some directions more than others.", "magnify unevenly")
    if isclose(min(stretches.values()), max(stretches.values()), rel_tol=0.01):
        too = "gentle" if stretches[worst] < stretch else "strong"
        words = f"It magnifies evenly, but the weights are too {too}."
        cause = Cause(words, f"use weights that are too {too}")
    elif isclose(a * d, b * c):
        words = "The layer flattens the disc round `centre` to a line: one step right and one step"
        cause = Cause(f"{words} up land along the same line.", "flatten the plane to a line")
    facts = [
        f"At:       a tiny step from {written(centre)}, along {written(worst, 2)}",
        f"Got:      {stretches[worst]:.4g} times as long",
        f"Expected: {stretch:g} times as long",
    ]
    return Report(wanted, got | {"wrong": after(worst, radius)}, cause, facts)


def unfold_xor(corners: Sequence[Vector], answer: Any) -> Report:
    model = model_of(answer, Network, TWO_TWO_ONE)
    examples = [(list(corner), label) for corner, label in zip(corners, [1, 0, 1, 0])]

    def misses(model: Model) -> list[tuple[list[float], int]]:
        return [(x, label) for x, label in examples if abs(output(model, x)[0] - label) >= 0.1]

    wanted: Panel = {"window": window_round(x for x, _ in examples), "examples": examples}
    got = wanted | {"model": model}
    if not (missed := misses(model)):
        return Report(wanted, got)
    cause = usual_cause(model, lambda changed: not misses(changed))
    sides = [[h > 0.5 for h in output(model[:1], x)] for x, _ in examples]
    if not cause and not any(model[0].bias):
        cause = AT_THE_ORIGIN
    elif not cause and (unparted := [n for n in range(4) if sides[n] == sides[(n + 1) % 4]]):
        pair = f"corners[{unparted[0]}] and corners[{(unparted[0] + 1) % 4}]"
        cause = Cause(f"No hidden unit's line passes between {pair}.", "misplace a line")
    elif not cause and all(output(model, x)[0] > 0.5 for x, _ in examples):
        words = "It says 1 at all four corners, as an OR would in place of an AND."
        cause = Cause(words, "use OR in place of AND")
    cause = cause or Cause(f"It is wrong, or not sure, at {len(missed)} of the 4 corners.")
    x, label = missed[0]
    facts = facts_at(model, x, "above 0.9" if label else "below 0.1")
    return Report(wanted | {"wrong": x}, got | {"wrong": x}, cause, facts)


def mirrored(network: Network, answer: Any) -> Report:
    given, model = (model_of(either, Network, TWO_TWO_ONE) for either in (network, answer))
    places = [(x, y) for x in (0, 1, -2) for y in (0, -1, 2)]
    both: Panel = {"window": [[-3, 3]] * 2}
    wanted = both | {"model": given, "title": "Given: its region is wanted"}
    got = both | {"model": model}

    def sums(layers: Model, x: Point) -> Point:
        return output([*layers[:-1], layers[-1]._replace(activation="identity")], x)

    for x in places:
        if dist(sums(model[:1], x), [-z for z in sums(given[:1], x)]) > _TINY:
            words = "The hidden weights and biases are not all minus the ones that were given."
            cause, facts = Cause(words, "do not negate the hidden layer"), facts_at(model, x, "")
            return Report(wanted, got | {"wrong": x}, cause, facts[:2])
    x = max(places, key=lambda x: round(dist(output(model, x), output(given, x)), 2))
    gaps = [sums(model, x)[0] - sums(given, x)[0] for x in places]
    if max(map(abs, gaps)) < _TINY:
        return Report(wanted, got)
    words = "The hidden layer is right. But its units now say something else, and the output unit"
    cause = Cause(f"{words} does not allow for that.", "do not mend the output unit")
    if max(gaps) - min(gaps) < _TINY:
        words = "The output unit's sum is out by the same amount everywhere, so look at its bias."
        cause = Cause(words, "misjudge the output unit's bias")
    facts = facts_at(model, x, f"{output(given, x)[0]:.6f}")
    return Report(wanted | {"wrong": x}, got | {"wrong": x}, cause, facts)


def strictest_threshold(network: Network, examples: Sequence[Example], answer: Any) -> Report:
    if not isinstance(answer, (int, float, Fraction)) or not -LARGEST < answer < LARGEST:
        what = answer if isinstance(answer, float) else f"of the type {type(answer).__name__}"
        raise Misshapen(f"A threshold is an ordinary number, and this is {what}.")
    threshold, outputs = float(answer), {x: network(x)[0] for x, _ in examples}
    ones, zeros = ([x for x, label in examples if label == side] for side in (1, 0))
    missed = [x for x in ones if outputs[x] <= threshold]
    alarms = [x for x in zeros if outputs[x] > threshold]
    needless = [x for x in alarms if all(outputs[x] < outputs[other] for other in ones)]

    both: Panel = {
        "window": [[-0.05, 1.05], [-0.5, 1.5]],
        "axes": ["the network's output", "label"],
        "examples": [((outputs[x], label), label) for x, label in examples],
    }
    counts = f"{len(missed)} missed, {plural(len(alarms), 'false alarm')}"
    wanted = both | {"title": "Wanted: none missed, and the fewest false alarms"}
    got = both | {"title": f"Yours: {counts}", "model": [Units([[1, 0]], [-threshold], "step")]}
    if not (missed or needless):
        return Report(wanted, got)
    x = (missed or needless)[0]
    if not missed:
        words = "An example of class 0 is let through, though it could be stopped with no miss."
        cause = Cause(words, "set the threshold too low")
    elif all(outputs[x] == threshold for x in missed):
        words = "An example of class 1 is missed. To count as 1, it must be above the threshold."
        cause = Cause(words, "forget that a tie gives 0")
    else:
        cause = Cause("An example of class 1 is missed.", "set the threshold too high")
    facts = [
        f"At:       {written(x)}, where the network's output is {outputs[x]:.6f}",
        f"Got:      the threshold {threshold:.6f}, which makes that class {int(not missed)}",
    ]
    return Report(wanted, got | {"wrong": (outputs[x], int(bool(missed)))}, cause, facts)
