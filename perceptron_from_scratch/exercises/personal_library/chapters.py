"""Running the chapters on a learner's own code."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..assignment import EXTRA, read_assignment
from ..catalogue import Exercise
from ..feedback import cause
from ..handout.migration import read_work
from ..marking.loops import blame, loop_in, suspects
from ..results import Refused
from ..running.learner import Learner

# A learner writes these for two classes and the sigmoid. From this chapter on, that is too little.
_OUTGROWN = {"accuracy": 24, "gradients": 24, "descend": 24}


@contextmanager
def using(workspace: Path, chapter: int) -> Iterator[None]:
    """Inside this block, the exercises up to this chapter are the learner's.

    Later ones stay the library's, as a chapter's figures may need them. Errors point at the
    learner's line.
    """
    assigned = read_assignment(workspace).exercises
    exercises = [
        exercise
        for exercise in assigned
        if exercise.module != EXTRA
        and exercise.chapter <= chapter < _OUTGROWN.get(exercise.name, chapter + 1)
    ]
    with Learner(read_work(workspace), assigned) as learner:
        try:
            with learner.graft(exercises).applied():
                yield
        except OSError:
            raise
        except (Exception, Refused, SystemExit) as error:
            raise ValueError(_explain(learner, exercises, error)) from None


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
