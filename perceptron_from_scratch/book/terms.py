"""Links to the glossary: from a term in bold, and from its first use on each later page."""

import re
from functools import cache
from typing import NamedTuple

from .chapters import GLOSSARY, Page, all_pages

_ENTRY = re.compile(r"^- \[(.+?)\]\(((\w+)\.md.*?)\) \((\w+)\)\. (.*)$", re.MULTILINE)
# These have everyday meanings too, so only their bold use is sure to be the term.
_EVERYDAY = {
    *("class", "deeper", "entry", "error", "example", "fire", "label", "method", "miss", "noisy"),
    *("nudge", "object", "prediction", "radius", "rank", "scale", "shape", "spread", "step"),
    *("stream", "training", "unit", "update", "wider"),
}
_SPELLINGS = {
    "activation function": "activation(?: function)?",
    "linearly separable": "(?:linearly )?separable",
    "matrix": "matri(?:x|ces)",
}
# Code, equations, headings, links, quotations and a chapter's line in italics stay as they are.
_NOT_PROSE = r'(?s:```.*?```)|`[^`]*`|^ *\$\$.*|^#.*|\[[^][]*\]\(.*?\)|"[^"]*"|^\*Part [^*]*\*'


class Term(NamedTuple):
    name: str
    page: str  # the name of the page that teaches it
    meaning: str

    @property
    def stem(self) -> str:
        return self.name.lower().partition(",")[0]

    @property
    def words(self) -> str:
        """A pattern for it, in the singular or the plural, and across the end of a line."""
        stem = _SPELLINGS.get(self.stem) or re.sub("y$", "(?:y|ies)", self.stem)
        return stem.replace(" ", r"\s+") + "(?:e?s)?"

    def link(self, text: str) -> str:
        """
        >>> Term("Error, in a rule", "08", 'What is `left`, or "over".').link("errors")
        '[errors](glossary.md#error-in-a-rule "What is left, or over.")'
        """
        anchor = re.sub(r"[^\w -]", "", self.name.lower()).replace(" ", "-")
        hover = re.sub(r'[`"|]', "", self.meaning)
        return f'[{text}]({GLOSSARY.name}.md#{anchor} "{hover}")'


class Linker:
    """Links one page's prose, a piece at a time and in order."""

    def __init__(self, page: Page) -> None:
        names = [other.name for other in all_pages()]
        earlier = names[: names.index(page.name)] if page.name in names else []
        self.page = page
        self.taught_here = [term for term in _terms() if term.page == page.name]
        self.known = [t for t in _terms() if t.page in earlier or t in self.taught_here]
        self.unlinked = {t for t in self.known if t.page in earlier and t.stem not in _EVERYDAY}

    def __call__(self, prose: str) -> str:
        if self.page == GLOSSARY:  # each term becomes a heading, so that a link can land on it
            return _ENTRY.sub(r"### \1\n\n\5 ([\4](\2))\n", prose)
        words = "|".join(term.words for term in self.known) or "(?!)"
        pattern = rf"{_NOT_PROSE}|\*\*(?P<bold>[^*]+)\*\*|(?<![\w-])(?P<plain>{words})(?![\w-])"
        return re.sub(pattern, self._linked, prose, flags=re.MULTILINE | re.IGNORECASE)

    def _linked(self, match: re.Match[str]) -> str:
        if bold := match["bold"]:
            for term in self.taught_here:  # "hidden" stands for "hidden layer"
                if any(re.search(rf"(?i)\b{term.words}$", b) for b in [bold, f"{bold} layer"]):
                    return term.link(match[0])
        for term in self.known if match["plain"] else []:
            if term in self.unlinked and re.fullmatch(term.words, match[0], re.IGNORECASE):
                self.unlinked.remove(term)
                return term.link(match[0])
        return match[0]


@cache
def _terms() -> list[Term]:
    """The longest first, so that "weight vector" is found before "vector"."""
    entries = _ENTRY.findall(GLOSSARY.cells()[0].text)
    terms = [Term(name, page, meaning) for name, _, page, _, meaning in entries]
    return sorted(terms, key=lambda term: -len(term.name))
