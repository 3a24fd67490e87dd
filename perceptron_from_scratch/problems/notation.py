"""How a problem is written down.

Its text is plain ASCII, in paragraphs. A paragraph that is indented is a display, whose lines
and spaces are kept.
"""

from collections.abc import Iterable, Sequence

from ..matrix import Matrix

INDENT = "    "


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
