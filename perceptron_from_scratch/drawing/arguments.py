"""A mistake in a drawing call is caught where it is made, and is the same under both painters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from inspect import signature
from numbers import Integral
from typing import Any, NamedTuple, ParamSpec, TypeVar, get_origin

from .._checks import is_number
from .._sampling import Window
from ..common import InputError, plural, shortened
from ..datasets import Example, Pairs
from ..matrix import Matrix
from ..network import Layer, Network
from ..perceptron import Classifier, Perceptron
from ..vector import Vector
from .panel import Panel, Solid, is_solid

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

MOST_POINTS = 250_000  # in one lattice or grid, and in one figure of the SVG painter's


class _Kind(NamedTuple):
    """What a parameter takes: in words, and as a test of a value."""

    wanted: str
    accepts: Callable[[Any], bool]


def _having(*names: str) -> Callable[[Any], bool]:
    return lambda value: not isinstance(value, type) and all(hasattr(value, n) for n in names)


def _is_list(value: Any) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, str)


def _is_window(value: Any) -> bool:
    try:
        (left, right), (bottom, top) = value
    except (TypeError, ValueError):
        return False
    return all(map(is_number, [left, right, bottom, top])) and left != right and bottom != top


_LAYER = _Kind("a Layer, such as network.layers[0]", _having("weights", "activation"))
# By annotation. A model is known by what it has, so that a learner's own class will do.
_KINDS: dict[object, _Kind] = {
    Panel: _Kind('a panel, from [panel] = draw.figure("Title")', _having("plot")),
    Solid: _Kind('a 3D panel, from [panel] = draw.figure("Title", solid=[0])', is_solid),
    Window: _Kind("((left, right), (bottom, top)), with some width and height", _is_window),
    Vector: _Kind("a Vector", _is_list),
    Matrix: _Kind("a Matrix", _having("transpose")),
    Pairs: _Kind("a list of (features, label) pairs", _is_list),
    Perceptron: _Kind("a Perceptron", _having("weighted_sum")),
    Classifier: _Kind("a model that can predict", _having("predict")),
    Layer: _LAYER,
    Layer | None: _Kind(_LAYER.wanted, lambda value: value is None or _LAYER.accepts(value)),
    Network: _Kind("a Network", _having("layers")),
    float: _Kind("a number", is_number),
    int: _Kind("a whole number from 1 up", lambda n: isinstance(n, Integral) and int(n) > 0),
    Callable: _Kind("a function, with no round brackets after its name", callable),
    Iterable: _Kind("a list", _is_list),
    Sequence: _Kind("a list", _is_list),
    Mapping: _Kind('a dictionary, such as {"name": values}', _having("items")),
}


def checked(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Hold a drawing function's arguments to its annotations. A list will do for a Vector."""
    form = signature(function)
    call = f"draw.{function.__name__}({', '.join(form.parameters)})".replace("(ax,", "(panel,")

    @wraps(function)
    def with_checks(*arguments: Parameters.args, **options: Parameters.kwargs) -> Result:
        try:
            given = form.bind(*arguments, **options)
        except TypeError as error:
            raise TypeError(f"{call} cannot be called like this: {error}.") from None
        for name, value in given.arguments.items():
            annotation = form.parameters[name].annotation
            kind = _KINDS.get(annotation) or _KINDS.get(get_origin(annotation))
            if kind and not kind.accepts(value):
                place = "the panel" if name == "ax" else name
                raise InputError(f"In {call}, {place} must be {kind.wanted}, not {_shown(value)}.")
            if annotation is Vector:  # also a learner's own, whose methods may not be written yet
                given.arguments[name] = Vector(value)
        return function(*given.args, **given.kwargs)

    return with_checks


def _shown(value: object) -> str:
    if isinstance(value, list) and value and hasattr(value[0], "plot"):
        return f"a list of {plural(len(value), 'panel')}"
    if hasattr(value, "plot"):
        return "a 3D panel" if is_solid(value) else "a flat panel"
    return shortened(repr(value), 60)


def labelled(examples: Pairs) -> list[Example]:
    """Examples of any number of classes. There may be none."""
    found = []
    for pair in examples:
        try:
            features, label = pair
            found.append(Example(Vector(features), int(label)))
        except (TypeError, ValueError):
            raise InputError(
                f"An example is a (features, label) pair like ([2, 3], 1), not {_shown(pair)}. "
                "For points with no labels, use draw.dots."
            ) from None
    return found


def coordinates(ax: Panel | Solid, places: Iterable[Iterable[float]]) -> list[Sequence[float]]:
    """Some points as the columns that `plot` and `fill` take: all x0s, then all x1s."""
    size = 3 if is_solid(ax) else 2
    rows = []
    for place in places:
        if not _is_list(place):
            raise InputError(
                f"A point is a Vector, not {_shown(place)}. Are some square brackets missing? "
                "Points go in a list, and a curve is a list of such lists."
            )
        rows.append(tuple(place))
        if len(rows[-1]) != size:
            raise InputError(
                f"{_shown(place)} has {plural(len(rows[-1]), 'entry')}. A flat panel shows points "
                'with 2, and a 3D one, from draw.figure("Title", solid=[0]), shows those with 3.'
            )
    return list(zip(*rows)) or [[]] * size


def require_two_inputs(count: int, model: str) -> None:
    if count != 2:
        raise InputError(f"A flat panel shows 2 inputs, and this {model} takes {count}.")


def require_drawable(points: float) -> None:
    if points > MOST_POINTS:
        raise InputError(
            f"This figure is too large to draw: it needs more than {MOST_POINTS:,} points. "
            "Use fewer examples, lines or samples."
        )
