"""Putting a site together."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .bundling import bundle, web_files
from .shell import Page, document

PACKAGE = Path(__file__).parent.parent
_NOT_FOR_THE_BROWSER = {"chapters", "cli", "drawing", "grading"}


def write_pages(folder: Path, pages: Sequence[Page], tools: Path) -> None:
    """Write these pages, and the scripts, styles and Python that they need."""
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    _write_package(package := folder / "assets" / "package.zip")
    sources = b"".join(path.read_bytes() for path in [package, *web_files().values()])
    version = f"{zlib.crc32(sources):08x}"
    for page in pages:
        (folder / f"{page.name}.html").write_bytes(document(page, pages, version).encode())
    bundle(tools, folder)


def _write_package(target: Path) -> None:
    """The package itself, with its data, for the worker to import."""
    folders = [PACKAGE, *(path.parent for path in PACKAGE.glob("*/__init__.py"))]
    folders += [path.parent for path in PACKAGE.glob("*/*/__init__.py")]
    with ZipFile(target, "w") as archive:
        for path in sorted(path for folder in folders for path in folder.glob("[!.]*")):
            if path.is_file() and path.parent.name not in _NOT_FOR_THE_BROWSER:
                name = path.relative_to(PACKAGE.parent).as_posix()
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
