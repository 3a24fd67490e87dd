"""The pencil problems: a chapter's own, and a page of them all."""

import json
from html import escape

from ...problems import TEMPLATES
from ..browser.practice import problem
from .shell import Page

_READY_MADE = 10
_READY_MADE_WITH_PICTURES = 3  # each adds up to 70 KB to its page


def practice(chapter: int | None = None) -> str:
    """The first problem is drawn now, with several sets of numbers, as Python is slow to load."""
    templates = [t for t in TEMPLATES.values() if chapter in (None, t.chapter)]
    options = "".join(
        f'<option value="{t.name}">{"" if chapter else f"{t.chapter:02}. "}'
        f"{escape(t.title)}</option>"
        for t in templates
    )
    count = _READY_MADE_WITH_PICTURES if templates[0].draw(0).figure else _READY_MADE
    drawn = {seed: problem(templates[0].name, seed) for seed in range(count)}
    different = {each["text"]: {**each, "seed": seed} for seed, each in drawn.items()}
    first, ready = drawn[0], escape(json.dumps(list(different.values())))
    return f"""\
<form class="practice card" autocomplete="off" data-ready="{ready}">
<label class="row">Problem <select>{options}</select></label>
<div class="problem" aria-live="polite">{first["text"]}</div>
<div class="row"><label class="row">Your answer
<input type="text" maxlength="200" autocapitalize="off" spellcheck="false"></label>
<button class="primary">Mark</button> <button type="button" class="another">Another</button></div>
<p class="verdict" role="status"></p>
<details><summary>The working</summary><div class="working">{first["working"]}</div></details>
</form>"""


def practice_page() -> Page:
    body = (
        "<h1>Practice</h1><p>Each problem takes a few minutes with a pencil, and comes with fresh "
        "numbers as often as you like. Its number is that of the chapter which explains it.</p>"
    )
    return Page("practice", "Practice", body + practice(), ["book.css", "book.js"], menu="Practice")
