"""Pictures with no axes: boxes of numbers, and wiring diagrams."""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from ...network import Network
from ...vector import Vector
from ..arguments import checked
from ..panel import Panel
from ..style import BLACK
from .lettering import entitle, write

Place = tuple[float, float]

_FILLS = ("#CDEEE3", "#F3DDEA", "#FCEBC2")
_RADIUS = 0.47


@checked
def boxes(
    ax: Panel, sheets: Sequence[Iterable[Iterable[float]]], title: str, by_column: bool = False
) -> None:
    """Tables of numbers in boxes, one behind another. A lone table is coloured by row or column."""
    reach = 2.3
    for depth, sheet in reversed(list(enumerate(sheets))):
        rows = [list(row) for row in sheet]
        shift = depth - (len(sheets) - 1) / 2
        left, top = -len(rows[0]) / 2 + 0.8 * shift, len(rows) / 2 + (len(rows) + 0.15) * shift
        for i, row in enumerate(rows):
            for j, entry in enumerate(row):
                fill = _FILLS[(depth if len(sheets) > 1 else j if by_column else i) % len(_FILLS)]
                x, y = left + j, top - i
                ax.fill([x, x + 1, x + 1, x], [y, y, y - 1, y - 1], facecolor=fill, edgecolor=BLACK)
                write(ax, x + 0.5, y - 0.5, f"{entry:g}")
                reach = max(reach, 0.1 + max(abs(x), abs(x + 1), abs(y), abs(y - 1)))
    _blank(ax, (-reach, reach), (-reach, reach))
    entitle(ax, title)


@checked
def perceptron_diagram(
    ax: Panel, inputs: Sequence[str], weights: Sequence[str], title: str
) -> None:
    """Named inputs that feed a sum along named weights, then the step."""
    total, threshold = (3.0, 0.0), (4.8, 0.0)
    for place, name, weight in zip(_column(0, len(inputs), 1.15), inputs, weights):
        _node(ax, place, name, _FILLS[2])
        _wire(ax, place, total, weight)
    _node(ax, total, "add", _FILLS[0])
    _wire(ax, total, threshold, "z", along=0.45)
    _node(ax, threshold, "step", _FILLS[1])
    _wire(ax, threshold, (6.4, 0))
    write(ax, 6.05, 0, "0 or 1", ha="left")
    reach = max(2.4, 0.575 * len(inputs))
    _blank(ax, (-0.6, 7), (-reach, reach))
    entitle(ax, title)


@checked
def network_diagram(ax: Panel, network: Network) -> None:
    """Every unit of a small network, with its weights and bias."""
    before = _column(0, network.layers[0].weights.shape[1], 2.6)
    for i, place in enumerate(before):
        _node(ax, place, f"x{i}", _FILLS[2])
    for k, layer in enumerate(network.layers):
        units = _column(3 * (k + 1), len(layer.bias), 2.6)
        for i, unit in enumerate(units):
            is_last = layer is network.layers[-1]
            _node(ax, unit, "p" if is_last else f"h{i}", _FILLS[1] if is_last else _FILLS[0])
            write(ax, unit[0], unit[1] - 0.82, f"bias {layer.bias[i]:g}", va="baseline")
            for source, weight in zip(before, layer.weights[i]):
                _wire(ax, source, unit, f"{weight:g}", along=0.3)
        before = units
    reach = _reach(network)
    hidden = ["hidden layer" for _ in network.layers[1:]]
    for k, name in enumerate(["inputs", *hidden, "output layer"]):
        write(ax, 3 * k, reach - 0.2, name, va="baseline", fontstyle="italic")
    _blank(ax, (-0.8, 3 * len(network.layers) + 1), (-reach, reach + 0.2))


@checked
def flow_diagram(
    ax: Panel, network: Network, values: Sequence[Iterable[float]], title: str, back: bool = False
) -> None:
    """A number in each unit, layer by layer. Going `back`, the inputs have none."""
    columns = [_column(3 * k, size, 2.6) for k, size in enumerate(_sizes(network))]
    for places, numbers in zip(columns[1:] if back else columns, values):
        for place, number in zip(places, numbers):
            _node(ax, place, f"{round(number, 3):g}", _FILLS[1] if back else _FILLS[0])
    for k, layer in enumerate(network.layers):
        for unit, weights in zip(columns[k + 1], layer.weights):
            for source, weight in zip(columns[k], weights):
                if not back:
                    _wire(ax, source, unit, f"{weight:g}", along=0.3)
                elif k > 0:
                    _wire(ax, unit, source, f"times {weight:g}", along=0.5)
                else:
                    ax.plot(*zip(source, unit), color="#CCCCCC", linewidth=1)
    for i, place in enumerate(columns[0] if back else []):
        _node(ax, place, f"x{i}", "white")
    _blank(ax, (-0.6, 3 * len(network.layers) + 0.9), (-_reach(network), _reach(network)))
    entitle(ax, title)


def _sizes(network: Network) -> list[int]:
    return [network.layers[0].weights.shape[1], *(len(layer.bias) for layer in network.layers)]


def _reach(network: Network) -> float:
    """How far the widest layer's column goes above and below the middle, with its words."""
    return 1.3 * max(2, *_sizes(network)) - 0.2


def _column(x: float, count: int, gap: float) -> list[Place]:
    return [(x, gap * ((count - 1) / 2 - i)) for i in range(count)]


def _node(ax: Panel, place: Place, text: str, fill: str) -> None:
    turns = [2 * pi * corner / 48 for corner in range(48)]
    circle = [(place[0] + _RADIUS * cos(turn), place[1] + _RADIUS * sin(turn)) for turn in turns]
    ax.fill(*zip(*circle), facecolor=fill, edgecolor=BLACK, zorder=3)
    write(ax, *place, text, zorder=4)


def _wire(ax: Panel, start: Place, end: Place, text: str = "", along: float = 0.42) -> None:
    across, up = end[0] - start[0], end[1] - start[1]
    trim = _RADIUS / Vector([across, up]).norm()

    def at(fraction: float) -> Place:
        return start[0] + fraction * across, start[1] + fraction * up

    ax.annotate("", at(1 - trim), at(trim), arrowprops={"arrowstyle": "-|>", "color": BLACK})
    if text:
        # On white, the wire that leads up to a number would look like its minus sign.
        backing = {"facecolor": "#E4E4E4", "edgecolor": "none", "pad": 2.5}
        write(ax, *at(along), text, bbox=backing, zorder=5)


def _blank(ax: Panel, across: Place, up: Place) -> None:
    ax.set(xlim=across, ylim=up, aspect="equal")
    ax.set_axis_off()
