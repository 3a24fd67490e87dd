"""What the templates with pictures share. Nothing in a picture may depend on its colours."""

from collections.abc import Mapping, Sequence
from math import atan2, cos, sin, tau
from random import Random
from typing import Any, TypeVar

from ... import drawing as draw
from ...vector import Vector
from ..typed_answers import LETTERS

Option = TypeVar("Option")

POINTS = [f"point {letter}" for letter in LETTERS[:4]]
PICTURES = [f"picture {letter}" for letter in LETTERS[:4]]
CLOCK = "Directions are hours on a clock, with 12 straight up and 3 to the right."
QUARTERS = [0, 0.25, 0.5, 0.75, 1]


def four_choices(
    random: Random, right: Option, wrong: Mapping[str, Option]
) -> tuple[dict[str, Option], list[int], dict[str, list[int]]]:
    """The right option among three wrong ones, by letter; and a Problem's answer and mistakes.

    If the wrong ones are each one slip from the right one, it is the one most like the rest. So
    where a likeness would show, give two slips that undo themselves, and the two together.
    """
    advice = random.sample(list(wrong), 3)
    advice.insert(place := random.randrange(4), "")
    options = {letter: wrong[why] if why else right for letter, why in zip(LETTERS, advice)}
    return options, [place], {why: [i] for i, why in enumerate(advice) if why}


def towards(hour: float) -> Vector:
    return Vector([sin(tau * hour / 12), cos(tau * hour / 12)])


def o_clock(direction: Vector) -> str:
    """
    >>> o_clock(Vector([-5, 1])), o_clock(towards(12))
    ("9 o'clock", "12 o'clock")
    """
    return f"{round(12 * atan2(*direction) / tau) % 12 or 12} o'clock"


def graph_paper(
    panel: Any, across: Sequence[float], up: Sequence[float], title: str = "", letter: str = "x"
) -> None:
    """Frame a panel, and rule it at these values darkly enough to print."""
    spare = (across[1] - across[0]) / 2
    window = (across[0] - spare, across[-1] + spare), (up[0] - spare, up[-1] + spare)
    draw.frame(panel, window, title, (f"{letter}0", f"{letter}1"))
    panel.set(xticks=across, yticks=up, axisbelow=True)
    panel.grid(color="#BBBBBB")
