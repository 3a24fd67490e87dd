"""A quiz's versions."""

from perceptron_from_scratch.problems import TEMPLATES, make_quiz, templates_in


def test_versions_differ_and_do_not_change_when_more_are_asked_for():
    template = TEMPLATES["axis-crossing"]
    many, few = make_quiz([template], 300, 7), make_quiz(templates_in("1-7"), 3, 7)
    assert len({problem.text for problem in many.pools[template]}) == 300
    assert many.pools[template][:3] == few.pools[template]


def test_too_many_versions_are_refused(command, tmp_path):
    assert "from 1 to 1000" in command("quiz", "--versions", 10**9, "--out", tmp_path)[1]
