"""The command that asks pencil problems in the terminal, and marks them."""

import secrets
from argparse import Namespace
from contextlib import nullcontext, suppress
from pathlib import Path

from ... import drawing as draw
from ...common import InputError
from ...problems import Mark, Problem, practice_problems, templates_in, wrapped
from ..terminal import Commands, add_command

STOP = ("q", "quit", "exit")
KEYS = "Type an answer, or ? to see the working, or q to stop."


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "practice", "do a chapter's pencil problems, and be marked")
    parser.add_argument("chapters", nargs="*", help="like 8 or 1-10 (default: all)")
    parser.add_argument("--seed", type=int, help="the same seed asks the same problems")
    parser.add_argument(
        "--save", type=Path, metavar="DIR", help="save each picture here, and open no window"
    )
    parser.set_defaults(command=practice)


def practice(options: Namespace) -> None:
    templates = templates_in(" ".join(options.chapters) or "all")
    seed = secrets.randbelow(10**4) if options.seed is None else options.seed
    print(f"{KEYS} (This is --seed {seed}.)")
    marks: list[Mark] = []
    with suppress(EOFError), draw.saving_to(options.save) if options.save else nullcontext():
        for number, (template, problem) in enumerate(practice_problems(templates, seed), 1):
            print(f"\nProblem {number}. {template.title} (chapter {template.chapter})")
            print(f"\n{wrapped(problem.text)}\n")
            if problem.figure:
                problem.figure.draw()
                draw.show("practice", "The picture for this problem.")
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
        except InputError as error:
            print(error)
