"""The chapter scripts, read as cells of prose and code."""

import re
from pathlib import Path
from typing import Any, NamedTuple

PARTS = {
    1: "Part I: The Perceptron",
    11: "Part II: Seeing Like A Perceptron",
    20: "Part III: Beyond the articles",
}


class Cell(NamedTuple):
    is_prose: bool
    text: str  # Markdown, or Python
    line: int  # how many lines of the file come before it


class Chapter(NamedTuple):
    number: int
    path: Path

    @property
    def title(self) -> str:
        """The first heading, which begins with the chapter's number."""
        return self.cells()[0].text.splitlines()[0].removeprefix("# ")

    def cells(self) -> list[Cell]:
        source = self.path.read_text(encoding="utf-8")
        cells = []
        for match in re.finditer(r"^# %%(.*)\n((?s:.*?))(?=^# %%|\Z)", source, re.MULTILINE):
            is_prose, text = "[markdown]" in match[1], match[2].rstrip()
            if is_prose:
                text = re.sub(r"^# ?", "", text, flags=re.MULTILINE)
            cells.append(Cell(is_prose, text, source.count("\n", 0, match.start(2))))
        return cells

    def run(self, cell: Cell, namespace: dict[str, Any]) -> None:
        """Run a cell of code. The namespace carries names from one cell to the next."""
        namespace.setdefault("__name__", "__main__")
        exec(compile("\n" * cell.line + cell.text, self.path, "exec"), namespace)


def all_chapters() -> list[Chapter]:
    """The scripts are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    folder = (
        package / "chapters" if (package / "chapters").is_dir() else package.parent / "chapters"
    )
    return [Chapter(int(path.name[:2]), path) for path in sorted(folder.glob("[0-9][0-9]_*.py"))]


def find_chapter(name: str) -> Chapter:
    """A chapter by its number, or by its file's name."""
    chapters = all_chapters()
    for chapter in chapters:
        if name.lstrip("0") == str(chapter.number) or Path(name).stem == chapter.path.stem:
            return chapter
    raise ValueError(
        f"There is no chapter {name!r}. Give a number from 1 to {len(chapters)}, or 'all'. "
        "`perceptron chapters` lists them."
    )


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
    return re.sub(r"^```.*\n?|\*\*", "", prose, flags=re.MULTILINE)
