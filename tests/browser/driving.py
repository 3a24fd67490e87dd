"""Serving a site, and opening Chromium on it."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from perceptron_from_scratch.site import server

PATIENCE = 120_000  # milliseconds: a busy machine is slow to start Python, and that is no fault
expect.set_options(timeout=PATIENCE)
TIME_LIMITS = Path(__file__).with_name("time_limits.js")


@contextmanager
def serving(folder):
    """The site's address. It is under a sub-path, as it may be on any host."""
    with server(folder.parent, 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{running.server_port}/{folder.name}/"
        finally:
            running.shutdown()


@contextmanager
def chromium():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Put chromium on the PATH, or name the browser's program in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def new_profile(browser, address, faults, **options):
    """A browser's profile with nothing stored. What no page should do is added to `faults`."""

    def check(request):
        if not request.url.startswith((address, "data:", "blob:")):
            faults.append(f"asked for {request.url}")

    profile = browser.new_context(base_url=address, **options)
    profile.set_default_timeout(PATIENCE)
    profile.add_init_script(path=TIME_LIMITS)
    profile.on("request", check)
    profile.on("weberror", lambda error: faults.append(str(error.error)))
    profile.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
    return profile


def page_with(site, html):
    """The first chapter that has this HTML, so that a test need not know what each one says."""
    return next(p.name for p in sorted(site.glob("[0-9]*.html")) if html.encode() in p.read_bytes())


def end_time_limit(page):
    """Wait until the page is timing something, and tell it that the time is up."""
    page.wait_for_function("() => endTimeLimits()")


def press(within, label):
    within.get_by_role("button", name=label, exact=True).first.click()


def text_of(locator):
    """What it says now, with its spacing evened out. Unlike `expect`, this does not wait."""
    return " ".join(locator.text_content().split())


def write(within, code):
    """Replace all the code of a cell or an exercise, as by pasting."""
    press(within, "Edit")
    editor = within.locator(".cm-content")
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(code)


def finish(within, label):
    """Press Run or Check, and wait until it can be pressed again."""
    button = within.get_by_role("button", name=label, exact=True).first
    expect(button).to_be_visible()
    expect(button).to_be_enabled()
    button.press("Enter")  # a click can miss, as the page moves while its editors open
    expect(button).to_be_enabled()
