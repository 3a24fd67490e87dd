"""The stored figures. The painter that redraws them in a browser draws these too."""

import json
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from html import escape
from pathlib import Path

from ...book import Figure
from ...drawing import Picture, painting_svg
from ..browser.cells import controls_of

NARROW = "(max-width: 40rem)"  # as in web/reading/figure.ts


def storing(folder: Path, report: Callable[[Figure], None]) -> AbstractContextManager[None]:
    folder.mkdir(exist_ok=True)
    return painting_svg(lambda picture: report(_stored(picture, folder)))


def _stored(picture: Picture, folder: Path) -> Figure:
    """For each width, the still and then any frames. Those that are alike share a file."""
    names: dict[str, str] = {}

    def file(values: tuple[int, ...], narrow: bool) -> str:
        if (svg := picture.svg(values, narrow)) not in names:
            names[svg] = f"{picture.name}.{len(names)}.svg" if names else f"{picture.name}.svg"
            (folder / names[svg]).write_bytes(svg.encode())
        return names[svg]

    moments = [(), *((frame,) for frame in range(picture.frames))]
    with redirect_stdout(None):  # what a frame prints is no part of its cell's output
        pairs = [(file(values, False), file(values, True)) for values in moments]
    controls = {**controls_of(picture), "files": pairs}
    return Figure(folder / pairs[0][0], picture.description, controls)


def figure_html(figure: Figure) -> str:
    controls = {"description": figure.description, **(figure.controls or {})}
    wide, narrow = (figure.path.with_name(name) for name in controls["files"][0])
    return f"""\
<figure data-controls="{escape(json.dumps(controls, separators=(",", ":")))}">
<div class="picture"><picture>
<source media="{NARROW}" srcset="figures/{narrow.name}" {_size(narrow)}>
<img src="figures/{wide.name}" alt="{escape(figure.description)}" {_size(wide)} loading="lazy">
</picture></div></figure>"""


def _size(path: Path) -> str:
    """Knowing the size, a page holds still as its figures load."""
    width, height = re.findall(r' (?:width|height)="(\d+)', path.read_text(encoding="utf-8"))[:2]
    return f'width="{width}" height="{height}"'
