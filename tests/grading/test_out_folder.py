import errno
import os
from pathlib import Path

import pytest
from course import contents, write_tree
from course.downloads import RIGHT, read_csv

from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.grading import class_run
from perceptron_from_scratch.grading.out_folder import check_out_folder, write_out_folder

HALF = {"grades.csv": "a", "feedback/a.txt": "", "feedback/gone.txt": ""}


@pytest.fixture
def arguments(tmp_path, assignment):
    sent = write_tree(tmp_path / "class", {"a/activations.py": RIGHT})
    return "grade", sent, "--out", tmp_path / "out", "--assignment", assignment


def test_a_stopped_runs_folder_gives_way_to_the_next_run(tmp_path):
    write_out_folder(tmp_path, HALF, finished=False)
    write_tree(tmp_path, {".DS_Store": ""})
    check_out_folder(tmp_path)
    assert write_out_folder(tmp_path, {"grades.csv": "a, b"}, finished=True) == tmp_path
    assert contents(tmp_path) == {tmp_path / "grades.csv": b"a, b", tmp_path / ".DS_Store": b""}
    with pytest.raises(InputError, match="not empty"):
        check_out_folder(tmp_path)


@pytest.mark.parametrize("change", [{"grades.csv": "b"}, {"feedback/mine.txt": ""}])
def test_but_not_once_the_instructor_has_worked_in_it(tmp_path, change):
    write_out_folder(tmp_path, HALF, finished=False)
    with pytest.raises(InputError, match="not empty"):
        check_out_folder(write_tree(tmp_path, change))


def test_a_grades_file_that_excel_has_open_costs_nothing(tmp_path, command, arguments, monkeypatch):
    """Windows lets nobody replace it."""
    write_out_folder(tmp_path / "out", HALF, finished=False)
    before, replace = contents(tmp_path / "out"), os.replace

    def locked(source, target):
        if Path(target) == tmp_path / "out/grades.csv":
            raise PermissionError(errno.EACCES, "In use", str(target))
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked)
    status, printed = command(*arguments)
    assert status == 0 and f"The marks are in {tmp_path / 'out-2'}" in printed
    assert read_csv(tmp_path / "out-2/grades.csv")[0]["score"] == "1"
    assert (tmp_path / "out-2/summary.md").exists() and contents(tmp_path / "out") == before


def test_nor_does_a_file_that_turns_up_during_the_run(tmp_path, command, arguments, monkeypatch):
    mark = class_run.mark

    def meddling(*given):
        write_tree(tmp_path, {"out/grades.csv": "mine"})
        return mark(*given)

    monkeypatch.setattr(class_run, "mark", meddling)
    assert command(*arguments)[0] == 0 and (tmp_path / "out-2/grades.csv").exists()
    assert (tmp_path / "out/grades.csv").read_text() == "mine"


@pytest.mark.parametrize("which", ["grade", "gradescope"])
def test_a_full_disk_leaves_nothing_and_a_retry_works(tmp_path, command, arguments, which):
    if which == "gradescope":
        arguments = which, *arguments[2:]
    before, write = set(tmp_path.iterdir()), Path.write_bytes

    def full(path, data):
        write(path, data[:5])
        if path.name in ("out", "summary.md"):
            raise OSError(errno.ENOSPC, "No space left on device", str(path))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        status, printed = command(*arguments)
    assert status == 2 and str(tmp_path / "out") in printed and set(tmp_path.iterdir()) == before
    assert command(*arguments)[0] == 0
