"""Any page as a list of typed blocks. The terminal, the Markdown and the site all show these."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from ..problems import TEMPLATES
from .chapters import AFTER, BEFORE, CONTENTS, PARTS, REFERENCE, Cell, Chapter, Page, all_chapters
from .listings import Listing, listing
from .reference import reference
from .terms import Linker


class Prose(NamedTuple):
    text: str  # Markdown. An equation is one line, $$...$$. A link is to NAME.md or NAME.md#anchor.


class Code(NamedTuple):
    cell: Cell
    printed: str = ""


class Figure(NamedTuple):
    path: Path
    description: str
    controls: dict[str, Any] | None = None  # its sliders or frames, where a page can work them


class Answer(NamedTuple):
    """The answer to the question just above it, to be shown only on request."""

    number: int
    blocks: list["Block"]


class Practice(NamedTuple):
    """A pointer to a chapter's pencil problems."""

    chapter: int
    titles: list[str]


Block = Prose | Code | Figure | Listing | Answer | Practice
# Within its block, figures are saved, and each is reported to the function that it was given.
Painter = Callable[[Callable[[Figure], None]], AbstractContextManager[object]]


def outline(page: Page) -> list[Block]:
    """A page's blocks before it has been run: with no figures, and nothing printed."""
    found = _from_cells(page.cells(), page.answers())
    if page == CONTENTS:
        found.append(Prose(_contents()))
    if page == REFERENCE:
        found.append(Prose(reference()))
    if isinstance(page, Chapter):
        titles = [problem.title for problem in TEMPLATES.values() if problem.chapter == page.number]
        if titles:
            found.append(Practice(page.number, titles))
    return found


def run_page(page: Page, figures: Path) -> list[Block]:
    """Run a page, and give all of its blocks. Its figures are saved in that folder."""
    from .. import drawing  # not at the top, as `outline` must work without matplotlib

    def painter(report: Callable[[Figure], None]) -> AbstractContextManager[object]:
        return drawing.saving_to(figures, lambda path, words: report(Figure(path, words)))

    return run_with(page, painter)


def run_with(page: Page, painter: Painter) -> list[Block]:
    """The same with any painter. These blocks are for a page, so their terms are linked."""
    linked = Linker(page)
    plan = [Prose(linked(b.text)) if isinstance(b, Prose) else b for b in outline(page)]
    return list(_run(page, plan, {}, painter))


def link(page: Page) -> str:
    return f"[{page.title}]({page.name}.md)"


def _from_cells(cells: list[Cell], answers: dict[int, list[Cell]]) -> list[Block]:
    found: list[Block] = []
    for cell in cells:
        found += _from_prose(cell.text, answers) if cell.is_prose else [Code(cell)]
    return found


def _from_prose(text: str, answers: dict[int, list[Cell]]) -> Iterator[Block]:
    """Put listings in place of each "Source:" line, and an answer under each question."""
    before, heading, questions = text.partition("## Try it\n")
    for index, part in enumerate(re.split(r"^Source: (`.*)$", before, flags=re.MULTILINE)):
        if index % 2:
            yield from map(listing, re.findall(r"`(.+?)`", part))
        elif part.strip():
            yield Prose(part.strip())
    for part in re.split(r"^(?=\d+\. |## )", heading + questions, flags=re.MULTILINE):
        if part.strip():
            yield Prose(part.strip())
        if (question := re.match(r"(\d+)\. ", part)) and (number := int(question[1])) in answers:
            yield Answer(number, _from_cells(answers[number], {}))


def _run(page: Page, plan: list[Block], names: dict[str, Any], painter: Painter) -> Iterator[Block]:
    for block in plan:
        if isinstance(block, Code):
            figures: list[Figure] = []
            with painter(figures.append), redirect_stdout(io.StringIO()) as printed:
                page.run(block.cell, names)
            yield Code(block.cell, printed.getvalue())
            yield from figures
        elif isinstance(block, Answer):
            yield Answer(block.number, list(_run(page, block.blocks, dict(names), painter)))
        else:
            yield block


def _contents() -> str:
    lines = ["## Before you begin\n", *(f"- {link(page)}" for page in BEFORE)]
    for chapter in all_chapters():
        if chapter.number in PARTS:
            lines.append(f"\n## {PARTS[chapter.number]}\n")
        lines.append(f"- {link(chapter)}")
    return "\n".join([*lines, "\n## Afterwards\n", *(f"- {link(page)}" for page in AFTER)])
