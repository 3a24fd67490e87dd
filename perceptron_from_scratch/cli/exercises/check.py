"""The command that marks a workspace."""

import json
import sys
import textwrap
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from ...common import InputError, listed
from ...exercises import (
    Assignment,
    Exercise,
    Result,
    add_up,
    check,
    find_exercise,
    find_workspace,
    notes_of,
    read_assignment,
    save_times,
)
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "check", "mark a workspace, and explain what to fix")
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")
    parser.add_argument("--only", metavar="NAME", help="check just this exercise")
    parser.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    parser.add_argument(
        "--save", type=Path, metavar="DIR", help="save a picture of each puzzle's answer there"
    )
    parser.set_defaults(command=check_workspace)


def check_workspace(options: Namespace) -> int:
    workspace = find_workspace(options.folder)
    while True:
        saved = save_times(workspace)
        assignment = read_assignment(workspace)
        only = find_exercise(options.only, assignment.exercises) if options.only else None
        if only and only not in assignment.exercises:
            raise InputError(f"{only.name} is not one of this workspace's exercises.")
        name = only.name if only else None
        results = check(workspace, assignment.exercises, examples=assignment.examples, only=name)
        assignment = assignment._replace(exercises=(only,)) if only else assignment
        if options.json:
            print(json.dumps(_as_json(assignment, results)), flush=True)
        else:
            _print_marks(assignment, results)
            _print_next_steps(options, assignment.exercises, results)
        if options.save:
            _save(options.save, results)
        if not options.watch:
            return int(not all(result.score for result in results))
        print("\nWatching for changes. Press Ctrl-C to stop.", file=sys.stderr)
        while save_times(workspace) == saved:
            time.sleep(0.3)


def _save(folder: Path, results: list[Result]) -> None:
    from .pictures import save_pictures  # which is slow to import

    names = save_pictures(folder, results)
    nothing = "No puzzle has an answer that can be drawn, so nothing was saved."
    print(f"\nSaved in {folder}: {listed(names)}." if names else f"\n{nothing}", file=sys.stderr)


def _as_json(assignment: Assignment, results: list[Result]) -> dict[str, object]:
    return {
        "score": add_up([assignment.earned(result) for result in results]),
        "max_score": assignment.total,
        "exercises": [
            {
                "name": result.name,
                "status": result.status,
                "score": assignment.earned(result),
                "max_score": assignment.worth(result.name),
                "message": "\n".join(
                    filter(None, [result.message, *(note.text for note in result.notes)])
                ),
            }
            for result in results
        ],
    }


def _print_marks(assignment: Assignment, results: list[Result]) -> None:
    exercises = assignment.exercises
    weighted = bool(assignment.points or assignment.partial_credit)
    for exercise, result in zip(exercises, results):
        chapter = f"{exercise.chapter:02}" if exercise.chapter else "--"
        line = f"  {result.status.replace('_', ' '):12} {chapter}  {exercise.name}"
        if weighted:
            line += f"  ({assignment.earned(result)} of {assignment.worth(result.name)})"
        print(line)
    score = sum(result.score for result in results)
    earned = add_up([assignment.earned(result) for result in results])
    points = f", for {earned} of {assignment.total} points" if weighted else ""
    print(f"\n[{'#' * score:.<{len(results)}}] {score} of {len(results)} passed{points}")
    for note in notes_of(results):
        print(f"\nNote: {note.text}")


def _print_next_steps(
    options: Namespace, exercises: Sequence[Exercise], results: list[Result]
) -> None:
    broken, is_ahead = [], False
    for exercise, result in zip(exercises, results):
        is_ahead |= result.status == "not_started"
        # One with no stub fails as soon as its parts pass, which may be chapters too early to say.
        if result.status not in ("passed", "not_started") and not (exercise.parts and is_ahead):
            broken.append(result)
    if broken:
        print(f"\nFirst thing to fix: {broken[0].name}\n{textwrap.indent(broken[0].message, '  ')}")
        if broken[0].sketch and not options.save:
            print("  To see it, add `--save pictures` to this command.")
    for exercise, result in zip(exercises, results):
        if result.status == "not_started":
            print(f"\nNext exercise: {exercise.name}\n{textwrap.indent(result.message, '  ')}")
            if exercise.chapter:
                print(f"  Read: perceptron run {exercise.chapter}")
            if exercise.hints:
                print(f"  Stuck? perceptron hint {exercise.name}")
            break
    last = max((exercise.chapter for exercise in exercises if not exercise.is_puzzle), default=0)
    if last and all(result.score for result in results):
        print(f'See your code at work: perceptron run {last} --using "{options.folder}"')
    sys.stdout.flush()
