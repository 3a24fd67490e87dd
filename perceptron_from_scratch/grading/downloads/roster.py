"""Sorting a download's files by student, whichever system it came from."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from ...common import InputError, listed
from ...exercises import LEARNER_PACKAGE
from . import canvas, moodle, plain
from .files import File, list_folder, list_zip
from .student import Entry, Student


def find_students(download: Path, ids: Collection[str] = ()) -> tuple[list[Student], list[str]]:
    """The students in a folder or a zip, and the names of any files that belong to nobody.

    `ids` are the gradebook's, if there is one. They settle names that can be read in two ways.
    """
    files = list_folder(download) if download.is_dir() else list_zip(download, str(download))
    files = _unwrapped(files)
    tops = {file.parts[0] for file in files}
    if LEARNER_PACKAGE in tops:
        raise InputError(
            f"{download} is one workspace, which `perceptron check` marks. "
            "`grade` takes a folder or a zip with an entry for each student."
        )
    entries = canvas.read_names([top for top in tops if not moodle.read_name(top)], ids)
    if 2 * len(entries) < len(tops):
        entries = {}  # a few folders that only look like Canvas's

    sent = defaultdict(list)
    strays = []
    for file in files:
        top = file.parts[0]
        if entry := entries.get(top) or moodle.read_name(top) or plain.entry_of(file):
            sent[entry.name, entry.id, entry.system].append((entry, file))
        else:
            strays.append(file.path)
    if not sent:
        found = f" It holds {listed(strays, most=5)}." if strays else ""
        raise InputError(
            f"No submissions were found in {download}. It should be a Canvas or Moodle download, "
            f"or a folder with a folder or a zip for each student.{found}"
        )
    in_order = sorted(sent, key=lambda who: (who[0].casefold(), who))
    return [_student(sent[who]) for who in in_order], strays


def _student(sent: list[tuple[Entry, File]]) -> Student:
    files = []
    sent = sorted(sent, key=lambda pair: int(pair[0].attachment or 0))
    for entry, file in sent:
        parts = (entry.file, *file.parts[1:]) if entry.file else file.parts[1:]
        files.append(file._replace(parts=parts or file.parts))
    entries = tuple(dict.fromkeys(entry for entry, _ in sent))
    late = max((entry.late for entry in entries if entry.late is not None), default=None)
    return Student(entries[0].name, entries[0].id, entries[0].system, late, files, entries)


def _is_from_a_system(name: str) -> bool:
    return bool(moodle.read_name(name) or canvas.readings(name))


def _unwrapped(files: list[File]) -> list[File]:
    """Step inside a lone folder, if that holds the class rather than one student's work."""
    tops = {file.parts[0] for file in files}
    if len(tops) != 1 or any(map(_is_from_a_system, tops)):
        return files
    inside = [file._replace(parts=file.parts[1:]) for file in files if len(file.parts) > 1]
    downloaded = any(map(_is_from_a_system, {file.parts[0] for file in inside}))
    return inside if downloaded or plain.is_a_class(inside) else files
