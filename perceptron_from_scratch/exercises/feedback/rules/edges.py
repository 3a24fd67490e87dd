"""Rules about a function that is right on ordinary inputs, and fails a guard or an extreme case."""

import ast
from contextlib import suppress

from ...cases import kind, same
from ..errors import advice
from ..evidence import Evidence, Outcome
from ..evidence.facts import shared_fact
from ..evidence.laboratory import Laboratory
from ..evidence.outcomes import entries_of
from ..evidence.values import either, is_number, mapped
from .finding import Finding, sentence, told


def missing_guard(evidence: Evidence) -> Finding | None:
    if not (edge := evidence.edge) or not edge.case.is_guard:
        return None
    alike = [o for o in evidence.failed if o.case.expected is edge.case.expected]
    when = either(
        [o.case.when for o in alike if o.case.when] or [shared_fact(alike, evidence.ordinary)]
    )
    when = f"when {when}" if when else "on this input"
    return _but(
        f"it does not raise {edge.case.expected.__name__} {when}.", _instead(evidence, edge)
    )


def extreme_case(evidence: Evidence) -> Finding | None:
    if not (edge := evidence.edge) or edge.case.is_guard:
        return None
    whens = [o.case.when for o in evidence.failed if o.case.when and not o.case.is_guard]
    what = f"it goes wrong when {either(whens)}." if whens else "this extreme one is not."
    if evidence.is_own_guard(edge):
        return _but(what, "your own guard refuses an input that is fine. Small is not zero.")
    if edge.raised:
        place = evidence.place(edge)
        return _but(what, " ".join(filter(None, advice(edge.got, place.code if place else ""))))
    return _but(what, _lost_digits(evidence.lab, edge))


def _but(what: str, why: str) -> Finding:
    words = f"every ordinary input is right, but {what} {sentence(why)}"
    return Finding("cause", words.strip(), bool(why), summary=told(what))


def _instead(evidence: Evidence, edge: Outcome) -> str:
    """What the code does in place of raising the error."""
    cure = f'`raise {edge.case.expected.__name__}("...")`'
    nodes = list(ast.walk(evidence.code)) if evidence.code else []
    if evidence.is_own_guard(edge):
        return f"it raises {kind(edge.got)} instead. Write {cure}."
    if edge.raised:
        return f"Python's own error comes instead. Test for that case first, and {cure}."
    if isinstance(edge.got, (BaseException, type)):
        return "Your code returns the error. Write `raise`, not `return`."
    if edge.printed and ("error" in edge.printed.lower() or edge.got is None):
        return f"Printing a message does not stop the function. Write {cure}."
    if any(map(_is_idle_error, nodes)):
        return "Your code makes an error, but has no `raise` in front of it."
    if edge.got is None or isinstance(edge.got, str):
        return f"Returning a message, or nothing, is not raising. Write {cure}."
    if any(isinstance(node, ast.Raise) for node in nodes):
        return "It gives an answer instead, so the test before your `raise` lets this through."
    return f"It gives an answer instead. Test for that case first, and {cure}."


def _is_idle_error(node: ast.AST) -> bool:
    if not isinstance(node, ast.Expr):
        return False
    called = node.value.func if isinstance(node.value, ast.Call) else node.value
    return isinstance(called, ast.Name) and called.id.endswith("Error")


def _lost_digits(lab: Laboratory, shown: Outcome) -> str:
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
    if not (lab.has_library and is_number(shown.got)):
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
