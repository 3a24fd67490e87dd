"""A problem, fitted to a terminal or to a page."""

import re
import textwrap
from base64 import b64encode
from html import escape

from ..drawing import svg_of
from .figure import Figure
from .notation import INDENT, paragraphs
from .problem import Problem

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


def problem_html(problem: Problem, for_phones: bool = False) -> str:
    """All that is asked, with any picture inside. `for_phones` adds a narrow copy of that."""
    if not (figure := problem.figure):
        return as_html(problem.text)
    narrow = _address(svg_of(figure.draw, narrow=True)) if for_phones else ""
    return as_html(problem.prompt) + figure_html(figure, _address(figure.svg), narrow)


def figure_html(figure: Figure, address: str, narrow_address: str = "") -> str:
    """The words are too many for `alt`, which a screen reader cannot step through."""
    image = (
        f'<img src="{address}" alt="The picture for this problem. It is put into words next." '
        'style="max-width: 100%; height: auto">'
    )
    if narrow_address not in ("", address):
        source = f'<source media="(max-width: 40rem)" srcset="{narrow_address}">'
        image = f"<picture>{source}{image}</picture>"
    words = f"<summary>The picture, in words</summary>{as_html(figure.words)}"
    return f"<p>{image}</p><details>{words}</details>"


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _joined(prose: str) -> str:
    """Keep a line from ending inside a vector, or beside a sign."""
    together = r"\([^()]{1,24}\)| [-+*/=.\N{MINUS SIGN}\N{MIDDLE DOT}] "
    return re.sub(together, lambda found: found[0].replace(" ", NO_BREAK), prose)
