"""What the desktop's playground shows. It knows no screen. The site's has the same choices."""

from collections.abc import Callable
from functools import partial
from math import ceil, log2, tanh

from .._sampling import Window
from ..activations import relu, sigmoid, step
from ..backprop import random_network, training_epochs
from ..datasets import Example, logic_gate, moons, rings, spirals, twenty_points
from ..matrix import Matrix
from ..network import Layer, Network
from ..vector import Vector

ACTIVATIONS: dict[str, Callable[[float], float]] = {
    "sigmoid": sigmoid,
    "step": step,
    "ReLU": relu,
    "tanh": tanh,
}
DATA_SETS: dict[str, Callable[[], list[Example]]] = {
    "20 points": twenty_points,
    "XOR": partial(logic_gate, "XOR"),
    "moons": partial(moons, 100),
    "rings": partial(rings, 100),
    "spirals": partial(spirals, 100),
}
# Each unit's two weights and its bias: hidden unit 0, hidden unit 1, the output unit.
PART_TWO_UNITS = ((10.0, -1.0, 0.0), (-1.0, 10.0, 0.0), (1.0, 1.0, -1.2))


class PlayState:
    """A 2-2-1 network, a threshold and some examples, all free to change."""

    def __init__(self) -> None:
        self.data_set = "20 points"
        self.activation = "sigmoid"
        self.draws = 0
        self.reset()

    def reset(self) -> None:
        """Go back to Part II's weights and threshold, and drop the added points."""
        self.units = [list(unit) for unit in PART_TWO_UNITS]
        self.threshold = 0.5
        self.epochs = 0
        self.choose_data(self.data_set)

    def choose_data(self, name: str) -> None:
        self.data_set, self.examples = name, DATA_SETS[name]()

    def randomise(self) -> None:
        self.draws += 1
        self.epochs = 0
        suited_to = sigmoid if self.activation == "step" else ACTIVATIONS[self.activation]
        self._adopt(random_network([2, 2, 1], self.draws, suited_to))

    def network(self) -> Network:
        def layer(units: list[list[float]], activation: Callable[[float], float]) -> Layer:
            return Layer(Matrix(u[:2] for u in units), Vector(u[2] for u in units), activation)

        hidden = layer(self.units[:2], ACTIVATIONS[self.activation])
        return Network([hidden, layer(self.units[2:], sigmoid)])

    def accuracy(self) -> float:
        network = self.network()
        right = [network.predict(x, self.threshold) == label for x, label in self.examples]
        return sum(right) / len(right)

    def seen(self) -> list[Example]:
        """The examples as the output unit sees them."""
        hidden = self.network().layers[0]
        return [Example(hidden(x), label) for x, label in self.examples]

    def hidden_window(self, seen: list[Example]) -> Window:
        """ReLU has no ceiling, so its hidden space grows to hold the points, by doubling."""
        high = 2 ** ceil(log2(max([1, *(max(h) for h, _ in seen)])))
        low = -1 if self.activation == "tanh" else 0
        margin = 0.06 * (high - low)  # room for the points on its edges
        return (low - margin, high + margin), (low - margin, high + margin)

    def collapses(self) -> bool:
        """Are the hidden weights singular, or so nearly that their inverse overflows?"""
        try:
            self.network().layers[0].weights.inverse()
        except (ValueError, OverflowError):
            return True
        return False

    def train(self, epochs: int) -> float:
        """Returns the mean loss during the last of these epochs."""
        training = training_epochs(self.network(), self.examples, seed=self.epochs)
        for _ in range(epochs):
            network, mean_loss = next(training)
        self.epochs += epochs
        self._adopt(network)
        return mean_loss

    def _adopt(self, network: Network) -> None:
        self.units = [
            [*row, bias] for layer in network.layers for row, bias in zip(layer.weights, layer.bias)
        ]
