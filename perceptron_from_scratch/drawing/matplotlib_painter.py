"""The painter for a desktop: it sends a figure to a window, a notebook or a file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
from matplotlib import widgets
from matplotlib.animation import FuncAnimation
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.ticker import FixedLocator
from PIL import Image  # it comes with matplotlib

from ..common import write_file
from .panel import Panel, is_solid
from .showing import Showing, Size, legend_columns, own_up_to_hidden_points

_PAUSE = 2  # seconds, on an animation's last frame
_SLIDER_HEIGHT = 0.34  # inches


def _print_path(path: Path, description: str) -> None:
    print(f"Saved {path}", flush=True)


class MatplotlibPainter(NamedTuple):
    folder: Path = Path("figures")
    report: Callable[[Path, str], None] = _print_path
    may_open_windows: bool = True

    def begin(
        self, title: str, size: Size, columns: int, rows: int, solid: Sequence[int]
    ) -> list[Panel]:
        canvas = plt.figure(figsize=size)
        canvas.set_layout_engine("constrained", h_pad=0.08, wspace=0.05)
        canvas.suptitle(title, fontweight="bold", parse_math=False)
        panels: list[Axes] = [
            canvas.add_subplot(rows, columns, i + 1, projection="3d" if i in solid else None)
            for i in range(rows * columns)
        ]
        return list(panels)

    def fit(self, ax: Panel, size: Size) -> None:
        if isinstance(ax, Axes) and ax.figure.axes == [ax]:
            ax.figure.figure.set_size_inches(size)

    def will_save(self) -> bool:
        file_only = ("agg", "cairo", "pdf", "pgf", "ps", "svg", "template")
        return not self.may_open_windows or plt.get_backend().lower() in file_only

    def finish(self, showing: Showing) -> None:
        scene = Scene(plt.gcf(), showing)
        try:
            scene.redraw()
            if self.will_save():
                self._save(scene)
            elif "inline" not in plt.get_backend():
                _open_window(scene)
            elif showing.frames:
                from IPython import display  # a notebook always has IPython

                display.display(display.Image(scene.gif(), alt=showing.description))
            else:
                plt.show()
        finally:
            plt.close(scene.canvas)

    def _save(self, scene: "Scene") -> None:
        suffix, content = (".gif", scene.gif()) if scene.showing.frames else (".png", scene.png())
        path = self.folder / (scene.showing.name + suffix)
        write_file(path, content, replace=True)
        self.report(path, scene.showing.description)


@contextmanager
def without_windows(
    folder: Path, report: Callable[[Path, str], None] | None
) -> Iterator[MatplotlibPainter]:
    plt.switch_backend("agg")
    try:
        yield MatplotlibPainter(folder, report or _print_path, may_open_windows=False)
    finally:
        plt.close("all")


class Scene:
    """A finished figure, which can be drawn again for other values or another frame."""

    def __init__(self, canvas: Figure, showing: Showing) -> None:
        self.canvas, self.showing, self.panels = canvas, showing, list(canvas.axes)
        self._has_own_legend = bool(canvas.legends)
        self._in_legend: set[str] = set()
        self._floor = 0.0  # the fraction of the height that the sliders take

    def redraw(self, values: Sequence[float] = ()) -> None:
        if self.showing.draw:
            with plt.rc_context({"axes.titley": 1}):  # or each frame measures where titles go
                for ax in self.panels:
                    ax.clear()
                self.showing.draw(*self.showing.arguments(values))
        for ax in self.panels:
            _keep_names_as_typed(ax)
            if not is_solid(ax):
                own_up_to_hidden_points(ax, _loose_points(ax))
            elif self.canvas.get_constrained_layout():
                # Before 3.11, matplotlib misjudges a 3D panel's labels until it has drawn them.
                ax.draw(RendererAgg(1, 1, self.canvas.dpi))  # type: ignore[no-untyped-call]
        self._update_legend()

    def png(self) -> bytes:
        self.canvas.savefig(file := BytesIO(), format="png", dpi=90)
        return file.getvalue()

    def gif(self) -> bytes:
        self.hold_still()
        self.canvas.set_dpi(72)
        camera, frames = FigureCanvasAgg(self.canvas), self.showing.frames
        images, durations = [], []
        for _, repeats in groupby(range(len(frames)), key=lambda number: id(frames[number])):
            numbers = list(repeats)
            self.redraw(numbers[:1])
            pixels, size = camera.print_to_buffer()  # type: ignore[no-untyped-call]
            images.append(Image.frombytes("RGBA", size, pixels).convert("RGB").quantize())
            durations.append(1000 * len(numbers) / self.showing.per_second)
        durations[-1] += 1000 * _PAUSE
        first, *rest = images
        first.save(
            file := BytesIO(), "gif", save_all=True, append_images=rest, duration=durations, loop=0
        )
        return file.getvalue()

    def hold_still(self) -> None:
        """Keep the panels where they are, whatever is drawn on them next."""
        self.canvas.draw_without_rendering()
        self.canvas.set_layout_engine("none")

    def play(self) -> FuncAnimation:
        self.hold_still()
        count, per_second = len(self.showing.frames), self.showing.per_second
        numbers = [*range(count), *[count - 1] * round(_PAUSE * per_second)]

        def draw_frame(number: int) -> list[Any]:
            self.redraw([number])
            return []

        return FuncAnimation(
            self.canvas, draw_frame, numbers, interval=1000 / per_second, cache_frame_data=False
        )

    def add_sliders(self) -> list[widgets.Slider]:
        """Make the figure taller, and put the sliders in the new space at its foot."""
        self.hold_still()
        wanted = self.showing.sliders
        columns = 2 if len(wanted) > 2 and self.canvas.get_figwidth() >= 9 else 1
        rows = -(-len(wanted) // columns)
        row_height = self._raise_floor((rows + 0.5) * _SLIDER_HEIGHT) / (rows + 0.5)

        def moved(_: float) -> None:
            self.redraw([control.val for control in controls])

        controls = []
        for index, slider in enumerate(wanted):
            column, row = divmod(index, rows)
            left, bottom = (column + 0.4) / columns, (rows - row - 0.6) * row_height
            place = self.canvas.add_axes((left, bottom, 0.48 / columns, 0.8 * row_height))
            control = widgets.Slider(
                place, slider.name, slider.low, slider.high, valstep=slider.step, valfmt="%g"
            )
            control.vline.set_visible(False)
            control.label.set_parse_math(False)
            control.set_val(slider.value)
            control.on_changed(moved)
            controls.append(control)
        return controls

    def _raise_floor(self, inches: float) -> float:
        width, height = self.canvas.get_size_inches()
        self.canvas.set_size_inches(width, height + inches)
        self._floor = floor = inches / (height + inches)
        for ax in self.panels:
            left, bottom, across, up = ax.get_position(original=True).bounds
            ax.set_position((left, floor + (1 - floor) * bottom, across, (1 - floor) * up))
        for title in self.canvas.texts:
            title.set_y(floor + (1 - floor) * title.get_position()[1])
        self._in_legend.clear()
        self._update_legend()
        return float(floor)

    def _update_legend(self) -> None:
        """Gather the panels' labels below the figure. It changes only when a label is new."""
        entries = {
            label: handle
            for ax in self.panels
            for handle, label in zip(*ax.get_legend_handles_labels())
        }
        if self._has_own_legend or self._in_legend >= set(entries):
            return
        self._in_legend = set(entries)
        self.canvas.legends.clear()
        legend = self.canvas.legend(
            entries.values(),
            entries,
            loc="outside lower center",
            ncols=legend_columns(list(entries), self.canvas.get_figwidth()),
            frameon=False,
            bbox_to_anchor=(0.5, self._floor) if self._floor else None,
        )
        for text in legend.get_texts():
            text.set_parse_math(False)


def _keep_names_as_typed(ax: Axes) -> None:
    """`set` has no `parse_math`, for the names that it gives to axes and to ticks."""
    for axis in [ax.xaxis, ax.yaxis, *([ax.zaxis] if hasattr(ax, "zaxis") else [])]:
        named_ticks = (
            isinstance(axis.get_major_locator(), FixedLocator) and axis.get_scale() != "log"
        )
        for text in axis.get_ticklabels() if named_ticks else []:
            text.set_parse_math(False)
        if is_solid(ax):
            axis.label.set_parse_math(False)


def _loose_points(ax: Axes) -> Iterator[Any]:
    """The points that no line joins. A hollow marker is only a ring round another."""
    for line in ax.lines:
        if line.get_linestyle() == "None" and line.get_markerfacecolor() != "none":
            yield from line.get_path().vertices.tolist()  # type: ignore[union-attr]


def _open_window(scene: Scene) -> None:
    showing = scene.showing
    moving: object = None  # these work only for as long as a name refers to them
    if showing.draw:
        moving = scene.add_sliders() if showing.sliders else scene.play()
    if manager := scene.canvas.canvas.manager:
        manager.set_window_title(showing.name)
    print(f"[Figure: {showing.description} Close its window to go on.]", flush=True)
    plt.show()
    del moving
