"""Loading a learner's files, to get their exercises and the helpers that those use.

A file is run a statement at a time, so that one which fails costs only the functions that need
it. In it, the names of the library's classes and of the exercises stand for the library's own
objects, and the learner's definitions are set aside for grafting.py. Every other name that the
learner defines stays theirs, whatever the library has come to mean by it.
"""

import ast
import traceback
from collections.abc import Collection, Sequence
from copy import copy
from functools import cache, partial
from pathlib import PurePath
from types import ModuleType
from typing import Any, NoReturn

from ..assignment import EXTRA
from ..catalogue import EXERCISES, LEARNER_PACKAGE, PUBLIC, Exercise
from ..editions import HANDED_OUT
from ..results import Note, Place, Refused
from ..source import Files, bound_by, is_inert, place
from .graft import Function, Graft
from .importing import Importer
from .limits import METER, compile_counting
from .top_level import TopLevel, sets_an_attribute


class Learner:
    """One workspace's code. Use it in a `with` block, which takes its modules away afterwards."""

    def __init__(self, files: Files, exercises: Sequence[Exercise], root: str = "") -> None:
        self.files, self.exercises = files, exercises
        self.notes: dict[str, Note] = {}  # by file
        self.paths = {str(PurePath(root, path)): path for path in files}  # by filename
        self._root = root
        self._importer = Importer(files, root, self._run_file, self.names)
        self.module, self._failures = self._importer.module, self._importer.failures
        self._functions: dict[str, Function] = {}
        self._members: dict[tuple[type, str], Any] = {}
        self.tree = cache(self._parse)
        METER.start_exercise()

    def __enter__(self) -> "Learner":
        return self

    def __exit__(self, *error: object) -> None:
        self._importer.close()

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

    def where(self, error: BaseException) -> Place | None:
        """The last of the learner's lines on the way to an error."""
        lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            lines.append((error.filename or "", error.lineno or 1))
        theirs = [(self.paths[file], line) for file, line in lines if file in self.paths]
        return place(self.files, *theirs[-1]) if theirs else None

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
            self.notes[path] = Note("encoding", path, (), note)
            raise Refused(note, "unreadable") from None
        return ast.parse(source, filename)

    def _run_file(self, path: str, module: ModuleType) -> None:
        try:
            top_level = TopLevel(self.tree(path), [self.files[p] for p in self.files if p != path])
        except (Exception, Refused) as error:
            self._failures[module.__name__, ""] = error
            return
        left_out = []
        for node in self.tree(path).body:
            if isinstance(node, ast.ClassDef):
                node, members = copy(node), node.body
                node.body = [part for part in members if top_level.is_member(part)]
                left_out += [part.lineno for part in members if part not in node.body]
                node.body = node.body or [ast.copy_location(ast.Pass(), node)]
            if not top_level.is_needed(node):
                left_out.append(node.lineno)
            elif not all([self._run(part, module) for part in _one_by_one(node)]):
                is_ours = isinstance(node, ast.ImportFrom) and node.level  # a handout's own line
                left_out += [] if is_ours else [node.lineno]
        if left_out:
            lines = ", ".join(map(str, left_out[:8])) + ", ..." * (len(left_out) > 8)
            self.notes[path] = Note(
                "left_out",
                path,
                tuple(left_out),
                f"{path} has code outside its functions (line{'s' * (len(left_out) > 1)} {lines}), "
                "which was left out. Try things out in a file of their own, beside my_perceptron.",
            )

    def _run(self, node: ast.stmt, module: ModuleType) -> bool:
        """Run one statement, unless the library supplies what it defines. False if it fails."""
        names, short = vars(module), module.__name__.removeprefix(f"{LEARNER_PACKAGE}.")
        owner = _library_class(node, short)
        if isinstance(node, ast.ClassDef) and owner:
            node.bases, node.keywords, node.decorator_list = [], [], []  # only methods are wanted
            node.body = [part for part in node.body if self._is_wanted(part, short, owner)]
            if not node.body:
                names[node.name] = owner
                return True
        if is_inert(node) or not self._is_wanted(node, short):
            return True
        if isinstance(node, ast.FunctionDef):
            names.pop(node.name, None)
        before = dict(names)
        changeable = PUBLIC.values() if sets_an_attribute(node) else ()
        classes = {kind: dict(vars(kind)) for kind in changeable if isinstance(kind, type)}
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
