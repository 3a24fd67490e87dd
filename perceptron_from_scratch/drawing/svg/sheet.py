"""A whole figure on the page: its title at the top, a grid of panels, and the legend below."""

from dataclasses import dataclass, field
from math import ceil
from textwrap import fill
from typing import NamedTuple

from ..showing import in_columns, legend_columns
from .board import Box
from .flat import FlatPanel
from .marks import Mark
from .markup import FONT, as_text, element, text, text_height, text_width
from .solid import SolidPanel

_PAD = 6  # round each panel, and round the whole
_TITLE_SIZE = 12
_LEGEND_ROW = 15
_NARROW_WIDTH = 330  # on a phone, this leaves the words their natural size
_LEAST_SHARE = 0.72  # of its usual width, which a panel needs for the words inside it
_PIXELS = 90 / 72  # to a point, as in the book's pictures


class _Layout(NamedTuple):
    width: float
    areas: list[Box]  # one for each panel
    bottom: float  # where the legend begins


@dataclass
class Sheet:
    title: str
    width: float
    height: float
    columns: int
    panels: list[FlatPanel | SolidPanel]
    # Both are kept from the first painting, so that a moving figure's panels hold still.
    _legend: dict[str, Mark] = field(default_factory=dict)
    _layouts: dict[bool, _Layout] = field(default_factory=dict)

    def legend(self) -> dict[str, Mark]:
        """The panels' labels. It changes only when a label is new."""
        marks = [mark for panel in self.panels for mark in panel.marks]
        entries = {str(m.label): m for m in marks if str(m.label)[:1] not in ("", "_")}
        if not entries.keys() <= self._legend.keys():
            self._legend = entries
        return self._legend

    def is_laid_out(self, narrow: bool) -> bool:
        return narrow in self._layouts

    def svg(self, description: str, narrow: bool) -> str:
        """When `narrow`, the panels stand one above another."""
        if narrow not in self._layouts:
            self._layouts[narrow] = self._narrow_layout() if narrow else self._wide_layout()
        width, areas, bottom = self._layouts[narrow]
        legend, legend_height = self._legend_at(width)
        height = bottom + legend_height + _PAD
        parts = [
            element("title", as_text(description)) if description else "",
            element("rect", width=width, height=height, fill="white"),
            text(
                self._title_at(width), (width / 2, _PAD), _TITLE_SIZE, va="top", font_weight="bold"
            ),
            *(panel.svg(_fitted(panel, area)) for panel, area in zip(self.panels, areas)),
            element("g", legend, transform=f"translate(0 {bottom:.1f})"),
        ]
        return element(
            "svg",
            "".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            width=round(_PIXELS * width),
            height=round(_PIXELS * height),
            viewBox=f"0 0 {width:.1f} {height:.1f}",
            role="img",
            font_family=FONT,
            stroke_linejoin="round",
            **{"xml:space": "preserve"},
        )

    def _title_at(self, width: float) -> str:
        if 1.13 * text_width(self.title, _TITLE_SIZE) > width:  # bold letters are wider
            return fill(self.title, int(width / (0.63 * _TITLE_SIZE)))
        return self.title

    def _top_at(self, width: float) -> float:
        return _PAD + text_height(self._title_at(width), _TITLE_SIZE)

    def _wide_layout(self) -> _Layout:
        top = self._top_at(self.width)
        bottom = max(self.height - self._legend_at(self.width)[1] - _PAD, top + 72)
        return self._in_grid(Box(0, top, self.width, bottom), self.columns)

    def _narrow_layout(self) -> _Layout:
        """Small panels go in pairs. Others go in one column, as narrow as their words allow."""
        each = self.width / self.columns
        if self.columns > 3:
            top, rows = self._top_at(2 * each), ceil(len(self.panels) / 2)
            return self._in_grid(Box(0, top, 2 * each, top + rows * (each + 20)), columns=2)
        titles = [text_width(panel.title, panel.title_size) + 50 for panel in self.panels]
        labels = [text_width(label, 10) + 40 for label in self.legend()]
        width = max(_NARROW_WIDTH, _LEAST_SHARE * each, *titles, *labels)
        return self._stacked(width) if width < self.width else self._wide_layout()

    def _in_grid(self, whole: Box, columns: int) -> _Layout:
        """An area of one size for each panel, with room between them for their words."""
        rows = ceil(len(self.panels) / columns)
        width, height = whole.right - whole.left, whole.bottom - whole.top
        areas = [Box(0, 0, width / columns, height / rows)] * len(self.panels)
        for _ in range(2):  # the ticks depend on the size, and the size on the ticks
            needs = [p.margins(_fitted(p, area)) for p, area in zip(self.panels, areas)]
            by_column = [needs[column::columns] for column in range(columns)]
            by_row = [needs[row * columns : (row + 1) * columns] for row in range(rows)]
            beside = [(max(n.left for n in ns), max(n.right for n in ns)) for ns in by_column]
            above = [(max(n.top for n in ns), max(n.bottom for n in ns)) for ns in by_row]
            areas = [
                Box(left, top, right, bottom)
                for top, bottom in _shared(whole.top, whole.bottom, above)
                for left, right in _shared(whole.left, whole.right, beside)
            ]
        return _Layout(width, areas, whole.bottom)

    def _stacked(self, width: float) -> _Layout:
        top = self._top_at(width)
        needs = [panel.margins(_fitted(panel, Box(0, 0, width, width))) for panel in self.panels]
        left = _PAD + max(need.left for need in needs)
        right = max(width - _PAD - max(need.right for need in needs), left + 72)
        areas = []
        for panel, need in zip(self.panels, needs):
            top += _PAD + need.top
            areas.append(
                Box(left, top, right, top + min(panel.shape() or 0.75, 2) * (right - left))
            )
            top = areas[-1].bottom + need.bottom + _PAD
        return _Layout(width, areas, top)

    def _legend_at(self, width: float) -> tuple[str, float]:
        """The legend, centred, with its top at 0; and its height."""
        if not (entries := self.legend()):
            return "", 0
        columns = in_columns(list(entries), legend_columns(list(entries), width / 72))
        widths = [48 + max(text_width(label, 10) for label in column) for column in columns]
        x, parts = max((width - sum(widths) + 20) / 2, _PAD), []
        for column, column_width in zip(columns, widths):
            for row, label in enumerate(column):
                y = 4 + _LEGEND_ROW * (row + 0.5)
                parts += [entries[label].key(x, y), text(label, (x + 28, y + 1), ha="left")]
            x += column_width
        return "".join(parts), 6 + _LEGEND_ROW * len(columns[0])


def _shared(
    start: float, end: float, margins: list[tuple[float, float]]
) -> list[tuple[float, float]]:
    """Equal stretches of a line, each with its own margin before it and after it."""
    taken = sum(before + after + 2 * _PAD for before, after in margins)
    length = max((end - start - taken) / len(margins), 10)
    stretches = []
    for before, after in margins:
        start += _PAD + before
        stretches.append((start, start + length))
        start += length + after + _PAD
    return stretches


def _fitted(panel: FlatPanel | SolidPanel, area: Box) -> Box:
    """The largest frame of the panel's shape, in the middle of its area."""
    if (shape := panel.shape()) is None:
        return area
    width = min(area.right - area.left, (area.bottom - area.top) / shape)
    x, y = (area.left + area.right) / 2, (area.top + area.bottom) / 2
    return Box(x - width / 2, y - shape * width / 2, x + width / 2, y + shape * width / 2)
