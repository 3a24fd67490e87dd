"""The command that runs a chapter in the terminal."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from ...book import (
    Answer,
    Block,
    Chapter,
    Code,
    Listing,
    Page,
    Practice,
    Prose,
    all_chapters,
    find_page,
    outline,
    plain_text,
)
from ...exercises import find_workspace, read_assignment, read_work, using
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "run", "run one chapter, or all of them")
    parser.add_argument(
        "chapter", help="a number, 'python', 'glossary', or 'all' (which saves in figures/)"
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="save the figures; open no window")
    parser.add_argument("--using", type=Path, metavar="DIR", help="run on your workspace's code")
    parser.add_argument(
        "--answers", action="store_true", help="show the answers, and the exercises' source"
    )
    parser.set_defaults(command=run)


def run(options: Namespace) -> None:
    everything = options.chapter.lower() == "all"
    pages: list[Page] = [*all_chapters()] if everything else [find_page(options.chapter)]
    folder = options.save or (Path("figures") if everything else None)
    workspace = options.using and find_workspace(options.using)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    for position, page in enumerate(pages, start=1):
        plan = outline(page)
        if everything:
            print(f"[{position}/{len(pages)}] {page.title}\n", flush=True)
            plan = [block for block in plan if isinstance(block, Code | Answer)]
        with ExitStack() as stack:
            whose = None
            if workspace and isinstance(page, Chapter):
                assigned = read_assignment(workspace).exercises
                whose = stack.enter_context(using(read_work(workspace), assigned, page.number))
            if folder:
                from ... import drawing

                stack.enter_context(drawing.saving_to(folder))
            _show(page, plan, {}, options.answers)
            if whose and whose.remark:
                print(f"{fill(whose.remark, 98)}\n")
    if everything:
        print(f"The figures are in {folder}. To read a chapter with its text: perceptron run 1")
    elif pages[0].answers() and not options.answers:
        print(f"For the answers: perceptron run {options.chapter} --answers")


def _show(page: Page, plan: list[Block], names: dict[str, Any], answers: bool) -> None:
    """Print the blocks, running each cell of code as it is reached."""
    for block in plan:
        match block:
            case Prose(text):
                print(plain_text(text), end="\n\n")
            case Code(cell):
                page.run(cell, names)
                if "print(" in cell.text or "draw." in cell.text:
                    print()
            case Listing(name, is_exercise=True) if not answers:
                print(f"({name} is an exercise, so its source is shown only with --answers.)\n")
            case Listing(_, path, _, text):
                print(f"From the library's {path.name}:\n\n{indent(text, '    ')}\n")
            case Answer(number, inside) if answers:
                print(f"Answer {number}: ", end="")
                _show(page, inside, dict(names), answers)
            case Practice(chapter, titles):
                print(f"## Pencil problems\n\n`perceptron practice {chapter}` asks these:\n")
                print(*(f"- {title}" for title in titles), sep="\n", end="\n\n")
