"""The command that writes the book as Markdown."""

from argparse import Namespace
from pathlib import Path

from ...book import write_book
from ..terminal import Commands, add_command, progress


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "book", "write the chapters as Markdown pages")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.set_defaults(command=book)


def book(options: Namespace) -> None:
    write_book(options.folder, progress)
    print(f"The book begins at {options.folder / 'README.md'}")
