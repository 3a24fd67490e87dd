"""What is given to students holds no solution."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

import pytest
from course import run_pytest, write_tree
from course.beginner import puzzle_bodies

from perceptron_from_scratch.exercises import EXERCISES, PUZZLES, Assignment, handout_files, is_stub
from perceptron_from_scratch.exercises.source import find_definition, library_file

ROOT = Path(__file__).parents[3]
LINES = {
    line.strip()
    for label in ("plain", "other")
    for body in puzzle_bodies(label).values()
    for line in body.splitlines()
    if len(line.strip()) > 45
}


def leaks(files):
    return [(name, line) for name, data in files.items() for line in LINES if line.encode() in data]


def test_the_package_and_a_handout_have_only_stubs():
    tree = library_file("exercises/puzzles/briefs")[1]
    assert all(is_stub(find_definition(tree, puzzle.name)) for puzzle in PUZZLES)
    files = handout_files(Assignment(EXERCISES))
    assert leaks({name: text.encode() for name, text in files.items()}) == []
    assert not any(re.search(r"\w\(|\[\[", hint) for puzzle in PUZZLES for hint in puzzle.hints)


@pytest.mark.slow
def test_the_source_distribution_and_the_wheel(tmp_path):
    """Both are built from the repository, as the site is built from the package."""
    pytest.importorskip("setuptools", minversion="70.1")  # which is among the `dev` extras
    clutter = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "*.egg-info", "build")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=clutter)
    build = "import setuptools.build_meta as b; b.build_sdist('..'); b.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)

    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        installed = {name: wheel.read(name) for name in wheel.namelist()}
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        files = {
            m.name.partition("/")[2]: archive.extractfile(m).read() for m in archive if m.isfile()
        }
    assert "perceptron_from_scratch/exercises/puzzles/briefs.py" in installed.keys() & files.keys()
    assert leaks(installed) == leaks(files) == []
    assert [name for name in files if name.startswith("tests/exercises/puzzles")] == []
    assert leaks({"the repository's": Path(__file__).with_name("right_bodies.txt").read_bytes()})

    unpacked = write_tree(tmp_path / "unpacked", files)
    *lines, last = run_pytest(unpacked, "--collect-only", "-rs")
    assert "tests collected" in last and "error" not in last
    assert [line for line in lines if line.startswith("SKIPPED")] == []
