"""Reading: with no Python, with no scripts, on a phone, and by keyboard."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from perceptron_from_scratch.book.chapters import all_pages


def test_a_chapter_reads_with_no_scripts(visit):
    page = visit("index.html", java_script_enabled=False)
    page.locator("#contents a[href^='08']").click()
    expect(page.locator(".katex-display").first).to_be_visible()
    expect(page.locator(".printed:not(:empty)").first).to_be_visible()
    expect(page.locator(".fold > span").first).to_be_hidden()
    page.get_by_label("Show the lines that draw").first.check()
    expect(page.locator(".fold > span").first).to_be_visible()
    page.locator(".picture").first.scroll_into_view_if_needed()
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
    expect(page.locator(".answer p").first).to_be_hidden()
    expect(page.locator(".listing", has_text="source of Vector.norm").locator("pre")).to_be_hidden()
    page.get_by_text("Answer 1").press("Enter")
    expect(page.locator(".answer p").first).to_be_visible()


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


def test_the_colours_follow_the_readers_setting(visit):
    light, dark = (visit("index.html", color_scheme=scheme) for scheme in ("light", "dark"))
    expect(light.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(dark.locator("body")).to_have_css("background-color", "rgb(22, 25, 29)")


def test_the_front_page_offers_to_carry_on_where_the_reader_was(visit):
    page = visit("index.html")
    page.get_by_role("link", name="Play Drag").wait_for()
    page.locator("#contents a[href^='04']").click()
    page.locator("#try-it").evaluate("heading => heading.scrollIntoView()")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('#try-it')")
    page.goto("index.html")
    page.get_by_role("link", name="Carry on You were in 04").click()
    expect(page.locator("#try-it")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["01_vectors", "playground", "digit"])
def test_opened_from_a_disk_a_page_says_why_python_cannot_run(browser, site, name):
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto((site / f"{name}.html").as_uri())
        expect(page.get_by_text("opened from a disk")).to_be_visible()
        assert "Starting Python" not in page.inner_text("main")


@pytest.mark.parametrize("name", ["pyodide", "PYTHON SOFTWARE FOUNDATION", "katex", "codemirror"])
def test_the_licences_are_shipped(site, name):
    assert name in (site / "licences.txt").read_text(encoding="utf-8")
