"""The playground's settings, and the link that holds them. Nothing else is remembered.

A link comes from anywhere, so each setting is read by itself, and a bad one is left at its
default. The links that readers have kept must go on working: add settings, and rename none.
"""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from ....common import InputError
from ....datasets import Example
from ....drawing import ACTIVATIONS, PART_TWO_UNITS
from ....vector import Vector
from .points import DATA_CHOICES, MOST_POINTS, TABLE, Data, data_set
from .wiring import MOST_LAYERS, MOST_UNITS, Unit, arranged, random_layers, widths

LARGEST_WEIGHT = 10**6
LONGEST_LINK = 20_000

Settings = dict[str, Any]  # a network's weights, however they were written, are its "layers"

# The names of each unit's two weights and its bias. Only a 2-2-1 network's have names.
PERCEPTRON_UNIT = ("w0", "w1", "b")
NETWORK_UNITS = (("w00", "w01", "b0"), ("w10", "w11", "b1"), ("v0", "v1", "c"))
_NAMED = sum(NETWORK_UNITS, ())
_NEW_IN_FORMAT_2 = {"perceptron": set(), "network": {"hidden", "rate", "points", "noise", "draw"}}


def data_of(settings: Settings) -> Data:
    return data_set(*map(settings.get, ["model", "data", "points", "noise", "draw"]))


class Setting(NamedTuple):
    default: object
    read: Callable[[str], object]  # raises ValueError
    wanted: str


def _number(default: float | None, low: float, high: float, kind: type = float) -> Setting:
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


def _widths(text: str) -> list[int]:
    found = list(map(int, text.split(",")))
    if len(found) > MOST_LAYERS or not all(1 <= width <= MOST_UNITS for width in found):
        raise ValueError(text)
    return found


def _unit(text: str) -> Unit:
    unit = list(map(float, text.split(",")))
    if not all(abs(weight) <= LARGEST_WEIGHT for weight in unit):
        raise ValueError(text)
    return unit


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
        **_weights(_NAMED, sum(PART_TWO_UNITS, ())),
        "hidden": Setting(
            None, _widths, f"up to {MOST_LAYERS} widths from 1 to {MOST_UNITS}, such as 4,2"
        ),
        "weights": _list(_unit, f"numbers up to {LARGEST_WEIGHT:,}, with _ between the units"),
        "threshold": _number(0.5, 0.01, 0.99),
        "epochs": _COUNT,
        "seed": _COUNT,  # of the last random weights
        "rate": _number(None, 0.001, 10),  # None is what suits the activation, or the data
        "points": _number(None, 10, MOST_POINTS, int),
        "noise": _number(None, 0, 0.5),
        "draw": _number(None, 0, 10**9, int),  # the points' seed
        **_POINTS,
    },
}
_MODEL = _choice("perceptron", _SETTINGS)


def weight_in(text: str) -> float:
    try:
        [weight] = _unit(text)
    except ValueError:
        largest = f"{LARGEST_WEIGHT:,}"
        raise InputError(f"a weight must be a number from -{largest} to {largest}") from None
    return weight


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
    elif given.pop("format", "1") not in ("1", "2"):
        given, faults = {}, ["it is not in format 1 or 2, so it may be from a newer site"]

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
    if settings["model"] == "network":
        faults += _gather_layers(settings, given)
    faults += _drop_impossible_points(settings)
    if not faults:
        return settings, ""
    listed = "; ".join([*faults[:3], "and more"] if faults[3:] else faults)
    return settings, f"Not all of this link could be used: {listed}. The usual settings fill in."


def _gather_layers(settings: Settings, given: Collection[str]) -> list[str]:
    """With a shape and no weights, they are the seed's random ones."""
    named = [[settings.pop(name) for name in unit] for unit in NETWORK_UNITS]
    hidden, units = settings.pop("hidden"), settings.pop("weights")
    faults = []
    if (hidden or units) and any(name in given for name in _NAMED):
        faults.append("names such as w00 cannot be used beside hidden or weights")
    if not hidden:
        hidden, units = [2], units or named
    layers = arranged(units, hidden)
    if units and not layers:
        faults.append("its weights do not fit its hidden layers")
    settings["layers"] = layers or random_layers(hidden, settings["seed"], settings["activation"])
    return faults


def _drop_impossible_points(settings: Settings) -> list[str]:
    data = data_of(settings)
    places, ((low, high), _) = set(range(len(data.training))), data.window
    removed = tuple(sorted(places.intersection(settings["removed"])))
    wanted = () if settings["data"] == TABLE else settings["added"]
    visible = tuple(point for point in wanted if all(low <= x <= high for x in point.features))
    added = visible[: MOST_POINTS - len(places) + len(removed)]
    faults = {
        "it removes a point that is not there": not places.issuperset(settings["removed"]),
        "it adds a point to a table": wanted != settings["added"],
        "it adds a point outside the picture": visible != wanted,
        f"it has more than {MOST_POINTS} points": added != visible,
    }
    settings.update(added=added, removed=removed)
    return [fault for fault, found in faults.items() if found]


def write_link(settings: Settings) -> str:
    """Numbers keep every digit, so that training goes on from a link exactly as it would have.

    It is in format 1 unless it needs more, so that an earlier site can open it too.
    """
    texts = {name: _text(x) for name, x in settings.items() if isinstance(x, str | int | float)}
    texts["added"] = "_".join(f"{x[0]:g},{x[1]:g},{label}" for x, label in settings["added"])
    texts["removed"] = "_".join(map(str, settings["removed"]))
    if layers := settings.get("layers"):
        units = [list(map(_text, unit)) for layer in layers for unit in layer]
        if widths(layers) == [2]:
            texts |= zip(_NAMED, sum(units, []))
        else:
            texts["hidden"] = ",".join(map(str, widths(layers)))
            texts["weights"] = "_".join(map(",".join, units))
    model = settings["model"]
    is_new = settings["data"] == TABLE or texts.keys() & _NEW_IN_FORMAT_2[model]
    in_order = {name: texts[name] for name in ["model", *_SETTINGS[model]] if texts.get(name)}
    return urlencode({"format": 2 if is_new else 1} | in_order, safe=",")


def _text(value: object) -> str:
    return str(value).removesuffix(".0")
