import re

import pytest
from playwright.sync_api import expect

from browser.hands import PHONE, drag, pixels, swipe
from perceptron_from_scratch.site.pages.playground_links import links

LEAVES, GATES, TWENTY = (-6, 6), (-1, 2), (-2.5, 2.5)


@pytest.fixture
def play(visit):
    def play(address, warm=True, **options):
        page = visit(address, warm, **options)
        page.wait_for_selector(".play:not([inert])")
        return page

    return play


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def box(page, setting):
    return page.locator(f"[type=number][data-setting={setting}]")


def reaches(page, **settings):
    """Wait until each setting is what a hand aimed at, give or take a pixel or two."""
    for name, value in settings.items():
        near = "([box, value]) => Math.abs(box.value - value) < 0.2"
        page.wait_for_function(near, arg=[box(page, name).element_handle(), value])


def shows(page, **readouts):
    for name, words in readouts.items():
        expect(page.locator(f"#{name}")).to_have_text(words)


def test_the_line_its_grips_the_arrow_and_a_point_are_dragged(play):
    page = play("playground.html#w0=0&w1=2&b=0")
    shows(page, accuracy="100% (10 of 10)", verdict="separable")
    drag(page, pixels(page, "#plane", LEAVES, (-2, 0), (-2, -2), (-2, -5)))
    reaches(page, w0=0, w1=2, b=10)
    shows(page, accuracy="80% (8 of 10)")
    press(page, "Undo")
    reaches(page, b=0)
    drag(page, pixels(page, "#plane", LEAVES, (4.2, 0), (0, 3), (-4.2, 4)))
    reaches(page, w0=-2, w1=0, b=-8.4)
    drag(page, pixels(page, "#plane", LEAVES, (-2, 0), (0, 1), (3, -1)))
    reaches(page, w0=3, w1=-1, b=-8.4)
    drag(page, pixels(page, "#plane", LEAVES, (0.4, -3.5), (1, 0), (1.6, 2)))
    shows(page, verdict="not separable", accuracy=re.compile("of 10"))


def test_points_are_added_and_a_link_restores_everything(play):
    page = play("playground.html#data=AND&w0=1&w1=1&b=-1.5", warm=False)
    page.mouse.click(*pixels(page, "#plane", GATES, (-0.5, -0.5))[0])
    shows(page, accuracy="80% (4 of 5)", verdict="not separable")
    page.get_by_label("remove").check()
    page.mouse.click(*pixels(page, "#plane", GATES, (0, 1))[0])
    box(page, "rate").fill("0.25")
    page.keyboard.press("Enter")
    press(page, "Step")
    shows(page, progress="1, in epoch 1")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    shows(page, copied="Copied.")

    other = play(page.evaluate("navigator.clipboard.readText()"))
    shows(other, progress="1, in epoch 1", message="")
    expect(box(other, "b")).to_have_value("-1.25")
    expect(box(other, "rate")).to_have_value("0.25")
    for layer in ("class-0", "class-1", "boundary"):
        paths = [p.locator(f"#plane .{layer}").get_attribute("d") for p in (page, other)]
        assert paths[0] == paths[1] != ""

    page.reload()
    shows(page, progress="1, in epoch 1")
    page.get_by_role("link", name="A network").click()
    shows(page, accuracy="100% (20 of 20)")
    page.get_by_role("link", name="One perceptron").click()
    shows(page, progress="1, in epoch 1")
    press(page, "Reset")
    shows(page, accuracy="100% (4 of 4)", progress="0")


def test_a_chapters_link_is_stepped_through_and_trained(play):
    page = play(links(10)[0][1])
    press(page, "Step")
    expect(page.locator("#working")).to_contain_text("(0.00, 0.00) + 1 × (1.00, 1.00)")
    press(page, "Step")
    shows(page, progress="2, in epoch 2")
    press(page, "Undo")
    shows(page, progress="1, in epoch 1")
    press(page, "Train")
    shows(page, progress="10, in epoch 5", accuracy="100% (4 of 4)", train="Train")


def test_a_network_is_watched_as_it_learns(play):
    page = play(links(21)[0][1])
    shows(page, verdict="not separable")
    grid = page.locator("#hidden .fixed-0")
    before = grid.get_attribute("d")
    press(page, "Train")
    shows(page, verdict="separable", accuracy="100% (4 of 4)", loss=re.compile(r"^0\.0"))
    press(page, "Pause")
    shows(page, train="Train")
    assert grid.get_attribute("d") != before
    assert page.locator("#losses path").get_attribute("d").count(",") > 20
    press(page, "Undo")
    shows(page, progress="0", verdict="not separable")
    page.get_by_label("Activation").select_option("step")
    press(page, "Train")
    shows(page, message=re.compile("no slope"), train="Train")


def test_the_network_is_worked_by_keyboard(play):
    page = play("playground.html#model=network")
    page.get_by_role("slider", name="Hidden unit 0: weight of x0").focus()
    for _ in range(100):
        page.keyboard.press("ArrowLeft")
    expect(box(page, "w00")).to_have_value("0")
    shows(page, verdict="not separable")
    press(page, "Reset")
    shows(page, verdict="separable")
    page.locator("#inputs").focus()
    page.keyboard.press("Shift+ArrowLeft")
    shows(page, pointer=re.compile(r"x = \(-0.50, 0.00\) → h = \(0.01, 0.62\)"))
    page.keyboard.press("Enter")
    shows(page, accuracy="95% (20 of 21)")
    page.get_by_role("combobox", name="Data").select_option("rings")
    shows(page, accuracy=re.compile("of 100"), verdict="not separable")


def test_it_works_by_touch_and_the_page_still_scrolls(play):
    page = play("playground.html#w0=0&w1=2&b=0", warm=False, **PHONE)
    swipe(page, pixels(page, "#plane", LEAVES, (-2, 0), (-2, 1), (-2, 2), (-2, 4)))
    reaches(page, b=-8)
    page.touchscreen.tap(*pixels(page, "#plane", LEAVES, (-4, -3))[0])
    shows(page, accuracy=re.compile("of 11"))
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]

    page.get_by_role("link", name="A network").tap()
    shows(page, accuracy="100% (20 of 20)")
    swipe(page, pixels(page, "#hidden", (-0.06, 1.06), (0.6, 0.6), (0.5, 0.5), (0.3, 0.3)))
    reaches(page, c=-0.6)
    [(x, y)] = pixels(page, "#inputs", TWENTY, (1.8, -1.8))
    swipe(page, [(x, y - up) for up in range(0, 200, 20)])
    page.wait_for_function("() => scrollY > 0")
    shows(page, accuracy=re.compile("of 20"))


def test_a_damaged_link_gets_a_message_that_stays_text(play):
    page = play("playground.html#data=XOR&<img src>=1&w0=NaN&%E0%A4%A")
    expect(page.locator("#message")).to_contain_text("no setting called '<img src>'; w0 must be")
    expect(page.locator("main img")).to_have_count(0)
    shows(page, accuracy="50% (2 of 4)")
    press(page, "Step")
    shows(page, message="")


def test_python_failing_to_start_is_reported_and_can_be_tried_again(visit):
    page = visit("licences.txt")
    page.context.route("**/package.zip*", lambda route: route.fulfill(status=503))
    page.goto("playground.html")
    shows(page, message=re.compile("could not start"))
    page.context.unroute("**/package.zip*")
    press(page, "Try again")
    shows(page, message="", verdict="separable")
