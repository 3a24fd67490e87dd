"""Figures of what the textbook computes. No other package uses matplotlib.

A figure begins with `figure`, which returns its panels, and ends with `show`, `animate` or
`sliders`. Everything between takes a panel and plain data. A panel is a matplotlib Axes or, inside
`painting_svg`, one of ours that needs no matplotlib.

    figures/                what can be drawn, using only the methods in panel.py
    output.py               beginning and ending a figure, and choosing its painter
    matplotlib_painter.py   a window, a notebook, a PNG or a GIF
    svg/                    the painter for a browser, and for paper
    desktop/                the windows of `perceptron play`
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from .._sampling import Window as Window
from ..common import InputError
from .figures.charts import graph, percent_bars, series, step_graph
from .figures.classes import class_lines, class_regions, confusion, pictures, powers_of_ten
from .figures.diagrams import boxes, flow_diagram, network_diagram, perceptron_diagram
from .figures.maps import height_map
from .figures.plane import (
    angle,
    arrow,
    boundary,
    curve,
    dots,
    frame,
    half_planes,
    hulls,
    note,
    origin_lines,
    points,
    ring,
    tags,
    window_around,
)
from .figures.results import draw_results as draw_results
from .figures.sheets.films import layer_by_layer, sheet, stages, three_moves
from .figures.sheets.readings import lens, moved_plane, strip, strips, tile
from .figures.sheets.shapes import letter_f, patch, square
from .figures.sketches import draw_sketch as draw_sketch
from .figures.solid import arrow_3d, cube, net, plane_3d
from .figures.warps import contours, grid, hidden_boundaries, hidden_space, regions
from .geometry import cut as cut, output_line, through as through
from .lattices import Lattice as Lattice, borders as borders
from .output import animate, figure, painting_svg, saving_to, show, sliders, svg_of, will_save
from .play_state import (
    ACTIVATIONS as ACTIVATIONS,
    DATA_SETS as DATA_SETS,
    PART_TWO_UNITS as PART_TWO_UNITS,
    PlayState as PlayState,
)
from .showing import Slider
from .style import BLACK, GREEN, GREY, HIDDEN_AXES, ORANGE, PURPLE, UNIT_SQUARE
from .svg import Picture

if TYPE_CHECKING:
    from .desktop import Playground, WeightSliders
else:

    def __getattr__(name):
        """The desktop's windows need matplotlib, so they are loaded at their first use."""
        if name not in ("Playground", "WeightSliders"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if find_spec("matplotlib") is None:
            return _no_desktop
        from . import desktop

        return getattr(desktop, name)


def _no_desktop(*arguments: object) -> None:
    raise InputError("This opens a window on a desktop. In a page, use draw.sliders.")


__all__ = [
    "BLACK",
    "GREEN",
    "GREY",
    "HIDDEN_AXES",
    "ORANGE",
    "PURPLE",
    "Picture",
    "Playground",
    "Slider",
    "UNIT_SQUARE",
    "WeightSliders",
    "angle",
    "animate",
    "arrow",
    "arrow_3d",
    "boundary",
    "boxes",
    "class_lines",
    "class_regions",
    "confusion",
    "contours",
    "cube",
    "curve",
    "dots",
    "figure",
    "flow_diagram",
    "frame",
    "graph",
    "grid",
    "half_planes",
    "height_map",
    "hidden_boundaries",
    "hidden_space",
    "hulls",
    "lens",
    "layer_by_layer",
    "letter_f",
    "moved_plane",
    "net",
    "network_diagram",
    "note",
    "origin_lines",
    "output_line",
    "painting_svg",
    "patch",
    "percent_bars",
    "perceptron_diagram",
    "pictures",
    "plane_3d",
    "points",
    "powers_of_ten",
    "regions",
    "ring",
    "saving_to",
    "series",
    "sheet",
    "show",
    "sliders",
    "square",
    "stages",
    "step_graph",
    "strip",
    "strips",
    "svg_of",
    "tags",
    "three_moves",
    "tile",
    "will_save",
    "window_around",
]
