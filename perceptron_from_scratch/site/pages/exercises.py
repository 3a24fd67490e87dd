"""The exercises' editors, and the page from which work is downloaded and loaded."""

import ast
from collections.abc import Mapping, Sequence
from html import escape

from ...book import find_chapter
from ...common import listed
from ...exercises import Exercise, bound_by, code_of, parts_of
from .playground_links import puzzle_link
from .shell import Page, markdown, python

_WORK = """\
# My work

What you type is saved in this browser, and is sent nowhere. **A browser can forget**, so download
a copy whenever you stop. It forgets when its data is cleared, when a private window closes, and
often when you log out of a shared computer. Safari may forget after a week without a visit.

The download holds all that you typed, cells included. Hand it in, load it here on any computer, or
unzip it and use `perceptron check`.
"""
_PUZZLE = """\
You work out the weights, and any that do the job pass. Points are Vectors of two entries, each from
-3 to 3, and upright and level lines are common. You may call your other puzzles, but not the
library's trainers, <code>gradients</code> or <code>separate</code>."""


def editors(exercises: Sequence[Exercise], handout: Mapping[str, str]) -> str:
    return "\n".join(_editor(exercise, handout[exercise.file]) for exercise in exercises)


def not_assigned(names: Sequence[str]) -> str:
    words = listed(f"`{name}`" for name in names)
    return markdown(f"*Not in this site's assignment: {words}.*") if names else ""


def work_page(
    exercises: Sequence[Exercise], handout: Mapping[str, str], chapters: Mapping[int, str]
) -> Page:
    """`chapters` has each chapter's page. An instructor's own exercises have none, so are here."""
    rows = "".join(
        f'<tr data-name="{e.name}"><td>{f"{e.chapter:02}" if e.chapter else ""}</td>'
        f'<td><a href="{chapters.get(e.chapter, "work")}.html#exercise-{e.name}">'
        f'{e.name.replace(".", ".<wbr>")}</a></td><td><span class="badge"></span></td></tr>'
        for e in exercises
    )
    extras = editors([e for e in exercises if e.chapter not in chapters], handout)
    body = f"""\
{markdown(_WORK)}
<div class="row" id="actions"><input type="file" accept=".zip,application/zip" hidden></div>
<pre class="verdict" id="news" role="status"></pre>
<section id="elsewhere" hidden><h2>Work at other addresses</h2>
<p>This browser keeps work apart for each address of the site, and it has some for these.</p>
<ul></ul></section>
<h2 id="score">Exercises</h2>
<div class="wide"><table><thead>
<tr><th><abbr title="Chapter">Ch.</abbr></th><th>Exercise</th><th>Result</th></tr></thead>
{rows}</table></div>
{extras and '<h2 id="extra">From your instructor</h2>'}{extras}
<section id="files" hidden><h2>Other files</h2>
<p>These came in a zip that you loaded. They are used in each check, and are in each download.
An exercise's own editor takes the place of its function here.</p><div></div></section>
<dialog aria-labelledby="question"><form method="dialog">
<h2 id="question">Replace this work?</h2>
<p>Each of these is different here. What you have here now would be lost.</p><ul></ul>
<div class="row"><button value="cancel" autofocus>Cancel</button>
<button value="replace" class="primary">Replace</button></div></form></dialog>"""
    return Page("work", "My work", body, ["book.css", "work.js"], menu="My work")


def _editor(exercise: Exercise, source: str) -> str:
    hints = ""
    for level, hint in reversed(list(enumerate(exercise.hints, 1))):
        summary = f"<summary>Hint {level} of {len(exercise.hints)}</summary>"
        hints = f'<details>{summary}<p class="hint">{escape(hint)}</p>{hints}</details>'
    verb = "Pass" if exercise.parts else "Solve the puzzle" if exercise.is_puzzle else "Write"
    top = _about_parts(exercise) if exercise.parts else _code(exercise, source)
    return f"""\
<section class="exercise card" id="exercise-{exercise.name}" data-name="{exercise.name}">
<h3>{verb} <code>{exercise.name}</code>
<span class="badge"></span></h3>
{top}
<div class="row controls" role="group" aria-label="{exercise.name}"></div>
<pre class="printed" tabindex="0" aria-label="What {exercise.name} printed" hidden></pre>
<pre class="verdict" role="status"></pre>
{hints}
</section>"""


def _code(exercise: Exercise, source: str) -> str:
    imports = [n for n in ast.parse(source).body if isinstance(n, ast.Import | ast.ImportFrom)]
    names = sorted({name for node in imports for name in bound_by(node)}, key=str.lower)
    ready = f'<p class="faint">Already imported: {escape(listed(names))}.</p>' if names else ""
    if exercise.is_puzzle:
        ready = f'<p class="faint">{_PUZZLE}</p>{ready}'
        if link := escape(puzzle_link(exercise.name)):
            ready = f'<p><a href="{link}">First solve one case in the playground</a></p>{ready}'
    code = python(code_of(source, exercise.name) or "")
    return f'{ready}<div class="code"><pre><code>{code}</code></pre></div>'


def _about_parts(exercise: Exercise) -> str:
    links = listed(
        f'<a href="{find_chapter(str(part.chapter)).name}.html#exercise-{part.name}">'
        f"<code>{part.name}</code></a>"
        for part in parts_of(exercise)
    )
    return f"<p>This has no editor. It asks more of your {links}, so change those.</p>"
