"""feedback.zip, for Canvas's "Re-upload Submissions" or Moodle's upload of feedback files."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from ..common import add_to_zip
from .students import Student


def write_feedback_zip(path: Path, feedback: Sequence[tuple[Student, Path]]) -> list[str]:
    """Pack each student's feedback file. Returns those whom their system cannot give it to."""
    feedback = [(s, file) for s, file in feedback if s.uploads or s.system == "Moodle"]
    left_out = []
    if feedback:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for student, file in feedback:
                pack = _for_canvas if student.uploads else _for_moodle
                if entry := pack(student, file.read_text(encoding="utf-8")):
                    add_to_zip(archive, *entry)
                else:
                    left_out.append(f"{student.title}: send them feedback/{file.name}")
    return left_out


def _for_moodle(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Moodle splits the folder's name at its underscores, and needs an id."""
    folder = f"{student.name.replace('_', ' ')}_{student.id}_assignsubmission_file_"
    return (f"{folder}/feedback.txt", text) if student.id else None


def _for_canvas(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Canvas shows it under the name of a file that the student sent, so it takes that type."""
    prefixes = {
        entry.file.rpartition(".")[2].lower(): entry.prefix
        for entry in student.uploads
        if entry.attachment
    }
    for suffix in ("txt", "py", "zip"):
        if suffix in prefixes:
            return f"{prefixes[suffix]}feedback.{suffix}", _as_type(suffix, text)
    return None


def _as_type(suffix: str, text: str) -> str | bytes:
    if suffix == "py":
        lines = ["This is the feedback on all your files. Do not save it over your own.", ""]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines + text.splitlines())
    if suffix == "zip":
        with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            add_to_zip(archive, "feedback.txt", text)
        return buffer.getvalue()
    return text
