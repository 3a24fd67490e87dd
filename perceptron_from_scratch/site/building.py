"""Putting a site together, and moving it into its folder."""

import json
import shutil
import zlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..book.blocks import blocks
from ..book.chapters import PACKAGE, all_chapters, all_pages
from ..exercises import EXERCISES, Assignment, handout_files
from . import playground_pages
from .book_pages import book_page, source_pages
from .bundling import bundle, installed_tools, web_files
from .exercise_pages import editors, not_assigned, work_page
from .practice_pages import practice_page
from .shell import Page, document

RECORD = "perceptron-site.json"  # lists the files of a build, which the next build may replace
_NOT_FOR_THE_BROWSER = {"chapters", "cli", "drawing", "grading"}


def build_site(
    folder: Path, assignment: Assignment, progress: Callable[[str, int, int], None]
) -> None:
    """The folder is not touched until the whole site is ready."""
    earlier = _earlier_files(folder)
    with installed_tools() as tools, TemporaryDirectory() as scratch:
        site, files = Path(scratch), handout_files(assignment)
        (site / ".nojekyll").touch()  # so that GitHub Pages serves the files as they are
        write_pages(site, _pages(site, assignment, files, progress), tools, files)
        _move(site, folder, earlier)


def write_pages(
    folder: Path, pages: Sequence[Page], tools: Path, files: Mapping[str, str] | None = None
) -> None:
    """Write these pages, and the scripts, styles, Python and handout's files that they need."""
    (folder / "assets").mkdir(parents=True, exist_ok=True)
    _write_package(package := folder / "assets" / "package.zip", files or {})
    sources = b"".join(path.read_bytes() for path in [package, *web_files().values()])
    version = f"{zlib.crc32(sources):08x}"
    for page in pages:
        (folder / f"{page.name}.html").write_bytes(document(page, pages, version).encode())
    bundle(tools, folder)


def _pages(
    site: Path,
    assignment: Assignment,
    files: Mapping[str, str],
    progress: Callable[[str, int, int], None],
) -> list[Page]:
    chapters = {chapter.number: chapter.name for chapter in all_chapters()}
    book, exercises, total = [], assignment.exercises, len(all_pages()) + 1
    for done, page in enumerate(all_pages(), 1):
        own = [exercise for exercise in exercises if chapters.get(exercise.chapter) == page.name]
        unset = [e.name for e in EXERCISES if chapters[e.chapter] == page.name and e not in own]
        html = editors(own, files) + not_assigned(unset)
        book.append(book_page(page, blocks(page, site / "figures"), html))
        progress("pages", done, total)
    playground = playground_pages.pages()  # slow, as it trains the network that reads digits
    progress("pages", total, total)
    places: dict[str, list[str]] = {}
    for exercise in exercises:
        places.setdefault(chapters.get(exercise.chapter, "work"), []).append(exercise.name)
    return [
        book[0]._replace(data=places),
        work_page(exercises, files, chapters),
        practice_page(),
        *playground,
        *book[1:],
        *source_pages(),
    ]


def _write_package(target: Path, files: Mapping[str, str]) -> None:
    """The package itself, with its data, for the worker to import. The handout lies beside it."""
    folders = [PACKAGE, *(path.parent for path in PACKAGE.glob("*/__init__.py"))]
    folders += [path.parent for path in PACKAGE.glob("*/*/__init__.py")]
    with ZipFile(target, "w") as archive:
        archive.writestr(ZipInfo("handout.json"), json.dumps(files), ZIP_DEFLATED)
        for path in sorted(path for folder in folders for path in folder.glob("[!.]*")):
            if path.is_file() and path.parent.name not in _NOT_FOR_THE_BROWSER:
                name = path.relative_to(PACKAGE.parent).as_posix()
                archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)


def _earlier_files(folder: Path) -> set[str]:
    """The files of the site that is in the folder now. Any other folder must be new or empty."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a new folder.")
    if not any(folder.glob("[!.]*")):
        return set()
    try:
        return set(json.loads((folder / RECORD).read_bytes())["files"]) & _files_in(folder)
    except (OSError, ValueError, LookupError, TypeError):
        raise ValueError(
            f"{folder} is not empty and is not a built site, so nothing was written. "
            "Name a new folder."
        ) from None


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _move(site: Path, folder: Path, earlier: set[str]) -> None:
    """Replace an earlier build's files. Others, such as a host's settings, stay as they are."""
    names = _files_in(site)
    if taken := sorted(name for name in names - earlier if (folder / name).exists()):
        raise ValueError(f"{folder / taken[0]} is not the site's own, so nothing was written.")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, names | earlier)  # first, so that an interrupted move can be done again
    for name in earlier - names:
        (folder / name).unlink(missing_ok=True)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    _record(folder, names)


def _record(folder: Path, names: set[str]) -> None:
    record = {"format": 1, "files": sorted(names)}
    (folder / RECORD).write_text(json.dumps(record, indent=1), encoding="utf-8")
