"""A command that is interrupted at any write leaves nothing partial, and works when tried again."""

import errno
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from course import released, solve, write_tree
from course.beginner import puzzle_bodies

from perceptron_from_scratch.book import find_page, render

MOST = 12  # of a command's writes, to be chosen by a seed
TABLE = "x,y,kind\n" + "".join(f"{n},{n * 7 % 5},{'ab'[n > 9]}\n" for n in range(20))
STEP = "def step(weighted_sum):\n    return int(weighted_sum > 0)\n"
COMMANDS = {  # what to type first, and then the command to interrupt
    "start": ["start out/work --chapters 1-7"],
    "start here": ["start . --chapters 7"],
    "add": ["start work --chapters 1", "start work --add --chapters 2-7"],
    "add to format 1": ["start chapters_1_10 --add --chapters 11"],
    "check": ["start work --only puzzles --chapters 4", "check work --save out/pictures"],
    "train": ["train table.csv --json --model out/model.json"],
    "predict": ["train table.csv --model m.json", "predict m.json table.csv --out out/answers.csv"],
    "quiz": ["quiz --chapters 1 --versions 2 --seed 1 --out quiz"],
    "gradescope": ["start work --chapters 7", "gradescope --assignment work --seed 1 --out g.zip"],
    "grade": ["start work --chapters 7", "grade class --assignment work --seed 1 --out marks"],
    "run": ["run 1 --save ."],
    "book": ["book book"],
}

_listeners = []


def _hear(event, arguments):
    is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if _listeners and (is_write or event in ("os.rename", "os.mkdir", "os.remove", "os.chmod")):
        listener = _listeners.pop()  # so that it does not hear itself
        try:
            listener(event, arguments[0])
        finally:
            _listeners.append(listener)


sys.addaudithook(_hear)


@contextmanager
def failing(folder, at=None, error=None):
    """Count the writes in the folder. The one with this number is cut short by the error."""
    writes = []

    def listener(event, path):
        if isinstance(path, int) or not Path(os.fsdecode(path)).absolute().is_relative_to(folder):
            return
        if event == "os.remove" and not os.path.isabs(path):  # a draft is being cleared away
            return
        writes.append(event)
        if len(writes) - 1 == at:
            if event == "open" and not os.path.exists(path):
                Path(os.fsdecode(path)).write_bytes(b"half")
            raise error

    _listeners.append(listener)
    try:
        yield writes
    finally:
        _listeners.clear()


def tree(folder):
    return {p.relative_to(folder): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


@pytest.mark.parametrize("name", COMMANDS)
def test_all_or_nothing(name, tmp_path, command, monkeypatch):
    monkeypatch.setattr(render, "all_pages", lambda: [render.CONTENTS, find_page("3")])
    monkeypatch.chdir(start := write_tree(tmp_path / "start", {"table.csv": TABLE}))
    write_tree(start, {"class/ada/activations.py": STEP})
    if "format 1" in name:
        (released(tmp_path / "old") / "chapters_1_10").rename(start / "chapters_1_10")
    *first, last = [line.split() for line in COMMANDS[name]]
    assert all(command(*line)[0] == 0 for line in first)
    if name == "check":
        solve(start / "work", {"matrix_sending": puzzle_bodies()["matrix_sending"]})
    before, folder = tree(start), tmp_path.resolve() / "here"

    def afresh():
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(folder, ignore_errors=True)
        monkeypatch.chdir(shutil.copytree(start, folder))

    afresh()
    with failing(folder) as writes:
        assert command(*last)[0] == 0
    whole, random = tree(folder), Random(name)
    assert whole != before
    most = 3 if name in ("run", "book", "grade", "check") else MOST
    for at in random.sample(range(len(writes) - 1), min(most, len(writes)) - 1) + [len(writes) - 1]:
        afresh()
        error = random.choice([KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
        with failing(folder, at, error):
            status, printed = command(*last)
        left = tree(folder)
        if status == 0:  # it was making a folder that was there already
            assert left == whole and writes[at] == "os.mkdir"
            continue
        assert status == (2 if isinstance(error, OSError) else 130), printed
        assert status == 130 or (": No space left" in printed and ".draft" not in printed)
        # `run` saves each figure as it comes to it.
        assert left.items() <= whole.items() if name == "run" else left == before, writes[at]
        assert command(*last)[0] == 0 and tree(folder) == whole
