"""Saving the puzzles' pictures, for `check --save`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from ...common import InputError, write_files
from ...drawing import draw_sketch, saving_to
from ...exercises import Result

_END = 12  # bytes in a PNG file's last chunk
_SIGNATURE = b"tEXtSource\0perceptron check %08x"


def save_pictures(folder: Path, results: list[Result]) -> list[str]:
    """A picture replaces only one that was saved here and has not been changed since.

    Such a one also goes if its puzzle now has nothing to show. Returns the names of the new files.
    """
    files: dict[str, bytes | None] = {}
    with TemporaryDirectory() as scratch, saving_to(Path(scratch), lambda path, words: None):
        for result in results:
            path = folder / f"{result.name}.png"
            if result.sketch:
                if path.exists() and not _is_ours(path):
                    raise InputError(
                        f"{path} is not a picture that `check` saved, so none was saved. "
                        "Move it, or name another folder."
                    )
                draw_sketch({**result.sketch, "name": "picture"})
                files[path.name] = _signed(Path(scratch, "picture.png").read_bytes())
            elif _is_ours(path):
                files[path.name] = None
    if files:
        write_files(folder, files, replace=True)
    return [name for name, picture in files.items() if picture]


def _signed(png: bytes) -> bytes:
    """With one more chunk, of text, which holds the checksum of the rest."""
    text = _SIGNATURE % crc32(png)
    chunk = (len(text) - 4).to_bytes(4, "big") + text + crc32(text).to_bytes(4, "big")
    return png[:-_END] + chunk + png[-_END:]


def _is_ours(path: Path) -> bool:
    data = path.read_bytes() if path.is_file() else b""
    return data == _signed(data[: -_END - len(_signed(b""))] + data[-_END:])
