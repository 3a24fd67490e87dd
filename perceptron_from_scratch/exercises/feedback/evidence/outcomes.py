"""One call of the learner's function, with its inputs by name and its answer taken apart."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from typing import Any, NamedTuple

from ....datasets import Example
from ....matrix import Matrix
from ....vector import Vector
from ...cases import contents, kind, same
from ...running.trial import Trial
from .values import ANY, Path, entries, is_block, is_number, is_row, named, parts, role, size

Inputs = dict[str, Any]  # the arguments by name, with the defaults of those left out


class Part(NamedTuple):
    """A part of the learner's answer, beside the same part of the right one."""

    outcome: "Outcome"
    path: Path
    got: Any
    expected: Any

    @property
    def right(self) -> bool:
        return same(self.got, self.expected, self.outcome.case.tolerance)

    @property
    def fits(self) -> bool:
        """Is it numbers, of the right kind and in the right shape?"""
        return (
            is_block(self.got)
            and is_block(self.expected)
            and (is_number(self.got) or kind(self.got) == kind(self.expected))
            and entries(self.got).keys() == entries(self.expected).keys()
        )

    @property
    def before(self) -> Any:
        """If the function updates a model, this part of the model that it was given."""
        for path, part in self.outcome.given.items():
            if self.path and _ends(path) == _ends(self.path) and self.outcome.updates(path[0]):
                alike = is_block(part) and is_block(self.expected)
                return (
                    part
                    if alike and entries(part).keys() == entries(self.expected).keys()
                    else None
                )
        return None


def _ends(path: Path) -> Path:
    """A path's positions, and its last name."""
    return (*(key for key in path if isinstance(key, int)), path[-1])


@dataclass
class Outcome(Trial):
    """One call of the learner's function."""

    parameters: tuple[list[str], Inputs]  # their names, and their defaults

    @cached_property
    def inputs(self) -> Inputs:
        names, defaults = self.parameters
        names = [*names, *(f"argument_{n}" for n in range(len(names), len(self.case.arguments)))]
        inputs = defaults | dict(zip(names, self.case.arguments)) | self.case.options
        ordered = sorted(inputs, key=lambda name: [*names, name].index(name))
        return {name: _with_named_pairs(inputs[name]) for name in ordered}

    def call_with(self, inputs: Inputs) -> tuple[tuple[Any, ...], Inputs]:
        """The arguments and options that make this call again, with other inputs."""
        count = len(self.case.arguments)
        options = {
            name: inputs[name]
            for name in list(inputs)[count:]
            if name in self.case.options or inputs[name] != self.inputs[name]
        }
        return tuple(inputs.values())[:count], options

    @cached_property
    def given(self) -> dict[Path, Any]:
        """The parts of the inputs."""
        return parts(self.inputs)

    @cached_property
    def parts(self) -> list[Part]:
        """The parts of the answer, as far down as it has the right make-up."""
        return list(self._paired((), self.got, self.case.expected))

    def _paired(self, path: Path, got: Any, expected: Any) -> Iterator[Part]:
        mine, wanted = contents(got), None if is_block(expected) else contents(expected)
        if mine and wanted and kind(got) == kind(expected) and mine.keys() == wanted.keys():
            for key in wanted:
                yield from self._paired((*path, key), mine[key], wanted[key])
        else:
            yield Part(self, path, got, expected)

    def updates(self, name: str) -> bool:
        """Is the answer, or a field of it, of the same kind as this argument?"""
        answer = self.case.expected
        fields = list(answer) if hasattr(answer, "_fields") else []
        return type(self.inputs[name]) in map(type, [answer, *fields])

    @cached_property
    def lists(self) -> dict[Path, Any]:
        """The inputs that have a length, but not those that are one of many."""
        found: dict[Path, Any] = {}
        waiting: list[tuple[Path, Any]] = [((), self.inputs)]
        for path, value in waiting:
            if kind(value) in ("list", "Vector", "Matrix"):
                found[path] = value
            else:
                waiting += [((*path, key), item) for key, item in (contents(value) or {}).items()]
        return found

    @cached_property
    def singles(self) -> dict[str, Any]:
        """The parts of the inputs that are not one of many, and any model's weighted sums."""
        found = {named(path): part for path, part in self.given.items() if role(path) == path}
        for (owner, model), (name, x) in permutations(self.inputs.items(), 2):
            for method in ("weighted_sum", "weighted_sums"):
                if isinstance(x, Vector) and hasattr(model, method):
                    with suppress(ValueError):
                        found[f"{owner}.{method}({name})"] = getattr(model, method)(x)
        return found

    @cached_property
    def quantities(self) -> dict[str, float]:
        """The numbers that a formula on these inputs might use, by their names in Python."""
        single = self.singles
        found = {name: x for name, x in single.items() if is_number(x) and type(x) is not bool}
        positions = {name: x for name, x in found.items() if type(x) is int}
        lengths = {f"len({named(path)})": len(value) for path, value in self.lists.items()}
        found |= sorted(lengths.items(), key=lambda item: len(item[0]))
        for name, part in single.items():
            with suppress(ValueError, OverflowError):
                if isinstance(part, Matrix):
                    found[f"{name}.shape[1]"] = part.shape[1]
                    found[f"{name}.determinant()"] = part.determinant()
                    found |= {f"{name}{named(at)}": x for at, x in entries(part).items()}
                elif is_row(part):
                    found[f"{name}.norm()"] = Vector(part).norm()
                    found |= {f"{f.__name__}({name})": f(part) for f in _SUMMARIES}
                    found |= {f"{name}[{i}]": part[i] for i in (0, -1)}
                    found |= {
                        f"{name}[{index}]": part[i]
                        for index, i in positions.items()
                        if 0 <= i < len(part)
                    }
        vectors = [(name, x) for name, x in single.items() if isinstance(x, Vector)]
        for (a, first), (b, second) in combinations(vectors, 2):
            if len(first) == len(second):
                found[f"{a}.dot({b})"] = first.dot(second)
        return found

    @cached_property
    def bulk(self) -> tuple[int, int]:
        """For finding the smallest input that shows a fault."""
        answer = 0 if self.case.is_guard else size(self.case.expected)
        return size(self.case.arguments) + size(self.case.options) + answer, len(self.case.text)


_SUMMARIES: tuple[Callable[[Any], float], ...] = (sum, max, min)


def _with_named_pairs(value: Any) -> Any:
    """Name the halves of (features, label) pairs, so that feedback can speak of them."""
    if type(value) is list and all(type(item) is tuple and len(item) == 2 for item in value):
        are_examples = all(is_row(features) and is_number(label) for features, label in value)
        return [Example(*pair) for pair in value] if are_examples else value
    return value


class Entry(NamedTuple):
    """One of the learner's numbers."""

    got: float
    right: float
    before: float | None
    quantities: dict[str, float]  # those of the inputs, with the entries that match this one
    part: Part
    position: Path

    @property
    def is_right(self) -> bool:
        return same(self.got, self.right, self.part.outcome.case.tolerance)


def entries_of(part: Part) -> list[Entry]:
    got, right = entries(part.got), entries(part.expected)
    before = {} if part.before is None else entries(part.before)
    positions = [key for key in part.path if isinstance(key, int)]
    blocks = {
        named(role(path)): given
        for path, given in part.outcome.given.items()
        if (
            [key for key in path if isinstance(key, int)] in ([], positions)
            or len(part.outcome.lists.get(path[:1], ())) == 1
        )
        and is_block(given)
        and not is_number(given)
    }
    found = []
    for at in right:
        matching = {}
        for name, block in blocks.items():
            if len(at) == 2 and isinstance(block, Matrix) and block.shape == part.expected.shape:
                matching[f"{name}[i][j]"] = block[at[0]][at[1]]
            elif at and is_row(block) and at[-1] < len(block):
                matching[f"{name}[{'ij'[len(at) - 1]}]"] = block[at[-1]]
        quantities = matching | part.outcome.quantities
        found.append(Entry(got[at], right[at], before.get(at), quantities, part, at))
    return found


def subject(place: Path) -> str:
    """What to call a part of the answer."""
    if role(place)[:1] == (ANY,):
        return f"`answer{named(place)}`"
    return f"`{named(place)}`" if place else "your answer"


def common(facts: list[list[str]]) -> list[str]:
    """What holds in every one of these lists, in the order of the first."""
    shared = set.intersection(*map(set, facts))
    return [fact for fact in facts[0] if fact in shared]
