"""Making the library's functions run a learner's code, for a while.

This is what gives follow-through marks: only the exercise being judged is the learner's.

The library's function object stays where it is, and its code is exchanged for a call of the
learner's. So `layer.activation is sigmoid` still holds, and every route to the library's answer,
however indirect, leads back to the learner's.
"""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from inspect import isgeneratorfunction
from typing import Any, NoReturn

from ..catalogue import LEARNER_PACKAGE, PUBLIC
from ..results import Refused

Function = Callable[..., Any]


_ABSENT = object()
_FINDERS_OF_WEIGHTS = (
    *("train_perceptron", "perceptron_epochs", "training_steps", "separate"),
    *("train_network", "training_epochs", "gradients"),
    *("train_multiclass", "multiclass_epochs", "train_softmax", "softmax_epochs"),
)


def library_function(name: str, public: Mapping[str, Any] = PUBLIC) -> Any:
    """A function or `Class.method`, by its name."""
    owner, _, method = name.partition(".")
    return getattr(public[owner], method) if method else public[owner]


def _forward(*arguments: Any, __function__: Any, **options: Any) -> Any:
    if not callable(__function__):  # such as a singledispatchmethod
        return __function__.__get__(arguments[0])(*arguments[1:], **options)
    return __function__(*arguments, **options)


def _forward_lazily(*arguments: Any, __function__: Function, **options: Any) -> Iterator[Any]:
    yield from __function__(*arguments, **options)


def _refuse(name: str, /, *arguments: Any, **options: Any) -> NoReturn:
    raise Refused(
        f"Your code calls {name}, which earns nothing in a puzzle. The library would be finding "
        "the weights, and the puzzle is to work them out yourself."
    )


class _Either:
    """A learner's helper method, whose name the library uses too. Each side sees its own."""

    def __init__(self, theirs: Any, ours: Any) -> None:
        self.theirs, self.ours = theirs, ours

    def __get__(self, instance: Any, owner: type) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        member = self.theirs if caller.startswith(LEARNER_PACKAGE) else self.ours
        return member.__get__(instance, owner) if hasattr(member, "__get__") else member


class Graft:
    """Changes to the library, and to the names that a learner's code sees."""

    def __init__(self, members: Mapping[tuple[type, str], Any] | None = None) -> None:
        self._changes: list[tuple[Any, str, Any, Any]] = []  # owner, name, before, after
        for (owner, name), member in (members or {}).items():
            self.add(owner, name, member)

    def replace(self, ours: Any, theirs: Function) -> None:
        forward: Any = _forward_lazily if isgeneratorfunction(ours) else _forward
        self._changes += [
            (ours, "__defaults__", ours.__defaults__, None),
            (ours, "__kwdefaults__", ours.__kwdefaults__, {"__function__": theirs}),
            (ours, "__code__", ours.__code__, forward.__code__),
        ]

    def bar_training(self, public: Mapping[str, Any] = PUBLIC) -> None:
        """Refuse the functions that would solve a puzzle for the learner."""
        for name in _FINDERS_OF_WEIGHTS:
            self.replace(public[name], partial(_refuse, name))

    def add(self, owner: Any, name: str, theirs: Any) -> None:
        """Give a class a learner's own member, or a module a name."""
        homes = owner.__mro__[:-1] if isinstance(owner, type) else [owner]
        ours = [vars(home)[name] for home in homes if name in vars(home)]
        member = _Either(theirs, ours[0]) if ours else theirs
        self._changes.append((owner, name, vars(owner).get(name, _ABSENT), member))

    def apply(self) -> None:
        for owner, name, _, after in self._changes:
            setattr(owner, name, after)

    @contextmanager
    def applied(self) -> Iterator[None]:
        self.apply()
        try:
            yield
        finally:
            for owner, name, before, _ in self._changes:
                if before is _ABSENT:
                    delattr(owner, name)
                else:
                    setattr(owner, name, before)
