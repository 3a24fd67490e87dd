"""The book's pages, from the same blocks as the Markdown book, and the library's source."""

import re
import struct
import zlib
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import count
from pathlib import Path

from ..book import chapters
from ..book.blocks import Answer, Block, Code, Figure, Practice, Prose
from ..book.listings import Listing, library_files
from ..exercises import TEXTBOOK
from . import playground_pages
from .practice_pages import practice
from .shell import Page, markdown, python

_MENU = {"glossary": "Glossary"}
_ASSETS = ["book.css", "book.js"]
_WELCOME = (
    "Every cell of code here can be changed and run, and the exercises are marked in their "
    "chapters. Python runs inside this page, so there is nothing to install. Your work stays in "
    "this browser, and [My work](work.html) lets you download it. What a cell prints is live, but "
    "the figures are stored pictures, which do not change."
)


def book_page(page: chapters.Page, blocks: list[Block], exercises: str) -> Page:
    """`exercises` is the HTML of the page's own."""
    writer = _Writer()
    if page == chapters.CONTENTS:
        body = writer.html([*blocks[:-1], Prose(_WELCOME), blocks[-1]])
        return Page("index", page.title, body, ["book.css", "contents.js"], menu="Contents")
    number = page.number if isinstance(page, chapters.Chapter) else 0
    links = [f'<a href="{escape(to)}">{escape(t)}</a>' for t, to in playground_pages.links(number)]
    ending = f'<p class="play row"><b>In the playground:</b> {" ".join(links)}</p>' * bool(links)
    questions = [isinstance(b, Prose) and b.text.startswith("## Try it") for b in blocks]
    cut = questions.index(True) if any(questions) else len(blocks)
    last = [block for block in blocks[cut:] if isinstance(block, Practice)]
    body = "\n".join(
        [
            writer.html(blocks[:cut]),
            ending,
            writer.html([block for block in blocks[cut:] if block not in last]),
            exercises,
            writer.html(last),
            _footer(page),
        ]
    )
    assets = ["mathematics.css"] * ("$$" in body) + _ASSETS
    return Page(page.name, page.title, body, assets, menu=_MENU.get(page.name, ""))


def source_pages() -> list[Page]:
    """An index, and a page for each file of the textbook."""
    pages, rows = [], []
    for module in sorted(TEXTBOOK, key=lambda module: module.startswith("_")):
        text = (chapters.PACKAGE / f"{module}.py").read_text(encoding="utf-8")
        numbers = "".join(
            f'<span id="L{line}">{line}</span>\n' for line in range(1, text.count("\n") + 1)
        )
        body = (
            f'<h1>{module}.py</h1><div class="source"><pre aria-hidden="true">{numbers}</pre>'
            f'<pre tabindex="0">{python(text)}</pre></div>'
            '<p><a href="source.html">All files</a></p>'
        )
        pages.append(Page(f"source-{module}", f"{module}.py", body, ["book.css"], full_width=True))
        summary = " ".join(text.split('"""')[1].split("\n\n")[0].split())
        rows.append(f"- [`{module}.py`](source-{module}.html): {summary}")
    introduction = (
        "# The library's source\n\nThese files read in order, and each uses only the ones before "
        "it. You can skip those whose names begin with an underscore. They hold the answers to "
        "the exercises, so try those first.\n\n"
    )
    index = markdown(introduction + "\n".join(rows))
    return [Page("source", "The library's source", index, menu="Source"), *pages]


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
    warning = " (an exercise: try it first)" * listing.is_exercise
    return f"""\
<details class="listing"{" open" * (not listing.is_exercise)}>
<summary>The source of <code>{listing.name}</code>{warning}</summary>
<pre>{python(listing.text)}</pre>
<p class="faint">From {_source_link(listing.path, f"#L{listing.line}")}.</p></details>"""


def _source_link(path: Path, place: str = "") -> str:
    return f'<a href="source-{path.stem}.html{place}">{path.name}</a>'


def _footer(page: chapters.Page) -> str:
    pages = chapters.all_pages()[1:]
    index = pages.index(page)
    neighbours = [
        ("prev", "Previous", pages[:index][-1:]),
        ("next", "Next", pages[index + 1 :][:1]),
    ]
    links = "".join(
        f'<a rel="{rel}" href="{other.name}.html">{word}: {escape(other.title)}</a>'
        for rel, word, others in neighbours
        for other in others
    )
    files = ", ".join(map(_source_link, library_files(page)))
    library = f'<p class="faint">The library\'s files for this page: {files}.</p>' * bool(files)
    return f'{library}<nav class="row turn" aria-label="Chapters">{links}</nav>'
