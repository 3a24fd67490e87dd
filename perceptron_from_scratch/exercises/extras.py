"""An instructor's own exercises, once recording.py has read them: handing out, and grading."""

from collections.abc import Sequence
from pathlib import Path

from .assignment import Assignment
from .catalogue import Exercise
from .recording import FRESH, record
from .stubs import HEADING


def _imports_and_definition(stub: str) -> tuple[list[str], str]:
    imports, _, rest = f"\n{stub}".partition("\ndef ")
    return imports.split("\n")[1:], f"def {rest}"


def extra_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    imports, stubs = zip(*[_imports_and_definition(assignment.stubs[e.name]) for e in exercises])
    lines = dict.fromkeys(line for some in imports for line in some)
    ours = [line.removeprefix("from . import ") for line in lines if line.startswith("from . ")]
    top = [
        '"""Your instructor\'s own exercises."""',
        HEADING.format(name=exercises[0].name),
        "\n".join(line for line in lines if not line.startswith("from . ")),
        "from . import *" if "*" in ours else f"from . import {', '.join(ours)}" * bool(ours),
    ]
    return "\n\n\n".join(["\n\n".join(filter(None, top)), *stubs]) + "\n"


def with_fresh_examples(
    assignment: Assignment, extra_file: Path | None, seed: int, *, add: bool = False
) -> Assignment:
    """The assignment as it is graded: on inputs that no handout has, with the solutions' answers.

    With `add`, an assignment that has no extra exercises gains the file's.
    """
    names = [exercise.name for exercise in assignment.extras]
    if extra_file is None:
        if names:
            raise ValueError(
                f"This assignment has your own exercises ({', '.join(names)}). To mark them on "
                "fresh inputs, name the file with their solutions: --extra FILE.py"
            )
        return assignment
    fresh = record(extra_file, f"grading {seed}", FRESH)
    if missing := [name for name in names if name not in fresh.examples]:
        raise ValueError(f"{extra_file} has no exercise called {', '.join(missing)}.")
    if not (names or add):
        raise ValueError(
            f"This assignment has none of the exercises in {extra_file}. Leave out --extra."
        )
    exercises = assignment.exercises if names else assignment.exercises + fresh.exercises
    return assignment._replace(exercises=exercises, examples=fresh.examples, stubs=fresh.stubs)
