"""A download, and finding the workspace in any zip, however it was zipped."""

import base64
import io
import json
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from ....common import InputError, add_to_zip, is_clutter, listed
from ....exercises import LEARNER_PACKAGE
from .handout import handout
from .workspace import ASIDE, Work, Workspace

RECORD = "browser.json"
FORMAT = 1
FILE_BYTES = 200_000
MOST_BYTES = 1_000_000  # in all: a browser gives a host about five times that
MOST_IN_A_DOWNLOAD = 20_000_000  # so that whatever a browser could keep comes back


class Record(NamedTuple):
    """What was typed, exactly, and how to tell whether a file has changed since the download."""

    exercises: dict[str, str]
    files: dict[str, str]
    cells: dict[str, str]
    set_aside: dict[str, str]  # why, for each exercise or file that is not in its place
    checksums: dict[str, str]


NO_RECORD = Record({}, {}, {}, {}, {})


def download(work: Work, cells: dict[str, str]) -> dict[str, object]:
    workspace = Workspace(work)
    files = workspace.files
    checksums = {path: checksum(data.decode()) for path, data in files.items()}
    record = Record(work["exercises"], work["files"], cells, workspace.aside, checksums)
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in sorted(files.items()):
            add_to_zip(archive, path, data)
        add_to_zip(archive, RECORD, json.dumps({"format": FORMAT, **record._asdict()}, indent=1))
    return {
        "zip": base64.b64encode(packed.getvalue()).decode(),
        "notes": [
            f"Your code for {name} is in {ASIDE}/, and will not be marked: {why}."
            for name, why in workspace.aside.items()
        ],
        "total": len(handout().assignment.exercises),
    }


def checksum(text: str) -> str:
    """It is the same after an editor, or Git, has changed only the line endings."""
    lines = text.removeprefix("\ufeff").splitlines()
    return f"{zlib.crc32(json.dumps(lines).encode()):08x}"


def workspace_in(data: bytes) -> tuple[dict[str, str], Record, list[str]]:
    """The workspace's text files by their paths, its record, and notes on what was left out."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            files, left_out = _read(archive)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, OSError, UnicodeError) as error:
        raise InputError(f"That cannot be read as a zip ({error}). Nothing was loaded.") from None
    record = _record(files.pop(RECORD)) if RECORD in files else NO_RECORD
    if not record:
        left_out.append(f"{RECORD} (damaged, or from a newer site), which has any edits to cells")
    notes = [f"Not loaded: {listed(left_out, most=20)}."] if left_out else []
    return files, record or NO_RECORD, notes


def _record(text: str) -> Record | None:
    try:
        stored = json.loads(text)
        record = Record(*(stored[field] for field in Record._fields))
        is_text = all(isinstance(value, str) for part in record for value in part.values())
        is_safe = all(_is_inside(PurePosixPath(name)) for name in record.exercises | record.files)
        return record if stored["format"] == FORMAT and is_text and is_safe else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _is_inside(path: PurePosixPath) -> bool:
    return bool(path.parts) and ".." not in path.parts and not path.is_absolute()


def _read(archive: ZipFile) -> tuple[dict[str, str], list[str]]:
    entries = {
        path: entry
        for entry in archive.infolist()
        if not (name := entry.filename.replace("\\", "/")).endswith("/")
        and (path := PurePosixPath(name)).parts
        and not any(is_clutter(part) or part == "venv" for part in path.parts)
    }
    root = _root(list(entries))
    most = MOST_IN_A_DOWNLOAD if root / RECORD in entries else MOST_BYTES
    files, left_out, size = {}, [], 0
    for path, entry in entries.items():
        if not path.is_relative_to(root) or not _is_inside(path):
            left_out.append(f"{path} (outside the workspace)")
        elif entry.file_size > FILE_BYTES and path != root / RECORD:
            left_out.append(f"{path} (over {FILE_BYTES // 1000} KB)")
        elif (size := size + entry.file_size + len(entry.filename)) > most:
            raise InputError(
                f"That workspace holds over {most // 10**6} MB, so nothing was loaded. "
                f"Zip only its {LEARNER_PACKAGE} folder."
            )
        else:
            try:
                text = io.TextIOWrapper(archive.open(entry), encoding="utf-8-sig").read()
                files[path.relative_to(root).as_posix()] = text
            except UnicodeDecodeError:
                left_out.append(f"{path} (not text saved as UTF-8)")
    return files, left_out


def _root(paths: list[PurePosixPath]) -> PurePosixPath:
    sources = [path for path in paths if path.match(f"{LEARNER_PACKAGE}/*.py")]
    roots = sorted({path.parent.parent for path in sources})
    if not roots:
        raise InputError(
            f"That zip has no {LEARNER_PACKAGE} folder, so nothing was loaded. "
            "Zip your workspace's whole folder."
        )
    if len(roots) > 1:
        folders = listed((root / LEARNER_PACKAGE for root in roots), most=5)
        raise InputError(f"That zip has several workspaces ({folders}). Zip just one of them.")
    return roots[0]
