"""What several of the packages need, and none of them owns."""

from .chapter_ranges import chapters_in
from .errors import InputError
from .spreadsheets import as_text
from .whole_files import drafted, locked, write_file, write_files
from .words import listed, plural, printable, shortened
from .zips import add_to_zip, is_clutter

__all__ = [
    "InputError",
    "add_to_zip",
    "as_text",
    "chapters_in",
    "drafted",
    "is_clutter",
    "listed",
    "locked",
    "plural",
    "printable",
    "shortened",
    "write_file",
    "write_files",
]
