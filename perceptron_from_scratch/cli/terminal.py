"""Small things that several commands share."""

import argparse
import sys
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )


def progress(what: str, done: int, total: int) -> None:
    """A bar on standard error. In a pipe or a log, only the finished bar is written."""
    live = sys.stderr.isatty()
    if live or done == total:
        bar = f"{what:12} [{'#' * (30 * done // total):30}] {done}/{total}"
        print("\r" * live + bar, end="\n" * (done == total), file=sys.stderr, flush=True)


def print_list(title: str, items: list[str], most: int, rest: str) -> None:
    """The first few items under a title, if there are any. `rest` says where to find the others."""
    if items:
        more = [f"and {len(items) - most} more{rest}"] * (len(items) > most)
        print(f"{title} ({len(items)}):", *items[:most], *more, sep="\n  ")


def counting_number(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"needs a whole number, 1 or more, not {text!r}")
    return int(text)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
