"""The commands for a learner's own table."""

from ..terminal import Commands
from . import predict, train


def add_commands(commands: Commands) -> None:
    for module in (train, predict):
        module.add_commands(commands)
