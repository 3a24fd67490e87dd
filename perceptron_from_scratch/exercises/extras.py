"""An instructor's own exercises, once recording.py has read them: handing out, and grading."""

import re
from collections.abc import Sequence
from pathlib import Path

from .assignment import Assignment
from .catalogue import Exercise
from .recorded import rebuild
from .recording import FRESH, RECORDED, record
from .stubs import HEADING
from .suite.support import same


def _imports_and_definition(stub: str) -> tuple[list[str], str]:
    imports, _, rest = f"\n{stub}".partition("\ndef ")
    return imports.split("\n")[1:], f"def {rest}"


def extra_file(exercises: Sequence[Exercise], assignment: Assignment) -> str:
    imports, stubs = zip(*[_imports_and_definition(assignment.stubs[e.name]) for e in exercises])
    lines = dict.fromkeys(line for some in imports for line in some)
    ours = [line.removeprefix("from . import ") for line in lines if line.startswith("from . ")]
    top = [
        '"""Your instructor\'s own exercises. Grading tries other inputs than `check` does."""',
        HEADING.format(name=exercises[0].name),
        "\n".join(line for line in lines if not line.startswith("from . ")),
        "from . import *" if "*" in ours else f"from . import {', '.join(ours)}" * bool(ours),
    ]
    return "\n\n\n".join(["\n\n".join(filter(None, top)), *stubs]) + "\n"


def weak_spots(recorded: Assignment) -> list[str]:
    """What an instructor would want to know about the examples that a handout gets."""
    found = []
    for name, examples in recorded.examples.items():
        promised = set(re.findall(r"\b[A-Z]\w+Error\b", recorded.stubs[name]))
        promised -= {"NotImplementedError", *(answer for _, answer in examples)}
        found += [
            f"None of the inputs drawn made {name} raise {error}, so code without that guard "
            "passes. Make such inputs common."
            for error in sorted(promised)
        ]
        if len(examples) < RECORDED // 2:
            found.append(
                f"{name} has few possible inputs, and only {len(examples)} are handed out. Wrong "
                "code may pass `perceptron check`, and then fail when it is graded."
            )
    return found


def changed_since(handout: Assignment, extra_file: Path) -> list[str]:
    """The exercises whose solution now contradicts an example that students were given."""
    now = record(extra_file).examples
    return [
        name
        for name, examples in handout.examples.items()
        for answers in [dict(now.get(name, ()))]
        if any(not same(rebuild(answers.get(x, old)), rebuild(old)) for x, old in examples)
    ]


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
