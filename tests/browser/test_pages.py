"""Reading: with no Python, with no scripts, on a phone, and by keyboard."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from browser.driving import press
from perceptron_from_scratch.book.chapters import all_pages


def test_a_chapter_reads_with_no_scripts(visit):
    page = visit("index.html", java_script_enabled=False)
    page.get_by_role("link", name="08. How the weights are learned").click()
    expect(page.locator(".katex-display").first).to_be_visible()
    expect(page.locator(".printed").first).to_contain_text("angle to x")
    page.locator("figure img").first.scroll_into_view_if_needed()
    expect(page.locator("figure img").first).not_to_have_js_property("naturalWidth", 0)
    assert "$$" not in page.inner_text("main")


def test_reading_loads_neither_python_nor_the_editor(visit):
    page = visit("01_vectors.html")
    page.get_by_role("link", name="Next:").scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    loaded = " ".join(page.evaluate("performance.getEntriesByType('resource').map(r => r.name)"))
    assert "book.js" in loaded and "codemirror" not in loaded and not page.workers


def test_answers_and_exercises_source_are_folded(visit):
    page = visit("01_vectors.html")
    expect(page.locator(".answer .printed").first).to_be_hidden()
    expect(page.locator(".listing", has_text="source of Vector.norm").locator("pre")).to_be_hidden()
    page.get_by_text("Answer 1").press("Enter")
    expect(page.locator(".answer .printed").first).to_be_visible()


def test_every_link_leads_somewhere_in_the_site(site):
    pages = {path.name: path.read_text(encoding="utf-8") for path in site.glob("*.html")}
    assert {f"{page.name}.html" for page in all_pages()[1:]} < set(pages)
    for name, text in pages.items():
        assert "<x-" not in text and "katex-error" not in text
        for tag, target in re.findall(r'<(\w+) [^>]*?(?:href|src)="([^"]*)"', text):
            if target.startswith("data:") or (tag == "a" and target.startswith("https:")):
                continue
            file, _, place = unescape(target).partition("#")
            assert (site / (file.partition("?")[0] or name)).is_file(), (name, target)
            if place and "playground" not in (file or name):  # whose links hold settings
                assert f'id="{place}"' in pages[file or name], (name, target)


def test_no_page_is_wider_than_a_phone(visit, site):
    page = visit("index.html", viewport={"width": 360, "height": 700})
    for path in sorted(site.glob("*.html")):
        page.goto(path.name)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name


def test_the_colours_follow_the_readers_setting(visit):
    light, dark = (visit("index.html", color_scheme=scheme) for scheme in ("light", "dark"))
    expect(light.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(dark.locator("body")).to_have_css("background-color", "rgb(22, 25, 29)")


def test_the_keyboard_is_never_trapped_in_an_editor(visit):
    page = visit("01_vectors.html")
    cell = page.locator(".cell").first
    press(cell, "Edit")
    editor = cell.locator(".cm-content")
    expect(editor).to_be_focused()
    before = editor.inner_text()
    page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_focused()
    assert editor.inner_text() == before
    for key in ["Shift+Tab", "Home", "Tab", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(editor).not_to_be_focused()
    assert editor.inner_text() == "    " + before


@pytest.mark.parametrize("name", ["pyodide", "PYTHON SOFTWARE FOUNDATION", "katex", "codemirror"])
def test_the_licences_are_shipped(site, name):
    assert name in (site / "licences.txt").read_text(encoding="utf-8")
