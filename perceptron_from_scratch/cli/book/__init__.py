"""The commands for reading the book: chapters, run, play and book."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from textwrap import indent
from typing import Any

from ...book.blocks import Answer, Block, Code, Practice, Prose, outline
from ...book.chapters import (
    AFTER,
    BEFORE,
    PARTS,
    Chapter,
    Page,
    all_chapters,
    find_page,
    plain_text,
)
from ...book.listings import Listing
from ...book.render import write_book
from ...exercises import find_workspace, using
from ..terminal import Commands, add_command, progress


def add_commands(commands: Commands) -> None:
    add_command(commands, "chapters", "list the chapters").set_defaults(command=list_chapters)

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

    summary = "move a network's weights and watch it train, in a window"
    add_command(commands, "play", summary).set_defaults(command=play)

    parser = add_command(commands, "book", "write the chapters as Markdown pages")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.set_defaults(command=book)


def list_chapters(options: Namespace) -> None:
    for chapter in all_chapters():
        if chapter.number in PARTS:
            print(PARTS[chapter.number])
        print(f"  {chapter.title}")
    print("Also")
    for page in [*BEFORE, *AFTER]:
        print(f"  {page.title} (perceptron run {page.name})")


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
            if workspace and isinstance(page, Chapter):
                stack.enter_context(using(workspace, page.number))
            if folder:
                from ... import drawing

                stack.enter_context(drawing.saving_to(folder))
            _show(page, plan, {}, options.answers)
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


def play(options: Namespace) -> None:
    from ... import drawing

    if drawing.will_save():
        raise ValueError(
            "play needs a window, and none can be opened here. Use a computer with a screen and "
            "a Python with Tk (on Debian or Ubuntu: apt install python3-tk)."
        )
    playground = drawing.Playground()
    drawing.show("perceptron play", "Move the sliders, click to add a point, or press Train.")
    playground.pause()


def book(options: Namespace) -> None:
    write_book(options.folder, progress)
    print(f"The book begins at {options.folder / 'README.md'}")
