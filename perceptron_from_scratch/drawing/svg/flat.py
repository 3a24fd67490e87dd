"""A flat panel."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...common import InputError
from .board import Board, Box
from .marks import Arrow, Columns, Image, Line, Mark, Polygon, Words, made
from .markup import element, is_rgb, joined, paint, text, text_height, text_width

_TICK, _GAP = 3.5, 3.5  # a tick's length, and the space between it, its label and the axis's name
_Ticks = list[tuple[float, str]]


class FlatPanel(Board):
    """It has the methods of `Panel`."""

    name = "rectilinear"

    def clear(self) -> None:
        super().clear()
        self.is_equal, self.has_frame, self.grid_colour, self.grid_order = False, True, "", 1.5
        # Marks whose places depend on the window, which may yet change.
        self._rules: list[tuple[str, Line]] = []
        self._notes: list[tuple[bool, Words | Arrow]] = []

    def _set(self, name: str, value: Any) -> None:
        if name == "aspect" and value in ("equal", "auto"):
            self.is_equal = value == "equal"
        elif name in ("xscale", "yscale") and value in ("log", "linear"):
            axis = self.axes[name[0]]
            axis.is_log, axis.ticks, axis.ticklabels = value == "log", None, None
        elif name == "autoscaley_on" and value:
            self.axes["y"].fixed = None
        elif name == "axisbelow" and value:
            self.grid_order = 0.5
        else:
            super()._set(name, value)

    def set_axis_off(self) -> None:
        self.has_frame = False

    def locator_params(
        self, axis: str, integer: bool = False, steps: Sequence[float] = (), min_n_ticks: int = 2
    ) -> None:
        chosen = self.axes[axis]
        chosen.integer, chosen.min_n_ticks = integer, min_n_ticks
        chosen.steps = steps or chosen.steps

    def grid(self, visible: bool = True, color: str = "#b0b0b0") -> None:
        self.grid_colour = paint(color) if visible else ""

    def axhline(self, y: float = 0, **look: Any) -> None:
        self._add_rule("x", made(Line, [[0, 1], [y, y]], look))

    def axvline(self, x: float = 0, **look: Any) -> None:
        self._add_rule("y", made(Line, [[x, x], [0, 1]], look))

    def _add_rule(self, along: str, line: Line) -> None:
        self._add(line, in_view=False)
        self._rules.append((along, line))
        self.axes["y" if along == "x" else "x"].data.append(line.columns[1 if along == "x" else 0])

    def fill(self, *columns: Any, **look: Any) -> None:
        self._add_outline(Polygon, columns, look)

    def imshow(self, rows: Any, extent: Any = None, aspect: str = "equal", **look: Any) -> None:
        rows = [list(row) for row in rows]
        if not (rows and rows[0] and all(len(row) == len(rows[0]) for row in rows)):
            raise InputError("An image needs one or more rows of the same length.")
        if not all(is_rgb(pixel) for row in rows for pixel in row):
            raise InputError("Here, each pixel of an image is (red, green, blue), from 0 to 1.")
        if extent is None:
            ends = [-0.5, len(rows) - 0.5]
            extent = (
                -0.5,
                len(rows[0]) - 0.5,
                *(ends if look.get("origin") == "lower" else ends[::-1]),
            )
        image = made(Image, [extent[:2], extent[2:]], look, rows=rows)
        self._add(image)
        self.set(aspect=aspect)
        for axis, (start, end) in zip(self.axes.values(), image.columns):
            axis.edges += (start, end)
            if start > end and not axis.fixed:
                axis.fix((start, end))

    def text(self, x: float, y: float, s: str, **look: Any) -> None:
        self._add(made(Words, [[x], [y]], look, words=str(s)), in_view=False)

    def annotate(self, text: str, xy: Any, xytext: Any = None, **look: Any) -> None:
        units = look.pop("xycoords", "data"), look.pop("textcoords", None)
        if units[0] not in ("data", "axes fraction") or units[1] not in (None, "offset points"):
            raise InputError('Here, a note takes only "axes fraction" or "offset points".')
        marks: list[Words | Arrow] = []
        place = xy if xytext is None or units[1] else xytext
        if arrow := look.pop("arrowprops", None):
            arrow = arrow | {"zorder": look.get("zorder")}
            marks.append(made(Arrow, list(zip(place, xy)), arrow))
        if text != "":
            offset = made(Line, [xytext], {}).columns[0] if units[1] else (0, 0)
            columns = [[place[0]], [place[1]]]
            marks.append(made(Words, columns, look, words=str(text), offset=offset))
        for mark in marks:
            self._add(mark, in_view=False)
            self._notes.append((units[0] == "axes fraction", mark))

    def loose_points(self) -> Iterator[Sequence[float]]:
        """The points that no line joins. A hollow marker is only a ring round another."""
        for mark in self.marks:
            if isinstance(mark, Line) and not mark.linestyle and mark.markerfacecolor != "none":
                yield from zip(*mark.columns)

    def shape(self) -> float | None:
        """Its height over its width, if that is not free."""
        (left, right), (bottom, top) = self.get_xlim(), self.get_ylim()
        if self.is_equal and not any(axis.is_log for axis in self.axes.values()):
            return max(1e-3, min(abs((top - bottom) / (right - left)), 1e3))
        return None

    def margins(self, box: Box) -> Box:
        """The room that its title, ticks and names need, outside a frame of this size."""
        if not self.has_frame:
            return Box(0, self._title_room(), 0, 0)
        across, up = self._ticks(box)
        x, y = (text_height(a.label, 10) + _GAP if a.label else 0 for a in self.axes.values())
        last = across[-1][0] + text_width(across[-1][1], 10) / 2 if across else box.right
        below = _TICK + _GAP + text_height("0", 10) + x
        return Box(_beside(up) + y, max(self._title_room(), 4), max(last - box.right, 0), below)

    def svg(self, box: Box) -> str:
        onto_x = self.axes["x"].onto(box.left, box.right)
        onto_y = self.axes["y"].onto(box.bottom, box.top)

        def project(columns: Columns) -> Columns:
            return onto_x(columns[0]), onto_y(columns[1])

        layers = [(m.zorder, isinstance(m, Words), m.svg(project)) for m in self._placed()]
        across, up = self._ticks(box) if self.has_frame else ([], [])
        if self.grid_colour:
            rules = [[(x, box.top), (x, box.bottom)] for x, _ in across]
            rules += [[(box.left, y), (box.right, y)] for y, _ in up]
            layers.append((self.grid_order, False, _thin_lines(rules, self.grid_colour)))
        layers.sort(key=lambda layer: layer[0])
        width, height = box.right - box.left, box.bottom - box.top
        # An inner <svg> cuts off what is outside the window. Words may spill over the edge.
        inside = element(
            "svg",
            "".join(markup for _, spills, markup in layers if not spills),
            x=box.left,
            y=box.top,
            width=width,
            height=height,
            viewBox=f"{box.left:.2f} {box.top:.2f} {width:.2f} {height:.2f}",
        )
        frame = self._frame(box, across, up) if self.has_frame else ""
        words = "".join(markup for _, spills, markup in layers if spills)
        return inside + frame + words + self._titled(box)

    def _placed(self) -> list[Mark]:
        """The marks, now that the window is known, less any note on a place outside it."""
        x, y = self.axes.values()
        window = x.limits(), y.limits()
        moved: dict[int, Mark | None] = {}
        for along, line in self._rules:
            xs, ys = line.columns
            columns = [window[0], ys] if along == "x" else [xs, window[1]]
            moved[id(line)] = replace(line, columns=columns)
        for is_fraction, note in self._notes:
            if is_fraction:
                columns = [x.at_fractions(note.columns[0]), y.at_fractions(note.columns[1])]
                moved[id(note)] = replace(note, columns=columns)
            elif not all(min(w) <= c[-1] <= max(w) for c, w in zip(note.columns, window)):
                moved[id(note)] = None
        return [placed for mark in self.marks if (placed := moved.get(id(mark), mark))]

    def _ticks(self, box: Box) -> tuple[_Ticks, _Ticks]:
        """Each tick's place on the page, and its label."""

        def spread(direction: str, start: float, end: float, apart: float) -> _Ticks:
            axis = self.axes[direction]
            marked = axis.marked(abs(end - start) / apart)
            places = axis.onto(start, end)([tick for tick, _ in marked])
            return [(place, label) for place, (_, label) in zip(places, marked)]

        across = spread("x", box.left, box.right, 30)
        widest = max((text_width(label, 10) for _, label in across), default=0)
        if len(across) > 1 and abs(across[1][0] - across[0][0]) < widest + 4:
            across = spread("x", box.left, box.right, 1.5 * widest)
        return across, spread("y", box.bottom, box.top, 20)

    def _frame(self, box: Box, across: _Ticks, up: _Ticks) -> str:
        left, top, right, bottom = box
        lines = [[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]]
        lines += [[(x, bottom), (x, bottom + _TICK)] for x, _ in across]
        lines += [[(left, y), (left - _TICK, y)] for y, _ in up]
        under = bottom + _TICK + _GAP
        x_name = (left + right) / 2, under + text_height("0", 10) + _GAP
        y_name = left - _beside(up) - _GAP, (top + bottom) / 2
        return "".join(
            [
                _thin_lines(lines, "black"),
                *(text(label, (x, under), va="top") for x, label in across),
                *(text(label, (left - _TICK - _GAP, y + 1), ha="right") for y, label in up),
                text(self.axes["x"].label, x_name, va="top"),
                text(self.axes["y"].label, y_name, va="bottom", rotation=90),
            ]
        )


def _beside(ticks: _Ticks) -> float:
    return max((_TICK + _GAP + text_width(label, 10) for _, label in ticks), default=0)


def _thin_lines(lines: Sequence[Sequence[tuple[float, float]]], colour: str) -> str:
    outline = "".join(map(joined, lines))
    return element("path", d=outline, fill="none", stroke=colour, stroke_width=0.8)
