"""A twin of the textbook, for a learner's code to be set into for good.

Its functions are the library's code, looking up the twin's names. Its classes are subclasses of
the library's. So the library stays right, and takes the twin's objects as it takes its own.
"""

import sys
from dataclasses import is_dataclass
from types import FunctionType
from typing import Any

from ..catalogue import LEARNER_PACKAGE, PUBLIC, TEXTBOOK, library

# Python would try a subclass's own version of these first, and all that they do is refuse.
_INHERITED = ("__rsub__", "__rmatmul__")


def twin_library() -> dict[str, Any]:
    """The twin's public names."""
    twins = _Twins()
    return {name: twins.of(thing) for name, thing in PUBLIC.items()}


class _Twins:
    def __init__(self) -> None:
        modules = [getattr(library, name) for name in TEXTBOOK]
        self._twins: dict[Any, Any] = {}
        self._scopes: dict[str, dict[str, Any]] = {module.__file__: {} for module in modules}
        self._originals: dict[int, Any] = {}
        for module in modules:
            scope = self._scopes[module.__file__]
            scope.update({name: self.of(thing) for name, thing in vars(module).items()})
            scope["__name__"] = f"twin of {module.__name__}"

    def of(self, thing: Any) -> Any:
        """Its twin, if it needs one. Plain records and exceptions are shared."""
        if isinstance(thing, property):
            return property(self.of(thing.fget))
        if not isinstance(thing, (FunctionType, type)):
            return thing
        if thing not in self._twins:
            twin = self._class(thing) if isinstance(thing, type) else self._function(thing)
            self._twins[thing], self._originals[id(twin)] = twin, thing
        return self._twins[thing]

    def original_of(self, thing: Any) -> Any:
        return self._originals.get(id(thing), thing)

    def _function(self, ours: FunctionType) -> FunctionType:
        if (scope := self._scopes.get(ours.__code__.co_filename)) is None:
            return ours
        defaults = tuple(map(self.of, ours.__defaults__ or ()))
        twin = FunctionType(ours.__code__, scope, ours.__name__, defaults, ours.__closure__)
        twin.__kwdefaults__, twin.__qualname__ = ours.__kwdefaults__, ours.__qualname__
        twin.__module__ = LEARNER_PACKAGE
        return twin

    def _class(self, ours: type) -> type:
        is_ours = getattr(sys.modules[ours.__module__], "__file__", "") in self._scopes
        if not is_ours or not (is_dataclass(ours) or ours.__name__ in ("Vector", "Matrix")):
            return ours
        members = {
            name: self.of(member)
            for name, member in vars(ours).items()
            if isinstance(member, (FunctionType, property)) and name not in _INHERITED
        }
        if is_dataclass(ours):
            members["__eq__"] = _equal_fields
        if "activation" in getattr(ours, "__dataclass_fields__", ()):
            members["activation"] = _Activation(self)
        members.update(__module__=LEARNER_PACKAGE, __doc__=ours.__doc__, __slots__=())
        members["_original"] = ours
        parents = [self.of(base) for base in ours.__bases__ if self.of(base) is not base]
        return _TwinClass(ours.__name__, (ours, *parents), members)


class _TwinClass(type):
    """The twin takes the library's objects too, such as the Vectors of a table."""

    def __instancecheck__(cls, instance: Any) -> bool:
        original = vars(cls).get("_original")
        return isinstance(instance, original) if original else super().__instancecheck__(instance)


def _equal_fields(self: Any, other: Any) -> Any:
    same_kind = getattr(other, "_original", type(other)) is self._original
    return vars(self) == vars(other) if same_kind else NotImplemented


class _Activation:
    """A layer's activation. The library knows one by its identity, so it is shown its own."""

    def __init__(self, twins: _Twins) -> None:
        self._twins = twins

    def __set__(self, layer: Any, activation: Any) -> None:
        vars(layer)["activation"] = self._twins.original_of(activation)

    def __get__(self, layer: Any, owner: type) -> Any:
        ours = PUBLIC["sigmoid"] if layer is None else vars(layer)["activation"]
        caller = sys._getframe(1).f_globals.get("__name__", "")
        return ours if caller.startswith(library.__name__) else self._twins.of(ours)
