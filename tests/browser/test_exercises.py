"""Doing the exercises, and keeping the work."""

import csv
import json
import re
from pathlib import Path
from textwrap import indent
from zipfile import ZipFile

import pytest
from course.beginner import puzzle_bodies
from course.editors import DOT
from playwright.sync_api import expect

from browser.driving import end_time_limit, finish, press, text_of, write

WRONG = "def norm(self):\n    return sum(x * x for x in self)"
RIGHT = "import math\n\ndef norm(self):\n    return math.sqrt(sum(x * x for x in self))"
ANGLE = """\
def angle_to(self, other):
    if not (lengths := self.norm() * other.norm()):
        raise ValueError("no direction")
    return math.acos(max(-1, min(1, self.dot(other) / lengths)))"""


def exercise_of(page, name):
    return page.locator(f'.exercise[data-name="{name}"]')


def norm(page):
    return exercise_of(page, "Vector.norm")


def download(page, path):
    page.goto("work.html")
    with page.expect_download() as started:
        finish(page, "Download my work")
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
    assert result["status"] == "failed" and shown.startswith("Failed.\nLine 1")
    assert result["message"].split("\n")[1] in shown and ".py" not in shown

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


def test_run_shows_all_that_is_printed_and_has_a_time_limit(visit):
    page = visit("07_step_activation.html", warm=True)
    step = exercise_of(page, "step")
    finish(step, "Run")
    expect(step.locator(".verdict")).to_contain_text("step(0.5), step(0.0)")
    write(step, "def step(z):\n    return 7\nprint(step(3))\nprint('<b>' * 99)\nstep(1) / 0")
    step.locator(".cm-content").press("Shift+Enter")
    expect(step.locator(".verdict")).to_contain_text("Line 5: step(1) / 0 ZeroDivisionError")
    assert step.locator(".printed").text_content() == f"7\n{'<b>' * 99}\n"
    expect(step.locator(".badge")).to_have_text("not checked")

    write(step, "def step(z):\n    print('begun')\n    while True: pass\nstep(1)")
    press(step, "Run")
    expect(step.locator(".printed")).to_have_text("begun")
    end_time_limit(page)
    expect(step.locator(".verdict")).to_contain_text("endless loop")


def test_a_badge_lapses_only_when_something_that_it_depends_on_changes(visit):
    page = visit("04_dot_product.html", warm=True)
    page.on("dialog", lambda dialog: dialog.accept())
    dot, angle = exercise_of(page, "Vector.dot"), exercise_of(page, "Vector.angle_to")
    product = exercise_of(page, "Matrix.__matmul__")
    write(dot, DOT)
    write(angle, ANGLE)
    for exercise in (dot, angle):
        finish(exercise, "Check")
    write(product, "import math\nmax = 2\ndef __matmul__(self, other): ...")
    expect(angle.locator(".badge")).to_have_text("passed")
    write(angle, f"{ANGLE}\nother = Vector([1])\nprint(other.dot(other))")
    expect(dot.locator(".badge")).to_have_text("passed")
    finish(angle, "Check")
    expect(angle.locator(".verdict.good:not(.outdated)")).to_contain_text("Passed.")

    write(product, "def norm(self): ...\ndef __matmul__(self, other): ...")
    expect(angle.locator(".badge")).to_have_text("not checked")
    expect(angle.locator(".verdict.outdated")).to_be_visible()
    finish(product, "Check")
    expect(angle.locator(".badge")).to_have_text("passed")  # it was checked again

    finish(dot, "Check")
    press(dot, "Reset")  # and with it goes the import that angle_to borrowed
    expect(dot.locator(".verdict")).to_be_empty()
    expect(angle.locator(".badge")).to_have_text("not checked")
    with page.expect_download():
        finish(page, "Download my work")
    expect(page.get_by_text("It passes 0 of")).to_be_visible()
    expect(angle.locator(".badge")).to_have_text("error")


@pytest.mark.parametrize(
    "slip", ["@unknown\ndef f(self): ...", "def f(self, gap=UNKNOWN): ...", "math.acos = abs"]
)
def test_a_badge_follows_a_neighbour_that_spoils_it_unseen(visit, slip):
    page = visit("04_dot_product.html", warm=True)
    dot, angle = exercise_of(page, "Vector.dot"), exercise_of(page, "Vector.angle_to")
    product = "sum(a * b for a, b in zip(self, other, strict=True))"
    write(angle, "import math\n" + ANGLE.replace("self.dot(other)", product))
    for code, mark in [(DOT, "passed"), (f"{DOT}\n{slip}", "error|failed"), (DOT, "passed")]:
        write(dot, code)
        expect(angle.locator(".badge")).to_have_text("not checked")
        finish(angle, "Check")
        expect(angle.locator(".badge")).to_have_text(re.compile(mark))


def test_an_exercise_with_no_editor_follows_the_editors_of_its_parts(visit):
    page = visit("26_tanh_and_relu.html", warm=True)
    card = exercise_of(page, "any_network")
    finish(card, "Check")
    expect(card.locator(".verdict")).to_contain_text("First pass accuracy")
    card.get_by_role("link", name="accuracy").click()
    write(exercise_of(page, "accuracy"), "def accuracy(model, examples): return 1")
    page.go_back()
    expect(card.locator(".badge")).to_have_text("not checked")


def test_download_and_load_give_back_what_was_typed_cells_included(visit, tmp_path):
    page = visit("01_vectors.html", warm=True)
    code = f"# mine\n{RIGHT}\n\nprint(Vector([3, 4]).norm())\n"
    write(norm(page), code)
    write(page.locator(".cell").first, "print('my cell')")
    saved = download(page, tmp_path / "work.zip")
    page.evaluate("localStorage.clear()")
    load(page, saved)
    expect(page.locator("#news")).to_contain_text("Loaded 1 exercise and 1 cell from work.zip.")
    page.goto("01_vectors.html")
    expect(page.locator(".cell .cm-content").first).to_have_text("print('my cell')")
    norm(page).scroll_into_view_if_needed()
    expect(norm(page).locator(".cm-line")).to_have_text(code.split("\n"))


def test_an_empty_download_is_asked_about_first(visit):
    page, asked = visit("work.html", warm=True), []
    page.on("download", lambda download: asked.append("downloaded"))
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    finish(page, "Download my work")
    expect(page.locator("#news")).to_contain_text("Nothing was downloaded")
    assert len(asked) == 1 and "would score nothing" in asked[0]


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
            if name.startswith("beginner/"):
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


def test_a_puzzles_answer_is_drawn_beside_its_message(visit):
    page = visit("17_output_line.html", warm=True)
    puzzle, right = exercise_of(page, "wedge"), indent(puzzle_bodies()["wedge"], "    ")
    picture = puzzle.locator(".sketch img")
    for body, words in [(right.replace("-15", "-5"), "in place of an AND"), (right, "They agree")]:
        write(puzzle, f"def wedge(corner, a, b):\n{body}")
        finish(puzzle, "Check")
        assert words in picture.get_attribute("alt")
        expect(picture).to_have_js_property("complete", True)
        assert picture.evaluate("image => image.naturalWidth") > 300
    expect(puzzle.locator(".badge")).to_have_text("passed")
    write(puzzle, "def wedge(corner, a, b):\n    return train_network(logic_gate('OR')).network")
    finish(puzzle, "Check")
    expect(puzzle.locator(".verdict")).to_contain_text("earns nothing in a puzzle")
    expect(picture).to_have_count(0)
