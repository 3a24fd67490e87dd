"""Rules about a function that is right on ordinary inputs, and fails a guard or an extreme case."""

import ast
import re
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
    what = f"your code does not raise {edge.case.expected.__name__} {when}."
    if why := _wrong_way(evidence, edge):
        return _told(what, why, certain=True)
    if evidence.code and any(isinstance(node, ast.Raise) for node in ast.walk(evidence.code)):
        return _told(what, "this input never reaches your `raise`.")
    return _told(what, f"test for that case first, and {_cure(edge)}.", certain=True)


def extreme_case(evidence: Evidence) -> Finding | None:
    if not (edge := evidence.edge) or edge.case.is_guard:
        return None
    whens = [o.case.when for o in evidence.failed if o.case.when and not o.case.is_guard]
    what = (
        f"your code goes wrong when {either(whens)}." if whens else "this input is an extreme one."
    )
    if evidence.is_own_guard(edge):
        return _told(what, "your own check raises an error there, for an input that is fine.")
    if edge.raised:
        place = evidence.place(edge)
        words = advice(edge.got, place.code if place else "")
        if isinstance(edge.got, (ValueError, ZeroDivisionError)):
            words.insert(1, "Here rounding may be to blame.")
        return _told(what, " ".join(filter(None, words)))
    return _told(what, _lost_digits(evidence.lab, edge))


def _told(what: str, why: str, certain: bool = False) -> Finding:
    return Finding("error", f"{what} {sentence(why)}".strip(), certain, summary=told(what))


def _cure(edge: Outcome) -> str:
    return f'`raise {edge.case.expected.__name__}("...")`'


def _wrong_way(evidence: Evidence, edge: Outcome) -> str:
    """How the code refuses the input, if it does so but not with the right error."""
    cure = _cure(edge)
    nodes = list(ast.walk(evidence.code)) if evidence.code else []
    if evidence.is_own_guard(edge):
        return f"it raises {kind(edge.got)} instead. Write {cure}."
    if isinstance(edge.got, SystemExit):
        return f"Calling exit() stops the whole program. Write {cure} in its place."
    if any(map(_is_idle_error, nodes)):
        return "Your code makes an error, but has no `raise` in front of it."
    if edge.raised:
        return ""
    if isinstance(edge.got, (BaseException, type)):
        return "Your code returns the error. Write `raise`, not `return`."
    if edge.printed and ("error" in edge.printed.lower() or edge.got is None):
        return f"Printing a message does not stop the function. Write {cure}."
    if edge.got is None or isinstance(edge.got, str):
        return f"Returning a message, or nothing, is not raising. Write {cure}."
    return ""


def _is_idle_error(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and bool(re.match(r"\w*Error\b", ast.unparse(node)))


def _lost_digits(lab: Laboratory, shown: Outcome) -> str:
    """What became of the digits."""
    if not all(part.fits for part in shown.parts if not part.right):
        return ""
    wrong = [e for p in shown.parts if not p.right for e in entries_of(p) if not e.is_right]
    if all(entry.got == 0 and abs(entry.right) < 0.01 for entry in wrong):
        return (
            "your answer is 0 where the right value is small but not 0. It is cut off, or lost to "
            "rounding, as in taking a number very near 1 from 1."
        )
    if _is_clamped(lab, shown):
        return (
            "there, your answer stays the same when the input changes. Is it a fixed number, held "
            "at a limit, or the work of a small number that you add?"
        )
    if all(abs(entry.got - entry.right) <= max(0.01 * abs(entry.right), 1e-3) for entry in wrong):
        return "your answer is close. Are digits lost on the way, or is a small number added?"
    return ""


def _is_clamped(lab: Laboratory, shown: Outcome) -> bool:
    """Is the answer the same further out, where the right value is not?"""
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
