import pytest
from course.pen import DRAWINGS
from playwright.sync_api import expect

from browser.hands import PHONE, drag, pixels, swipe


def draw(page, hand, name, left, top, height):
    for stroke in DRAWINGS[name]:
        places = [(left + x * height / 100, 1 - top - y * height / 100) for x, y in stroke]
        hand(page, pixels(page, "#pad", (0, 1), *places))


def reads(page, digit):
    expect(page.locator("#reading")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#digit")).to_have_text(digit)


def test_digits_drawn_with_a_mouse_are_read(visit):
    page = visit("digit.html")
    draw(page, drag, "2 printed", 0.2, 0.05, 0.9)  # before Python is up
    reads(page, "2")
    percents = [float(text[:-1]) for text in page.locator(".percent").all_text_contents()]
    assert len(percents) == 10 and sum(percents) == pytest.approx(100, abs=0.5)
    assert max(percents) == percents[2]
    assert 20 < page.locator('#picture rect:not([fill-opacity="0"])').count() < 50

    page.get_by_role("button", name="Clear").click()
    reads(page, "?")
    draw(page, drag, "4 open", 0.8, 0.75, 0.18)
    reads(page, "4")
    for label, digit in [("Clear", "?"), ("Undo", "4")]:
        page.get_by_role("button", name=label).click()
        reads(page, digit)
    ink = page.locator("#pad .ink")
    own = ink.get_attribute("d")
    page.get_by_role("button", name="Draw one for me").click()
    expect(ink).not_to_have_attribute("d", own)
    page.get_by_role("button", name="Undo").click()
    expect(ink).to_have_attribute("d", own)
    for _ in DRAWINGS["4 open"]:
        page.get_by_role("button", name="Undo").click()
    reads(page, "?")


def test_a_finger_draws_and_python_can_be_tried_again(visit):
    page = visit("licences.txt", **PHONE)
    page.context.route("**/package.zip*", lambda route: route.fulfill(status=503))
    page.goto("digit.html")
    draw(page, swipe, "8 two rings", 0.1, 0.1, 0.6)
    expect(page.locator("#reading")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#fault")).to_contain_text("could not start")
    page.context.unroute("**/package.zip*")
    page.get_by_role("button", name="Try again").tap()
    reads(page, "8")
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]


def test_the_keyboard_draws_too(visit):
    page = visit("digit.html", warm=True)
    page.locator("#pad").focus()
    for key in ["Enter", *["Shift+ArrowRight"] * 2, *["Shift+ArrowDown", "ArrowLeft"] * 4, "Enter"]:
        page.keyboard.press(key)
    reads(page, "7")
