"""The pencil problems, in a page."""

from playwright.sync_api import expect

from browser.driving import press
from perceptron_from_scratch.problems import TEMPLATES, draw, problem_html

HOLDS = """(element, html) => {
    const other = document.createElement('div');
    other.innerHTML = html;
    return other.textContent === element.textContent;
}"""


def shown(page):
    """The problem on the page, whose numbers are left to chance."""
    kept = page.evaluate("JSON.parse(Object.values(sessionStorage)[0]).problem")
    problem = draw(kept["name"], kept["seed"])
    assert page.locator(".problem").evaluate(HOLDS, problem_html(problem))
    return problem


def test_a_practice_problem_is_marked_as_in_the_terminal(visit):
    page = visit("practice.html", warm=True)
    problem, typed = shown(page), page.get_by_label("Your answer")
    for answer in ["-987", str(problem.answer)]:
        typed.fill(answer)
        typed.press("Enter")
        expect(page.locator(".verdict")).to_have_text(problem.mark(answer).message)
    expect(page.locator(".verdict.good")).to_be_visible()
    expect(page.locator(".working")).to_be_visible()

    typed.fill("<img src=x>")
    typed.press("Enter")
    expect(page.locator(".verdict:not(.good):not(:empty)")).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)
    for name in list(TEMPLATES)[1:]:
        before = page.inner_text(".problem")
        page.get_by_label("Problem").select_option(name)
        expect(page.locator(".problem")).not_to_have_text(before, use_inner_text=True)
    expect(page.locator(".working")).to_be_hidden()


def test_a_chapter_has_its_own_problems(visit):
    names = visit("08_learning_rule.html").locator(".practice option")
    expect(names).to_have_text([t.title for t in TEMPLATES.values() if t.chapter == 8])


def test_each_visit_has_new_numbers_and_a_reload_keeps_the_problem(visit):
    page = visit("practice.html", warm=True)
    first = page.inner_text(".problem")
    page.goto("index.html")
    page.goto("practice.html")
    assert page.inner_text(".problem") != first

    page.get_by_label("Problem").select_option(name := list(TEMPLATES)[3])
    expect(page.locator(".practice")).to_have_attribute("aria-busy", "false")
    page.get_by_label("Your answer").fill("1/")
    chosen = page.inner_text(".problem")
    page.reload()
    assert page.inner_text(".problem") == chosen
    expect(page.get_by_label("Problem")).to_have_value(name)
    expect(page.get_by_label("Your answer")).to_have_value("1/")


def test_after_a_failed_load_the_problem_that_is_shown_is_the_one_that_is_marked(visit):
    page = visit("practice.html")
    problem, text = shown(page), page.inner_text(".problem")
    page.context.route("**/package.zip*", lambda route: route.fulfill(status=503))
    page.get_by_label("Problem").select_option(list(TEMPLATES)[3])
    expect(page.locator(".verdict")).to_contain_text("could not start")
    expect(page.get_by_label("Problem")).to_have_value(next(iter(TEMPLATES)))
    assert page.inner_text(".problem") == text
    page.context.unroute_all()
    page.get_by_label("Your answer").fill(str(problem.answer))
    press(page, "Mark")
    expect(page.locator(".verdict.good")).to_be_visible()


def test_a_picture_comes_with_its_words_and_fits_a_phone(visit):
    page = visit("practice.html", warm=True)
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Problem").select_option("which-warp")
    picture = page.locator(".problem img")
    expect(picture).to_be_visible()
    page.wait_for_function("() => document.querySelector('.problem img').naturalWidth > 0")
    box = picture.bounding_box()
    assert box["x"] + box["width"] < 360 and box["height"] > 250  # in two rows, and not one
    page.get_by_label("Your answer").fill(shown(page).solution)
    press(page, "Mark")
    expect(page.locator(".verdict.good")).to_be_visible()
    expect(page.locator(".working")).to_be_visible()
    expect(words := page.get_by_text("Each picture has an F")).to_be_hidden()
    page.get_by_text("The picture, in words").click()
    expect(words).to_be_visible()
