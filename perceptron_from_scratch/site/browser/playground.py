"""The playground's one call: a link and what the reader did, in; all that is to be shown, out."""

from collections.abc import Sequence
from typing import Any

from ...vector import Vector
from .play_common import Place
from .play_network import NetworkPlay
from .play_perceptron import PerceptronPlay
from .play_settings import read_link, write_link
from .play_shapes import Shape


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
