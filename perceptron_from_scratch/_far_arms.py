"""Exact arithmetic for `decision_curve`, and inversion's guards. The reader may skip this file.

The curve's far arms come from points that are almost on an edge of hidden space, where h rounds
to exactly 0 or 1 and logit cannot undo it. There we work out logit(h) without working out h.
"""

from fractions import Fraction
from math import exp, inf, log, log1p

from ._checks import require_kind, require_model, require_number
from ._sampling import Window, corners
from .activations import sigmoid
from .network import Layer, Network
from .vector import Vector


def near_an_edge(h: Vector) -> bool:
    """Is h so close to 0 or 1 that logit would magnify its rounding?"""
    return not all(0.001 < entry < 0.999 for entry in h)


class HiddenLine:
    """The line w . h + bias = level, within the unit square. It has two `ends`, or none."""

    def __init__(self, w: Vector, level: float, bias: float) -> None:
        ends = _crossings(Fraction(w[0]), Fraction(w[1]), Fraction(level) - Fraction(bias))
        self.ends = [Vector([float(h0), float(h1)]) for h0, h1 in ends]
        self._logs = [[log(x) if x else -inf for x in (a, b, 1 - a, 1 - b)] for a, b in zip(*ends)]

    def far_arm(self, hidden: Layer, s: float) -> Vector:
        """invert_layer(hidden, h), where each entry of h is a + sigmoid(s) (b - a).

        logit(h) = ln(a + b e^s) - ln((1 - a) + (1 - b) e^s)
        """
        logits = [
            _log_of_sum(ln_a, ln_b + s) - _log_of_sum(ln_not_a, ln_not_b + s)
            for ln_a, ln_b, ln_not_a, ln_not_b in self._logs
        ]
        return hidden.weights.inverse() @ (Vector(logits) - hidden.bias)


def _crossings(w0: Fraction, w1: Fraction, level: Fraction) -> list[tuple[Fraction, Fraction]]:
    """In exact fractions, a line through a corner of the square cannot miss it by rounding."""
    at_corners = [w0 * h0 + w1 * h1 for h0 in (0, 1) for h1 in (0, 1)]
    if not min(at_corners) < level < max(at_corners):
        return []  # all four corners are on one side of the line
    crossings = set()
    for edge in (Fraction(0), Fraction(1)):
        if w1:
            crossings.add((edge, (level - w0 * edge) / w1))
        if w0:
            crossings.add(((level - w1 * edge) / w0, edge))
    return sorted((h0, h1) for h0, h1 in crossings if 0 <= h0 <= 1 and 0 <= h1 <= 1)


def _log_of_sum(ln_x: float, ln_y: float) -> float:
    """ln(x + y), from ln(x) and ln(y), with no power large enough to overflow."""
    return max(ln_x, ln_y) + log1p(exp(-abs(ln_x - ln_y)))


def require_undoable(layer: Layer, output: Vector) -> None:
    require_kind("The output", output, Vector)
    _require_sigmoid(layer)


def _require_sigmoid(layer: Layer) -> None:
    if layer.activation is not sigmoid:
        raise ValueError(
            f"Only a sigmoid layer can be undone by logit, and this is {layer}. (step and relu "
            "give one output for many different sums, so they have nothing like logit.)"
        )


def require_two_two_one(network: Network, threshold: float, window: Window) -> None:
    require_model(network, "layers")
    sizes = [network.layers[0].weights.shape[1]] + [len(layer.bias) for layer in network.layers]
    if sizes != [2, 2, 1]:
        raise ValueError(
            "decision_curve undoes a 2 x 2 matrix, so it needs a 2-2-1 network (2 inputs, "
            f"2 hidden units, 1 output), but this one is {'-'.join(map(str, sizes))}."
        )
    for layer in network.layers:
        _require_sigmoid(layer)
    require_number("The threshold", threshold)
    network.layers[0].weights.inverse()  # these two raise their own errors, curve or no curve
    corners(window)
