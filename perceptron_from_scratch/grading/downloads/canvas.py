"""The names in Canvas's "Download Submissions", and in its "Re-Upload Submissions".

    {name}_[LATE_]{user id}_{attachment id}_{filename}      an upload
    {name}_[LATE_]{user id}_text.html, or _link.html        a text entry, or a link
    [LATE_]anon_{id}_...                                    either, when marking is anonymous

A group's name may end in a number, and a filename may begin with one. So `team_1_52_907_2.py` can
be read in two ways, and the rest of the class has to settle which is meant.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from statistics import median

from .files import zipped
from .student import Entry, Student

SYSTEM = "Canvas"
ANONYMOUS = "Canvas, anonymously"  # whose ids are not the gradebook's
UPLOAD = '"Re-Upload Submissions" in Canvas'

_WHO = r"(?P<name>{})_(?P<late>LATE_)?(?P<user>\d{{1,20}})_"
_UPLOAD = r"(?P<attachment>\d{1,20})_(?P<file>.+)"
_TYPED = r"(?P<attachment>)(?P<file>(text|link)\.html)"
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon)_(?P<user>[^_]+)_((?P<attachment>\d{1,20})_)?(?P<file>.+)"
)
_NAMED = [
    re.compile(_WHO.format(name) + what, re.IGNORECASE)
    for what in (_TYPED, _UPLOAD)
    for name in (r"((?!_\d+_).)*?", r"((?!_\d+_).)*?_\d+")  # Canvas allows no _12_ inside a name
]


def readings(filename: str) -> list[Entry]:
    """Each way in which this could be one of Canvas's names."""
    patterns = [_ANONYMOUS] if _ANONYMOUS.fullmatch(filename) else _NAMED
    return [
        Entry(
            match["name"],
            match["user"],
            ANONYMOUS if match.re is _ANONYMOUS else SYSTEM,
            match["file"],
            bool(match["late"]),
            match["attachment"] or "",
            filename[: match.start("file")],
        )
        for pattern in patterns
        if (match := pattern.fullmatch(filename))
    ]


def read_names(filenames: Iterable[str], ids: Collection[str]) -> dict[str, Entry]:
    """The likeliest reading of each name that has one. `ids` are users who are known to exist."""
    found = {filename: entries for filename in filenames if (entries := readings(filename))}
    plain = [entries[0] for entries in found.values() if len(entries) == 1]
    known = {(entry.name, entry.id) for entry in plain}
    sized = [entry for entry in plain if entry.attachment]
    user_digits = median([len(entry.id) for entry in sized] or [0])
    attachment_digits = median([len(entry.attachment) for entry in sized] or [0])
    users = defaultdict(set)
    for entries in found.values():
        for entry in entries:
            users[entry.name].add(entry.id)

    def doubts(entry: Entry) -> tuple[float, ...]:
        oddness = abs(len(entry.id) - user_digits)
        oddness += abs(len(entry.attachment) - attachment_digits) if entry.attachment else 0
        return (
            entry.id not in ids,
            (entry.name, entry.id) not in known,
            entry.attachment.startswith("0"),
            oddness if sized else 0,  # ids in one class are of about one length
            len(users[entry.name]) > 1,  # "team", with the ids 1, 2 and 3
            len(entry.id) < 3 and len(entry.id) < len(entry.attachment),
        )

    return {filename: min(entries, key=doubts) for filename, entries in found.items()}


def feedback_file(student: Student, text: str) -> tuple[str, str | bytes] | None:
    """Canvas shows it under the name of a file that the student sent, so it takes that type."""
    prefixes = {
        entry.file.rpartition(".")[2].lower(): entry.prefix
        for entry in student.entries
        if entry.attachment
    }
    for suffix in ("txt", "py", "zip"):
        if suffix in prefixes:
            return f"{prefixes[suffix]}feedback.{suffix}", _as_type(suffix, text)
    return None


def _as_type(suffix: str, text: str) -> str | bytes:
    if suffix == "py":
        lines = ["This is the feedback on all your files. Do not save it over your own.", ""]
        return "".join(f"# {line}".rstrip() + "\n" for line in lines + text.splitlines())
    return zipped([("feedback.txt", text)]) if suffix == "zip" else text
