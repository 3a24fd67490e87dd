"""Running the chapters on a learner's own code."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...common import InputError
from ..assignment import EXTRA
from ..catalogue import Exercise
from ..feedback import cause
from ..marking.loops import blame, loop_in, suspects
from ..results import Refused
from ..running.learner import Learner
from ..source import Files

# A learner writes these for two classes and the sigmoid. From this chapter on, that is too little.
_OUTGROWN = {"accuracy": 24, "gradients": 24, "descend": 24}


@contextmanager
def using(files: Files, assigned: Sequence[Exercise], chapter: int) -> Iterator[list[str]]:
    """Inside this block, the exercises up to this chapter are the learner's. It gives their names.

    Later ones stay the library's, as a chapter's figures may need them. Errors point at the
    learner's line.
    """
    exercises = [
        exercise
        for exercise in assigned
        if exercise.module != EXTRA
        and exercise.chapter <= chapter < _OUTGROWN.get(exercise.name, chapter + 1)
    ]
    with Learner(files, assigned) as learner:
        try:
            with learner.graft(exercises).applied():
                yield [exercise.name for exercise in exercises]
        except OSError:
            raise
        except (Exception, Refused, SystemExit) as error:
            raise InputError(_explain(learner, exercises, error)) from None


def _explain(learner: Learner, exercises: list[Exercise], error: BaseException) -> str:
    while error.__cause__ and learner.where(error.__cause__):  # training rewords its errors
        error = error.__cause__
    error = learner.first_cause(error)
    location = learner.where(error) or ""
    for exercise in exercises:
        if isinstance(error, NotImplementedError) and str(error) == exercise.name:
            return (
                f"This chapter needs the exercise {exercise.name} (chapter {exercise.chapter:02}), "
                f"which you have not written yet.\n{location}"
            )
    if loop := loop_in(learner, error):
        return blame(loop, suspects(learner, loop)[0]).message
    if location or isinstance(error, Refused):
        return f"{location}\n{cause(error)}\n`perceptron check` will say more.".lstrip()
    return (
        f"The chapter stopped with {type(error).__name__}: {error}\n"
        "One of your functions may have given a wrong answer. `perceptron check` will find it."
    )
