"""Whose files are whose: in a Canvas download, a Moodle download, or a folder for each student."""

import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ..exercises import LEARNER_PACKAGE
from . import canvas
from .files import File, list_folder, list_zip

# {Full Name}_{participant id}_assignsubmission_file[_], then /{filename} or just {filename}.
# A group has its own name and id there, and those who are in no group have no id.
_MOODLE = re.compile(r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
# What a student calls their own folders, as opposed to what a folder for each student is called
_VERSION = re.compile(
    r"(?i)[\W\d_]*((old|new|back ?up|final|copy|draft|last|this|next|week|hw|home|work|lab"
    r"|assignment|handout|chapters?|my_perceptron)[\W\d_]*)+(zip)?"
)


class Student(NamedTuple):
    """Whoever sent one submission, which may be a group."""

    name: str
    id: str
    system: str  # "Canvas", "Moodle", or "" where the id is not one of theirs
    late: bool | None  # None where nothing says
    files: list[File]  # later uploads last
    uploads: tuple[canvas.Entry, ...] = ()  # as Canvas named them

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


def find_students(download: Path, ids: Collection[str] = ()) -> tuple[list[Student], list[str]]:
    """The students in a folder or a zip, and the names of any files that belong to nobody.

    `ids` are the gradebook's, if there is one. They settle names that can be read in two ways.
    """
    files = list_folder(download) if download.is_dir() else list_zip(download, str(download))
    files = _unwrapped(files)
    tops = {file.parts[0] for file in files}
    if LEARNER_PACKAGE in tops:
        raise ValueError(
            f"{download} is one workspace, which `perceptron check` marks. "
            "`grade` takes a folder or a zip with an entry for each student."
        )
    entries = canvas.read_names([top for top in tops if not _MOODLE.fullmatch(top)], ids)
    if 2 * len(entries) < len(tops):
        entries = {}  # a few folders that only look like Canvas's

    groups = defaultdict(list)
    unmatched = []
    for file in files:
        top, *below = file.parts
        if entry := entries.get(top):
            key = entry.name, entry.user, "" if entry.anonymous else "Canvas"
            below = [entry.file, *below]
        elif match := _MOODLE.fullmatch(top):
            key = match["name"], match["id"] or "", "Moodle"
            below = [match["file"], *below] if match["file"] else below
        elif top != ".." and (below or not file.open):
            key = top, "", ""
        elif file.is_zip:
            key, below = (top[:-4], "", ""), [top]
        else:
            unmatched.append(file.path)
            continue
        groups[key].append((entry, file._replace(parts=tuple(below) or (top,))))

    students = []
    for key in sorted(groups, key=lambda key: (key[0].casefold(), key)):
        sent = sorted(groups[key], key=lambda pair: int(pair[0].attachment or 0) if pair[0] else 0)
        uploads = tuple(dict.fromkeys(entry for entry, _ in sent if entry))
        late = any(entry.late for entry in uploads) if uploads else None
        students.append(Student(*key, late, [file for _, file in sent], uploads))
    if not students:
        found = f" It holds: {', '.join(unmatched[:5])}." if unmatched else ""
        raise ValueError(
            f"No submissions were found in {download}. It should be a Canvas or Moodle download, "
            f"or a folder with a folder or a zip for each student.{found}"
        )
    return students, unmatched


def _is_download(name: str) -> bool:
    return bool(_MOODLE.fullmatch(name) or canvas.readings(name))


def _unwrapped(files: list[File]) -> list[File]:
    """Step inside a lone folder, if that holds the class rather than one student's work."""
    tops = {file.parts[0] for file in files}
    if len(tops) != 1 or any(map(_is_download, tops)):
        return files
    inside = [file._replace(parts=file.parts[1:]) for file in files if len(file.parts) > 1]
    names = {file.parts[0] for file in inside}
    own_work = any(name == LEARNER_PACKAGE or name.lower().endswith(".py") for name in names)
    entries = {f.parts[0] for f in inside if len(f.parts) > 1 or f.is_zip or not f.open}
    downloaded = any(map(_is_download, names))
    own_work |= 2 * sum(bool(_VERSION.fullmatch(name)) for name in entries) >= len(entries)
    return inside if downloaded or (len(entries) > 1 and not own_work) else files
