"""Figures that the reader's code draws, and that move."""

import pytest
from playwright.sync_api import expect

from browser.driving import finish, page_with, press, write

DRAW = """\
from perceptron_from_scratch import Vector, drawing as draw, sigmoid

[panel] = draw.figure("<script>alert(1)</script>")
def draw_it(z):
    draw.frame(panel, ((0, 1), (0, 1)), f"p = {sigmoid(z):.2f}, {1 / (z + 5):.1f}")
"""
SLIDERS = f'{DRAW}draw.sliders("mine", "<b>Mine</b>", draw_it, [draw.Slider("z", -5, 5, 0, 1)])'
FRAMES = f'{DRAW}draw.animate("mine", "Mine", draw_it, [-1, 0, 1], per_second=20)'

# A page may not fetch its own pictures back, so each one's text is noted as it is made.
NOTE_PICTURES = """() => {
    const create = URL.createObjectURL;
    window.pictures = {};
    URL.createObjectURL = (blob) => {
        const address = create(blob);
        blob.text().then((text) => (pictures[address] = text));
        return address;
    };
}"""


def shows(cell, words):
    cell.page.wait_for_function(
        "([cell, words]) => pictures[cell.querySelector('img')?.src]?.includes(words)",
        arg=[cell.element_handle(), words],
    )


@pytest.fixture
def cell(visit, site):
    """The first cell of a chapter in which the sigmoid is an exercise."""
    page = visit(page_with(site, 'id="exercise-sigmoid"'), warm=True)
    page.evaluate(NOTE_PICTURES)
    return page.locator("main > .cell").first


def test_a_readers_sliders_draw_by_keyboard_and_mouse(cell):
    stored = cell.locator(".figures").inner_html()
    write(cell, SLIDERS)
    finish(cell, "Run")
    shows(cell, "p = 0.50")
    shows(cell, "&lt;script&gt;")
    expect(cell.locator("img")).to_have_attribute("alt", "<b>Mine</b>")
    slider = cell.get_by_role("slider", name="z")
    slider.press("ArrowRight")
    shows(cell, "p = 0.73")
    slider.press("Home")
    expect(cell.locator(".note")).to_contain_text("ZeroDivisionError")
    slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 15})
    shows(cell, "p = 0.99")
    expect(cell.locator(".note")).to_be_empty()
    press(cell, "Slide back")
    shows(cell, "p = 0.50")
    press(cell, "Reset")
    assert cell.locator(".figures img").count() == stored.count("<img")
    expect(cell.locator("img[src^='blob:']")).to_have_count(0)


def test_a_readers_animation_plays_and_is_scrubbed(cell):
    write(cell, FRAMES)
    finish(cell, "Run")
    cell.locator(".picture").scroll_into_view_if_needed()
    shows(cell, "p = 0.73")
    cell.get_by_role("slider", name="Frame").press("Home")
    shows(cell, "p = 0.27")
    press(cell, "Play")
    shows(cell, "p = 0.73")


def test_the_switch_draws_with_the_readers_sigmoid(cell):
    page, switch = cell.page, cell.page.get_by_role("switch")
    expect(switch).to_be_disabled()
    write(page.locator("#exercise-sigmoid"), "def sigmoid(z):\n    return 0.125")
    write(cell, SLIDERS)
    finish(cell, "Run")
    shows(cell, "p = 0.50")
    expect(cell.locator(".status")).to_contain_text("That was the book's sigmoid")
    expect(page.locator(".whose")).to_contain_text("The book's functions are running")
    switch.check()
    shows(cell, "p = 0.12")
    expect(page.locator(".whose")).to_contain_text("Running your sigmoid")
    expect(cell.locator(".label")).to_contain_text("on your functions")
    expect(page.locator(".whose")).to_be_in_viewport()
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    write(page.locator("#exercise-sigmoid"), "def sigmoid(z):\n    return 1 / 0")
    expect(cell.locator(".stale")).to_be_visible()
    switch.uncheck()
    switch.check()
    press(page, "Show the error in cell 1")
    expect(cell.locator(".error")).to_contain_text("your sigmoid, line 2")
    expect(cell.locator(".error")).to_be_in_viewport()
    finish(page.locator("#exercise-sigmoid"), "Check")
    expect(page.locator(".whose")).to_contain_text("Your sigmoid failed its Check")
    page.locator(".whose").get_by_role("link", name="sigmoid").click()
    assert page.url.endswith("#exercise-sigmoid")


def test_the_switch_claims_no_puzzle_and_says_where_to_look_for_a_wrong_answer(visit):
    page = visit("04_dot_product.html", warm=True)
    write(page.locator("#exercise-matrix_sending"), "def matrix_sending(): ...")
    expect(page.get_by_role("switch")).to_be_disabled()
    write(page.locator('[id="exercise-Vector.dot"]'), "def dot(self, other):\n    return None")
    page.get_by_role("switch").check()
    expect(page.locator(".whose")).to_contain_text("Running your Vector.dot. The rest")
    expect(page.locator(".error:not(:empty)").first).to_contain_text("Check your own")


def test_a_slider_says_which_cell_it_is_waiting_for(visit):
    page = visit("15_playing_with_weights.html", warm=True)
    write(page.locator(".cell").first, "while True: pass")
    figure = page.locator("figure:has(.sliders)").nth(1)
    figure.get_by_role("slider").first.press("ArrowRight")
    expect(figure.locator(".waiting")).to_contain_text("running cell 1")
    press(page, "Stop")
    expect(figure.locator(".waiting")).to_be_empty()


def test_a_touch_on_a_stored_figures_slider_starts_python(visit, site):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    page = visit(page_with(site, "&quot;sliders&quot;:[{"), **phone)
    figure = page.locator("main > .cell figure:has(.sliders)").first
    assert not page.workers
    figure.get_by_role("slider").first.tap(position={"x": 30, "y": 15})
    expect(figure.get_by_text("Starting Python")).to_be_in_viewport()
    expect(figure.locator("img")).to_have_css("opacity", "0.55")
    expect(figure.locator("img[src^='blob:']")).to_be_visible()
    expect(figure.locator("img")).to_have_css("opacity", "1")
    expect(figure.locator(".waiting")).to_be_empty()
    expect(figure.locator(".note")).to_be_empty()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_front_pages_picture_moves_with_no_python_unless_asked_not_to(visit, motion):
    page = visit("index.html", reduced_motion=motion)
    frame, picture = page.get_by_role("slider", name="Frame"), page.locator("figure img")
    last = frame.get_attribute("max")
    if motion == "reduce":
        page.wait_for_timeout(500)
        expect(frame).to_have_value(last)
        press(page, "Play")
    expect(frame).not_to_have_value(last)
    press(page, "Pause")
    held = frame.input_value()
    page.wait_for_timeout(500)
    expect(frame).to_have_value(held)
    frame.press("End")
    expect(picture).to_have_attribute("src", page.evaluate(LAST_FILE))
    assert picture.evaluate("image => image.complete && image.height > 200")
    assert not page.workers


LAST_FILE = (
    "`figures/${JSON.parse(document.querySelector('figure').dataset.controls).files.at(-1)[0]}`"
)
