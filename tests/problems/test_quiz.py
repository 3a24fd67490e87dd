"""A quiz's versions."""

import re

import pytest

from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.problems import TEMPLATES, make_quiz, templates_in
from perceptron_from_scratch.problems.formats import folder


def test_versions_differ_and_do_not_change_when_more_are_asked_for():
    template = TEMPLATES["axis-crossing"]
    many, few = make_quiz([template], 300, 7), make_quiz(templates_in("1-7"), 3, 7)
    assert len({problem.text for problem in many.pools[template]}) == 300
    assert many.pools[template][:3] == few.pools[template]


def test_too_many_versions_are_refused(command, tmp_path):
    quiz = ["quiz", "--out", tmp_path, "--versions", 10**9]
    assert "from 1 to 1000" in command(*quiz, "--chapters", 1)[1]
    assert "too large to import" in command(*quiz)[1]
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("chapters", ["1-10", "15", "all"])
def test_the_largest_quiz_allowed_is_within_the_limit(command, tmp_path, monkeypatch, chapters):
    monkeypatch.setattr(folder, "MOST_MEGABYTES", 1)
    quiz = ["quiz", "--chapters", chapters, "--seed", 1, "--out", tmp_path, "--versions"]
    most = int(re.search(r"at most (\d+) versions", command(*quiz, 1000)[1])[1])
    assert (command(*quiz, most + 1)[0], command(*quiz, most)[0]) == (2, 0)
    sizes = [(tmp_path / bank).stat().st_size for bank in ["moodle.xml", "canvas.zip"]]
    assert 800_000 < max(sizes) < 1_000_000


def test_a_bank_that_turns_out_too_large_is_not_written(tmp_path, monkeypatch):
    quiz = make_quiz(templates_in("4"), 10, 1)
    size = len(folder.canvas_zip(quiz))
    monkeypatch.setattr(folder, "MOST_MEGABYTES", (size - 1) / 10**6)
    with pytest.raises(InputError, match="at most 9 versions"):
        folder.write_quiz(quiz, tmp_path)
    assert not any(tmp_path.iterdir())
    monkeypatch.setattr(folder, "MOST_MEGABYTES", (size + 1) / 10**6)
    folder.write_quiz(quiz, tmp_path)
