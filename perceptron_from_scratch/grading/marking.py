"""One student's files, put into a scratch workspace and checked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from ..exercises.catalogue import LEARNER_PACKAGE, TEXTBOOK, Exercise
from ..exercises.results import Result
from ..exercises.runner import check
from ..exercises.source import LIBRARY, stub_body
from .files import MEGABYTE, File, Unreadable, with_zips_opened

MAX_SOURCE_BYTES = MEGABYTE
MAX_SOURCE_FILES = 200

_COPY = re.compile(r"(?:-(\d{1,3})|\s*\((\d{1,3})\)|(?: -)? copy(?: (\d{1,3}))?)$", re.IGNORECASE)
_NOT_WORK = re.compile(r"test_.*|conftest|setup|__main__", re.IGNORECASE)
_HANDED_OUT = ("readme.md", "assignment.json", "pytest.ini")


class Scheme(NamedTuple):
    """What counts, and for how much."""

    exercises: Sequence[Exercise]
    seed: int
    points: float

    def score(self, passed: int) -> float:
        return round(self.points * passed / len(self.exercises), 2)


def mark(
    files: list[File], scheme: Scheme, stop: Event | None = None
) -> tuple[list[Result], list[str]]:
    """The results, and notes on any files that were missing, refused or not used."""
    notes: list[str] = []
    sources = _choose_sources(with_zips_opened(files, notes), scheme.exercises, notes)
    for module in dict.fromkeys(exercise.module for exercise in scheme.exercises):
        if (module,) not in sources:
            notes.append(f"No {module}.py was found.")
    with TemporaryDirectory(prefix="perceptron-", ignore_cleanup_errors=True) as scratch:
        for name, source in sources.items():
            # A loose helper may be imported from inside the package or from beside it.
            for folder in [LEARNER_PACKAGE] + [""] * (name[0] not in (*TEXTBOOK, "__init__")):
                path = Path(scratch, folder, *name).with_suffix(".py")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(source)
        return check(Path(scratch), scheme.exercises, scheme.seed, stop), notes


def _choose_sources(
    files: list[File], exercises: Sequence[Exercise], notes: list[str]
) -> dict[tuple[str, ...], bytes]:
    """The source for each module, by its dotted name. Every part of a name is an identifier."""
    copies = defaultdict(list)
    unused = []
    for file in files:
        folders, filename = file.parts[:-1], file.parts[-1]
        if filename.lower() in _HANDED_OUT or folders[-1:] == ("tests",):
            continue
        name = _module_name(file)
        if name and folders[-1:] != (LIBRARY.name,):
            copies[name].append(file)
        else:
            unused.append(file.path)

    sources = {}
    textbook_first = sorted(copies, key=lambda name: name[0] not in TEXTBOOK)
    unused += [file.path for name in textbook_first[MAX_SOURCE_FILES:] for file in copies[name]]
    uploads = {top: i for i, top in enumerate(dict.fromkeys(file.parts[0] for file in files))}
    for name in textbook_first[:MAX_SOURCE_FILES]:
        stubs = [stub_body(e).encode() for e in exercises if (e.module,) == name]
        ranked = []
        for file in copies[name][-MAX_SOURCE_FILES:]:
            try:
                source = file.read(MAX_SOURCE_BYTES)
            except Unreadable as error:
                notes.append(str(error))
                continue
            started = not all(stub in source for stub in stubs)
            in_package = LEARNER_PACKAGE in file.parts
            copy_number = max(map(_copy_number, file.parts))
            rank = started, in_package, copy_number, -len(file.parts), uploads[file.parts[0]]
            ranked.append((rank, file.path, source))
        if ranked:
            _, chosen, sources[name] = max(ranked)
            if others := [path for _, path, source in ranked if source != sources[name]]:
                notes.append(f"{chosen} was used, and not {_some(others)}.")
    if unused:
        notes.append(f"Not used: {_some(unused)}.")
    return sources


def _module_name(file: File) -> tuple[str, ...] | None:
    """`hw/Vector (1).py` is the module vector. None if this is not a source file of the work."""
    stem, _, suffix = file.parts[-1].rpartition(".")
    while _COPY.search(stem):
        stem = _COPY.sub("", stem)
    stem = stem.strip()
    if suffix.lower() != "py" or _NOT_WORK.fullmatch(stem):
        return None
    if stem.lower() in TEXTBOOK:
        return (stem.lower(),)
    path = "/".join(("", *file.parts[:-1], ""))
    subfolders = path.rpartition(f"/{LEARNER_PACKAGE}/")[2] if LEARNER_PACKAGE in file.parts else ""
    name = (*filter(None, subfolders.split("/")), stem)
    sensible = len(name) < 5 and all(part.isidentifier() and len(part) < 60 for part in name)
    return name if sensible else None


def _copy_number(filename: str) -> int:
    match = _COPY.search(filename.rpartition(".")[0] or filename)
    return int(match[1] or match[2] or match[3] or 0) if match else 0


def _some(paths: list[str]) -> str:
    more = f" and {len(paths) - 10} more" if len(paths) > 10 else ""
    return ", ".join(path[:200] for path in paths[:10]) + more
