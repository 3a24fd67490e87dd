"""Work that a browser stored in format 1, and its download, open whole."""

import base64
import json
from pathlib import Path

import pytest
from course.editors import downloaded, on_a_site

from perceptron_from_scratch.exercises import EXERCISES, check_here
from perceptron_from_scratch.site.browser import work

KEPT = json.loads(Path(__file__).with_name("browser_format_1.json").read_bytes())
DOWNLOAD = Path(__file__).with_name("browser_download.zip").read_bytes()


@pytest.fixture(autouse=True)
def the_whole_course(monkeypatch, tmp_path):
    on_a_site(monkeypatch, tmp_path)


def stored(kind):
    start = f"perceptron:{KEPT['path']}:{kind}:"
    pieces = KEPT["localStorage"].items()
    return {k.removeprefix(start): json.loads(v)["text"] for k, v in pieces if k.startswith(start)}


STORED = {"exercises": stored("exercise"), "files": stored("file")}


def assert_is_whole(files):
    statuses = {result.name: result.status for result in check_here(files, EXERCISES)}
    assert KEPT["download_statuses"].items() <= statuses.items()
    lines = {line.strip() for data in files.values() for line in data.decode().splitlines()}
    for text in [*STORED["exercises"].values(), *STORED["files"].values()]:
        written = [line for line in text.splitlines() if "raise NotImplementedError" not in line]
        assert set(map(str.strip, written)) <= lines


def test_stored_work_keeps_its_marks():
    for name in STORED["exercises"]:
        badge = KEPT["work_page"]["badges_after_check_all"][name]
        assert work.check(STORED, name)["status"].replace("_", " ") == badge


def test_stored_work_downloads_whole():
    assert_is_whole(downloaded(STORED))


def test_a_download_loads_whole_in_another_browser():
    loaded = work.load(base64.b64encode(DOWNLOAD).decode())
    assert set(KEPT["work_page"]["other_files"]) <= set(loaded["files"])
    assert_is_whole(downloaded(loaded))
