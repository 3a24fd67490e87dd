"""Time `perceptron grade` on generated classes of well-behaved submissions, on Linux or macOS.

    python tests/benchmarks/grading.py [SIZE ...]

Each class is a Canvas zip with all the exercises, and no two of its submissions are the same.
"""

import csv
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

# A process inherits its parent's peak memory, so the class is made in a process of its own.
MAKE = """
import pathlib, sys
from course.downloads import make_class, write_download
from perceptron_from_scratch.exercises.catalogue import EXERCISES
people = make_class(int(sys.argv[1]), EXERCISES, broken=False)
write_download(pathlib.Path(sys.argv[2]), "Canvas", people)
print(sum(len(person.passes) for person in people))
"""


def measure(size):
    """Seconds, and the peak megabytes of the largest process."""
    with TemporaryDirectory() as folder:
        download, out = Path(folder, "submissions.zip"), Path(folder, "out")
        make = [sys.executable, "-c", MAKE, str(size), download]
        expected = int(subprocess.check_output(make, cwd=Path(__file__).parent.parent))
        grade = [sys.executable, "-m", "perceptron_from_scratch", "grade", download, "--out", out]
        start = perf_counter()
        usage = os.wait4(subprocess.Popen(grade, stdout=subprocess.DEVNULL).pid, 0)[2]
        seconds = perf_counter() - start
        with (out / "grades.csv").open(encoding="utf-8") as file:
            assert sum(int(row["score"]) for row in csv.DictReader(file)) == expected
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or [200, 2000]):
        seconds, megabytes = measure(size)
        print(
            f"{size} students: {seconds:.0f} s, {seconds / size:.2f} s each, "
            f"peak {megabytes:.0f} MB",
            flush=True,
        )
