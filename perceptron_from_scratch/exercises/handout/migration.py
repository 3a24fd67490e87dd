"""Turning a workspace of format 1 into format 2. Nothing else knows of format 1.

Such a handout was a whole copy of the library, with the assigned bodies taken out. The migration
takes away what the installed library now supplies. Whatever of that the learner had edited stays,
as a comment: it never counted, since the checker has always used its own.

format_1.json lists what was handed out. For each file it has the checksums of the comments, and
for each definition those of its head (the `def` line and docstring) and of its body.
"""

import ast
import json
import re
from codecs import BOM_UTF8
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Lock
from zlib import crc32

from ..assignment import ASSIGNMENT
from ..catalogue import EXERCISES, LEARNER_PACKAGE
from ..source import LIBRARY, Files, bound_by, first_line, is_inert, read_sources
from .workspace import INIT, README

_INIT = f"{LEARNER_PACKAGE}/__init__.py"
_CONFTEST = "tests/conftest.py"
_FORMAT_2_HEADING = b"\n# Write your code in place of each"
_EXERCISES = {exercise.name for exercise in EXERCISES}

# Students are graded in threads, and in some versions of Python two cannot parse at once.
_PARSING = Lock()

Checksums = Mapping[str, Sequence[int]]


def read_work(workspace: Path) -> Files:
    """A workspace's Python files, in format 2 whichever format they are kept in."""
    sources, lists = read_sources(workspace), {}
    for name in (README, ASSIGNMENT):
        with suppress(OSError):
            lists[name] = (workspace / name).read_bytes()
    return {path: data for path, data in migrated({**sources, **lists}).items() if path in sources}


def migrated(files: Files) -> dict[str, bytes]:
    """Any of a workspace's files, in format 2. Lines keep their numbers, for messages to name.

    If the handout's own list is among the files, a ready-made body that it did not assign goes too.
    """
    return dict(files) | {
        path: b"".join(b"\n" if line is None else line for line in lines)
        for path, lines in _stripped_files(files).items()
    }


def changes_on_disk(files: Files) -> dict[str, bytes | None]:
    """The new contents of each file that the migration changes, or None for one that goes."""
    changes: dict[str, bytes | None] = {}
    for path, lines in _stripped_files(files).items():
        kept = _closed_up(lines)
        text = b"".join(kept)
        if path == _INIT:
            changes[path] = text if b"complete(__name__)" in text else INIT[path].encode() + text
        else:
            changes[path] = text if _holds_work(kept, _handed_out()[path]) else None
    barred = f' = sys.modules["{LIBRARY.name}"]'.encode()  # its tests kept the library out
    if barred in files.get(_CONFTEST, b""):
        changes[_CONFTEST] = files[_CONFTEST].replace(barred, b"")
    outdated = b"is the textbook's library, with the bodies of the functions below taken out"
    if outdated in files.get(README, b""):
        changes[README] = files[README].replace(outdated, b"has a stub for each function below")
    return changes


@cache
def _handed_out() -> dict[str, Checksums]:
    table: dict[str, Checksums] = json.loads(Path(__file__).with_name("format_1.json").read_bytes())
    return table


def _assigned(files: Files) -> Collection[str]:
    """What the handout says it assigned. In format 1, its README is the safer witness."""
    rows = re.findall(rb"(?m)^\| \d+ \| `([\w.]+)` \|", files.get(README, b""))
    names = {name.decode() for name in rows}
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        assignment = json.loads(files[ASSIGNMENT])
        if assignment["format"] != 1 or not names:
            return set(assignment["exercises"])
    return names or _EXERCISES


def _stripped_files(files: Files) -> dict[str, list[bytes | None]]:
    """The lines of each format-1 file, with None for a line that goes."""
    found, assigned = {}, _assigned(files)
    for path, known in _handed_out().items():
        if path in files and _FORMAT_2_HEADING not in files[path]:
            # A file that Python cannot read stays as it is, for the checker to explain.
            with _PARSING, suppress(SyntaxError, ValueError, RecursionError, MemoryError):
                if lines := _stripped(files[path], known, assigned):
                    found[path] = lines
    return found


def _stripped(data: bytes, known: Checksums, assigned: Collection[str]) -> list[bytes | None]:
    """One file's lines, or none at all if nothing shows it to be of format 1."""
    lines = data.splitlines(keepends=True)
    supplied = list(_supplied(ast.parse(data).body, lines, known, assigned))
    if all(isinstance(node, ast.ClassDef) for node, _ in supplied):
        return []  # format 2 shows the outline of a class too
    result: list[bytes | None] = [
        None if line.lstrip()[:1] == b"#" and not _has_a_note([line], known) else line
        for line in lines
    ]
    for node, is_unchanged in supplied:
        span = slice(first_line(node) - 1, node.end_lineno)
        if is_unchanged and not _has_a_note(lines[span], known):
            result[span] = [None] * len(lines[span])
        else:
            result[span] = [b"# " + line.removeprefix(BOM_UTF8) for line in lines[span]]
    return result


def _supplied(
    nodes: list[ast.stmt],
    lines: list[bytes],
    known: Checksums,
    assigned: Collection[str],
    owner: str = "",
) -> Iterator[tuple[ast.stmt, bool]]:
    """Each statement that the library now supplies, and whether its code is as it came."""
    for node in nodes:
        name = owner + name_of(node)
        head, body = (checksum in known.get(name, ()) for checksum in checksums(node, lines))
        if isinstance(node, ast.ClassDef) and name in known:
            members = list(_supplied(node.body, lines, known, assigned, f"{name}."))
            methods = [part for part in node.body if isinstance(part, ast.FunctionDef)]
            if (head or body) and all(part in dict(members) for part in methods):
                yield node, head and body
            else:  # its outline stays, with the exercises and any methods of the learner's
                yield from members
        elif name in _EXERCISES:
            is_overload = bool(getattr(node, "decorator_list", []))
            if body and (name not in assigned or is_overload):
                yield node, head
        elif head or body:
            yield node, head and body


def name_of(node: ast.stmt) -> str:
    """What a statement defines. An import and a docstring have no name."""
    return "" if isinstance(node, ast.ImportFrom) else " ".join(sorted(bound_by(node)))


def checksums(node: ast.stmt, lines: Sequence[bytes]) -> tuple[int, int]:
    """Of a definition's head and its body, whatever their layout and comments."""
    start, end = first_line(node) - 1, node.end_lineno
    if not isinstance(node, (ast.FunctionDef, ast.ClassDef)) or node.lineno == end:
        return _checksum(lines[start:end]), _checksum(lines[start:end])
    first = node.body[0]
    middle = first.end_lineno if is_inert(first) else first_line(first) - 1
    return _checksum(lines[start:middle]), _checksum(lines[middle:end])


def _checksum(lines: Sequence[bytes]) -> int:
    return crc32(b"".join(re.sub(rb"#.*|[\s,()'\"]|^\xef\xbb\xbf", b"", line) for line in lines))


def comments(lines: Sequence[bytes]) -> list[int]:
    return [crc32(text.strip()) for line in lines for text in re.findall(rb"#.*", line)]


def _has_a_note(lines: Sequence[bytes], known: Checksums) -> bool:
    """Is there a comment here that did not come with the handout?"""
    return not set(comments(lines)) <= set(known["#"])


def _holds_work(lines: list[bytes], known: Checksums) -> bool:
    """Is there more left of a file than the title and imports that it came with?"""
    nodes = ast.parse(b"".join(lines)).body
    top = [node for node in nodes if checksums(node, lines)[0] in known["(top)"]]
    return top != nodes or _has_a_note(lines, known)


def _closed_up(lines: list[bytes | None]) -> list[bytes]:
    """The lines that stay. Of the runs of blank lines round a gap, that is only the longest."""
    kept: list[bytes] = []
    blanks: list[list[bytes]] = [[]]
    for line in lines:
        if line is None:
            blanks.append([])
        elif not line.strip():
            blanks[-1].append(line)
        else:
            kept += [*max(blanks, key=len), line]
            blanks = [[]]
    return kept
