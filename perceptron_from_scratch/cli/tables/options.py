"""The options that `train` and `predict` share."""

import os
from argparse import ArgumentParser
from pathlib import Path

from ...common import InputError

DECIMALS = {"point": ".", "comma": ","}


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--encoding", default="utf-8", help="the file's text encoding (default: utf-8)")
    add("--decimal", choices=list(DECIMALS), help="the decimal mark, if the file leaves doubt")


def require_new(path: Path | None, flag: str) -> None:
    """Checked before the work begins, so that none is wasted."""
    if path is None:
        return
    if os.path.lexists(path):
        raise InputError(
            f"{path} already exists, and is never overwritten. Give {flag} a new name."
        )
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise InputError(f"{flag}: {folder} is not a folder that can be written to.")
