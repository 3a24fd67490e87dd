"""The commands for reading the book."""

from ..terminal import Commands
from . import book, chapters, play, run


def add_commands(commands: Commands) -> None:
    for module in (chapters, run, play, book):
        module.add_commands(commands)
