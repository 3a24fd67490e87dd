"""Checking a workspace from outside, so that nothing the learner's code does can stop the check."""

import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import gettempdir
from threading import Event, Thread

from ..assignment import NO_EXAMPLES, Examples
from ..catalogue import Exercise
from ..handout.migration import read_work
from ..results import Place, Result, result_from_json
from ..running.limits import CPU_SECONDS, ENDLESS
from ..source import LIBRARY, Files, place
from .checker import Job
from .worker import END, STARTING

_START = (
    "import sys; sys.path[0] = sys.argv[1]; "
    f"from {LIBRARY.name}.exercises.marking.worker import main; main()"
)
_PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # Python itself may need these to start
_POLL_SECONDS = 0.05
_SILENT_SECONDS = 900  # a worker stops itself long before this, on however busy a machine


def check(
    work: Path | Files,
    exercises: Sequence[Exercise],
    seed: int = 0,
    stop: Event | None = None,
    *,
    examples: Examples = NO_EXAMPLES,
    only: str | None = None,
) -> list[Result]:
    """A result for every exercise, or the one named. Setting `stop` interrupts, as Ctrl-C would."""
    with Checker() as checker:
        return checker.check(work, exercises, seed, stop, examples=examples, only=only)


class Checker:
    """Makes many checks cheap, by keeping its workers until its `with` block ends.

    Any number of threads may use it at once. Run as root, it can be given the id of a `user` to
    run the learners' code as, who needs to be able to read only Python's own files.
    """

    def __init__(self, user: int | None = None) -> None:
        self._user = user
        self._idle: list[_Worker] = []

    def __enter__(self) -> "Checker":
        return self

    def __exit__(self, *error: object) -> None:
        while self._idle:
            self._idle.pop().close()

    def check(
        self,
        work: Path | Files,
        exercises: Sequence[Exercise],
        seed: int = 0,
        stop: Event | None = None,
        *,
        examples: Examples = NO_EXAMPLES,
        only: str | None = None,
    ) -> list[Result]:
        files = read_work(work) if isinstance(work, Path) else dict(work)
        job = Job(files, tuple(exercises), seed, dict(examples), only, self._user)
        while True:
            job, is_done = _after(job, self._answer(job, stop or Event()))
            if is_done:
                results = {result.name: result for result in job.known}
                return [results[e.name] for e in exercises if only in (None, e.name)]

    def _answer(self, job: Job, stop: Event) -> list[str]:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = _Worker()
        try:
            return list(worker.answer(job, stop))
        finally:
            self._idle.append(worker) if worker.is_ready else worker.close()


def _after(job: Job, lines: list[str]) -> tuple[Job, bool]:
    """The job with the results that one process got through, and whether that is all of them."""
    started = [line.removeprefix(STARTING) for line in lines if line.startswith(STARTING)]
    if not started and "null" not in lines:
        said = [line for line in lines if line and not line.startswith(END)]
        raise OSError(" ".join(["The checker could not start.", *said[-1:]]))
    results = {result.name: result for result in job.known}
    for line in lines:
        with suppress(ValueError, TypeError):
            result = result_from_json(line)
            results[result.name] = result
    if "null" not in lines:
        last = next((e for e in job.exercises if e.name == started[-1]), None)
        if last is None:
            job = job._replace(find_loops=False)
        elif last.name in results:  # its mark was settled, so it only goes without feedback
            results[last.name] = results[last.name]._replace(draft=False)
        # A crash counts against an exercise only if it had the process to itself.
        elif (result := _unfinished(job.files, last, lines)).limit or len(set(started)) == 1:
            results[last.name] = result
    return job._replace(known=list(results.values())), "null" in lines


class _Worker:
    """One process of worker.py."""

    def __init__(self) -> None:
        environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        # -S leaves out installed packages. A group of its own does not hear Ctrl-C.
        self._process = subprocess.Popen(
            [sys.executable, "-S", "-W", "ignore", "-c", _START, str(LIBRARY.parent)],
            env=environment | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._scratch = os.path.join(gettempdir(), f"perceptron-{os.urandom(8).hex()}")
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self.is_ready = False
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        if self._process.stdout:
            with self._process.stdout as lines:
                for line in lines:
                    self._lines.put(line.decode("utf-8", "replace").rstrip("\r\n"))
        self._lines.put(None)

    def answer(self, job: Job, stop: Event) -> Iterator[str]:
        """The worker keeps its own time. Should it fall silent for longer, it is given up."""
        self.is_ready, waited = False, 0.0
        with suppress(OSError):  # if it has died, what it wrote says why
            if self._process.stdin:
                pickle.dump(job._replace(scratch=self._scratch), self._process.stdin)
                self._process.stdin.flush()
        while not self.is_ready:
            if stop.is_set():
                raise KeyboardInterrupt
            try:
                line, waited = self._lines.get(timeout=_POLL_SECONDS), 0.0
            except Empty:
                if (waited := waited + _POLL_SECONDS) < _SILENT_SECONDS:
                    continue
                yield "Timeout"
                return
            if line is None:
                return
            self.is_ready = line.startswith(END)
            yield line

    def close(self) -> None:
        with suppress(OSError):
            if self._process.stdin:
                self._process.stdin.close()
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(0.5)  # for it to end its child, which is tidier
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)


def _unfinished(files: Files, exercise: Exercise, lines: list[str]) -> Result:
    """The result for the exercise on which a process died, going by its last words."""
    escaped = {str(Path(p)).encode("ascii", "backslashreplace").decode(): p for p in files}
    frames = re.findall(r'File "(.*)", line (\d+)', "\n".join(lines))  # innermost first
    places = [place(files, escaped[file], int(line)) for file, line in frames if file in escaped]
    location = places[0] if places else Place(exercise.file)
    if any(line.startswith("Timeout") for line in lines):
        why = ENDLESS.format("some minutes")
    elif f"{END}{-getattr(signal, 'SIGPROF', 1000)}" in lines:
        why = ENDLESS.format(f"{CPU_SECONDS} seconds of work")
    else:
        why = "Python stopped without an answer, as it does after os._exit() or a crash."
        return Result(exercise.name, "error", f"{location}\n{why}", "crash", location)
    return Result(exercise.name, "timeout", f"{location}\n{why}", "limit", location)
