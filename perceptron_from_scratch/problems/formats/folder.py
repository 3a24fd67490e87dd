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
    is_bank: bool = False

    def as_bytes(self, quiz: Quiz) -> bytes:
        content = self.content(quiz)
        return content.encode() if isinstance(content, str) else content


QUIZ_FILES = (
    QuizFile("sheets.html", "to print for the students", sheets_html),
    QuizFile("key.html", "the answers and the working", key_html),
    QuizFile("moodle.xml", "to import into Moodle's question bank", moodle_xml, is_bank=True),
    QuizFile("canvas.zip", "to import into Canvas, as a QTI .zip file", canvas_zip, is_bank=True),
    QuizFile("quiz.json", "for scripts", quiz_json),
)


def require_importable(templates: Sequence[Template], versions: int) -> None:
    """Judge the banks' size from a few versions, with a twentieth to spare for larger ones."""
    room = 0.95 * MOST_MEGABYTES * 10**6
    first = _bank_size(make_quiz(templates, 1, seed=0))
    if first * versions < room / 2:
        return
    each = (_bank_size(make_quiz(templates, 6, seed=0)) - first) / 5
    most = 1 + int((room - first) / each)
    if most < min(versions, MOST_VERSIONS):
        raise _too_large(versions, most)


def _bank_size(quiz: Quiz) -> int:
    return max(len(file.as_bytes(quiz)) for file in QUIZ_FILES if file.is_bank)


def _too_large(versions: int, most: int) -> InputError:
    return InputError(
        f"With {versions} versions, a question bank would be too large to import: each must stay "
        f"under {MOST_MEGABYTES} MB. Ask for at most {most} versions, or fewer chapters. "
        "If you need more, make several quizzes, each in a folder of its own."
    )


def write_quiz(quiz: Quiz, folder: Path) -> None:
    """Write every file or, if that would replace anything, none."""
    if folder.is_file():
        raise InputError(f"{folder} is a file. The quiz needs a folder.")
    new = {}
    for file in QUIZ_FILES:
        path, content = folder / file.name, file.as_bytes(quiz)
        if file.is_bank and (excess := len(content) / (MOST_MEGABYTES * 10**6)) >= 1:
            raise _too_large(len(quiz.versions), int(0.95 * len(quiz.versions) / excess))
        if not path.exists():
            new[file.name] = content
        elif path.read_bytes() != content:
            raise InputError(f"{path} already exists, so nothing was written. Use another folder.")
    write_files(folder, new)
