"""The command that makes a workspace, or adds to one."""

from argparse import Namespace
from pathlib import Path

from ...common import InputError, plural
from ...exercises import (
    Assignment,
    Exercise,
    create_workspace,
    exercises_in,
    extras_in,
    find_workspace,
    grow_workspace,
    record,
    weak_spots,
)
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "start", "make a workspace of exercises")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--chapters", help="which to assign, like 1-10, or none (default: all)")
    parser.add_argument("--only", choices=["puzzles"], help="of the book's exercises, just these")
    parser.add_argument(
        "--extra",
        type=Path,
        metavar="FILE.py",
        help="also assign the exercises in this file or handout",
    )
    parser.add_argument("--add", action="store_true", help="add them to a workspace that exists")
    parser.set_defaults(command=start)


def start(options: Namespace) -> None:
    extra = _extras_in(options.extra) if options.extra else Assignment(())
    chosen = [*_chapters(options), *extra.exercises]
    if options.add:
        new, kept = grow_workspace(
            find_workspace(options.folder), extra._replace(exercises=tuple(chosen))
        )
        if not new:
            print(f"{options.folder} has those exercises already, so nothing was changed.")
            return
        print(
            f"Added {plural(len(new), 'exercise')} to {options.folder}. Its README.md lists them."
        )
        for exercise in kept:
            print(f"{exercise.file} has your own {exercise.name} already. It was left as it is.")
    else:
        create_workspace(options.folder, assignment := extra.of(chosen))
        new = list(assignment.exercises)
        print(f"{options.folder} has {plural(len(new), 'exercise')}. Its README.md lists them.")
    print(f"Begin with {new[0].name}, in {options.folder / new[0].file}.")
    print("To mark your work, type `perceptron check` in that folder.")


def _chapters(options: Namespace) -> list[Exercise]:
    """The book's exercises that were asked for."""
    default = "none" if options.add and options.extra and not options.only else "all"
    chapters = default if options.chapters is None else options.chapters
    if chapters.strip().lower() != "none":
        return exercises_in(chapters, only_puzzles=bool(options.only))
    if not options.extra:
        raise InputError("With --chapters none, give your own exercises with --extra.")
    return []


def _extras_in(path: Path) -> Assignment:
    """An instructor has the solutions. A student has only a handout that was made from them."""
    if path.is_dir():
        return extras_in(path)
    recorded = record(path)
    for words in weak_spots(recorded):
        print(f"Careful: {words}")
    return recorded
