"""The playground's data sets."""

from collections.abc import Sequence
from functools import lru_cache, partial
from inspect import signature
from math import ceil
from typing import NamedTuple

from ....datasets import Example, leaves, logic_gate, moons, rings, spirals
from ....drawing import DATA_SETS, Window

MOST_POINTS = 300
FRESH_POINTS = 500
NO_POINTS = "no points"  # but those that the reader adds
TABLE = "your table"

_GATES = ("AND", "OR", "NAND", "XOR", "XNOR")
_MAKERS: dict[str, partial[list[Example]]] = {
    "10 leaves": partial(leaves, 8, 2),
    "110 leaves": partial(leaves),
    **{name: partial(logic_gate, name) for name in _GATES},
    **{name: partial(maker) for name, maker in DATA_SETS.items()},
}
DATA_CHOICES = {
    "perceptron": [*_MAKERS, NO_POINTS, TABLE],
    "network": [*DATA_SETS, NO_POINTS, TABLE],
}


class Data(NamedTuple):
    window: Window  # the square of input space that is shown
    training: Sequence[Example] = ()
    fresh: Sequence[Example] = ()  # of the same kind, and never trained on
    call: str = ""  # the Python that gives `training`
    noise: float | None = None  # if the reader can choose it, the number of points and their seed


@lru_cache(8)
def data_set(
    model: str, name: str, count: int | None, noise: float | None, draw: int | None
) -> Data:
    """With no count or no noise, the usual one. A table's points are own_table.py's to give."""
    if name not in _MAKERS:
        return Data(_square(-4, 4) if model == "perceptron" else window_for([]))
    function, arguments = _MAKERS[name].func, _MAKERS[name].args
    if function in (moons, rings, spirals):
        count = count or arguments[0]
        noise = signature(function).parameters["noise"].default if noise is None else noise
        seed = draw or 0
        training, fresh = function(count, noise, seed), function(FRESH_POINTS, noise, seed + 1)
        call = f"{function.__name__}({count}, noise={noise}, seed={seed})"
        return Data(window_for(training), training, fresh, call, noise)
    span = (-1.0, 2.0) if name in _GATES else (-6, 6) if function is leaves else (-2.5, 2.5)
    call = f"{function.__name__}({', '.join(map(repr, arguments))})"
    return Data(_square(*span), function(*arguments), call=call)


def window_for(examples: Sequence[Example]) -> Window:
    reach = max([2.5, *(ceil(2.1 * abs(x)) / 2 for features, _ in examples for x in features)])
    return _square(-reach, reach)


def _square(low: float, high: float) -> Window:
    return (low, high), (low, high)
