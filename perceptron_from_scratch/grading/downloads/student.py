"""Who sent a submission."""

from typing import NamedTuple

from .files import File


class Entry(NamedTuple):
    """What a name at the top of a download says."""

    name: str
    id: str = ""
    system: str = ""  # the one that gave out the id
    file: str = ""  # the student's own name for it, or "" for a folder that is not their own
    late: bool | None = None
    attachment: str = ""  # a number that rises with each upload
    prefix: str = ""  # all that comes before the filename


class Student(NamedTuple):
    """Whoever sent one submission, which may be a group."""

    name: str
    id: str
    system: str
    late: bool | None  # None where nothing says
    files: list[File]  # later uploads last
    entries: tuple[Entry, ...] = ()
    full_name: str = ""  # the gradebook's spelling, as a download drops some signs
    status: str = ""  # the gradebook's own words, if the work is late or was not handed in

    @property
    def title(self) -> str:
        name = self.full_name or self.name
        return f"{name} ({self.id})" if self.id else name

    @property
    def key(self) -> tuple[str, str, str]:
        return self.name, self.id, self.system
