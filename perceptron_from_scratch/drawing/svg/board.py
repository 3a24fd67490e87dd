"""What flat and 3D panels share: axes, a title, and the marks that have been drawn so far."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ...common import InputError, listed
from ..arguments import require_drawable
from .axis import Axis
from .marks import Line, Mark, made
from .markup import text, text_height

_TITLE_GAP = 6


class Box(NamedTuple):
    """A rectangle on the page, or the room that is needed on each side of one."""

    left: float
    top: float
    right: float
    bottom: float


class Board:
    directions = "xy"

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.axes = {direction: Axis() for direction in self.directions}
        self.marks: list[Mark] = []
        self.title, self.title_size = "", 12.0
        self.points = 0

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            axis, part = self.axes.get(name[0]), name[1:]
            if axis and part == "lim":
                axis.fix(value)
            elif axis and part == "label":
                axis.label = str(value)
            elif axis and part == "ticks":
                axis.ticks = made(Line, [value], {}).columns[0]
            elif axis and part == "ticklabels":
                axis.ticklabels = [str(label) for label in value]
            elif name == "title":
                self.set_title(value)
            else:
                self._set(name, value)

    def _set(self, name: str, value: Any) -> None:
        raise InputError(f"Here, a panel cannot be given {name}={value!r}.")

    def set_title(self, label: str, fontsize: float = 12, parse_math: bool = False) -> None:
        self.title, self.title_size = str(label), float(fontsize)

    def set_xlabel(self, xlabel: str, parse_math: bool = False) -> None:
        self.set(xlabel=xlabel)

    def set_ylabel(self, ylabel: str, parse_math: bool = False) -> None:
        self.set(ylabel=ylabel)

    def get_xlim(self) -> tuple[float, float]:
        return self.axes["x"].limits()

    def get_ylim(self) -> tuple[float, float]:
        return self.axes["y"].limits()

    def plot(self, *columns: Any, **look: Any) -> None:
        self._add_outline(Line, columns, look)

    def _add_outline(self, kind: type[Mark], columns: Sequence[Any], look: dict[str, Any]) -> None:
        if not columns:
            return
        if len(columns) != len(self.axes):
            raise InputError(
                f"Here, this panel takes a list each for {listed(self.axes)}, and then keywords "
                'such as marker="o".'
            )
        self._add(made(kind, columns, look))

    def _add(self, mark: Mark, in_view: bool = True) -> None:
        """With `in_view`, limits that were not set make room for it."""
        self.points += mark.size() + 1
        require_drawable(self.points)
        self.marks.append(mark)
        if in_view:
            for axis, column in zip(self.axes.values(), mark.columns):
                axis.data.append(column)

    def _title_room(self) -> float:
        return text_height(self.title, self.title_size) + _TITLE_GAP if self.title else 0

    def _titled(self, box: Box) -> str:
        place = (box.left + box.right) / 2, box.top - _TITLE_GAP
        return text(self.title, place, self.title_size, va="baseline")

    def __deepcopy__(self, memo: object) -> "Board":
        return self  # a copy of a chapter's variables must still draw on the same figure

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            known = [n for n in dir(type(self)) if n[0] != "_" and n not in _FOR_THE_SHEET]
            raise AttributeError(
                f"Here, a panel has no `{name}`, since this figure is drawn without matplotlib. "
                f"Use the functions of `draw`, or the panel's {listed(known, 'or')}."
            )


_FOR_THE_SHEET = {"directions", "fitted", "loose_points", "margins", "name", "shape", "svg"}
