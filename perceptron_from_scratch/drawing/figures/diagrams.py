"""Pictures with no axes: boxes of numbers, and wiring diagrams."""

from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.patches import Circle, Rectangle

from ...network import Network
from ...vector import Vector
from ..style import BLACK

Place = tuple[float, float]

_FILLS = ("#CDEEE3", "#F3DDEA", "#FCEBC2")
_RADIUS = 0.42


def boxes(
    ax: Axes, sheets: Sequence[Iterable[Iterable[float]]], title: str, by_column: bool = False
) -> None:
    """Tables of numbers in boxes, one behind another. A lone table is coloured by row or column."""
    for depth, sheet in reversed(list(enumerate(sheets))):
        rows = [list(row) for row in sheet]
        shift = depth - (len(sheets) - 1) / 2
        left, top = -len(rows[0]) / 2 + 0.8 * shift, len(rows) / 2 + (len(rows) + 0.15) * shift
        for i, row in enumerate(rows):
            for j, entry in enumerate(row):
                fill = _FILLS[(depth if len(sheets) > 1 else j if by_column else i) % len(_FILLS)]
                ax.add_patch(Rectangle((left + j, top - i - 1), 1, 1, fc=fill, ec=BLACK))
                ax.text(left + j + 0.5, top - i - 0.5, f"{entry:g}", ha="center", va="center")
    _blank(ax, (-2.3, 2.3), (-2.3, 2.3))
    ax.set_title(title, fontsize=11)


def perceptron_diagram(ax: Axes, inputs: Sequence[str], weights: Sequence[str], title: str) -> None:
    """Named inputs that feed a sum along named weights, then the step."""
    total, threshold = (3.0, 0.0), (4.8, 0.0)
    for place, name, weight in zip(_column(0, len(inputs), 1.15), inputs, weights):
        _node(ax, place, name, _FILLS[2])
        _wire(ax, place, total, weight)
    _node(ax, total, "add", _FILLS[0])
    _wire(ax, total, threshold, "z", along=0.45)
    _node(ax, threshold, "step", _FILLS[1])
    _wire(ax, threshold, (6.4, 0))
    ax.text(6.05, 0, "0 or 1", va="center")
    _blank(ax, (-0.6, 7), (-2.4, 2.4))
    ax.set_title(title, fontsize=11)


def network_diagram(ax: Axes, network: Network) -> None:
    """Every unit of a network with one hidden layer, with its weights and bias."""
    before = _column(0, network.layers[0].weights.shape[1], 2.6)
    for i, place in enumerate(before):
        _node(ax, place, f"x{i}", _FILLS[2])
    for k, layer in enumerate(network.layers):
        units = _column(3 * (k + 1), len(layer.bias), 2.6)
        for i, unit in enumerate(units):
            _node(ax, unit, "p" if layer is network.layers[-1] else f"h{i}", _FILLS[k % 2])
            ax.text(unit[0], unit[1] - 0.75, f"bias {layer.bias[i]:g}", ha="center")
            for source, weight in zip(before, layer.weights[i]):
                _wire(ax, source, unit, f"{weight:g}", along=0.3)
        before = units
    for k, name in enumerate(["inputs", "hidden layer", "output layer"]):
        ax.text(3 * k, 2.2, name, ha="center", style="italic")
    _blank(ax, (-0.8, 7), (-2.4, 2.6))


def flow_diagram(
    ax: Axes, network: Network, values: Sequence[Iterable[float]], title: str, back: bool = False
) -> None:
    """A number in each unit, layer by layer. Going `back`, the inputs have none."""
    sizes = [network.layers[0].weights.shape[1], *(len(layer.bias) for layer in network.layers)]
    columns = [_column(3 * k, size, 2.6) for k, size in enumerate(sizes)]
    for places, numbers in zip(columns[back:], values):
        for place, number in zip(places, numbers):
            _node(ax, place, f"{round(number, 3):g}", _FILLS[back])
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
    _blank(ax, (-0.6, 3 * len(network.layers) + 0.9), (-2.4, 2.4))
    ax.set_title(title, fontsize=11)


def _column(x: float, count: int, gap: float) -> list[Place]:
    return [(x, gap * ((count - 1) / 2 - i)) for i in range(count)]


def _node(ax: Axes, place: Place, text: str, fill: str) -> None:
    ax.add_patch(Circle(place, _RADIUS, fc=fill, ec=BLACK, zorder=3))
    ax.text(*place, text, ha="center", va="center", zorder=4)


def _wire(ax: Axes, start: Place, end: Place, text: str = "", along: float = 0.42) -> None:
    across, up = end[0] - start[0], end[1] - start[1]
    trim = _RADIUS / Vector([across, up]).norm()

    def at(fraction: float) -> Place:
        return start[0] + fraction * across, start[1] + fraction * up

    ax.annotate("", at(1 - trim), at(trim), arrowprops={"arrowstyle": "-|>", "color": BLACK})
    if text:
        backing = {"fc": "white", "ec": "none", "pad": 1.5}
        ax.text(*at(along), text, ha="center", va="center", bbox=backing, zorder=5)


def _blank(ax: Axes, across: Place, up: Place) -> None:
    ax.set(xlim=across, ylim=up, aspect="equal")
    ax.set_axis_off()
