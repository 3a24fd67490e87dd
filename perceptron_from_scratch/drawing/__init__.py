"""The only code that imports matplotlib. It draws what the textbook files compute.

A figure begins with `figure`, which returns its panels, and ends with `show` or `animate`.
Everything between takes a panel (a matplotlib Axes) and plain data.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .._sampling import Window as Window
from .geometry import cut as cut, output_line, through as through
from .play_state import (
    ACTIVATIONS as ACTIVATIONS,
    DATA_SETS as DATA_SETS,
    PART_TWO_UNITS as PART_TWO_UNITS,
    PlayState as PlayState,
)
from .style import BLACK, GREEN, GREY, HIDDEN_AXES, ORANGE, PURPLE, UNIT_SQUARE

if TYPE_CHECKING:
    from .desktop.playground import Playground
    from .desktop.weight_sliders import WeightSliders
    from .figures.charts import graph, percent_bars, series, step_graph
    from .figures.classes import class_lines, class_regions, confusion, pictures, powers_of_ten
    from .figures.diagrams import boxes, flow_diagram, network_diagram, perceptron_diagram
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
        window_around,
    )
    from .figures.results import draw_results as draw_results
    from .figures.solid import arrow_3d, cube, net, plane_3d
    from .figures.warps import contours, grid, hidden_boundaries, hidden_space, regions
    from .output import animate, figure, saving_to, show, will_save
else:

    def __getattr__(name):
        """A browser has no matplotlib, so the files that need it are loaded at their first use."""
        if name in (*__all__, "draw_results"):
            for file in _NEED_MATPLOTLIB:
                if hasattr(module := import_module(f".{file}", __name__), name):
                    return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_NEED_MATPLOTLIB = (
    "output",
    "figures.plane",
    "figures.charts",
    "figures.classes",
    "figures.diagrams",
    "figures.solid",
    "figures.warps",
    "figures.results",
    "desktop.playground",
)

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
