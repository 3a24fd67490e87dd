"""What a chapter asks to have shown, and what it takes to be a painter that can show it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import floor, log10
from typing import Any, NamedTuple, Protocol

from .._checks import is_number
from ..common import InputError, plural
from .panel import Panel
from .style import BLACK

Size = tuple[float, float]  # a width and a height, in inches


@dataclass(frozen=True)
class Slider:
    """A number that the reader can move from `low` to `high`. It starts at `value`.

    With no `step`, it moves by a power of ten. With whole numbers and a step, it stays whole.

    >>> Slider("bias", -5, 5, 0).step, Slider("units", 1, 8, 2, step=1).nearest(2.7)
    (0.1, 3)
    """

    name: str
    low: float
    high: float
    value: float
    step: float = 0

    def __post_init__(self) -> None:
        numbers = [self.low, self.high, self.value, self.step]
        if not isinstance(self.name, str) or not all(map(is_number, numbers)):
            raise InputError(
                'A Slider takes a name and three numbers, as in Slider("bias", -5, 5, 0), '
                f"not {self}."
            )
        if not (self.low <= self.value <= self.high and 0 <= self.step <= self.high - self.low > 0):
            raise InputError(
                "A Slider needs low below high, its value between them, and a step that fits "
                f"between them, unlike {self}."
            )
        if not self.step:
            object.__setattr__(self, "step", 10.0 ** floor(log10((self.high - self.low) / 50)))

    def nearest(self, value: float) -> float:
        """The value as the drawing function gets it: within the ends, and free of rounding."""
        value = max(self.low, min(value, self.high))
        if all(isinstance(number, int) for number in [self.low, self.value, self.step]):
            return round(value)
        return round(float(value), 6 - floor(log10(self.step))) + 0.0


class Showing(NamedTuple):
    """A finished figure. If it moves, `draw` fills its panels for some values, or for a frame."""

    name: str
    description: str
    draw: Callable[..., object] | None = None
    sliders: Sequence[Slider] = ()
    frames: Sequence[Any] = ()
    per_second: float = 0

    def arguments(self, values: Sequence[float] = ()) -> list[Any]:
        """What `draw` takes, for the sliders' values or a frame's number. With none, the still."""
        if self.frames:
            return [self.frames[int(values[0]) if values else -1]]
        values = values or [slider.value for slider in self.sliders]
        return [slider.nearest(value) for slider, value in zip(self.sliders, values, strict=True)]


class Painter(Protocol):
    def begin(
        self, title: str, size: Size, columns: int, rows: int, solid: Sequence[int]
    ) -> list[Any]:
        """Start a figure, and give its panels."""

    def fit(self, ax: Panel, size: Size) -> None:
        """If this panel is alone in its figure, give the figure this size."""

    def finish(self, showing: Showing) -> None: ...

    def will_save(self) -> bool: ...


def legend_columns(labels: Sequence[str], width: float) -> int:
    """How many entries go side by side, under a figure that is this many inches wide."""
    for columns in range(len(labels), 1, -1):
        if sum(max(map(len, part)) + 9 for part in in_columns(labels, columns)) <= 13 * width:
            return columns
    return 1


def in_columns(entries: Sequence[Any], columns: int) -> list[Sequence[Any]]:
    """
    >>> in_columns("abcde", 3)
    ['ab', 'cd', 'e']
    """
    rows, longer = divmod(len(entries), columns)
    starts = [rows * column + min(column, longer) for column in range(columns + 1)]
    return [entries[start:end] for start, end in zip(starts, starts[1:])]


def own_up_to_hidden_points(ax: Panel, points: Iterable[Sequence[float]]) -> None:
    """Say, in its corner, how many of a panel's points its window leaves out."""

    def within(value: float, limits: tuple[float, float]) -> bool:
        slack = 1e-9 * abs(limits[1] - limits[0])
        return min(limits) - slack <= value <= max(limits) + slack

    across, up = ax.get_xlim(), ax.get_ylim()
    if count := sum(not (within(x, across) and within(y, up)) for x, y in points):
        ax.annotate(
            f"{plural(count, 'point')} out of view",
            (0.98, 0.02),
            xycoords="axes fraction",
            ha="right",
            va="bottom",
            color=BLACK,
            fontsize=9,
            fontstyle="italic",
            bbox={"facecolor": "white", "edgecolor": "none", "alpha": 0.8, "pad": 1.5},
            zorder=9,
        )
