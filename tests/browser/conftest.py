import os
from pathlib import Path

import pytest
from slow_results import reusing

from browser.driving import chromium, new_profile, serving
from perceptron_from_scratch.cli import main

WARM_PYTHON = Path(__file__).with_name("warm_python.js").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh site, or of the built one that PERCEPTRON_SITE names."""
    if built := os.environ.get("PERCEPTRON_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("host") / "course"
    with reusing():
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


@pytest.fixture(scope="session")
def faults():
    """The uncaught errors, and the requests elsewhere, of the test that is running."""
    return []


@pytest.fixture(scope="session")
def lender(browser, address, faults):
    """The tab that keeps a Python running from one test to the next."""
    tab = new_profile(browser, address, faults).new_page()
    tab.goto("licences.txt")
    tab.evaluate(f"() => {{ {WARM_PYTHON}; lendWorker() }}")
    return tab


@pytest.fixture
def visit(browser, address, faults, lender):
    """Open a page as a new reader. An uncaught error, or a request elsewhere, fails the test.

    With `warm=True`, the page's first Python is one that earlier tests have used, which saves
    seconds. Use it once in a test, and not to test how Python starts or to change `page.context`.
    """
    profiles = []

    def visit(name, warm=False, **options):
        if warm:
            page = lender.context.new_page(**options)
            page.add_init_script(f"{WARM_PYTHON}; borrowWorker()")
        else:
            profiles.append(new_profile(browser, address, faults, **options))
            page = profiles[-1].new_page()
        page.goto(name)
        return page

    faults.clear()
    yield visit
    for each in [*profiles, *(page for page in lender.context.pages if page is not lender)]:
        each.close()
    lender.evaluate("localStorage.clear()")
    assert not faults
