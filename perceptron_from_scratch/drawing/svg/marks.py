"""The five kinds of mark. Each keeps its place in the data's units, under matplotlib's keywords."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from math import cos, hypot, isfinite, pi, sin
from typing import Any, TypeVar

from ..._checks import is_number
from ...common import InputError, listed, shortened
from .markup import (
    Place,
    element,
    joined,
    paint,
    part_above,
    path,
    png_address,
    text,
    text_height,
    text_width,
)

Columns = Sequence[Sequence[float]]  # every x, every y and, in 3D, every z
Project = Callable[[Columns], Columns]  # from the data's units to the page's
Kind = TypeVar("Kind", bound="Mark")


def _star(points: int, outer: float, inner: float) -> list[Place]:
    turns = [(pi * i / points, inner if i % 2 else outer) for i in range(2 * points)]
    return [(radius * sin(turn), -radius * cos(turn)) for turn, radius in turns]


def _cross(turn: float, arm: float, half: float) -> list[Place]:
    corners = [(half, -half), (arm, -half), (arm, half)]
    turns = [turn + quarter * pi / 2 for quarter in range(4)]
    return [(x * cos(t) - y * sin(t), x * sin(t) + y * cos(t)) for t in turns for x, y in corners]


# The corners of a marker whose size is 2. A circle has none.
MARKERS: dict[str, list[Place]] = {
    "o": [],
    "^": [(0, -1), (1, 1), (-1, 1)],
    "v": [(0, 1), (1, -1), (-1, -1)],
    "<": [(-1, 0), (1, -1), (1, 1)],
    ">": [(1, 0), (-1, -1), (-1, 1)],
    "s": [(-1, -1), (1, -1), (1, 1), (-1, 1)],
    "D": _star(2, 1.41, 1.41),
    "*": _star(5, 1, 0.38),
    "P": _cross(0, 1, 1 / 3),
    "X": _cross(pi / 4, 1.06, 0.35),
    "+": _cross(0, 1, 0),
    "x": _cross(pi / 4, 1.41, 0),
}
DASHES = {"-": (), "--": (3.7, 1.6), "-.": (6.4, 1.6, 1, 1.6), ":": (1, 1.65)}  # in line widths

_CHOICES: dict[str, list[Any]] = {
    "marker": ["", *MARKERS],
    "linestyle": ["", *DASHES],
    "solid_capstyle": ["projecting", "butt", "round"],
    "ha": ["left", "center", "right"],
    "va": ["top", "center", "baseline", "bottom"],
    "fontweight": ["normal", "bold"],
    "fontstyle": ["normal", "italic"],
    "origin": ["upper", "lower"],
    "interpolation": ["nearest", "bilinear"],
    "arrowstyle": ["-|>"],
}


def made(kind: type[Kind], columns: Sequence[Any], look: dict[str, Any], **parts: Any) -> Kind:
    """A mark, once every keyword and value has been found to be one that can be drawn."""
    known = {f.name: f for f in fields(kind) if f.name not in ("columns", "offset", *parts)}
    look = {name: value for name, value in look.items() if value is not None}
    look.pop("parse_math", None)  # nothing is ever read as mathematics here
    for name, value in look.items():
        if name not in known:
            raise InputError(f"Here, this cannot be drawn with {name}=. It takes {listed(known)}.")
        if name in _CHOICES and value not in _CHOICES[name]:
            choices = listed(map(repr, _CHOICES[name]), "or")
            raise InputError(f"Here, {name} can be {choices}, but not {value!r}.")
        if known[name].type in (float, int) and not is_number(value):
            raise InputError(f"{name} must be a number, not {value!r}.")
        if name.endswith("color"):
            look[name] = paint(value)
    return kind(_numbers(columns), **look, **parts)


def _numbers(columns: Sequence[Any]) -> Columns:
    try:
        numbers = [[number + 0.0 for number in column] for column in columns]
    except (TypeError, OverflowError):
        shown = shortened(repr(list(columns)), 60)
        raise InputError(f"Only lists of ordinary numbers can be drawn, not {shown}.") from None
    if len(set(map(len, numbers))) > 1:
        lengths = " and ".join(str(len(column)) for column in numbers)
        raise InputError(f"Each point needs every coordinate, but the lists have {lengths}.")
    return numbers


@dataclass
class Mark:
    columns: Columns
    label: str = ""
    zorder: float = 2
    alpha: float = 1

    def svg(self, project: Project) -> str:
        raise NotImplementedError

    def key(self, x: float, y: float) -> str:
        """The sample beside its label in a legend: 20 wide, with its left end here."""
        return ""

    def size(self) -> int:
        return len(self.columns[0])


def _stroke(colour: str, width: float, style: str, alpha: float) -> dict[str, Any]:
    if not width or not style or colour == "none":
        return {}
    return {
        "stroke": colour,
        "stroke_width": width,
        "stroke_dasharray": " ".join(f"{width * length:.1f}" for length in DASHES[style]) or None,
        "stroke_opacity": alpha if alpha < 1 else None,
    }


@dataclass
class Line(Mark):
    color: str = "#1f77b4"
    linewidth: float = 1.5
    linestyle: str = "-"
    solid_capstyle: str = "projecting"
    marker: str = ""
    markersize: float = 6
    markerfacecolor: str = ""
    markeredgecolor: str = ""
    markeredgewidth: float = 1
    markevery: int = 1

    def svg(self, project: Project) -> str:
        xs, ys = project(self.columns)
        every = max(1, int(self.markevery))
        return self._line(xs, ys) + self._markers(xs[::every], ys[::every])

    def key(self, x: float, y: float) -> str:
        return self._line([x, x + 20], [y, y]) + self._markers([x + 10], [y])

    def _line(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        stroke = _stroke(self.color, self.linewidth, self.linestyle, self.alpha)
        if not stroke or not xs:
            return ""
        if self.linestyle == "-":
            stroke["stroke_linecap"] = self.solid_capstyle.replace("projecting", "square")
        return element("path", d=path(xs, ys), fill="none", **stroke)

    def _markers(self, xs: Sequence[float], ys: Sequence[float]) -> str:
        if not self.marker or not xs:
            return ""
        r = self.markersize / 2
        if corners := MARKERS[self.marker]:
            steps = [(x - a, y - b) for (a, b), (x, y) in zip(corners, corners[1:])]
            shape = f"m{r * corners[0][0]:.2f} {r * corners[0][1]:.2f}"
            shape += "".join(f"l{r * x:.2f} {r * y:.2f}" for x, y in steps) + "z"
        else:
            shape = f"m{-r:g} 0a{r:g} {r:g} 0 0 0 {2 * r:g} 0a{r:g} {r:g} 0 0 0 {-2 * r:g} 0"
        places = [(x, y) for x, y in zip(xs, ys) if abs(x) + abs(y) < 1e5]
        return element(
            "g",
            "".join(f'<path d="M{x:.1f} {y:.1f}{shape}"/>' for x, y in places),
            fill=self.markerfacecolor or self.color,
            fill_opacity=self.alpha if self.alpha < 1 else None,
            **_stroke(self.markeredgecolor or self.color, self.markeredgewidth, "-", self.alpha),
        )


@dataclass
class Polygon(Mark):
    """One outline or, where `triangles` gives the numbers of their corners, many."""

    zorder: float = 1
    color: str = ""
    facecolor: str = ""
    edgecolor: str = ""
    linewidth: float = 1
    linestyle: str = "-"
    triangles: Sequence[Sequence[int]] = ()

    def svg(self, project: Project) -> str:
        xs, ys = project(self.columns)
        parts = [joined((xs[i], ys[i]) for i in corners) for corners in self.triangles]
        return self._shape("z".join(parts) or path(xs, ys))

    def key(self, x: float, y: float) -> str:
        return self._shape(f"M{x:.1f} {y - 3.5:.1f}h20v7h-20")

    def _shape(self, outline: str) -> str:
        if not outline:
            return ""
        edge = self.color or self.edgecolor or "none"
        return element(
            "path",
            d=f"{outline}z",
            fill=self.color or self.facecolor or Line.color,
            fill_opacity=self.alpha if self.alpha < 1 else None,
            **_stroke(edge, self.linewidth, self.linestyle, self.alpha),
        )


@dataclass
class Words(Mark):
    zorder: float = 3
    words: str = ""
    color: str = "black"
    fontsize: float = 10
    fontweight: str = "normal"
    fontstyle: str = "normal"
    ha: str = "left"
    va: str = "baseline"
    rotation: float = 0
    bbox: dict[str, Any] = field(default_factory=dict)
    offset: Place = (0, 0)  # right and up, on the page

    def svg(self, project: Project) -> str:
        [x], [y] = project(self.columns)
        x, y = x + self.offset[0], y - self.offset[1]
        return self._backing(x, y) + text(
            self.words,
            (x, y),
            self.fontsize,
            self.ha,
            self.va,
            rotation=self.rotation,
            fill=self.color,
            fill_opacity=self.alpha if self.alpha < 1 else None,
            font_weight=None if self.fontweight == "normal" else self.fontweight,
            font_style=None if self.fontstyle == "normal" else self.fontstyle,
        )

    def size(self) -> int:
        return 10 + len(self.words) // 10  # words take as much markup as several points

    def _backing(self, x: float, y: float) -> str:
        if not (self.bbox and self.words):
            return ""
        look: dict[str, Any] = {"edgecolor": "black", **self.bbox}
        pad, width = look.pop("pad", 4), text_width(self.words, self.fontsize)
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[self.ha] - pad
        top = y - part_above(self.words, self.fontsize, self.va) - pad
        right = left + width + 2 * pad
        bottom = top + text_height(self.words, self.fontsize) + 2 * pad
        corners = [[left, right, right, left], [top, top, bottom, bottom]]
        return made(Polygon, corners, look).svg(lambda columns: columns)


@dataclass
class Arrow(Mark):
    """From its first point to its second, less `shrinkA` and `shrinkB` at those ends."""

    zorder: float = 3
    arrowstyle: str = "-|>"
    color: str = "black"
    linewidth: float = 1
    linestyle: str = "-"
    shrinkA: float = 2
    shrinkB: float = 2
    mutation_scale: float = 10

    def svg(self, project: Project) -> str:
        (x0, x1), (y0, y1) = project(self.columns)
        length = hypot(x1 - x0, y1 - y0)
        if not (length and isfinite(length)):
            return ""
        dx, dy = (x1 - x0) / length, (y1 - y0) / length

        def at(back: float, aside: float = 0) -> Place:
            return x1 - back * dx - aside * dy, y1 - back * dy + aside * dx

        tip = self.shrinkB + 1.1 * self.linewidth  # the head's outline takes up the rest
        base, half = tip + 0.4 * self.mutation_scale, 0.2 * self.mutation_scale
        shaft = joined([at(length - self.shrinkA), at(tip)])
        head = joined([at(base, half), at(tip), at(base, -half)])
        dashed = _stroke(self.color, self.linewidth, self.linestyle, self.alpha)
        solid = _stroke(self.color, self.linewidth, "-", self.alpha)
        return element("path", d=shaft, **dashed) + element(
            "path", d=f"{head}z", fill=self.color, **solid
        )


@dataclass
class Image(Mark):
    """Its columns are its left and right, and its bottom and top."""

    zorder: float = 0
    rows: Sequence[Sequence[Sequence[float]]] = ()
    origin: str = "upper"
    interpolation: str = "nearest"

    def svg(self, project: Project) -> str:
        (left, right), (bottom, top) = project(self.columns)
        rows = self.rows if (self.origin == "upper") == (top < bottom) else self.rows[::-1]
        return element(
            "image",
            x=min(left, right),
            y=min(bottom, top),
            width=abs(right - left),
            height=abs(top - bottom),
            preserveAspectRatio="none",
            image_rendering="pixelated" if self.interpolation == "nearest" else None,
            opacity=self.alpha if self.alpha < 1 else None,
            href=png_address(rows if left < right else [row[::-1] for row in rows]),
        )

    def size(self) -> int:
        return len(self.rows) * len(self.rows[0])
