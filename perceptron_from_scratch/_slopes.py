"""Trying out an activation of the learner's own, before training trusts it. You may skip this."""

from collections.abc import Callable
from math import isclose
from typing import Any

from ._checks import is_number

Function = Callable[[float], float]

# Weighted sums from -10 to 10, nearest zero first. None is round, as corners are at round numbers.
_PLACES = sorted((round(0.037 + n / 10, 3) for n in range(-100, 100)), key=abs)
_NUDGE = 1e-6


class Sloped:
    """An activation that carries its exact slope."""

    def __init__(self, activation: Function, slope: Function) -> None:
        self._activation, self.slope, self.__name__ = activation, slope, name_of(activation)

    def __call__(self, weighted_sum: float) -> float:
        return self._activation(weighted_sum)

    def __repr__(self) -> str:
        return f"with_slope({self.__name__}, {name_of(self.slope)})"


def name_of(function: Any) -> str:
    return getattr(function, "__name__", None) or repr(function)


def require_activation(activation: Any) -> None:
    """It must give a number for any weighted sum, and have a slope somewhere."""
    if not any([_nudged(activation, z) for z in _PLACES]):
        raise ValueError(
            f"Training needs a slope to follow, and {name_of(activation)} is flat wherever it "
            "does not jump. No error could pass back through it."
        )


def steepest_slope(activation: Function) -> float:
    """Over the sums that a new network meets. It is never 0, so that it can be divided by."""
    return max(0.1, *[abs(_nudged(activation, z)) for z in _PLACES if abs(z) < 2])


def require_same_slope(activation: Any, slope: Any) -> None:
    for z in _PLACES:
        given, found = _value(slope, z), _nudged(activation, z)
        rounding = 1e-6 * max(1, abs(_value(activation, z)))
        if not isclose(given, found, rel_tol=1e-4, abs_tol=rounding):
            raise ValueError(
                f"At the weighted sum {z}, your slope gives {given:.6g}, but nudging "
                f"{name_of(activation)} finds {found:.6g}. "
                "Check your formula, and that it takes the weighted sum, not the output."
            )


def _nudged(activation: Function, z: float) -> float:
    _value(activation, z)  # so that an error names this number, and not a nudged one
    return (_value(activation, z + _NUDGE) - _value(activation, z - _NUDGE)) / (2 * _NUDGE)


def _value(function: Any, z: float) -> float:
    try:
        value: float = function(z)
    except TypeError as error:
        raise ValueError(
            f"This needs a function that takes one number, such as tanh or lambda z: z * z, "
            f"and {name_of(function)} is not one: {error}"
        ) from None
    except (ArithmeticError, ValueError) as error:
        problem = f"raises {type(error).__name__} ({error})"
    else:
        if is_number(value):
            return value
        problem = f"gives {value!r}"
    raise ValueError(
        f"A weighted sum can be any number, but at {z}, {name_of(function)} {problem}."
    )
