"""Checking a workspace from outside, so that nothing the learner's code does can stop the check."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic

from .catalogue import Exercise
from .causes import place
from .results import SECONDS, Result
from .source import LIBRARY, source_files

_START = (
    "import sys; sys.path[0] = sys.argv.pop(1); "
    f"from {LIBRARY.name}.exercises.worker import main; main(*sys.argv[1:])"
)
_PASSED_ON = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # Python itself may need these to start


def check(
    workspace: Path, exercises: Sequence[Exercise], seed: int = 0, stop: Event | None = None
) -> list[Result]:
    """A result for every exercise. Setting `stop` interrupts the check, as Ctrl-C would."""
    workspace = workspace.resolve()
    results: list[Result] = []
    while remaining := exercises[len(results) :]:
        finished, crash_log = _run_worker(workspace, remaining, seed, stop or Event())
        results += finished
        timed_out = crash_log.startswith("Timeout")
        # A crash counts against an exercise only if it had the process to itself.
        if len(finished) < len(remaining) and (timed_out or not finished):
            results.append(_unfinished(workspace, remaining[len(finished)], crash_log, timed_out))
    return results


def _run_worker(
    workspace: Path, exercises: Sequence[Exercise], seed: int, stop: Event
) -> tuple[list[Result], str]:
    """The results that one process gets through, and what it wrote as it died."""
    names = [exercise.name for exercise in exercises]
    with TemporaryDirectory(prefix="perceptron-", ignore_cleanup_errors=True) as folder:
        results, crash_log, scratch = (Path(folder, name) for name in ("results", "log", "scratch"))
        scratch.mkdir()
        environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        environment |= dict.fromkeys(["HOME", "TMPDIR", "TEMP"], str(scratch))
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        # -S leaves out installed packages, and -B writes nothing into the workspace.
        command = [sys.executable, "-S", "-B", "-W", "ignore", "-c", _START, str(LIBRARY.parent)]
        with crash_log.open("wb") as log:
            process = subprocess.Popen(
                [*command, str(results), str(workspace), str(seed), *names],
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )
        try:
            in_time = _wait(process, results, stop)
        finally:
            _kill(process)
        return _parse(_read(results), names), _read(crash_log) if in_time else "Timeout"


def _wait(process: "subprocess.Popen[bytes]", results: Path, stop: Event) -> bool:
    """The worker keeps its own time. This is the backstop, should it go long without a result."""
    written, deadline = "", monotonic() + SECONDS + 15
    while process.poll() is None and not stop.wait(0.01) and monotonic() < deadline:
        if written != (written := _read(results)):
            deadline = monotonic() + SECONDS + 15
    if stop.is_set():
        raise KeyboardInterrupt
    return process.poll() is not None


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def _parse(text: str, names: list[str]) -> list[Result]:
    results = []
    with suppress(ValueError, TypeError):  # the last line may be cut short
        for line, name in zip(text.splitlines(), names):
            if (result := Result(*json.loads(line))).name != name:
                break
            results.append(result)
    return results


def _unfinished(workspace: Path, exercise: Exercise, crash_log: str, timed_out: bool) -> Result:
    frames: list[tuple[str, int | None]] = []
    for escaped, line in re.findall(r'File "(.*)", line (\d+)', crash_log):  # innermost first
        for path in source_files(workspace):
            if str(path).encode("ascii", "backslashreplace").decode() == escaped:
                frames.insert(0, (str(path), int(line)))
    location = place(workspace, frames) or exercise.file
    if timed_out:
        why = f"Still running here after {SECONDS} seconds. Is this an endless loop?"
        return Result(exercise.name, "timeout", f"{location}\n{why}")
    why = "Python stopped without an answer, as it does after os._exit() or a crash."
    return Result(exercise.name, "error", f"{location}\n{why}")
