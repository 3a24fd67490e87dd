"""A generated class, packed as each system would pack it."""

import csv
import io
import zipfile
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from perceptron_from_scratch.exercises import EXERCISES, Assignment, find_exercise, handout_files
from perceptron_from_scratch.exercises.source import with_body

from . import files_with, formulas_in, write_tree
from .beginner import solutions
from .slips import SLIPS

RELEASED = Path(__file__).parent.parent / "released"
UUID = "3f2b8c1e-7a4d-4e9b-9c55-0d1f6a2b7e88"

# An activations.py in which `step` is right, and one in which it is wrong
RIGHT = files_with({"step": "return int(weighted_sum > 0)"})["activations.py"]
WRONG = files_with({"step": "return int(weighted_sum >= 0)"})["activations.py"]


class Person(NamedTuple):
    first: str
    last: str
    id: int
    uploads: dict  # a file's name -> its text or bytes
    passes: set  # the exercises that they got right
    flag: str = ""  # words that the list of students to look at has for them


@cache
def released(name, format=1):
    """One of the workspaces that a release made."""
    with zipfile.ZipFile(RELEASED / f"workspaces_format_{format}.zip") as archive:
        paths = [path for path in archive.namelist() if path.startswith(f"{name}/")]
        return {path.partition("/")[2]: archive.read(path).decode() for path in paths}


def todays(exercises=EXERCISES):
    return handout_files(Assignment(tuple(exercises)))


def edited(workspace, bodies):
    workspace = dict(workspace)
    for name, body in bodies.items():
        file = find_exercise(name).file
        workspace[file] = with_body(workspace[file], name, body)
    return workspace


def solved(workspace, exercises):
    return edited(workspace, solutions(exercises))


def loose(workspace, pattern="{}.py"):
    """Just the package's files, with no folder, and perhaps renamed."""
    package = {path: text for path, text in workspace.items() if path.startswith("my_perceptron/")}
    return {pattern.format(Path(path).stem): text for path, text in package.items()}


def inside(folder, files):
    return {f"{folder}/{path}": content for path, content in files.items()}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def ordinary_class(size, workspace, exercises):
    """Right and partly right submissions, no two the same: zips with clutter, and loose files."""
    people, done = [], solved(workspace, exercises)
    for number in range(size):
        random = Random(number)
        slips = {}
        for exercise in random.sample(
            [e for e in exercises if not e.parts], random.choice([0, 1, 2, 4])
        ):
            wrong = [body for (name, _), body in SLIPS.items() if name == exercise.name]
            slips[exercise.name] = random.choice([*wrong, "raise NotImplementedError"])
        files = edited(done, slips)
        files |= {exercise.file: f"{files[exercise.file]}# {number}\n" for exercise in exercises}
        if number % 2:
            files = inside("hw/final", files | {"tests/conftest.py": "import os; os._exit(0)"})
            files["__MACOSX/hw/final/my_perceptron/._vector.py"] = "\0"
            files["hw/final/.venv/lib/site-packages/other/vector.py"] = "wrong"
            uploads = {"my work.zip": zipped(files)}
        else:
            pattern = ["{}.py", "{}-1.py", "{} (1).py", "{}.PY"][number // 2 % 4]
            uploads = {
                name: "\ufeff" + text.replace("\n", "\r\n")
                for name, text in loose(files, pattern).items()
            }
        passes = {e.name for e in exercises if slips.keys().isdisjoint([e.name, *e.parts])}
        people.append(Person("Zoë", f"Núñez{number}", 1000 + number, uploads, passes))
    return people


def every_kind():
    """One student for each kind of submission, for an assignment of chapters 1 to 10."""
    week = formulas_in("1-10")
    next_week = formulas_in("11-19")
    everything = {exercise.name for exercise in week}
    vectors = {name for name in everything if name.startswith("Vector.")}
    vector, activations = "my_perceptron/vector.py", "my_perceptron/activations.py"
    blank, other = todays(week), released("chapters_11_19")
    right, old = solved(blank, week), solved(released("chapters_1_10"), week)
    stale = edited(right, {"Vector.dot": "return 0", "step": "return 1"})
    slip = edited(right, {"Vector.norm": "return 0"})
    helper = edited(right, {"step": "from .tools import fires\nreturn fires(weighted_sum)"})
    helper["my_perceptron/tools.py"] = "def fires(z):\n    return int(z > 0)\n"
    stall = "import time\nif not hasattr(time, 'slept'):\n    time.slept = time.sleep(4)\n"
    cosine = "import math\nreturn self.norm() * other.norm() * math.cos(self.angle_to(other))"

    def ending(code):
        return right | {vector: f"{right[vector]}\n{code}\n"}

    def step(body):
        return edited(right, {"step": body})

    # Each kind's files, the exercises that it loses, and why it is to be looked at
    kinds = {
        "right": (right, set(), ""),
        "format1": (old, set(), ""),
        "helper": (helper, set(), ""),
        "untouched": (blank, everything, "No exercise was started"),
        "otherweek": (other, everything, "another week"),
        "otherweeksolved": (solved(other, next_week), everything, "another week"),
        "otherweeknew": (todays(next_week), everything, "another week"),
        "twoweeks": (
            inside("a", slip) | inside("b", other),
            {"Vector.norm"},
            "a/my_perceptron was",
        ),
        "weekstwo": (
            inside("b", slip) | inside("a", other),
            {"Vector.norm"},
            "b/my_perceptron was",
        ),
        "oldfolder": (inside("hw/x", right) | inside("old", stale), set(), "x/my_perceptron was"),
        "backup": (
            inside("hw/x", right) | {"backup.zip": zipped(stale)},
            set(),
            "x/my_perceptron was",
        ),
        "betterbackup": (stale | {"backup.zip": zipped(right)}, set(), "backup.zip/my_perceptron"),
        "unmixed": (inside("a", slip) | inside("b", stale), {"Vector.norm"}, "a/my_perceptron was"),
        "stalecopy": (loose(right) | {"vector (2).py": stale[vector]}, set(), "not vector (2).py"),
        "latercopy": (slip | {"vector (2).py": right[vector]}, set(), "vector (2).py was used"),
        "savedas": (
            right | {vector: blank[vector], "my_perceptron/hw1.py": right[vector]},
            set(),
            "hw1.py was used",
        ),
        "savedbeside": (
            right | {activations: blank[activations], "My answers.py": right[activations]},
            set(),
            "My answers.py was used",
        ),
        "classroom": (loose(helper, "{} - First Last.py"), set(), ""),
        "uuid": (loose(right, f"{{}}-{UUID}.py"), set(), ""),
        "renamed": (loose(right, "hw1_{}_FINAL.py.txt"), set(), ""),
        "input": (ending("input('Press Enter')"), set(), ""),
        "demo": (ending("print(Vector([1]).dot(Vector([1, 2])))"), set(), ""),
        "plot": (ending("import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()"), set(), ""),
        "stall": (step(stall + "return int(weighted_sum > 0)"), set(), ""),
        "endless": (step("while True: pass"), {"step"}, "A limit"),
        "printer": (step("while True: print('x' * 999)"), {"step"}, "A limit"),
        "exits": (step("import os; os._exit(0)"), {"step"}, "no exercise may do"),
        "asks": (step("return input()"), {"step"}, "no exercise may do"),
        "numpy": (
            step("import numpy\nreturn int(weighted_sum > 0)"),
            {"step"},
            "no exercise may do",
        ),
        "circular": (edited(right, {"Vector.dot": cosine}), {"Vector.dot"}, ""),
        "syntax": (right | {vector: "class Vector:\n    def dot(:\n"}, vectors, "cannot read"),
        "wide": (right | {activations: right[activations].encode("utf-16")}, {"step"}, "UTF-8"),
        "widecopy": (
            slip | {"vector.py": right[vector].encode("utf-16")},
            {"Vector.norm"},
            "UTF-8",
        ),
        "missing": ({p: t for p, t in right.items() if p != vector}, vectors, "No vector.py"),
        "essay": ({"essay.pdf": "%PDF"}, everything, "essay.pdf"),
        "damaged": ({"work.zip": "not a zip"}, everything, "cannot be read as a zip"),
        "ownpoints": (
            slip
            | {"assignment.json": '{"format": 2, "exercises": ["step"], "points": {"step": 9}}'},
            {"Vector.norm"},
            "",
        ),
    }
    return [
        Person("Zoë", kind, 2000 + number, _uploads(files), everything - lost, flag)
        for number, (kind, (files, lost, flag)) in enumerate(kinds.items())
    ]


def _uploads(files):
    return {"work.zip": zipped(files)} if any("/" in path for path in files) else files


def write_download(path, layout, people):
    pattern = {
        "folders": "{p.first} {p.last}/{name}",
        "Canvas": "{p.last}{p.first}_{late}{p.id}_{sent}_{name}",
        "Moodle": "{p.first} {p.last}_{p.id}_assignsubmission_file/{name}",
    }[layout]

    def late(person):
        return "" if person.id % 5 else "LATE_"

    files = {
        pattern.format(p=p, name=name, sent=100 * p.id + i, late=late(p)): content
        for p in people
        for i, (name, content) in enumerate(p.uploads.items())
    }
    if layout == "folders":
        return write_tree(path, files)
    path.write_bytes(zipped(files))
    return path


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def section(summary, heading):
    return summary.partition(f"## {heading}")[2].partition("\n## ")[0]
