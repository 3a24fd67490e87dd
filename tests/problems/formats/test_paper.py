"""The sheets and the key."""

import re

from problems.formats.sample import SEED, words

from perceptron_from_scratch.problems import as_html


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
