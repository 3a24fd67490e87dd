"""The shapes in the figures, as plain points: cut windows, hulls, arcs and warped grids."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, product
from math import atan2, cos, radians, sin

from .._checks import require_shape
from .._sampling import Window, corners
from ..activations import logit
from ..datasets import evenly_spaced
from ..matrix import Matrix
from ..network import Layer, Network
from ..perceptron import Perceptron
from ..vector import Vector
from .arguments import require_drawable

Path = list[tuple[float, ...]]


def window_holding(points: Iterable[Vector]) -> Window:
    """A window that holds all of these points, with a margin."""

    def span(values: Sequence[float]) -> tuple[float, float]:
        margin = 0.1 * (max(values) - min(values)) or 0.1 * abs(values[0]) or 1
        return min(values) - margin, max(values) + margin

    across, up = zip(*points)
    return span(across), span(up)


def arc(a: Vector, b: Vector, radius: float, samples: int = 31) -> list[Vector]:
    """Points on a circle, the short way round from the direction of a to that of b."""
    start = atan2(a[1], a[0])
    turn = a.angle_to(b) if _turns_left(a, b) else -a.angle_to(b)
    return [radius * Vector([cos(t), sin(t)]) for t in evenly_spaced(start, start + turn, samples)]


def hull(points: Iterable[Vector]) -> list[Vector]:
    """The corners of the convex hull, anticlockwise. Each half ends where the other begins."""

    def half(ordered: list[Vector]) -> list[Vector]:
        band: list[Vector] = []
        for point in ordered:
            while len(band) > 1 and not _turns_left(band[-1] - band[-2], point - band[-2]):
                band.pop()
            band.append(point)
        return band

    ordered = sorted(points, key=tuple)
    return half(ordered) + half(ordered[::-1])


def _turns_left(a: Vector, b: Vector) -> bool:
    return a[0] * b[1] > a[1] * b[0]


def cut(window: Window, perceptron: Perceptron) -> tuple[list[list[Vector]], list[Vector]]:
    """The outline of each class's side of a window, and the two ends of the boundary, or none."""
    outline = corners(window)
    sides: list[list[Vector]] = [[], []]
    ends = []
    for a, b in pairwise([*outline, outline[0]]):
        sides[perceptron.weighted_sum(a) > 0].append(a)
        for crossing in _crossings(perceptron, a, b):
            ends.append(crossing)
            for side in sides:
                side.append(crossing)
    return sides, ends


def cut_cube(low: float, high: float, perceptron: Perceptron) -> list[Vector]:
    """Where the boundary of a perceptron with three inputs meets a cube's edges, in order."""
    outline = []
    for a, b in combinations(map(Vector, product([low, high], repeat=3)), 2):
        if sum(p != q for p, q in zip(a, b)) == 1:  # an edge, and not a diagonal
            outline += _crossings(perceptron, a, b)
    if not outline:
        return []
    centre = sum(outline[1:], outline[0]) / len(outline)
    i, j, _ = sorted(range(3), key=lambda axis: abs(perceptron.weights[axis]))
    return sorted(outline, key=lambda x: atan2(x[j] - centre[j], x[i] - centre[i]))


def _crossings(perceptron: Perceptron, a: Vector, b: Vector) -> list[Vector]:
    """The point between a and b at which the prediction changes, if there is one."""
    at_a, at_b = perceptron.weighted_sum(a), perceptron.weighted_sum(b)
    return [a + at_a / (at_a - at_b) * (b - a)] if (at_a > 0) != (at_b > 0) else []


def viewpoint(normal: Vector, tilt: float, elevation: float) -> int:
    """The bearing, in degrees, from which a plane is seen at this tilt. At 0 it is edge on."""

    def off_target(bearing: int) -> float:
        up, turn = radians(elevation), radians(bearing)
        eye = Vector([cos(up) * cos(turn), cos(up) * sin(turn), sin(up)])
        return abs(eye.dot(normal) / normal.norm() - tilt)

    return min(range(-160, 21), key=off_target)


def output_line(network: Network, threshold: float = 0.5) -> Perceptron:
    """The perceptron whose boundary is the sigmoid output unit's, at this threshold."""
    output = network.layers[-1]
    return Perceptron(output.weights[0], output.bias[0] - logit(threshold))


def grid_lines(
    window: Window, layer: Layer | None = None, lines: int = 41, samples: int = 150
) -> tuple[list[Path], list[Path]]:
    """The lines of fixed x0, and of fixed x1, that rule a window in squares. A layer bends them."""
    (left, right), (bottom, top) = window
    layers, samples = ([layer], samples) if layer else ([], 2)
    rows = max(2, round((lines - 1) * abs((top - bottom) / (right - left))) + 1)
    require_drawable((lines + rows) * samples)
    across, up = evenly_spaced(left, right, samples), evenly_spaced(bottom, top, samples)
    x0s = [x0 for x0 in evenly_spaced(left, right, lines) for _ in up] + across * rows
    x1s = up * lines + [x1 for x1 in evenly_spaced(bottom, top, rows) for _ in across]
    places = list(zip(*through(layers, Matrix([x0s, x1s]))))
    paths = [places[start : start + samples] for start in range(0, len(places), samples)]
    return paths[:lines], paths[lines:]


def through(layers: Sequence[Layer], points: Matrix) -> Matrix:
    """Send many points through the layers at once, one point to a column.

    A row of W @ points is a mixture of the rows of `points`. Worked that way, it is a few steps on
    long lists, and not thousands on short Vectors, which is what keeps a moving figure quick.
    """
    rows = [list(row) for row in points]
    for layer in layers:
        require_shape(layer.weights, (len(layer.bias), len(rows)), f"draw {len(rows)} inputs")
        rows = [
            list(map(layer.activation, [total + bias for total in _mixture(weights, rows)]))
            for weights, bias in zip(layer.weights, layer.bias)
        ]
    return Matrix(rows)


def _mixture(weights: Vector, rows: list[list[float]]) -> list[float]:
    """Two rows at a time, which is half as many passes."""
    totals = [0.0] * len(rows[0])
    terms = [*zip(weights, rows), (0.0, totals)]  # the last is a partner for an odd one
    for (v, first), (w, second) in zip(terms[::2], terms[1::2]):
        totals = [total + v * x + w * y for total, x, y in zip(totals, first, second)]
    return totals
