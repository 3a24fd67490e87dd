"""The commands for pencil problems: practice and quiz."""

import secrets
from argparse import Namespace
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from ...common import plural
from ...problems import Mark, Problem, draw, templates_in
from ...problems.files import write_quiz
from ...problems.notation import wrapped
from ...problems.quiz import make_quiz
from ..terminal import Commands, add_command, counting_number

STOP = ("q", "quit", "exit")
KEYS = "Type an answer, or ? to see the working, or q to stop."


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "practice", "do a chapter's pencil problems, and be marked")
    parser.add_argument("chapters", nargs="*", help="like 8 or 1-10 (default: all)")
    parser.add_argument("--seed", type=int, help="the same seed asks the same problems")
    parser.set_defaults(command=practice)

    parser = add_command(commands, "quiz", "write versions of a quiz, for paper, Moodle and Canvas")
    parser.add_argument("--chapters", default="all", help="like 1-10 or 4,8-10 (default: all)")
    parser.add_argument("--versions", type=counting_number, default=30, help="(default: 30)")
    parser.add_argument(
        "--seed", type=int, help="the same seed gives the same files (default: random)"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where they go")
    parser.set_defaults(command=quiz)


def practice(options: Namespace) -> None:
    templates = templates_in(" ".join(options.chapters) or "all")
    seed = secrets.randbelow(10**4) if options.seed is None else options.seed
    print(f"{KEYS} (This is --seed {seed}.)")
    marks: list[Mark] = []
    with suppress(EOFError):
        for number, template in enumerate(cycle(templates)):
            problem = draw(template.name, f"{seed} {number // len(templates)}")
            print(f"\nProblem {number + 1}. {template.title} (chapter {template.chapter})")
            print(f"\n{wrapped(problem.text)}\n")
            if mark := _ask(problem):
                marks.append(mark)
                print(f"\n{wrapped(mark.message)}")
            print(f"\n{wrapped(problem.working)}\n")
            if input("Another? [Y/n] ").strip().lower() in ("n", "no", *STOP):
                break
    print(f"\nYou got {sum(mark.right for mark in marks)} of {len(marks)} right." if marks else "")


def _ask(problem: Problem) -> Mark | None:
    """Ask until the answer can be read. None means that the learner gave up on this one."""
    while True:
        typed = input("Your answer: ").strip()
        if typed.lower() in STOP and not (typed == "Q" and problem.choices):  # a point's name
            raise EOFError
        if typed == "?":
            return None
        if typed.lower() in ("h", "help"):
            print(KEYS)
            continue
        try:
            return problem.mark(typed)
        except ValueError as error:
            print(error)


def quiz(options: Namespace) -> None:
    seed = secrets.randbelow(10**15) if options.seed is None else options.seed
    templates = templates_in(options.chapters)
    made = make_quiz(templates, options.versions, seed)
    write_quiz(made, options.out)
    print(
        f"{made.title}: {plural(options.versions, 'version')} of "
        f"{plural(len(templates), 'problem')}, in {options.out}\n"
        "  sheets.html   to print for the students\n"
        "  key.html      the answers and the working\n"
        "  moodle.xml    to import into Moodle's question bank\n"
        "  canvas.zip    to import into Canvas, as a QTI .zip file\n"
        "  quiz.json     for scripts\n"
        f"Seed: {seed}. Keep it from the students, with every file but sheets.html."
    )
