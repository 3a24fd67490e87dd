"""Moodle's question bank."""

import re
from xml.etree import ElementTree

from problems.formats.sample import words

from perceptron_from_scratch.problems import TEMPLATES, as_html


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
