"""Loading a learner's files as modules, to get their exercises and the helpers that those use.

A file is run a statement at a time, so that one which fails costs only the functions that need
it. In its own file, an exercise's name or a class's outline stands for the library's object, and
the learner's code is set aside for graft.py. Everything else that the learner defines is theirs.
listings.py has the rule for the names that they do not define.
"""

import ast
import builtins
import sys
import traceback
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from copy import copy
from functools import cache, cached_property, partial
from inspect import ismodule
from pathlib import PurePath
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from ...common import listed
from ..assignment import EXTRA
from ..catalogue import (
    EXERCISES,
    LEARNER_PACKAGE,
    LIBRARY_EXERCISES,
    PUBLIC,
    PUZZLE_MODULE,
    TEXTBOOK,
    Exercise,
)
from ..results import Note, Place, Refused
from ..source import LIBRARY, Files, bound_by, is_inert, place
from .graft import Function, Graft, library_function
from .limits import METER, STEP, compile_counting
from .listings import FROM_MATH, listed_names, private_name
from .newer_python import note_on, too_new
from .shared_state import SharedState
from .top_level import TopLevel, used_as_functions

_HOMES = {name: str(thing.__module__).rpartition(".")[2] for name, thing in PUBLIC.items()}
MODULES = (*TEXTBOOK, PUZZLE_MODULE, EXTRA)  # of every learner's package
_ALWAYS_THERE = {LEARNER_PACKAGE, *(f"{LEARNER_PACKAGE}.{name}" for name in MODULES)}


class Learner:
    """One workspace's code. Use it in a `with` block, which takes its modules away afterwards.

    `public` is the library that completes it, by its public names.
    """

    def __init__(
        self,
        files: Files,
        exercises: Sequence[Exercise],
        root: str = "",
        public: Mapping[str, Any] = PUBLIC,
    ) -> None:
        self.files, self.exercises = files, exercises
        self.notes: set[Note] = set()
        self.shared = SharedState()
        self.paths = {str(PurePath(root, path)): path for path in files}  # by filename
        self.tree = cache(self._parse)
        self._called = cache(lambda path: used_as_functions(self.tree(path)))
        self._root, self._public = root, public
        self._homes = {e.name: e.module for e in [*EXERCISES, *exercises]}
        self._modules: dict[str, ModuleType] = {}
        self._displaced: dict[str, ModuleType] = {}
        self._functions: dict[str, Function] = {}
        self._members: dict[tuple[type, str], Any] = {}  # added to the library's classes
        # Why a name was never set, by module and name. The name "" stands for the whole file.
        self._failures: dict[tuple[str, str], BaseException] = {}
        self._builtins = ModuleType("builtins")
        vars(self._builtins).update({**public, **FROM_MATH, **vars(builtins)})
        vars(self._builtins).update({"__import__": self._import, STEP: METER.step})
        vars(self._builtins).update(exit=sys.exit, quit=sys.exit)
        self._exits = ExitStack()
        for kind in public.values():
            if isinstance(kind, type):
                self.shared.watch(kind)
        METER.start_exercise()

    def __enter__(self) -> "Learner":
        self._exits.enter_context(self.shared.restored())
        return self

    def __exit__(self, *error: object) -> None:
        for module in self._modules.values():
            sys.modules.pop(module.__name__, None)
        sys.modules.update(self._displaced)
        self._exits.close()

    def function(self, exercise: Exercise) -> Function:
        """The learner's function or, if there is none, one that raises the reason."""
        module = self.module(f"{LEARNER_PACKAGE}.{exercise.module}").__name__
        owner = exercise.name.partition(".")[0]
        failure = self._failures.get((module, "")) or self._failures.get((module, owner))
        if exercise.file not in self.files:
            failure = Refused(f"{exercise.file} is missing.", "missing")
        missing = Refused(
            f"{exercise.file} does not define {exercise.name}. "
            "Has its name or its indentation changed?",
            "missing",
        )
        return self._functions.get(exercise.name) or partial(_raise, failure or missing)

    def load(self) -> None:
        """Run every file that has an exercise, since any of them may add helper methods."""
        for module in dict.fromkeys(self._homes.values()):
            self.module(f"{LEARNER_PACKAGE}.{module}")

    def graft(self, exercises: Collection[Exercise]) -> Graft:
        """What makes these exercises the learner's."""
        self.load()
        graft, lent = Graft(self._members), {}
        for exercise in dict.fromkeys(e for e in exercises if e in LIBRARY_EXERCISES):
            graft.replace(library_function(exercise.name, self._public), self.function(exercise))
            if exercise.name in self._functions:
                for name, thing in listed_names(exercise, self._public).items():
                    # A variable that was never set must not turn out to be a function.
                    if name not in FROM_MATH and name in self._called(exercise.file):
                        lent[self._builtins, name] = thing
        for (owner, name), thing in lent.items():
            graft.add(owner, name, thing)
        return graft

    def names(self) -> dict[str, Any]:
        """What `my_perceptron` offers: the library's public names, and the other exercises."""
        others = [exercise for exercise in self.exercises if exercise.module not in TEXTBOOK]
        return {**self._public, **{exercise.name: self.function(exercise) for exercise in others}}

    def first_cause(self, error: BaseException) -> BaseException:
        """What to report of something that is not there: it is too new for this Python, it is
        private, or the line that sets it failed."""
        if (where := self.where(error)) and (refusal := too_new(error, where)):
            return refusal.with_traceback(error.__traceback__)
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        path = self.paths.get(frames[-1].f_code.co_filename) if frames else None
        if not (path and isinstance(error, (NameError, AttributeError)) and error.name):
            return error
        if isinstance(error, NameError):
            module = frames[-1].f_globals.get("__name__", "")
            if failure := self._failures.get((module, error.name)):
                return failure if type(failure) is not Refused else _here(failure, error)
            if failure := self._failures.get((module, "*")):
                return failure
            could_be_ours = error.name in self._called(path)
        else:
            could_be_ours = error.name.startswith("_") and type(error.obj).__name__ in PUBLIC
        private = private_name(error.name) if could_be_ours else None
        return _here(private, error) if private else error

    def where(self, error: BaseException) -> Place | None:
        """The last of the learner's lines on the way to an error."""
        lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(slip := error.__cause__ or error, SyntaxError):
            lines.append((slip.filename or "", slip.lineno or 1))
        theirs = [(self.paths[file], line) for file, line in lines if file in self.paths]
        return place(self.files, *theirs[-1]) if theirs else None

    # Importing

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
            at_home = [n for n, home in _HOMES.items() if _is_home(home, module)]
            vars(module).update({n: self._public[n] for n in at_home})
            vars(module).update(__builtins__=vars(self._builtins))
            vars(module).update(__getattr__=partial(self._supply, name))
            if module.__name__ in sys.modules:
                self._displaced[module.__name__] = sys.modules[module.__name__]
            self._modules[name] = sys.modules[module.__name__] = module
            if path in self.files and name != LEARNER_PACKAGE:
                module.__file__ = str(PurePath(self._root, path))
                graft = Graft()
                if any(e.is_puzzle and e.file == path for e in self.exercises):
                    graft.bar_training(self._public)
                with graft.applied():
                    self._run_file(path, module)
                self.shared.watch(module)
        return self._modules[name]

    def _import(
        self, name: str, scope: Any = None, _: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level:
            parents = scope["__package__"].split(".")
            name = ".".join(filter(None, [*parents[: len(parents) + 1 - level], name]))
        top = name.partition(".")[0]
        if top in sys.stdlib_module_names and f"{top}.py" not in self.files:
            found = builtins.__import__(name, None, None, names)
            self.shared.watch(found)
            return found
        if top == "numpy":
            raise Refused("Your code imports NumPy. Use plain Python: that is the exercise.")
        if top == LIBRARY.name:
            raise Refused(
                f"Your code imports {top}, which is the solution. "
                "Import from your own files, as in `from .vector import Vector`."
            )
        if not self._exists(name) and self._exists(f"{LEARNER_PACKAGE}.{name}"):
            top, name = f"{LEARNER_PACKAGE}.{top}", f"{LEARNER_PACKAGE}.{name}"  # with no dot
        module = self.module(name)
        return module if names else self.module(top)

    def _exists(self, name: str) -> bool:
        stem = name.replace(".", "/")
        return name in _ALWAYS_THERE or any(
            path == f"{stem}.py" or path.startswith(f"{stem}/") for path in self.files
        )

    def _supply(self, module: str, name: str) -> Any:
        """A name that is asked of one of the learner's modules, which does not define it."""
        if (module, name) == (LEARNER_PACKAGE, "__all__"):
            return list(PUBLIC)
        if not name.startswith("__"):
            if self._exists(f"{module}.{name}"):
                return self.module(f"{module}.{name}")
            if module in _ALWAYS_THERE and name in self._public:
                return self._public[name]
            if module == LEARNER_PACKAGE and name in self.names():
                return self.names()[name]
            for exercise in EXERCISES if module in _ALWAYS_THERE else ():
                if thing := listed_names(exercise, self._public).get(name):
                    return thing
            if module in sys.stdlib_module_names:  # a file of the learner's has taken its name
                return getattr(builtins.__import__(module), name)
            for unset in (name, ""):
                if failure := self._failures.get((self._modules[module].__name__, unset)):
                    raise failure
            if module in _ALWAYS_THERE and METER.running and (private := private_name(name)):
                raise private
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    # Running a file

    def _parse(self, path: str) -> ast.Module:
        source, filename = self.files[path], str(PurePath(self._root, path))
        try:
            compile(source, filename, "exec")  # some syntax errors show only in the whole file
        except (SyntaxError, ValueError) as error:
            if (where := self.where(error)) and (refusal := too_new(error, where)):
                raise refusal from error
            if b"\0" not in source and "\ufffd" not in source.decode("utf-8", "replace"):
                raise
            note = (
                f"{path} is not saved as UTF-8 (it may be UTF-16, which Notepad calls Unicode), "
                "so Python cannot read it. Choose Save As, with the encoding UTF-8."
            )
            self.notes.add(Note("encoding", path, (), note))
            raise Refused(note, "unreadable") from None
        return ast.parse(source, filename)

    def _run_file(self, path: str, module: ModuleType) -> None:
        try:
            top_level = TopLevel(self.tree(path), self._trees_besides(path))
        except (Exception, Refused) as error:
            self._failures[module.__name__, ""] = error
            return
        left_out, why = [], ""
        for node in self.tree(path).body:
            if isinstance(node, ast.ClassDef) and (owner := self._outlined_class(node, module)):
                self._note_supplied(path, node, owner)
                node, members = copy(node), node.body
                node.body = [part for part in members if top_level.is_member(part)]
                left_out += [part.lineno for part in members if part not in node.body]
                node.body = node.body or [ast.copy_location(ast.Pass(), node)]
            if not top_level.is_needed(node):
                left_out.append(node.lineno)
                continue
            before = dict(vars(module))
            *_, fault = [self._run(part, module) for part in _one_by_one(node)]
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                fault = None  # it is reported by whatever needed it
            if self._undo_takeovers(node, vars(module), before, top_level) or fault is not None:
                left_out.append(node.lineno)
            if isinstance(fault, Refused) and fault.status == "timeout":
                why = f"Line {node.lineno} was stopped, as it does too much work. "
        if note := note_on(path, self.files[path], self.tree(path)):
            self.notes.add(note)
        if left_out:
            lines = f"{'lines' if left_out[1:] else 'line'} {listed(left_out, most=8)}"
            words = (
                f"{path} has code outside its functions ({lines}), which was left out. {why}"
                "Try things out in a file of their own, beside my_perceptron."
            )
            self.notes.add(Note("left_out", path, tuple(left_out), words))

    def _note_supplied(self, path: str, outline: ast.ClassDef, ours: type) -> None:
        for part in outline.body:
            if isinstance(part, ast.FunctionDef) and part.name.startswith("__"):
                name = f"{outline.name}.{part.name}"
                if _has(ours, part.name) and name not in self._homes:
                    words = f"{path} defines {name}, but the library's own is used in its place."
                    self.notes.add(Note("left_out", path, (part.lineno,), words))

    def _trees_besides(self, path: str) -> Iterator[ast.Module]:
        for other in self.files.keys() - {path}:
            with suppress(Exception, Refused):
                yield self.tree(other)

    def _undo_takeovers(
        self, node: ast.stmt, names: dict[str, Any], before: dict[str, Any], top_level: TopLevel
    ) -> bool:
        """A demo such as `sum = a + b` must not take a function or a module from the exercises."""
        undone = False
        for name in bound_by(node) & names.keys():
            old, new = before.get(name, getattr(self._builtins, name, None)), names[name]
            if _is_data(new) and (ismodule(old) or (callable(old) and name in top_level.functions)):
                names[name], undone = old, True
        return undone

    def _run(self, node: ast.stmt, module: ModuleType) -> BaseException | None:
        """Run one statement. If it fails, this returns the error."""
        if is_inert(node):
            return None
        names, owner = vars(module), self._outlined_class(node, module)
        if isinstance(node, ast.ClassDef) and owner:
            node = _only_methods(node, owner, names)
        before = dict(names)
        for name in bound_by(node) & self._functions.keys() & self._exercises_of(module):
            names[name] = self._functions[name]  # for `step = cache(step)`
        is_definition = isinstance(
            node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
        )
        try:
            code = compile_counting([node], names["__file__"])
            with nullcontext() if is_definition else self._classes_lent(), METER.limited():
                exec(code, names)
            if owner:
                for kind in reversed(names[owner.__name__].__mro__[:-1]):
                    self._set_aside(owner, vars(kind))
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not METER.in_a_worker:
                raise
            for name in bound_by(node):
                self._failures[module.__name__, name] = self.first_cause(error)
            return error
        finally:
            if owner:
                names[owner.__name__] = owner
            self._rebind(node, module, before)
        return None

    def _exercises_of(self, module: ModuleType) -> set[str]:
        return {name for name, home in self._homes.items() if _is_home(home, module)}

    def _outlined_class(self, node: ast.stmt, module: ModuleType) -> Any:
        """The library's class that this statement outlines. A class that is made from other
        things is the learner's own, and merely has the same name."""
        if not isinstance(node, ast.ClassDef) or not _is_home(_HOMES.get(node.name), module):
            return None
        ours = self._public[node.name]
        if any(name.startswith(f"{node.name}.") for name in self._homes):
            return ours
        if not isinstance(ours, type):
            return None
        fields = {
            n for part in node.body if isinstance(part, ast.AnnAssign) for n in bound_by(part)
        }
        is_own = "__init__" in set().union(*map(bound_by, node.body)) or fields - _fields(ours)
        return ours if issubclass(ours, Exception) or not is_own else None

    def _set_aside(self, owner: type, members: Any) -> None:
        for name, member in members.items():
            if isinstance(member, cached_property):  # a Vector has nowhere to keep its value
                member = property(member.func)
            if isinstance(member, FunctionType) and "__class__" in member.__code__.co_freevars:
                cells = dict(zip(member.__code__.co_freevars, member.__closure__ or ()))
                cells["__class__"].cell_contents = owner
            if f"{owner.__name__}.{name}" in self._homes:
                self._functions[f"{owner.__name__}.{name}"] = member
            elif not name.startswith("__") or (callable(member) and not _has(owner, name)):
                self._members[owner, name] = member

    @contextmanager
    def _classes_lent(self) -> Iterator[None]:
        """The library's classes have the learner's helper methods meanwhile. Afterwards, any
        `Vector.name = value` is treated as if it had been written inside the class."""
        with Graft(self._members).applied():
            classes = {k: dict(vars(k)) for k in self._public.values() if isinstance(k, type)}
            try:
                yield
            finally:
                for kind, before in classes.items():
                    changed = {n: new for n, new in vars(kind).items() if before.get(n) is not new}
                    for name in changed:
                        delattr(kind, name)
                        if name in before:
                            setattr(kind, name, before[name])
                    self._set_aside(kind, changed)

    def _rebind(self, node: ast.stmt, module: ModuleType, before: dict[str, Any]) -> None:
        """Set any exercise aside, and give its name back to the library."""
        names, public = vars(module), self._public
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            names.update({n: v for n, v in before.items() if n in public and names[n] is public[n]})
        for name in self._exercises_of(module) & names.keys():
            if callable(found := names[name]) and not _is_data(found):
                if found is not public.get(name):
                    self._functions[name] = found
                names[name] = public.get(name, found)


def _is_home(home: str | None, module: ModuleType) -> bool:
    return module.__name__ == f"{LEARNER_PACKAGE}.{home}"


def _is_data(value: Any) -> bool:
    return type(value).__name__ in PUBLIC or not (callable(value) or ismodule(value))


def _raise(error: BaseException, /, *arguments: Any, **options: Any) -> NoReturn:
    raise error


def _here(refusal: Refused, error: BaseException) -> BaseException:
    """A private name is reported where it is used, and any other refusal where it came about."""
    if refusal.kind != "private_name":
        return refusal
    return copy(refusal).with_traceback(error.__traceback__)


def _one_by_one(node: ast.stmt) -> list[ast.stmt]:
    """An import of several names as one import for each, so that one can fail alone."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)):
        return [node]
    return [type(node)(**{**vars(node), "names": [alias]}) for alias in node.names]


def _only_methods(outline: ast.ClassDef, ours: type, names: dict[str, Any]) -> ast.ClassDef:
    """An outline without the bases, fields and special names that the library has."""
    given = {*_fields(ours), "__slots__", *({"__rmul__"} & vars(ours).keys())}
    node = copy(outline)
    homes = {base: getattr(names.get(ast.unparse(base)), "__module__", "") for base in node.bases}
    node.bases = [base for base, home in homes.items() if home.startswith(LEARNER_PACKAGE)]
    node.keywords, node.decorator_list = [], []
    node.body = [part for part in node.body if not bound_by(part) & given]
    node.body = node.body or [ast.copy_location(ast.Pass(), node)]
    return node


def _fields(kind: type) -> set[str]:
    return {*getattr(kind, "_fields", ()), *getattr(kind, "__dataclass_fields__", ())}


def _has(kind: type, name: str) -> bool:
    """From the library, as opposed to from a tuple or an exception."""
    return any(name in vars(base) for base in kind.__mro__ if base.__module__ != "builtins")
