"""The playground for a network. It is the desktop's, with its state kept in the settings."""

from ....activations import logit
from ....common import InputError
from ....drawing import PlayState, output_line
from ....perceptron import Perceptron
from ....vector import Vector
from .actions import Play, score, separability
from .links import NETWORK_UNITS, window
from .shapes import Shape, line, marked, plain, warp

_OUTPUT = 2


class NetworkPlay(Play):
    units = NETWORK_UNITS
    counters = ("epochs",)
    _loss: float | None = None

    def _state(self) -> PlayState:
        state, settings = PlayState(), self.settings
        state.examples = self.examples()
        state.units = [[settings[name] for name in unit] for unit in self.units]
        state.activation, state.threshold = settings["activation"], settings["threshold"]
        state.epochs, state.draws = settings["epochs"], settings["seed"]
        return state

    def _keep(self, state: PlayState) -> None:
        self.store({i: Perceptron(Vector(u[:2]), u[2]) for i, u in enumerate(state.units)})
        self.settings.update(epochs=state.epochs, seed=state.draws)

    def level(self, number: int) -> float:
        return logit(self.settings["threshold"]) if number == _OUTPUT else 0.0

    def randomise(self) -> None:
        state = self._state()
        state.randomise()
        self._keep(state)

    def step(self) -> None:
        """One epoch."""
        self._train(1)

    def train(self) -> None:
        """One frame's worth: slow while much is changing, and then as fast as the data allows."""
        most = 100 // max(10, len(self.examples()))
        self._train(max(1, min(most, self.settings["epochs"] // 50)))

    def _train(self, epochs: int) -> None:
        state = self._state()
        if not state.examples:
            raise InputError("There is nothing to learn from. Add some points first.")
        if state.activation == "step":
            raise InputError("A step has no slope to learn by. Choose another activation to train.")
        loss = state.train(epochs)
        self._keep(state)
        self._loss = loss

    def view(self, pointer: Vector | None) -> Shape:
        state, shown = self._state(), window(self.settings)
        network, seen = state.network(), state.seen()
        hidden = state.hidden_window(seen)
        wrong = [(network.layers[1](h)[0] > state.threshold) != label for h, label in seen]
        lines = [line(shown, self.unit(0)), line(shown, self.unit(1))]
        return {
            "window": shown[0],
            "hiddenWindow": hidden[0],
            "points": marked(state.examples, wrong),
            "seen": marked(seen, wrong),
            "lines": [*lines, line(hidden, output_line(network, state.threshold))],
            "accuracy": score(wrong),
            "progress": str(state.epochs),
            "loss": self._loss,
            "working": _remarks(state, [h for h, _ in seen], wrong),
            "pointer": pointer and _pointed_at(state, pointer),
            **warp(network, shown, state.threshold),
            **separability(seen),
        }


def _remarks(state: PlayState, seen: list[Vector], wrong: list[bool]) -> list[str]:
    remarks = []
    if state.collapses():
        remarks.append("The hidden weights are singular: the plane collapses.")
    if state.activation == "step":
        remarks.append("A step sends the whole grid to the corners.")
    for unit, outputs in enumerate(zip(*seen)):
        if state.activation == "ReLU" and not any(outputs):
            remarks.append(f"Hidden unit {unit} is dead: it gives 0 for every point.")
    if state.epochs >= 300 and any(wrong) and not remarks:
        remarks.append("Stuck? Try random weights. Some data needs more than two hidden units.")
    return remarks


def _pointed_at(state: PlayState, x: Vector) -> Shape:
    network = state.network()
    h, [p] = network.trace(x)
    label = network.predict(x, state.threshold)
    return {"words": f"x = {x:.2f} → h = {h:.2f} → p = {p:.2f} → class {label}", "at": plain([h])}
