import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.driving import press
from browser.hands import PHONE, drag, pixels, swipe
from perceptron_from_scratch import tables
from perceptron_from_scratch.site.pages.playground_links import links

LEAVES, GATES, TWENTY = (-6, 6), (-1, 2), (-2.5, 2.5)
PENGUINS = Path(tables.__file__).with_name("penguins.csv")


@pytest.fixture
def play(visit):
    def play(address, warm=True, **options):
        page = visit(address, warm, **options)
        expect(page.locator("#starting")).to_be_hidden()
        shows(page, fault="")
        page.wait_for_selector(".play:not([inert])")
        return page

    return play


def box(page, setting):
    return page.locator(f'[type=number][data-setting="{setting}"]:visible')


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
    page.get_by_label("remove", exact=True).check()
    page.mouse.click(*pixels(page, "#plane", GATES, (0, 1))[0])
    box(page, "rate").fill("0.25")
    page.keyboard.press("Enter")
    press(page, "Step")
    shows(page, progress="1, in epoch 1")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    shows(page, copied="Copied.")

    assert page.evaluate("navigator.clipboard.readText()") == page.url
    other = play(page.url)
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
    shows(page, verdict="no layer")
    grid = page.locator("#space-1 .fixed-0")
    before = grid.get_attribute("d")
    expect(page.locator("#curves")).to_be_hidden()
    press(page, "Train")
    shows(page, verdict="hidden space", accuracy="100% (4 of 4)")
    press(page, "Pause")
    shows(page, train="Train")
    assert grid.get_attribute("d") != before
    assert len(page.locator("#losses .on-training").get_attribute("d").split()) > 20
    press(page, "Undo")
    shows(page, progress="0", verdict="no layer")

    page.get_by_label("Activation").select_option("step")
    press(page, "Train")
    shows(page, message=re.compile("no slope"), train="Train")
    page.goto("playground.html#model=network&data=XOR&activation=step&w00=0&w01=0&w10=0&w11=0")
    shows(page, accuracy="50% (2 of 4)", message="")  # all four points are on one corner
    disc, triangle = (page.locator(f"#space-1 .class-{c}").bounding_box() for c in (0, 1))
    assert triangle["x"] > disc["x"] + disc["width"] / 2


def test_a_reload_or_a_copied_link_keeps_up_with_training(play):
    page = play(links(21)[0][1], warm=False)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Train")
    shows(page, progress=re.compile("^[1-9]"))
    press(page, "Copy link")
    shows(page, copied="Copied.", train="Train")
    link = page.evaluate("navigator.clipboard.readText()")
    shows(page, progress=re.search(r"epochs=(\d+)", link)[1], copied="Copied.")

    press(page, "Train")
    expect(page).not_to_have_url(link)
    page.evaluate("""addEventListener("pagehide", () =>
        sessionStorage.seen = document.querySelector("#progress").textContent)""")
    page.add_init_script("history.replaceState(null, '')")  # as a reload in a hurry may leave it
    page.reload()
    shows(page, loss=re.compile(r"^0\.\d+$"))
    assert int(page.inner_text("#progress")) >= int(page.evaluate("sessionStorage.seen"))
    press(page, "Reset")
    shows(page, progress="0")


def test_a_network_is_built_and_looked_into_by_keyboard(play):
    page = play("playground.html#model=network")
    page.get_by_role("slider", name="Hidden unit 0: weight of x0").press("Home")
    shows(page, accuracy=re.compile("^[^1]"), formula=re.compile(r"^h0 = sigmoid\(−20\sx0"))
    page.locator("#reset").press("Enter")
    shows(page, accuracy="100% (20 of 20)")
    page.locator("#space-0").press("Shift+ArrowLeft")
    shows(page, pointer=re.compile(r"x = \(-0.50, 0.00\) → h = \(0.01, 0.62\)"))
    page.keyboard.press("Enter")  # so that it stays

    page.get_by_label("Add a layer").press("Enter")
    shows(page, depth="2 hidden layers")
    page.get_by_label("Add a unit (layer 2)").press("Enter")
    shows(page, verdict="layer 1", pointer=re.compile(r"0.62\) → \(h′0, h′1\) = "))
    page.get_by_label("Layer 2: up").press("ArrowDown")
    shows(page, pointer=re.compile(r"\(h′0, h′2\) = "))
    page.get_by_role("radio", name="Layer 1, unit 0").press("ArrowDown")
    shows(page, formula=re.compile(r"^h1 = sigmoid\(−1\sx0 \+ 10\sx1"))
    page.keyboard.press("ArrowDown")
    page.get_by_role("spinbutton", name="Layer 2, unit 0: bias").fill("7")
    page.keyboard.press("Enter")
    shows(page, formula=re.compile(r"^h′0 = .* \+ 7\)"))
    expect(page).to_have_url(re.compile("hidden=2,3&weights=10,-1,0_-1,10,0_4,0,7_"))


def test_it_works_by_touch_and_the_page_still_scrolls(play):
    page = play("playground.html#w0=0&w1=2&b=0", warm=False, **PHONE)
    swipe(page, pixels(page, "#plane", LEAVES, (-2, 0), (-2, 1), (-2, 2), (-2, 4)))
    reaches(page, b=-8)
    page.touchscreen.tap(*pixels(page, "#plane", LEAVES, (-4, -3))[0])
    shows(page, accuracy=re.compile("of 11"))
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]

    page.get_by_role("link", name="A network").tap()
    shows(page, accuracy="100% (20 of 20)")
    page.touchscreen.tap(*pixels(page, "#space-0", TWENTY, (1.5, 1.8))[0])
    shows(page, pointer=re.compile(r"h = \(1.00, 1.00\)"), accuracy="100% (20 of 20)")
    swipe(page, pixels(page, "#space-1", (-0.06, 1.06), (0.6, 0.6), (0.5, 0.5), (0.3, 0.3)))
    reaches(page, **{"output/2": -0.6})
    [(x, y)] = pixels(page, "#space-0", TWENTY, (1.8, -1.8))
    swipe(page, [(x, y - up) for up in range(0, 200, 20)])
    page.wait_for_function("() => scrollY > 0")

    page.goto("playground.html#model=network&hidden=8,8,8&activation=step")
    shows(page, depth="3 hidden layers")
    page.evaluate("scrollTo(0, 0)")
    for part in ("#train", "#space-0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator("#train").tap()
    shows(page, message=re.compile("no slope"))
    page.get_by_label("Activation").scroll_into_view_if_needed()
    message, menu = (
        page.locator(s).bounding_box() for s in ("#message", "[aria-label=Activation]")
    )
    assert message["y"] + message["height"] < menu["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_table_is_learned_and_taken_away_and_a_bad_file_loses_nothing(play):
    page = play("playground.html#model=network")
    page.get_by_text("Your own table").click()
    page.get_by_label("Choose a CSV file").set_input_files(PENGUINS)
    shows(page, axes=re.compile("bill_length_mm"), accuracy=re.compile("of 206"))
    page.get_by_label("Table: class 1").select_option("Chinstrap")
    shows(page, accuracy=re.compile("of 164"))
    press(page, "Step")
    shows(page, progress="1")

    huge = {"name": "big.csv", "mimeType": "text/csv", "buffer": bytes(10_000_001)}
    page.get_by_label("Choose a CSV file").set_input_files(huge)
    shows(page, **{"table-notes": re.compile("big.csv is over 10 MB")})
    page.get_by_label("Or paste its text").fill("just some words")
    expect(page.locator("#table-notes")).not_to_contain_text(re.compile("MB|Reading"))
    shows(page, progress="1", accuracy=re.compile("of 164"))

    page.get_by_text("Take it with you").click()
    with page.expect_download() as download:
        press(page, "Download the model")
    assert tables.load_model(download.value.path()).class_names == ["Adelie", "Chinstrap"]
    press(page, "Copy as Python")
    expect(page.locator("#script")).to_have_value(re.compile(r"read_table\('penguins.csv'"))
    assert "data=your+table" in page.url and not re.search("added|bill|Adelie", page.url)
    for _ in range(2):
        press(page, "Undo")
    shows(page, accuracy=re.compile("of 206"))
    expect(page.get_by_label("Table: class 1")).to_have_value("Gentoo")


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
    shows(page, fault=re.compile("could not start"))
    page.context.unroute("**/package.zip*")
    press(page, "Try again")
    shows(page, fault="", verdict="separable")
