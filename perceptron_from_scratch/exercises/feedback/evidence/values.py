"""Taking a value apart, putting it together again, and showing it briefly."""

from collections.abc import Callable, Iterable
from numbers import Real
from typing import Any

from ....backprop import ForwardPass, Gradient
from ....common import listed, plural
from ....matrix import Matrix
from ....network import Layer, Network
from ....vector import Vector
from ...cases import contents, kind
from ...running.trial import rebuilt

Path = tuple[Any, ...]  # the way to a part, such as ("layers", 0, "bias")

ANY = "k"  # stands for a position in a role, such as ("layers", ANY, "bias")


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float, Real))


def is_row(value: Any) -> bool:
    """A Vector, or a plain list of numbers."""
    plain = type(value) in (list, tuple) and len(value) > 0 and all(map(is_number, value))
    return plain or isinstance(value, Vector)


def is_block(value: Any) -> bool:
    """Numbers that belong together, and are spoken of as one part."""
    return is_number(value) or is_row(value) or isinstance(value, Matrix)


def parts(value: Any, path: Path = ()) -> dict[Path, Any]:
    """Every block in a value, and whatever else cannot be taken apart."""
    inside = None if is_block(value) else contents(value)
    if not inside:
        return {path: value}
    return {p: part for key in inside for p, part in parts(inside[key], (*path, key)).items()}


def entries(block: Any) -> dict[Path, float]:
    """A block's numbers, by position: () for a number, (i,) in a row, (i, j) in a Matrix."""
    if is_number(block):
        return {(): block}
    return {(i, *j): x for i, item in enumerate(block) for j, x in entries(item).items()}


def role(path: Path) -> Path:
    return tuple(ANY if isinstance(key, int) else key for key in path)


def named(path: Path) -> str:
    """A path as Python writes it."""
    steps = [f"[{key}]" if isinstance(key, int) or key == ANY else f".{key}" for key in path]
    return "".join(steps).removeprefix(".")


def altered(value: Any, place: Path, change: Callable[[Any], Any]) -> Any:
    """The value, with this change made to each part that has this role."""
    if not place:
        return change(value)
    if not (inside := contents(value)):
        return value
    items = [
        altered(item, place[1:], change) if role((key,)) == place[:1] else item
        for key, item in inside.items()
    ]
    return rebuilt(value, items)


def mapped(
    block: Any, change: Callable[[Any], Any], only: Callable[[Path], bool] | None = None
) -> Any:
    """The value with each number changed, or only those at some positions."""

    def walk(value: Any, path: Path) -> Any:
        if is_number(value):
            return change(value) if only is None or only(path) else value
        inside = contents(value)
        return rebuilt(value, [walk(inside[k], (*path, k)) for k in inside]) if inside else value

    return walk(block, ())


def size(value: Any) -> int:
    """How many numbers a reader must take in."""
    return sum(len(entries(part)) for part in parts(value).values() if is_block(part))


def is_huge(value: Any) -> bool:
    """Too large to study, or a list that holds itself."""
    waiting = [value]
    for item in waiting:
        waiting += (contents(item) or {}).values()
        if len(waiting) > 2000:
            return True
    return False


def shown(value: Any, digits: int = 6) -> str:
    """Like repr, but with short numbers, and only the outline of a network."""
    if isinstance(value, float):
        text = f"{value or 0:.{digits}g}"
        return text if float(text) == value or float(text) % 1 else repr(value)
    if isinstance(value, Network):
        sizes = [value.layers[0].weights.shape[1], *(len(layer.bias) for layer in value.layers)]
        return f"<a {'-'.join(map(str, sizes))} network>"
    if isinstance(value, ForwardPass):
        batch = zip(map(list, value.activations[0].transpose()), value.labels)
        return f"forward(network, {shown(list(batch), digits)})"
    if type(value) in (list, tuple) and value and isinstance(value[0], (Gradient, Layer)):
        return f"<a list of {plural(len(value), kind(value[0]))}>"
    if isinstance(value, Matrix):
        return f"Matrix({shown([list(row) for row in value], digits)})"
    if isinstance(value, Vector):
        return f"Vector({shown(list(value), digits)})"
    if (inside := contents(value)) is not None and not isinstance(value, dict):
        items = ", ".join(shown(item, digits) for item in list(inside.values())[:40])
        plain: dict[type, str] = {list: f"[{items}]", tuple: f"({items})"}
        return plain.get(type(value), f"{kind(value)}({items})")
    if isinstance(value, BaseException):
        return f"{kind(value)}: {value}".removesuffix(": ")
    if isinstance(value, int) and abs(value) > 10**300:
        return "<a huge number>"
    if callable(value):
        return str(getattr(value, "__name__", kind(value)))
    builtin = type(value).__module__ in ("builtins", "fractions", "decimal")
    return repr(value) if builtin else f"<a {kind(value)}>"


def either(phrases: Iterable[str]) -> str:
    """The phrases joined by "or", with the words that begin them all said only once."""
    split = [phrase.split() for phrase in dict.fromkeys(phrases)]
    shared = next((n for n, words in enumerate(zip(*split)) if len(set(words)) > 1), 0)
    shared = max(
        [n + 1 for n in range(shared) if split[0][n] in ("is", "are", "has", "point")], default=0
    )
    return " ".join([*split[0][:shared], listed([" ".join(w[shared:]) for w in split], "or")])
