"""Make-believe learners, for testing the checker and the grader."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from perceptron_from_scratch.exercises import exercises_in
from perceptron_from_scratch.exercises.catalogue import LIBRARY_EXERCISES, TEXTBOOK, find_exercise
from perceptron_from_scratch.exercises.source import LIBRARY, body_of, with_body


def formulas_in(chapters):
    """These chapters' exercises without their puzzles, as a release before the puzzles set them."""
    return [exercise for exercise in exercises_in(chapters) if not exercise.is_puzzle]


def reference_files():
    return {f"{m}.py": (LIBRARY / f"{m}.py").read_text(encoding="utf-8") for m in TEXTBOOK}


def files_with(bodies, files=None):
    """The library's files, or the ones given, with these exercises' bodies replaced."""
    files = dict(files or reference_files())
    for name, body in bodies.items():
        file = f"{find_exercise(name).module}.py"
        files[file] = with_body(files[file], name, body)
    return files


def write_tree(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def save(workspace, files):
    write_tree(workspace / "my_perceptron", files)
    return workspace


def released(folder, archive="workspaces_format_1.zip"):
    """Unpack the workspaces that a release made."""
    with ZipFile(Path(__file__).parent.parent / "released" / archive) as workspaces:
        workspaces.extractall(folder)
    return folder


def solve(workspace, bodies):
    """Put these bodies in place of the workspace's own, as a learner would."""
    for name, body in bodies.items():
        path = workspace / find_exercise(name).file
        path.write_text(with_body(path.read_text("utf-8"), name, body), "utf-8")
    return workspace


def bodies_in(package, exercises=LIBRARY_EXERCISES):
    """The exercises' bodies in a folder such as the library's."""
    return {
        e.name: body_of((package / f"{e.module}.py").read_text("utf-8"), e.name) for e in exercises
    }


def run_pytest(folder, *arguments):
    """The lines that pytest prints in a workspace."""
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--tb=no",
        "-p",
        "no:cacheprovider",
        *arguments,
    ]
    return subprocess.run(command, cwd=folder, capture_output=True).stdout.decode().splitlines()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
