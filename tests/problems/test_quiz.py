"""The practice and quiz commands, and the quiz's five files."""

import io
import json
import os
import re
import subprocess
import sys
from decimal import Decimal
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from perceptron_from_scratch.cli import main
from perceptron_from_scratch.problems import TEMPLATES, as_html, draw, templates_in
from perceptron_from_scratch.problems.quiz import make_quiz

FILES = ["canvas.zip", "key.html", "moodle.xml", "quiz.json", "sheets.html"]
SEED = 918273645


@pytest.fixture
def practice(command, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return command("practice", *arguments)

    return run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    assert main(["quiz", "--versions", "4", "--seed", str(SEED), "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def versions(folder):
    return json.loads((folder / "quiz.json").read_text())["versions"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def words(html):
    return unescape(re.sub("<.*?>", " ", html)).split()


def test_practice_marks_shows_the_working_and_offers_another(practice):
    first, second = (draw("one-update", f"3 {round}") for round in range(2))
    advice, wrong = next(iter(second.mistakes.items()))
    lines = ["dunno", first.solution, "", second.written(wrong), "y", "?", "n", "never read"]
    status, output = practice(lines, 8, "--seed", 3)
    assert status == 0
    assert output.count("Another?") == output.count("new w =") == 3
    assert re.search(f"not a number.*Right\\..*Not right. {advice}.*1 of 2 right", output, re.S)


def test_practice_goes_round_a_range(practice):
    _, output = practice(["?", "y"] * 10, "1-10")
    chapters = [int(number) for number in re.findall(r"\(chapter (\d+)\)", output)]
    assert chapters == [1, 4, 4, 4, 7, 7, 8, 9, 10, 10, 1]


def test_practice_prints_a_seed_that_repeats_it(practice):
    _, output = practice(["?"], 4)
    assert practice(["?"], 4, "--seed", re.search(r"--seed (\d+)", output)[1]) == (0, output)


@pytest.mark.parametrize("lines", [[], ["1"], ["1", "y"], ["what"], ["Q"], ["1", "quit"]])
def test_practice_ends_cleanly_wherever_the_input_does(practice, lines):
    status, output = practice(lines, 1)
    assert status == 0 and output.endswith("\n")


@pytest.mark.parametrize(
    ("chapters", "message"),
    [
        ("3", "no problems for chapter 3. The chapters that have some are 1, 4, "),
        ("13-17", "no problems for chapters 13-17"),
        ("99", "no problems"),
        ("10-1", "like 8, 1-10"),
        ("eight", "like 8, 1-10"),
        ("1-99999999999", "like 8, 1-10"),
    ],
)
def test_chapters_without_problems_are_explained(command, tmp_path, chapters, message):
    for arguments in (["practice"], ["quiz", "--out", tmp_path / "out", "--chapters"]):
        status, output = command(*arguments, chapters)
        assert status == 2 and message in output
    assert not contents(tmp_path)


def test_chapters_are_read_as_people_type_them():
    for spelling in ["8,9", "08-09", "8 - 9", "8–9", "9 8", "8, 9, 8,"]:
        assert [template.chapter for template in templates_in(spelling)] == [8, 9]


def test_the_json_has_its_stated_form(folder, versions):
    assert sorted(contents(folder)) == FILES
    whole = json.loads((folder / "quiz.json").read_text())
    assert whole == {"format": 1, "seed": SEED, "versions": versions} and len(versions) == 4
    for version in versions:
        assert [problem["template"] for problem in version] == list(TEMPLATES)
        for problem in version:
            assert list(problem) == ["template", "chapter", "text", "answer", "tolerance"]
            assert problem["tolerance"] in (0, 0.1, 0.01)
            assert (
                isinstance(problem["answer"], float) or f"{problem['answer']}. " in problem["text"]
            )


def test_the_same_seed_gives_the_same_files_in_another_process(folder, tmp_path):
    arguments = ["quiz", "--versions", "4", "--seed", str(SEED), "--out", tmp_path]
    environment = {**os.environ, "PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo"}
    subprocess.run(
        [sys.executable, "-m", "perceptron_from_scratch", *arguments], env=environment, check=True
    )
    assert contents(tmp_path) == contents(folder)


def test_with_no_seed_it_picks_one_and_prints_it(command, tmp_path):
    quiz = ["quiz", "--chapters", "4", "--out"]
    seeds = [re.search(r"Seed: (\d+)", command(*quiz, tmp_path / name)[1])[1] for name in "ab"]
    command(*quiz, tmp_path / "c", "--seed", seeds[0])
    assert contents(tmp_path / "c") == contents(tmp_path / "a") != contents(tmp_path / "b")


def test_versions_differ_and_do_not_change_when_more_are_asked_for():
    template = TEMPLATES["axis-crossing"]
    many, few = make_quiz([template], 300, 7), make_quiz(templates_in("1-7"), 3, 7)
    assert len({problem.text for problem in many.pools[template]}) == 300
    assert many.pools[template][:3] == few.pools[template]


@pytest.mark.parametrize("name", FILES)
def test_no_file_is_overwritten(command, tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, output = command("quiz", "--chapters", 1, "--out", tmp_path)
    assert status == 2 and f"{name} already exists" in output
    assert "is a file" in command("quiz", "--chapters", 1, "--out", tmp_path / name)[1]
    assert contents(tmp_path) == {name: b"mine"}


def test_too_many_versions_are_refused(command, tmp_path):
    assert "from 1 to 1000" in command("quiz", "--versions", 10**9, "--out", tmp_path)[1]


def test_the_sheets_hold_the_questions_and_nothing_more(folder, versions):
    page = (folder / "sheets.html").read_text()
    assert not re.search(f"http|src=|href=|<script|<!--|{SEED}", page)
    sections = re.findall("<section.*?</section>", page, re.S)
    for number, (section, version) in enumerate(zip(sections, versions, strict=True), 1):
        assert f"version {number}</h1>" in section and "Name:" in section
        articles = re.findall("</h2>(.*?)</article>", section)
        assert [words(a) for a in articles] == [
            words(as_html(p["text"])) + ["Answer:"] for p in version
        ]


def test_the_key_gives_the_answers_and_then_the_working(folder, versions):
    page = (folder / "key.html").read_text()
    problems = [problem for version in versions for problem in version]
    answers = re.findall("</td><th>(.*?)</th>", page.replace("&minus;", "-"))
    workings = re.findall("<p>Answer: (.*?)</p>", page.replace("&#8722;", "-"))
    assert answers == workings
    assert [a if a.isalpha() else float(a) for a in answers] == [p["answer"] for p in problems]
    assert page.rindex("</table>") < page.index("<article>")


def test_moodle_has_a_category_for_each_template(folder, versions):
    questions = iter(ElementTree.parse(folder / "moodle.xml").getroot())
    paths = set()
    for pool in zip(*versions):
        category = next(questions)
        assert category.get("type") == "category"
        paths.add(category.findtext("category/text"))
        for problem, question in zip(pool, questions):
            answers = question.findall("answer")
            [right] = [answer for answer in answers if answer.get("fraction") == "100"]
            shown = words(question.findtext("questiontext/text"))
            if question.get("type") == "numerical":
                assert right is answers[0] and len(answers) > 2
                assert float(right.findtext("text")) == problem["answer"]
                assert float(right.findtext("tolerance")) == problem["tolerance"]
                assert all(len(words(a.findtext("feedback/text"))) > 3 for a in answers[1:])
            else:
                assert (question.get("type"), question.findtext("single")) == (
                    "multichoice",
                    "true",
                )
                assert words(right.findtext("text"))[0] == f"{problem['answer']}."
                shown += [word for answer in answers for word in words(answer.findtext("text"))]
            assert shown == words(as_html(problem["text"]))
            assert "Answer:" in question.findtext("generalfeedback/text")
    assert len(paths) == len(TEMPLATES) and next(questions, None) is None
    assert all(re.fullmatch(r"\$course\$/top/[^/]+/\d\d [^/]+", path) for path in paths)


def test_canvas_has_a_group_for_each_template(folder, versions):
    with ZipFile(folder / "canvas.zip") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        paths = [file.get("href") for file in manifest.findall(".//{*}file")]
        assert archive.namelist() == ["imsmanifest.xml", *paths]
        root = ElementTree.fromstring(archive.read(paths[0]))
    assert root.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop"
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    assert paths[1] == f"{root.find('assessment').get('ident')}/assessment_meta.xml"
    assert len({item.get("ident") for item in root.iter("item")}) == 4 * len(TEMPLATES)
    groups = root.findall("assessment/section/section")
    for group, pool in zip(groups, zip(*versions), strict=True):
        assert group.findtext("selection_ordering/selection/selection_number") == "1"
        for item, problem in zip(group.findall("item"), pool, strict=True):
            shown = " ".join(text.text for text in item.findall("presentation//mattext"))
            assert words(shown) == words(as_html(problem["text"]))
            feedback, right = item.findall("resprocessing/respcondition")  # no other may score
            assert right.findtext("setvar") == "100"
            link = feedback.find("displayfeedback").get("linkrefid")
            assert "Answer:" in item.findtext(f"itemfeedback[@ident='{link}']//mattext")
            kind, equal = item.findtext(".//fieldentry"), right.findtext(".//varequal")
            if isinstance(problem["answer"], str):
                choice = item.findtext(f".//response_label[@ident='{equal}']//mattext")
                assert (kind, words(choice)[0]) == (
                    "multiple_choice_question",
                    f"{problem['answer']}.",
                )
            else:
                assert (kind, float(equal)) == ("numerical_question", problem["answer"])
                low, high = (
                    Decimal(right.findtext(f".//or/and/{t}")) for t in ("vargte", "varlte")
                )
                assert (
                    high - Decimal(equal)
                    == Decimal(equal) - low
                    == Decimal(str(problem["tolerance"]))
                )
