"""Undoing what a learner's code does to the things that it shares with other code."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from operator import is_
from typing import Any


class SharedState:
    """Modules and classes, whose functions are put back if they have been replaced."""

    def __init__(self) -> None:
        self._first_seen: dict[Any, dict[str, Any]] = {}

    def watch(self, owner: Any) -> None:
        if owner not in self._first_seen:
            self._first_seen[owner] = dict(vars(owner))

    @contextmanager
    def restored(self) -> Iterator[None]:
        before = {owner: dict(vars(owner)) for owner in self._first_seen}
        depth = sys.getrecursionlimit()
        try:
            yield
        finally:
            sys.setrecursionlimit(depth)
            for owner, members in (self._first_seen | before).items():
                now = vars(owner)
                if len(now) == len(members) and all(map(is_, now.values(), members.values())):
                    continue  # the usual case, quickly
                for name, old in members.items():
                    if now.get(name) is not old and (callable(old) or owner is math):
                        setattr(owner, name, old)
