"""The process in which a learner's code runs. runner.py starts it, and reads what it writes.

Its guards turn accidents into clear messages. They are not a sandbox.
"""

import builtins
import faulthandler
import io
import json
import os
import random
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from .catalogue import find_exercise
from .causes import Refused
from .grafting import Learner
from .judging import collect, judge
from .results import MEGABYTES, PRINTED_CHARACTERS, SECONDS
from .source import LIBRARY

_OS_CALLS = ("exec", "fork", "forkpty", "kill", "killpg", "posix_spawn", "spawn", "system")
_OTHER_PROCESSES = {"subprocess.Popen", *(f"os.{call}" for call in _OS_CALLS)}


class _Printer(io.TextIOBase):
    """Takes the place of the screen, and keeps nothing."""

    printed = 0

    def write(self, text: str) -> int:
        self.printed += len(text) + 10  # so that endless short lines run out quickly too
        if self.printed > PRINTED_CHARACTERS:
            raise Refused("Your code prints far too much. Is a print inside an endless loop?")
        return len(text)


class _Keyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise Refused("Your code waits for typing, as input() does. Use the function's arguments.")

    readline = read


class _ImportGuard:
    @staticmethod
    def find_spec(name: str, path: Any, target: Any = None) -> None:
        if name == "numpy":
            raise Refused("Your code imports NumPy. Use plain Python: that is the exercise.")
        if name == LIBRARY.name:
            raise Refused(
                f"Your code imports {name}, which is the solution. "
                "Import from your own files, as in `from .vector import Vector`."
            )


def _refuse_processes(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _OTHER_PROCESSES:
        raise Refused(f"Your code starts or stops another program ({event}). No exercise needs to.")


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_AS: MEGABYTES, resource.RLIMIT_FSIZE: 10, resource.RLIMIT_CORE: 0}
        for kind, megabytes in limits.items():
            with suppress(ValueError, OSError):  # macOS has no limit on memory
                resource.setrlimit(kind, (megabytes * 2**20, megabytes * 2**20))


def main(results_path: str, workspace: str, seed: str, *names: str) -> NoReturn:
    """Judge the exercises in turn, writing a line of JSON for each."""
    learner = Learner(Path(workspace))
    work = [(exercise, collect(exercise, int(seed))) for exercise in map(find_exercise, names)]
    crash_log = os.dup(2)
    os.dup2(1, 2)
    faulthandler.enable(crash_log)

    for name in [name for name in sys.modules if name.partition(".")[0] == LIBRARY.name]:
        del sys.modules[name]
    sys.path[:] = [*sys.path[1:], workspace]  # the standard library, then the learner's files
    sys.meta_path.insert(0, _ImportGuard)
    sys.addaudithook(_refuse_processes)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    _limit_resources()

    with open(results_path, "w", encoding="utf-8") as results:
        for exercise, tests in work:
            sys.stdin, sys.stdout, sys.stderr = _Keyboard(), _Printer(), _Printer()
            random.seed(seed)
            # When time is up, this writes the running line's number and ends the process.
            faulthandler.dump_traceback_later(SECONDS, exit=True, file=crash_log)
            result = judge(learner, exercise, tests)
            print(json.dumps(result), file=results, flush=True)
            if "out of memory" in result.message:
                break  # the rest get a fresh process
    os._exit(0)  # without waiting for any threads of the learner's
