"""Putting a site together, and moving it into its folder."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from ..book import CONTENTS, PACKAGE, Prose, all_chapters, all_pages, outline, run_with
from ..common import InputError, add_to_zip, is_clutter, write_files
from ..exercises import EXERCISES, Assignment, handout_files
from .node import bundle, installed_tools, web_files
from .pages.book import book_page
from .pages.digit_pad import digit_page
from .pages.exercises import editors, not_assigned, work_page
from .pages.figures import storing
from .pages.front import front_page
from .pages.playground import playground_page
from .pages.practice import practice_page
from .pages.shell import Page, document
from .pages.source import source_pages

RECORD = "perceptron-site.json"  # lists the files of a build, which the next build may replace
_FOR_THE_BROWSER = ["common", "drawing", "exercises", "problems", "site/browser", "tables"]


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
    everything = []
    for done, page in enumerate(all_pages()[1:], 2):
        blocks = run_with(page, partial(storing, site / "figures"))
        everything += blocks
        own = [exercise for exercise in exercises if chapters.get(exercise.chapter) == page.name]
        unset = [e.name for e in EXERCISES if chapters[e.chapter] == page.name and e not in own]
        html = editors(own, files) + not_assigned(unset)
        book.append(book_page(page, blocks, html, exercises))
        progress("pages", done, total)
    digit_pad = digit_page()  # slow, as it trains the network that reads digits
    progress("pages", total, total)
    places: dict[str, list[str]] = {}
    for exercise in exercises:
        places.setdefault(chapters.get(exercise.chapter, "work"), []).append(exercise.name)
    contents = [block.text for block in outline(CONTENTS) if isinstance(block, Prose)]
    return [
        front_page(contents, everything, places),
        work_page(exercises, files, chapters),
        practice_page(),
        playground_page(),
        digit_pad,
        *book,
        *source_pages(),
    ]


def _write_package(target: Path, files: Mapping[str, str]) -> None:
    """The package itself, with its data, for the worker to import. The handout lies beside it."""
    paths = [path for folder in _FOR_THE_BROWSER for path in (PACKAGE / folder).rglob("*")]
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        add_to_zip(archive, "handout.json", json.dumps(files))
        for path in sorted([*PACKAGE.iterdir(), *paths]):
            name = path.relative_to(PACKAGE.parent)
            if path.is_file() and not any(map(is_clutter, name.parts)):
                add_to_zip(archive, name.as_posix(), path.read_bytes())


def _earlier_files(folder: Path) -> set[str]:
    """The files of the site that is in the folder now. Any other folder must be new or empty."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a new folder.")
    if not any(folder.glob("[!.]*")):
        return set()
    try:
        return set(json.loads((folder / RECORD).read_bytes())["files"]) & _files_in(folder)
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(
            f"{folder} is not empty and is not a built site, so nothing was written. "
            "Name a new folder."
        ) from None


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _move(site: Path, folder: Path, earlier: set[str]) -> None:
    """Replace an earlier build's files. Others, such as a host's settings, stay as they are."""
    names = _files_in(site)
    if taken := sorted(name for name in names - earlier if (folder / name).exists()):
        raise InputError(f"{folder / taken[0]} is not the site's own, so nothing was written.")
    files: dict[str, bytes | None] = dict.fromkeys(earlier)
    files |= {name: (site / name).read_bytes() for name in names}
    files[RECORD] = json.dumps({"format": 1, "files": sorted(names)}, indent=1).encode()
    write_files(folder, files, replace=True)
