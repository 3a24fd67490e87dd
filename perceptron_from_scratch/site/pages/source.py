"""The library's source, as pages."""

from pathlib import Path

from ...book import PACKAGE
from ...exercises import TEXTBOOK
from .shell import Page, markdown, python


def source_link(path: Path, place: str = "") -> str:
    return f'<a href="source-{path.stem}.html{place}">{path.name}</a>'


def source_pages() -> list[Page]:
    """An index, and a page for each file of the textbook."""
    pages, rows = [], []
    for module in sorted(TEXTBOOK, key=lambda module: module.startswith("_")):
        text = (PACKAGE / f"{module}.py").read_text(encoding="utf-8")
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
