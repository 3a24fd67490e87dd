"""Finding the workspace in a zip, however it was zipped."""

import io
import zlib
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from ....common import InputError, is_clutter, listed
from ....exercises import LEARNER_PACKAGE

MOST_BYTES = 1_000_000  # in all: a browser gives a host about five times that
FILE_BYTES = 200_000


def workspace_in(data: bytes) -> tuple[dict[str, str], list[str]]:
    """The workspace's text files by their paths, and a note of any others."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _read(archive)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise InputError(f"That cannot be read as a zip ({error}). Nothing was loaded.") from None


def _read(archive: ZipFile) -> tuple[dict[str, str], list[str]]:
    entries = {
        path: entry
        for entry in archive.infolist()
        if not (name := entry.filename.replace("\\", "/")).endswith("/")
        and (path := PurePosixPath(name)).parts
        and not any(is_clutter(part) or part == "venv" for part in path.parts)
    }
    root = _root(list(entries))
    files, left_out, size = {}, [], 0
    for path, entry in entries.items():
        if not path.is_relative_to(root) or ".." in path.parts or path.is_absolute():
            left_out.append(f"{path} (outside the workspace)")
        elif entry.file_size > FILE_BYTES:
            left_out.append(f"{path} (over {FILE_BYTES // 1000} KB)")
        elif (size := size + entry.file_size + len(entry.filename)) > MOST_BYTES:
            raise InputError(
                f"That workspace holds over {MOST_BYTES // 10**6} MB, so nothing was loaded. "
                f"Zip only its {LEARNER_PACKAGE} folder."
            )
        else:
            try:
                text = io.TextIOWrapper(archive.open(entry), encoding="utf-8-sig").read()
                files[path.relative_to(root).as_posix()] = text
            except UnicodeDecodeError:
                left_out.append(f"{path} (not text saved as UTF-8)")
    return files, [f"Not loaded: {listed(left_out, most=20)}."] if left_out else []


def _root(paths: list[PurePosixPath]) -> PurePosixPath:
    roots = sorted({path.parent.parent for path in paths if path.parent.name == LEARNER_PACKAGE})
    if not roots:
        raise InputError(
            f"That zip has no {LEARNER_PACKAGE} folder, so nothing was loaded. "
            "Zip your workspace's whole folder."
        )
    if len(roots) > 1:
        folders = listed((root / LEARNER_PACKAGE for root in roots), most=5)
        raise InputError(f"That zip has several workspaces ({folders}). Zip just one of them.")
    return roots[0]
