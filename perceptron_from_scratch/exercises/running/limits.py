"""Limits on the work that a learner's code does, so that a busy machine gives the same mark.

The code counts its own steps: a call of `STEP` is compiled into each loop and function. Unlike a
trace function, that costs the library nothing, and still stops a loop with a bare `except` in it.
"""

import __future__

import ast
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic, process_time
from types import CodeType
from typing import Any, NoReturn

from ..results import Refused
from ..source import is_inert

STEPS = 500_000  # turns of a loop, and calls, for each input. Right answers take a few thousand.
PRINTED_CHARACTERS = 1_000_000  # for each input
CPU_SECONDS = 4  # for each exercise. A right answer takes a few hundredths of one.
WAITING_SECONDS = 30  # for each exercise: for code that sleeps or blocks, and so does no work
MEGABYTES = 512

STEP = "__step__"
KEPT_CHARACTERS = 2000
ENDLESS = "Still running here after {}. Is this an endless loop?"

# In a browser, process_time is only the time on the clock, and it overflows after 36 minutes.
seconds_worked = monotonic if sys.platform == "emscripten" else process_time


def compile_counting(
    statements: list[ast.stmt], filename: str, nodes: list[ast.AST] | None = None
) -> CodeType:
    """Compile these so that they call `STEP` in every turn of a loop, and every function.

    Annotations are left as text, so that they can name what a file no longer has. A caller who
    has listed all their `nodes` already saves most of the time by giving them.
    """
    tree = ast.Module(statements, [])
    added: list[tuple[list[Any], int]] = []
    for node in nodes or ast.walk(tree):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step_at(node.iter))
            added.append((node.ifs, 0))
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            position = int(is_inert(node.body[0]))  # a docstring must stay first
            node.body.insert(position, ast.copy_location(ast.Expr(_step_at(node)), node))
            added.append((node.body, position))
    try:
        code: CodeType = compile(tree, filename, "exec", __future__.annotations.compiler_flag)
        return code
    finally:
        for siblings, position in added:
            del siblings[position]


def _step_at(node: ast.stmt | ast.expr) -> ast.expr:
    at: Any = {"lineno": node.lineno, "col_offset": node.col_offset}
    return ast.Call(ast.Name(STEP, ast.Load(), **at), [], [], **at)


class Meter:
    """Counts steps and printing while `limited` is in force. At other times nothing is limited."""

    def __init__(self) -> None:
        self.running = False
        self.in_a_worker = False  # where no KeyboardInterrupt comes from the keyboard
        self.printed = ""
        self._steps, self._allowed, self._deadline = 0, inf, inf
        self._characters = 0
        self._exhausted: Refused | None = None

    def start_exercise(self) -> None:
        self._deadline = seconds_worked() + CPU_SECONDS

    @contextmanager
    def limited(self, steps: int = STEPS) -> Iterator[None]:
        """Run the learner's code with a fresh allowance, no keyboard, and its printing kept."""
        outer = dict(vars(self)) if self.running else None  # a function is importing a file
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = sys.stdout = sys.stderr = _Terminal(self)
        self._steps, self._allowed, self._characters, self._exhausted = 0, steps, 0, None
        self.running, self.printed = True, ""
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            exhausted, self.running, self._allowed = self._exhausted, False, inf
            if outer:
                vars(self).update(outer)
            if exhausted:  # even if the code caught it
                raise exhausted

    def step(self) -> bool:
        self._steps += 1
        if self._steps > self._allowed:
            self.stop_endless(f"{STEPS:,} steps")
        if not self._steps % 1024 and self.running and seconds_worked() > self._deadline:
            self.stop_endless(f"{CPU_SECONDS} seconds of work")
        return True

    def write(self, text: str) -> None:
        self.printed += text[: KEPT_CHARACTERS - len(self.printed)]
        self._characters += len(text) + 10  # so that endless short lines run out quickly too
        if self._characters > PRINTED_CHARACTERS:
            message = "Your code prints far too much. Is a print inside an endless loop?"
            self._stop(Refused(message, "limit"))

    def stop_endless(self, after: str) -> NoReturn:
        self._stop(Refused(ENDLESS.format(after), "limit", "timeout"))

    def _stop(self, exhausted: Refused) -> NoReturn:
        self._exhausted, self._allowed = self._exhausted or exhausted, 0
        raise self._exhausted


class _Terminal(io.TextIOBase):
    """Takes the place of the screen and the keyboard."""

    encoding = "utf-8"

    def __init__(self, meter: Meter) -> None:
        self._meter = meter

    def write(self, text: str) -> int:
        self._meter.write(text)
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        raise Refused("Your code waits for typing, as input() does. Use the function's arguments.")

    readline = read

    def reconfigure(self, **settings: Any) -> None:
        """It takes any text as it is."""


METER = Meter()
