"""A site for one handout, with an instructor's own exercise, and then rebuilt for another."""

from zipfile import ZipFile

from playwright.sync_api import expect

from browser.driving import finish, new_profile, press, serving, write
from perceptron_from_scratch.book.blocks import outline
from perceptron_from_scratch.site import build as building
from perceptron_from_scratch.site.pages.shell import Page

EXTRA = '''\
from perceptron_from_scratch import Vector
from perceptron_from_scratch.exercises import exercise


@exercise(inputs=lambda random: (Vector([random.randint(1, 9), 2]),), hints=["Use <b>norm</b>."])
def unit(vector: Vector) -> Vector:
    """The vector of length 1 that points the same way. </code><b>Text</b> &amp; only text."""
    secret_of_the_solution = vector.norm()
    return vector / secret_of_the_solution
'''


def test_a_handouts_site(browser, command, monkeypatch, tmp_path):
    monkeypatch.setattr(building, "run_with", lambda page, _: outline(page))  # run no chapter
    monkeypatch.setattr(building, "digit_page", lambda: Page("digit", "", ""))
    site, extra = tmp_path / "course", tmp_path / "extra.py"
    extra.write_text(EXTRA, encoding="utf-8")

    def build(chapters):
        handout = tmp_path / chapters
        assert command("start", handout, "--chapters", chapters, "--extra", extra)[0] == 0
        assert command("site", site, "--assignment", handout)[0] == 0

    build("1")
    with ZipFile(site / "assets" / "package.zip") as package:
        assert b"secret_of" not in package.read("handout.json") + (site / "work.html").read_bytes()
    with serving(site) as address, new_profile(browser, address, faults := []) as profile:
        page = profile.new_page()
        page.goto("04_dot_product.html")
        expect(page.locator(".exercise")).to_have_count(0)
        page.goto("work.html")
        expect(page.locator("#score")).to_contain_text("0 of 3")
        exercise = page.locator(".exercise")
        expect(exercise).to_contain_text("</code><b>Text</b> &amp; only text.")
        expect(exercise).to_contain_text("Use <b>norm</b>.")
        for body, status in [("vector", "failed"), ("vector * (1 / vector.norm())", "passed")]:
            write(exercise, f"def unit(vector):\n    return {body}")
            finish(exercise, "Check")
            expect(exercise.locator(".badge")).to_have_text(status)

        build("1-4")
        page.reload()
        expect(page.locator("#score")).to_contain_text("1 of 8")
        with page.expect_download() as started:
            press(page, "Download my work")
        started.value.save_as(tmp_path / "class" / "ada.zip")
    assert not faults
    options = ["--assignment", tmp_path / "1-4", "--extra", extra, "--out", tmp_path / "marks"]
    assert command("grade", tmp_path / "class", *options)[0] == 0
    assert "\nada,,,1,8," in (tmp_path / "marks" / "grades.csv").read_text(encoding="utf-8")
