"""The page as the screen of running code. There is no keyboard."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from . import send

PRINTED_LINES = 2_000
PRINTED_CHARACTERS = 200_000


class Stop(BaseException):
    """Why a reader's code cannot go on. `except Exception` does not swallow it."""


@contextmanager
def screen() -> Iterator[None]:
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = sys.stdout = sys.stderr = _Terminal()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


class _Terminal(io.TextIOBase):
    lines = characters = 0

    def write(self, text: str) -> int:
        self.lines += text.count("\n")
        self.characters += len(text) + 10  # so that endless short pieces run out quickly too
        if self.lines > PRINTED_LINES or self.characters > PRINTED_CHARACTERS:
            raise Stop("This prints more than the page can show. Is a print in an endless loop?")
        if text:
            send(printed=text)
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        raise Stop("A page cannot wait for typing, as input() does. Put the value in the code.")

    readline = read
