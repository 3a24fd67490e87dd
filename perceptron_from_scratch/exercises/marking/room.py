"""Keeping a submission in its own room. It may read Python's own files, and read and write in its
scratch folder. It opens no socket, and starts no program.

The interpreter sees to that on every system, and says why. On Linux, landlock.py has the kernel
see to it as well, which also holds against code that sets out to get round the interpreter.
"""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Any

from ..results import Refused
from ..source import LIBRARY, Files
from . import landlock

# Python's audit events, by what they do. Those that write give how many paths they begin with.
_READING = {"os.listdir", "os.scandir", "os.getxattr", "os.listxattr"}
_WRITING = {
    **dict.fromkeys(["os.mkdir", "os.remove", "os.rmdir", "os.truncate", "os.utime"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "os.chflags", "os.setxattr", "os.removexattr"], 1),
    **dict.fromkeys(["os.rename", "os.link", "os.symlink"], 2),
}
_OS_CALLS = ("exec", "fork", "kill", "posix_spawn", "spawn", "startfile", "system")
_NEVER = {
    ("subprocess.", "_posixsubprocess.", *(f"os.{call}" for call in _OS_CALLS)): (
        "starts or stops another program"
    ),
    ("socket.", "syslog."): "uses the network",
    ("ctypes.", "sqlite3.", "winreg.", "_winapi."): "reaches outside Python",
}
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


class _Forbidden(Refused, PermissionError):
    """The standard library, which may look at a file only to quote it, carries on without."""


def move_in(scratch: str, files: Files, user: int | None) -> None:
    """Confine this process, for good, to a folder that holds these files."""
    if user is not None and sys.platform != "win32":
        os.chown(scratch, user, user)
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    os.chdir(scratch)
    os.environ.update(dict.fromkeys(["HOME", "TMPDIR", "TEMP"], scratch))
    sys.dont_write_bytecode = True
    del sys.path[0]  # the library's folder. What is left is Python's own.
    room, pythons = os.path.realpath(scratch), [os.path.realpath(folder) for folder in sys.path]
    landlock.restrict(readable=pythons, writable=room)
    # If this fails, the fault is the machine's. Later, it would look like the learner's.
    Path(os.__file__).read_bytes()
    sys.addaudithook(partial(_guard, room, pythons))
    for name, data in files.items():
        try:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        except (OSError, ValueError):  # a name that this system refuses. It is run from memory.
            continue


def _guard(room: str, pythons: list[str], event: str, arguments: tuple[Any, ...]) -> None:
    if event.startswith("object."):  # grafting raises these by the thousand
        return
    if event == "open":
        _require(arguments[0], room, [] if arguments[2] & _WRITE_FLAGS else pythons, event)
    elif event in _READING or event in _WRITING:
        for path in arguments[: _WRITING.get(event, 1)]:
            _require(path or os.curdir, room, pythons if event in _READING else [], event)
    else:
        for events, deed in _NEVER.items():
            if event.startswith(events):
                raise Refused(f"Your code {deed} ({event}). No exercise needs to.")


def _require(given: Any, room: str, readable: list[str], event: str) -> None:
    if isinstance(given, int):  # a file that is open already
        return
    name = os.fsdecode(given)
    path = Path(os.path.realpath(name))
    if name == os.devnull or path.is_relative_to(room):
        return
    if path.is_relative_to(os.path.realpath(LIBRARY)):
        raise _Forbidden(f"Your code reads the files of {LIBRARY.name}, which is the solution.")
    # An open folder would let a later call name any file in it, without its path.
    is_pythons = "site-packages" not in path.parts and any(map(path.is_relative_to, readable))
    if not is_pythons or (event == "open" and path.is_dir()):
        raise _Forbidden(f"Your code uses {name!r}, outside its own folder. No exercise needs to.")
