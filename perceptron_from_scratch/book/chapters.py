"""The book's pages: finding their files, reading them as cells, and running a cell.

Nothing here needs matplotlib, so a browser can run cells with it.
"""

import ast
import re
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple

from ..common import InputError

PACKAGE = Path(__file__).parent.parent
# The pages are inside the package once it is installed, and beside it in a checkout.
FOLDER = PACKAGE / "chapters" if (PACKAGE / "chapters").is_dir() else PACKAGE.parent / "chapters"

PARTS = {
    1: "Part I: The Perceptron",
    11: "Part II: Seeing Like A Perceptron",
    20: "Part III: Beyond the articles",
    24: "Part IV: Many classes",
}

_ANSWERS = "\n# %% Answers\n"


class Cell(NamedTuple):
    is_prose: bool
    text: str  # Markdown, or Python
    line: int  # how many lines of the file come before it


@dataclass(frozen=True)
class Page:
    """A script in the percent format, or a Markdown file, which is one cell of prose."""

    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        """The first heading. A chapter's begins with its number."""
        return self.cells()[0].text.splitlines()[0].removeprefix("# ")

    def cells(self) -> list[Cell]:
        """All but the answers."""
        source = self.path.read_text(encoding="utf-8").partition(_ANSWERS)[0]
        if self.path.suffix == ".md":
            return [Cell(True, source.rstrip(), 0)]
        cells = []
        for match in re.finditer(r"^# %%(.*)\n((?s:.*?))(?=^# %%|\Z)", source, re.MULTILINE):
            is_prose, text = "[markdown]" in match[1], match[2].rstrip()
            if is_prose:
                text = re.sub(r"^# ?", "", text, flags=re.MULTILINE)
            cells.append(Cell(is_prose, text, source.count("\n", 0, match.start(2))))
        return cells

    def answers(self) -> dict[int, list[Cell]]:
        """Each function `answer_N` as cells: its docstring is prose, and any body is code.

        The script only defines these functions, so running it gives nothing away.
        """
        source = self.path.read_text(encoding="utf-8")
        answers = {}
        for node in ast.parse(source).body if _ANSWERS in source else []:
            if isinstance(node, ast.FunctionDef) and re.fullmatch(r"answer_\d+", node.name):
                start = node.body[0].end_lineno or node.lineno
                body = dedent("\n".join(source.splitlines()[start : node.end_lineno]))
                cells = [Cell(True, ast.get_docstring(node) or "", node.lineno)]
                if body:
                    cells.append(Cell(False, body, start))
                answers[int(node.name.removeprefix("answer_"))] = cells
        return answers

    def run(self, cell: Cell, namespace: dict[str, Any]) -> None:
        """Run a cell of code. The namespace carries names from one cell to the next.

        Give an answer's cell a copy of the namespace, so that its names go no further.
        """
        namespace.setdefault("__name__", "__main__")
        exec(compile("\n" * cell.line + cell.text, self.path, "exec"), namespace)


class Chapter(Page):
    """A page with a number."""

    @property
    def number(self) -> int:
        return int(self.name[:2])


CONTENTS = Page(FOLDER / "contents.md")
GLOSSARY = Page(FOLDER / "glossary.md")
REFERENCE = Page(FOLDER / "reference.md")
BEFORE = [Page(FOLDER / "opening.py"), Page(FOLDER / "python.py")]
AFTER = [Page(FOLDER / "what_next.md"), GLOSSARY, REFERENCE, Page(FOLDER / "errata.md")]


def all_chapters() -> list[Chapter]:
    return [Chapter(path) for path in sorted(FOLDER.glob("[0-9][0-9]_*.py"))]


def all_pages() -> list[Page]:
    """The whole book, in reading order."""
    return [CONTENTS, *BEFORE, *all_chapters(), *AFTER]


def find_chapter(name: str) -> Chapter:
    """A chapter by its number, or by its file's name."""
    chapters = all_chapters()
    for chapter in chapters:
        if name.lstrip("0") == str(chapter.number) or Path(name).stem == chapter.name:
            return chapter
    raise InputError(
        f"There is no chapter {name!r}. Give a number from 1 to {chapters[-1].number}, or 'all'. "
        "`perceptron chapters` lists them."
    )


def find_page(name: str) -> Page:
    """Like `find_chapter`, but a page with no number is found too."""
    unnumbered = {page.name: page for page in [*BEFORE, *AFTER]}
    return unnumbered.get(Path(name).stem.lower()) or find_chapter(name)


def plain_text(prose: str) -> str:
    r"""A chapter's Markdown, with the equations respelled for a terminal.

    >>> plain_text(r"$$z = w \cdot x + \frac{b_0}{2}$$")
    '    z = w . x + (b0) / (2)'
    """

    def respell(match: re.Match[str]) -> str:
        text = re.sub(r"\\text\{(.*?)\}", r"\1", match[1]).replace("_", "")
        text = re.sub(r"\^\{(.*?)\}", r"^\1", text)
        text = re.sub(r"\\frac\{(.*?)\}\{(.*?)\}", r"(\1) / (\2)", text)
        for command, symbol in {"cdot": ".", "times": "*", "dots": "...", "le": "<="}.items():
            text = text.replace("\\" + command, symbol)
        return "    " + text.translate(str.maketrans("{}", "()", "\\"))

    prose = re.sub(r"^\$\$(.*)\$\$$", respell, prose, flags=re.MULTILINE)
    prose = re.sub(r"\[([^][]+)\]\(\w+\.md[#\w-]*\)", r"\1", prose)
    return re.sub(r"^```.*\n?|\*\*", "", prose, flags=re.MULTILINE)
