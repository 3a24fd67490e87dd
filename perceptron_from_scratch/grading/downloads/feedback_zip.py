"""feedback.zip, in which each student's feedback has the name that their system asks for."""

from . import canvas, moodle
from .student import Student

_SYSTEMS = {canvas.SYSTEM: canvas, canvas.ANONYMOUS: canvas, moodle.SYSTEM: moodle}


def feedback_member(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Its name and contents, or None if their system has no way to give it to them."""
    return _SYSTEMS[student.system].feedback_file(student, text) if student.system else None


def where_to_upload(student: Student) -> str:
    return str(_SYSTEMS[student.system].UPLOAD)
