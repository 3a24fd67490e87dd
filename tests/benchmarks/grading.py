"""Time `perceptron grade` against the release f4e298a, and watch its memory. For Linux.

    python tests/benchmarks/grading.py [RELEASE] [--students 200]

RELEASE is a folder that holds that release's source. Without it, the source is taken from git.
Both grade one Canvas zip of format-1 workspaces, on the same 22 exercises. No two submissions are
the same. Then today's grader takes a class five times the size, to show what its memory does.
"""

import argparse
import csv
import io
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # for the made-up learners

from course import write_tree
from course.downloads import ordinary_class, released, write_download

from perceptron_from_scratch.exercises.handout.workspace import exercises_in

ROOT = Path(sys.path[0]).parent


def megabytes(pid):
    """The memory of a process and all that it has started. A shared page counts once."""
    total = 0
    with suppress(OSError, IndexError):  # it may end as we look
        total = (
            int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024
        )
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(map(megabytes, children.read_text().split()))
    return total


def measure(label, source, download, handout):
    """Grade the download with the code in `source`. Gives the seconds and the total score."""
    with TemporaryDirectory() as folder:
        out, peak, start, cpu = Path(folder, "out"), 0, perf_counter(), sum(os.times()[2:4])
        arguments = ["grade", download, "--out", out, "--assignment", handout]
        grader = subprocess.Popen(
            [sys.executable, "-m", "perceptron_from_scratch", *arguments],
            cwd=source,
            env=os.environ | {"PYTHONPATH": str(source)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while grader.poll() is None:
            peak = max(peak, megabytes(grader.pid))
            with suppress(subprocess.TimeoutExpired):
                grader.wait(0.2)
        seconds, cpu = perf_counter() - start, sum(os.times()[2:4]) - cpu
        assert grader.returncode == 0
        with (out / "grades.csv").open(encoding="utf-8") as file:
            scores = [int(row["score"]) for row in csv.DictReader(file)]
    print(
        f"{label}, {len(scores)} students: {seconds:.1f} s ({cpu:.1f} s of CPU), "
        f"peak {peak:.0f} MB in all its processes, total score {sum(scores)}",
        flush=True,
    )
    return seconds, sum(scores)


def main(folder, release, size):
    if release is None:
        archive = subprocess.check_output(["git", "archive", "--format=zip", "f4e298a"], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(release := folder / "release")
    handout = write_tree(folder / "handout", released("all"))
    people = ordinary_class(5 * size, released("all"), exercises_in("1-23"))

    def today(people):
        download = write_download(folder / "class.zip", "Canvas", people)
        seconds, total = measure("today", ROOT, download, handout)
        assert total == sum(len(person.passes) for person in people)
        return seconds

    now = today(people[:size])
    before, _ = measure("f4e298a", release.resolve(), folder / "class.zip", handout)
    print(f"Today's speed is {before / now:.2f} times f4e298a's.", flush=True)
    today(people)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("release", nargs="?", type=Path, help="a folder with f4e298a's source")
    parser.add_argument("--students", type=int, default=200)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(Path(scratch), options.release, options.students)
