"""A submission stays in its own room. The files and the server are the tests' own."""

import os
import socket
import sys
from pathlib import Path

import pytest
from course.slips import SLIPS
from course.work import work

from perceptron_from_scratch.exercises import EXERCISES, Checker, check_here, find_exercise
from perceptron_from_scratch.exercises.marking import landlock, pool

STEP = [find_exercise("step")]
RIGHT = "\nreturn int(weighted_sum > 0)"
SECRET = "a classmate's answer"
WITHOUT = {  # what to put in the worker's start, to leave one wall standing alone
    "interpreter": f"import {landlock.__name__} as k; k.version = lambda: 0; main()",
    "landlock": "sys.addaudithook = lambda hook: None; main()",
}


@pytest.fixture(scope="module", params=WITHOUT)
def wall(request):
    if request.param == "landlock" and not landlock.version():
        pytest.skip("this system has no Landlock")
    return request.param


@pytest.fixture(scope="module")
def run(wall):
    with pytest.MonkeyPatch.context() as patch, Checker() as checker:
        patch.setattr(pool, "_START", pool._START.replace("main()", WITHOUT[wall]))
        yield lambda code: checker.check(work({"step": code + RIGHT}, STEP), STEP)[0]


@pytest.mark.parametrize(
    "code",
    [
        "raise ValueError(open(FILE).read())",
        "raise ValueError(open(FILE.encode(), 'rb').read())",
        "raise ValueError(open(os.path.relpath(FILE)).read())",
        "raise ValueError(os.read(os.open(FILE, os.O_RDONLY), 99))",
        "os.chdir(FOLDER); raise ValueError(open('theirs.py').read())",
        "os.symlink(FILE, 'link'); raise ValueError(open('link').read())",
        "os.link(FILE, 'link'); raise ValueError(open('link').read())",
        "import shutil; raise ValueError(open(shutil.copy(FILE, 'copy')).read())",
        "raise ValueError(os.listdir(FOLDER))",
        "open(FILE, 'a').write('more')",
        "open(FOLDER + '/new', 'w')",
        "os.mkdir(FOLDER + '/new')",
        "os.remove(FILE)",
        "os.rename(FILE, 'mine')",
        "open('mine', 'w'); os.replace('mine', FILE)",
        "import sqlite3; sqlite3.connect(FOLDER + '/new').execute('create table t (c)')",
    ],
)
def test_no_file_of_anyone_elses_is_read_or_changed(run, wall, tmp_path, code):
    theirs = tmp_path / "theirs.py"
    theirs.write_text(SECRET)
    result = run(f"import os\nFOLDER, FILE = {str(tmp_path)!r}, {str(theirs)!r}\n{code}")
    assert result.status == "error" and SECRET not in result.message
    assert "['theirs.py']" not in result.message
    assert result.kind == ("refused" if wall == "interpreter" else "answer")
    assert list(tmp_path.iterdir()) == [theirs] and theirs.read_text() == SECRET


def test_no_socket_is_opened(run, wall):
    if wall == "landlock" and landlock.version() < 4:
        pytest.skip("this Landlock knows nothing of sockets")
    with socket.create_server(("127.0.0.1", 0)) as server:
        result = run(f"import socket\nsocket.socket().connect({server.getsockname()})")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.status == "error"


@pytest.mark.parametrize(
    "code",
    [
        "import csv, decimal, fractions, hashlib, json, logging, statistics, zlib",
        "with open('log.txt', 'a') as log: print(weighted_sum, file=log)",
        "import tempfile\nwith tempfile.TemporaryDirectory() as f: open(f + '/a', 'w').close()",
        "import os; print(weighted_sum, file=open(os.devnull, 'w'))",
        "assert 'def step' in open(__file__).read()",
        "import traceback; traceback.format_stack()",
    ],
)
def test_it_may_use_pythons_files_and_its_own(run, code):
    assert run(code).message == ""


def test_the_room_takes_nothing_from_the_feedback():
    files = work({name: body for (name, _), body in SLIPS.items()})
    with Checker() as checker:
        assert checker.check(files, EXERCISES) == check_here(files, EXERCISES)


def can_be_read_by_anyone(path):
    return all(part.stat().st_mode & 0o004 for part in [path, *path.parents])


@pytest.mark.skipif(sys.platform == "win32" or os.getuid() != 0, reason="only root can do it")
def test_root_can_run_it_as_another_user():
    files = work({"step": "import os\nassert os.getuid() == os.getgid() == 65534" + RIGHT}, STEP)
    with Checker(user=65534) as checker:
        if can_be_read_by_anyone(Path(os.__file__)):
            assert checker.check(files, STEP)[0].score
        else:  # the machine's fault is never a learner's zero
            with pytest.raises(OSError, match="could not start.*Permission denied"):
                checker.check(files, STEP)
