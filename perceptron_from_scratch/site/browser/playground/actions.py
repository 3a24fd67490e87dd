"""What a reader can do in both playgrounds: change a setting, edit the points, drag a line."""

from collections.abc import Sequence

from ....common import InputError
from ....datasets import Example
from ....perceptron import Perceptron
from ....separability import separate
from ....vector import Vector
from . import links, shapes
from .links import LARGEST_WEIGHT, MOST_POINTS, Settings, data_set
from .shapes import Shape

Place = Sequence[float]


class Play:
    """An action is a method that changes the settings. Its InputError is for the reader."""

    units: Sequence[Sequence[str]]  # the names of each unit's weights and bias
    counters: Sequence[str]  # the settings that say how far training has got

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.finished = False  # has training nothing more to do?

    def view(self, pointer: Vector | None) -> Shape:
        """What to show, with the working for the place in input space that is pointed at."""
        raise NotImplementedError

    def examples(self) -> list[Example]:
        given = data_set(self.settings["data"])
        return [given[index] for index in self._kept()] + list(self.settings["added"])

    def _kept(self) -> list[int]:
        count, removed = len(data_set(self.settings["data"])), self.settings["removed"]
        return [index for index in range(count) if index not in removed]

    def set(self, name: str, text: str) -> None:
        try:
            links.change(self.settings, name, text)
        except InputError as fault:
            raise InputError(f"That was not changed: {fault}.") from None
        if name == "data":
            self.settings.update(added=(), removed=())
        if name not in ("rate", "bias", "threshold"):
            self.count_afresh()

    def count_afresh(self) -> None:
        self.settings.update(dict.fromkeys(self.counters, 0))

    def add(self, place: Place, label: int) -> None:
        if len(self.examples()) >= MOST_POINTS:
            raise InputError(f"There is room for {MOST_POINTS} points. Remove one first.")
        (low, high), _ = links.window(self.settings)
        point = Vector([round(min(max(x, low), high), 2) + 0.0 for x in place])
        self.settings["added"] += (Example(point, label),)

    def remove(self, index: int) -> None:
        kept, added = self._kept(), self.settings["added"]
        if index < len(kept):
            self.settings["removed"] += (kept[index],)
        else:
            index -= len(kept)
            self.settings["added"] = added[:index] + added[index + 1 :]

    def move(self, index: int, place: Place) -> None:
        """A point that is moved becomes the last."""
        for _, label in self.examples()[index : index + 1]:
            self.remove(index)
            self.add(place, label)

    def unit(self, number: int) -> Perceptron:
        *weights, bias = (self.settings[name] for name in self.units[number])
        return Perceptron(Vector(weights), bias)

    def store(self, units: dict[int, Perceptron]) -> None:
        values = {
            name: value
            for number, unit in units.items()
            for name, value in zip(self.units[number], [*unit.weights, unit.bias])
        }
        if max(map(abs, values.values())) > LARGEST_WEIGHT:
            raise InputError(f"A weight would pass {LARGEST_WEIGHT:,}. Start from smaller ones.")
        self.settings.update(values)

    def level(self, number: int) -> float:
        """The weighted sum along a unit's line."""
        return 0.0

    def slide(self, number: int, place: Place) -> None:
        self._drag(number, shapes.slid(self.unit(number), Vector(place)))

    def turn(self, number: int, first: Place, second: Place) -> None:
        self._drag(number, shapes.turned(self.unit(number), Vector(first), Vector(second)))

    def _drag(self, number: int, line: Perceptron) -> None:
        bias = shapes.tidy(line.bias + self.level(number), line.weights.norm())
        self.store({number: Perceptron(line.weights, bias)})
        self.count_afresh()


def score(wrong: Sequence[bool]) -> str:
    if not wrong:
        return "no points yet"
    # Rounded down, so that 100% means all of them.
    right = wrong.count(False)
    return f"{100 * right // len(wrong)}% ({right} of {len(wrong)})"


def separability(examples: Sequence[Example]) -> Shape:
    """The verdict and, if no line will do, a point that is in both classes' hulls."""
    if not examples:
        return {"separable": None, "overlap": []}
    separable, _, overlap = separate(examples)
    return {"separable": separable, "overlap": shapes.plain([overlap] if overlap else [])}
