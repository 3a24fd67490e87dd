"""The commands for pencil problems."""

from ..terminal import Commands
from . import practice, quiz


def add_commands(commands: Commands) -> None:
    for module in (practice, quiz):
        module.add_commands(commands)
