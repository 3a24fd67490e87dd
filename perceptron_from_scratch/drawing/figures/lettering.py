"""Words on a panel. They are shown as they were typed, and never read as mathematics."""

from collections.abc import Sequence
from typing import Any

from ...common import InputError
from ..panel import Panel, Solid


def write(ax: Panel, x: float, y: float, text: str, **look: Any) -> None:
    """Words centred on a place, unless `ha` or `va` says otherwise."""
    ax.text(x, y, str(text), **{"ha": "center", "va": "center", "parse_math": False} | look)


def entitle(ax: Panel | Solid, title: str) -> None:
    ax.set_title(str(title), fontsize=11, parse_math=False)


def name_axes(ax: Panel, axes: Sequence[str]) -> None:
    if len(axes) < 2:
        raise InputError(f'A panel\'s axes need a name each, such as ("x0", "x1"), not {axes!r}.')
    ax.set_xlabel(axes[0], parse_math=False)
    ax.set_ylabel(axes[1], parse_math=False)
