"""A problem's plain text, fitted to a terminal or to a page."""

import re
import textwrap
from html import escape

from .notation import INDENT, paragraphs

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


def _joined(prose: str) -> str:
    """Keep a line from ending inside a vector, or beside a sign."""
    together = r"\([^()]{1,24}\)| [-+*/=.\N{MINUS SIGN}\N{MIDDLE DOT}] "
    return re.sub(together, lambda found: found[0].replace(" ", NO_BREAK), prose)
