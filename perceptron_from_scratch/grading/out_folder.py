"""The folder of results, which appears whole, and never in place of anyone's grades."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from zlib import crc32

from ..common import InputError, drafted, is_clutter, write_files

_MARKER = "UNFINISHED.txt"
_STOPPED = (
    "Grading was stopped, and summary.md lists the students who are left.\n"
    "To finish, run the same command again. It replaces these files, unless you have changed any.\n"
)


def check_out_folder(out: Path) -> None:
    """Refuse now, and not after the grading, a folder that cannot take the results."""
    with drafted(out):
        if not _is_free(out):
            raise InputError(f"{out} is not empty. Name a new folder, so that no grades are lost.")


def write_out_folder(out: Path, files: Mapping[str, str | bytes], finished: bool) -> Path:
    """Returns where they are: in `out`, or beside it if something there is now in the way."""
    encoded = {name: c.encode() if isinstance(c, str) else c for name, c in files.items()}
    if not finished:
        encoded[_MARKER] = _marker(encoded)
    with suppress(PermissionError, FileExistsError):  # Windows locks a file that Excel has open
        if _is_free(out):
            write_files(out, {**dict.fromkeys(_files_in(out)), **encoded}, replace=True)
            return out
    others = (Path(f"{out.resolve()}-{number}") for number in count(2))
    beside = next(folder for folder in others if not folder.exists())
    write_files(beside, encoded)
    return beside


def _files_in(out: Path) -> list[str]:
    paths = [path.relative_to(out) for path in out.rglob("*") if not path.is_dir()]
    return [path.as_posix() for path in paths if not any(map(is_clutter, path.parts))]


def _marker(files: Mapping[str, bytes]) -> bytes:
    checksum = sum(map(crc32, files.values()))
    return f"{_STOPPED}Files: {len(files)}. Checksum: {checksum}.\n".encode()


def _is_free(out: Path) -> bool:
    """Is there nothing here, or only what a stopped run wrote, just as it wrote it?"""
    if not (out / _MARKER).is_file():
        return not out.is_dir() or all(is_clutter(path.name) for path in out.iterdir())
    files = {name: (out / name).read_bytes() for name in _files_in(out)}
    return files.pop(_MARKER) == _marker(files)
