"""An exercise's `def` line, as it was handed out."""

import ast
import re
from contextlib import suppress
from functools import cache

from ...catalogue import Exercise
from ...source import find_definitions, library_file
from .outcomes import Inputs


@cache
def _handed_out(exercise: Exercise) -> tuple[ast.FunctionDef, str]:
    """The definition, and its `def` line."""
    source = f"{exercise.header}\n    ..." if exercise.header else library_file(exercise.module)[0]
    definition = find_definitions(ast.parse(source), exercise.name)[-1]
    lines = source.split("\n")[definition.lineno - 1 : definition.body[0].lineno - 1]
    return definition, re.sub(r"(?<=\() |,? (?=\))", "", " ".join(map(str.strip, lines)))


@cache
def parameters(exercise: Exercise) -> tuple[list[str], Inputs]:
    """Their names, and those defaults that are plain values."""
    written = _signature(_handed_out(exercise)[0])
    defaults: Inputs = {}
    for name, default in written.items():
        with suppress(ValueError):
            defaults |= {name: ast.literal_eval(default)} if default else {}
    return list(written), defaults


def _signature(definition: ast.FunctionDef) -> dict[str, str]:
    """Each parameter's default as it is written, or nothing."""
    given = definition.args
    positional = [*given.posonlyargs, *given.args]
    defaults = [
        *[None] * (len(positional) - len(given.defaults)),
        *given.defaults,
        *given.kw_defaults,
    ]
    parameters = zip([*positional, *given.kwonlyargs], defaults)
    return {p.arg: ast.unparse(default) if default else "" for p, default in parameters}


def changed_header(exercise: Exercise, code: ast.FunctionDef, names_count: bool) -> str:
    """The `def` line as it was handed out, if the learner's has other parameters."""
    ours, line = _handed_out(exercise)
    view = dict.items if names_count else dict.values
    return line if [*view(_signature(code))] != [*view(_signature(ours))] else ""
