"""What a reader can do in both playgrounds: change a setting, edit the points, drag a line."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....common import InputError
from ....datasets import Example
from ....network import Network
from ....perceptron import Perceptron
from ....vector import Vector
from . import links, shapes
from .links import LARGEST_WEIGHT, Settings
from .own_table import unpacked
from .points import MOST_POINTS, TABLE, Data
from .shapes import Shape
from .verdicts import Record

Place = Sequence[float]
OUTPUT = "output"  # a unit's name. That of a hidden one is such as "0.2": its layer, and its row.


class Extras(NamedTuple):
    """What the page knows, and a link does not."""

    table: str = ""  # as own_table.py packs it
    history: Sequence[Sequence[float]] = ()  # the Records of the training so far
    unit: str = "0.0"  # the one that is chosen
    along: Sequence[Sequence[int]] = ()  # for each hidden layer, the two units to look along
    pointer: Place | None = None
    shows_fresh: bool = False
    hurried: bool = False  # is another frame likely to follow at once?


class Play(ABC):
    """An action is a method that changes the settings. Its InputError is for the reader."""

    counters: Sequence[str]  # the settings that say how far training has got

    def __init__(self, settings: Settings, extras: Extras) -> None:
        self.settings, self.extras = settings, extras
        self.history = [Record(*record) for record in extras.history]
        self.finished = False  # has training nothing more to do?

    @abstractmethod
    def view(self) -> Shape:
        """What to show."""

    @abstractmethod
    def follow(self, x: Vector) -> Shape:
        """The working for a place in input space, and where it is in each picture."""

    @abstractmethod
    def model(self) -> Perceptron | Network: ...

    @abstractmethod
    def unit(self, name: str) -> Perceptron: ...

    @abstractmethod
    def store(self, name: str, unit: Perceptron) -> None: ...

    def has_table(self) -> bool:
        return self.settings["data"] == TABLE and bool(self.extras.table)

    def data(self) -> Data:
        if self.has_table():
            return unpacked(self.extras.table).data
        return links.data_of(self.settings)

    def examples(self) -> list[Example]:
        given = self.data().training
        return [given[index] for index in self._kept()] + list(self.settings["added"])

    def lessons(self) -> list[Example]:
        """The examples, to train on."""
        if not (examples := self.examples()):
            cure = "Choose your table" if self.settings["data"] == TABLE else "Add some points"
            raise InputError(f"There is nothing to learn from. {cure} first.")
        return examples

    def _kept(self) -> list[int]:
        count, removed = len(self.data().training), self.settings["removed"]
        return [index for index in range(count) if index not in removed]

    def set(self, name: str, text: str) -> None:
        try:
            self.change(name, text)
        except InputError as fault:
            raise InputError(f"That was not changed: {fault}.") from None
        if name in ("data", "points", "noise", "draw"):
            self.settings.update(added=(), removed=())
        if name not in ("rate", "bias", "threshold"):
            self.count_afresh()

    def change(self, name: str, text: str) -> None:
        links.change(self.settings, name, text)

    def count_afresh(self) -> None:
        self.settings.update(dict.fromkeys(self.counters, 0))
        self.history = []

    def add(self, place: Place, label: int) -> None:
        self._begin_edit()
        if len(self.examples()) >= MOST_POINTS:
            raise InputError(f"There is room for {MOST_POINTS} points. Remove one first.")
        (low, high), _ = self.data().window
        point = Vector([round(min(max(x, low), high), 2) + 0.0 for x in place])
        self.settings["added"] += (Example(point, label),)

    def remove(self, index: int) -> None:
        self._begin_edit()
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

    def _begin_edit(self) -> None:
        if self.settings["data"] == TABLE:  # a row that was moved would be in the link
            raise InputError("A table's points stay as they are. To change them, edit the table.")
        self.history = []  # its losses were those of other points

    def level(self, name: str) -> float:
        """The weighted sum along a unit's line."""
        return 0.0

    def slide(self, name: str, place: Place) -> None:
        self._drag(name, shapes.slid(self.unit(name), Vector(place)))

    def turn(self, name: str, first: Place, second: Place) -> None:
        self._drag(name, shapes.turned(self.unit(name), Vector(first), Vector(second)))

    def _drag(self, name: str, line: Perceptron) -> None:
        bias = shapes.tidy(line.bias + self.level(name), line.weights.norm())
        self.store(name, Perceptron(line.weights, bias))
        self.count_afresh()


def require_small(units: Iterable[Iterable[float]]) -> None:
    if any(abs(weight) > LARGEST_WEIGHT for unit in units for weight in unit):
        raise InputError(
            f"A weight would pass {LARGEST_WEIGHT:,}. Start from smaller ones, or lower the rate."
        )


def score(wrong: Sequence[bool]) -> str:
    if not wrong:
        return "no points yet"
    # Rounded down, so that 100% means all of them.
    right = wrong.count(False)
    return f"{100 * right // len(wrong)}% ({right} of {len(wrong)})"
