"""Doing the exercises, and keeping the work."""

import csv
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from browser.driving import end_time_limit, finish, press, text_of, write

WRONG = "def norm(self):\n    return sum(x * x for x in self)"
RIGHT = "import math\n\ndef norm(self):\n    return math.sqrt(sum(x * x for x in self))"


def norm(page):
    return page.locator('.exercise[data-name="Vector.norm"]')


def download(page, path):
    page.goto("work.html")
    with page.expect_download() as started:
        press(page, "Download my work")
    path.parent.mkdir(exist_ok=True)
    started.value.save_as(path)
    return path


def load(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Load a zip")
    chooser.value.set_files(path)


def test_from_a_wrong_answer_to_a_grade(visit, command, tmp_path):
    page = visit("01_vectors.html", warm=True)
    exercise = norm(page)
    write(exercise, WRONG)
    finish(exercise, "Check")
    expect(exercise.locator(".badge")).to_have_text("failed")
    shown = exercise.locator(".verdict").text_content()
    with ZipFile(download(page, tmp_path / "wrong.zip")) as archive:
        archive.extractall(tmp_path / "wrong")
    said = command("check", tmp_path / "wrong", "--only", "Vector.norm", "--json")[1]
    [result] = json.loads(said)["exercises"]
    assert result["status"] == "failed" and result["message"] and result["message"] in shown

    page.goto("01_vectors.html")
    expect(exercise.locator(".hint").first).to_be_hidden()
    exercise.get_by_text("Hint 1 of 3").click()
    expect(exercise.locator(".hint:visible")).to_have_count(1)
    write(exercise, RIGHT)
    finish(exercise, "Check")
    expect(exercise.locator(".verdict")).to_have_text("Passed.")
    page.reload()
    expect(exercise.locator(".cm-content")).to_contain_text("math.sqrt")
    expect(exercise.locator(".badge")).to_have_text("passed")
    page.goto("index.html")
    expect(page.locator("li", has_text="01. Vectors")).to_contain_text("1 of 2 passed")

    download(page, tmp_path / "class" / "ada.zip")
    assert command("grade", tmp_path / "class", "--out", tmp_path / "marks")[0] == 0
    with (tmp_path / "marks" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["Vector.norm"], row["Vector.dot"], row["score"]) == ("1", "0", "1")


def test_code_that_runs_away_ends_in_a_message_and_is_kept(visit):
    page = visit("01_vectors.html", warm=True)
    exercise = norm(page)
    for body, words in {
        "while True: pass": "loop",
        "while True:\n        try: 1 / 0\n        except: pass": "loop",
        "return [0] * 10**8 * 5": "memory",
        "raise ValueError('<img src=x>')": "<img src=x>",
    }.items():
        write(exercise, f"def norm(self):\n    {body}")
        finish(exercise, "Check")
        assert words in text_of(exercise.locator(".verdict"))
        expect(exercise.locator(".cm-content")).to_contain_text(body.partition("\n")[0])
    write(exercise, "def norm(self):\n    import itertools\n    return sum(itertools.repeat(0))")
    press(exercise, "Check")
    end_time_limit(page)  # the checker cannot count the steps of this one
    expect(exercise.locator(".verdict")).to_contain_text("loop")
    expect(exercise.locator(".cm-content")).to_contain_text("itertools")
    write(exercise, RIGHT)
    finish(exercise, "Check")
    expect(exercise.locator(".badge")).to_have_text("passed")


def test_a_pass_is_withdrawn_when_the_import_that_it_borrowed_goes(visit):
    page = visit("01_vectors.html", warm=True)
    first, stub = page.locator(".exercise").first, "def __add__(self, other):\n    pass"
    write(first, f"import math\n{stub}")
    write(norm(page), RIGHT.replace("import math", ""))
    finish(norm(page), "Check")
    expect(norm(page).locator(".badge")).to_have_text("passed")
    write(first, stub)
    finish(first, "Check")
    expect(norm(page).locator(".badge")).to_have_text("error")


def test_two_tabs_share_their_work(visit):
    first = visit("01_vectors.html")
    second = first.context.new_page()
    second.goto("01_vectors.html")
    write(norm(first), RIGHT)
    write(second.locator(".exercise").first, "# from the second tab")
    for page in (first, second):
        expect(norm(page)).to_contain_text("math.sqrt")
        expect(page.locator(".exercise").first).to_contain_text("from the second tab")


def test_a_zip_replaces_work_only_with_consent(visit, tmp_path):
    page = visit("01_vectors.html", warm=True)
    write(norm(page), RIGHT)
    saved = download(page, tmp_path / "work.zip")
    page.goto("01_vectors.html")
    write(norm(page), WRONG)
    page.goto("work.html")
    for answer, words in [("Cancel", "Nothing was loaded"), ("Replace", "1 of")]:
        load(page, saved)
        expect(page.get_by_role("dialog")).to_contain_text("Vector.norm")
        assert "sqrt" not in page.evaluate("JSON.stringify(localStorage)")
        press(page, answer)
        expect(page.locator("#news")).to_contain_text(words)
    page.goto("01_vectors.html")
    assert norm(page).locator(".cm-line").all_text_contents() == RIGHT.split("\n")


def test_a_format_1_workspace_is_loaded_and_marked(visit, tmp_path):
    old = Path(__file__).parent.parent / "released" / "workspaces_format_1.zip"
    with ZipFile(old) as source, ZipFile(tmp_path / "old.zip", "w") as target:
        for name in source.namelist():
            if name.startswith("own_bodies/"):
                target.writestr(name, source.read(name))
    page = visit("work.html", warm=True)
    load(page, old)
    expect(page.locator("#news")).to_contain_text("several workspaces")
    load(page, tmp_path / "old.zip")
    expect(page.locator("#news")).to_contain_text("22 of")
    page.locator("summary", has_text="my_perceptron/vector.py").click()
    expect(page.locator(".file[open] .cm-content")).to_contain_text("import")


@pytest.mark.parametrize(
    "spoiler",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('') }})",
    ],
    ids=["full", "turned off"],
)
def test_the_page_says_if_it_cannot_save(visit, spoiler):
    page = visit("index.html", warm=True)
    page.add_init_script(spoiler)
    page.goto("01_vectors.html")
    write(norm(page), RIGHT)
    expect(page.locator(".warning")).to_contain_text("cannot be saved")
    finish(norm(page), "Check")
    expect(norm(page).locator(".badge")).to_have_text("passed")


def test_stored_work_of_format_1_opens_and_a_later_format_is_left_alone(visit, site):
    page = visit("index.html")
    key = f"perceptron:/{site.name}/:exercise:Vector.norm"
    store = "([key, value]) => localStorage.setItem(key, value)"
    page.evaluate(store, [key, '{"format": 1, "text": "# mine", "status": "failed"}'])
    page.goto("01_vectors.html")
    expect(norm(page).locator(".cm-content")).to_have_text("# mine")
    expect(norm(page).locator(".badge")).to_have_text("failed")

    page.evaluate(store, [key, later := '{"format": 2, "text": "# later"}'])
    page.reload()
    write(norm(page), RIGHT)
    expect(page.locator(".warning")).to_contain_text("newer site")
    assert page.evaluate("key => localStorage.getItem(key)", key) == later
