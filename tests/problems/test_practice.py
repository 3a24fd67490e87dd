"""The practice command."""

import io
import re
import sys

import pytest

from perceptron_from_scratch.problems import draw


@pytest.fixture
def practice(command, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return command("practice", *arguments)

    return run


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


def test_matplotlib_draws_every_picture(practice, tmp_path):
    status, output = practice(["?", "y"] * 7 + ["q"], "13-17,19,22,27", "--save", tmp_path)
    assert (status, output.count("practice.png")) == (0, 8)


@pytest.mark.parametrize(("options", "folder"), [([], "figures"), (["--save", "mine"], "mine")])
def test_a_picture_is_put_into_words_and_saved(practice, tmp_path, monkeypatch, options, folder):
    monkeypatch.chdir(tmp_path)
    problem = draw("which-warp", "3 0")
    status, output = practice([problem.solution, "n"], 15, "--seed", 3, *options)
    assert status == 0 and problem.figure.words in " ".join(output.split())
    assert re.search(r"practice.png\nYour answer: \nRight", output)
    assert (tmp_path / folder / "practice.png").read_bytes().startswith(b"\x89PNG")
