"""How a problem is written down.

Its text is plain ASCII, in paragraphs. A paragraph that is indented is a display, whose lines
and spaces are kept. `wrapped` fits such text to a terminal, and `as_html` to a page.
"""

import re
import textwrap
from collections.abc import Iterable, Sequence
from html import escape

from ..matrix import Matrix

INDENT = "    "
NO_BREAK = "\N{NO-BREAK SPACE}"
SIGNS = {
    r"(?<=\b[a-z])0": "\N{SUBSCRIPT ZERO}",
    r"(?<=\b[a-z])1": "\N{SUBSCRIPT ONE}",
    r"\^-1": "\N{SUPERSCRIPT MINUS}\N{SUPERSCRIPT ONE}",
    r"\^2": "\N{SUPERSCRIPT TWO}",
    r"(?<!\w)-": "\N{MINUS SIGN}",
    r"(?<=\s)\*(?=\s)": "\N{MULTIPLICATION SIGN}",
    r"(?<=\s)\.(?=\s)": "\N{MIDDLE DOT}",
}


def show(value: float | Iterable[float]) -> str:
    """A number, or a vector, to at most four decimal places."""
    if isinstance(value, Iterable):
        return f"({', '.join(map(show, value))})"
    return f"{round(value, 4) + 0:.4f}".rstrip("0").rstrip(".")  # adding 0 turns -0.0 into 0.0


def term(number: float) -> str:
    """A number that follows a sign, and so needs brackets if it is negative."""
    return f"({show(number)})" if number < 0 else show(number)


def total(numbers: Iterable[float]) -> str:
    """A sum, written out: 2 - 3 + 1."""
    return " + ".join(map(show, numbers)).replace("+ -", "- ")


def products(weights: Iterable[float], inputs: Iterable[float], bias: float | None = None) -> str:
    """A dot product or a weighted sum, written out: 2 * (-3) + 1 * 4 - 5."""
    terms = [f"{term(w)} * {term(x)}" for w, x in zip(weights, inputs)]
    return " + ".join(terms + ([] if bias is None else [show(bias)])).replace("+ -", "- ")


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def display(*lines: str) -> str:
    return "\n".join(INDENT + line.rstrip() for line in lines)


def table(*rows: Sequence[object]) -> str:
    """A display of cells in columns."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    return display(*["   ".join(str(c).ljust(w) for c, w in zip(row, widths)) for row in rows])


def matrices(**named: Matrix) -> str:
    """A display of matrices, side by side, each after its name."""
    height = max(map(len, named.values()))
    blocks = []
    for name, matrix in named.items():
        width = max(len(show(entry)) for row in matrix for entry in row)
        rows = [
            "[ " + "  ".join(show(entry).rjust(width) for entry in row) + " ]" for row in matrix
        ]
        lines = [f"{name} = {rows[0]}"] + [" " * len(f"{name} = ") + row for row in rows[1:]]
        blocks.append(lines + [""] * (height - len(lines)))
    return table(*zip(*blocks))


def wrapped(text: str, width: int = 80) -> str:
    """The text for a terminal."""
    parts = [
        part if part.startswith(INDENT) else textwrap.fill(_joined(part), width)
        for part in text.split("\n\n")
    ]
    return paragraphs(*parts).replace(NO_BREAK, " ")


def as_html(text: str) -> str:
    """The text for a page, with real subscripts and signs. It needs no script and no style.

    >>> as_html("Is x0 < 2?")
    '<p>Is x&#8320; &lt; 2?</p>'
    """
    html = ""
    for part in text.split("\n\n"):
        for plain, sign in SIGNS.items():
            part = re.sub(plain, sign, part)
        if part.startswith(INDENT):  # an importer may collapse plain spaces and line ends
            lines = escape(textwrap.dedent(part), quote=False).replace(" ", NO_BREAK).splitlines()
            html += f"<pre>{'<br>'.join(lines)}</pre>"
        else:
            html += f"<p>{escape(_joined(part), quote=False)}</p>"
    return html.encode("ascii", "xmlcharrefreplace").decode()


def _joined(prose: str) -> str:
    """Keep a line from ending inside a vector, or beside a sign."""
    together = r"\([^()]{1,24}\)| [-+*/=.\N{MINUS SIGN}\N{MIDDLE DOT}] "
    return re.sub(together, lambda found: found[0].replace(" ", NO_BREAK), prose)
