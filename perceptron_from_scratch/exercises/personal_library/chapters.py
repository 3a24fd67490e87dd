"""Running the chapters on a learner's own code."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FunctionType
from typing import Any, NamedTuple

from ...activations import sigmoid
from ...common import InputError, listed
from ..assignment import in_order
from ..catalogue import LIBRARY_EXERCISES, Exercise, find_exercise
from ..feedback import cause
from ..marking.checker import check_here
from ..marking.loops import blame, loop_in, suspects
from ..results import Refused
from ..running.graft import Function, library_function
from ..running.learner import Learner
from ..source import Files

_ANY_NETWORK = find_exercise("any_network")
_MANY_CLASSES = 24  # the chapter from which two classes and the sigmoid are too little


class Whose(NamedTuple):
    """The names of the exercises that run a learner's code, and of those that borrow ours."""

    theirs: list[str]
    borrowed: list[str]  # it grows as the chapter runs

    @property
    def remark(self) -> str:
        """What to tell the learner of what was borrowed, if anything was."""
        words = (
            f"The library's {listed(self.borrowed)} stood in for yours, for many classes and for "
            "activations other than the sigmoid. Pass any_network (chapter 26) to use your own."
        )
        return words if self.borrowed else ""


@contextmanager
def using(files: Files, assigned: Sequence[Exercise], chapter: int) -> Iterator[Whose]:
    """Inside this block, the exercises up to this chapter are the learner's.

    Later ones stay the library's, as a chapter's figures may need them. Errors point at the
    learner's line.
    """
    exercises = [e for e in assigned if e in LIBRARY_EXERCISES and e.chapter <= chapter]
    limited = [exercise for exercise in exercises if exercise.name in _ANY_NETWORK.parts]
    if limited[1:] and _passes_any_network(files, assigned):
        limited = []
    borrowed = [exercise.name for exercise in limited if chapter >= _MANY_CLASSES]
    exercises = [exercise for exercise in exercises if exercise.name not in borrowed]
    whose = Whose([exercise.name for exercise in exercises], borrowed)
    with Learner(files, assigned) as learner:
        graft = learner.graft(exercises)
        for exercise in limited:
            if exercise in exercises and exercise.module == "backprop":
                ours = library_function(exercise.name)
                graft.replace(ours, _for_sigmoids(learner.function(exercise), ours, borrowed))
        try:
            with graft.applied():
                yield whose
        except OSError:
            raise
        except (Exception, Refused, SystemExit) as error:
            raise InputError(_explain(learner, exercises, error)) from None


def _passes_any_network(files: Files, assigned: Sequence[Exercise]) -> bool:
    """An older workspace was not set it, and may pass all the same."""
    return bool(
        check_here(files, in_order([*assigned, _ANY_NETWORK]), only=_ANY_NETWORK.name)[0].score
    )


def _for_sigmoids(theirs: Function, ours: Any, borrowed: list[str]) -> Function:
    """Their function, except on a network that it would get wrong in silence."""
    original = FunctionType(ours.__code__, ours.__globals__)

    def either(*arguments: Any, **options: Any) -> Any:
        model = [*arguments, *options.values()][0]
        if all(layer.activation is sigmoid for layer in getattr(model, "layers", [])):
            return theirs(*arguments, **options)
        if ours.__name__ not in borrowed:
            borrowed.append(ours.__name__)
        return original(*arguments, **options)

    return either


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
