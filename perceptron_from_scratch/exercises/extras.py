"""An instructor's own exercises, once recording.py has read them: their stubs and their tests."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from .assignment import ASSIGNMENT, Assignment, Examples
from .catalogue import Exercise
from .grafting import PUBLIC
from .judging import Tests
from .stubs import HEADING
from .suite.support import Case, call_text


def rebuild(text: str) -> Any:
    """A recorded value, from its text."""
    return eval(text, dict(PUBLIC))


def recorded_tests(exercise: Exercise, examples: Examples) -> Tests:
    def solution(*arguments: Any) -> NoReturn:
        raise LookupError("An instructor's solution is never where a student's code runs.")

    solution.__qualname__ = solution.__name__ = exercise.name
    cases = []
    for written in examples[exercise.name]:
        try:
            arguments, answer = map(rebuild, written)
            text = call_text(exercise.name, arguments, {})
        except Exception:
            raise ValueError(f"{ASSIGNMENT} has a damaged example for {exercise.name}.") from None
        cases.append(
            Case(solution, arguments, {}, text, answer, ordinary=not isinstance(answer, type))
        )
    return {
        "test_random_inputs": sorted(cases, key=lambda case: (not case.ordinary, len(case.text)))
    }


def imports_and_definition(stub: str) -> tuple[list[str], str]:
    imports, _, rest = f"\n{stub}".partition("\ndef ")
    return imports.split("\n")[1:], f"def {rest}"


def extra_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    imports, stubs = zip(*[imports_and_definition(assignment.stubs[e.name]) for e in exercises])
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
    from .recording import FRESH, record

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
