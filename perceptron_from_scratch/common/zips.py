"""Writing a zip's members, and passing over the ones that nobody meant to send."""

import zipfile

_CLUTTER = {
    "__macosx",
    "__pycache__",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "thumbs.db",
}


def is_clutter(name: str) -> bool:
    """Is this file or folder made by an operating system, an editor or an installer?"""
    return (name.startswith(".") and name != "..") or name.lower() in _CLUTTER


def add_to_zip(archive: zipfile.ZipFile, name: str, data: str | bytes, mode: int = 0o644) -> None:
    """Add a member with no date, so that the same contents give the same zip."""
    member = zipfile.ZipInfo(name.encode(errors="replace").decode())
    member.create_system = 3  # Unix, so that the mode counts when this is built on Windows
    member.external_attr = (0o100000 | mode) << 16
    archive.writestr(member, data, archive.compression)
