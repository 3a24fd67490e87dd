"""The commands for an instructor."""

from ..terminal import Commands
from . import grade, gradescope


def add_commands(commands: Commands) -> None:
    for module in (grade, gradescope):
        module.add_commands(commands)
