"""Finding the work among one student's files, of which there may be several copies."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..common import listed, shortened
from ..exercises import EXERCISES, LEARNER_PACKAGE, LIBRARY, Exercise, parts_of
from .downloads import MEGABYTE, File, Unreadable, with_zips_opened

MAX_SOURCE_BYTES = MEGABYTE
MAX_SOURCE_FILES = 200

# What a browser, a file manager or Canvas adds to a name that is taken
_COPY = re.compile(
    r"(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
    r"|-(\d{1,3})|\s*\((\d{1,3})\)|(?: -)? copy(?: (\d{1,3}))?)$",
    re.IGNORECASE,
)
_NOT_WORK = re.compile(r"test_.*|conftest|setup|__main__", re.IGNORECASE)
_UNOPENED = ("ipynb", "tar", "gz", "tgz", "bz2", "xz", "rar", "7z")
_RECORDS = {"assignment.json": "assignment.json", "readme.md": "README.md"}

Folder = tuple[str, ...]


class Source(NamedTuple):
    """A file that was sent, and the part that it can play in a workspace."""

    role: str  # its path there, such as my_perceptron/vector.py
    path: str  # as it was sent
    folder: Folder  # the one that it was sent in, or a helper's home
    data: bytes

    @property
    def module(self) -> str:
        return self.role.rpartition("/")[2].removesuffix(".py").lower()

    @property
    def is_named(self) -> bool:
        """Does its name hold the module's? hw1.py is known only by what it defines."""
        return self.module in self.path.rpartition("/")[2].lower()


class Work(NamedTuple):
    sources: list[Source]  # those likeliest to be the latest come first
    records: dict[Folder, dict[str, bytes]]  # the assignment.json and README.md in each folder
    refused: list[str]  # a sentence about each file
    unopened: list[str]  # files that may well hold work, in a form that we do not read
    unused: list[str]

    def records_for(self, folder: Folder) -> dict[str, bytes]:
        """What says which exercises were handed out with the files in this folder."""
        above = self.records.get(folder[:-1], {}) if is_package(folder) else {}
        return above | self.records.get(folder, {})


def find_work(sent: list[File], exercises: Sequence[Exercise]) -> Work:
    work = Work([], defaultdict(dict), [], [], [])
    files = with_zips_opened(sent, work.refused)
    uploads = {top: i for i, top in enumerate(dict.fromkeys(file.parts[0] for file in files))}
    modules = {exercise.module for exercise in (*EXERCISES, *exercises)}
    packages = {f.parts[:-1] for f in files if f.parts[-2:-1] == (LEARNER_PACKAGE,)}
    homes = packages | {package[:-1] for package in packages}

    def freshness(file: File) -> tuple[int, ...]:
        number = max(map(_copy_number, file.parts))
        return LEARNER_PACKAGE in file.parts, number, -len(file.parts), uploads[file.parts[0]]

    wanted = []
    for file in sorted(files, key=freshness, reverse=True):
        stem, suffix = _split(file.parts[-1])
        if file.parts[-1].lower() == "pytest.ini" or file.parts[-2:-1] == ("tests",):
            continue
        is_code = suffix == "py" and not _NOT_WORK.fullmatch(stem)
        is_record = f"{stem.lower()}.{suffix}" in _RECORDS
        if (is_code or is_record) and file.parts[-2:-1] != (LIBRARY.name,):
            wanted.append((file, stem, suffix))
        elif suffix in _UNOPENED:
            work.unopened.append(file.path)
        else:
            work.unused.append(file.path)
    if len(wanted) > MAX_SOURCE_FILES:
        wanted.sort(key=lambda found: found[1].lower() not in modules)
        paths = [file.path for file, _, _ in wanted[MAX_SOURCE_FILES:]]
        work.refused.append(f"Only {MAX_SOURCE_FILES} source files are read, so not {some(paths)}.")

    for file, stem, suffix in wanted[:MAX_SOURCE_FILES]:
        try:
            data = file.read(MAX_SOURCE_BYTES)
        except Unreadable as error:
            work.refused.append(str(error))
            continue
        if suffix != "py":
            work.records[file.parts[:-1]].setdefault(_RECORDS[f"{stem.lower()}.{suffix}"], data)
        elif stem.lower() in modules:
            role = f"{LEARNER_PACKAGE}/{stem.lower()}.py"
            work.sources.append(Source(role, file.path, file.parts[:-1], data))
        else:
            found = _renamed(file, stem, data, exercises) + _as_helper(file, stem, data, homes)
            work.sources.extend(found)
            work.unused.extend([] if found else [file.path])
    work.sources.sort(key=lambda source: not source.is_named)
    return work


def defines(data: bytes, exercise: Exercise) -> bool:
    """Does this text define the exercise? It need not be valid Python."""
    if exercise.parts:
        return any(defines(data, part) for part in parts_of(exercise))
    owner, _, name = exercise.name.rpartition(".")
    lines = [rf"^class +{owner}\b", rf"^[ \t]+def +{name}\b"] if owner else [rf"^def +{name}\b"]
    text = data.decode("utf-8-sig", "replace").replace("\r", "\n")
    return all(re.search(line, text, re.MULTILINE) for line in lines)


def is_package(folder: Folder) -> bool:
    """Is this my_perceptron, or a copy of it such as `my_perceptron (2)`?"""
    return any(LEARNER_PACKAGE in name for name in folder[-1:])


def some(paths: Sequence[str]) -> str:
    return listed((shortened(path, 200) for path in paths), most=10)


def _renamed(file: File, stem: str, data: bytes, exercises: Sequence[Exercise]) -> list[Source]:
    """A file of another name, such as `vector - Wei Li.py`, is known by what it defines.

    One that is not plain text has only its name to go by.
    """
    words = _words(stem)
    roles = {e.file for e in exercises if (e.module in words if 0 in data else defines(data, e))}
    return [Source(role, file.path, file.parts[:-1], data) for role in sorted(roles)]


def _as_helper(file: File, stem: str, data: bytes, homes: set[Folder]) -> list[Source]:
    """A helper keeps its path from the nearest home: a my_perceptron, or the workspace of one."""
    above = [file.parts[:depth] for depth in reversed(range(len(file.parts)))]
    folder = next((folder for folder in above if folder in homes or is_package(folder)), above[0])
    if not all(part.isidentifier() for part in file.parts[len(folder) : -1]):
        folder = above[0]
    for name in (stem, stem.partition(" - ")[0]):  # some systems add " - First Last"
        parts = (LEARNER_PACKAGE, *file.parts[len(folder) : -1], name)
        if len(parts) < 6 and all(part.isidentifier() and len(part) < 60 for part in parts):
            return [Source("/".join(parts) + ".py", file.path, folder, data)]
    return []


def _split(filename: str) -> tuple[str, str]:
    """`Vector (1).PY` is a copy of Vector, with the suffix py. So is Notepad's `Vector.py.txt`."""
    filename = re.sub(r"(?i)\.py\.(txt|py)$", ".py", filename[-255:])
    stem, _, suffix = filename.rpartition(".")
    while _COPY.search(stem):
        stem = _COPY.sub("", stem)
    return stem.strip(), suffix.lower()


def _words(stem: str) -> list[str]:
    return re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", stem).lower())


def _copy_number(filename: str) -> int:
    match = _COPY.search(filename.rpartition(".")[0] or filename)
    return int(match[1] or match[2] or match[3] or 1) if match else 0
