"""The only code that imports matplotlib. It draws what the textbook files compute.

A figure begins with `figure`, which returns its panels, and ends with `show` or `animate`.
Everything between takes a panel (a matplotlib Axes) and plain data.
"""

from .._geometry import output_line
from .charts import graph, percent_bars, series, step_graph
from .classes import class_lines, class_regions, confusion, pictures, powers_of_ten
from .diagrams import boxes, flow_diagram, network_diagram, perceptron_diagram
from .output import animate, figure, saving_to, show, will_save
from .plane import (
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
    window_around,
)
from .play_view import WeightSliders
from .playground import Playground
from .solid import arrow_3d, cube, net, plane_3d
from .style import BLACK, GREEN, GREY, HIDDEN_AXES, ORANGE, PURPLE, UNIT_SQUARE
from .warps import contours, grid, hidden_boundaries, hidden_space, regions

__all__ = [
    "BLACK",
    "GREEN",
    "GREY",
    "HIDDEN_AXES",
    "ORANGE",
    "PURPLE",
    "Playground",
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
    "hidden_boundaries",
    "hidden_space",
    "hulls",
    "net",
    "network_diagram",
    "note",
    "origin_lines",
    "output_line",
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
    "show",
    "step_graph",
    "will_save",
    "window_around",
]
