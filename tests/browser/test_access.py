"""Every reader can use the pages: on a phone, by keyboard, and with a screen reader."""

import shutil
import subprocess
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError, expect

from browser.driving import page_with, press

AXE = "axe-core@4.14.1"
OPEN_ALL = "document.querySelectorAll('details').forEach(d => d.open = true)"
SERIOUS = """async () => (await axe.run()).violations
    .filter(({impact}) => impact === 'serious' || impact === 'critical')
    .map(({id, nodes}) => [id, nodes[0].html, nodes[0].failureSummary])"""

# The blocks that have lost their right edge, with no cue or no way in for the keyboard.
CUT_OFF = """() => [...document.querySelectorAll('main *')].filter(block =>
    block.scrollWidth > block.clientWidth + 2 + parseFloat(getComputedStyle(block).paddingRight)
    && getComputedStyle(block).overflowX === 'auto'
    && !(block.tabIndex === 0 && getComputedStyle(block, '::after').content.includes('Scroll'))
).map(block => block.outerHTML.slice(0, 100))"""


def cut_off(page):
    """The page marks its blocks a moment after each change."""
    with suppress(TimeoutError):
        page.wait_for_function(f"() => !({CUT_OFF})().length", timeout=10_000)
    return page.evaluate(CUT_OFF)


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--prefer-offline"]
    subprocess.run([shutil.which("npm"), "install", *options, AXE], check=True, capture_output=True)
    return (folder / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_axe_finds_nothing_serious_on_any_kind_of_page(visit, site, axe, scheme, width):
    size = {"width": width, "height": 700}
    page = visit("index.html", color_scheme=scheme, viewport=size, reduced_motion="reduce")
    chapters = {page_with(site, mark) for mark in ["sliders&quot;:[{", 'id="exercise-sigmoid"']}
    others = ["index", "work", "practice", "glossary", "source-vector", "playground", "digit"]
    for name in [*chapters, *(f"{name}.html" for name in others)]:
        page.goto(name)
        page.evaluate(OPEN_ALL)
        if name in chapters:
            press(page.locator(".cell").first, "Edit")
            expect(page.locator(".cm-content")).to_be_focused()
        assert cut_off(page) == [], page.url
        page.evaluate(axe)
        assert page.evaluate(SERIOUS) == [], name


def test_on_a_phone_no_page_is_too_wide_and_a_block_that_scrolls_says_so(visit, site):
    page = visit("index.html", viewport={"width": 360, "height": 700}, reduced_motion="reduce")
    scrolling = 0
    for path in sorted(site.glob("*.html")):
        page.goto(path.name)
        page.evaluate(OPEN_ALL)
        assert cut_off(page) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
        scrolling += page.locator(".scrolls").count()
    assert scrolling


def test_the_keyboard_is_never_trapped_in_an_editor(visit):
    page = visit("01_vectors.html")
    cell = page.locator(".trial").first
    press(cell, "Edit")
    editor = cell.locator(".cm-content")
    expect(editor).to_be_focused()
    page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_focused()
    assert not editor.text_content()
    for key in ["Shift+Tab", "x", "Home", "Tab", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(editor).not_to_be_focused()
    assert editor.inner_text() == "    x"
