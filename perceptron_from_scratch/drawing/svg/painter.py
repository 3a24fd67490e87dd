"""A figure from its beginning to its Picture, which a page can have drawn again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...common import InputError
from ..arguments import require_drawable
from ..panel import Panel
from ..showing import Showing, Size, own_up_to_hidden_points
from .flat import FlatPanel
from .sheet import Sheet
from .solid import SolidPanel


class Picture:
    """A figure that has been shown. One that moves has `sliders`, or else some `frames`."""

    def __init__(self, sheet: Sheet, showing: Showing) -> None:
        self.name, self.description = showing.name, showing.description
        self.sliders, self.frames = tuple(showing.sliders), len(showing.frames)
        self.per_second = showing.per_second
        self.sheet, self._showing = sheet, showing
        self._variables: dict[str, Any] = getattr(showing.draw, "__globals__", {})
        self._as_shown = dict(self._variables)
        self._drawn_for: tuple[float, ...] | None = None
        self._fill(())
        sheet.legend()

    def svg(self, values: Sequence[float] = (), narrow: bool = False) -> str:
        """The figure for its sliders' values, or for `(frame_number,)`. With neither, the still.

        When `narrow`, it suits a phone: the panels stand one above another.
        """
        if values and not self.sheet.is_laid_out(narrow):
            self.svg((), narrow)  # so that every frame has the still's layout
        if self._showing.draw and tuple(values) != self._drawn_for:
            with self._variables_as_shown():
                self._fill(tuple(values))
        return self.sheet.svg(self.description, narrow)

    def _fill(self, values: tuple[float, ...]) -> None:
        self._drawn_for = None
        if self._showing.draw:
            for panel in self.sheet.panels:
                panel.clear()
            self._showing.draw(*self._showing.arguments(values))
        require_drawable(sum(panel.points for panel in self.sheet.panels))
        for panel in self.sheet.panels:
            if isinstance(panel, FlatPanel):
                own_up_to_hidden_points(panel, panel.loose_points())
        self._drawn_for = values

    @contextmanager
    def _variables_as_shown(self) -> Iterator[None]:
        """A page's later cells may have given `panel`, or any other name, a new meaning."""
        now = dict(self._variables)
        self._variables.update(self._as_shown)
        try:
            yield
        finally:
            self._variables.update(now)
            for name in self._variables.keys() - now.keys():
                del self._variables[name]


class SvgPainter:
    def __init__(self, shown: Callable[[Picture], object]) -> None:
        self._shown = shown
        self._unfinished: list[Sheet] = []

    def begin(
        self, title: str, size: Size, columns: int, rows: int, solid: Sequence[int]
    ) -> list[Any]:
        panels = [SolidPanel() if i in solid else FlatPanel() for i in range(rows * columns)]
        self._unfinished.append(Sheet(title, 72.0 * size[0], 72.0 * size[1], columns, panels))
        return list(panels)

    def fit(self, ax: Panel, size: Size) -> None:
        for sheet in self._unfinished:
            if len(sheet.panels) == 1 and sheet.panels[0] is ax:
                sheet.width, sheet.height = 72.0 * size[0], 72.0 * size[1]

    def will_save(self) -> bool:
        return True

    def finish(self, showing: Showing) -> None:
        if not self._unfinished:
            raise InputError(
                "There is no figure to show. Begin one in the same cell, with "
                '[panel] = draw.figure("Title").'
            )
        try:
            picture = Picture(self._unfinished[-1], showing)
        finally:
            self._unfinished.pop()
        self._shown(picture)

    def finish_forgotten(self) -> None:
        for sheet in self._unfinished:
            self._shown(Picture(sheet, Showing("figure", sheet.title)))
