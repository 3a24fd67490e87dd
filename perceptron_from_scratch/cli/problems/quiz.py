"""The command that writes a quiz."""

import secrets
from argparse import Namespace
from pathlib import Path

from ...common import plural
from ...problems import QUIZ_FILES, make_quiz, require_importable, templates_in, write_quiz
from ..terminal import Commands, add_command, counting_number


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "quiz", "write versions of a quiz, for paper, Moodle and Canvas")
    parser.add_argument("--chapters", default="all", help="like 1-10 or 4,8-10 (default: all)")
    parser.add_argument("--versions", type=counting_number, default=30, help="(default: 30)")
    parser.add_argument(
        "--seed", type=int, help="the same seed gives the same files (default: random)"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where they go")
    parser.set_defaults(command=quiz)


def quiz(options: Namespace) -> None:
    seed = secrets.randbelow(10**15) if options.seed is None else options.seed
    templates = templates_in(options.chapters)
    require_importable(templates, options.versions)
    made = make_quiz(templates, options.versions, seed)
    write_quiz(made, options.out)
    print(
        f"{made.title}: {plural(options.versions, 'version')} of "
        f"{plural(len(templates), 'problem')}, in {options.out}"
    )
    for file in QUIZ_FILES:
        print(f"  {file.name:13} {file.purpose}")
    print(f"Seed: {seed}. Keep it from the students, with every file but sheets.html.")
