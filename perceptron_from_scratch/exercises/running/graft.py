"""Making the library's functions run a learner's code, for a while.

This is what gives follow-through marks: only the exercise being judged is the learner's.

The library's function object stays where it is, and its code is exchanged for a call of the
learner's. So `layer.activation is sigmoid` still holds, and every route to the library's answer,
however indirect, leads back to the learner's.
"""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from inspect import isgeneratorfunction
from typing import Any

from ..catalogue import LEARNER_PACKAGE, PUBLIC, library
from . import lent

Function = Callable[..., Any]
Members = Mapping[tuple[type, str], Any]  # what a learner added to the library's classes


def library_function(name: str) -> Any:
    """A function or `Class.method`, by its name."""
    return reduce(getattr, name.split("."), library)


def _forward(*arguments: Any, __function__: Function, **options: Any) -> Any:
    return __function__(*arguments, **options)


def _forward_lazily(*arguments: Any, __function__: Function, **options: Any) -> Iterator[Any]:
    yield from __function__(*arguments, **options)


class _Either:
    """A learner's helper method, whose name the library uses too. Each side sees its own."""

    def __init__(self, theirs: Any, ours: Any) -> None:
        self.theirs, self.ours = theirs, ours

    def __get__(self, instance: Any, owner: type) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        member = self.theirs if caller.startswith(LEARNER_PACKAGE) else self.ours
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member


class Graft:
    """The changes to the library that put some of a learner's functions in its place."""

    def __init__(self, functions: Mapping[str, Function], members: Members) -> None:
        self._changes: list[tuple[Any, str, Any]] = []
        for name, theirs in functions.items():
            ours = library_function(name)
            forward = _forward_lazily if isgeneratorfunction(ours) else _forward
            self._changes += [
                (ours, "__defaults__", None),
                (ours, "__kwdefaults__", {"__function__": theirs}),
                (ours, "__code__", forward.__code__),
            ]
        missing = {
            (PUBLIC[owner], name): member
            for owner, lent_members in lent.MEMBERS.items()
            for name, member in lent_members.items()
            if not hasattr(PUBLIC[owner], name)
        }
        for (kind, name), member in {**missing, **members}.items():
            clash = name in vars(kind)
            self._changes.append(
                (kind, name, _Either(member, vars(kind)[name]) if clash else member)
            )

    def apply(self) -> None:
        for owner, name, value in self._changes:
            setattr(owner, name, value)

    @contextmanager
    def applied(self) -> Iterator[None]:
        before = [
            vars(owner).get(name, self) if isinstance(owner, type) else getattr(owner, name)
            for owner, name, _ in self._changes
        ]
        self.apply()
        try:
            yield
        finally:
            for (owner, name, _), value in zip(self._changes, before):
                if value is self:
                    delattr(owner, name)
                else:
                    setattr(owner, name, value)
