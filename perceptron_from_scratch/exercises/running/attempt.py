"""A learner's code for one exercise, ready to be called."""

from collections.abc import Callable, Collection
from types import FunctionType
from typing import Any

from ..catalogue import LEARNER_PACKAGE, Exercise
from ..results import Place, Refused
from ..source import find_definitions, is_stub
from .learner import Learner
from .limits import METER, STEPS


class Attempt:
    """Inside `run` the exercise is the learner's, as are any others named. The rest are right."""

    def __init__(
        self, learner: Learner, exercise: Exercise, others: Collection[Exercise] = ()
    ) -> None:
        if exercise.file not in learner.files:
            raise Refused(f"{exercise.file} is missing.", "missing")
        self.exercise = exercise
        self.tree = learner.tree(exercise.file)
        self.source = learner.files[exercise.file].decode("utf-8-sig", "replace")
        self.definitions = find_definitions(self.tree, exercise.name)
        if all(map(is_stub, self.definitions)) and _is_made_elsewhere(learner, exercise):
            self.definitions = []
        self.definition = self.definitions[-1] if self.definitions else None
        self.location = Place(exercise.file, self.definition.lineno if self.definition else 1)
        self.printed = ""  # by the latest run
        self.recursion: RecursionError | None = None  # from the first run that never came back
        self.where = learner.where
        self._learner = learner
        self._graft = learner.graft([exercise, *others])
        if exercise.is_puzzle:
            self._graft.bar_training()
        self.names = learner.names()

    def run(self, call: Callable[[], Any], steps: int = STEPS) -> Any:
        """What a call returns or raises, unless it is Refused. Each run has its own allowance."""
        try:
            with self._graft.applied(), METER.limited(steps):
                value = call()
        except (Exception, SystemExit) as error:
            if isinstance(error, RecursionError):
                self.recursion = self.recursion or error
            if not isinstance(cause := self._learner.first_cause(error), Refused):
                return cause
            raise cause from None
        finally:
            self.printed = METER.printed
        return value


def _is_made_elsewhere(learner: Learner, exercise: Exercise) -> bool:
    """As by an assignment or an import, which may come below a stub that was left in place."""
    function, home = learner.function(exercise), f"{LEARNER_PACKAGE}.{exercise.module}"
    if not isinstance(function, FunctionType):
        return False
    return (function.__module__, function.__qualname__) != (home, exercise.name)
