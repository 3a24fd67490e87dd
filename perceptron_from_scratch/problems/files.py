"""A quiz's five files."""

from pathlib import Path

from .canvas import canvas_zip
from .moodle import moodle_xml
from .paper import key_html, sheets_html
from .quiz import Quiz, quiz_json


def write_quiz(quiz: Quiz, folder: Path) -> None:
    """Write all five or, if that would replace anything, none."""
    files = {
        folder / "sheets.html": sheets_html(quiz).encode(),
        folder / "key.html": key_html(quiz).encode(),
        folder / "moodle.xml": moodle_xml(quiz).encode(),
        folder / "canvas.zip": canvas_zip(quiz),
        folder / "quiz.json": quiz_json(quiz).encode(),
    }
    if folder.is_file():
        raise ValueError(f"{folder} is a file. The quiz needs a folder.")
    for path, content in files.items():
        if path.exists() and path.read_bytes() != content:
            raise ValueError(f"{path} already exists, so nothing was written. Use another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in files.items():
        if not path.exists():
            with path.open("xb") as file:
                file.write(content)
