"""What a beginner can do about an error, by the words of Python's own message."""

import re

from .scene import DOMAIN, Scene

UNCHANGING = "This object cannot be changed. Build a new one, and return that."
MAKING = {
    "Vector": "A Vector is made from one finished list, as in Vector([x, y]), and never changes. "
    "Collect the entries in a plain list, and end with Vector(that_list).",
    "Matrix": "A Matrix is made from one finished list of rows, as in Matrix([[a, b], [c, d]]), "
    "and never changes. Collect the rows in a plain list, and end with Matrix(that_list).",
}
IS_NONE = (
    "Something here is None. That comes from a function with no `return`, from "
    "x = x.append(...) or .reverse(), or from an argument left as None."
)
_NUMBER = "(?:int|float|bool)"

_TIPS = {
    r"'(Vector|Matrix)' object does(n't| not) support item": UNCHANGING
    + " Work on plain lists, such as list(v), and wrap them at the end.",
    r"'tuple' object does not support item": "A tuple cannot be changed. list(...) copies it.",
    r"Vector.__init__\(\) (takes|missing)": MAKING["Vector"],
    r"Matrix.__init__\(\) (takes|missing)": MAKING["Matrix"],
    r"'NoneType'|not NoneType": IS_NONE,
    r"operand type\(s\) for \^": "Python writes a power with **, not with ^.",
    rf"'{_NUMBER}' object is not iterable|non-iterable {_NUMBER}": "This is one number, "
    "where several things are needed: a list, a Vector or a range(n).",
    rf"'{_NUMBER}' object is not subscriptable|type '{_NUMBER}' has no len": "This is one number, "
    "so it has no entries to pick or count. Is there one [index] too many?",
    r"'(Vector|Matrix|list|tuple)' object cannot be interpreted as an integer": (
        "`range` needs one whole number, as in range(len(v)) or range(m.shape[0])."
    ),
    r"indices must be integers or slices, not tuple": "Write m[i][j], not m[i, j].",
    r"indices must be integers|'float' object cannot be interpreted": "A position must be a whole "
    "number. `for x in v` gives the entries themselves; `for i in range(len(v))` gives positions.",
    r"assignment index out of range": "A list does not grow when you assign to a position. Use "
    "append, or start it at its full length.",
    r"IndexError": "A position is past the end. Positions run from 0 to the length minus 1, so "
    "look at what the index counts.",
    r"can't multiply sequence|can only concatenate|operand type.*'(list|tuple)'": (
        "A plain list does no arithmetic: + joins lists, and * repeats them. Make it a Vector, "
        "or work on one entry at a time."
    ),
    r"'(generator|map|zip|reversed|list_reverseiterator)'": "This is an iterator, whose items "
    "are not worked out yet. Wrap it in list(...).",
    r"for @=?: .*": "@ needs a Vector or a Matrix on each side, with the Matrix first. "
    "For a number, use *.",
    r"for [-+]=?: '(Vector' and 'Matrix|Matrix' and 'Vector)": "+ and - need two of a kind. "
    "Matrix([v]) makes a Vector into a Matrix of one row.",
    rf"for [-+]=?: '({_NUMBER}' and '(Vector|Matrix)|(Vector|Matrix)' and '{_NUMBER})'": "One side "
    "of the + or - is a single number, and the other is a whole Vector or Matrix. They must match.",
    r"for /=?: '\w+' and '(Vector|Matrix)'": "Nothing can be divided by a Vector or a Matrix.",
    r"TypeError: .*(instances of|operand type).*'(Vector|Matrix)'|number, not (Vector|Matrix)": (
        "That needs one number, and got a whole Vector or Matrix. Take an entry with [i], or "
        "apply a function to every entry with .map(f)."
    ),
    r"values to unpack": "The names on the left must be as many as the items on the right. To "
    "walk through two lists together, write `for a, b in zip(first, second)`.",
    r"(sigmoid|relu|step|logit|slope)\(\) missing": "The function is called with nothing. To hand "
    "it to .map, give its name alone, with no brackets.",
    r"missing \d+ required positional": "The call leaves out the argument that Python names. A "
    "method is called on an object, as in self.predict(features).",
    r"updated\(\) takes from 3 to 4": "Give the flag by name, as use_bias=use_bias. And `self` "
    "goes before the dot, not in the brackets.",
    r"\w\.\w+\(\) takes .*positional": "The call gives too many arguments. `self` goes before "
    "the dot, not in the brackets.",
    r"positional arguments? (but|\()|takes (exactly|no|at most)|expected at most": (
        "The call gives the wrong number of arguments. Should some of them be one list?"
    ),
    r"UnboundLocalError": "This name is used before it has a value. Give it one before the loop, "
    "and on every branch of an `if`. It must not share the name of a function that you call.",
    r"ModuleNotFoundError": "Only Python's standard library and your own files can be imported.",
    r"must derive from BaseException": 'Raise an error, not text: raise ValueError("...").',
    r"math range error|Numerical result out|Result too large|Result not repr": "A number grew too "
    "large to hold, as exp(x) does when x is above 709.",
    DOMAIN: "{domain}",
    r"ZeroDivisionError": "What is being divided by has come out as 0.",
}
_DOMAINS = {
    "acos": "`acos` takes only numbers from -1 to 1.",
    "log": "`log` takes only numbers above 0.",
    "sqrt": "`sqrt` takes no negative number.",
}


def tip(scene: Scene) -> str:
    total = re.match(r"(\w+) *\+=", scene.line)
    if total and type(scene.value(total[1])) is list and "not iterable" in scene.message:
        return f"`{total[1]}` is a list. Start a total at 0, or add to a list with append."
    if re.search(r"\bsum\(", scene.line) and re.search(r"\+: 'int' and '(Vec|Mat)", scene.message):
        return (
            "`sum` starts from the number 0, which cannot be added to a Vector or a Matrix. Give "
            "it a start of the same kind, as in sum(points, Vector([0, 0]))."
        )
    found = next((tip for words, tip in _TIPS.items() if re.search(words, scene.message)), "")
    return found.replace(
        "{domain}", next((_DOMAINS[f] for f in _DOMAINS if f"{f}(" in scene.line), "")
    )
