"""Moodle's question bank."""

import re
from base64 import b64decode
from xml.etree import ElementTree

from problems.formats.sample import asked, pictures, words

from perceptron_from_scratch.problems import TEMPLATES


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
            assert shown == asked(problem)
            assert "Answer:" in question.findtext("generalfeedback/text")
    assert len(paths) == len(TEMPLATES) and next(questions, None) is None
    assert all(re.fullmatch(r"\$course\$/top/[^/]+/\d\d [^/]+", path) for path in paths)


def test_each_picture_is_a_file_beside_its_question(folder):
    texts = ElementTree.parse(folder / "moodle.xml").findall("question/questiontext")
    for text, svg in zip(texts, sum(map(pictures, TEMPLATES), []), strict=True):
        files = {
            f"@@PLUGINFILE@@{file.get('path')}{file.get('name')}": b64decode(file.text).decode()
            for file in text.findall("file[@encoding='base64']")
        }
        shown = [files[source] for source in re.findall('src="(.*?)"', text.findtext("text"))]
        assert shown == ([svg] if svg else [])
