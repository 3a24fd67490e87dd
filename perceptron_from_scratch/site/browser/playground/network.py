"""The playground for a network."""

from collections.abc import Sequence
from math import ceil, fsum, log2
from time import perf_counter

from ....activations import logit, sigmoid
from ....backprop import cross_entropy, training_epochs
from ....common import InputError, listed
from ....datasets import Example, as_examples
from ....drawing import Lattice, Window
from ....matrix import Matrix
from ....network import Layer, Network
from ....perceptron import Perceptron
from ....tuning import suited_rate
from ....vector import Vector
from . import links, wiring
from .actions import OUTPUT, Play, require_small, score
from .shapes import LATTICE, Rows, Shape, line, marked, plain, region, rows_of, signals, thumbnail
from .verdicts import Record, advice, recorded, separability

_LETTERS = ("x", "h", "h′", "h″")  # for the features, and for each hidden layer's outputs
_FRAME_SECONDS = 0.012  # of training, after which no further epoch is begun
# With more hidden units or points than these, a hurried frame is rough, and has no verdicts.
_FEW_UNITS, _FEW_POINTS = 4, 200


class NetworkPlay(Play):
    counters = ("epochs",)

    @property
    def layers(self) -> wiring.Layers:
        layers: wiring.Layers = self.settings["layers"]
        return layers

    def model(self) -> Network:
        return wiring.network_of(self.layers, self.settings["activation"])

    def _find(self, name: str) -> tuple[int, int]:
        """A unit's layer and row, or the nearest that there is now."""
        last = len(self.layers) - 1
        layer, row = (last, 0) if name == OUTPUT else map(int, name.split("."))
        return min(layer, last), min(row, len(self.layers[min(layer, last)]) - 1)

    def _name(self, layer: int, row: int) -> str:
        return OUTPUT if layer == len(self.layers) - 1 else f"{layer}.{row}"

    def unit(self, name: str) -> Perceptron:
        layer, row = self._find(name)
        *weights, bias = self.layers[layer][row]
        return Perceptron(Vector(weights), bias)

    def store(self, name: str, unit: Perceptron) -> None:
        require_small([[*unit.weights, unit.bias]])
        layer, row = self._find(name)
        self.layers[layer][row] = [*unit.weights, unit.bias]

    def level(self, name: str) -> float:
        return logit(self.settings["threshold"]) if name == OUTPUT else 0.0

    def change(self, name: str, text: str) -> None:
        """A weight is named by its unit and its place there, as in "0.2/1"."""
        unit, _, place = name.partition("/")
        if place:
            layer, row = self._find(unit)
            weights = self.layers[layer][row]
            weights[min(int(place), len(weights) - 1)] = links.weight_in(text)
            return
        super().change(name, text)
        if name == "seed":
            start = wiring.widths(self.layers), self.settings["seed"], self.settings["activation"]
            self.settings["layers"] = wiring.random_layers(*start)
        elif name == "activation":
            self.settings["rate"] = None
        elif name == "data":
            self.settings.update(points=None, noise=None, draw=None)

    def randomise(self) -> None:
        self.set("seed", str(self.settings["seed"] + 1))

    def widen(self, layer: int) -> None:
        wiring.add_unit(self.layers, min(layer, len(self.layers) - 2), self.settings["seed"])
        self.count_afresh()

    def narrow(self, layer: int) -> None:
        """Remove the chosen unit if it is in this layer, and otherwise the last."""
        layer, chosen = min(layer, len(self.layers) - 2), self._find(self.extras.unit)
        row = chosen[1] if chosen[0] == layer else len(self.layers[layer]) - 1
        wiring.remove_unit(self.layers, layer, row)
        self.count_afresh()

    def deepen(self) -> None:
        wiring.add_layer(self.layers, self.settings["activation"])
        self.count_afresh()

    def flatten(self) -> None:
        wiring.remove_layer(self.layers)
        self.count_afresh()

    def step(self) -> None:
        """One epoch."""
        self._train(1)

    def train(self) -> None:
        """One frame's worth: slow while much is changing, and then as fast as the machine is."""
        self._train(max(1, self.settings["epochs"] // 30))

    def _train(self, most: int) -> None:
        """Each epoch is shuffled by its own number, so the pace makes no difference to the path."""
        settings, examples, network = self.settings, as_examples(self.lessons()), self.model()
        if settings["activation"] == "step":
            raise InputError("A step has no slope to learn by. Choose another activation to train.")
        end = perf_counter() + _FRAME_SECONDS
        for epoch in range(settings["epochs"], settings["epochs"] + most):
            network, _ = next(training_epochs(network, examples, settings["rate"], seed=epoch))
            if perf_counter() > end:
                break
        layers = wiring.layers_of(network)
        require_small(unit for units in layers for unit in units)
        settings.update(layers=layers, epochs=epoch + 1)

    def view(self) -> Shape:
        network, examples, data = self.model(), self.examples(), self.data()
        lattice = Lattice(data.window, LATTICE)
        *seen, [sums] = signals(network, rows_of(examples))
        *warped, [heights] = signals(network, [list(row) for row in lattice.points()])
        fresh = rows_of(data.fresh)
        wrong, scores = self._marks(examples, sums)
        fresh_wrong, fresh_scores = self._marks(data.fresh, signals(network, fresh)[-1][0])
        now = Record(self.settings["epochs"], *scores, *fresh_scores) if examples else None
        history = recorded(self.history, now) if now else []

        is_large = sum(wiring.widths(self.layers)) > _FEW_UNITS or len(examples) > _FEW_POINTS
        rough = self.extras.hurried and is_large
        verdicts = [(None, []) if rough else separability(rows, examples) for rows in seen]
        spaces = [
            self._space(depth, seen[depth], warped[depth], *verdicts[depth])
            | {"points": marked(self._looked_along(depth, seen[depth]), examples, wrong)}
            for depth in range(len(seen))
        ]
        first = next((depth for depth, (found, _) in enumerate(verdicts) if found), None)
        verdict = "no layer" if first is None else self._title(first).lower()
        middle = 0.0 if self.settings["activation"] in ("tanh", "ReLU") else 0.5
        return {
            "spaces": spaces,
            "lattice": LATTICE,
            **region(network, lattice, heights, self.level(OUTPUT), halvings=0 if rough else 4),
            "rough": rough,
            "layers": [plain(units) for units in self.layers],
            "thumbnails": [
                *([thumbnail(row, middle) for row in rows] for rows in warped[1:]),
                [thumbnail(list(map(sigmoid, heights)), 0.5)],
            ],
            "chosen": self._chosen(network, lattice, warped),
            "verdict": "no points yet" if not examples else "pause to see" if rough else verdict,
            "separable": None if rough or not examples else first is not None,
            "accuracy": score(wrong),
            "fresh": score(fresh_wrong) if data.fresh else "",
            "freshPoints": marked(fresh, data.fresh, fresh_wrong)
            if self.extras.shows_fresh
            else [],
            "progress": str(self.settings["epochs"]),
            "loss": f"{now.loss:.3f}" if now else "no points yet",
            "history": history,
            "working": self._remarks(seen) + (advice(history) if history else []),
            "settings": self._settings_in_use(network),
        }

    def _marks(
        self, examples: Sequence[Example], sums: Sequence[float]
    ) -> tuple[list[bool], tuple[float, ...]]:
        """Which examples are predicted wrongly and, if there are any, the loss and the accuracy."""
        labels, threshold = [label for _, label in examples], self.settings["threshold"]
        wrong = [(sigmoid(z) > threshold) != label for z, label in zip(sums, labels)]
        totals = (fsum(map(cross_entropy, sums, labels)), wrong.count(False)) if examples else ()
        return wrong, tuple(round(total / len(examples), 6) for total in totals)

    def _settings_in_use(self, network: Network) -> Shape:
        """Those that the link may leave to be worked out, and the chosen unit's weights."""
        data, (layer, row) = self.data(), self._find(self.extras.unit)
        suited = 1.0 if self.settings["activation"] == "step" else suited_rate(network)
        weights = enumerate(self.layers[layer][row])
        return {
            "rate": self.settings["rate"] or suited,
            "noise": data.noise,
            "points": None if data.noise is None else len(data.training),
            "draw": None if data.noise is None else self.settings["draw"] or 0,
            **{f"{self._name(layer, row)}/{place}": weight for place, weight in weights},
        }

    def _title(self, depth: int) -> str:
        if depth == 0:
            return "Input space"
        return "Hidden space" if len(self.layers) == 2 else f"Layer {depth}"

    def _along(self, depth: int) -> list[int]:
        """The units that a space's picture is drawn along: two, unless it has only one."""
        width = len(self.layers[depth][0]) - 1
        for pair in self.extras.along[depth - 1 : depth]:
            if depth and 2 < width > max(pair):
                return list(pair)
        return [0, 1][:width]

    def _looked_along(self, depth: int, rows: Rows) -> Rows:
        """A layer of one unit is a line, which is drawn level."""
        return [*(rows[unit] for unit in self._along(depth)), [0.5] * len(rows[0])][:2]

    def _window(self, depth: int, seen: Rows) -> Window:
        """ReLU has no ceiling, so its hidden space grows to hold the points, by doubling."""
        if depth == 0:
            return self.data().window
        high = 2 ** ceil(log2(max([1, *(h for row in seen for h in row)])))
        low = -1 if self.settings["activation"] == "tanh" else 0
        margin = 0.06 * (high - low)  # room for the points on its edges
        return (low - margin, high + margin), (low - margin, high + margin)

    def _space(
        self, depth: int, seen: Rows, warped: Rows, separable: bool | None, overlap: list[Vector]
    ) -> Shape:
        """What the layer at this depth sees. If that is a plane, each of its units has a line."""
        window, width = self._window(depth, self._looked_along(depth, seen)), len(seen)
        lines = []
        for row in range(len(self.layers[depth]) if width == 2 else 0):
            unit = self.unit(name := self._name(depth, row))
            boundary = Perceptron(unit.weights, unit.bias - self.level(name))
            lines.append({"unit": name, **line(window, boundary)})
        verdict = {None: "", True: "separable", False: "not separable"}[separable]
        has_grid = depth > 0 and self.settings["activation"] != "step"
        grid = self._looked_along(depth, warped) if has_grid else []
        return {
            "title": self._title(depth),
            "window": window[0],
            "units": [f"{_LETTERS[depth]}{unit}" for unit in range(width)],
            "along": self._along(depth),
            "names": [f"{_LETTERS[depth]}{unit}" for unit in self._along(depth)],
            "lines": lines,
            # In thousandths, since whole numbers are much the quickest to make and to send.
            "grid": [[int(1000 * h) for h in row] for row in grid],
            "verdict": f"{verdict} in {width}D" if verdict and width > 2 else verdict,
            "overlap": plain(overlap if depth and width == 2 else []),
        }

    def _chosen(self, network: Network, lattice: Lattice, warped: list[Rows]) -> Shape:
        """The chosen unit in words and, for a deep one, the curve that its line is to the input."""
        layer, row = self._find(self.extras.unit)
        unit = self.unit(name := self._name(layer, row))
        inputs = [f"{_LETTERS[layer]}{place}" for place in range(len(unit.weights))]
        terms = [f"{w:.3g}\N{NO-BREAK SPACE}{x}" for w, x in zip(unit.weights, inputs)]
        total = " + ".join([*terms, f"{unit.bias:.3g}"]).replace("+ -", "− ").replace("-", "−")
        title, formula, curve = "Output unit", f"p = sigmoid({total})", []
        if name != OUTPUT:
            title = f"Layer {layer + 1}, unit {row}" if self.layers[2:] else f"Hidden unit {row}"
            formula = f"{_LETTERS[layer + 1]}{row} = {self.settings['activation']}({total})"
            if layer > 0:
                alone = Network([Layer(Matrix([unit.weights]), Vector([unit.bias]))])
                edges = lattice.above(signals(alone, warped[layer])[-1][0], 0).edges
                curve = list(map(plain, edges))
        return {"unit": name, "title": title, "formula": formula, "inputs": inputs, "curve": curve}

    def _remarks(self, seen: list[Rows]) -> list[str]:
        remarks, activation = [], self.settings["activation"]
        if len(self.layers[0]) == 2 and _is_singular(self.model().layers[0].weights):
            remarks.append("The first layer's weights are singular: the plane collapses.")
        if activation == "step":
            remarks.append(
                "A step sends the whole grid to the corners. Where both classes land on one, they "
                "are drawn side by side."
            )
        dead = [
            f"{letter}{unit}"
            for letter, rows in zip(_LETTERS[1:], seen[1:])
            for unit, outputs in enumerate(rows)
            if activation == "ReLU" and outputs and not any(outputs)
        ]
        if dead:
            remarks.append(f"Dead, giving 0 for every point: {listed(dead)}.")
        return remarks

    def follow(self, x: Vector) -> Shape:
        network = self.model()
        *hidden, [p] = network.trace(x)
        words, places = [f"x = {x:.2f}"], [list(x)]
        for depth, h in enumerate(hidden, 1):
            letter, (across, up) = _LETTERS[depth], self._looked_along(depth, [[y] for y in h])
            places.append(across + up)
            if len(h) > 2:  # only what its picture shows
                letter = f"({', '.join(f'{letter}{unit}' for unit in self._along(depth))})"
                h = Vector(across + up)
            words.append(f"{letter} = {h:.2f}")
        words += [f"p = {p:.2f}", f"class {network.predict(x, self.settings['threshold'])}"]
        return {"words": " → ".join(words), "at": plain(places)}


def _is_singular(weights: Matrix) -> bool:
    """Or so nearly that its inverse overflows."""
    try:
        weights.inverse()
    except (ValueError, OverflowError):
        return True
    return False
