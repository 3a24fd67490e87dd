"""The command that gives an exercise's hints."""

import textwrap
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ...common import InputError, listed
from ...exercises import (
    EXERCISES,
    Assignment,
    Exercise,
    check,
    find_exercise,
    find_workspace,
    parts_of,
    read_assignment,
)
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "hint", "get help with an exercise")
    parser.add_argument("name", nargs="?", metavar="NAME", help="or its number (default: the next)")
    parser.add_argument(
        "level", type=int, nargs="?", default=1, choices=[1, 2, 3], help="3 is the strongest"
    )
    parser.set_defaults(command=hint)


def hint(options: Namespace) -> None:
    """Outside a workspace, the exercises are the whole book's, and the next one is the first."""
    workspace = None
    with suppress(InputError):
        workspace = find_workspace(Path())
    assignment = read_assignment(workspace) if workspace else Assignment(EXERCISES)
    if options.name or not workspace:
        exercise = find_exercise(options.name or "1", assignment.exercises)
    elif left := _not_passed(workspace, assignment):
        exercise = left[0]
    else:
        print("Every exercise passes. To see the hints for one, give its name.")
        return

    chapter = f" (chapter {exercise.chapter:02})" if exercise.chapter else ""
    files = listed(dict.fromkeys(part.file for part in parts_of(exercise)))
    print(f"{exercise.name}, in {files}{chapter}")
    if not exercise.hints:
        print("\nThis exercise has no hints. Its docstring says all that is asked.")
    for level, text in enumerate(exercise.hints[: options.level], 1):
        print(f"\nHint {level} of {len(exercise.hints)}:\n{textwrap.indent(text, '  ')}")
    if options.level < len(exercise.hints):
        print(f"\nFor a stronger one: perceptron hint {exercise.name} {options.level + 1}")


def _not_passed(workspace: Path, assignment: Assignment) -> list[Exercise]:
    results = check(workspace, assignment.exercises, examples=assignment.examples)
    return [exercise for exercise, result in zip(assignment.exercises, results) if not result.score]
