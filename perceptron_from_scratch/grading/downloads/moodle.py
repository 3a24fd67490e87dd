"""The names in Moodle's "Download all submissions", and in its upload of feedback files.

    {Full Name}_{participant id}_assignsubmission_file[_]/{filename}
    {Full Name}_{participant id}_assignsubmission_file_{filename}

A group has its own name and id there, and those who are in no group have no id.
"""

import re

from .student import Entry, Student

SYSTEM = "Moodle"

_NAME = re.compile(r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")


def read_name(name: str) -> Entry | None:
    match = _NAME.fullmatch(name)
    return Entry(match["name"], match["id"] or "", SYSTEM, match["file"]) if match else None


def feedback_file(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Moodle splits the folder's name at its underscores, and needs an id."""
    folder = f"{student.name.replace('_', ' ')}_{student.id}_assignsubmission_file_"
    return (f"{folder}/feedback.txt", text) if student.id else None
