"""Starting a figure, and sending the finished one to a window, a notebook or a file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import matplotlib.pyplot as plt
from matplotlib.animation import FuncAnimation, PillowWriter
from matplotlib.figure import Figure

Frame = TypeVar("Frame")
Report = Callable[[Path, str], None]  # told each saved file, and its description

_destinations: list[tuple[Path, Report]] = []


def figure(title: str, columns: int = 1, rows: int = 1, solid: Sequence[int] = ()) -> list[Any]:
    """Start a figure, and return its panels. Those whose numbers are in `solid` are 3D."""
    width = {1: 6.4, 2: 10.0}.get(columns, 11.5)
    height = {1: 5.4, 2: 5.2, 3: 4.5}.get(columns, 3.7) if rows == 1 else 3.7 * rows
    canvas = plt.figure(figsize=(width, height))
    canvas.set_layout_engine("constrained", h_pad=0.08, wspace=0.05)
    canvas.suptitle(title, fontweight="bold", parse_math=False)
    return [
        canvas.add_subplot(rows, columns, i + 1, projection="3d" if i in solid else None)
        for i in range(rows * columns)
    ]


def show(name: str, description: str) -> None:
    """Show the current figure or, with no display, save it. The description is its alt text."""
    canvas = plt.gcf()
    add_legend(canvas)
    if will_save():
        _save(f"{name}.png", description, lambda path: canvas.savefig(path, dpi=90))
    else:
        _open(name, description)
    plt.close(canvas)


def animate(
    name: str, description: str, draw_frame: Callable[[Frame], None], frames: Sequence[Frame]
) -> None:
    """Like `show`, but clear the panels and call `draw_frame` for each frame in turn."""
    canvas = plt.gcf()

    def redraw(frame: Frame) -> list[Any]:
        for ax in canvas.axes:
            ax.clear()
        draw_frame(frame)
        return []

    redraw(frames[-1])
    add_legend(canvas)
    canvas.draw_without_rendering()
    canvas.set_layout_engine("none")  # so that the panels hold still
    with_pause = [*frames, *[frames[-1]] * 4]

    def write_gif(path: Path) -> None:
        writer = PillowWriter(fps=2)
        with writer.saving(canvas, path, dpi=72):
            for frame in with_pause:
                redraw(frame)
                writer.grab_frame()

    if will_save():
        _save(f"{name}.gif", description, write_gif)
    elif _in_notebook():
        from IPython.display import Image, display  # a notebook always has IPython

        with TemporaryDirectory() as folder:
            write_gif(path := Path(folder, "animation.gif"))
            display(Image(path.read_bytes(), alt=description))
    else:
        playing = FuncAnimation(canvas, redraw, with_pause, interval=500, cache_frame_data=False)
        _open(name, description)
        del playing  # it plays only for as long as a name refers to it
    plt.close(canvas)


@contextmanager
def saving_to(folder: Path, report: Report | None = None) -> Iterator[None]:
    """Save figures in this folder, and open no windows."""
    plt.switch_backend("agg")
    _destinations.append((folder, report or _print_path))
    try:
        yield
    finally:
        _destinations.pop()
        plt.close("all")


def will_save() -> bool:
    """Are figures going to files, by request or for want of a display?"""
    file_only = ("agg", "cairo", "pdf", "pgf", "ps", "svg", "template")
    return bool(_destinations) or plt.get_backend().lower() in file_only


def add_legend(canvas: Figure) -> None:
    """Gather every panel's labels below the figure, where they cover no data."""
    entries = {
        label: handle
        for ax in canvas.axes
        for handle, label in zip(*ax.get_legend_handles_labels())
    }
    if entries and not canvas.legends:
        fit = int(canvas.get_figwidth() * 12 / (sum(map(len, entries)) / len(entries) + 8))
        legend = canvas.legend(
            entries.values(), entries, loc="outside lower center", ncols=max(fit, 1), frameon=False
        )
        for text in legend.get_texts():
            text.set_parse_math(False)


def _in_notebook() -> bool:
    return "inline" in plt.get_backend()


def _open(name: str, description: str) -> None:
    if not _in_notebook():
        if manager := plt.gcf().canvas.manager:
            manager.set_window_title(name)
        print(f"[Figure: {description} Close its window to go on.]", flush=True)
    plt.show()


def _save(filename: str, description: str, write: Callable[[Path], object]) -> None:
    folder, report = _destinations[-1] if _destinations else (Path("figures"), _print_path)
    folder.mkdir(parents=True, exist_ok=True)
    write(folder / filename)
    report(folder / filename, description)


def _print_path(path: Path, description: str) -> None:
    print(f"Saved {path}", flush=True)
