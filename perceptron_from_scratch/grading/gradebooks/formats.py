"""Telling which system a gradebook came from."""

from importlib import import_module
from itertools import pairwise
from pathlib import Path
from pkgutil import iter_modules

from ...common import InputError, listed
from .gradebook import Gradebook
from .sheet import Sheet, count_filled


def _formats() -> list[type[Gradebook]]:
    """Every format that has a file in this folder, in the order in which they are tried."""
    for module in iter_modules([str(Path(__file__).parent)]):
        import_module(f".{module.name}", __package__)
    return sorted(Gradebook.__subclasses__(), key=lambda kind: not kind.known_by_titles)


def known_formats() -> str:
    return listed((kind.description for kind in _formats()), "or")


def read_gradebook(path: Path, column: str | None = None) -> Gradebook:
    """An export, read and understood before any grading is done. A title may be above it."""
    sheet, kinds = Sheet(path), _formats()
    filled = [index for index, row in enumerate(sheet.rows) if count_filled(row)]
    for index, below in pairwise(filled):
        titles = [cell.strip().casefold() for cell in sheet.rows[index]]
        if kind := next((k for k in kinds if k.recognises(titles, sheet.rows[below])), None):
            if (gradebook := kind(sheet, index, column)).people:
                return gradebook
            break
    raise InputError(
        f"{path} lists no students in a form that we know. It should be {known_formats()}, "
        "with its columns in their first order, and its students just below its header."
    )
