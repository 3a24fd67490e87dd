"""Work as the browser edition keeps it, for its Python to be tested with no browser."""

import base64
import io
import json
from textwrap import indent
from zipfile import ZipFile

from perceptron_from_scratch.exercises import EXERCISES, Assignment, check_here, handout_files
from perceptron_from_scratch.site.browser import work
from perceptron_from_scratch.site.browser.work import handout

NORM = """\
import math

# Squares first.
def square(x):
    return x * x

def total(self):
    return sum(map(square, self))

def norm(self):
    return math.sqrt(self.total())
    # That was Pythagoras."""
DOT = """\
import math

def dot(self, other):
    if len(self) != len(other):
        raise ValueError("different lengths")
    return math.fsum(a * b for a, b in zip(self, other))"""


def on_a_site(monkeypatch, folder, exercises=EXERCISES):
    """Give the browser's Python a handout, as a build would."""
    (folder / "handout.json").write_text(json.dumps(handout_files(Assignment(tuple(exercises)))))
    monkeypatch.setattr(handout, "PATH", folder / "handout.json")
    handout.handout.cache_clear()


def editor(name, body):
    """An exercise's editor, with this body in place of its last line."""
    heading = handout.handout().blank(name).rpartition("\n")[0]
    return f"{heading}\n{indent(body.strip(), '    ')}"


def typed(exercises, files=None):
    return {"exercises": exercises, "files": files or {}}


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return base64.b64encode(packed.getvalue()).decode()


def downloaded(saved, cells=None):
    with ZipFile(io.BytesIO(base64.b64decode(work.download(saved, cells or {})["zip"]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def passed(files, exercises=EXERCISES):
    return {result.name for result in check_here(files, exercises) if result.score}
