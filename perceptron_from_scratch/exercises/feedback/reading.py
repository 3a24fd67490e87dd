"""What can be seen in a wrong function without running it."""

import ast
import re

_GIVE_NONE = ("append", "extend", "insert", "reverse", "sort", "print")
_NEW_VALUES = ("map", "transpose", "inverse", "updated", "entrywise_product")
_METHODS = ("norm", "dot", "determinant", "predict", "weighted_sum")

# Signs in a docstring's formula, what they are called, and words in code that would do the job.
_STEPS = [
    (r"\bln\(", "a logarithm", r"log"),
    (r"\be\^", "a power of e", r"exp|\*\*|pow|sigmoid|softmax|tanh"),
    (r"\bsqrt\(", "a square root", r"sqrt|\*\*|pow|hypot|dist"),
    (r"\blogit\(h", "`logit`", r"log"),
    (r"\^-1", "an inverse", r"inverse|determinant|/"),
]


def plain_fault(function: ast.FunctionDef) -> str:
    """A loop with no second turn, a result thrown away, or a method that is never called."""
    for node in ast.walk(function):
        if isinstance(node, ast.For) and (end := _returns(node.body)):
            if any(isinstance(inner, ast.Continue) for inner in ast.walk(node)):
                continue
            return (
                f"the `return` on line {end.lineno} is inside the loop, so only the loop's "
                "first entry is ever used. It belongs after the loop."
            )
        if isinstance(node, ast.Expr) and _is_new_value(node.value):
            return (
                f"line {node.lineno} works out a new value and throws it away. It changes "
                "nothing: keep the value with =, or return it."
            )
        for side in [node.left, *node.comparators] if isinstance(node, ast.Compare) else ():
            if isinstance(side, ast.Attribute) and side.attr in _METHODS:
                return (
                    f"line {side.lineno} compares the method `{side.attr}` itself, not its "
                    "result. Call it, with brackets."
                )
    return ""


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


def why_none(function: ast.FunctionDef) -> str:
    returns = [node for node in ast.walk(function) if isinstance(node, ast.Return)]
    for node in returns:
        if (name := _called(node.value)) in _GIVE_NONE:
            return f"`{name}` gives None. Call it on a line of its own, and then return the answer."
    if not any(node.value for node in returns):
        return "The function needs a `return` with the answer. Printing is not one."
    return "Every path through the function needs a `return` with a value. Which has none?"


def missing_step(function: ast.FunctionDef) -> str:
    """Something in the docstring's formula of which the code shows no sign."""
    formula = ast.get_docstring(function) or ""
    code = "\n".join(map(ast.unparse, function.body[1:]))
    for sign, name, words in _STEPS:
        if re.search(sign, formula) and not re.search(words, code):
            return f"the docstring's formula has {name}, and your function has none."
    return ""


def formula_to_compare(function: ast.FunctionDef) -> str:
    """The docstring's formula, if it is one short line."""
    prose = (ast.get_docstring(function) or "").partition(">>>")[0]
    formulas = re.findall(r"(?m)^ {4}(\S.* = .*)$", prose)
    is_short = len(formulas) == 1 and len(formulas[0]) < 70
    return f"compare your code with the formula: {formulas[0]}" if is_short else ""
