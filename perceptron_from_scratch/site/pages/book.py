"""The book's pages, from the same blocks as the Markdown book."""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import count
from pathlib import Path

from ... import book
from ...book import Answer, Block, Code, Figure, Listing, Practice, Prose, library_files
from .playground_links import links
from .practice import practice
from .shell import Page, markdown, python
from .source import source_link

_MENU = {"glossary": "Glossary"}
_ASSETS = ["book.css", "book.js"]
_WELCOME = (
    "Every cell of code here can be changed and run, and the exercises are marked in their "
    "book. Python runs inside this page, so there is nothing to install. Your work stays in "
    "this browser, and [My work](work.html) lets you download it. What a cell prints is live, but "
    "the figures are stored pictures, which do not change."
)


def book_page(page: book.Page, blocks: list[Block], exercises: str) -> Page:
    """`exercises` is the HTML of the page's own."""
    writer = _Writer()
    if page == book.CONTENTS:
        body = writer.html([*blocks[:-1], Prose(_WELCOME), blocks[-1]])
        return Page("index", page.title, body, ["book.css", "contents.js"], menu="Contents")
    number = page.number if isinstance(page, book.Chapter) else 0
    questions = [isinstance(b, Prose) and b.text.startswith("## Try it") for b in blocks]
    cut = questions.index(True) if any(questions) else len(blocks)
    last = [block for block in blocks[cut:] if isinstance(block, Practice)]
    body = "\n".join(
        [
            writer.html(blocks[:cut]),
            _playground_row(number),
            writer.html([block for block in blocks[cut:] if block not in last]),
            exercises,
            writer.html(last),
            _footer(page),
        ]
    )
    assets = ["mathematics.css", *_ASSETS] if "$$" in body else _ASSETS
    return Page(page.name, page.title, body, assets, menu=_MENU.get(page.name, ""))


class _Writer:
    """Writes one page's blocks, numbering its cells."""

    def __init__(self) -> None:
        self.numbers = count(1)
        self.seen: Counter[str] = Counter()

    def html(self, blocks: Sequence[Block]) -> str:
        return "\n".join(map(self.block, blocks))

    def block(self, block: Block) -> str:
        match block:
            case Prose(text):
                text = re.sub(r"`perceptron\sstart\sDIR`\ssets\sup\sthe\sfiles\.", "", text)
                text = re.sub(r"\]\(contents\.md", "](index.md", text)
                return markdown(re.sub(r"(\]\(\w+)\.md(?=[#)])", r"\1.html", text))
            case Code(cell, printed):
                return self.cell(cell.text, printed)
            case Figure(path, description):
                return _figure(path, description)
            case Listing():
                return _listing(block)
            case Answer(number, inner):
                summary = f"<summary>Answer {number}</summary>"
                return f'<details class="answer">{summary}{self.html(inner)}</details>'
            case Practice(chapter, _):
                return f'<h2 id="practice">Practice</h2>{practice(chapter)}'

    def cell(self, code: str, printed: str) -> str:
        """A reader's edit is kept under the code's checksum, so it stays with the right cell."""
        self.seen[code] += 1
        key, label = f"{zlib.crc32(code.encode()):08x}-{self.seen[code]}", next(self.numbers)
        return f"""\
<section class="cell" data-key="{key}" data-label="cell {label}">
<div class="code"><pre><code>{python(code)}</code></pre></div>
<div class="row controls" role="group" aria-label="Cell {label}"></div>
<pre class="printed">
{escape(printed)}</pre>
</section>"""


def _figure(path: Path, description: str) -> str:
    start = path.read_bytes()[:24]  # knowing the size, a page holds still as its figures load
    is_gif = path.suffix == ".gif"
    width, height = (
        struct.unpack("<HH", start[6:10]) if is_gif else struct.unpack(">II", start[16:])
    )
    return f"""\
<figure><a href="figures/{path.name}"><img src="figures/{path.name}" alt="{escape(description)}"
width="{width}" height="{height}" loading="lazy"></a>
<figcaption class="stale" hidden>This is the book's stored figure. The code above it has changed, \
and the figure has not.</figcaption></figure>"""


def _listing(listing: Listing) -> str:
    warning = " (an exercise: try it first)" if listing.is_exercise else ""
    return f"""\
<details class="listing"{"" if listing.is_exercise else " open"}>
<summary>The source of <code>{listing.name}</code>{warning}</summary>
<pre>{python(listing.text)}</pre>
<p class="faint">From {source_link(listing.path, f"#L{listing.line}")}.</p></details>"""


def _playground_row(chapter: int) -> str:
    found = " ".join(f'<a href="{escape(to)}">{escape(words)}</a>' for words, to in links(chapter))
    return f'<p class="play row"><b>In the playground:</b> {found}</p>' if found else ""


def _footer(page: book.Page) -> str:
    pages = book.all_pages()[1:]
    index = pages.index(page)
    neighbours = [
        ("prev", "Previous", pages[:index][-1:]),
        ("next", "Next", pages[index + 1 :][:1]),
    ]
    turns = "".join(
        f'<a rel="{rel}" href="{other.name}.html">{word}: {escape(other.title)}</a>'
        for rel, word, others in neighbours
        for other in others
    )
    files = ", ".join(map(source_link, library_files(page)))
    library = f'<p class="faint">The library\'s files for this page: {files}.</p>' if files else ""
    return f'{library}<nav class="row turn" aria-label="Chapters">{turns}</nav>'
