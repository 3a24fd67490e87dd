"""The names in Moodle's "Download all submissions", and in its upload of feedback files.

    {Full Name}_{participant id}_assignsubmission_file[_]/{filename}
    {Full Name}_{participant id}_assignsubmission_file_{filename}

A group has its own name and id there, and those who are in no group have no id.
"""

import html
import re

from .student import Entry, Student

SYSTEM = "Moodle"
UPLOAD = '"Upload multiple feedback files in a zip" in Moodle'

_NAME = re.compile(r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")


def read_name(name: str) -> Entry | None:
    match = _NAME.fullmatch(name)
    return match and Entry(unescaped(match["name"]), match["id"] or "", SYSTEM, match["file"])


def unescaped(name: str) -> str:
    """A group's name is made safe for a web page, and then loses its ampersands in a zip.

    >>> unescaped("Wei amp; Wei"), unescaped("R&amp;D"), unescaped("lt;3 quot;Usquot;")
    ('Wei & Wei', 'R&D', '<3 "Us"')
    """
    return re.sub(r"&?(amp|lt|gt|quot|#0?39);", lambda sign: html.unescape(f"&{sign[1]};"), name)


def feedback_file(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Moodle splits the folder's name at its underscores, and needs an id."""
    name = re.sub(r'[_<>"]', " ", student.name)
    folder = f"{name}_{student.id}_assignsubmission_file_"
    return (f"{folder}/feedback.txt", text) if student.id else None
