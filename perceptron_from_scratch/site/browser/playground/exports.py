"""The playground's model, to take away: as a script, and as a model's file."""

from collections.abc import Iterable, Mapping
from typing import Any

from ....common import InputError
from ....network import Layer, Network
from ....perceptron import Perceptron
from ....tables import TableModel, model_text
from ....vector import Vector
from .actions import OUTPUT, Play
from .frames import opened
from .own_table import MOST_ROWS, unpacked
from .points import TABLE

_PACKAGE = "perceptron_from_scratch"


def model_file(link: str, extras: Mapping[str, Any]) -> str:
    """A file has no threshold, so that goes into the output unit's bias."""
    play = _whole(link, extras)
    model = play.model()
    if isinstance(model, Network):
        *hidden, last = model.layers
        bias = last.bias - Vector([play.level(OUTPUT)])
        model = Network([*hidden, Layer(last.weights, bias)])
    if not play.has_table():
        return model_text(model)
    table = unpacked(play.extras.table)
    return model_text(TableModel(model, table.scale, table.schema))


def script(link: str, extras: Mapping[str, Any]) -> str:
    """Python that rebuilds the model and its data, and draws them."""
    play = _whole(link, extras)
    model, data, imports = play.model(), play.data(), [f"from {_PACKAGE} import drawing as draw"]
    names = {data.call.partition("(")[0], "Vector"} - {""}
    if play.has_table():
        table = unpacked(play.extras.table)
        model, request = table.scale.built_into(model), table.request
        imports.append(f"from {_PACKAGE}.tables import read_table, select")
        making = [
            "# The table is read from its file. The weights below are in the table's own units.",
            f"table = read_table({table.file!r}, rows={MOST_ROWS})",
            f"features, classes = {request.features!r}, {request.classes!r}",
            f"examples = select(table, {request.label!r}, features, classes=classes).examples",
        ]
        frame, legend = "draw.window_around(examples), axes=features, equal=False", ", classes"
    else:
        making, frame, legend = _examples(play), repr(data.window), ""

    if isinstance(model, Perceptron):
        names.add("Perceptron")
        building, threshold = [f"model = Perceptron({model.weights!r}, {model.bias!r})"], ""
        painting = ["draw.half_planes(panel, model)", "draw.boundary(panel, model)"]
    else:
        names |= {"Layer", "Matrix", "Network", *(x.activation.__name__ for x in model.layers)}
        building = ["model = Network([", *map(_layer, model.layers), "])"]
        building.append(f"threshold = {play.settings['threshold']}")
        painting, threshold = ["draw.regions(panel, model, threshold)"], ", threshold"

    paragraphs = [
        [f"from {_PACKAGE} import {', '.join(sorted(names))}", *imports],
        making,
        building,
        [
            f"right = [model.predict(Vector(x){threshold}) == label for x, label in examples]",
            'print(f"{sum(right)} of {len(right)} points are predicted rightly.")',
        ],
        [
            '[panel] = draw.figure("From the playground")',
            f"draw.frame(panel, {frame})",
            *painting,
            *([f"draw.points(panel, examples{legend})"] if play.examples() else []),
            'draw.show("playground", "The points, on the class that is predicted at each place.")',
        ],
    ]
    return "\n\n".join(map("\n".join, paragraphs)) + "\n"


def _whole(link: str, extras: Mapping[str, Any]) -> Play:
    play, _ = opened(link, extras)
    if play.settings["data"] == TABLE and not play.has_table():
        raise InputError("Choose the table first: the model needs the scale of its columns.")
    return play


def _examples(play: Play) -> list[str]:
    lines = [f"examples = {play.data().call or []}"]
    if removed := sorted(play.settings["removed"]):
        lines.append(f"examples = [each for i, each in enumerate(examples) if i not in {removed}]")
    if added := play.settings["added"]:
        lines += ["examples += [", *(f"    ({list(x)}, {label})," for x, label in added), "]"]
    return lines


def _layer(layer: Layer) -> str:
    def indented(lines: Iterable[str]) -> list[str]:
        return [f"    {line}" for line in lines]

    matrix = ["Matrix([", *indented(f"{list(row)}," for row in layer.weights), "]),"]
    parts = indented([*matrix, f"{layer.bias!r},", f"{layer.activation.__name__},"])
    return "\n".join(indented(["Layer(", *parts, "),"]))
