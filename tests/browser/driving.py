"""Serving a site, and opening Chromium on it."""

import os
import shutil
import threading
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from perceptron_from_scratch.site import server

PATIENCE = 120_000  # milliseconds: a busy machine is slow to start Python, and that is no fault
expect.set_options(timeout=PATIENCE)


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


def press(within, label):
    within.get_by_role("button", name=label, exact=True).first.click()


def write(within, code):
    """Replace all the code of a cell or an exercise, as by pasting."""
    press(within, "Edit")
    editor = within.locator(".cm-content")
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(code)


def finish(within, label):
    """Press Run or Check, and wait until it can be pressed again."""
    press(within, label)
    expect(within.get_by_role("button", name=label, exact=True).first).to_be_enabled()
