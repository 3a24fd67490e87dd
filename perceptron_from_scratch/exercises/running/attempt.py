"""A learner's code for one exercise, ready to be called."""

from collections.abc import Callable, Collection
from typing import Any

from ..catalogue import Exercise
from ..results import Place, Refused
from ..source import find_definitions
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
        self.definition = self.definitions[-1] if self.definitions else None
        self.location = Place(exercise.file, self.definition.lineno if self.definition else 1)
        self.printed = ""  # by the latest run
        self.recursion: RecursionError | None = None  # from the first run that never came back
        self.where = learner.where
        self._learner = learner
        self._graft = learner.graft([exercise, *others])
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
