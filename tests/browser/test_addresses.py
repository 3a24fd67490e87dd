"""Work is not lost in silence when the site's address changes, or it is in another's frame."""

import json

import pytest
from playwright.sync_api import expect

from browser.driving import PATIENCE, TIME_LIMITS, finish, press, serving, write

STEP = "def step(z):\n    return int(z > 0)"
EXERCISE = '.exercise[data-name="step"]'


def store(page, path, key, **piece):
    entry = [f"perceptron:{path}:{key}", json.dumps({"format": 1, **piece})]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)


def test_the_latest_work_at_another_address_is_offered_once_and_comes_with_its_marks(visit):
    page = visit("licences.txt", warm=True)
    store(page, "/content/9/", "exercise:step", text="# older")
    store(page, "/content/10/", "exercise:logit", text="def logit(p): step(p)", status="failed")
    store(page, "/content/10/", "exercise:step", text=STEP, status="passed")
    store(page, "/content/11/", "exercise:step", format=2)
    page.goto("index.html")
    expect(page.locator(".notice")).to_contain_text("2 exercises of yours at another address")
    expect(page.locator(".notice")).to_contain_text("/content/10/")
    page.goto("work.html")
    press(page, "Bring it here")
    expect(page.locator("#score")).to_contain_text("1 of")
    expect(page.locator('tr[data-name="logit"] .badge')).to_have_text("failed")
    page.reload()
    expect(page.locator("#elsewhere li")).to_have_count(2)
    expect(page.locator(".notice")).to_have_count(0)

    press(page, "Load the work at /content/9/")
    expect(page.get_by_role("dialog")).to_contain_text("step")
    press(page, "Cancel")
    page.goto("07_step_activation.html")
    expect(page.locator(EXERCISE)).to_contain_text("int(z > 0)")
    assert page.evaluate("localStorage['perceptron:/content/10/:exercise:step']")


def test_work_that_is_brought_here_replaces_nothing(visit):
    page = visit("07_step_activation.html", warm=True)
    write(page.locator(EXERCISE), "# newer")
    store(page, "/old/", "exercise:step", text=STEP)
    store(page, "/old/", "exercise:logit", text="# mine")
    page.reload()
    press(page, "Bring it here")
    expect(page.locator(".notice")).to_contain_text("Brought 1 exercise here")
    expect(page.locator(EXERCISE)).to_contain_text("# newer")


@pytest.fixture
def framed(browser, address, tmp_path):
    """Open a page of the site inside a page of another host."""
    (tmp_path / "host").mkdir()
    with serving(tmp_path / "host") as host, browser.new_context() as profile:
        profile.set_default_timeout(PATIENCE)
        profile.add_init_script(path=TIME_LIMITS)

        def framed(name, attributes=""):
            frame = f'<iframe src="{address}{name}" width="1200" height="680" {attributes}>'
            (tmp_path / "host" / "index.html").write_text(f"{frame}</iframe>")
            page = profile.new_page()
            page.goto(host.replace("127.0.0.1", "localhost"))
            return page, page.frame_locator("iframe")

        yield framed


def test_a_frame_says_so_claims_no_download_and_hands_its_work_to_a_tab(framed):
    allowed = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
    page, frame = framed("07_step_activation.html", f'sandbox="{allowed}"')
    expect(frame.locator(".notice")).to_contain_text("may throw it away")
    write(frame.locator(EXERCISE), STEP)
    finish(frame, "Download my work")
    expect(frame.get_by_text("A frame may block downloads")).to_contain_text("passes 1 of")
    with page.context.expect_page() as opened:
        press(frame, "Open in its own tab, with my work")
    expect(opened.value.locator("#news")).to_contain_text("Loaded 1 exercise from the frame")
    expect(opened.value.locator("#score")).to_contain_text("1 of")
    expect(opened.value.locator(".notice")).to_have_count(0)


def test_in_a_frame_copy_link_shows_the_playgrounds_own_address(framed, address):
    _, frame = framed("playground.html#data=AND", "allow=\"clipboard-write 'none'\"")
    frame.locator(".play:not([inert])").wait_for()
    press(frame, "Copy link")
    link = frame.get_by_label("Copy this link").input_value()
    assert link.startswith(f"{address}playground.html#") and "data=AND" in link
