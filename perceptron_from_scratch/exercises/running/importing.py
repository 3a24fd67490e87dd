"""A learner's files as modules, which import each other and are completed by the library's.

The modules have built-in names of their own. Among them are `__import__`, and those of lent.py.
"""

import builtins
import re
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import PurePath
from types import ModuleType
from typing import Any

from ..assignment import EXTRA
from ..catalogue import EXERCISES, LEARNER_PACKAGE, PUBLIC, library
from ..results import Refused
from ..source import LIBRARY, Files
from . import lent
from .graft import library_function
from .limits import METER, STEP


class Importer:
    """`run` runs a file in its module, and `offer` gives the names of the package itself."""

    def __init__(
        self,
        files: Files,
        root: str,
        run: Callable[[str, ModuleType], None],
        offer: Callable[[], Mapping[str, Any]],
    ) -> None:
        self._files, self._root, self._run, self._offer = files, root, run, offer
        self._modules: dict[str, ModuleType] = {}
        self._displaced: dict[str, ModuleType] = {}
        self._builtins = {**_names_in_bodies(), **lent.NAMES, **vars(builtins)}
        self._builtins.update({"__import__": self._import, STEP: METER.step})
        self._builtins.update(exit=sys.exit, quit=sys.exit)
        # Why a name was never set, by module and name. The name "" stands for the whole file.
        self.failures: dict[tuple[str, str], BaseException] = {}

    def close(self) -> None:
        for module in self._modules.values():
            sys.modules.pop(module.__name__, None)
        sys.modules.update(self._displaced)

    def _import(
        self, name: str, scope: Any = None, _: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level:
            parents = scope["__package__"].split(".")
            name = ".".join(filter(None, [*parents[: len(parents) + 1 - level], name]))
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names:
            return builtins.__import__(name, None, None, names)
        if top == "numpy":
            raise Refused("Your code imports NumPy. Use plain Python: that is the exercise.")
        if top == LIBRARY.name:
            raise Refused(
                f"Your code imports {top}, which is the solution. "
                "Import from your own files, as in `from .vector import Vector`."
            )
        module = self.module(name)
        return module if names else self.module(top)

    def module(self, name: str) -> ModuleType:
        """One of the learner's modules, completed by the library's of the same name."""
        if name not in self._modules:
            if not self._exists(name):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            stem = name.replace(".", "/")
            path = f"{stem}.py" if f"{stem}.py" in self._files else f"{stem}/__init__.py"
            # Helpers beside the package get its prefix too, so that they displace nobody's module.
            inside = name.partition(".")[0] == LEARNER_PACKAGE
            module = ModuleType(name if inside else f"{LEARNER_PACKAGE}_{name}")
            module.__package__ = path.rpartition("/")[0].replace("/", ".")
            vars(module).update(_public_in(name), __builtins__=self._builtins)
            vars(module).update(__getattr__=partial(self._supply, name))
            if module.__name__ in sys.modules:
                self._displaced[module.__name__] = sys.modules[module.__name__]
            self._modules[name] = sys.modules[module.__name__] = module
            if path in self._files and name != LEARNER_PACKAGE:
                module.__file__ = str(PurePath(self._root, path))
                self._run(path, module)
        return self._modules[name]

    def _exists(self, name: str) -> bool:
        stem = name.replace(".", "/")
        return (
            name in (LEARNER_PACKAGE, f"{LEARNER_PACKAGE}.{EXTRA}")
            or re.fullmatch(rf"{LEARNER_PACKAGE}\._[a-z_]+", name) is not None  # for lent names
            or _library_module(name) is not None
            or any(path == f"{stem}.py" or path.startswith(f"{stem}/") for path in self._files)
        )

    def _supply(self, module: str, name: str) -> Any:
        """A name that is asked of one of the learner's modules, which does not define it."""
        if not name.startswith("__"):
            if self._exists(f"{module}.{name}"):
                return self.module(f"{module}.{name}")
            if module == LEARNER_PACKAGE and name in self._offer():
                return self._offer()[name]
            if module.startswith(f"{LEARNER_PACKAGE}.") and name in lent.NAMES:
                return lent.NAMES[name]
            if hasattr(_library_module(module), name):
                return getattr(_library_module(module), name)
            for unset in (name, ""):
                if failure := self.failures.get((self._modules[module].__name__, unset)):
                    raise failure
        if (module, name) == (LEARNER_PACKAGE, "__all__"):
            return list(PUBLIC)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _library_module(name: str) -> ModuleType | None:
    """The textbook's file that goes by this name in a workspace."""
    package, _, module = name.partition(".")
    found = getattr(library, module, None) if package == LEARNER_PACKAGE else None
    return found if isinstance(found, ModuleType) and not hasattr(found, "__path__") else None


def _public_in(name: str) -> dict[str, Any]:
    origin = getattr(_library_module(name), "__name__", None)
    return {n: thing for n, thing in PUBLIC.items() if getattr(thing, "__module__", "") == origin}


@cache
def _names_in_bodies() -> dict[str, Any]:
    """The globals that the installed library's exercises use, in case lent.py lags behind it."""
    names: dict[str, Any] = {}
    for exercise in EXERCISES:
        function = library_function(exercise.name)
        used = set(function.__code__.co_names) & set(function.__globals__)
        names |= {name: function.__globals__[name] for name in used - set(PUBLIC)}
    return names
