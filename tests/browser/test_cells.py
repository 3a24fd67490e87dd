"""Editing and running a chapter's cells."""

import re

import pytest
from playwright.sync_api import expect

from browser.driving import end_time_limit, finish, page_with, press, text_of, write
from browser.rounding import agree
from perceptron_from_scratch.book.chapters import all_pages


def test_only_rounding_counts_as_agreeing():
    assert agree("loss 0.124, gap 2.2e-16", "loss 0.123, gap 0.0")
    assert not any(agree(got, "7 of 0.123") for got in ["8 of 0.123", "7 of 0.125", "7 0.123", ""])


@pytest.mark.parametrize("name", [p.name for p in all_pages() if p.path.suffix == ".py"])
def test_every_page_prints_what_the_book_does(visit, name):
    page = visit(f"{name}.html", warm=True)
    outputs = page.locator(".cell:not(.trial) .printed")
    stored = outputs.all_text_contents()
    outputs.evaluate_all("all => all.forEach(p => p.textContent = 'not run')")
    page.evaluate("document.querySelectorAll('.answer').forEach(d => d.open = true)")
    for cell in [cells(page)[-1], *page.locator(".answer .cell").all()]:
        press(cell, "Run")
        cell.locator(".status:text-is('Done.'), .error:not(:empty)").wait_for(timeout=600_000)
    assert not "".join(page.locator(".error, .note").all_text_contents())
    for got, expected in zip(outputs.all_text_contents(), stored, strict=True):
        assert agree(got, expected), f"{got}\nis not\n{expected}"


@pytest.fixture
def chapter(visit):
    return visit("01_vectors.html", warm=True)


def cells(page):
    return page.locator("main > .cell:not(.trial)").all()


def test_a_cell_is_edited_run_and_reset(chapter):
    first, second, *_ = cells(chapter)
    stored = second.locator(".printed").text_content()
    write(first, "seen = [1]")
    write(second, "seen.append(2)\nprint('<b>seen</b>', seen)")
    for _ in range(2):  # a second run does not see the first one's changes
        finish(second, "Run")
        expect(second.locator(".printed")).to_have_text("<b>seen</b> [1, 2]")

    write(first, "seen = [7]")
    expect(second.locator(".stale")).to_be_visible()
    expect(second.locator(".stale")).to_contain_text("cell 1, above, has changed")
    chapter.reload()
    finish(second, "Run")
    expect(second.locator(".printed")).to_have_text("<b>seen</b> [7, 2]")
    press(second, "Reset")
    press(first, "Reset")
    assert second.locator(".printed").text_content() == stored
    expect(second.locator(".stale")).to_be_hidden()


def test_lines_that_draw_are_opened_and_edited_and_the_figure_follows(visit, site):
    page = visit(page_with(site, 'class="fold"'), warm=True)
    page.set_viewport_size({"width": 1280, "height": 3000})
    cell = page.locator("main > .cell:has(.opener):has(figure)").first
    assert "draw.figure(" not in cell.inner_text()
    press(cell, "Edit")
    expect(cell.locator(".cm-foldPlaceholder").first).to_be_visible()
    assert "draw.figure(" not in cell.inner_text()
    cell.get_by_label("Show the lines that draw").check()
    expect(cell).to_contain_text("draw.figure(")
    cell.locator(".cm-content").press("ControlOrMeta+End")
    page.keyboard.insert_text("\npanels = draw.figure('One more')")
    finish(cell, "Run")
    expect(cell.locator("img").first).to_have_attribute("src", re.compile("^blob:"))
    expect(cell.locator("img").last).to_have_attribute("alt", "One more")


def test_a_readers_own_cell_cannot_break_the_chapter(chapter):
    own, answer = chapter.locator(".trial").first, chapter.locator(".answer:has(.cell)").first
    stored = answer.locator(".printed").first.text_content()
    assert chapter.locator(".trial").count() == chapter.locator(".answer").count()
    write(own, "Vector([3, 4]).norm()")
    finish(own, "Run")
    expect(own.locator(".printed")).to_have_text("5.0")
    write(own, "Vector.__init__ = Vector.norm = print = None\nglobals().clear()\n1 / 0")
    finish(own, "Run")
    assert "ZeroDivisionError" in text_of(own.locator(".error"))
    answer.locator("summary").click()
    finish(answer, "Run")
    assert text_of(answer.locator(".status").first) == "Done."
    assert answer.locator(".printed").first.text_content() == stored
    press(own, "Reset")
    expect(own.locator(".error")).to_be_empty()


def test_what_reset_took_away_comes_back_and_is_saved(chapter):
    own = chapter.locator(".trial").first
    write(own, "mine = 1")
    press(own, "Reset")
    expect(own.locator(".cm-content")).to_have_text("")
    press(own, "Undo")
    expect(own.get_by_role("button", name="Undo")).to_be_hidden()
    expect(own.get_by_role("button", name="Reset")).to_be_focused()
    chapter.reload()
    expect(own.locator(".cm-content")).to_have_text("mine = 1")


def test_a_wait_for_the_cells_above_says_how_many_there_are(chapter):
    first, own = cells(chapter)[0], chapter.locator(".trial").first
    write(first, "print('begun')\nwhile True: pass")
    press(own, "Run")
    expect(first.locator(".printed")).to_have_text("begun")
    expect(own.locator(".status")).to_contain_text(f"cell 1 of the {len(cells(chapter))} above")
    end_time_limit(chapter)
    for cell in (first, own):  # either may be where the reader looks
        expect(cell.get_by_role("button", name="Run with no time limit")).to_be_visible()
    second = cells(chapter)[1]
    press(second, "Run")
    expect(second.locator(".status")).to_contain_text("First running cell 1, above")
    end_time_limit(chapter)


@pytest.mark.parametrize("mend", [lambda cell: press(cell, "Reset"), lambda c: write(c, "x = 1")])
def test_a_cell_stops_blaming_one_that_has_been_mended(chapter, mend):
    first, second, *_ = cells(chapter)
    write(first, "raise ValueError('<i>so</i>')")
    write(second, "print(1)")
    finish(second, "Run")
    assert "ValueError: <i>so</i>" in text_of(first.locator(".error"))
    assert "This needs cell 1" in text_of(second.locator(".error"))
    mend(first)
    expect(second.locator(".error")).to_be_empty()


def test_running_out_of_memory_is_an_error_like_any_other(chapter):
    write(cell := cells(chapter)[0], "kept = []\nwhile True: kept.append([0] * 10**6)")
    finish(cell, "Run")
    assert "out of memory" in text_of(cell.locator(".error"))


def test_an_endless_loop_is_stopped_and_a_lifted_limit_lasts_one_run(chapter):
    cell = cells(chapter)[0]
    write(cell, "print('begun')\nwhile True: pass")
    press(cell, "Run")
    expect(cell.locator(".printed")).to_have_text("begun")  # so output is live
    end_time_limit(chapter)
    expect(cell.locator(".error")).to_contain_text("endless loop")

    write(cell, "print('again')\nwhile True: pass")
    press(cell, "Run with no time limit")
    expect(cell.locator(".printed")).to_have_text("again")
    assert not chapter.evaluate("endTimeLimits()")
    press(cell, "Stop")
    expect(cell.locator(".status")).to_have_text("Stopped.")

    write(cell, "print('third')\nwhile True: pass")
    press(cell, "Run")
    expect(cell.locator(".printed")).to_have_text("third")
    assert chapter.evaluate("endTimeLimits()")


def test_stopping_an_unedited_cell_brings_back_the_books_output(chapter):
    first, *others = cells(chapter)
    cell = next(cell for cell in others if "print(" in cell.locator(".code").text_content())
    stored = cell.locator(".printed").text_content()
    endless = "def print(*words):\n    __builtins__['print']('stuck')\n    while True: pass"
    write(first, f"{first.locator('.code').text_content()}\n{endless}")
    press(cell, "Run")
    expect(cell.locator(".printed")).to_have_text("stuck")
    press(cell, "Stop")
    expect(cell.locator(".status")).to_have_text("Stopped.")
    assert cell.locator(".printed").text_content() == stored


def test_a_failed_download_is_named_and_can_be_tried_again(visit):
    page = visit("01_vectors.html")
    cell = cells(page)[0]
    for missing in ["worker.js", "package.zip", "pyodide.asm.wasm", "python_stdlib.zip"]:
        page.context.route(f"**/{missing}*", lambda route: route.fulfill(status=404, body="no"))
        finish(cell, "Run")
        words = "its script" if missing == "worker.js" else missing
        assert f"Python could not start ({words} did not load)" in text_of(cell.locator(".error"))
        page.context.unroute_all()
    page.context.route("**/python_stdlib.zip", lambda route: route.fulfill(body="<p>Sign in"))
    finish(cell, "Run")
    assert re.match(r"Python could not start \([^[]", text_of(cell.locator(".error")))
    page.context.unroute_all()
    finish(cell, "Run")
    expect(cell.locator(".status")).to_have_text("Done.")
