"""quiz.json."""

import json

from problems.formats.sample import SEED

from perceptron_from_scratch.problems import TEMPLATES


def test_the_json_has_its_stated_form(folder, versions):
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
