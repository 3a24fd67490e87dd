"""feedback.zip, in which each student's feedback has the name that their system asks for."""

import zipfile
from collections.abc import Sequence
from pathlib import Path

from ...common import add_to_zip
from . import canvas, moodle
from .student import Student

_SYSTEMS = {canvas.SYSTEM: canvas, canvas.ANONYMOUS: canvas, moodle.SYSTEM: moodle}


def write_feedback_zip(path: Path, feedback: Sequence[tuple[Student, Path]]) -> list[str]:
    """Pack each student's feedback file. Returns those whom their system cannot give it to."""
    feedback = [(student, file) for student, file in feedback if student.system in _SYSTEMS]
    left_out = []
    if feedback:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for student, file in feedback:
                text = file.read_text(encoding="utf-8")
                if member := _SYSTEMS[student.system].feedback_file(student, text):
                    add_to_zip(archive, *member)
                else:
                    left_out.append(f"{student.title}: send them feedback/{file.name}")
    return left_out
