"""What the checker says of wrong bodies, as text for someone to read."""

import re
import textwrap
from functools import cache
from pathlib import Path

from perceptron_from_scratch.exercises import (
    EXERCISES,
    Assignment,
    check_here,
    find_exercise,
    handout_files,
    with_definition,
)
from perceptron_from_scratch.exercises.source import with_body

from .slips import SLIPS


def sections(path):
    """The text under each line such as `### Vector.norm: a label`, by exercise and label."""
    pieces = re.split(r"(?m)^### *([\w.]+):? *(.*)\n", Path(path).read_text(encoding="utf-8"))
    found = dict(zip(zip(pieces[1::3], pieces[2::3]), pieces[3::3]))
    assert len(found) == len(pieces) // 3, f"Two sections of {path} have the same heading."
    return found


_HERE = Path(__file__).parent
# The trial's bodies were written without sight of the checker: see docs/performance.md.
_TRIAL = sections(_HERE / "trial_wrong_bodies.txt")
WRONG_BODIES = sections(_HERE / "wrong_bodies.txt") | SLIPS
WRONG_BODIES |= {(name, f"(trial) {label}"): body for (name, label), body in _TRIAL.items()}
RIGHT_BODIES = sections(_HERE / "trial_right_bodies.txt")

PYTHON_3_10 = (  # its words for an error, and those of later versions
    r"local variable ('\w+') referenced before assignment",
    r"cannot access local variable \1 where it is not associated with a value",
)


@cache
def _handout():
    return handout_files(Assignment(EXERCISES))


def checked(name, body):
    """The result of this body in a fresh handout. One with a `def` line replaces the stub's."""
    exercise = find_exercise(name)
    is_whole = body.lstrip().startswith(f"def {name.split('.')[-1]}(")
    put = with_definition if is_whole else with_body
    source = put(_handout()[exercise.file], exercise.name, body)
    [result] = check_here({exercise.file: source.encode()}, [exercise])
    return result


def transcript(result):
    """The mark, the message, the rules that spoke, and the words for a class's summary."""
    lines = [f"{result.status}, with partial credit" if result.partial else result.status]
    # A line's number moves whenever a docstring above it grows. Its code is shown anyway.
    lines.append(textwrap.indent(re.sub(r"(?<=[Ll]ine )\d+", "N", result.message), "    "))
    if result.rules:
        lines.append(f"rules: {', '.join(result.rules)}")
    if result.mistake:
        lines.append(f"summary: {result.mistake}")
    return re.sub(*PYTHON_3_10, "\n".join(lines)) + "\n\n"
