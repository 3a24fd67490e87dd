"""The process in which learners' code runs. pool.py starts it, and sends it jobs.

It loads the checker once, and forks for each job, so that one learner cannot disturb the next.
When its input closes, however that comes about, it ends the job and removes the scratch folder.
Windows cannot fork, so there a worker does one job itself.

A job is sent as a pickle. The answer is lines of text: `STARTING` and an exercise's name, a result
in JSON, `null` once all is done, and `END` with the exit status. Any others are a crash report.

A job cannot open the library's files, so whatever it needs of them is read before it begins.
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
from contextlib import suppress

from ..catalogue import EXERCISES
from ..running.limits import METER
from ..running.listings import read_listings
from ..suite import suite_of, tests_for
from . import landlock
from .backstops import Backstops
from .checker import Job, verdicts
from .room import move_in

STARTING = "starting "
END = "ended "


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    METER.in_a_worker = True
    gc.set_threshold(50_000)  # a job is short, and looking for garbage would be a tenth of it
    _prepare()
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


def _prepare() -> None:
    landlock.version()
    read_listings()
    for exercise in EXERCISES:
        suite_of(exercise)


def _work(job: Job) -> None:
    """Write a line of JSON for each result. If the process dies, its last lines say where."""
    report = open(os.dup(1), "w", encoding="utf-8")  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    faulthandler.enable(report)
    backstops = Backstops(report)
    try:
        move_in(job.scratch, job.files, job.user)
    except OSError as error:
        return print(error, file=report, flush=True)

    def starting(name: str) -> None:
        print(f"{STARTING}{name}", file=report, flush=True)
        backstops.reset()

    for result in verdicts(job, starting):
        print(json.dumps(result), file=report, flush=True)
        if result.kind == "memory":
            return  # the rest get a fresh process
    print(json.dumps(None), file=report, flush=True)
