"""The book, from its scripts to its pages.

chapters.py    finding the pages, reading them as cells, and running a cell
listings.py    a library function's source, to show beside the text
reference.py   the lists of public names, for the reference page
terms.py       links from the prose to the glossary
blocks.py      any page as a list of typed blocks, for the terminal, Markdown and the site
folds.py       which of a cell's lines only draw
render.py      the blocks as Markdown
"""

from .blocks import (
    Answer as Answer,
    Block as Block,
    Code as Code,
    Figure as Figure,
    Practice as Practice,
    Prose as Prose,
    outline as outline,
    run_page as run_page,
    run_with as run_with,
)
from .chapters import (
    AFTER as AFTER,
    BEFORE as BEFORE,
    CONTENTS as CONTENTS,
    PACKAGE as PACKAGE,
    PARTS as PARTS,
    Chapter as Chapter,
    Page as Page,
    all_chapters as all_chapters,
    all_pages as all_pages,
    find_chapter as find_chapter,
    find_page as find_page,
    plain_text as plain_text,
)
from .folds import folds_of as folds_of
from .listings import Listing as Listing, library_files as library_files
from .render import write_book as write_book
