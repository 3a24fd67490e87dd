"""The commands for doing the exercises: start, check and hint."""

import json
import sys
import textwrap
import time
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ..exercises.catalogue import EXERCISES, Exercise, find_exercise
from ..exercises.results import Result
from ..exercises.runner import check
from ..exercises.source import source_files
from ..exercises.workspace import assigned, create_workspace, exercises_in, find_workspace
from .terminal import Commands, add_command, plural


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "start", "make a workspace of exercises")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--chapters", help="which to assign, like 1-10 (default: all)")
    parser.set_defaults(command=start)

    parser = add_command(commands, "check", "mark a workspace, and explain what to fix")
    parser.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="DIR")
    parser.add_argument("--only", metavar="NAME", help="check just this exercise")
    parser.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    parser.set_defaults(command=check_workspace)

    parser = add_command(commands, "hint", "get help with an exercise")
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "level", type=int, nargs="?", default=1, choices=[1, 2, 3], help="3 is nearly the answer"
    )
    parser.set_defaults(command=hint)


def start(options: Namespace) -> None:
    exercises = EXERCISES if options.chapters is None else exercises_in(options.chapters)
    create_workspace(options.folder, exercises)
    print(f"{options.folder} has {plural(len(exercises), 'exercise')}. Its README.md lists them.")
    print(f"Begin with {exercises[0].name}, in {options.folder / exercises[0].file}.")
    print("To mark your work, type `perceptron check` in that folder.")


def check_workspace(options: Namespace) -> int:
    workspace = find_workspace(options.folder)
    exercises = assigned(workspace)
    if options.only:
        if (only := find_exercise(options.only)) not in exercises:
            raise ValueError(f"{only.name} is not one of this workspace's exercises.")
        exercises = [only]
    while True:
        saved = _save_times(workspace)
        results = check(workspace, exercises)
        if options.json:
            print(json.dumps(_as_json(results)), flush=True)
        else:
            _print_results(options.folder, exercises, results)
        if not options.watch:
            return int(not all(result.score for result in results))
        print("\nWatching for changes. Press Ctrl-C to stop.", file=sys.stderr)
        while _save_times(workspace) == saved:
            time.sleep(0.3)


def _save_times(workspace: Path) -> dict[Path, int]:
    times = {}
    for path in source_files(workspace):
        with suppress(OSError):  # some editors remove a file for a moment as they save it
            times[path] = path.stat().st_mtime_ns
    return times


def _as_json(results: list[Result]) -> dict[str, object]:
    return {
        "score": sum(result.score for result in results),
        "max_score": len(results),
        "exercises": [
            dict(name=r.name, status=r.status, score=r.score, max_score=1, message=r.message)
            for r in results
        ],
    }


def _print_results(folder: Path, exercises: list[Exercise], results: list[Result]) -> None:
    for exercise, result in zip(exercises, results):
        print(f"  {result.status.replace('_', ' '):12} {exercise.chapter:02}  {exercise.name}")
    score = sum(result.score for result in results)
    print(f"\n[{'#' * score:.<{len(results)}}] {score} of {len(results)} passed")

    if broken := [r for r in results if r.status not in ("passed", "not_started")]:
        print(f"\nFirst thing to fix: {broken[0].name}\n{textwrap.indent(broken[0].message, '  ')}")
    for exercise, result in zip(exercises, results):
        if result.status == "not_started":
            print(f"\nNext exercise: {exercise.name}\n{textwrap.indent(result.message, '  ')}")
            print(f"  Read: perceptron run {exercise.chapter}")
            print(f"  Stuck? perceptron hint {exercise.name}")
            break
    if score == len(results):
        print(f'See your code at work: perceptron run {exercises[-1].chapter} --using "{folder}"')
    sys.stdout.flush()


def hint(options: Namespace) -> None:
    exercise = find_exercise(options.name)
    print(f"{exercise.name}, in {exercise.file} (chapter {exercise.chapter:02})")
    for level, text in enumerate(exercise.hints[: options.level], 1):
        print(f"\nHint {level} of {len(exercise.hints)}:\n{textwrap.indent(text, '  ')}")
    if options.level < len(exercise.hints):
        print(f"\nFor a stronger one: perceptron hint {exercise.name} {options.level + 1}")
