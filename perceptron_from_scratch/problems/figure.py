"""A problem's picture, and the same facts in words."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ..drawing import svg_of


@dataclass(frozen=True)
class Figure:
    """The words tell what can be seen: enough to work the answer out, and no more.

    `draw` begins a figure and draws it. Most drawn problems are never shown, so that waits.
    """

    words: str
    draw: Callable[[], object] = field(compare=False)

    @cached_property
    def svg(self) -> str:
        return svg_of(self.draw)
