"""Running a layer backwards, to see a hidden straight line as a curve (chapters 18 and 19)."""

from collections.abc import Callable
from fractions import Fraction
from math import exp, inf, log, log1p

from ._checks import require_number
from ._sampling import Window, corners, visible_pieces
from .activations import logit, sigmoid
from .network import Layer, Network
from .vector import Vector


def invert_layer(layer: Layer, output: Vector) -> Vector:
    """Find the input that makes a sigmoid layer of two units give this output.

        h = sigmoid(W x + b),  so  x = W^-1 (logit(h) - b)

    Raises ValueError if `layer.activation` is not `sigmoid`. If the weights are singular, or an
    output is not strictly between 0 and 1, the error from `inverse` or `logit` comes through.

    >>> from .matrix import Matrix
    >>> layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([-2, 8]))
    >>> invert_layer(layer, Vector([0.5, 0.5]))
    Vector([1.0, -2.0])
    """
    _require_sigmoid(layer)
    return layer.weights.inverse() @ (output.map(logit) - layer.bias)


def decision_curve(
    network: Network, window: Window = ((-2.5, 2.5), (-1.5, 1.5)), threshold: float = 0.5
) -> list[list[Vector]]:
    """The inputs at which a 2-2-1 sigmoid network's output equals the threshold.

    In hidden space they form a straight line, which we carry back through the hidden layer.
    The window is ((left, right), (bottom, top)). The curve may leave it and come back, so the
    result is a list of pieces, each a list of points. It is empty if no part is in view.

    >>> from .matrix import Matrix
    >>> hidden = Layer(Matrix([[10, -1], [-1, 10]]), Vector([0, 0]))
    >>> network = Network([hidden, Layer(Matrix([[1, 1]]), Vector([-1.2]))])
    >>> [piece] = decision_curve(network)
    >>> f"from {piece[0]:.3f} to {piece[-1]:.3f}"
    'from (0.011, 1.500) to (2.500, 0.111)'
    >>> decision_curve(network, threshold=0.7)  # the output never gets that high
    []
    """
    _require_two_two_one(network)
    require_number("The threshold", threshold)
    hidden, output = network.layers
    inverse = hidden.weights.inverse()
    # No weighted sum in the window is as far from zero as this.
    reach = 1 + max((hidden.weights @ x + hidden.bias).norm() for x in corners(window))

    ends = _line_ends(output, threshold)
    if not ends:
        return []
    logit_of_h0, logit_of_h1 = (_logit_between(a, b) for a, b in zip(*ends))

    def undo_sigmoid(position: float) -> Vector:
        return Vector([logit_of_h0(position), logit_of_h1(position)])

    def undo_weights(weighted_sums: Vector) -> Vector:
        return inverse @ (weighted_sums - hidden.bias)

    return visible_pieces(undo_sigmoid, undo_weights, reach, window)


def _line_ends(output: Layer, threshold: float) -> list[tuple[Fraction, Fraction]]:
    """Where the output unit's line meets the edges of hidden space: two points, or none.

    sigmoid(w . h + b) = threshold  is the line  w . h = logit(threshold) - b
    """
    if not 0 < threshold < 1:
        return []
    # In exact fractions, a line through a corner of the square cannot miss it by rounding.
    w0, w1 = map(Fraction, output.weights[0])
    level = Fraction(logit(threshold)) - Fraction(output.bias[0])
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


def _logit_between(a: Fraction, b: Fraction) -> Callable[[float], float]:
    """logit(h), where h slides from a to b as a position s runs from -infinity to infinity.

        h = a + sigmoid(s) (b - a),  so  logit(h) = ln(a + b e^s) - ln((1 - a) + (1 - b) e^s)

    We never work out h itself. On the curve's far arms it would round to exactly 0 or 1.
    """
    ln_a, ln_b, ln_not_a, ln_not_b = (log(x) if x else -inf for x in (a, b, 1 - a, 1 - b))
    return lambda s: _log_of_sum(ln_a, ln_b + s) - _log_of_sum(ln_not_a, ln_not_b + s)


def _log_of_sum(ln_x: float, ln_y: float) -> float:
    """ln(x + y), from ln(x) and ln(y), with no power large enough to overflow."""
    return max(ln_x, ln_y) + log1p(exp(-abs(ln_x - ln_y)))


def _require_sigmoid(layer: Layer) -> None:
    if layer.activation is not sigmoid:
        raise ValueError(
            f"Only a sigmoid layer can be undone by logit, and this is {layer}. (step and relu "
            "give one output for many different inputs, so nothing at all can undo them.)"
        )


def _require_two_two_one(network: Network) -> None:
    sizes = [network.layers[0].weights.shape[1]] + [len(layer.bias) for layer in network.layers]
    if sizes != [2, 2, 1]:
        raise ValueError(
            "decision_curve undoes a 2 x 2 matrix, so it needs a 2-2-1 network (2 inputs, "
            f"2 hidden units, 1 output), but this one is {'-'.join(map(str, sizes))}."
        )
    for layer in network.layers:
        _require_sigmoid(layer)
