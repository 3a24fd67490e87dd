"""Asking Linux to confine this process. Any user may, where the kernel has Landlock switched on.

The numbers are from <linux/landlock.h>. Each version of Landlock knows more kinds of access.
"""

import os
import struct
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NO_NEW_PRIVILEGES = 38
_WRITE_FILE, _READ_FILE, _READ_FOLDER = 1 << 1, 1 << 2, 1 << 3
_EXECUTE_AND_DEVICES = 1 << 0 | 1 << 6 | 1 << 11
_KINDS_OF_FILE_ACCESS = {1: 13, 2: 14, 3: 15, 4: 15}  # by version. Later ones have 16.
_TCP = 0b11  # binding and connecting, from version 4
_OTHER_PROCESSES = 0b11  # their abstract sockets, and signals to them, from version 6

# Python's own modules load shared libraries from these.
_SYSTEM = ["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"]
_FILES = {
    "/etc/ld.so.cache": _READ_FILE,
    "/dev/urandom": _READ_FILE,
    os.devnull: _READ_FILE | _WRITE_FILE,
}


@cache
def version() -> int:
    """Landlock's version here, or 0 if there is none."""
    with suppress(ImportError, OSError, AttributeError):  # Python may be built without ctypes
        if sys.platform == "linux":
            return _call("syscall", _CREATE_RULESET, 0, 0, 1)
    return 0


def restrict(readable: Sequence[str], writable: str) -> None:
    """From now on, only these folders can be used. Without Landlock, nothing is done."""
    if sys.platform != "linux" or not version():
        return
    everything = (1 << _KINDS_OF_FILE_ACCESS.get(version(), 16)) - 1
    network, scopes = _TCP if version() >= 4 else 0, _OTHER_PROCESSES if version() >= 6 else 0
    handled = struct.pack("=QQQ", everything, network, scopes)
    rules = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    libraries = [f"{sys.base_prefix}/lib", *os.environ.get("LD_LIBRARY_PATH", "").split(":")]
    folders = filter(os.path.isdir, [*readable, *_SYSTEM, *libraries])
    allowed = _FILES | dict.fromkeys(folders, _READ_FILE | _READ_FOLDER)
    allowed[writable] = everything & ~_EXECUTE_AND_DEVICES
    for path, access in allowed.items():
        with suppress(FileNotFoundError, PermissionError):
            # It stays open, as some network file systems would otherwise forget the rule.
            rule = struct.pack("=Qi", access, os.open(path, os.O_PATH))
            _call("syscall", _ADD_RULE, rules, 1, rule, 0)
    _call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    _call("syscall", _RESTRICT_SELF, rules, 0)
    os.close(rules)


def _call(function: str, *arguments: int | bytes) -> int:
    import ctypes

    given: list[Any] = [ctypes.c_long(a) if isinstance(a, int) else a for a in arguments]
    answer: int = getattr(ctypes.CDLL(None, use_errno=True), function)(*given)
    if answer < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return answer
