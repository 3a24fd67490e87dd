"""A learner's code for one exercise, ready to be called."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, NoReturn

from ..catalogue import Exercise
from ..editions import fingerprint, library_fingerprints
from ..results import Place, Refused
from ..source import find_definitions
from .learner import Learner
from .limits import METER, STEPS

# Library functions that do an exercise's whole job without calling it. Any other route to the
# library's answer ends in the learner's own function: see grafting.py.
_ANSWERS = {"train_perceptron": ["perceptron_epochs"]}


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
        answers = [name for name in _ANSWERS.get(exercise.name, []) if not self.identical]
        self._graft = learner.graft([exercise, *others], **{n: _refusal(n) for n in answers})
        self.names = learner.names()

    @cached_property
    def identical(self) -> bool:
        """Is the body the same as the library's, in this release or an earlier one?"""
        known = library_fingerprints(self.exercise)
        return self.definition is not None and fingerprint(self.definition) in known

    def run(self, call: Callable[[], Any], steps: int = STEPS) -> Any:
        """What a call returns, or the Exception that it raises. Each run has its own allowance."""
        try:
            with self._graft.applied(), METER.limited(steps):
                value = call()
        except Exception as error:
            if isinstance(error, RecursionError):
                self.recursion = self.recursion or error
            if isinstance(cause := self._learner.first_cause(error), Exception):
                return cause
            raise cause from None
        finally:
            self.printed = METER.printed
        if isinstance(value, BaseException):
            raise Refused(
                f"Your code returns a {type(value).__name__}. Write `raise`, not `return`."
            )
        return value

    def call(self, text: str) -> Any:
        """The same for a call written as text, whose arguments are therefore built afresh."""
        return self.run(lambda: eval(text, dict(self.names)))


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise Refused(f"{name} is the library's answer to this exercise. Write the loops yourself.")

    return refuse
