"""The sheets and the key."""

import re
from base64 import b64decode

from problems.formats.sample import SEED, asked, pictures, words


def test_the_sheets_hold_the_questions_and_nothing_more(folder, versions):
    page = (folder / "sheets.html").read_text()
    assert not re.search(f'http:|https:|src=(?!"data:)|href=|<script|<!--|{SEED}', page)
    sections = re.findall("<section.*?</section>", page, re.S)
    for number, (section, version) in enumerate(zip(sections, versions, strict=True), 1):
        assert f"version {number}</h1>" in section and "Name:" in section
        articles = re.findall("</h2>(.*?)</article>", section)
        for article, problem in zip(articles, version, strict=True):
            svg = pictures(problem["template"])[number - 1]
            shown = [b64decode(data).decode() for data in re.findall('base64,(.*?)"', article)]
            assert shown == ([svg] if svg else [])
            is_lettered = svg and isinstance(problem["answer"], str)  # so no choices are listed
            assert words(article) == [*asked(problem)[: -12 if is_lettered else None], "Answer:"]


def test_the_key_gives_the_answers_and_then_the_working(folder, versions):
    page = (folder / "key.html").read_text()
    problems = [problem for version in versions for problem in version]
    answers = re.findall("</td><th>(.*?)</th>", page.replace("&minus;", "-"))
    workings = re.findall("<p>Answer: (.*?)</p>", page.replace("&#8722;", "-"))
    assert answers == workings
    assert [a if a.isalpha() else float(a) for a in answers] == [p["answer"] for p in problems]
    assert page.rindex("</table>") < page.index("<article>")
