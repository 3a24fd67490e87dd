"""A download from anywhere else: a folder or a zip for each student, which bears their name."""

import re

from ...exercises import LEARNER_PACKAGE
from .files import File
from .student import Entry

# What a student calls their own folders, as opposed to what a folder for each student is called
_VERSION = re.compile(
    r"(?i)[\W\d_]*((old|new|back ?up|final|copy|draft|last|this|next|week|hw|home|work|lab"
    r"|assignment|handout|chapters?|my_perceptron)[\W\d_]*)+(zip)?"
)


def entry_of(file: File) -> Entry | None:
    """Whose this is. A loose file is nobody's."""
    top = file.parts[0]
    if len(file.parts) > 1 or not file.open:
        return None if top == ".." else Entry(top)
    return Entry(top[: -len(".zip")], file=top) if file.is_zip else None


def is_a_class(files: list[File]) -> bool:
    """Are these several students' folders, and not the insides of one student's?"""
    tops = {file.parts[0] for file in files}
    if any(top == LEARNER_PACKAGE or top.lower().endswith(".py") for top in tops):
        return False
    owned = {file.parts[0] for file in files if entry_of(file)}
    versions = [top for top in owned if _VERSION.fullmatch(top)]
    return len(owned) > 1 and 2 * len(versions) < len(owned)
