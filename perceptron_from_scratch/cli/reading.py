"""The commands for reading the book: chapters, run, play and book."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from ..book.chapters import PARTS, Chapter, all_chapters, find_chapter, plain_text
from ..exercises.using import using
from ..exercises.workspace import find_workspace
from .terminal import Commands, add_command, progress


def add_commands(commands: Commands) -> None:
    add_command(commands, "chapters", "list the chapters").set_defaults(command=list_chapters)

    parser = add_command(commands, "run", "run one chapter, or all of them")
    parser.add_argument("chapter", help="a number, or 'all' (which saves the figures in figures/)")
    parser.add_argument("--save", type=Path, metavar="DIR", help="save the figures; open no window")
    parser.add_argument("--using", type=Path, metavar="DIR", help="run on your workspace's code")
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


def run(options: Namespace) -> None:
    everything = options.chapter.lower() == "all"
    chapters = all_chapters() if everything else [find_chapter(options.chapter)]
    folder = options.save or (Path("figures") if everything else None)
    with ExitStack() as stack:
        if options.using:
            stack.enter_context(using(find_workspace(options.using), chapters[-1].number))
        from .. import drawing

        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(drawing.saving_to(folder))
        for chapter in chapters:
            if everything:
                print(f"\n[{chapter.number}/{len(chapters)}] {chapter.title}", flush=True)
            _run_chapter(chapter, with_prose=not everything)
    if everything:
        print(f"\nThe figures are in {folder}. To read a chapter with its text: perceptron run 1")


def _run_chapter(chapter: Chapter, with_prose: bool) -> None:
    namespace: dict[str, Any] = {}
    for index, cell in enumerate(chapter.cells()):
        if not cell.is_prose:
            chapter.run(cell, namespace)
        elif with_prose:
            print("\n" * bool(index) + plain_text(cell.text) + "\n")


def play(options: Namespace) -> None:
    from .. import drawing

    if drawing.will_save():
        raise ValueError(
            "play needs a window, and none can be opened here. Use a computer with a screen and "
            "a Python with Tk (on Debian or Ubuntu: apt install python3-tk)."
        )
    playground = drawing.Playground()
    drawing.show("perceptron play", "Move the sliders, click to add a point, or press Train.")
    playground.pause()


def book(options: Namespace) -> None:
    from ..book.render import write_book

    write_book(options.folder, progress)
    print(f"The book begins at {options.folder / 'README.md'}")
