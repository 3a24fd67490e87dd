"""What every page has around its own content."""

import json
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

TITLE = "Perceptron From Scratch"

# The browser itself refuses anything from another host, and any script written into a page.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data:"
)
_ICON = (
    "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E"
    "%3Cpath d='M0 0h16L0 16z' fill='%230072b2'/%3E%3Cpath d='M16 16H0L16 0z' fill='%23d55e00'/%3E"
    "%3C/svg%3E"
)


class Page(NamedTuple):
    """All pages lie side by side in the site's top folder, so a link is just a file's name."""

    name: str  # without .html
    title: str
    body: str  # HTML
    assets: Sequence[str] = ()  # "x.js" is web/pages/x.ts, bundled; "x.css" is web/pages/x.css
    data: object = None  # for the page's script, as JSON
    menu: str = ""  # its name in the menu, if it is there
    full_width: bool = False


def markdown(text: str) -> str:
    """Markdown, with $$equations$$ on lines of their own. web/tools/typeset.js renders it."""
    return f"<x-markdown>{escape(text, quote=False)}</x-markdown>"


def python(code: str) -> str:
    """Coloured code, to go inside a <pre>."""
    return f"<x-python>{escape(code, quote=False)}</x-python>"


def _menu_link(page: Page, is_current: bool) -> str:
    return f'<a href="{page.name}.html"{" aria-current=page" if is_current else ""}>{page.menu}</a>'


def document(page: Page, pages: Sequence[Page], version: str) -> str:
    """The page's file. The version keeps a browser from using an earlier build's scripts."""
    assets = "\n".join(
        f'<link rel="stylesheet" href="assets/{name}?v={version}">'
        if name.endswith(".css")
        else f'<script type="module" src="assets/{name}?v={version}"></script>'
        for name in ["site.css", *page.assets]
    )
    menu = "\n".join(_menu_link(other, other is page) for other in pages if other.menu)
    title = TITLE if page.title == TITLE else f"{page.title} | {TITLE}"
    data = json.dumps(page.data, separators=(",", ":")).replace("<", "\\u003c")
    return f"""\
<!doctype html>
<html lang="en-GB" data-version="{version}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(title)}</title>
<link rel="icon" href="{_ICON}">
{assets}
<script defer src="assets/site.js?v={version}"></script>
</head>
<body data-page="{page.name}"{' class="full"' if page.full_width else ""}>
<a class="skip" href="#main">Skip to the text</a>
<header><a href="index.html">{TITLE}</a><nav aria-label="Site">{menu}</nav></header>
<main id="main">
<noscript><p>You can read without JavaScript, but running Python needs it.</p></noscript>
{page.body}
</main>
<footer><a href="index.html">Contents</a> <a href="licences.txt">Licences</a></footer>
<script type="application/json" id="page-data">{data}</script>
</body>
</html>
"""
