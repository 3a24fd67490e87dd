"""Editing and running a chapter's cells."""

import pytest
from playwright.sync_api import expect

from browser.driving import finish, press, text_of, write
from browser.rounding import agree
from perceptron_from_scratch.book.chapters import all_pages


def test_only_rounding_counts_as_agreeing():
    assert agree("loss 0.124, gap 2.2e-16", "loss 0.123, gap 0.0")
    assert not any(agree(got, "7 of 0.123") for got in ["8 of 0.123", "7 of 0.125", "7 0.123", ""])


@pytest.mark.parametrize("name", [p.name for p in all_pages() if p.path.suffix == ".py"])
def test_every_page_prints_what_the_book_does(visit, name):
    page = visit(f"{name}.html", warm=True)
    stored = page.locator(".printed").all_text_contents()
    page.evaluate("document.querySelectorAll('.printed').forEach(p => p.textContent = 'not run')")
    page.evaluate("document.querySelectorAll('.answer').forEach(d => d.open = true)")
    for cell in [page.locator("main > .cell").last, *page.locator(".answer .cell").all()]:
        press(cell, "Run")
        cell.locator(".status:text-is('Done.'), .error:not(:empty)").wait_for(timeout=600_000)
    assert not "".join(page.locator(".error").all_text_contents())
    for got, expected in zip(page.locator(".printed").all_text_contents(), stored, strict=True):
        assert agree(got, expected), f"{got}\nis not\n{expected}"


@pytest.fixture
def chapter(visit):
    return visit("01_vectors.html", warm=True)


def cells(page):
    return page.locator("main > .cell").all()


def test_a_cell_is_edited_run_and_reset(chapter):
    first, second, *_ = cells(chapter)
    stored, caption = second.locator(".printed").text_content(), chapter.locator("figcaption").last
    expect(caption).to_be_hidden()
    write(first, "seen = [1]")
    write(second, "seen.append(2)\nprint('<b>seen</b>', seen)")
    for _ in range(2):  # a second run does not see the first one's changes
        finish(second, "Run")
        expect(second.locator(".printed")).to_have_text("<b>seen</b> [1, 2]")
    expect(caption).to_contain_text("stored figure")
    expect(caption).to_be_visible()

    write(first, "seen = [7]")
    expect(second.locator(".stale")).to_be_visible()
    chapter.reload()
    finish(second, "Run")
    expect(second.locator(".printed")).to_have_text("<b>seen</b> [7, 2]")
    press(second, "Reset")
    press(first, "Reset")
    assert second.locator(".printed").text_content() == stored
    expect(caption).to_be_hidden()


def test_errors_are_put_in_a_beginners_words(chapter):
    first, second, *_ = cells(chapter)
    for code, words in {
        "x = 1\nprint(sqrt(x))": "Line 2: print(sqrt(x)) NameError",
        "print(acos(1))": "from math import acos",
        "if True\n    pass": "Line 1: if True Python cannot read this",
        "name = input()": "cannot wait for typing",
        "import numpy": "This page has Python's standard library",
        "raise SystemExit": "asked Python to stop",
        "def f(): f()\nf()": "RecursionError",
        "while True: print('again')": "more than the page can show",
        "kept = []\nwhile True: kept.append([0] * 10**6)": "out of memory",
        "raise ValueError('<i>so</i>')": "ValueError: <i>so</i>",
    }.items():
        write(first, code)
        finish(first, "Run")
        assert words in text_of(first.locator(".error"))
    finish(second, "Run")
    expect(second.locator(".error")).to_contain_text("This needs cell 1")


def test_an_endless_loop_is_stopped_by_hand_or_by_the_clock(visit):
    page = visit("index.html")
    page.clock.install()
    page.goto("01_vectors.html")
    cell = cells(page)[0]
    write(cell, "print('begun')\nwhile True: pass")
    press(cell, "Run")
    expect(cell.locator(".printed")).to_have_text("begun")  # so output is live
    press(cell, "Stop")
    expect(cell.locator(".status")).to_have_text("Stopped.")

    write(cell, "print('again')\nwhile True: pass")
    press(cell, "Run")
    expect(cell.locator(".printed")).to_have_text("again")
    page.clock.fast_forward(31_000)
    expect(cell.locator(".error")).to_contain_text("endless loop")
    write(cell, "print(6 * 7)")
    press(cell, "Run with no time limit")
    expect(cell.locator(".printed")).to_have_text("42")


@pytest.mark.parametrize("missing", ["worker.js", "package.zip", "pyodide.asm.wasm"])
def test_a_failed_download_is_reported_and_can_be_tried_again(visit, missing):
    chapter = visit("01_vectors.html")
    chapter.context.route(f"**/{missing}*", lambda route: route.fulfill(status=404, body="no"))
    cell = cells(chapter)[0]
    finish(cell, "Run")
    expect(cell.locator(".error")).to_contain_text("Python could not start")
    chapter.context.unroute_all()
    finish(cell, "Run")
    expect(cell.locator(".status")).to_have_text("Done.")
