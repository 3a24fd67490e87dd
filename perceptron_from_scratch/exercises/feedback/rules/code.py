"""Rules that point at the learner's code."""

import ast
import re
from collections.abc import Iterator

from ....common import listed, shortened
from ..evidence import Evidence
from ..evidence.signature import changed_header
from .finding import Finding, told

_GIVE_NONE = ("append", "extend", "insert", "reverse", "sort", "print")
_NEW_VALUES = ("map", "transpose", "inverse", "updated", "entrywise_product")
_METHODS = ("norm", "dot", "determinant", "predict", "weighted_sum")


def changed_def_line(evidence: Evidence) -> Finding | None:
    if not (header := evidence.code and changed_header(evidence.exercise, evidence.code)):
        return None
    words = f"The `def` line has changed. It was handed out as `{header}`"
    if evidence.shown.raised and not evidence.place(evidence.shown):  # the call never got in
        return Finding("cause", words, True, summary="change the `def` line")
    return Finding("def_line", words)


def changed_argument(evidence: Evidence) -> Finding | None:
    if not (outcome := evidence.changed):
        return None
    names = list(outcome.inputs)
    whom = listed(f"`{names[key] if isinstance(key, int) else key}`" for key in outcome.changed)
    words = f"your code changes {whom}, which the caller still needs. Build a new value."
    right = " The answer itself is right." if outcome.answered_rightly else ""
    return Finding("cause", words + right, True, summary=told(words))


def return_inside_loop(evidence: Evidence) -> Finding | None:
    for node in _nodes(evidence):
        end = _returns(node.body) if isinstance(node, ast.For) else None
        if end and not any(isinstance(inner, ast.Continue) for inner in ast.walk(node)):
            return _at(
                end,
                "the `return` on {} is inside the loop, so only the loop's first entry is ever "
                "used. It belongs after the loop.",
            )
    return None


def value_thrown_away(evidence: Evidence) -> Finding | None:
    for node in _nodes(evidence):
        if isinstance(node, ast.Expr) and _is_new_value(node.value):
            return _at(
                node,
                "{} works out a new value and throws it away. It changes nothing: keep the value "
                "with =, or return it.",
            )
    return None


def method_not_called(evidence: Evidence) -> Finding | None:
    for node in _nodes(evidence):
        for side in [node.left, *node.comparators] if isinstance(node, ast.Compare) else ():
            if isinstance(side, ast.Attribute) and side.attr in _METHODS:
                words = f"compares the method `{side.attr}` itself, not its result."
                return _at(side, f"{{}} {words} Call it, with brackets.")
    return None


def small_edit(evidence: Evidence) -> Finding | None:
    """A slip inside a logarithm leaves no simple pattern in the results, but a small edit mends it.

    The learner is told the place, never the edit.
    """
    if not (evidence.fault or evidence.crash):
        return None
    if not (edit := evidence.lab.mending_edit(evidence.ordinary)):
        return None
    piece, words = edit
    text = (ast.get_source_segment(evidence.source, piece) or "").partition("\n")[0]
    line = evidence.source.split("\n")[piece.lineno - 1].strip()
    where = f"line {piece.lineno}"
    if len(text) < 12 and text != line:
        where += f", `{shortened(line, 60)}`,"
    words = words.format(f"`{shortened(text, 60)}`")
    words = f"one small change to {where} puts every ordinary input right: look at {words}."
    return Finding("line", words, True, (piece.lineno,))


def missing_return(evidence: Evidence) -> Finding | None:
    if not evidence.fault or evidence.shown.got is not None:
        return None
    returns = [node for node in _nodes(evidence) if isinstance(node, ast.Return)]
    for node in returns:
        if (name := _called(node.value)) in _GIVE_NONE:
            words = "gives None. Call it on a line of its own, and then return the answer."
            return Finding("detail", f"`{name}` {words}", lines=(node.lineno,))
    if not any(node.value for node in returns):
        words = "The function needs a `return` with the answer. Printing is not one."
    else:
        words = "Every path through the function needs a `return` with a value. Which has none?"
    return Finding("detail", words)


def formula(evidence: Evidence) -> Finding | None:
    """The docstring's formula, if it is one short line."""
    if not (evidence.fault and evidence.code):
        return None
    prose = (ast.get_docstring(evidence.code) or "").partition(">>>")[0]
    formulas = re.findall(r"(?m)^ {4}(\S.* = .*)$", prose)
    if len(formulas) != 1 or len(formulas[0]) >= 70:
        return None
    return Finding("formula", f"compare your code with the formula: {formulas[0]}")


def _nodes(evidence: Evidence) -> Iterator[ast.AST]:
    """Every piece of the function, if it fails on an ordinary input."""
    if evidence.code and (evidence.fault or evidence.crash):
        yield from ast.walk(evidence.code)


def _at(node: ast.stmt | ast.expr, words: str) -> Finding:
    """The words have {} where the line is named."""
    text, summary = words.format(f"line {node.lineno}"), told(words.format("a line"))
    return Finding("line", text, True, (node.lineno,), summary)


def _returns(block: list[ast.stmt]) -> ast.Return | None:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return _returns(last.orelse) and _returns(last.body)
    return last if isinstance(last, ast.Return) else None


def _is_new_value(node: ast.expr) -> bool:
    return isinstance(node, (ast.BinOp, ast.Compare)) or _called(node) in _NEW_VALUES


def _called(node: ast.expr | None) -> str:
    function = getattr(node, "func", None)
    return str(getattr(function, "attr", getattr(function, "id", "")))
