"""assignment.json: which exercises a workspace assigns, and what each is worth."""

import ast
import json
from collections.abc import Mapping, Sequence
from math import fsum
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from ..common import InputError
from .catalogue import EXERCISES, Exercise, parts_of
from .results import Result
from .source import find_definition

ASSIGNMENT = "assignment.json"
FORMAT = 2
EXTRA = "extra"  # the module that holds an instructor's own exercises
MOST_POINTS = 1_000_000

_KEYS = ("format", "exercises", "points", "partial_credit", "extras")
_DAMAGE = (
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    OverflowError,
    RecursionError,
    SyntaxError,
)
_CURE = "`perceptron start` writes one that you can copy."

# For each of an instructor's exercises: some arguments and their answers, both written as Python.
Examples = Mapping[str, Sequence[tuple[str, str]]]
NO_EXAMPLES: Examples = MappingProxyType({})


class Assignment(NamedTuple):
    exercises: tuple[Exercise, ...]
    points: Mapping[str, float] = {}  # 1 unless given
    partial_credit: float = 0.0  # the share for failing only guards or extreme cases
    examples: Examples = {}
    stubs: Mapping[str, str] = {}  # for each of those exercises: imports, and then its stub

    @property
    def extras(self) -> list[Exercise]:
        return [exercise for exercise in self.exercises if exercise.module == EXTRA]

    @property
    def total(self) -> float:
        return add_up([self.worth(exercise.name) for exercise in self.exercises])

    def of(self, exercises: Sequence[Exercise]) -> "Assignment":
        """These exercises, at the points that this gives them."""
        names = [exercise.name for exercise in in_order(exercises)]
        points = {name: self.points[name] for name in names if name in self.points}
        return self._replace(exercises=in_order(exercises), points=points)

    def worth(self, name: str) -> float:
        return self.points.get(name, 1)

    def share(self, result: Result) -> float:
        """How much of an exercise's worth it earned, from 0 to 1."""
        return result.score or self.partial_credit * result.partial or 0

    def earned(self, result: Result) -> float:
        return add_up([self.share(result) * self.worth(result.name)])

    def to_json(self) -> str:
        settings: dict[str, Any] = {"format": FORMAT, "exercises": [e.name for e in self.exercises]}
        if self.points:
            settings["points"] = dict(self.points)
        if self.partial_credit:
            settings["partial_credit"] = self.partial_credit
        if self.extras:
            settings["extras"] = {
                e.name: {
                    "stub": self.stubs[e.name],
                    "hints": e.hints,
                    "examples": self.examples[e.name],
                }
                for e in self.extras
            }
        return json.dumps(settings, indent=2) + "\n"


def extra_exercise(name: str, stub: str, hints: Sequence[str]) -> Exercise:
    definition = find_definition(ast.parse(stub), name)
    if definition is None:
        raise InputError(f"the stub of {name} does not define it")
    header = stub.split("\n")[definition.lineno - 1 : definition.body[0].lineno - 1]
    return Exercise(name, EXTRA, 0, tuple(map(str, hints)), "\n".join(header))


def add_up(points: Sequence[float]) -> float:
    """A total without rounding noise, and as a whole number if it is one."""
    total = round(fsum(points), 9)
    return int(total) if total.is_integer() else total


def in_order(exercises: Sequence[Exercise]) -> tuple[Exercise, ...]:
    """Each once, with any parts: the book's in the book's order, and then an instructor's.

    An instructor's exercise takes the place of a puzzle of the same name.
    """
    exercises = [*exercises, *(part for exercise in exercises for part in parts_of(exercise))]
    extras = dict.fromkeys(exercise for exercise in exercises if exercise.module == EXTRA)
    taken = {exercise.name for exercise in extras}
    return (*[e for e in EXERCISES if e in exercises and e.name not in taken], *extras)


def read_assignment(folder: Path) -> Assignment:
    path = folder / ASSIGNMENT
    try:
        return parse_assignment(path.read_bytes(), str(path))
    except FileNotFoundError:
        raise InputError(f"{path} is missing. {_CURE}") from None


def parse_assignment(data: bytes, where: str = ASSIGNMENT) -> Assignment:
    try:
        return _checked(json.loads(data, object_pairs_hook=_each_key_once))
    except _Unsound as problem:
        raise InputError(f"{where} {problem}") from None
    except _DAMAGE as error:
        raise InputError(f"{where} is damaged ({type(error).__name__}: {error}). {_CURE}") from None


class _Unsound(Exception):
    """The file can be read, and says something that cannot be meant."""


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise _Unsound(f"gives {key} twice. Keep one.")
        found[key] = value
    return found


def _checked(settings: Any) -> Assignment:
    if (version := int(settings["format"])) > FORMAT:
        raise _Unsound(f"has format {version}. Update perceptron-from-scratch to read it.")
    if unknown := set(settings) - set(_KEYS):
        raise _Unsound(f"has unknown keys: {_listed(unknown)}. It may have {', '.join(_KEYS)}.")
    if not isinstance(names := settings["exercises"], list):
        raise _Unsound('must give "exercises" as a list of names, like ["step"].')
    extras = settings.get("extras", {})
    known = {exercise.name: exercise for exercise in EXERCISES} | {
        name: extra_exercise(name, extra["stub"], extra["hints"]) for name, extra in extras.items()
    }
    if (unknown := set(names) - set(known)) or not names:
        problem = f"unknown exercises: {_listed(unknown)}" if unknown else "no exercises"
        raise _Unsound(f"lists {problem}. {_CURE}")

    points, share = settings.get("points", {}), settings.get("partial_credit", 0)
    if not isinstance(points, dict):
        raise _Unsound('must give "points" by name, like {"Vector.dot": 5}.')
    if unknown := set(points) - set(names):
        raise _Unsound(f"gives points to {_listed(unknown)}, which is not in its exercises.")
    for name, value in points.items():
        _require_between(f"the points for {name}", value, MOST_POINTS)
    _require_between("partial_credit", share, 1)

    examples = {
        name: [(str(arguments), str(answer)) for arguments, answer in extras[name]["examples"]]
        for name in names
        if name in extras
    }
    if not all(examples.values()):
        raise InputError("an exercise has no examples")
    stubs = {name: extras[name]["stub"] for name in examples}
    exercises = in_order([known[name] for name in names])
    assignment = Assignment(exercises, points, share, examples, stubs)
    if not assignment.total:
        raise _Unsound("gives no points to any exercise.")
    return assignment


def _require_between(what: str, value: Any, most: int) -> None:
    if type(value) not in (int, float) or not 0 <= value <= most:
        raise _Unsound(f"gives {what} as {json.dumps(value)}. Give a number from 0 to {most:,}.")


def _listed(names: set[Any]) -> str:
    return ", ".join(sorted(map(str, names)))
