"""Starting a figure, and handing the finished one to a painter: by default, matplotlib."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import signature
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from .._checks import is_number
from ..common import InputError, plural
from .arguments import checked
from .showing import Painter, Showing, Size, Slider
from .svg import Picture, SvgPainter

Frame = TypeVar("Frame")
Report = Callable[[Path, str], None]  # told each saved file, and its description

MOST_PANELS = 64
MOST_FRAMES = 5_000
MOST_SLIDERS = 20

_painters: list[Painter] = []


@checked
def figure(
    title: str, columns: int = 1, rows: int = 1, solid: Sequence[int] = (), size: Size | None = None
) -> list[Any]:
    """Start a figure, and return its panels. Those whose numbers are in `solid` are 3D.

    Its `size`, a width and a height in inches, suits the panels unless you give one.
    """
    _require_few(rows * columns, MOST_PANELS, "panel")
    if size is None:
        width = {1: 6.4, 2: 10.0}.get(columns, 11.5)
        size = width, {1: 5.4, 2: 5.2, 3: 4.5}.get(columns, 3.7) if rows == 1 else 3.7 * rows
    elif not _is_size(size):
        raise InputError(f"A figure's size is (width, height), each 1 to 40 inches, not {size!r}.")
    return painter().begin(str(title), size, columns, rows, solid)


@checked
def show(name: str, description: str) -> None:
    """Show the current figure or, with no display, save it. The description is its alt text."""
    painter().finish(Showing(str(name), str(description)))


@checked
def animate(
    name: str,
    description: str,
    draw_frame: Callable[[Frame], object],
    frames: Sequence[Frame],
    per_second: float = 2,
) -> None:
    """Like `show`, but clear the panels and call `draw_frame` for each frame in turn."""
    if not isinstance(frames, range):
        frames = list(islice(frames, MOST_FRAMES + 1))
    _require_few(len(frames), MOST_FRAMES, "frame")
    _require_parameters(draw_frame, 1, "frame")
    if not 0.1 <= per_second <= 50:
        raise InputError(f"An animation shows 0.1 to 50 frames per second, not {per_second}.")
    painter().finish(Showing(str(name), str(description), draw_frame, (), frames, per_second))


@checked
def sliders(
    name: str, description: str, draw_values: Callable[..., object], sliders: Sequence[Slider]
) -> None:
    """Like `show`, but when a slider moves, clear the panels and call `draw_values` again.

    It is given each slider's value, in order. A saved figure shows the values that they start at.
    """
    sliders = tuple(sliders)
    if not all(isinstance(slider, Slider) for slider in sliders):
        raise InputError('Give the sliders as a list, such as [draw.Slider("bias", -5, 5, 0)].')
    _require_few(len(sliders), MOST_SLIDERS, "slider")
    _require_parameters(draw_values, len(sliders), "slider")
    painter().finish(Showing(str(name), str(description), draw_values, sliders))


def will_save() -> bool:
    """Are figures going to files, by request or for want of a display?"""
    return painter().will_save()


@contextmanager
def saving_to(folder: Path, report: Report | None = None) -> Iterator[None]:
    """Save figures in this folder, and open no windows."""
    from .matplotlib_painter import without_windows

    with without_windows(Path(folder), report) as saver, _using(saver):
        yield


@contextmanager
def painting_svg(shown: Callable[[Picture], object]) -> Iterator[None]:
    """Draw with no matplotlib, and pass each figure to `shown`, even one that is never shown."""
    with _using(svg := SvgPainter(shown)):
        yield
    svg.finish_forgotten()


def svg_of(draw_figure: Callable[[], object], narrow: bool = False) -> str:
    """The figure that this function begins and draws, as the text of an SVG file."""
    pictures: list[Picture] = []
    with painting_svg(pictures.append):
        draw_figure()
    [picture] = pictures
    return picture.svg(narrow=narrow)


def painter() -> Painter:
    if _painters:
        return _painters[-1]
    from .matplotlib_painter import MatplotlibPainter  # a browser has no matplotlib

    return MatplotlibPainter()


@contextmanager
def _using(chosen: Painter) -> Iterator[None]:
    _painters.append(chosen)
    try:
        yield
    finally:
        _painters.pop()


def _is_size(size: Any) -> bool:
    is_pair = isinstance(size, Sequence) and len(size) == 2
    return is_pair and all(is_number(side) and 1 <= side <= 40 for side in size)


def _require_few(count: int, most: int, noun: str) -> None:
    if not 1 <= count <= most:
        raise InputError(f"A figure can have from 1 to {most:,} {noun}s.")


def _require_parameters(function: Callable[..., object], count: int, noun: str) -> None:
    try:
        signature(function).bind(*range(count))
    except TypeError:
        raise InputError(
            f"The function that draws is given {plural(count, noun)}, so it needs "
            f"{plural(count, 'parameter')}. It has {signature(function)}."
        ) from None
