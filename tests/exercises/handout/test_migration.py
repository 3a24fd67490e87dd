"""Real workspaces of format 1 become format 2, with all that their learners wrote."""

import ast
import gc
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from course import contents, released, run_pytest, solve
from course.beginner import BEGINNER

from perceptron_from_scratch.exercises import (
    EXERCISES,
    LIBRARY,
    check_here,
    exercises_in,
    find_definition,
    migrated,
)
from perceptron_from_scratch.exercises.handout.migration import read_work


@pytest.fixture
def old(tmp_path):
    return released(tmp_path / "old")


def files_in(folder):
    return {path.relative_to(folder).as_posix(): data for path, data in contents(folder).items()}


def defined(files):
    trees = {name: ast.parse(data) for name, data in files.items() if name.endswith(".py")}
    return {e.name for e in EXERCISES if e.file in trees and find_definition(trees[e.file], e.name)}


def listed_in(folder):
    return set(json.loads((folder / "assignment.json").read_bytes())["exercises"])


def edit(path, before, after):
    text = path.read_text("utf-8")
    assert before in text
    path.write_text(text.replace(before, after, 1), "utf-8")


def test_a_finished_workspace_scores_22_and_21_with_a_slip(old, command):
    status, printed = command("check", old / "beginner")
    assert status == 0 and "22 of 22 passed" in printed and "Note" not in printed
    assert re.match(r"\d+ passed in", run_pytest(old / "beginner")[-1])
    solve(old / "beginner", {"Vector.dot": "return sum(self) * sum(other)"})
    assert "21 of 22 passed" in command("check", old / "beginner")[1]


@pytest.mark.parametrize(
    ("name", "total"), [("all", 22), ("chapters_1_10", 12), ("chapters_11_19", 6)]
)
def test_an_untouched_handout_keeps_its_total_and_only_its_stubs(old, command, name, total):
    before = contents(old)
    assert f"0 of {total} passed" in command("check", old / name)[1]
    assert contents(old) == before
    code = b"\n".join(read_work(old / name).values())
    assert code.count(b"def ") == total + code.count(b"class Classifier")
    assert code.count(b"raise NotImplementedError") == total and b"._checks" not in code


def test_lines_keep_their_numbers(old):
    files = files_in(old / "beginner")
    for name, data in migrated(files).items():
        pairs = list(zip(data.splitlines(), files[name].splitlines(), strict=True))
        assert all(new in (b"", line) for new, line in pairs)


def test_format_2_is_left_as_it_is(tmp_path):
    new = released(tmp_path, "workspaces_format_2.zip")
    for name in ["all", "beginner", "own_bodies", "extra"]:
        files = files_in(new / name)
        bare = {path: re.sub(rb"(?m)^#.*", b"", data) for path, data in files.items()}
        assert migrated(files) == files and migrated(bare) == bare


def test_a_second_migration_changes_nothing(old):
    once = migrated(files_in(old / "chapters_1_10"))
    assert migrated(once) == once


@pytest.mark.parametrize("record", ["README.md", "assignment.json"])
@pytest.mark.parametrize(
    "saved", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")]
)
@pytest.mark.parametrize("week", ["chapters_1_10", "chapters_11_19"])
def test_a_body_that_came_ready_made_goes(old, week, saved, record):
    files = {
        name: saved(data)
        for name, data in files_in(old / week).items()
        if name.endswith(".py") or name == record
    }
    assert defined(migrated(files)) == listed_in(old / week)


def test_editing_the_list_earns_no_ready_made_body(old):
    files = files_in(old / "chapters_1_10")
    files["assignment.json"] = (old / "all/assignment.json").read_bytes()
    assert defined(migrated(files)) == listed_in(old / "chapters_1_10")


def test_an_assigned_or_rewritten_body_stays(old):
    assert defined(migrated(files_in(old / "own_bodies"))) == listed_in(old / "all")
    folder = solve(old / "chapters_1_10", {"sigmoid": BEGINNER["sigmoid"]})
    assert defined(migrated(files_in(folder))) == listed_in(folder) | {"sigmoid"}


def test_with_no_list_every_body_stays(old):
    loose = {n: d for n, d in files_in(old / "chapters_1_10").items() if n.endswith(".py")}
    assert defined(migrated(loose)) == listed_in(old / "all")
    today = {e.file: (LIBRARY / f"{e.module}.py").read_bytes() for e in exercises_in("1-3")}
    assert defined(migrated(today)) >= {e.name for e in exercises_in("1-3")}


def test_a_file_that_cannot_be_read_is_left_for_the_checker(old):
    files = files_in(old / "beginner")
    files["my_perceptron/vector.py"] += b"def broken(:"
    assert migrated(files)["my_perceptron/vector.py"] == files["my_perceptron/vector.py"]


def test_all_that_the_learner_wrote_is_kept_and_counts_as_it_did(old, command):
    folder, package = old / "beginner", old / "beginner/my_perceptron"
    edit(package / "perceptron.py", "perceptron = after", "break  # broken on purpose")
    edit(package / "matrix.py", "self._entries))\n", "self._entries))  # row by row\n")
    edit(package / "datasets.py", "def leaves(", "def mine():\n    return 1\n\n\ndef leaves(")
    edit(
        package / "network.py",
        "    def trace(",
        "    def depth(self):\n        return 7\n\n    def trace(",
    )
    edit(package / "__init__.py", "__all__", "ME = 'a learner'\n__all__")
    helper = '\ndef loss(z):\n    """\n    >>> loss(1)\n    1\n    """\n    return int(z > 0)\n'
    (package / "backprop.py").write_text((package / "backprop.py").read_text() + helper)
    solve(folder, {"step": "from .datasets import mine\nreturn mine() * int(weighted_sum > 0)"})
    written = [
        b"break  # broken",
        b"# row by row",
        b"\ndef mine()",
        b"\n    def depth(",
        b"\nME = ",
    ]
    written.append(helper.encode())

    first = [e for e in EXERCISES if e.name in listed_in(folder)]
    assert all(result.score for result in check_here(read_work(folder), first))
    assert command("start", folder, "--chapters", "24", "--add")[0] == 0
    on_disk = b"".join(files_in(package).values()).replace(b"\r\n", b"\n")
    assert [text for text in written if text not in on_disk] == []
    assert not (package / "_checks.py").exists() and not (package / "evaluation.py").exists()
    assert json.loads((folder / "assignment.json").read_bytes())["format"] == 2
    assert migrated(files_in(folder)) == files_in(folder)
    assert "22 of 24 passed" in command("check", folder)[1]


def test_handouts_can_be_read_in_several_threads_at_once(old):
    files = files_in(old / "chapters_1_10")
    files = {name: files[name] for name in ["README.md", "my_perceptron/activations.py"]}
    expected = migrated(files)

    def at_depth(depth):
        return at_depth(depth - 1) if depth else migrated(files)

    def let_another_thread_in(phase, info):
        time.sleep(0.0001)

    gc.callbacks.append(let_another_thread_in)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(at_depth, range(48))) == [expected] * 48
    finally:
        gc.callbacks.remove(let_another_thread_in)
