"""A 3D panel: a cube seen from far off, with its three back walls drawn."""

from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

from .board import Board, Box
from .marks import Columns, Polygon, Words, made
from .markup import Place, element, joined, text, text_width

Corner = list[float]  # x, y and z, each from -1 to 1 across the cube

_WALLS = {"x": "#F9F9F9", "y": "#F2F2F2", "z": "#F5F5F5"}
_HALF_SIDE = 0.3  # of the cube, as a fraction of the panel, before any zoom


class SolidPanel(Board):
    """It has the methods of `Solid`."""

    name = "3d"
    directions = "xyz"

    def clear(self) -> None:
        super().clear()
        self.elevation, self.bearing, self.zoom = 30.0, -60.0, 1.0

    def _set(self, name: str, value: Any) -> None:
        if (name, value) != ("proj_type", "ortho"):
            super()._set(name, value)

    def set_box_aspect(self, aspect: Any, *, zoom: float = 1) -> None:
        if len(set(aspect)) != 1:
            super()._set("box_aspect", aspect)
        self.zoom = float(zoom)

    def view_init(self, elev: float = 30, azim: float = -60) -> None:
        self.elevation, self.bearing = float(elev), float(azim)

    def plot_trisurf(self, *columns: Any, **look: Any) -> None:
        for unneeded in ("shade", "antialiased"):
            look.pop(unneeded, None)
        self._add_outline(Polygon, columns, {"zorder": 3.5} | look)

    def text(self, x: float, y: float, z: float, s: str, **look: Any) -> None:
        self._add(made(Words, [[x], [y], [z]], look, words=str(s)), in_view=False)

    def shape(self) -> float:
        return 1.0

    def margins(self, box: Box) -> Box:
        return Box(12, self._title_room(), 12, 0)

    def svg(self, box: Box) -> str:
        up, turn = radians(self.elevation), radians(self.bearing)
        eye = [cos(up) * cos(turn), cos(up) * sin(turn), sin(up)]
        rightwards = [-sin(turn), cos(turn), 0]
        upwards = [-sin(up) * cos(turn), -sin(up) * sin(turn), cos(up)]
        scale = _HALF_SIDE * self.zoom * (box.right - box.left)
        middle = (box.left + box.right) / 2, (box.top + box.bottom) / 2

        def seen(corner: Any) -> Place:
            x, y = (sum(a * b for a, b in zip(corner, way)) for way in (rightwards, upwards))
            return middle[0] + scale * x, middle[1] - scale * y

        def project(columns: Columns) -> Columns:
            inside = [onto(column) for onto, column in zip(ontos, columns)]
            return list(zip(*map(seen, zip(*inside)))) or [[], []]

        ontos = [axis.onto(-1, 1) for axis in self.axes.values()]
        back = [-1.0 if towards > 0 else 1.0 for towards in eye]  # the corner that is furthest off
        walls = [self._wall(index, back, seen) for index in range(3)]
        rulers = [self._ruler(index, back, seen) for index in range(3)]
        marks = [mark.svg(project) for mark in sorted(self.marks, key=lambda mark: mark.zorder)]
        return "".join([*walls, *rulers, *marks, self._titled(box)])

    def _ticks(self, index: int) -> list[tuple[float, str]]:
        axis = self.axes[self.directions[index]]
        return [(axis.onto(-1, 1)([tick])[0], label) for tick, label in axis.marked(5)]

    def _wall(self, index: int, back: Corner, seen: Any) -> str:
        """The back wall that faces along one axis, ruled at the other two's ticks."""
        i, j = (other for other in range(3) if other != index)

        def at(a: float, b: float) -> Any:
            return seen(_with(_with(back, i, a), j, b))

        rules = [[at(tick, -1), at(tick, 1)] for tick, _ in self._ticks(i)]
        rules += [[at(-1, tick), at(1, tick)] for tick, _ in self._ticks(j)]
        outline = joined([at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)])
        wall = element(
            "path", d=f"{outline}z", fill=_WALLS[self.directions[index]], stroke="#E8E8E8"
        )
        return wall + element(
            "path", d="".join(map(joined, rules)), stroke="#B0B0B0", stroke_width=0.8
        )

    def _ruler(self, index: int, back: Corner, seen: Any) -> str:
        """An axis's edge, with its ticks and its name set outside the cube, clear of the data."""
        forwards = 1 if index == 0 else 0  # to a near edge of the floor, or the end of a wall
        edge = _with(back, forwards, -back[forwards])
        (x0, y0), (x1, y1) = seen(_with(edge, index, -1)), seen(_with(edge, index, 1))
        (mx, my), (cx, cy) = seen(_with(edge, index, 0)), seen([0, 0, 0])
        length = hypot(x1 - x0, y1 - y0) or 1
        dx, dy = (y1 - y0) / length, (x0 - x1) / length
        if dx * (mx - cx) + dy * (my - cy) < 0:
            dx, dy = -dx, -dy
        lines, labels, reach = [[(x0, y0), (x1, y1)]], [], 0.0
        for tick, label in self._ticks(index):
            x, y = seen(_with(edge, index, tick))
            half = abs(dx) * text_width(label, 10) / 2 + abs(dy) * 5
            lines.append([(x, y), (x + 4 * dx, y + 4 * dy)])
            lift = 6 if index == 2 and tick < -0.9 else 0  # clear of the floor's last label
            labels.append(text(label, (x + (8 + half) * dx, y + (8 + half) * dy - lift)))
            reach = max(reach, 8 + 2 * half)
        name = self.axes[self.directions[index]].label
        slant = 0.0
        if len(name) > 4:
            slant = 90 if index == 2 else (degrees(atan2(y0 - y1, x1 - x0)) + 90) % 180 - 90
        labels.append(text(name, (mx + (reach + 12) * dx, my + (reach + 12) * dy), rotation=slant))
        ruler = element("path", d="".join(map(joined, lines)), stroke="black", stroke_width=0.8)
        return ruler + "".join(labels)


def _with(corner: Corner, index: int, value: float) -> Corner:
    return [*corner[:index], value, *corner[index + 1 :]]
