"""The book's pages, from the same blocks as the Markdown book."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from html import escape
from itertools import count, takewhile

from ... import book
from ...book import Answer, Block, Code, Figure, Listing, Practice, Prose, folds_of, library_files
from ...exercises import LIBRARY_EXERCISES, Exercise, margin
from .figures import figure_html
from .playground_links import links
from .practice import practice
from .shell import Page, markdown, python
from .source import source_link

_MENU = {"glossary": "Glossary"}
_ASSETS = ["book.css", "book.js"]
_OPENER = """\
<label class="opener"><input type="checkbox" autocomplete="off"> Show the lines that draw</label>"""


def book_page(
    page: book.Page, blocks: list[Block], editors: str, assigned: Sequence[Exercise]
) -> Page:
    """`editors` is the HTML of the page's own exercises."""
    writer = _Writer()
    number = page.number if isinstance(page, book.Chapter) else 0
    questions = [isinstance(b, Prose) and b.text.startswith("## Try it") for b in blocks]
    cut = questions.index(True) if any(questions) else len(blocks)
    last = [block for block in blocks[cut:] if isinstance(block, Practice)]
    body = "\n".join(
        [
            writer.html(blocks[:cut]),
            _playground_row(number),
            writer.html([block for block in blocks[cut:] if block not in last]),
            editors,
            writer.html(last),
            _footer(page),
        ]
    )
    assets = ["mathematics.css", *_ASSETS] if "$$" in body else _ASSETS
    pages = {each.number: each.name for each in book.all_chapters() if each.number <= number}
    usable = [each for each in assigned if each in LIBRARY_EXERCISES]  # no chapter calls a puzzle
    so_far = {each.name: pages[each.chapter] for each in usable if each.chapter in pages}
    data = {"chapter": number, "exercises": so_far}
    return Page(page.name, page.title, body, assets, data, menu=_MENU.get(page.name, ""))


def prose_html(text: str) -> str:
    text = re.sub(r"`perceptron\sstart\sDIR`\ssets\sup\sthe\sfiles\.", "", text)
    text = re.sub(r"\]\(contents\.md", "](index.md", text)
    return markdown(re.sub(r"(\]\(\w+)\.md(?=[#)])", r"\1.html", text))


class _Writer:
    """Writes one page's blocks, numbering its cells."""

    def __init__(self) -> None:
        self.numbers = count(1)
        self.seen: Counter[str] = Counter()

    def html(self, blocks: Sequence[Block]) -> str:
        parts = []
        for index, block in enumerate(blocks, 1):
            match block:
                case Prose(text):
                    parts.append(prose_html(text))
                case Code(cell, printed):
                    figures = takewhile(lambda after: isinstance(after, Figure), blocks[index:])
                    parts.append(self.cell(cell.text, printed, list(figures)))
                case Listing():
                    parts.append(_listing(block))
                case Answer(number, inner):
                    parts.append(_cell("cell trial", f"try-{number}", f"your cell {number}"))
                    summary = f"<summary>Answer {number}</summary>"
                    parts.append(f'<details class="answer">{summary}{self.html(inner)}</details>')
                case Practice(chapter, _):
                    parts.append(f'<h2 id="practice">Practice</h2>{practice(chapter)}')
        return "\n".join(parts)

    def cell(self, code: str, printed: str, figures: list[Block]) -> str:
        """A reader's edit is kept under the code's checksum, so it stays with the right cell."""
        self.seen[code] += 1
        key = f"{zlib.crc32(code.encode()):08x}-{self.seen[code]}"
        pictures = "".join(figure_html(f) for f in figures if isinstance(f, Figure))
        return _cell("cell", key, f"cell {next(self.numbers)}", code, printed, pictures)


def _cell(
    classes: str, key: str, label: str, code: str = "", printed: str = "", figures: str = ""
) -> str:
    parts = folds_of(code)
    shown = "\n".join(_fold(text) if only_draws else python(text) for text, only_draws in parts)
    return f"""\
<section class="{classes}" data-key="{key}" data-label="{label}">
<div class="code"><pre><code>{shown}</code></pre></div>
{_OPENER if any(part.only_draws for part in parts) else ""}
<div class="row controls" role="group" aria-label="{label}"></div>
<pre class="printed">
{escape(printed)}</pre>
<div class="figures">{figures}</div>
</section>"""


def _fold(text: str) -> str:
    indent = margin(text)
    return f'{indent}<span class="fold"><span>{python(text.removeprefix(indent))}</span></span>'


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
