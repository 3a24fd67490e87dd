"""One direction of a panel: its limits, and where its ticks go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, floor, isfinite, log10

from ..._checks import is_number
from ...common import InputError

_MARGIN = 0.05  # beyond the data, where no limits were set
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LARGEST = 1e150  # so that a span, and a span's square, are still numbers


@dataclass
class Axis:
    label: str = ""
    fixed: tuple[float, float] | None = None
    is_log: bool = False
    ticks: Sequence[float] | None = None
    ticklabels: Sequence[str] | None = None
    # How to choose ticks, if they are not given.
    integer: bool = False
    steps: Sequence[float] = (1, 2, 2.5, 5, 10)
    min_n_ticks: int = 2
    # What limits that are not fixed must hold. An image's edges take no margin.
    data: list[Sequence[float]] = field(default_factory=list)
    edges: tuple[float, ...] = ()

    def fix(self, limits: Sequence[float | None]) -> None:
        """An end that is None stays where it is."""
        ends = [now if end is None else end for end, now in zip(limits, self.limits())]
        if len(limits) != 2 or not all(is_number(end) and abs(end) < _LARGEST for end in ends):
            raise InputError(f"A panel's limits are two numbers of ordinary size, not {limits}.")
        self.fixed = _apart(float(ends[0]), float(ends[1]))

    def limits(self) -> tuple[float, float]:
        if self.fixed and not (self.is_log and min(self.fixed) <= 0):
            return self.fixed
        least = 0 if self.is_log else -_LARGEST
        values = [value for column in self.data for value in column if least < value < _LARGEST]
        if not values:
            return (1.0, 10.0) if self.is_log else (0.0, 1.0)
        if self.is_log:
            low, high = log10(min(values)), log10(max(values))
            low, high = (low, high) if low < high else (ceil(low) - 1, floor(high) + 1)
            margin = _MARGIN * (high - low)
            return max(10 ** (low - margin), 1e-320), 10 ** (high + margin)
        low, high = _apart(min(values), max(values))
        margin = _MARGIN * (high - low)
        return (
            low if low in self.edges else low - margin,
            high if high in self.edges else high + margin,
        )

    def onto(self, start: float, end: float) -> Callable[[Sequence[float]], list[float]]:
        """A function that says where values fall, on a line whose ends are the limits."""
        low, high = map(log10, self.limits()) if self.is_log else self.limits()
        scale = (end - start) / (high - low)

        def along(values: Sequence[float]) -> list[float]:
            if self.is_log:
                values = [-1000 if value <= 0 else log10(value) for value in values]
            return [start + scale * (value - low) for value in values]

        return along

    def at_fractions(self, fractions: Sequence[float]) -> list[float]:
        low, high = self.limits()
        if self.is_log:
            return [low * (high / low) ** fraction for fraction in fractions]
        return [low + (high - low) * fraction for fraction in fractions]

    def marked(self, room: float) -> list[tuple[float, str]]:
        """Each tick and its label, where there is room for about this many."""
        low, high = sorted(self.limits())
        most = max(1, min(int(room), 9))
        if self.ticks is not None:
            pairs = list(zip(self.ticks, self.ticklabels or _written(self.ticks)))
        elif self.is_log and log10(high) - log10(low) >= 1:
            powers = range(ceil(log10(low)), floor(log10(high)) + 1)
            powers = powers[:: len(powers) // (most + 1) + 1]
            pairs = [(10.0**power, "10" + str(power).translate(_RAISED)) for power in powers]
        else:
            ticks = self._round_numbers(low, high, most)
            pairs = list(zip(ticks, _written(ticks)))
        slack = 0 if self.is_log else 1e-9 * (high - low)
        return [(tick, label) for tick, label in pairs if low - slack <= tick <= high + slack]

    def _round_numbers(self, low: float, high: float, gaps: int) -> list[float]:
        """The multiples of the least round step that gives at most this many gaps."""
        power = 10.0 ** floor(log10((high - low) / gaps))
        steps = [power * times * step for times in (0.1, 1, 10) for step in self.steps]
        if self.integer and floor(high) - ceil(low) + 1 >= self.min_n_ticks:
            steps = [step for step in steps if step >= 1 and step == round(step)] or [1]
        first = next(
            (step for step in steps if step >= (high - low) / gaps * (1 - 1e-9)), steps[-1]
        )
        for step in [step for step in reversed(steps) if step <= first]:
            multiples = range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)
            if len(multiples) >= self.min_n_ticks:
                break
        return [step * multiple for multiple in multiples]


def _apart(low: float, high: float) -> tuple[float, float]:
    if abs(high - low) > max(1e-13 * abs(low), 1 / _LARGEST):
        return low, high
    margin = _MARGIN * abs(low) if abs(low) > 1 / _LARGEST else _MARGIN
    return low - margin, high + margin


def _written(ticks: Sequence[float]) -> list[str]:
    """All with the same number of decimals, and no more than they need.

    >>> _written([-0.5, 0, 0.25]), _written([0, 5e8])
    (['−0.50', '0.00', '0.25'], ['0', '5e+08'])
    """
    ticks = [tick for tick in ticks if isfinite(tick)]
    largest = max(map(abs, ticks), default=0)
    if largest and not 1e-5 < largest < 1e7:
        labels = [f"{tick:.6g}" for tick in ticks]
    else:
        slack = 1e-4 * (max(ticks, default=0) - min(ticks, default=0)) or 1e-9
        exact = (n for n in range(15) if all(abs(round(t, n) - t) < slack for t in ticks))
        decimals = next(exact, 15)
        labels = [f"{round(tick, decimals) + 0.0:.{decimals}f}" for tick in ticks]
    return [label.replace("-", "\u2212") for label in labels]
