"""Running the chapters on a learner's own code."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from .catalogue import EXERCISES, TEXTBOOK
from .causes import cause, where
from .grafting import Learner
from .source import LIBRARY
from .workspace import assigned


@contextmanager
def using(workspace: Path, chapter: int) -> Iterator[None]:
    """Inside this block, the exercises up to this chapter are the learner's.

    Later ones stay the library's, as a chapter's figures may need them. Errors point at the
    learner's line.
    """
    exercises = [exercise for exercise in assigned(workspace) if exercise.chapter <= chapter]
    package = sys.modules[LIBRARY.name]
    modules, names = _our_modules(), dict(vars(package))
    sys.path.append(str(workspace))
    try:
        grafted = Learner(workspace).graft(exercises)
        for part in ("drawing", "tables"):  # imported afresh, they use the learner's code too
            vars(package).pop(part, None)
            for name in modules:
                if name.startswith(f"{LIBRARY.name}.{part}"):
                    del sys.modules[name]
        sys.modules.update({f"{LIBRARY.name}.{name}": grafted[name] for name in TEXTBOOK})
        vars(package).update({name: vars(grafted["__init__"])[name] for name in package.__all__})
        yield
    except OSError:
        raise
    except (Exception, SystemExit) as error:
        raise ValueError(_explain(workspace, error)) from None
    finally:
        sys.path.remove(str(workspace))
        for name in _our_modules():
            del sys.modules[name]
        sys.modules.update(modules)
        vars(package).clear()
        vars(package).update(names)


def _our_modules() -> dict[str, ModuleType]:
    return {name: module for name, module in sys.modules.items() if name.startswith(LIBRARY.name)}


def _explain(workspace: Path, error: BaseException) -> str:
    location = where(workspace, error)
    for exercise in EXERCISES:
        if isinstance(error, NotImplementedError) and str(error) == exercise.name:
            return (
                f"This chapter needs the exercise {exercise.name} (chapter {exercise.chapter:02}), "
                f"which you have not written yet.\n{location}"
            )
    if location:
        return f"{location}\n{cause(error)}\n`perceptron check` will say more."
    return (
        f"The chapter stopped with {type(error).__name__}: {error}\n"
        "One of your functions may have given a wrong answer. `perceptron check` will find it."
    )
