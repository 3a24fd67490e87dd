"""The folder of a quiz's files."""

import os
import re
import subprocess
import sys

import pytest
from problems.formats.sample import ARGUMENTS

FILES = ["canvas.zip", "key.html", "moodle.xml", "quiz.json", "sheets.html"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_holds_every_format(folder):
    assert sorted(contents(folder)) == FILES


def test_the_same_seed_gives_the_same_files_in_another_process(folder, tmp_path):
    arguments = [*ARGUMENTS, tmp_path]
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


@pytest.mark.parametrize("name", FILES)
def test_no_file_is_overwritten(command, tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, output = command("quiz", "--chapters", 1, "--out", tmp_path)
    assert status == 2 and f"{name} already exists" in output
    assert "is a file" in command("quiz", "--chapters", 1, "--out", tmp_path / name)[1]
    assert contents(tmp_path) == {name: b"mine"}
