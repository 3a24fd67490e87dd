"""The files that a quiz is written as, and the folder that they go in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...common import InputError, write_files
from ..quiz import MOST_VERSIONS, Quiz, make_quiz
from ..template import Template
from .canvas import canvas_zip
from .json_file import quiz_json
from .moodle import moodle_xml
from .paper import key_html, sheets_html

MOST_MEGABYTES = 20  # in a question bank. Each site sets its own limit on an upload.


class QuizFile(NamedTuple):
    name: str
    purpose: str
    content: Callable[[Quiz], str | bytes]

    def as_bytes(self, quiz: Quiz) -> bytes:
        content = self.content(quiz)
        return content.encode() if isinstance(content, str) else content


QUIZ_FILES = (
    QuizFile("sheets.html", "to print for the students", sheets_html),
    QuizFile("key.html", "the answers and the working", key_html),
    QuizFile("moodle.xml", "to import into Moodle's question bank", moodle_xml),
    QuizFile("canvas.zip", "to import into Canvas, as a QTI .zip file", canvas_zip),
    QuizFile("quiz.json", "for scripts", quiz_json),
)


def require_importable(templates: Sequence[Template], versions: int) -> None:
    """Judge the banks' size from one version, with a tenth to spare for those that are larger."""
    sample = make_quiz(templates, 1, seed=0)
    each = max(len(moodle_xml(sample)), len(canvas_zip(sample))) / 10**6
    most = int(0.9 * MOST_MEGABYTES / each)
    if most < min(versions, MOST_VERSIONS):
        raise InputError(
            f"With {versions} versions, a question bank would be too large to import: each must "
            f"stay under {MOST_MEGABYTES} MB. Ask for at most {most} versions, or fewer chapters."
        )


def write_quiz(quiz: Quiz, folder: Path) -> None:
    """Write every file or, if that would replace anything, none."""
    if folder.is_file():
        raise InputError(f"{folder} is a file. The quiz needs a folder.")
    new = {}
    for file in QUIZ_FILES:
        path, content = folder / file.name, file.as_bytes(quiz)
        if not path.exists():
            new[file.name] = content
        elif path.read_bytes() != content:
            raise InputError(f"{path} already exists, so nothing was written. Use another folder.")
    write_files(folder, new)
