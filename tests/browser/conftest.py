import os
from pathlib import Path

import pytest

from browser.driving import PATIENCE, chromium, serving
from perceptron_from_scratch.cli import main


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh site, or of the built one that PERCEPTRON_SITE names."""
    if built := os.environ.get("PERCEPTRON_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("host") / "course"
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Open a page as a new reader. An uncaught error, or a request elsewhere, fails the test."""
    contexts, faults = [], []

    def check(request):
        if not request.url.startswith((address, "data:", "blob:")):
            faults.append(f"asked for {request.url}")

    def visit(name, **options):
        contexts.append(context := browser.new_context(base_url=address, **options))
        context.set_default_timeout(PATIENCE)
        context.on("request", check)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        page = context.new_page()
        page.goto(name)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
