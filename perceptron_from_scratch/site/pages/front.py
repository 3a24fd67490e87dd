"""The front page: the picture that the book is about, three ways in, and the contents."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ...book import BEFORE, Block, Figure
from .book import prose_html
from .figures import figure_html
from .shell import TITLE, Page

PICTURE = "13_three_moves"  # the name of a chapter's animation

_CAPTION = (
    "No straight line can part these two kinds of point, so a network bends the space that they "
    "lie in until one can."
)
_WELCOME = (
    "Every cell of code here can be changed and run, and its figure is drawn again from your code. "
    "Python runs inside the page, so there is nothing to install. Your work stays in this "
    "browser, and [My work](work.html) lets you download it."
)


def front_page(
    contents: Sequence[str], book: Iterable[Block], exercises: Mapping[str, list[str]]
) -> Page:
    """`contents` is that page's prose, and `exercises` has the names on each of the others."""
    *introduction, chapters = contents
    introduction[0] = introduction[0].partition("\n")[2]  # without the title
    pictures = [b for b in book if isinstance(b, Figure) and b.path.stem == PICTURE]
    first = BEFORE[0]
    body = f"""\
<h1>{TITLE}</h1>
<p class="lead">{_CAPTION}</p>
{"".join(map(figure_html, pictures))}
<nav class="ways" aria-label="Ways in">
<a href="{first.name}.html"><b>Read</b> <span>{escape(first.title)}</span></a>
<a href="playground.html"><b>Play</b> <span>Drag a line, and watch it learn</span></a>
<a href="work.html" id="carry-on"><b>Carry on</b> <span>See or load your work</span></a>
</nav>
{"".join(map(prose_html, [*introduction, _WELCOME]))}
<div id="contents">{prose_html(chapters)}</div>"""
    return Page("index", TITLE, body, ["book.css", "contents.js"], exercises, menu="Contents")
