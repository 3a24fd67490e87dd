"""Reading an instructor's file of solved functions, and recording examples from them."""

import ast
import builtins
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import decode_source
from inspect import unwrap
from pathlib import Path
from random import Random
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, TypeVar

from ..common import InputError
from .assignment import EXTRA, Assignment, extra_exercise, read_assignment
from .cases import rebuild, same
from .catalogue import PUBLIC, Exercise
from .results import Refused
from .running.limits import METER, STEP, compile_counting
from .source import LIBRARY, find_definitions, stub_body, up_to_docstring

RECORDED = 20  # examples in a handout
FRESH = 60  # and in grading
MOST_CHARACTERS = 20_000  # in one example

Solution = TypeVar("Solution", bound=Callable[..., Any])
Inputs = Callable[[Random], tuple[Any, ...]]

_MODULE = "_instructors_exercises"
_MARK = "__exercise__"  # the attribute that @exercise gives a function


class _Marked(NamedTuple):
    solution: Any
    inputs: Inputs
    hints: tuple[str, ...]


class _Mistake(Exception):
    """Something in the instructor's file that would make a bad exercise."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def exercise(
    solution: None = None, /, *, inputs: Inputs | None = None, hints: Sequence[str] = ()
) -> Callable[[Solution], Solution]:
    """Mark a solved function as an exercise, for `perceptron start DIR --extra FILE.py`.

    `inputs` is given a `random.Random`, and returns the arguments for one call, as a tuple.
    `hints` is up to three sentences, from a nudge to nearly the answer.
    """
    if solution is not None or inputs is None or not callable(inputs):
        raise _Mistake("Say how to make its inputs: @exercise(inputs=lambda random: (..., ...)).")
    given = [hints] if isinstance(hints, str) else hints
    if not isinstance(given, (list, tuple)) or len(given) > 3 or {*map(type, given)} - {str}:
        raise _Mistake('Give up to three hints, in a list: hints=["...", "..."].')

    def mark(function: Solution) -> Solution:
        if not isinstance(getattr(function, "__wrapped__", function), FunctionType):
            raise _Mistake("@exercise goes above a plain function, at the left margin.")
        if not function.__qualname__.isidentifier():
            line = unwrap(function).__code__.co_firstlineno
            raise _Mistake(
                f"{function.__name__} must be a plain function, at the left margin.", line
            )
        vars(function)[_MARK] = _Marked(function, inputs, tuple(given))
        return function

    return mark


def record(path: Path, purpose: str = "handout", count: int = RECORDED) -> Assignment:
    """The file's exercises, each with examples. A different `purpose` draws different inputs."""
    source = path.read_bytes()
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    vars(module).update({"__file__": str(path), STEP: METER.step})
    sys.path.append(str(path.parent))  # for the instructor's own helpers
    line = 0
    try:
        tree = ast.parse(source, str(path))
        text = decode_source(source)
        code = compile_counting(tree.body, str(path))
        _limited(lambda: exec(code, vars(module)))
        exercises, examples, stubs = [], {}, {}
        for marked in _marked_in(module, tree):
            definition = _definition(tree, marked.solution.__name__)
            line, name = definition.lineno, definition.name
            stubs[name] = _stub(text, tree, definition)
            exercises.append(extra_exercise(name, stubs[name], marked.hints))
            examples[name] = _examples(marked, f"{purpose} {name}", count)
    except (Exception, Refused, SystemExit) as error:
        raise InputError(_report(path, line, error)) from None
    finally:
        sys.path.remove(str(path.parent))
        del sys.modules[_MODULE]
    if not exercises:
        raise InputError(f"{path} has no exercises. Put @exercise(inputs=...) above each one.")
    return Assignment(tuple(exercises), examples=examples, stubs=stubs)


def _report(path: Path, line: int, error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [line, *[frame.lineno for frame in frames if frame.filename == str(path)]]
    problem = f"{type(error).__name__}: {error}"
    if isinstance(error, (_Mistake, Refused)):
        problem = str(error)
        lines += [error.line] if isinstance(error, _Mistake) and error.line else []
    elif isinstance(error, SyntaxError) and error.filename == str(path):
        problem, lines = f"{type(error).__name__}: {error.msg}", [error.lineno]
    if "null bytes" in problem or "unicode error" in problem:
        problem = "Python cannot read this file. Save it with the encoding UTF-8."
    return f"{path}, line {lines[-1]}: {problem}" if lines[-1] else f"{path}: {problem}"


def _limited(call: Callable[[], Any]) -> Any:
    METER.start_exercise()
    with METER.limited():
        return call()


def _marked_in(module: ModuleType, tree: ast.Module) -> list[_Marked]:
    """The exercises that the file defines, in its order."""
    names = [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    functions = [vars(module).get(name) for name in dict.fromkeys(names)]
    own = [f for f in functions if getattr(f, "__module__", "") == _MODULE]
    return [getattr(function, _MARK) for function in own if hasattr(function, _MARK)]


def _definition(tree: ast.Module, name: str) -> ast.FunctionDef:
    if not (found := find_definitions(tree, name)):
        raise _Mistake(f"{name} must be a plain function, at the left margin.")
    for fault, problem in [
        (len(found) > 1, "is defined twice"),
        (
            name in {*PUBLIC, "close", "verify", "pytest"},
            "is a name that the library uses. Choose another",
        ),
        (
            not ast.get_docstring(found[-1]),
            "needs a docstring, which is all that students are told",
        ),
    ]:
        if fault:
            raise _Mistake(f"{name} {problem}.", found[-1].lineno)
    return found[-1]


def _stub(source: str, tree: ast.Module, definition: ast.FunctionDef) -> str:
    """All that a student is given: the file's imports, and the `def` line with its docstring."""
    imports = []
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(LIBRARY.name):
            names = [ast.unparse(alias) for alias in node.names if alias.name in {*PUBLIC, "*"}]
            imports += [
                f"from . import {name}" for name in names if "exercises" not in str(node.module)
            ]
        elif isinstance(node, ast.ImportFrom) and _is_standard(node.module or ""):
            imports.append(ast.unparse(node))
        elif isinstance(node, ast.Import):
            imports += [f"import {ast.unparse(a)}" for a in node.names if _is_standard(a.name)]
    imported = {word for line in imports for word in line.replace(",", " ").split()}
    for default in filter(None, [*definition.args.defaults, *definition.args.kw_defaults]):
        for part in ast.walk(default):
            if isinstance(part, ast.Name) and part.id not in {*imported, *vars(builtins)}:
                raise _Mistake(
                    f"Students will not have {part.id}. Write its value here.", part.lineno
                )
    indent = source.split("\n")[definition.body[0].lineno - 1][: definition.body[0].col_offset]
    last = indent + stub_body(Exercise(definition.name, EXTRA, 0, ()))
    return "\n".join([*imports, up_to_docstring(source, definition), last])


def _is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names and module != "__future__"


def _examples(marked: _Marked, stream: str, count: int) -> list[tuple[str, str]]:
    name, examples = marked.solution.__name__, {}
    for trial in range(count):
        draws = [_limited(partial(marked.inputs, Random(f"{stream} {trial}"))) for _ in range(2)]
        line = getattr(getattr(marked.inputs, "__code__", None), "co_firstlineno", 0)
        if type(draws[0]) is not tuple:
            raise _Mistake(
                f"The inputs of {name} must be a tuple of its arguments, not {draws[0]!r:.200}. "
                "For a single argument, write (argument,) with the comma.",
                line,
            )
        arguments = _written(draws[0], f"The inputs of {name}", line)
        if arguments != repr(draws[1]):
            raise _Mistake(f"The inputs of {name} must come from the `random` that is given.", line)
        answers = [_answer(marked.solution, arguments) for _ in range(2)]
        if answers[0] != answers[1]:
            raise _Mistake(f"{name} gives two different answers for the arguments {arguments}.")
        examples[arguments] = answers[0]
    if len(examples) < 4:
        raise _Mistake(f"The inputs of {name} vary so little that its answers could be memorised.")
    if len(set(examples.values())) == 1:
        raise _Mistake(
            f"{name} gave {answers[0]:.200} for all {len(examples)} inputs, so that answer alone "
            "would pass. Make the inputs that give other answers common."
        )
    # If draws repeat there are few to choose from, so a handout must not have them all.
    kept = len(examples) * 2 // 3 if len(examples) < count <= RECORDED else count
    return list(examples.items())[:kept]


def _answer(solution: Any, arguments: str) -> str:
    """What the solution returns, or the name of the exception that its docstring promises."""
    name, given = solution.__name__, rebuild(arguments)
    try:
        answer = _limited(lambda: solution(*given))
    except Exception as error:
        kind = type(error)
        if kind.__name__ in solution.__doc__ and kind in [
            *PUBLIC.values(),
            *vars(builtins).values(),
        ]:
            return kind.__name__
        raise _Mistake(
            f"{name} raised {kind.__name__}: {error}\nIts arguments were {arguments:.300}. "
            f"If that is meant, say in its docstring that it raises {kind.__name__}."
        ).with_traceback(error.__traceback__) from None
    if not same(given, rebuild(arguments)):
        raise _Mistake(f"{name} changes its arguments, which the checker refuses. Work on a copy.")
    if answer is None:
        raise _Mistake(f"{name} returns nothing for the arguments {arguments:.300}.")
    return _written(answer, f"The answer of {name}")


def _written(value: Any, what: str, line: int = 0) -> str:
    """The value as Python, so long as that can be read back."""
    if len(text := repr(value)) > MOST_CHARACTERS:
        raise _Mistake(f"{what} must fit in {MOST_CHARACTERS:,} characters.", line)
    with suppress(Exception):
        if same(rebuild(text), value):
            return text
    raise _Mistake(
        f"{what} cannot be recorded: {text:.200}. Use numbers, text, lists, tuples, dictionaries "
        "and the library's classes.",
        line,
    )


def weak_spots(recorded: Assignment) -> list[str]:
    """What an instructor would want to know about the examples that a handout gets."""
    found = []
    for name, examples in recorded.examples.items():
        promised = set(re.findall(r"\b[A-Z]\w+Error\b", recorded.stubs[name]))
        promised -= {"NotImplementedError", *(answer for _, answer in examples)}
        found += [
            f"None of the inputs drawn made {name} raise {error}, so code without that guard "
            "passes. Make such inputs common."
            for error in sorted(promised)
        ]
        if len(examples) < RECORDED // 2:
            found.append(
                f"{name} has few possible inputs, and only {len(examples)} are handed out. Wrong "
                "code may pass `perceptron check`, and then fail when it is graded."
            )
    return found


def extras_in(handout: Path) -> Assignment:
    """An instructor's exercises as a student has them, in a handout, with all of its points."""
    given = read_assignment(handout)
    if not given.extras:
        raise InputError(f"{handout} has no extra exercises.")
    return given._replace(exercises=tuple(given.extras))


def changed_since(handout: Assignment, extra_file: Path) -> list[str]:
    """The exercises whose solution now contradicts an example that students were given."""
    now = record(extra_file).examples
    return [
        name
        for name, examples in handout.examples.items()
        for answers in [dict(now.get(name, ()))]
        if any(not same(rebuild(answers.get(x, old)), rebuild(old)) for x, old in examples)
    ]


def with_fresh_examples(
    assignment: Assignment, extra_file: Path | None, seed: int, *, add: bool = False
) -> Assignment:
    """The assignment as it is graded: on inputs that no handout has, with the solutions' answers.

    With `add`, an assignment that has no extra exercises gains the file's.
    """
    names = [exercise.name for exercise in assignment.extras]
    if extra_file is None:
        if names:
            raise InputError(
                f"This assignment has your own exercises ({', '.join(names)}). To mark them on "
                "fresh inputs, name the file with their solutions: --extra FILE.py"
            )
        return assignment
    fresh = record(extra_file, f"grading {seed}", FRESH)
    if missing := [name for name in names if name not in fresh.examples]:
        raise InputError(f"{extra_file} has no exercise called {', '.join(missing)}.")
    if not (names or add):
        raise InputError(
            f"This assignment has none of the exercises in {extra_file}. Leave out --extra."
        )
    exercises = assignment.exercises if names else assignment.exercises + fresh.exercises
    return assignment._replace(exercises=exercises, examples=fresh.examples, stubs=fresh.stubs)
