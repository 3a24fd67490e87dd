"""Choosing templates by chapter."""

import pytest

from perceptron_from_scratch.problems import templates_in


def test_chapters_are_read_as_people_type_them():
    for spelling in ["8,9", "08-09", "8 - 9", "8–9", "9 8", "8, 9, 8,"]:
        assert [template.chapter for template in templates_in(spelling)] == [8, 9]


@pytest.mark.parametrize(
    ("chapters", "message"),
    [
        ("3", "no problems for chapter 3. The chapters that have some are 1, 4, "),
        ("5-6", "no problems for chapters 5-6"),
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
    assert not any(tmp_path.iterdir())
