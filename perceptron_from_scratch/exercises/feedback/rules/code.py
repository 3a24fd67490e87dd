"""Rules that point at the learner's code."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from ....common import listed, shortened
from ....matrix import Matrix
from ...source import called
from ..evidence import Evidence
from ..evidence.signature import changed_header
from .finding import Finding, found, told

_GIVE_NONE = ("append", "extend", "insert", "reverse", "sort", "print")
_NEW_VALUES = ("map", "transpose", "inverse", "updated", "entrywise_product", "reversed", "sorted")
_METHODS = ("norm", "dot", "determinant", "predict", "weighted_sum")


def changed_def_line(evidence: Evidence) -> Finding | None:
    """A parameter that only has a new name is no fault, unless it is passed by name."""
    shut_out = evidence.shown.raised and not evidence.place(evidence.shown)
    if not (header := evidence.code and changed_header(evidence.exercise, evidence.code, shut_out)):
        return None
    words = f"The `def` line has changed: it was handed out as `{header}`."
    return Finding("detail", words, shut_out, summary="change the `def` line" if shut_out else "")


def changed_argument(evidence: Evidence) -> Finding | None:
    if not (outcome := evidence.changed):
        return None
    names = list(outcome.inputs)
    whom = listed(f"`{names[key] if isinstance(key, int) else key}`" for key in outcome.changed)
    words = f"your code changes {whom}, which the caller still needs. Build a new value."
    right = " The answer itself is right." if outcome.answered_rightly else ""
    return Finding("code", words + right, True, summary=told(words))


def return_inside_loop(evidence: Evidence) -> Finding | None:
    for node in _nodes(evidence):
        end = _returns(node.body) if isinstance(node, ast.For) else None
        if end and not any(isinstance(inner, ast.Continue) for inner in ast.walk(node)):
            return _at(
                end,
                "{} has a `return` inside the loop, so the loop never gets a second turn. It "
                "belongs after the loop.",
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
        match node:
            case ast.Expr(ast.Attribute(attr=name)) if name in _GIVE_NONE:
                return _at(node, f"{{}} names `{name}`, but does not call it. Add brackets.")
        for side in [node.left, *node.comparators] if isinstance(node, ast.Compare) else ():
            if isinstance(side, ast.Attribute) and side.attr in _METHODS:
                words = f"compares the method `{side.attr}` itself, not its result."
                return _at(side, f"{{}} {words} Call it, with brackets.")
    return None


def broken_swap(evidence: Evidence) -> Finding | None:
    """As in `a = d` and then `d = a`."""
    for node in _nodes(evidence):
        block = node.body if isinstance(node, (ast.FunctionDef, ast.For, ast.If)) else []
        for first, second in pairwise(block):
            sides = ast.unparse(first).split(" = ")
            if len(sides) == 2 and ast.unparse(second).split(" = ") == sides[::-1]:
                words = "copies back what the line above has just overwritten."
                return _at(second, f"{{}} {words} To swap two values, write x, y = y, x.")
    return None


def shared_rows(evidence: Evidence) -> Finding | None:
    """As in [[0] * n] * m, when the answer's rows are indeed all the same."""
    answers = [part.got for part in evidence.fault.wrong] if evidence.fault else []
    if not answers or not all(isinstance(m, Matrix) and len(set(m)) == 1 for m in answers):
        return None
    for node in _nodes(evidence):
        match node:
            case ast.BinOp(
                ast.List([ast.BinOp() | ast.List() | ast.ListComp() | ast.Name()]), ast.Mult()
            ):
                words = "makes every row the very same list, since * repeats it without copying."
                return _at(node, f"{{}} {words} Make a new list for each row.")
    return None


def small_edit(evidence: Evidence) -> Finding | None:
    """A slip inside a logarithm leaves no simple pattern in the results, but a small edit mends it.

    The learner is told the place, never the edit.
    """
    if not (evidence.fault or evidence.crash or evidence.edge):
        return None
    if not (edit := evidence.lab.mending_edit(evidence.outcomes)):
        return None
    piece, words = edit
    text = (ast.get_source_segment(evidence.source, piece) or "").partition("\n")[0]
    words = words.format(f"`{shortened(text, 60)}`")
    words = f"on line {piece.lineno}, look at {words}. One small change there mends it."
    return Finding("code", words, lines=(piece.lineno,))


def missing_return(evidence: Evidence) -> Finding | None:
    if not (evidence.fault and evidence.code) or evidence.shown.got is not None:
        return None
    returns = [node for node in _nodes(evidence) if isinstance(node, ast.Return) and node.value]
    for node in returns:
        if (name := called(node.value)) in _GIVE_NONE:
            words = f"returns what `{name}` gives, which is None. Call it first, and then return."
            return _at(node, f"{{}} {words}")
    if not returns:
        return found(
            "shape", "your function has no `return` with the answer, so it gives None.", True
        )
    if not _returns(evidence.code.body):
        return found("shape", "your function can reach its end with no `return`, and so give None.")
    return None


def _nodes(evidence: Evidence) -> Iterator[ast.AST]:
    """Every piece of the function, if it fails on an ordinary input."""
    if evidence.code and (evidence.fault or evidence.crash):
        yield from ast.walk(evidence.code)


def _at(node: ast.stmt | ast.expr, words: str) -> Finding:
    """The words have {} where the line is named."""
    text, summary = words.format(f"line {node.lineno}"), told(words.format("a line"))
    return Finding("code", text, True, (node.lineno,), summary)


def _returns(block: list[ast.stmt]) -> ast.Return | None:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return _returns(last.orelse) and _returns(last.body)
    return last if isinstance(last, ast.Return) else None


def _is_new_value(node: ast.expr) -> bool:
    return isinstance(node, (ast.BinOp, ast.Compare)) or called(node) in _NEW_VALUES
