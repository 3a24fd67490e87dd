"""The command that opens the playground's window."""

from argparse import Namespace

from ...common import InputError
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    summary = "move a network's weights and watch it train, in a window"
    add_command(commands, "play", summary).set_defaults(command=play)


def play(options: Namespace) -> None:
    from ... import drawing

    if drawing.will_save():
        raise InputError(
            "play needs a window, and none can be opened here. Use a computer with a screen and "
            "a Python with Tk (on Debian or Ubuntu: apt install python3-tk)."
        )
    playground = drawing.Playground()
    drawing.show("perceptron play", "Move the sliders, click to add a point, or press Train.")
    playground.pause()
