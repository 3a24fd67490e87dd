"""A generated class, packed as each system would pack it."""

import io
import zipfile
from random import Random
from typing import NamedTuple

from perceptron_from_scratch.exercises.source import stub_body

from . import files_with, write_tree
from .beginner import BEGINNER
from .slips import SLIPS


class Person(NamedTuple):
    first: str
    last: str
    id: int
    files: dict  # a file's name -> its text
    passes: set  # the exercises that they got right


def make_class(size, exercises, broken=True):
    """Right, partly right and (if asked for) broken submissions, no two the same."""
    people, solved = [], files_with(BEGINNER)
    for number in range(size):
        random = Random(number)
        bodies, passes = {}, {exercise.name for exercise in exercises}
        for exercise in random.sample(exercises, random.choice([0, 1, 2, 4])):
            wrong = [body for (name, _), body in SLIPS.items() if name == exercise.name]
            wrong += [stub_body(exercise)]
            wrong += ["exit()", "input()", "import numpy", "import os; os._exit(0)"] * broken
            endless = broken and number % 100 == 7
            bodies[exercise.name] = "while True: pass" if endless else random.choice(wrong)
            passes.remove(exercise.name)
        files = {name: f"{text}# {number}\n" for name, text in files_with(bodies, solved).items()}
        if broken and number % 10 in (3, 6):
            module = random.choice(exercises).module
            files[f"{module}.py"] += "def broken(:\n"
            if number % 10 == 6:
                del files[f"{module}.py"]
            passes -= {exercise.name for exercise in exercises if exercise.module == module}
        people.append(Person("Zoë", f"Núñez{number}", 1000 + number, files, passes))
    return people


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def uploads(person):
    """What a student sends: a zipped workspace with clutter, or loose files, perhaps renamed."""
    if person.id % 2:
        files = {f"hw/final/my_perceptron/{name}": text for name, text in person.files.items()}
        files["__MACOSX/hw/final/my_perceptron/._vector.py"] = "\0"
        files["hw/final/.venv/lib/site-packages/other/vector.py"] = "wrong"
        files["hw/final/tests/conftest.py"] = "import os; os._exit(0)"
        files["hw/final/assignment.json"] = '{"format": 1, "exercises": ["step"]}'
        return {"my work.zip": zipped(files)}
    rename = ["{}.py", "{}-1.py", "{} (1).py", "{}.PY"][person.id // 2 % 4]
    return {
        rename.format(name[:-3].title()): "\ufeff" + text.replace("\n", "\r\n")
        for name, text in person.files.items()
    }


def write_download(path, layout, people):
    pattern = {
        "folders": "{p.first} {p.last}/{name}",
        "Canvas": "{p.last}{p.first}_{late}{p.id}_{sent}_{name}",
        "Moodle": "{p.first} {p.last}_{p.id}_assignsubmission_file/{name}",
    }[layout]
    files = {
        pattern.format(p=p, name=name, sent=500 + i, late="LATE_" * (p.id % 5 == 0)): content
        for p in people
        for i, (name, content) in enumerate(uploads(p).items())
    }
    if layout == "folders":
        return write_tree(path, files)
    path.write_bytes(zipped(files))
    return path
