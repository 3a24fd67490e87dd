"""All that a drawing function may ask of a panel. A matplotlib Axes can do it, and so can ours.

The keywords are matplotlib's, and only those listed here are known to both painters. Text is
written with `parse_math=False`, so that a dollar sign is a dollar sign.
"""

from typing import Any, Protocol


class Panel(Protocol):
    """A flat panel. Sizes are in points, and a higher `zorder` is drawn later."""

    def set(self, **settings: Any) -> Any:
        """xlim, ylim (an end may be None), aspect ("equal" or "auto"), xscale, yscale ("log"),
        autoscaley_on, xticks, yticks, xticklabels, yticklabels, axisbelow."""

    def set_title(self, *title: Any, **look: Any) -> Any:
        """fontsize."""

    def set_xlabel(self, *name: Any, **look: Any) -> Any: ...

    def set_ylabel(self, *name: Any, **look: Any) -> Any: ...

    def set_axis_off(self) -> None: ...

    def get_xlim(self) -> tuple[float, float]: ...

    def get_ylim(self) -> tuple[float, float]: ...

    def locator_params(self, *axis: Any, **rules: Any) -> None:
        """Choose ticks for "x" or "y": integer, steps, min_n_ticks."""

    def grid(self, *visible: Any, **look: Any) -> None:
        """color."""

    def plot(self, *columns: Any, **look: Any) -> Any:
        """A line through points, which a NaN breaks: color, linewidth, linestyle, solid_capstyle,
        marker, markersize, markerfacecolor, markeredgecolor, markeredgewidth, markevery, alpha,
        label, zorder."""

    def axhline(self, y: float, **look: Any) -> Any:
        """A line right across the panel, with the keywords of `plot`."""

    def axvline(self, x: float, **look: Any) -> Any:
        """A line right up the panel, with the keywords of `plot`."""

    def fill(self, *columns: Any, **look: Any) -> Any:
        """A polygon: color, facecolor, edgecolor, linewidth, linestyle, alpha, label, zorder."""

    def imshow(self, *rows: Any, **look: Any) -> Any:
        """Rows of (red, green, blue), each 0 to 1: extent, origin, aspect, interpolation
        ("nearest" or "bilinear"), zorder."""

    def text(self, x: float, y: float, s: str, **look: Any) -> Any:
        """color, fontsize, fontweight, fontstyle, ha, va, rotation, bbox (facecolor, edgecolor,
        alpha, pad), zorder."""

    def annotate(self, text: str, xy: Any, xytext: Any = None, **look: Any) -> Any:
        """`text`, with xycoords="axes fraction" or textcoords="offset points"; or an arrow from
        xytext to xy, with arrowprops (arrowstyle "-|>", color, linewidth, shrinkA, shrinkB).
        Nothing is drawn if xy is outside the window."""


class Solid(Protocol):
    """A 3D panel. It also has a flat one's titles, limits and `plot`, which takes three columns."""

    def set(self, **settings: Any) -> Any:
        """The limits, ticks, ticklabels and label of x, y and z, and proj_type ("ortho")."""

    def set_title(self, *title: Any, **look: Any) -> Any: ...

    def get_xlim(self) -> tuple[float, float]: ...

    def set_box_aspect(self, aspect: Any, *, zoom: float) -> None: ...

    def view_init(self, elev: float, azim: float) -> None: ...

    def plot(self, *columns: Any, **look: Any) -> Any: ...

    def plot_trisurf(self, *columns: Any, **look: Any) -> Any:
        """triangles, color, alpha, linewidth, shade (False), antialiased, label."""

    def text(self, x: float, y: float, z: float, s: str, **look: Any) -> Any: ...


def is_solid(ax: object) -> bool:
    return getattr(ax, "name", None) == "3d"
