"""Whose files are whose: in a Canvas download, a Moodle download, or a folder for each student."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from ..exercises.catalogue import LEARNER_PACKAGE
from .files import File, list_folder, list_zip

# {lastfirst}_[LATE_]{user id}_{attachment id}_{filename}, or [LATE_]anon_{id}_...
_CANVAS = re.compile(r"(?P<name>.*?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<sent>\d+)_(?P<file>.+)", re.I)
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^_]+)_((?P<sent>\d+)_)?(?P<file>.+)"
)
# {Full Name}_{participant id}_assignsubmission_file[_], then /{filename} or just {filename}
_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")


class Student(NamedTuple):
    name: str
    id: str
    system: str  # "Canvas", "Moodle", or "" where the id is not one of theirs
    late: bool | None  # None where the download does not say
    files: list[File]  # later uploads last

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})" if self.id else self.name


def find_students(download: Path) -> tuple[list[Student], list[str]]:
    """The students in a folder or a zip, and the names of any files that belong to nobody."""
    files = list_folder(download) if download.is_dir() else list_zip(download, str(download))
    files = _unwrapped(files)
    tops = {file.parts[0] for file in files}
    if LEARNER_PACKAGE in tops:
        raise ValueError(
            f"{download} is one workspace, which `perceptron check` marks. "
            "`grade` takes a folder or a zip with an entry for each student."
        )
    canvas = 2 * sum(map(_is_canvas, tops)) >= len(tops)

    groups = defaultdict(list)
    unmatched = []
    for file in files:
        top, *below = file.parts
        late, sent = None, 0
        if match := _MOODLE.fullmatch(top):
            key = match["name"], match["id"], "Moodle"
            below = [match["file"], *below] if match["file"] else below
        elif canvas and (match := _ANONYMOUS.fullmatch(top) or _CANVAS.fullmatch(top)):
            key = match["name"], match["id"], "Canvas" if match.re is _CANVAS else ""
            late, sent, below = (
                bool(match["late"]),
                int(match["sent"] or 0),
                [match["file"], *below],
            )
        elif top != ".." and (below or not file.open):
            key = top, "", ""
        elif file.is_zip:
            key, below = (top[:-4], "", ""), [top]
        else:
            unmatched.append(file.path)
            continue
        groups[key].append((sent, late, file._replace(parts=tuple(below) or (top,))))

    students = []
    for key in sorted(groups, key=lambda key: (key[0].casefold(), key)):
        _, lates, own = zip(*sorted(groups[key], key=lambda upload: upload[0]))
        students.append(Student(*key, None if None in lates else any(lates), list(own)))
    if not students:
        found = f" It holds: {', '.join(unmatched[:5])}." if unmatched else ""
        raise ValueError(
            f"No submissions were found in {download}. It should be a Canvas or Moodle download, "
            f"or a folder with a folder or a zip for each student.{found}"
        )
    return students, unmatched


def _is_canvas(name: str) -> bool:
    return bool(_ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name))


def _unwrapped(files: list[File]) -> list[File]:
    """Step inside a lone folder, if that holds the class rather than one student's work."""
    tops = {file.parts[0] for file in files}
    if len(tops) != 1 or any(_MOODLE.fullmatch(top) or _is_canvas(top) for top in tops):
        return files
    inside = [file._replace(parts=file.parts[1:]) for file in files if len(file.parts) > 1]
    names = {file.parts[0] for file in inside}
    downloaded = any(_MOODLE.fullmatch(name) or _is_canvas(name) for name in names)
    own_work = any(name == LEARNER_PACKAGE or name.lower().endswith(".py") for name in names)
    entries = {f.parts[0] for f in inside if len(f.parts) > 1 or f.is_zip or not f.open}
    return inside if downloaded or (len(entries) > 1 and not own_work) else files
