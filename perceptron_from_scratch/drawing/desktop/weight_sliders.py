"""Input space beside hidden space, with sliders for the hidden weights: chapter 15's window."""

from functools import partial
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.artist import Artist
from matplotlib.widgets import Slider

from ...inversion import decision_curve
from ...network import Network
from ...separability import separate
from ..figures import plane, warps
from ..geometry import output_line
from ..output import will_save
from ..play_state import PlayState
from ..style import HIDDEN_AXES, UNIT_SQUARE

WINDOW = ((-2.5, 2.5), (-2.5, 2.5))


class WeightSliders:
    """A figure that redraws both spaces whenever one of the four hidden weights is moved.

    Drawing a whole figure is slow, so the parts that stay put are kept as a picture, and only
    the rest is drawn again on top of it (matplotlib calls this blitting).
    """

    def __init__(self, title: str = "Move the hidden weights") -> None:
        self.state = PlayState()
        self.figure = plt.figure(figsize=(11, 7.4))
        self.figure.suptitle(title, fontweight="bold")
        self.inputs = self.figure.add_axes((0.05, 0.39, 0.36, 0.5))
        self.hidden = self.figure.add_axes((0.45, 0.39, 0.36, 0.5))
        plane.frame(self.inputs, WINDOW, "Input space")
        plane.frame(self.hidden, UNIT_SQUARE, "Hidden space", HIDDEN_AXES)
        self.hidden.locator_params(nbins=6, steps=[1, 2, 5, 10])  # -0.75 would be too wide
        strip = self.figure.add_axes((0.05, 0.27, 0.9, 0.04), frame_on=False)
        strip.set_axis_off()
        self.status = strip.text(0.5, 0.5, "", ha="center", va="center", fontsize=11)
        self.sliders: dict[tuple[int, int], Slider] = {}
        self.add_controls()

        self._background: Any = None
        self.figure.canvas.mpl_connect("draw_event", self._keep_background)
        self.redraw()
        handles, labels = self.inputs.get_legend_handles_labels()
        self.figure.legend(handles, labels, loc="upper left", bbox_to_anchor=(0.8, 0.9), fontsize=9)

    def add_controls(self) -> None:
        for unit in (0, 1):
            for entry in (0, 1):
                place = (0.17 + 0.45 * unit, 0.17 - 0.07 * entry, 0.27, 0.04)
                self.add_slider(unit, entry, f"unit {unit}: weight of x{entry}", place)

    def add_slider(
        self, unit: int, entry: int, name: str, place: tuple[float, float, float, float]
    ) -> None:
        start = self.state.units[unit][entry]
        slider = Slider(
            self.figure.add_axes(place),
            name,
            -20,
            20,
            valinit=start,
            valstep=0.1,
            valfmt="%.1f",
            initcolor="none",
        )
        slider.label.set_fontsize(9)
        slider.drawon = False
        slider.on_changed(partial(self._slide, unit, entry))
        self.sliders[unit, entry] = slider

    def _slide(self, unit: int, entry: int, value: float) -> None:
        self.state.units[unit][entry] = round(float(value), 6)
        self.redraw()

    def redraw(self) -> None:
        """Bring both panels and the status line up to date with the state."""
        state, network = self.state, self.state.network()
        seen = state.seen()
        for artist in self._panel_artists():
            artist.remove()
        limits, _ = state.hidden_window(seen)
        if self.hidden.get_xlim() != limits:
            self.hidden.set(xlim=limits, ylim=limits)
            self._background = None

        plane.points(self.inputs, state.examples)
        plane.points(self.hidden, seen)
        warps.grid(self.inputs, WINDOW, lines=21)
        if state.activation != "step":  # a step sends the whole grid to the corners
            warps.grid(self.hidden, WINDOW, network.layers[0], lines=21, samples=50)
        remark = self._draw_boundaries(network)
        self.status.set_text(
            f"accuracy: {state.accuracy():.0%}      "
            f"hidden space: {'separable' if separate(seen).separable else 'not separable'}"
            + (f"      epoch {state.epochs}" if state.epochs else "")
            + remark
        )
        self._present()

    def _draw_boundaries(self, network: Network) -> str:
        """Draw each unit's boundary and the network's. Returns a remark for the status line."""
        threshold = self.state.threshold
        warps.hidden_boundaries(self.inputs, network.layers[0])
        line = output_line(network, threshold)
        plane.half_planes(self.hidden, line)
        plane.boundary(self.hidden, line)
        pieces = None
        remark = "      singular weights: the plane collapses" if self.state.collapses() else ""
        if self.state.activation == "sigmoid" and not remark:
            pieces = decision_curve(network, WINDOW, threshold)
            plane.curve(self.inputs, pieces, "decision boundary")
        warps.regions(self.inputs, network, threshold, pieces is None, samples=36 if pieces else 56)
        return remark

    def _panel_artists(self) -> list[Artist]:
        panels = (self.inputs, self.hidden)
        return [artist for ax in panels for artist in (*ax.collections, *ax.patches, *ax.lines)]

    def all_sliders(self) -> list[Slider]:
        return list(self.sliders.values())

    def _moving_artists(self) -> list[Artist]:
        moving = [*sorted(self._panel_artists(), key=Artist.get_zorder), self.status]
        for slider in self.all_sliders():
            moving += [slider.poly, *slider.ax.lines, slider.valtext]
        return moving

    def _present(self) -> None:
        canvas: Any = self.figure.canvas
        blitting = canvas.supports_blit and canvas.required_interactive_framework is not None
        for artist in self._moving_artists():
            artist.set_animated(blitting)
        if self._background is not None:
            canvas.restore_region(self._background)
            self._draw_moving()
            canvas.blit(self.figure.bbox)
        elif not will_save():
            canvas.draw_idle()

    def _keep_background(self, event: Any) -> None:
        self._background = None
        if self.status.get_animated() and not event.canvas.is_saving():
            self._background = event.canvas.copy_from_bbox(self.figure.bbox)
            self._draw_moving()

    def _draw_moving(self) -> None:
        for artist in self._moving_artists():
            self.figure.draw_artist(artist)
