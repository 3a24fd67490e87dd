"""The process in which learners' code runs. pool.py starts it, and sends it jobs.

It loads the checker once, and forks for each job, so that one learner cannot disturb the next.
When its input closes, however that comes about, it ends the job and removes the scratch folder.
Windows cannot fork, so there a worker does one job itself.

A job is sent as a pickle. The answer is lines of text: `STARTING` and an exercise's name, a result
in JSON, `null` once all is done, and `END` with the exit status. Any others are a crash report.

Its guards turn accidents into clear messages. They are not a sandbox.
"""

import faulthandler
import gc
import json
import os
import pickle
import select
import shutil
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..assignment import Examples
from ..catalogue import Exercise
from ..results import Refused, Result
from ..running.limits import CLOCK_SECONDS, CPU_SECONDS, MEGABYTES, METER
from ..running.listings import read_listings
from ..source import LIBRARY, Files
from ..suite import tests_for
from .checker import verdicts

_OS_CALLS = ("exec", "fork", "forkpty", "kill", "killpg", "posix_spawn", "spawn", "system")
_OTHER_PROCESSES = {"subprocess.Popen", *(f"os.{call}" for call in _OS_CALLS)}
_ANSWERS = (str(LIBRARY) + os.sep,)


STARTING = "starting "
END = "ended "


class Job(NamedTuple):
    files: Files
    exercises: Sequence[Exercise]
    seed: int
    examples: Examples
    only: str | None
    known: Sequence[Result] = ()  # from before a crash
    scratch: str = ""  # a folder for the worker to make, work in and remove


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    METER.in_a_worker = True
    read_listings()
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
        while True:
            job: Job = pickle.load(sys.stdin.buffer)
            for exercise in job.exercises:  # these are remembered from one job to the next
                if job.only in (None, exercise.name):
                    tests_for(exercise, job.seed, job.examples)
            status = 0
            try:
                os.mkdir(job.scratch, 0o700)
                if sys.platform != "win32" and hasattr(os, "fork"):
                    status = _fork(job)
                else:
                    return _work(job)
            finally:
                os.chdir(os.path.dirname(job.scratch))
                shutil.rmtree(job.scratch, ignore_errors=True)
            print(f"\n{END}{status}", flush=True)


if sys.platform != "win32":

    def _fork(job: Job) -> int:
        """Do the job in a child, unless our input closes first. Returns its exit status."""
        ended, child_alive = os.pipe()
        gc.freeze()  # or the child would copy all our memory, just to collect its garbage
        if not (child := os.fork()):
            try:
                _work(job)
            finally:
                os._exit(0)  # without waiting for any threads of the learner's
        try:
            os.close(child_alive)
            select.select([ended, sys.stdin], [], [])
        finally:
            os.close(ended)
            os.kill(child, signal.SIGKILL)
            _, status = os.waitpid(child, 0)
        return os.waitstatus_to_exitcode(status)


def _work(job: Job) -> None:
    """Write a line of JSON for each result. If the process dies, its last lines say where."""
    report = open(os.dup(1), "w", encoding="utf-8")  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.chdir(job.scratch)
    os.environ.update(dict.fromkeys(["HOME", "TMPDIR", "TEMP"], job.scratch))
    faulthandler.enable(report)
    _limit_resources(report)
    sys.addaudithook(_guard)

    def starting(name: str) -> None:
        """Set the backstops, for a loop inside Python itself and for code that only waits."""
        print(f"{STARTING}{name}", file=report, flush=True)
        faulthandler.dump_traceback_later(CLOCK_SECONDS, exit=True, file=report)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS + 1)

    files, exercises, seed, examples, only, known, _ = job
    for result in verdicts(files, exercises, seed, examples, only, known, starting):
        print(json.dumps(result), file=report, flush=True)
        if result.kind == "memory":
            return  # the rest get a fresh process
    print(json.dumps(None), file=report, flush=True)


def _guard(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _OTHER_PROCESSES:
        raise Refused(f"Your code starts or stops another program ({event}). No exercise needs to.")
    if event == "open" and METER.running and str(arguments[0]).startswith(_ANSWERS):
        raise Refused(f"Your code reads the files of {LIBRARY.name}, which is the solution.")


def _limit_resources(report: Any) -> None:
    if sys.platform != "win32":
        import resource

        faulthandler.register(signal.SIGPROF, report, chain=True)
        limits = {resource.RLIMIT_AS: MEGABYTES, resource.RLIMIT_FSIZE: 10, resource.RLIMIT_CORE: 0}
        for kind, megabytes in limits.items():
            with suppress(ValueError, OSError):  # macOS has no limit on memory
                resource.setrlimit(kind, (megabytes * 2**20, megabytes * 2**20))
