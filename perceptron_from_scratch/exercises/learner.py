"""Loading a learner's files, to get their exercises and the helpers that those use.

A file is run a statement at a time, so that one which fails costs only the functions that need
it. In it, the names of the library's classes and of the exercises stand for the library's own
objects, and the learner's definitions are set aside for grafting.py. Every other name that the
learner defines stays theirs, whatever the library has come to mean by it.
"""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import copy
from functools import cache, partial
from pathlib import PurePath
from types import ModuleType
from typing import Any, NoReturn

from . import lent
from .assignment import EXTRA
from .catalogue import EXERCISES, LEARNER_PACKAGE, Exercise
from .editions import HANDED_OUT
from .grafting import PUBLIC, Function, Graft, library, library_function
from .limits import METER, STEP, compile_counting
from .outside import TopLevel, bound_by
from .results import Refused
from .source import LIBRARY, Files, is_inert, place


class Learner:
    """One workspace's code. Use it in a `with` block, which takes its modules away afterwards."""

    def __init__(self, files: Files, exercises: Sequence[Exercise], root: str = "") -> None:
        self.files, self.exercises = files, exercises
        self.notes: dict[str, str] = {}  # by file
        self.paths = {str(PurePath(root, path)): path for path in files}  # by filename
        self._root = root
        self._modules: dict[str, ModuleType] = {}
        self._displaced: dict[str, ModuleType] = {}
        self._functions: dict[str, Function] = {}
        self._members: dict[tuple[type, str], Any] = {}
        self._failures: dict[tuple[str, str], BaseException] = {}  # by module, and unset name
        self._builtins = {**_names_in_bodies(), **lent.NAMES, **vars(builtins)}
        self._builtins.update({"__import__": self._import, STEP: METER.step})
        self._builtins.update(exit=sys.exit, quit=sys.exit)
        self.tree = cache(self._parse)
        METER.start_exercise()

    def __enter__(self) -> "Learner":
        return self

    def __exit__(self, *error: object) -> None:
        for module in self._modules.values():
            sys.modules.pop(module.__name__, None)
        sys.modules.update(self._displaced)

    def function(self, exercise: Exercise) -> Function:
        """The learner's function or, if there is none, one that raises the reason."""
        module = self.module(f"{LEARNER_PACKAGE}.{exercise.module}").__name__
        owner = exercise.name.partition(".")[0]
        failure = self._failures.get((module, "")) or self._failures.get((module, owner))
        if exercise.file not in self.files:
            failure = Refused(f"{exercise.file} is missing.")
        missing = Refused(
            f"{exercise.file} does not define {exercise.name}. "
            "Has its name or its indentation changed?"
        )
        return self._functions.get(exercise.name) or partial(_raise, failure or missing)

    def graft(self, exercises: Collection[Exercise], **others: Function) -> Graft:
        for module in dict.fromkeys(exercise.module for exercise in [*EXERCISES, *self.exercises]):
            self.module(f"{LEARNER_PACKAGE}.{module}")  # any of them may add helper methods
        functions = {e.name: self.function(e) for e in exercises if e.module != EXTRA}
        return Graft(functions | others, self._members)

    def names(self) -> dict[str, Any]:
        """What `my_perceptron` offers: the library's public names, and any extra exercises."""
        return {**PUBLIC, **{e.name: self.function(e) for e in self.exercises if e.module == EXTRA}}

    def first_cause(self, error: BaseException) -> BaseException:
        """A name is undefined if the line that sets it failed, and then that is what to report."""
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, NameError) and frames:
            module = frames[-1].f_globals.get("__name__", "")
            failures = [self._failures.get((module, name or "")) for name in (error.name, "*")]
            return failures[0] or failures[1] or error
        return error

    def where(self, error: BaseException) -> str:
        """The last of the learner's lines on the way to an error. Empty if there is none."""
        lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 1))
        theirs = [(self.paths[file], line) for file, line in lines if file in self.paths]
        return place(self.files, *theirs[-1]) if theirs else ""

    def _parse(self, path: str) -> ast.Module:
        source, filename = self.files[path], str(PurePath(self._root, path))
        try:
            compile(source, filename, "exec")  # some syntax errors show only in the whole file
        except (SyntaxError, ValueError):
            if b"\0" not in source and "\ufffd" not in source.decode("utf-8", "replace"):
                raise
            note = (
                f"{path} is not saved as UTF-8 (it may be UTF-16, which Notepad calls Unicode), "
                "so Python cannot read it. Choose Save As, with the encoding UTF-8."
            )
            self.notes[path] = note
            raise Refused(note) from None
        return ast.parse(source, filename)

    # Importing. The learner's modules have built-in names of their own, `__import__` among them.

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
            path = f"{stem}.py" if f"{stem}.py" in self.files else f"{stem}/__init__.py"
            # Helpers beside the package get its prefix too, so that they displace nobody's module.
            inside = name.partition(".")[0] == LEARNER_PACKAGE
            module = ModuleType(name if inside else f"{LEARNER_PACKAGE}_{name}")
            module.__package__ = path.rpartition("/")[0].replace("/", ".")
            vars(module).update(_public_in(name), __builtins__=self._builtins)
            vars(module).update(__getattr__=partial(self._supply, name))
            if module.__name__ in sys.modules:
                self._displaced[module.__name__] = sys.modules[module.__name__]
            self._modules[name] = sys.modules[module.__name__] = module
            if path in self.files and name != LEARNER_PACKAGE:
                module.__file__ = str(PurePath(self._root, path))
                self._run_file(path, module)
        return self._modules[name]

    def _exists(self, name: str) -> bool:
        stem = name.replace(".", "/")
        return (
            name in (LEARNER_PACKAGE, f"{LEARNER_PACKAGE}.{EXTRA}")
            or re.fullmatch(rf"{LEARNER_PACKAGE}\._[a-z_]+", name) is not None  # for lent names
            or _library_module(name) is not None
            or any(path == f"{stem}.py" or path.startswith(f"{stem}/") for path in self.files)
        )

    def _supply(self, module: str, name: str) -> Any:
        """A name that is asked of one of the learner's modules, which does not define it."""
        if not name.startswith("__"):
            if self._exists(f"{module}.{name}"):
                return self.module(f"{module}.{name}")
            if module == LEARNER_PACKAGE and name in self.names():
                return self.names()[name]
            if module.startswith(f"{LEARNER_PACKAGE}.") and name in lent.NAMES:
                return lent.NAMES[name]
            if hasattr(_library_module(module), name):
                return getattr(_library_module(module), name)
            for unset in (name, ""):
                if failure := self._failures.get((self._modules[module].__name__, unset)):
                    raise failure
        if (module, name) == (LEARNER_PACKAGE, "__all__"):
            return list(PUBLIC)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    # Running a file

    def _run_file(self, path: str, module: ModuleType) -> None:
        try:
            top_level = TopLevel(self.tree(path), [self.files[p] for p in self.files if p != path])
        except (Exception, Refused) as error:
            self._failures[module.__name__, ""] = error
            return
        left_out = []
        for node in self.tree(path).body:
            if not top_level.is_needed(node):
                left_out.append(node.lineno)
            elif not all([self._run(part, module) for part in _one_by_one(node)]):
                left_out += [] if getattr(node, "level", 0) else [node.lineno]
        if left_out:
            lines = ", ".join(map(str, left_out[:8])) + ", ..." * (len(left_out) > 8)
            self.notes[path] = (
                f"{path} has code outside its functions (line{'s' * (len(left_out) > 1)} {lines}), "
                "which was left out. Try things out in a file of their own, beside my_perceptron."
            )

    def _run(self, node: ast.stmt, module: ModuleType) -> bool:
        """Run one statement, unless the library supplies what it defines. False if it fails."""
        names, short = vars(module), module.__name__.removeprefix(f"{LEARNER_PACKAGE}.")
        owner = _library_class(node, short)
        if isinstance(node, ast.ClassDef) and owner:
            node = copy(node)  # a bare class, as only its methods are wanted
            node.bases, node.keywords, node.decorator_list = [], [], []
            node.body = [part for part in node.body if self._is_wanted(part, short, owner)]
            if not node.body:
                names[node.name] = owner
                return True
        if is_inert(node) or not self._is_wanted(node, short):
            return True
        if isinstance(node, ast.FunctionDef):
            names.pop(node.name, None)
        before = dict(names)
        classes = {kind: dict(vars(kind)) for kind in _classes_changed_by(node)}
        try:
            code = compile_counting([node], names["__file__"])
            with METER.limited():
                exec(code, names)
            if owner:
                self._set_aside(owner, vars(names[owner.__name__]))
        except (Exception, Refused, SystemExit) as error:
            self._failures |= {
                (module.__name__, name): self.first_cause(error) for name in bound_by(node)
            }
            return False
        finally:
            for kind, members in classes.items():
                self._undo_changes(kind, members)
            self._rebind(node, names, before, short)
        return True

    def _is_wanted(self, node: ast.stmt, module: str, owner: type | None = None) -> bool:
        """Is this the learner's work, and not something that came with a handout?"""
        if not isinstance(node, ast.FunctionDef):
            if not owner:
                return True
            given = {*_handed_out(module), *(n for n in vars(owner) if n[:2] == "__"), "__slots__"}
            return not (is_inert(node) or bound_by(node) & given)
        name = f"{owner.__name__}.{node.name}" if owner else node.name
        if any((e.name, e.module) == (name, module) for e in self.exercises):
            return True
        is_exercise = any((e.name, e.module) == (name, module) for e in EXERCISES)
        if owner:
            special = node.name.startswith("__") and node.name in vars(owner)
            return not (is_exercise or special or node.name in _handed_out(module))
        # In these cases a learner's own helper is told from a handout's by having no example.
        from_a_handout = ">>>" in (ast.get_docstring(node, False) or "") or name == "_computed"
        return not (from_a_handout and (is_exercise or name in _handed_out(module)))

    def _set_aside(self, owner: type, members: Any) -> None:
        for name, member in members.items():
            if any(e.name == f"{owner.__name__}.{name}" for e in self.exercises):
                self._functions[f"{owner.__name__}.{name}"] = member
            elif not name.startswith("__") or (callable(member) and name not in vars(owner)):
                self._members[owner, name] = member

    def _undo_changes(self, kind: type, before: dict[str, Any]) -> None:
        """After `Vector.name = value`, treat it as if it had been written inside the class."""
        changed = {name: new for name, new in vars(kind).items() if before.get(name) is not new}
        for name in changed:
            delattr(kind, name)
            if name in before:
                setattr(kind, name, before[name])
        self._set_aside(kind, changed)

    def _rebind(
        self, node: ast.stmt, names: dict[str, Any], before: dict[str, Any], module: str
    ) -> None:
        """Set any exercise aside, and give its name, or a class's, back to the library."""
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            names.update({n: v for n, v in before.items() if n in PUBLIC and names[n] is PUBLIC[n]})
        if kind := _library_class(node, module):
            names[kind.__name__] = kind
        for exercise in self.exercises:
            name = exercise.name
            if exercise.module == module and "." not in name:
                if callable(found := names.get(name)) and found is not PUBLIC.get(name):
                    self._functions[name] = found
                if name in PUBLIC or name in self._functions:
                    names[name] = PUBLIC[name] if module != EXTRA else self._functions[name]


def _raise(error: BaseException, /, *arguments: Any, **options: Any) -> NoReturn:
    raise error


def _one_by_one(node: ast.stmt) -> list[ast.stmt]:
    """An import of several names as one import for each, so that one can fail alone."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return [node]
    return [type(node)(**{**vars(node), "names": [alias]}) for alias in node.names]


def _handed_out(module: str) -> list[str]:
    return HANDED_OUT.get(module, "").split()


def _library_class(node: ast.stmt, module: str) -> Any:
    """The library's class that this statement gives some methods of, if it does."""
    name = node.name if isinstance(node, ast.ClassDef) else ""
    has_exercises = any(e.module == module and e.name.startswith(f"{name}.") for e in EXERCISES)
    return PUBLIC.get(name) if has_exercises or name in _handed_out(module) else None


def _classes_changed_by(node: ast.stmt) -> list[type]:
    targets = node.targets if isinstance(node, ast.Assign) else []
    changes = any(isinstance(target, ast.Attribute) for target in targets)
    return [kind for kind in PUBLIC.values() if changes and isinstance(kind, type)]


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
        with suppress(AttributeError):
            function = library_function(exercise.name)
            used = set(function.__code__.co_names) & set(function.__globals__)
            names |= {name: function.__globals__[name] for name in used - set(PUBLIC)}
    return names
