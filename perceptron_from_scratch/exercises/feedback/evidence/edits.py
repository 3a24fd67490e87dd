"""Small edits to a function, such as one might try at the keyboard."""

import ast
import re
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import chain, combinations
from math import e, inf
from typing import Any

from ...source import called

FUNCTIONS = (
    *("exp", "log", "log1p", "sqrt", "acos", "abs", "max", "min", "sum", "len"),
    *("sigmoid", "logit", "step", "sigmoid_slope"),
)

Edit = tuple[ast.expr | ast.stmt, str]  # a piece of code, and what to say of it
Position = tuple[list[ast.stmt], int]  # of a statement, in its block
Slot = tuple[ast.expr, Callable[[ast.expr], None]]  # an expression, and a way to replace it

_ARITHMETIC = [ast.Add, ast.Sub, ast.Mult, ast.Div]
_COMPARISONS = [ast.Gt, ast.GtE, ast.Lt, ast.LtE, ast.Eq, ast.NotEq]
_VALUES = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp)
_ATTRIBUTES = [
    ["weights", "bias"],
    ["transpose", "inverse"],
    ["acos", "asin", "cos", "log", "log10", "exp", "sqrt"],
    ["predict", "weighted_sum"],
    ["activations", "targets", "labels"],
]
# What may be missing round an expression, what to say of it, and the call that it would undo.
_WRAPPERS = [
    ("-_", "the sign of {}", ""),
    ("_.transpose()", "whether {} has its rows and columns the right way round", "transpose"),
    ("abs(_)", "what happens when {} is negative", ""),
    ("_ ** 2", "what is missing from {}", "sqrt"),
    ("exp(_)", "what is missing from {}", "log"),
    ("log(_)", "what is missing from {}", "exp"),
    ("logit(_)", "what is missing from {}", "sigmoid"),
    *((code, "what is missing from {}", "") for code in ["1 - _", "sqrt(_)", "_.inverse()"]),
    *((code, "what is missing from {}", "") for code in ["_.map(sigmoid_slope)", "_.map(logit)"]),
    *((code, "whether {} is off by one", "") for code in ["_ + 1", "_ - 1"]),
]


def edits(function: ast.FunctionDef, sizes: list[str]) -> Iterator[Edit]:
    """Make each edit in turn, and undo it when the next is asked for. The likeliest come first.

    `sizes` are the lengths of the inputs, as Python writes them.
    """
    slots = [slot for statement in function.body for slot in _slots(statement)]
    stored = [n for n in ast.walk(function) if isinstance(getattr(n, "ctx", None), ast.Store)]
    variables = [node.id for node in stored if isinstance(node, ast.Name)]
    variables = [*dict.fromkeys([*(a.arg for a in function.args.args), *variables])]

    alike: dict[str, list[Slot]] = {}  # a slip is often made twice
    for slot in slots:
        if likeness := _likeness(slot[0]):
            alike.setdefault(likeness, []).append(slot)
    groups = [[slot] for slot in slots] + [group for group in alike.values() if group[1:]]

    def replacing(find: Callable[[Any], Iterator[tuple[ast.expr, str]]]) -> Iterator[Edit]:
        for group in groups:
            for together in zip(*(find(old) for old, _ in group)):
                for (old, put), (new, _) in zip(group, together):
                    put(ast.fix_missing_locations(ast.copy_location(copy(new), old)))
                yield (
                    group[0][0],
                    together[0][1]
                    + (" (here, and wherever else you do the same)" if group[1:] else ""),
                )
            for old, put in group:
                put(old)

    return chain(
        replacing(_operators),
        replacing(_constants),
        replacing(_removals),
        _statements(function, _moved_out),
        _statements(function, _changed),
        _statements(function, _moved_on),
        replacing(lambda node: _counts(node, sizes)),
        replacing(_functions),
        replacing(_arrangements),
        replacing(lambda node: _names(node, variables)),
        _exchanges(slots),
        replacing(_additions),
        replacing(lambda node: _terms(node, variables)),
    )


def _likeness(node: ast.expr) -> str:
    """The same for two calls of one function, two squarings, or two copies of an expression."""
    if isinstance(node, ast.Call):
        return f"{ast.unparse(node.func)}(...)"
    if isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant):
        return f"{ast.dump(node.op)} {ast.unparse(node.right)}"
    return "" if isinstance(node, (ast.Name, ast.Constant)) else ast.unparse(node)


def _slots(node: ast.AST) -> Iterator[Slot]:
    """Every expression that is read, the innermost first."""
    if isinstance(node, ast.Raise):
        return
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(child, ast.AST) and field != "annotation":
                yield from _slots(child)
                if isinstance(child, ast.expr) and isinstance(
                    getattr(child, "ctx", ast.Load()), ast.Load
                ):
                    if isinstance(value, list):
                        yield child, partial(value.__setitem__, index)
                    else:
                        yield child, partial(setattr, node, field)


def _exchanges(slots: list[Slot]) -> Iterator[Edit]:
    """Two names, or two entries, on one line change places."""
    for (a, put_a), (b, put_b) in combinations(slots, 2):
        alike = type(a) is type(b) and isinstance(a, (ast.Name, ast.Subscript))
        functions = {getattr(a, "id", ""), getattr(b, "id", "")} & set(FUNCTIONS)
        alike = alike and functions in (set(), {"min", "max"})
        if alike and a.lineno == b.lineno and (a.end_col_offset or 0) <= b.col_offset:
            put_a(b)
            put_b(a)
            yield a, "whether {} is in the right place"
            put_a(a)
            put_b(b)


def _operators(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.BinOp):
        is_power = isinstance(node.right, ast.Constant) and node.right.value in (2, 0.5)
        ones = [getattr(side, "value", None) == 1 for side in (node.left, node.right)]
        for op in [*_ARITHMETIC, ast.Pow] if is_power else _ARITHMETIC:
            only_removes = (op is ast.Mult and any(ones)) or (op is ast.Div and ones[1])
            words = "whether all of {} belongs there" if only_removes else "the operator in {}"
            if not isinstance(node.op, op):
                yield ast.BinOp(node.left, op(), node.right), words
    elif isinstance(node, ast.Compare) and len(node.ops) == 1:
        for test in _COMPARISONS:
            yield ast.Compare(node.left, [test()], node.comparators), "the comparison {}"
            if isinstance(node.comparators[0], ast.Constant):
                yield ast.Compare(node.left, [test()], [ast.Constant(0)]), "the comparison {}"
    elif isinstance(node, ast.Compare):  # a chain, which means `and`
        links = zip([node.left, *node.comparators], node.ops, node.comparators)
        either: list[ast.expr] = [ast.Compare(a, [test], [b]) for a, test, b in links]
        yield ast.BoolOp(ast.Or(), either), "whether every part of {} can be true at once"
    elif isinstance(node, ast.BoolOp):
        other = ast.And() if isinstance(node.op, ast.Or) else ast.Or()
        yield ast.BoolOp(other, node.values), "the `and` or `or` in {}"
    elif isinstance(node, ast.UnaryOp):
        yield node.operand, "the sign in {}" if isinstance(node.op, ast.USub) else "{}"
    elif isinstance(node, ast.IfExp):
        yield ast.IfExp(node.test, node.orelse, node.body), "which way round {} is"


def _constants(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield ast.Constant(not node.value), "the {}"
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        for number in dict.fromkeys([0, 1, 2, -1, 0.5, e, -inf]):
            if number != node.value:
                yield ast.Constant(number), "the number {}"
    elif isinstance(node, ast.Constant) and node.value in FUNCTIONS:
        yield ast.Name(str(node.value), ast.Load()), "whether {} should be in quotes"


def _removals(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Call):
        for inner in [*node.args[:2], *[getattr(node.func, "value", None)]]:
            if inner and not isinstance(inner, ast.Starred):
                yield inner, "whether {} has a step too many"
        if node.keywords:
            yield ast.Call(node.func, node.args, []), "whether all of {} belongs there"
    elif isinstance(node, ast.BinOp):
        yield from ((kept, "whether all of {} belongs there") for kept in (node.left, node.right))
    elif isinstance(node, ast.BoolOp):
        yield from ((kept, "whether all of {} belongs there") for kept in node.values)
    elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield node.value, "which items {} takes"


def _counts(node: ast.expr, sizes: list[str]) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Call) and called(node) == "range" and node.args:
        for size in sizes:
            ends = [*node.args[:-1], ast.parse(size, mode="eval").body]
            yield ast.Call(node.func, ends, []), "what {} counts"


def _functions(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Attribute):
        for group in _ATTRIBUTES:
            for name in group if node.attr in group else ():
                yield ast.Attribute(node.value, name, ast.Load()), "whether {} is what you meant"
    elif isinstance(node, ast.Name) and node.id in [*FUNCTIONS, "cos", "asin", "tanh", "log10"]:
        for name in FUNCTIONS:
            yield ast.Name(name, ast.Load()), "whether {} is the function that you meant"
    elif isinstance(node, ast.Call) and called(node) == "len" and node.args:
        norm = ast.Call(ast.Attribute(node.args[0], "norm", ast.Load()), [], [])
        yield norm, "whether {}, which counts entries, is the length that you meant"


def _arrangements(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Call) and len(node.args) > 1:
        swapped = [node.args[1], node.args[0], *node.args[2:]]
        yield ast.Call(node.func, swapped, node.keywords), "the order in {}"
    owner = getattr(getattr(node, "func", None), "value", None)
    if isinstance(node, ast.Call) and isinstance(owner, ast.BinOp):
        method = ast.Attribute(owner.left, called(node), ast.Load())
        yield ast.BinOp(ast.Call(method, node.args, []), owner.op, owner.right), "the order in {}"
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        inner = ast.Subscript(node.value.value, node.slice, ast.Load())
        yield ast.Subscript(inner, node.value.slice, ast.Load()), "the order of the positions in {}"
    if not isinstance(node, ast.BinOp):
        return
    left, op, right, brackets = node.left, node.op, node.right, "the brackets in {}"
    if isinstance(op, (ast.Sub, ast.Div, ast.MatMult)):
        yield ast.BinOp(right, op, left), "the order in {}"
    if isinstance(left, ast.BinOp):
        yield ast.BinOp(left.left, left.op, ast.BinOp(left.right, op, right)), brackets
    if isinstance(right, ast.BinOp):
        yield ast.BinOp(ast.BinOp(left, op, right.left), right.op, right.right), brackets
    if isinstance(left, ast.UnaryOp):
        yield ast.UnaryOp(left.op, ast.BinOp(left.operand, op, right)), brackets
    if isinstance(left, ast.Call) and len(left.args) == 1:
        yield ast.Call(left.func, [ast.BinOp(left.args[0], op, right)], []), brackets
    if isinstance(right, ast.Call) and isinstance(right.func, ast.Attribute):
        method = ast.Attribute(ast.BinOp(left, op, right.func.value), right.func.attr, ast.Load())
        yield ast.Call(method, right.args, []), brackets


def _names(node: ast.expr, variables: list[str]) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Name) and node.id in variables:
        for name in variables:
            if name != node.id:
                yield ast.Name(name, ast.Load()), "whether {} is the name that you meant"
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        for name in variables:
            yield ast.Name(name, ast.Load()), "whether the {} should be a variable"


def _additions(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, _VALUES) and getattr(node, "id", "") not in FUNCTIONS:
        text = ast.unparse(node)
        for wrapper, words, undone in _WRAPPERS:
            if not (undone and re.search(rf"\b{undone}\(", text)):
                yield _Filling(node).visit(ast.parse(wrapper, mode="eval").body), words


def _terms(node: ast.expr, variables: list[str]) -> Iterator[tuple[ast.expr, str]]:
    """A factor, a term or a list that was left out."""
    for name in variables if isinstance(node, (ast.BinOp, ast.Name, ast.Subscript)) else ():
        for op in _ARITHMETIC:
            yield ast.BinOp(node, op(), ast.Name(name, ast.Load())), "what is missing from {}"
        if isinstance(node, ast.Name):
            entry = ast.Subscript(ast.Name(name, ast.Load()), node, ast.Load())
            yield entry, "whether you want {} itself, or the entry at that position"


class _Filling(ast.NodeTransformer):
    def __init__(self, node: ast.expr) -> None:
        self._node = node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._node if node.id == "_" else node


def _statements(
    parent: ast.AST, edit: Callable[[Position, list[Position]], Iterator[str]], *outer: Position
) -> Iterator[Edit]:
    """`outer` has the way into each block that this one is inside, the innermost first."""
    for block in [getattr(parent, "body", []), getattr(parent, "orelse", [])]:
        for index, line in enumerate(list(block)):
            if not isinstance(line, (ast.Raise, ast.Import, ast.ImportFrom)):
                yield from ((line, words) for words in edit((block, index), list(outer)))
                block[index] = line
                yield from _statements(line, edit, (block, index), *outer)


def _changed(at: Position, outer: list[Position]) -> Iterator[str]:
    block, index = at
    for new, words in _rewritten(line := block[index]):
        block[index] = ast.fix_missing_locations(ast.copy_location(new, line))
        yield words
    if not hasattr(line, "body"):
        block[index] = ast.copy_location(ast.Pass(), line)
        yield "whether {} should be there"


def _moved_out(at: Position, outer: list[Position]) -> Iterator[str]:
    places = [(block, index + after) for block, index in outer for after in (1, 0)]
    yield from _moved(at, places, "whether {} belongs outside the loop or `if` that it is in")


def _moved_on(at: Position, outer: list[Position]) -> Iterator[str]:
    """Into the block above or the loop below, or past the next statement."""
    block, index = at
    if index and isinstance(before := block[index - 1], (ast.For, ast.While, ast.If)):
        yield from _moved(at, [(before.body, len(before.body))], "how far {} is indented")
    loops = [
        (later.body, 0) for later in block[index + 1 :] if isinstance(later, (ast.For, ast.While))
    ]
    yield from _moved(at, loops[:1], "whether {} should be done afresh in each turn of the loop")
    if index + 1 < len(block):
        yield from _moved(at, [(block, index + 2)], "whether {} comes too soon")


def _moved(at: Position, places: list[Position], words: str) -> Iterator[str]:
    block, index = at
    line = block[index]
    block[index] = ast.copy_location(ast.Pass(), line)
    for target, position in places:
        target.insert(position, line)
        yield words
        del target[position]
    block[index] = line


def _rewritten(line: ast.stmt) -> Iterator[tuple[ast.stmt, str]]:
    words = "the operator in {}"
    if isinstance(line, ast.AugAssign):
        yield from ((ast.AugAssign(line.target, op(), line.value), words) for op in _ARITHMETIC)
        yield ast.Assign([line.target], line.value), words
    elif isinstance(line, ast.Assign) and isinstance(
        target := line.targets[0], (ast.Name, ast.Subscript)
    ):
        yield ast.AugAssign(target, ast.Add(), line.value), "the `=` in {}"
    elif isinstance(line, ast.If):
        for always in (True, False):
            yield ast.If(ast.Constant(always), line.body, line.orelse), "whether {} is needed"
    elif isinstance(line, ast.Assign) and isinstance(target := line.targets[0], ast.Tuple):
        yield ast.Assign([ast.Tuple(target.elts[::-1], ast.Store())], line.value), "the order in {}"
