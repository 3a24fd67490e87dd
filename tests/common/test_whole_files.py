import errno
import os
import stat
import sys
import threading

import pytest
from course import contents

from perceptron_from_scratch.common import drafted, locked, write_file, write_files

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs permissions and links")


def test_a_file_appears_only_as_the_block_ends(tmp_path):
    path = tmp_path / "new/er/a.csv"
    with drafted(path) as draft:
        draft.write_text("whole")
        assert draft.name == "a.csv" and not (tmp_path / "new").exists()
    assert contents(tmp_path) == {path: b"whole"}


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space")])
def test_an_error_leaves_nothing_and_names_the_file(tmp_path, error):
    with pytest.raises(type(error)) as caught, drafted(tmp_path / "new/a.csv") as draft:
        draft.write_text("half")
        raise error
    assert list(tmp_path.iterdir()) == []
    assert getattr(caught.value, "filename", None) in (None, str(tmp_path / "new/a.csv"))
    assert isinstance(error, KeyboardInterrupt) or caught.value.filename


def test_an_error_about_another_file_is_left_as_it_is(tmp_path):
    with pytest.raises(FileNotFoundError) as caught, drafted(tmp_path / "out"):
        (tmp_path / "input").read_text()
    assert caught.value.filename == str(tmp_path / "input")


def test_nothing_is_overwritten_even_if_it_came_meanwhile(tmp_path):
    with pytest.raises(FileExistsError) as caught, drafted(tmp_path) as draft:
        for name in "abc":
            (draft / name).write_text("ours")
        (tmp_path / "c").write_text("theirs")
    assert contents(tmp_path) == {tmp_path / "c": b"theirs"}
    assert caught.value.filename == str(tmp_path / "c")


def test_a_file_and_a_folder_never_take_each_others_place(tmp_path):
    write_files(tmp_path, {"folder/a": "a", "file": "f"})
    before = contents(tmp_path)
    for name in ["folder", "file/inside"]:
        with pytest.raises(OSError) as caught:
            write_file(tmp_path / name, "x", replace=True)
        assert ".draft" not in caught.value.filename and contents(tmp_path) == before


@posix
def test_a_replaced_file_keeps_its_permissions_and_its_link(tmp_path):
    write_files(tmp_path, {"real": "old", "work/gone": "old"})
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "work/link").symlink_to(tmp_path / "real")
    write_files(tmp_path / "work", {"link": "new", "gone": None}, replace=True)
    assert os.listdir(tmp_path / "work") == ["link"] and (tmp_path / "work/link").is_symlink()
    assert (tmp_path / "real").read_text() == "new"
    assert stat.S_IMODE((tmp_path / "real").stat().st_mode) == 0o600


def test_a_second_command_waits_for_the_first(tmp_path):
    order = []

    def second():
        with locked(tmp_path):
            order.append("second")

    with locked(tmp_path):
        (thread := threading.Thread(target=second)).start()
        thread.join(0.2)
        order.append("first")
    thread.join()
    assert order == ["first", "second"] and os.listdir(tmp_path) == []
