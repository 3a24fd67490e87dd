"""A built site's size, what it takes to read a chapter, and how long a check takes.

python tests/benchmarks/browser_site.py SITE
"""

import statistics
import sys
import time
from pathlib import Path
from textwrap import dedent, indent

sys.path.insert(0, str(Path(__file__).parent.parent))

from browser.driving import chromium, finish, serving, write
from course.beginner import solutions
from playwright.sync_api import expect

from perceptron_from_scratch.book.chapters import all_chapters
from perceptron_from_scratch.exercises.catalogue import EXERCISES

BYTES = """() => performance.getEntries()
    .filter(entry => entry.decodedBodySize && !entry.name.includes('/figures/'))
    .reduce((total, entry) => total + entry.decodedBodySize, 0)"""

# From the press to the verdict, timed inside the page.
CHECK = """exercise => new Promise(resolve => {
    const verdict = exercise.querySelector('.verdict'), start = performance.now();
    new MutationObserver(() => verdict.textContent && resolve((performance.now() - start) / 1000))
        .observe(verdict, {childList: true});
    [...exercise.querySelectorAll('button')].find(b => b.textContent === 'Check').click();
})"""


def first_read(browser, address, chapter):
    """Bytes fetched with an empty cache and no compression, after scrolling to the end."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}{chapter.name}.html")
        page.locator("footer").scroll_into_view_if_needed()
        page.wait_for_load_state("networkidle")
        return page.evaluate(BYTES)


def check_times(browser, address):
    """Each exercise's first check, right and then wrong, and Python's start on each page."""
    page, starts, right, wrong = browser.new_page(), [], {}, {}
    page.set_default_timeout(120_000)
    bodies = solutions(EXERCISES)
    for chapter in all_chapters():
        if not (
            names := [e.name for e in EXERCISES if e.chapter == chapter.number and not e.parts]
        ):
            continue
        page.goto(f"{address}{chapter.name}.html")
        started = time.perf_counter()
        finish(page.locator(".exercise").first, "Check")
        starts.append(time.perf_counter() - started)
        for name in names:
            exercise = page.locator(f'.exercise[data-name="{name}"]')
            stub = exercise.locator(".code").text_content().rpartition("\n")[0]
            for body, times in [("return 0.5", wrong), (bodies[name], right)]:
                write(exercise, f"{stub}\n{indent(dedent(body), '    ')}")
                expect(exercise.get_by_role("button", name="Check")).to_be_enabled()
                times[name] = exercise.evaluate(CHECK)
                assert (exercise.locator(".badge").inner_text() == "passed") == (times is right)
    return starts, right, wrong


def main(site):
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print(f"The site: {size / 1e6:.1f} MB (target: under 25)")
    with serving(site) as address, chromium() as browser:
        read = {c.name: first_read(browser, address, c) / 1e3 for c in all_chapters()}
        name, median = max(read, key=read.get), statistics.median(read.values())
        print(f"To read: median {median:.0f} KB, most {read[name]:.0f} KB, {name} (target: 500)")
        starts, right, wrong = check_times(browser, address)
    print(f"Python's start, with a first check: median {statistics.median(starts):.1f} s")
    for kind, times in [("right", right), ("wrong", wrong)]:
        name, median = max(times, key=times.get), statistics.median(times.values())
        most = f"most {times[name]:.2f} s, {name}"
        print(f"A check of {kind} code: median {median:.2f} s, {most} (target: under 1)")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
