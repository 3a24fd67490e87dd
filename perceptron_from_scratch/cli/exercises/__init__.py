"""The commands for doing the exercises: start, check and hint."""

import json
import sys
import textwrap
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ...common import plural
from ...exercises import (
    EXERCISES,
    Assignment,
    Exercise,
    Result,
    add_up,
    check,
    create_workspace,
    exercises_in,
    find_exercise,
    find_workspace,
    grow_workspace,
    in_order,
    notes_of,
    read_assignment,
    record,
    source_files,
    weak_spots,
)
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "start", "make a workspace of exercises")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--chapters", help="which to assign, like 1-10 (default: all)")
    parser.add_argument(
        "--extra",
        type=Path,
        metavar="FILE.py",
        help="also assign the exercises in this file or handout",
    )
    parser.add_argument("--add", action="store_true", help="add them to a workspace that exists")
    parser.set_defaults(command=start)

    parser = add_command(commands, "check", "mark a workspace, and explain what to fix")
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")
    parser.add_argument("--only", metavar="NAME", help="check just this exercise")
    parser.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    parser.set_defaults(command=check_workspace)

    parser = add_command(commands, "hint", "get help with an exercise")
    parser.add_argument("name", nargs="?", metavar="NAME", help="or its number (default: the next)")
    parser.add_argument(
        "level", type=int, nargs="?", default=1, choices=[1, 2, 3], help="3 is nearly the answer"
    )
    parser.set_defaults(command=hint)


def start(options: Namespace) -> None:
    chosen = EXERCISES if options.chapters is None else exercises_in(options.chapters)
    if options.add and options.extra and options.chapters is None:
        chosen = []
    extra = _extras_in(options.extra) if options.extra else Assignment(())
    assignment = extra._replace(exercises=in_order([*chosen, *extra.exercises]))
    if options.add:
        new, kept = grow_workspace(find_workspace(options.folder), assignment)
        if not new:
            print(f"{options.folder} has those exercises already, so nothing was changed.")
            return
        print(
            f"Added {plural(len(new), 'exercise')} to {options.folder}. Its README.md lists them."
        )
        for exercise in kept:
            print(f"{exercise.file} has your own {exercise.name} already. It was left as it is.")
    else:
        create_workspace(options.folder, assignment)
        new = list(assignment.exercises)
        print(f"{options.folder} has {plural(len(new), 'exercise')}. Its README.md lists them.")
    print(f"Begin with {new[0].name}, in {options.folder / new[0].file}.")
    print("To mark your work, type `perceptron check` in that folder.")


def _extras_in(path: Path) -> Assignment:
    """An instructor has the solutions. A student has only a handout that was made from them."""
    if not path.is_dir():
        recorded = record(path)
        for words in weak_spots(recorded):
            print(f"Careful: {words}")
        return recorded
    given = read_assignment(path)
    if not given.extras:
        raise ValueError(f"{path} has no extra exercises.")
    points = {name: given.points[name] for name in given.points if name in given.examples}
    return given._replace(exercises=tuple(given.extras), points=points)


def check_workspace(options: Namespace) -> int:
    workspace = find_workspace(options.folder)
    while True:
        saved = _save_times(workspace)
        assignment = read_assignment(workspace)
        only = _find(options.only, assignment.exercises) if options.only else None
        if only and only not in assignment.exercises:
            raise ValueError(f"{only.name} is not one of this workspace's exercises.")
        results = _check(workspace, assignment, only)
        assignment = assignment._replace(exercises=(only,)) if only else assignment
        if options.json:
            print(json.dumps(_as_json(assignment, results)), flush=True)
        else:
            _print_results(options.folder, assignment, results)
        if not options.watch:
            return int(not all(result.score for result in results))
        print("\nWatching for changes. Press Ctrl-C to stop.", file=sys.stderr)
        while _save_times(workspace) == saved:
            time.sleep(0.3)


def _check(workspace: Path, assignment: Assignment, only: Exercise | None = None) -> list[Result]:
    name = only.name if only else None
    return check(workspace, assignment.exercises, examples=assignment.examples, only=name)


def _find(name: str, exercises: Sequence[Exercise]) -> Exercise:
    """An exercise by its name, or by its number in the README's table."""
    if name.isdecimal():
        if not 1 <= int(name) <= len(exercises):
            raise ValueError(f"The exercises are numbered from 1 to {len(exercises)}, not {name}.")
        return exercises[int(name) - 1]
    named = [e for e in exercises if e.name.lower() == name.lower().removesuffix("()")]
    return named[0] if named else find_exercise(name)


def _save_times(workspace: Path) -> dict[Path, int]:
    times = {}
    for path in source_files(workspace):
        with suppress(OSError):  # some editors remove a file for a moment as they save it
            times[path] = path.stat().st_mtime_ns
    return times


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


def _print_results(folder: Path, assignment: Assignment, results: list[Result]) -> None:
    exercises = assignment.exercises
    weighted = bool(assignment.points or assignment.partial_credit)
    for exercise, result in zip(exercises, results):
        chapter = f"{exercise.chapter:02}" if exercise.chapter else "--"
        points = f"  ({assignment.earned(result)} of {assignment.worth(result.name)})" * weighted
        print(f"  {result.status.replace('_', ' '):12} {chapter}  {exercise.name}{points}")
    score = sum(result.score for result in results)
    earned = add_up([assignment.earned(result) for result in results])
    points = f", for {earned} of {assignment.total} points" * weighted
    print(f"\n[{'#' * score:.<{len(results)}}] {score} of {len(results)} passed{points}")
    for note in notes_of(results):
        print(f"\nNote: {note.text}")

    if broken := [r for r in results if r.status not in ("passed", "not_started")]:
        print(f"\nFirst thing to fix: {broken[0].name}\n{textwrap.indent(broken[0].message, '  ')}")
    for exercise, result in zip(exercises, results):
        if result.status == "not_started":
            print(f"\nNext exercise: {exercise.name}\n{textwrap.indent(result.message, '  ')}")
            if exercise.chapter:
                print(f"  Read: perceptron run {exercise.chapter}")
            if exercise.hints:
                print(f"  Stuck? perceptron hint {exercise.name}")
            break
    if score == len(results) and (last := max(exercise.chapter for exercise in exercises)):
        print(f'See your code at work: perceptron run {last} --using "{folder}"')
    sys.stdout.flush()


def hint(options: Namespace) -> None:
    """Outside a workspace, the exercises are the whole book's, and the next one is the first."""
    workspace = None
    with suppress(ValueError):
        workspace = find_workspace(Path())
    assignment = read_assignment(workspace) if workspace else Assignment(EXERCISES)
    if options.name or not workspace:
        exercise = _find(options.name or "1", assignment.exercises)
    elif left := [result for result in _check(workspace, assignment) if not result.score]:
        exercise = _find(left[0].name, assignment.exercises)
    else:
        print("Every exercise passes. To see the hints for one, give its name.")
        return

    chapter = f" (chapter {exercise.chapter:02})" if exercise.chapter else ""
    print(f"{exercise.name}, in {exercise.file}{chapter}")
    if not exercise.hints:
        print("\nThis exercise has no hints. Its docstring says all that is asked.")
    for level, text in enumerate(exercise.hints[: options.level], 1):
        print(f"\nHint {level} of {len(exercise.hints)}:\n{textwrap.indent(text, '  ')}")
    if options.level < len(exercise.hints):
        print(f"\nFor a stronger one: perceptron hint {exercise.name} {options.level + 1}")
