"""Small things that several commands share."""

import argparse
import sys
from time import monotonic
from typing import TypeAlias

from ..common import printable

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )


class _Progress:
    """A bar on standard error, with the time left. In a pipe or a log, it is written seldom."""

    def __init__(self) -> None:
        self.task = ""
        self.first, self.started, self.shown = 0, 0.0, 0.0

    def __call__(self, what: str, done: int, total: int) -> None:
        now, live = monotonic(), sys.stderr.isatty()
        fresh = what != self.task or done <= self.first
        if fresh:
            self.task, self.first, self.started, self.shown = what, done, now, now
        waited = now - self.started
        pause = 0.1 if live else min(max(1, waited / 2), 60)
        if done == total or (fresh and live) or now - self.shown >= pause:
            self.shown = now
            bar = f"{what:12} [{'#' * (30 * done // total):30}] {done}/{total}"
            if self.first < done < total and waited >= 1:
                bar += f", about {_duration(waited * (total - done) / (done - self.first))} left"
            ending = "\n" if done == total or not live else ""
            print(f"\r{bar:79}" if live else bar, end=ending, file=sys.stderr, flush=True)
        if done == total:
            self.task = ""


progress = _Progress()


def _duration(seconds: float) -> str:
    """Round, as an estimate should be.

    >>> _duration(0.2), _duration(200), _duration(9000)
    ('1 s', '3 min', '2.5 h')
    """
    if seconds < 100:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"


def print_list(title: str, items: list[str], most: int, rest: str) -> None:
    """The first few items under a title, if there are any. `rest` says where to find the others."""
    if items:
        more = [f"and {len(items) - most} more{rest}"] if len(items) > most else []
        print(f"{title} ({len(items)}):", *map(printable, items[:most]), *more, sep="\n  ")


def counting_number(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"needs a whole number, 1 or more, not {text!r}")
    return int(text)
