"""The `perceptron` command: argument parsing and printing, nothing else.

Each module here adds its commands to the parser. They import `drawing` only when they draw, as
matplotlib is slow to load.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from ..common import InputError, printable
from . import book, exercises, grading, problems, tables
from .book import site

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command. The exit status is 0 for success and 2 for bad input."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an old console lacks some letters
    parser = argparse.ArgumentParser(
        prog="perceptron",
        description="Learn what a perceptron does and sees. Start with: perceptron run 1",
    )
    parser.add_argument("--version", action="version", version=f"perceptron {_version()}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (book, tables, problems, exercises, grading, site):
        module.add_commands(commands)
    options = parser.parse_args(arguments)
    if "command" not in options:
        parser.print_help()
        return 0
    try:
        status = options.command(options) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `perceptron chapters | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130
    except (InputError, OSError) as error:  # any other is a bug of ours, and keeps its traceback
        print(f"perceptron: {printable(_in_words(error))}", file=sys.stderr)
        return 2


def _in_words(error: InputError | OSError) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def _version() -> str:
    try:
        return version("perceptron-from-scratch")
    except PackageNotFoundError:
        return "(not installed)"
