"""The files in a folder or a zip, as one kind of list.

No archive is ever extracted. Its members are read into memory, up to a limit, so the paths that
they claim are never written to.
"""

import io
import os
import zipfile
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from unicodedata import normalize

from ...common import InputError, add_to_zip, is_clutter

MEGABYTE = 10**6
MAX_ZIP_BYTES = 200 * MEGABYTE  # all of one student's zips together, as sent
MAX_UNPACKED_BYTES = 1000 * MEGABYTE
MAX_MEMBERS = 50_000
MAX_NESTING = 3


class Unreadable(InputError):
    """A file that is damaged, or past a limit."""


class File(NamedTuple):
    parts: tuple[str, ...]  # its path
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # None for a folder

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_zip(self) -> bool:
        return self.open is not None and self.parts[-1].lower().endswith(".zip")

    def read(self, limit: int) -> bytes:
        try:
            if self.open and self.size <= limit:
                with self.open() as stream:
                    return stream.read(self.size)
        except Exception as error:  # zipfile and its decompressors raise many kinds
            raise Unreadable(f"{self.path} cannot be read: {_reason(error)}") from None
        raise Unreadable(f"{self.path} is refused: it is larger than {limit // MEGABYTE} MB.")


def list_folder(folder: Path) -> list[File]:
    files = []

    def add(path: Path, opener: Callable[[], IO[bytes]] | None, size: int = 0) -> None:
        parts = tuple(normalize("NFC", part) for part in path.relative_to(folder).parts)
        files.append(File(parts, size, opener))

    def unlistable(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise error
        add(Path(error.filename, "(its contents)"), partial(_refuse, _reason(error)))

    for parent, folders, names in os.walk(folder, onerror=unlistable):
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        for name in folders + sorted(name for name in names if not is_clutter(name)):
            path = Path(parent, name)
            if path.is_symlink() or not (path.is_dir() or path.is_file()):
                add(path, partial(_refuse, "it is a link or a device, not a file"))
            elif path.is_dir():
                add(path, None)
            else:
                add(path, partial(io.FileIO, path), path.stat().st_size)
    return files


def list_zip(source: Path | io.BytesIO, name: str) -> list[File]:
    try:
        archive = zipfile.ZipFile(source)
    except Exception as error:
        raise Unreadable(f"{name} cannot be read as a zip: {_reason(error)}") from None
    files = []
    for member in archive.infolist():
        path = member.filename
        if not member.flag_bits & 0x800:  # macOS writes UTF-8 names without setting this flag
            with suppress(UnicodeError):
                path = path.encode("cp437").decode("utf-8")
        path = normalize("NFC", path).replace("\\", "/")
        parts = tuple(part for part in path.split("/") if part not in ("", "."))
        opener: Callable[[], IO[bytes]] = partial(archive.open, member)
        if member.flag_bits & 1:
            opener = partial(_refuse, "it needs a password")
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            opener = partial(_refuse, "it is not compressed in the ordinary way (deflate)")
        if parts and not any(map(is_clutter, parts)):
            files.append(File(parts, member.file_size, None if path.endswith("/") else opener))
    return files


def with_zips_opened(files: list[File], notes: list[str]) -> list[File]:
    """One student's files, with each zip replaced by its members. Refusals go into the notes."""
    opened = []
    waiting = [(file, 1) for file in files if file.open]
    zipped = unpacked = members = 0
    for file, depth in waiting:  # which grows as zips are opened
        if not file.is_zip:
            opened.append(file)
            continue
        try:
            if depth > MAX_NESTING:
                raise Unreadable(f"{file.path} is refused: zips may nest {MAX_NESTING} deep.")
            if zipped + file.size > MAX_ZIP_BYTES:
                raise Unreadable(
                    f"{file.path} is refused: a student's zips may come to "
                    f"{MAX_ZIP_BYTES // MEGABYTE} MB."
                )
            zipped += file.size
            inside = list_zip(io.BytesIO(file.read(MAX_ZIP_BYTES)), file.path)
            size = sum(member.size for member in inside)
            if unpacked + size > MAX_UNPACKED_BYTES or members + len(inside) > MAX_MEMBERS:
                raise Unreadable(
                    f"{file.path} is refused: it unpacks to more than "
                    f"{MAX_UNPACKED_BYTES // MEGABYTE} MB or {MAX_MEMBERS} files."
                )
        except Unreadable as error:
            notes.append(str(error))
            continue
        unpacked, members = unpacked + size, members + len(inside)
        waiting += [(m._replace(parts=file.parts + m.parts), depth + 1) for m in inside if m.open]
    return opened


def zipped(members: Iterable[tuple[str, str | bytes]], programs: Collection[str] = ()) -> bytes:
    """A zip of these names and contents, of which `programs` may be run."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members:
            add_to_zip(archive, name, content, 0o755 if name in programs else 0o644)
    return buffer.getvalue()


def _refuse(reason: str) -> IO[bytes]:
    raise Unreadable(reason)


def _reason(error: Exception) -> str:
    return f"{getattr(error, 'strerror', None) or error}."
