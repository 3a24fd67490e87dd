"""Run: an editor's code as it is typed, with all that it prints."""

import __future__

import ast
import re
import traceback
from textwrap import indent

from ....exercises import LEARNER_PACKAGE, Learner, advice
from ..screen import Stop, screen
from .editors import defines, flush
from .handout import handout
from .workspace import Work, Workspace

_EDITOR = "<editor>"
_MAIN = "__run_as__"  # stands for __name__, which the learner's module needs for itself


def run(work: Work, name: str) -> dict[str, str]:
    """As in a check, this exercise is the reader's, and the others are the library's.

    Gives the `error` that stopped it, if any, and an `example` of how to try the function.
    """
    code = work["exercises"].get(name, handout().blank(name))
    examples = re.findall(r"(?m)^\s*(?:>>>|\.\.\.) (.*)", handout().blank(name))
    error = slip_in(code)
    if not error and not defines(name, code):
        error = f"This editor does not define {name}. Has its name or its indentation changed?"
    error = error or _run(Workspace(work), name, flush(code))
    return {"error": error, "example": indent("\n".join(examples), "    ")}


def slip_in(code: str) -> str:
    """Why Python cannot read an editor, if it cannot."""
    try:
        compile(flush(code), _EDITOR, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        words = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        number = getattr(error, "lineno", None)
        lines = [f"Line {number}: {_line(flush(code), number)}"] if number else []
        return "\n".join([*lines, f"Python cannot read this. {words}"])
    return ""


def line_name(workspace: Workspace, path: str, number: int, here: str) -> str:
    """What to call a line of a file, for someone who is looking at the editor of `here`."""
    line = workspace.place(path, number)
    if not line or not line.editor:
        return f"{path}, line {line.number if line else number}"
    whose = "" if line.editor == here else f" in the editor of {line.editor}"
    return f"line {line.number}{whose}"


def _run(workspace: Workspace, name: str, code: str) -> str:
    exercise, tree = handout().known[name], ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == "__name__":
            node.id = _MAIN
    with Learner(workspace.files, handout().assignment.exercises) as learner:
        names = vars(learner.module(f"{LEARNER_PACKAGE}.{exercise.module}"))
        names[_MAIN] = "__main__"
        try:
            with learner.graft([exercise]).applied(), screen():
                for node in tree.body:
                    _show(node, names)
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # or a MemoryError would keep its memory
            return _described(learner.first_cause(error), workspace, name, code)
    return ""


def _show(node: ast.stmt, names: dict[str, object]) -> None:
    """Run a statement. An expression shows its value, as at Python's own prompt."""
    flags = __future__.annotations.compiler_flag  # they stay text, as they do in a check
    if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
        value = eval(compile(ast.Expression(node.value), _EDITOR, "eval", flags), names)
        if value is not None:
            print(repr(value))
    else:
        exec(compile(ast.Module([node], []), _EDITOR, "exec", flags), names)


def _described(error: BaseException, workspace: Workspace, name: str, code: str) -> str:
    """The reader's own lines on the way to an error, and what to do about it."""
    steps = {}
    for frame, number in traceback.walk_tb(error.__traceback__):
        if (path := frame.f_code.co_filename) == _EDITOR:
            steps[f"line {number}"] = _line(code, number)
        elif path in workspace.texts and (line := workspace.place(path, number)):
            steps[line_name(workspace, path, number, name)] = line.text.strip()
    lines = [re.sub("^line", "Line", f"{where}: {text}") for where, text in steps.items()]
    if isinstance(error, Stop):
        return "\n".join([*lines[-3:], str(error)])
    said = f"{type(error).__name__}: {error}"[:1000] if isinstance(error, Exception) else ""
    cure = " ".join(filter(None, advice(error, [*steps.values(), ""][len(steps) - 1])))
    return "\n".join(filter(None, [*lines[-3:], said, cure]))


def _line(code: str, number: int) -> str:
    return "".join(code.split("\n")[number - 1 : number]).strip()[:200]
