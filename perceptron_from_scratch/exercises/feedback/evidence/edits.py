"""Small edits to a function, such as one might try at the keyboard."""

import ast
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from itertools import chain, combinations
from math import e
from typing import Any

FUNCTIONS = (
    *("exp", "log", "log1p", "sqrt", "acos", "abs", "max", "min", "sum", "len"),
    *("sigmoid", "logit", "step", "sigmoid_slope"),
)

Edit = tuple[ast.expr | ast.stmt, str]  # a piece of code, and what to say of it
Slot = tuple[ast.expr, Callable[[ast.expr], None]]  # an expression, and a way to replace it

_ARITHMETIC = [ast.Add, ast.Sub, ast.Mult, ast.Div]
_COMPARISONS = [ast.Gt, ast.GtE, ast.Lt, ast.LtE, ast.Eq, ast.NotEq]
_ATTRIBUTES = [
    ["weights", "bias"],
    ["transpose", "inverse"],
    ["acos", "asin", "cos", "log", "log10", "exp", "sqrt"],
    ["predict", "weighted_sum"],
    ["activations", "targets", "labels"],
]
_WRAPPERS = ["-_", "1 - _", "_ ** 2", "_.transpose()", "exp(_)", "log(_)", "sqrt(_)", "abs(_)"]


def edits(function: ast.FunctionDef) -> Iterator[Edit]:
    """Make each edit in turn, and undo it when the next is asked for. The likeliest come first."""
    slots = [slot for statement in function.body for slot in _slots(statement)]
    stored = [n for n in ast.walk(function) if isinstance(getattr(n, "ctx", None), ast.Store)]
    variables = [node.id for node in stored if isinstance(node, ast.Name)]
    variables = [*dict.fromkeys([*(a.arg for a in function.args.args), *variables])]

    def replacing(find: Callable[[Any], Iterator[tuple[ast.expr, str]]]) -> Iterator[Edit]:
        for old, put in slots:
            for new, words in find(old):
                put(ast.fix_missing_locations(ast.copy_location(copy(new), old)))
                yield old, words
            put(old)

    return chain(
        replacing(_operators),
        replacing(_constants),
        _statements(function),
        replacing(_calls),
        replacing(_arrangements),
        replacing(lambda node: _names(node, variables)),
        _exchanges(slots),
        replacing(_additions),
    )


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
        alike = alike and not {getattr(a, "id", ""), getattr(b, "id", "")} & set(FUNCTIONS)
        if alike and a.lineno == b.lineno and (a.end_col_offset or 0) <= b.col_offset:
            put_a(b)
            put_b(a)
            yield a, "where {} stands"
            put_a(a)
            put_b(b)


def _operators(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.BinOp):
        is_power = isinstance(node.right, ast.Constant) and node.right.value in (2, 0.5)
        for op in [*_ARITHMETIC, ast.Pow] if is_power else _ARITHMETIC:
            if not isinstance(node.op, op):
                yield ast.BinOp(node.left, op(), node.right), "the operator in {}"
    elif isinstance(node, ast.Compare) and len(node.ops) == 1:
        for test in _COMPARISONS:
            yield ast.Compare(node.left, [test()], node.comparators), "the comparison {}"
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
        for number in dict.fromkeys([0, 1, 2, -1, 0.5, e]):
            if number != node.value:
                yield ast.Constant(number), "the number {}"


def _calls(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Call):
        for inner in [*node.args[:2], *[getattr(node.func, "value", None)]]:
            if inner and not isinstance(inner, ast.Starred):
                yield inner, "whether {} needs that call"
    elif isinstance(node, ast.Attribute):
        for group in _ATTRIBUTES:
            for name in group if node.attr in group else ():
                yield ast.Attribute(node.value, name, ast.Load()), "whether {} is what you meant"
    elif isinstance(node, ast.Name) and node.id in [*FUNCTIONS, "cos", "asin", "tanh", "log10"]:
        for name in FUNCTIONS:
            yield ast.Name(name, ast.Load()), "whether {} is the function that you meant"


def _arrangements(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Call) and len(node.args) > 1:
        swapped = [node.args[1], node.args[0], *node.args[2:]]
        yield ast.Call(node.func, swapped, node.keywords), "the order in {}"
    owner = getattr(getattr(node, "func", None), "value", None)
    if isinstance(node, ast.Call) and isinstance(owner, ast.BinOp):
        method = ast.Attribute(owner.left, getattr(node.func, "attr", ""), ast.Load())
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
    for kept in (left, right):
        yield kept, "whether all of {} belongs there"


def _names(node: ast.expr, variables: list[str]) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Name) and node.id in variables:
        for name in variables:
            if name != node.id:
                yield ast.Name(name, ast.Load()), "whether {} is the name that you meant"
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        for name in variables:
            yield ast.Name(name, ast.Load()), "whether the {} should be a variable"


def _additions(node: ast.expr) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Subscript):
        for op in (ast.Add(), ast.Sub()):
            index = ast.BinOp(node.slice, op, ast.Constant(1))
            yield ast.Subscript(node.value, index, ast.Load()), "the position in {}"
    if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp)):
        for wrapper in _WRAPPERS:
            yield (
                _Filling(node).visit(ast.parse(wrapper, mode="eval").body),
                "what is missing from {}",
            )


class _Filling(ast.NodeTransformer):
    def __init__(self, node: ast.expr) -> None:
        self._node = node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._node if node.id == "_" else node


def _statements(
    parent: ast.AST, outer: tuple[tuple[list[ast.stmt], int], ...] = ()
) -> Iterator[Edit]:
    """`outer` has each block that this one is inside, with the position of the way in."""
    for block in [getattr(parent, "body", []), getattr(parent, "orelse", [])]:
        for index, line in enumerate(list(block)):
            if isinstance(line, (ast.Raise, ast.Import, ast.ImportFrom)):
                continue
            for new, words in _rewritten(line):
                block[index] = ast.fix_missing_locations(ast.copy_location(new, line))
                yield line, words
            places = [(around, at + after) for around, at in outer[::-1] for after in (1, 0)]
            if index and isinstance(before := block[index - 1], (ast.For, ast.While, ast.If)):
                places.append((before.body, len(before.body)))
            loops = [later for later in block[index + 1 :] if isinstance(later, ast.For)]
            places += [(loop.body, 0) for loop in loops[:1]]
            block[index] = ast.copy_location(ast.Pass(), line)
            for target, at in places:
                target.insert(at, line)
                yield line, "whether {} belongs inside or outside the loop or `if`"
                del target[at]
            if not hasattr(line, "body"):
                yield line, "whether {} should be there"
            block[index] = line
            yield from _statements(line, (*outer, (block, index)))


def _rewritten(line: ast.stmt) -> Iterator[tuple[ast.stmt, str]]:
    words = "the operator in {}"
    if isinstance(line, ast.AugAssign):
        yield from ((ast.AugAssign(line.target, op(), line.value), words) for op in _ARITHMETIC)
        yield ast.Assign([line.target], line.value), words
    elif isinstance(line, ast.Assign) and isinstance(
        target := line.targets[0], (ast.Name, ast.Subscript)
    ):
        yield ast.AugAssign(target, ast.Add(), line.value), "the `=` in {}"
    elif isinstance(line, ast.Assign) and isinstance(target := line.targets[0], ast.Tuple):
        yield ast.Assign([ast.Tuple(target.elts[::-1], ast.Store())], line.value), "the order in {}"
