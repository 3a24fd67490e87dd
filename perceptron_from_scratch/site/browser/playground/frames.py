"""The page's calls: a link and what the reader did, in; all that is to be shown, out."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....vector import Vector
from .actions import Extras, Play
from .links import read_link, write_link
from .network import NetworkPlay
from .own_table import unpacked
from .perceptron import PerceptronPlay
from .points import TABLE
from .shapes import Shape

_NO_ROWS = "A link holds none of a table's rows. Choose the table again, to see its points."


def opened(link: str, extras: Mapping[str, Any]) -> tuple[Play, str]:
    """The playground at a link, and a message if not all of that could be used."""
    settings, message = read_link(link)
    kind = NetworkPlay if settings["model"] == "network" else PerceptronPlay
    return kind(settings, Extras(**extras)), message


def frame(
    link: str, actions: Sequence[Sequence[Any]] = (), extras: Mapping[str, Any] = {}
) -> Shape:
    """Each action is the name of a method of `Play`, followed by its arguments."""
    play, message = opened(link, extras)
    for name, *arguments in actions:
        try:
            getattr(play, name)(*arguments)
        except ValueError as refusal:
            message, play.finished = str(refusal), True
    if play.settings["data"] == TABLE and not play.has_table():
        message = message or _NO_ROWS
    view: dict[str, Any] = play.view()
    simple = {name: x for name, x in play.settings.items() if isinstance(x, str | int | float)}
    return view | {
        "link": write_link(play.settings),
        "settings": simple | view.get("settings", {}),
        "table": unpacked(play.extras.table).words() if play.has_table() else None,
        "pointer": _pointed_at(play),
        "finished": play.finished,
        "message": message,
    }


def follow(link: str, extras: Mapping[str, Any]) -> Shape | None:
    """A frame's "pointer" alone, which is much the quicker."""
    return _pointed_at(opened(link, extras)[0])


def _pointed_at(play: Play) -> Shape | None:
    return play.follow(Vector(play.extras.pointer)) if play.extras.pointer else None
