"""The commands for doing the exercises."""

from ..terminal import Commands
from . import check, hint, start


def add_commands(commands: Commands) -> None:
    for module in (start, check, hint):
        module.add_commands(commands)
