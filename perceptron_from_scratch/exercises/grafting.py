"""A learner's functions, set into a fresh copy of the library.

This is what gives follow-through marks. Each textbook file is loaded twice. The library's copy
supplies every class and function but the ones being judged. The learner's copy is then run a
statement at a time, with those names standing for the library's, so that it supplies only the
judged functions, and whatever helpers and imports the learner added. As each copy keeps its own
global names, nothing that the learner names or deletes can disturb the library's code.
"""

import __future__

import ast
import copy
import re
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from .catalogue import LEARNER_PACKAGE, TEXTBOOK, Exercise
from .source import LIBRARY

_COPY = "_textbook"  # the package name of the library's fresh copy
_DEFINITIONS = (
    ast.FunctionDef,
    ast.ClassDef,
    ast.Import,
    ast.ImportFrom,
    ast.Assign,
    ast.AnnAssign,
)


class MissingFunction(Exception):
    """The learner's file does not define an exercise."""


class Learner:
    """A workspace's source files, read once and grafted as often as needed."""

    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self.folder = workspace / LEARNER_PACKAGE
        self.tree = cache(self._parse)
        self._statements = cache(self._compile)
        self._added_by = cache(self._added_names)
        self._words = cache(
            lambda path: set(re.findall(r"\w+", path.read_text("utf-8", "replace")))
        )

    def path(self, module: str) -> Path:
        return self.folder / f"{module}.py"

    def graft(self, exercises: Collection[Exercise]) -> dict[str, ModuleType]:
        """A copy of each textbook module, and of "__init__", with these exercises the learner's."""
        for name, module in list(sys.modules.items()):
            origin = str(vars(module).get("__file__")) if module else ""
            if name.partition(".")[0] in (_COPY, LEARNER_PACKAGE) or self._is_helper(origin):
                del sys.modules[name]
        library, package = _new_module(_COPY), _new_module(LEARNER_PACKAGE)
        library.__path__, package.__path__ = [], [str(self.folder)]
        wanted = self._words_in_use(exercises)

        modules = {}
        for name in TEXTBOOK:
            modules[name] = ours = _new_module(f"{_COPY}.{name}")
            exec(_library_code(name), vars(ours))
            theirs = _new_module(f"{LEARNER_PACKAGE}.{name}")
            setattr(package, name, theirs)
            vars(package).update(_defined_in(ours))
            if judged := [exercise.name for exercise in exercises if exercise.module == name]:
                vars(theirs).update(_defined_in(ours))
                self._run_whole(name, ours, theirs, judged)
                vars(package).update({n: vars(ours)[n] for n in judged if "." not in n})
            else:
                vars(theirs).update({n: v for n, v in vars(ours).items() if n[:2] != "__"})
                self._borrow_helpers(name, ours, theirs, wanted)
        exec(_library_code("__init__"), vars(library))
        return {**modules, "__init__": library}

    def _run_whole(
        self, name: str, ours: ModuleType, theirs: ModuleType, judged: list[str]
    ) -> None:
        found: dict[str, Any] = {}
        for function in judged:
            vars(theirs).pop(function, None)
        for node, code in self._statements(name):
            found |= _run(node, code, ours, theirs, judged)
        for function in judged:
            if function in vars(theirs):
                found[function] = vars(ours)[function] = vars(theirs)[function]
            if function not in found:
                raise MissingFunction(
                    f"{LEARNER_PACKAGE}/{name}.py does not define {function}. "
                    "Has its name or its indentation changed?"
                )

    def _borrow_helpers(
        self, name: str, ours: ModuleType, theirs: ModuleType, wanted: set[str]
    ) -> None:
        """Run another file's definitions, if it has a helper in use. Its faults are not ours."""
        if self._added_by(name) & wanted:
            for node, code in self._statements(name):
                if isinstance(node, _DEFINITIONS):
                    with suppress(BaseException):
                        _run(node, code, ours, theirs, [])

    def _words_in_use(self, exercises: Collection[Exercise]) -> set[str]:
        """Every word in the judged files, the learner's own files, and files they borrow from."""
        own = [
            path for path in self.folder.glob("*.py") if path.stem not in ("__init__", *TEXTBOOK)
        ]
        judged = [self.path(exercise.module) for exercise in exercises]
        words = {word for path in own + judged if path.is_file() for word in self._words(path)}
        for name in reversed(TEXTBOOK):
            if self._added_by(name) & words:
                words |= self._words(self.path(name))
        return words

    def _added_names(self, module: str) -> set[str]:
        """The names that the learner's file defines and the library's does not."""
        try:
            if self.path(module).read_bytes() == (LIBRARY / f"{module}.py").read_bytes():
                return set()
            return _names(self.tree(module)) - _library_names(module)
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
            return set()

    def _is_helper(self, origin: str) -> bool:
        return Path(origin).parent == self.workspace

    def _parse(self, module: str) -> ast.Module:
        tree = ast.parse(self.path(module).read_bytes(), str(self.path(module)))
        compile(tree, self.path(module), "exec")  # some syntax errors show only in the whole file
        return tree

    def _compile(self, module: str) -> list[tuple[ast.stmt, CodeType]]:
        statements = []
        for node in self.tree(module).body:
            if isinstance(node, ast.ClassDef) and node.name in _library_names(module):
                node = copy.copy(node)  # a bare class, as only its methods are wanted
                node.bases, node.keywords, node.decorator_list = [], [], []
            flags = __future__.annotations.compiler_flag
            code = compile(ast.Module([node], []), str(self.path(module)), "exec", flags)
            statements.append((node, code))
        return statements


def _run(
    node: ast.stmt, code: CodeType, ours: ModuleType, theirs: ModuleType, judged: list[str]
) -> dict[str, Any]:
    """Run one of the learner's statements. Returns the judged methods that it defined."""
    originals = _defined_in(ours)
    exec(code, vars(theirs))
    methods = {}
    if isinstance(node, ast.ClassDef) and node.name in originals:
        for member, value in vars(vars(theirs)[node.name]).items():
            full_name = f"{node.name}.{member}"
            if full_name in judged:
                methods[full_name] = value
            added = not hasattr(originals[node.name], member)
            if full_name in judged or (added and member not in ("__dict__", "__weakref__")):
                setattr(originals[node.name], member, value)
    vars(theirs).update({name: value for name, value in originals.items() if name not in judged})
    return methods


def _new_module(name: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__package__ = name.partition(".")[0]
    return module


def _defined_in(module: ModuleType) -> dict[str, Any]:
    """The classes and functions that are the module's own, as opposed to imported."""
    return {
        name: value
        for name, value in vars(module).items()
        if callable(value) and getattr(value, "__module__", "") == module.__name__
    }


@cache
def _library_code(module: str) -> CodeType:
    code = SourceFileLoader(module, str(LIBRARY / f"{module}.py")).get_code(module)
    if code is None:
        raise ImportError(f"The library's {module}.py cannot be read.")
    return code


@cache
def _library_names(module: str) -> set[str]:
    return _names(ast.parse((LIBRARY / f"{module}.py").read_bytes()))


def _names(scope: ast.Module | ast.ClassDef) -> set[str]:
    """What a file defines at its top level and in its classes."""
    names = set()
    for node in scope.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        if isinstance(node, ast.ClassDef):
            names |= _names(node)
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            stored = [n for n in ast.walk(node) if isinstance(n, ast.Name)]
            names |= {n.id for n in stored if isinstance(n.ctx, ast.Store)}
    return names
