"""The names, other than public ones, that any release's own exercise bodies have used.

A learner may have pasted such a body, or copied its style. Their code never sees the library's
private names. It sees these, which rest on public behaviour alone, so the library's internals can
be rewritten without changing a mark. Add to them when a body needs a new name; take none away.

A lent name only fills a gap, so it never hides one that the learner defines.
"""

import math
import operator
from contextlib import nullcontext
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ... import (
    Example,
    Layer,
    Matrix,
    Network,
    Vector,
    as_class_examples,
    as_examples,
    logit,
    one_hot,
    relu,
    relu_slope,
    sigmoid,
    sigmoid_slope,
    step,
    tanh_slope,
)
from ..results import Refused


def _require(holds: object, message: str) -> None:
    if not holds:
        raise ValueError(message)


def _mismatch(action: str, ours: Any, other: Any) -> Exception:
    kind = ValueError if isinstance(other, (Vector, Matrix)) else TypeError
    return kind(f"Cannot {action}: {other!r} does not fit {ours!r}.")


def _refuse(action: str, ours: Any, other: Any) -> Any:
    if isinstance(other, (Vector, Matrix, list, tuple)):
        raise _mismatch(action, ours, other)
    return NotImplemented


def _require_shape(matrix: Matrix, shape: tuple[int, int], action: str) -> None:
    _require(matrix.shape == shape, f"To {action}, the matrix's shape must be {shape}.")


def _require_sigmoid(layer: Layer, output: object = None) -> None:
    _require(layer.activation is sigmoid, "Only a sigmoid layer can be undone by logit.")


def _require_directions(a: Vector, b: Vector) -> None:
    _require(len(a) == len(b) and any(a) and any(b), f"{a} and {b} make no angle.")


def _squares_need_care(arrow: Vector) -> bool:
    return not 1e-150 < max(map(abs, arrow)) < 1e150


def _careful_norm(arrow: Vector) -> float:
    _only_if(_squares_need_care(arrow), "careful_norm")
    return math.hypot(*arrow)


def _angle_needs_care(a: Vector, b: Vector) -> bool:
    if _squares_need_care(a) or _squares_need_care(b):
        return True
    return abs(sum(map(operator.mul, a, b))) > 0.99 * math.hypot(*a) * math.hypot(*b)


def _careful_angle(a: Vector, b: Vector) -> float:
    _only_if(_angle_needs_care(a, b), "careful_angle")
    a, b = (v / max(map(abs, v)) for v in (a, b))
    a, b = (v / math.hypot(*v) for v in (a, b))
    return 2 * math.atan2(math.dist(list(a), list(b)), math.dist(list(a), list(-b)))


def _products_overflow(a: float, b: float, c: float, d: float) -> bool:
    return math.isinf(a * d) or math.isinf(b * c)


def _exact_determinant(*entries: float) -> float:
    _only_if(_products_overflow(*entries), "exact_determinant")
    a, b, c, d = map(Fraction, entries)
    return (
        float(a * d - b * c) if abs(a * d - b * c) < 1e308 else math.inf * (-1) ** (a * d < b * c)
    )


def _only_if(extreme: bool, name: str) -> None:
    """Some guards could answer their whole exercise, so they are lent for extreme inputs only."""
    if not extreme:
        raise Refused(f"{name} is the library's answer to this exercise. Work it out yourself.")


NAMES: dict[str, Any] = {
    **{name: getattr(math, name) for name in ("acos", "atan2", "exp", "fsum", "hypot", "isnan")},
    **{name: getattr(math, name) for name in ("log", "log1p", "sqrt")},
    **{name: getattr(operator, name) for name in ("add", "mul", "sub")},
    **{thing.__name__: thing for thing in (Fraction, replace, Vector, Matrix, Layer, Network)},
    **{thing.__name__: thing for thing in (Example, as_examples, step, sigmoid, logit)},
    "sigmoid_slope": sigmoid_slope,
    "one_hot": one_hot,
    # Since format 1
    "_computed": Matrix,
    "_require_sigmoid": _require_sigmoid,
    "explaining_overflow": nullcontext,
    "mismatch": _mismatch,
    "require_count": lambda name, value, least=1: _require(
        isinstance(value, int) and value >= least, f"{name} must be {least} or more."
    ),
    "require_label": lambda label: _require(label in (0, 1), "A label must be 0 or 1."),
    "require_number": lambda name, value: _require(math.isfinite(value), f"{name} is not finite."),
    "require_rate": lambda rate: _require(0 < rate < math.inf, "learning_rate must be positive."),
    # Since format 2
    "angle_needs_care": _angle_needs_care,
    "cancels": lambda ad, bc: abs(ad - bc) * 10**15 <= abs(ad),
    "careful_angle": _careful_angle,
    "careful_norm": _careful_norm,
    "exact_determinant": _exact_determinant,
    "examples_for": lambda model, pairs: as_class_examples(pairs),
    "not_a_number": lambda function: ValueError(f"{function} needs a number, not nan."),
    "products_overflow": _products_overflow,
    "refuse": _refuse,
    "refuse_product": lambda matrix, other: _refuse("multiply", matrix, other),
    "require_class": lambda label, classes: _require(
        label in range(classes), f"A label must be a whole number from 0 to {classes - 1}."
    ),
    "require_directions": _require_directions,
    "require_shape": _require_shape,
    "require_undoable": _require_sigmoid,
    "slope_of": {sigmoid: sigmoid_slope, math.tanh: tanh_slope, relu: relu_slope}.__getitem__,
    "squares_need_care": _squares_need_care,
    "without_rounding": lambda rows: [list(map(Fraction, row)) for row in rows],
}


class _Derived:
    """A property that gives way to an object's own attribute, should the library store one."""

    def __init__(self, derive: Any) -> None:
        self.derive = derive

    def __get__(self, instance: Any, owner: type) -> Any:
        return self if instance is None else self.derive(instance)


MEMBERS: dict[str, dict[str, Any]] = {
    "Vector": {"_entries": _Derived(tuple)},
    "Matrix": {
        "_entries": _Derived(lambda matrix: tuple(map(tuple, matrix))),
        "_require_shape": _require_shape,
    },
    "ForwardPass": {"targets": _Derived(lambda passed: Matrix([passed.labels]))},
}
