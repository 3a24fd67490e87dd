"""Work that a release stored in a browser opens whole."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.driving import finish

RELEASED = json.loads(
    (Path(__file__).parent.parent / "released" / "browser_format_1.json").read_bytes()
)
PREFIX = f"perceptron:{RELEASED['path']}:"
TYPED = {
    key.removeprefix(PREFIX): json.loads(value)["text"]
    for key, value in RELEASED["localStorage"].items()
}


def of_kind(kind):
    return {key.partition(":")[2]: text for key, text in TYPED.items() if key.startswith(kind)}


@pytest.fixture
def page(visit, site):
    """The page of a reader who comes back. It is tall, as an editor draws only what is in view."""
    page = visit("licences.txt", warm=True)
    page.set_viewport_size({"width": 1280, "height": 4000})
    for key, value in RELEASED["localStorage"].items():
        key = key.replace(RELEASED["path"], f"/{site.name}/")
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])
    return page


def holds(editor, text):
    editor.scroll_into_view_if_needed()
    expect(editor.locator(".cm-line")).to_have_text(text.split("\n"))


def test_each_edited_cell_is_in_its_place_or_else_within_reach(page):
    for stored in RELEASED["cells"]:
        page.goto(stored["page"])
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        text = TYPED[stored["key"].removeprefix(PREFIX)]
        cell = page.locator(f'.cell[data-key="{stored["key"].rpartition(":")[2]}"]')
        if cell.count():
            page.evaluate("document.querySelectorAll('.opener input').forEach(box => box.click())")
            holds(cell, text)
        else:
            assert text in page.locator(".earlier pre").all_text_contents()


def test_an_edit_outlives_its_cell_and_even_its_page(page, site):
    for name in ["01_vectors:00000000-1", "99_gone:00000000-1"]:
        value = json.dumps({"format": 1, "text": f"print('<b>{name}</b>')"})
        key = f"perceptron:/{site.name}/:cell:{name}"
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, value])
    for name, address in [("01_vectors", "01_vectors.html"), ("99_gone", "index.html")]:
        page.goto(address)
        page.locator(".earlier summary").click()
        expect(page.get_by_text(f"print('<b>{name}:00000000-1</b>')")).to_be_visible()


def test_each_exercise_and_file_is_there_and_gets_the_mark_that_it_had(page):
    page.goto("work.html")
    shown = RELEASED["work_page"]
    rows = {name: page.locator(f'tr[data-name="{name}"]') for name in shown["badges"]}
    for name, badge in shown["badges"].items():
        expect(rows[name].locator(".badge")).to_have_text(badge)
    finish(page, "Check all")
    for name, badge in shown["badges_after_check_all"].items():
        expect(rows[name].locator(".badge")).to_have_text(badge)

    assert sorted(of_kind("file")) == sorted(shown["other_files"])
    for path, text in of_kind("file").items():
        file = page.locator(".file", has=page.locator("summary", has_text=path))
        file.locator("summary").click()
        expect(file.locator(".cm-line").first).to_have_text(text.partition("\n")[0])

    places = {name: rows[name].locator("a").first.get_attribute("href") for name in of_kind("ex")}
    for name, text in of_kind("exercise").items():
        page.goto(places[name])
        holds(page.locator(f'.exercise[data-name="{name}"]'), text)
