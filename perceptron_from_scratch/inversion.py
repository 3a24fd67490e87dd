"""Running a layer backwards, to see a hidden straight line as a curve (chapters 18 and 19)."""

from ._far_arms import HiddenLine, near_an_edge, require_two_two_one, require_undoable
from ._sampling import Window, visible_pieces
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
    require_undoable(layer, output)
    weighted_sums = output.map(logit)
    return layer.weights.inverse() @ (weighted_sums - layer.bias)


def decision_curve(
    network: Network, window: Window = ((-2.5, 2.5), (-1.5, 1.5)), threshold: float = 0.5
) -> list[list[Vector]]:
    """The inputs at which a 2-2-1 sigmoid network's output equals the threshold.

        sigmoid(w . h + b) = threshold  is the straight line  w . h = logit(threshold) - b

    We take points h along that line in hidden space, and carry each back with `invert_layer`.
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
    require_two_two_one(network, threshold, window)
    hidden, output = network.layers
    if not 0 < threshold < 1:
        return []
    line = HiddenLine(output.weights[0], logit(threshold), output.bias[0])
    if not line.ends:  # it misses the square in which the hidden outputs lie
        return []
    start, end = line.ends

    def carried_back(position: float) -> Vector:
        h = start + sigmoid(position) * (end - start)  # any position gives a point in between
        if near_an_edge(h):
            return line.far_arm(hidden, position)
        return invert_layer(hidden, h)

    return visible_pieces(carried_back, hidden, window)
