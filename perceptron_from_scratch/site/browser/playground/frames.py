"""The playground's one call: a link and what the reader did, in; all that is to be shown, out."""

from collections.abc import Sequence
from typing import Any

from ....vector import Vector
from .actions import Place
from .links import read_link, write_link
from .network import NetworkPlay
from .perceptron import PerceptronPlay
from .shapes import Shape


def frame(link: str, actions: Sequence[Sequence[Any]] = (), pointer: Place | None = None) -> Shape:
    """Each action is the name of a method of `Play`, followed by its arguments."""
    settings, message = read_link(link)
    play = NetworkPlay(settings) if settings["model"] == "network" else PerceptronPlay(settings)
    for name, *arguments in actions:
        try:
            getattr(play, name)(*arguments)
        except ValueError as refusal:
            message, play.finished = str(refusal), True
    return {
        **play.view(Vector(pointer) if pointer else None),
        "link": write_link(settings),
        "settings": {name: x for name, x in settings.items() if not isinstance(x, tuple)},
        "finished": play.finished,
        "message": message,
    }
