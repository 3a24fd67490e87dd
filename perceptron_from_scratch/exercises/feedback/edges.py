"""A function that is right on ordinary inputs, and fails a guard or an extreme case."""

import ast
from contextlib import suppress

from ..cases import kind, same
from .evidence import Outcome
from .experiments import Laboratory
from .relations import entries_of
from .values import is_number, mapped


def missing_guard(shown: Outcome, when: str, code: ast.AST | None, own: bool) -> list[str]:
    """`own` says that the learner's `raise` or `assert` stopped the call."""
    name = shown.case.expected.__name__
    cure = f'`raise {name}("...")`'
    when = f"when {when}" if when else "on this input"
    said = [f"it does not raise {name} {when}."]
    if shown.raised and own:
        said.append(f"it raises {kind(shown.got)} instead. Write {cure}.")
    elif shown.raised:
        said.append(f"Python's own error comes instead. Test for that case first, and {cure}.")
    elif isinstance(shown.got, (BaseException, type)):
        said.append("Your code returns the error. Write `raise`, not `return`.")
    elif shown.printed and ("rror" in shown.printed or shown.got is None):
        said.append(f"Printing a message does not stop the function. Write {cure}.")
    elif code and any(map(_is_idle_error, ast.walk(code))):
        said.append("Your code makes an error, but has no `raise` in front of it.")
    elif shown.got is None or isinstance(shown.got, str):
        said.append(f"Returning a message, or nothing, is not raising. Write {cure}.")
    elif code and any(isinstance(node, ast.Raise) for node in ast.walk(code)):
        said.append(
            "It gives an answer instead, so the test before your `raise` lets this through."
        )
    else:
        said.append(f"It gives an answer instead. Test for that case first, and {cure}.")
    return said


def _is_idle_error(node: ast.AST) -> bool:
    if not isinstance(node, ast.Expr):
        return False
    called = node.value.func if isinstance(node.value, ast.Call) else node.value
    return isinstance(called, ast.Name) and called.id.endswith("Error")


def extreme_value(lab: Laboratory, shown: Outcome) -> str:
    """What became of the digits."""
    if not all(part.fits for part in shown.parts if not part.right):
        return ""
    wrong = [e for p in shown.parts if not p.right for e in entries_of(p) if not e.is_right]
    if all(entry.got == 0 and abs(entry.right) < 0.01 for entry in wrong):
        return (
            "your answer is 0 where the right one is small but not 0. It is cut off, or lost to "
            "rounding, as in taking a number very near 1 from 1."
        )
    if _is_clamped(lab, shown):
        return (
            "out here your answer stops changing when the input does. Is a number clamped, or has "
            "a small one been added to it?"
        )
    if all(abs(entry.got - entry.right) <= max(0.01 * abs(entry.right), 1e-3) for entry in wrong):
        return (
            "your answer is close, so the fault is rounding: digits are lost on the way, or a "
            "small number is added. Keep to the docstring's formula."
        )
    return ""


def _is_clamped(lab: Laboratory, shown: Outcome) -> bool:
    """Is the answer the same further out, where the right one is not?"""
    if not (lab.library and is_number(shown.got)):
        return False
    further = mapped(
        shown.inputs, lambda x: x * 1.5 if abs(x) > 9 else x / 9 if abs(x) < 1e-3 else x
    )
    with suppress(LookupError):
        moves = shown.case.expected == 0 or not same(
            lab.library(shown, further), shown.case.expected, 0
        )
        return (
            further != shown.inputs
            and moves
            and same(lab.learner(shown, further), shown.got, 1e-3 * abs(shown.got))
        )
    return False
