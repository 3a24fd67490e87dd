"""The usual mistakes. Each is named only if undoing it, in a copy of the model, puts all right."""

from collections.abc import Callable, Collection, Iterator

from ...common import listed
from .answers import Cause, Model, Units

AT_THE_ORIGIN = Cause(
    "The bias is left at zero, so each unit's line runs through the origin. A bias moves it.",
    "leave the bias at zero",
)
GENTLE = Cause(
    "The lines are in the right places, but the weights are too gentle: a sigmoid is still making "
    "up its mind where it should be sure.",
    "use weights that are too gentle",
)
TRANSPOSED = Cause(
    "The weights have their rows and columns the wrong way round.", "swap rows and columns"
)
_BIAS_SIGN = Cause("The bias has the wrong sign.", "give the bias the wrong sign")
_FACING = "have a unit facing the wrong way"


def usual_cause(model: Model, is_right: Callable[[Model], bool]) -> Cause | None:
    """A model may be too gentle as well, so each change is also tried on a sharper one."""
    if is_right(sharp := sharpened(model)):
        for n in range(len(model)) if model[1:] else ():
            if is_right([*model[:n], sharp[n], *model[n + 1 :]]):
                return Cause(f"{GENTLE.words} Here, that is in layer {n}.", GENTLE.mistake)
        return GENTLE
    for changed, cause in _changes(model):
        if is_right(changed) or is_right(sharpened(changed)):
            return cause
    return None


def sharpened(model: Model) -> Model:
    return [
        _scaled(layer, 1000, range(len(layer.bias))) if layer.activation == "sigmoid" else layer
        for layer in model
    ]


def _changes(model: Model) -> Iterator[tuple[Model, Cause]]:
    first, *rest = model
    if len(model[-1].bias) == 1:
        unit = "The output unit" if rest else "It"
        words = f"{unit} faces the wrong way: it says 1 where it should say 0, and 0 for 1."
        yield [*model[:-1], _scaled(model[-1], -1, [0])], Cause(words, _FACING)
    units = list(range(len(first.bias))) if rest else []
    groups = [units[:n] for n in units] + [units[n:] for n in units] + [[n] for n in units]
    for group in filter(None, groups):
        who = f"units {listed(group)} face" if group[1:] else f"unit {group[0]} faces"
        words = f"Hidden {who} the wrong way, with the yes and the no on the wrong sides."
        yield [_scaled(first, -1, group), *rest], Cause(words, _FACING)
    if len(first.rows) == 2:
        yield [first._replace(rows=list(zip(*first.rows))), *rest], TRANSPOSED
    yield [first._replace(bias=[-b for b in first.bias]), *rest], _BIAS_SIGN


def _scaled(layer: Units, factor: float, units: Collection[int]) -> Units:
    factors = [factor if unit in units else 1 for unit in range(len(layer.bias))]
    rows = [[by * weight for weight in row] for by, row in zip(factors, layer.rows)]
    return Units(rows, [by * b for by, b in zip(factors, layer.bias)], layer.activation)
