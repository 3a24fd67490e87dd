"""The playground's settings, and the link that holds them. Nothing else is remembered.

A link comes from anywhere, so each setting is read by itself, and a bad one is left at its
default. The links that readers have kept must go on working: add settings, and rename none.
"""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from ....common import InputError
from ....datasets import Example, leaves, logic_gate
from ....drawing import ACTIVATIONS, DATA_SETS, PART_TWO_UNITS, Window
from ....vector import Vector

FORMAT = 1
LARGEST_WEIGHT = 10**6
MOST_POINTS = 300
LONGEST_LINK = 20_000

Settings = dict[str, Any]

NO_POINTS = "no points"
_GATES = ("AND", "OR", "NAND", "XOR", "XNOR")
_DATA_SETS: dict[str, Callable[[], list[Example]]] = {
    "10 leaves": partial(leaves, 8, 2),
    "110 leaves": leaves,
    **{name: partial(logic_gate, name) for name in _GATES},
    **DATA_SETS,
    NO_POINTS: list,
}
DATA_CHOICES = {"perceptron": list(_DATA_SETS), "network": [*DATA_SETS, NO_POINTS]}

# The names of each unit's two weights and its bias.
PERCEPTRON_UNIT = ("w0", "w1", "b")
NETWORK_UNITS = (("w00", "w01", "b0"), ("w10", "w11", "b1"), ("v0", "v1", "c"))


@cache
def data_set(name: str) -> tuple[Example, ...]:
    return tuple(_DATA_SETS[name]())


def window(settings: Settings) -> Window:
    """The square of input space that is shown."""
    name = settings["data"]
    reach = 4 if name == NO_POINTS and settings["model"] == "perceptron" else 2.5
    span = (-1.0, 2.0) if name in _GATES else (-6, 6) if "leaves" in name else (-reach, reach)
    return span, span


def in_view(settings: Settings, point: Vector) -> bool:
    return all(low <= x <= high for x, (low, high) in zip(point, window(settings)))


class Setting(NamedTuple):
    default: object
    read: Callable[[str], object]  # raises ValueError
    wanted: str


def _number(default: float, low: float, high: float, kind: type = float) -> Setting:
    def read(text: str) -> object:
        if not low <= (value := kind(text)) <= high:
            raise ValueError(text)
        return value

    noun = "whole number" if kind is int else "number"
    return Setting(default, read, f"a {noun} from {low:,} to {high:,}")


def _choice(default: str, names: Collection[str]) -> Setting:
    def read(text: str) -> str:
        [name] = [name for name in names if name.lower() == text.strip().lower()]
        return name

    return Setting(default, read, f"one of {', '.join(names)}")


def _point(text: str) -> Example:
    x0, x1, label = text.split(",")
    return Example(Vector([round(float(x0), 2), round(float(x1), 2)]), ["0", "1"].index(label))


def _list(read: Callable[[str], object], wanted: str) -> Setting:
    return Setting((), lambda text: tuple(map(read, text.split("_"))), wanted)


def _weights(names: tuple[str, ...], values: tuple[float, ...]) -> dict[str, Setting]:
    return {name: _number(x, -LARGEST_WEIGHT, LARGEST_WEIGHT) for name, x in zip(names, values)}


_COUNT = _number(0, 0, 10**9, int)
_POINTS = {
    "added": _list(_point, "points written x0,x1,label, with _ between them"),
    "removed": _list(int, "whole numbers, with _ between them"),
}
_SETTINGS = {
    "perceptron": {
        "data": _choice("10 leaves", DATA_CHOICES["perceptron"]),
        **_weights(PERCEPTRON_UNIT, (-5.0, 4.0, -6.0)),
        "rate": _number(1.0, 0.01, 10),
        "bias": _choice("learned", ["learned", "fixed"]),
        "updates": _COUNT,
        "epochs": _COUNT,  # that are finished
        "visited": _COUNT,  # examples, in the epoch under way
        **_POINTS,
    },
    "network": {
        "data": _choice("20 points", DATA_CHOICES["network"]),
        "activation": _choice("sigmoid", ACTIVATIONS),
        **_weights(sum(NETWORK_UNITS, ()), sum(PART_TWO_UNITS, ())),
        "threshold": _number(0.5, 0.01, 0.99),
        "epochs": _COUNT,
        "seed": _COUNT,  # of the last random weights
        **_POINTS,
    },
}
_MODEL = _choice("perceptron", _SETTINGS)


def change(settings: Settings, name: str, text: str) -> None:
    """Raises InputError, with words for the reader, if the text will not do."""
    known = {"model": _MODEL, **_SETTINGS[settings["model"]]}
    if name not in known:
        raise InputError(f"there is no setting called {name[:20]!r}")
    try:
        settings[name] = known[name].read(text)
    except ValueError:
        raise InputError(f"{name} must be {known[name].wanted}") from None


def read_link(link: str) -> tuple[Settings, str]:
    """The settings in what follows a link's #, and a message if any could not be used."""
    faults = []
    given = dict(parse_qsl(link[:LONGEST_LINK], keep_blank_values=True))
    if len(link) > LONGEST_LINK:
        given, faults = {}, [f"it is longer than {LONGEST_LINK:,} characters"]
    elif given.pop("format", str(FORMAT)) != str(FORMAT):
        given, faults = {}, [f"it is not in format {FORMAT}, so it may be from a newer site"]

    settings: Settings = {"model": _MODEL.default}

    def use(name: str, text: str) -> None:
        try:
            change(settings, name, text)
        except InputError as fault:
            faults.append(str(fault))

    use("model", given.pop("model", settings["model"]))
    settings |= {name: setting.default for name, setting in _SETTINGS[settings["model"]].items()}
    for name, text in given.items():
        use(name, text)
    faults += _drop_impossible_points(settings)
    if not faults:
        return settings, ""
    listed = "; ".join([*faults[:3], "and more"] if faults[3:] else faults)
    return settings, f"Not all of this link could be used: {listed}. The usual settings fill in."


def _drop_impossible_points(settings: Settings) -> list[str]:
    places = set(range(len(data_set(settings["data"]))))
    removed = tuple(sorted(places.intersection(settings["removed"])))
    visible = tuple(point for point in settings["added"] if in_view(settings, point.features))
    added = visible[: MOST_POINTS - len(places) + len(removed)]
    faults = {
        "it removes a point that is not there": not places.issuperset(settings["removed"]),
        "it adds a point outside the picture": visible != settings["added"],
        f"it has more than {MOST_POINTS} points": added != visible,
    }
    settings.update(added=added, removed=removed)
    return [fault for fault, found in faults.items() if found]


def write_link(settings: Settings) -> str:
    """Numbers keep every digit, so that training goes on from a link exactly as it would have."""
    texts = {name: str(value).removesuffix(".0") for name, value in settings.items()}
    texts["added"] = "_".join(f"{x[0]:g},{x[1]:g},{label}" for x, label in settings["added"])
    texts["removed"] = "_".join(map(str, settings["removed"]))
    return urlencode({"format": FORMAT} | {k: text for k, text in texts.items() if text}, safe=",")
